// The shapes of the API's answers, as far as the pages use them.
/** @import { Asked, Reading } from "./routes.js" */

/**
 * @typedef {{mark: string, split: boolean, value?: number}} Ball
 * @typedef {{running: number | null, balls: Ball[]}} Frame
 * @typedef {{name: string, handicap: number, total: number, max: number, complete: boolean,
 *   left: boolean, frames: Frame[], goals: number, squad: string[], may_kick: string[]}} Player
 * @typedef {{keys: string[], standing: number[] | null}} Keypad
 * @typedef {{result: string, turn: string, stakes: string[], names: string[], teams: string[], league: string,
 *   device: string, undo: string, boxes: number[], with_handicap: number[], fouls_off: number[],
 *   rack: number, has_deck: boolean, fouls_count: boolean, frame: number | null,
 *   keypad: Keypad | null, marks: string[][], places?: string[], rounds: number, coin: boolean,
 *   odds: string[] | null, games: string[], remaining: string[][], may_retake: boolean,
 *   surplus: number | null, left_out: string[][], sequel: string | null, stage: number | null}} View
 * @typedef {{id: string, date: string, revision: number, kind: string, rules: string,
 *   players: Player[], next: number | null, over: boolean, winners: number[], view: View}} Match
 *
 * @typedef {{act: string, [detail: string]: unknown}} Entry What a scorer did.
 *
 * @typedef {{title: string, header: string[], alignment: string, shape: string,
 *   rows: string[][], keys: (string | null)[], notes: string[], headline: number | null, keeps_with_next?: boolean,
 *   games?: number[], minor?: number[], gain?: number | null, has_podium?: boolean,
 *   trend: BowlersNight[]}} Table
 * @typedef {{title: string, chat: string, tables: Table[]}} Report
 *
 * @typedef {{name: string, team: string, position: number, is_vacancy?: boolean, gaps?: number[],
 *   cells: Record<number, {text: string, match: string}>, event_team?: string}} GridRow
 * @typedef {{lanes: string, date: string, teams: {name: string, totals: string[], total: number, points: string}[]}} TeamMatch
 * @typedef {{name: string, lane: number | null, bowlers: {name: string | null, average: number | null, position: number}[]}} Team
 * @typedef {{league: string, date: string, week: number, previous: Record<string, string> | null,
 *   next: Record<string, string> | null, games: number, rows: GridRow[], lanes: Match[],
 *   document: Report, also?: string[], matches?: TeamMatch[], teams?: Team[], lineup?: Report,
 *   has_money?: boolean, event?: string, highest_game: number, last_time: string[],
 *   by_game?: Report, kind?: string, kinds?: string[], has_sides?: boolean}} NightSheet
 *
 * @typedef {{name: string, team: string | null, average: number | null, bonus: number, role: string,
 *   pins: number, games: number, next_average: number | null, next_handicap: number | null, penalty: number,
 *   penalty_until: string | null, group: string | null, joined: string | null, dues: string,
 *   id: string | null, team_division: string | null}} Member
 * @typedef {{week: number, date: string, position_round: boolean,
 *   matches: {teams: string[], lanes: number[] | null, date: string}[]}} Week
 * @typedef {{name: string, rules: Record<string, string>, words: string[], teams: string[],
 *   parts: number, has_scores: boolean, bowlers: Member[], weeks: Week[], champion: string | null,
 *   award_rules: Record<string, string>, money_rules: Record<string, string> | null, has_money: boolean,
 *   way_rules: Record<string, string>, kinds: {name: string, rules: Record<string, string>}[],
 *   items: NamedItem[], divisions: string[], has_sides: boolean, renewal: {from: string, to: string} | null}} League
 * @typedef {{name: string, amount: number, text: string}} NamedItem
 *
 * @typedef {{entry: number, date: string, kind: string, name: string | null, amount: number,
 *   for: string | null, text: string, words: string}} Item
 * @typedef {{name: string, due: number, due_text: string, credit_text: string, overpaid_text: string,
 *   paid_ever: number, words: string, came: boolean}} Bill
 * @typedef {Report & {entries: Item[], usual: Item[]}} Ledger
 *
 * @typedef {{kind: string, games: number, take: number | null, each_squad: boolean, carry: boolean,
 *   bonus: number, position_round: boolean, block: number | null, baker: boolean, label: string}} Stage
 * @typedef {{name: string, squad: string | null, team: string | null, division: string | null,
 *   average: number | null, bonus: number, lane: number | null, withdrawn: boolean}} Entrant
 * @typedef {{name: string, rules: Record<string, string>, stages: Stage[], entries: Entrant[], words: string[],
 *   divisions: string[], prizes: Record<string, {amounts: string[], round: string}>}} Tournament
 * @typedef {{entries: {name: string, seed: number, total: number | null, games: number[]}[], winner: string | null,
 *   winners?: string[], level: boolean, walkover: boolean, slot: number}} Meeting
 * @typedef {{round: number, matches: Meeting[]}} Round
 *
 * @typedef {{made: number, chances: number}} Ratio
 * @typedef {{date: string, scores: number[], average: number}} BowlersNight
 * @typedef {{rank: number, name: string, games: number, average: number, handicap: number,
 *   high_game: number, high_series: number | null, strikes: Ratio, spares: Ratio,
 *   nights: BowlersNight[]}} Bowler
 *
 * @typedef {{role: string, bowling: string[], shootout: string[], lengths: Record<string, number>}} Session
 */

/**
 * @template T
 * @typedef {{value: T, path: string}} Loaded A page is not drawn until each of these has its value.
 */

/**
 * What a page is given. The signal ends when the page is left.
 * @typedef {{id: string, query: Record<string, string>, session: Session, scores: boolean,
 *   signal: AbortSignal, load: <Path extends Reading>(path: Path, query?: Asked<Path>, isLive?: boolean) => Loaded<any>}} Visit
 * @typedef {(visit: Visit) => () => import("./dom.js").Child} Page Gives the function that draws it.
 */

export {};
