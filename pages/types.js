// The shapes of the API's answers, as far as the pages use them. docs/openapi.json has the rest.

/**
 * @typedef {{mark: string, split: boolean}} Ball
 * @typedef {{running: number | null, balls: Ball[]}} Frame
 * @typedef {{name: string, handicap: number, total: number, max: number, complete: boolean,
 *   left: boolean, frames: Frame[], goals: number}} Player
 * @typedef {{pins: number, entry: string, foul: string | null}} Key
 * @typedef {{keys: Key[], rack: number, standing: number[] | null}} Keypad
 * @typedef {{result: string, turn: string, stakes: string[], sequel: string | null, begun: boolean,
 *   boxes: number[], with_handicap: number[], frame: number | null, keypad: Keypad | null,
 *   marks: boolean[][], rounds: number, coin: boolean,
 *   odds: {chance: number, text: string}[] | null}} View
 * @typedef {{id: string, date: string, revision: number, kind: string, rules: string,
 *   players: Player[], next: number | null, over: boolean, winners: number[], view: View}} Match
 * @typedef {{rank: number, name: string, player_id: string, scores: number[], numbers: number[], scratch: number,
 *   handicap: number, total: number}} NightRow
 * @typedef {{date: string, bowlers: NightRow[], matches: Match[]}} Night
 * @typedef {{made: number, chances: number}} Ratio
 * @typedef {{date: string, scores: number[], average: number}} BowlersNight
 * @typedef {{rank: number, name: string, player_id: string, games: number, average: number, handicap: number,
 *   high_game: number, high_series: number | null, strikes: Ratio, spares: Ratio, splits: Ratio,
 *   first_ball_average: number | null, leaves: (Ratio & {pins: string})[],
 *   nights: BowlersNight[]}} Bowler
 * @typedef {{role: string, bowling: string[], shootout: string[]}} Session
 * @typedef {{root: HTMLElement, id: string, query: URLSearchParams, session: Session,
 *   signal: AbortSignal}} Visit What a page is given. The signal ends when the page is left.
 */

export {};
