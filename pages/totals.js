// A night's totals as this device knows them: saved, on their way, and half typed. A cell is sent
// only after something was typed in it, with what it held then, so that the server can refuse to
// overwrite anyone else's score.

import { say } from "./language.js";
import { discard, letters, post } from "./outbox.js";
import { remembered } from "./parts.js";

/** @import { Letter } from "./outbox.js" */
/** @import { Loaded, Night, SheetRow, Visit } from "./types.js" */
/** @typedef {Pick<SheetRow, "name" | "team" | "position">} Who */

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/**
 * Where the grid of this night keeps what has not been sent.
 * @param {{league?: string, rules?: string, date?: string | null, week?: number | null}} night
 */
export function draftName({ league, rules, date, week }) {
  return JSON.stringify(["grid", league || rules || "tenpin", week || date]);
}

export class Totals {
  /** @type {Letter[]} */
  letters = [];
  /** @type {SheetRow[]} */
  rows = [];
  /** @type {Map<string, number>} A row keeps its place once it has been seen. */
  places = new Map();

  /**
   * @param {Loaded<Night>} night
   * @param {Visit} visit
   */
  constructor(night, { query, signal }) {
    const { league, date, week } = night.value;
    this.night = night;
    this.where = { league, rules: query.rules, week: week || null, date: week ? null : date };
    this.name = draftName(this.where);
    this.draft = remembered(
      this.name,
      {
        typed: /** @type {Record<string, {text: string, seen: string}>} */ ({}),
        added: /** @type {Who[]} */ ([]),
        name: "",
        team: "",
        games: 0,
      },
      signal,
    );
  }

  get games() {
    return Math.max(this.night.value.games, this.draft.games);
  }

  get numbers() {
    return Array.from({ length: this.games }, (_, index) => index + 1);
  }

  get teams() {
    return this.night.value.matches?.flatMap((match) => match.teams.map(({ name }) => name)) ?? [];
  }

  /** Takes in the night and the outbox as they now are. */
  update() {
    this.letters = letters().filter((letter) => letter.queue.startsWith(this.name));
    this.rows = this.gatherRows();
  }

  /** @param {Who} who */
  rowKey({ name, team }) {
    return `${folded(name)} ${this.where.week ? folded(team) : ""}`;
  }

  /**
   * @param {Who} who
   * @param {number} number
   */
  cellKey(who, number) {
    return `${this.name} ${this.rowKey(who)} ${number}`;
  }

  gatherRows() {
    /** @type {Map<string, SheetRow>} */
    const rows = new Map();
    const senders = this.letters
      .filter((letter) => !letter.savedAt)
      .map(({ body }) => /** @type {Who} */ (body));
    for (const who of [...this.night.value.rows, ...this.draft.added, ...senders]) {
      const key = this.rowKey(who);
      const row = {
        cells: {},
        ...who,
        position: (this.where.week && who.position) || 0,
        ...rows.get(key),
      };
      // A drawn team stands in for the roster's, until the bowler has a score.
      rows.set(key, Object.keys(row.cells).length > 0 ? row : { ...row, team: who.team });
      if (!this.places.has(key)) this.places.set(key, this.places.size);
    }
    const teams = [...new Set([...rows.values()].map((row) => row.team))];
    if (!this.where.week)
      teams.sort(
        (a, b) => Number(!a) - Number(!b) || a.localeCompare(b, undefined, { numeric: true }),
      );
    const order = (/** @type {SheetRow} */ row) => [
      teams.indexOf(row.team),
      row.position,
      this.places.get(this.rowKey(row)) ?? 0,
    ];
    return [...rows.values()].sort(
      (a, b) =>
        order(a)
          .map((part, index) => part - order(b)[index])
          .find(Boolean) ?? 0,
    );
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   */
  cellOf(row, number) {
    const key = this.cellKey(row, number);
    const own = this.letters.filter((letter) => letter.queue === key);
    const stored = row.cells[number]?.text ?? "";
    const refused = own.find((letter) => letter.refusal);
    const sent = own.at(-1)?.body.score ?? stored;
    return {
      key,
      own,
      stored,
      refused,
      sent,
      seen: refused ? stored : sent,
      isWaiting: own.some((letter) => !letter.savedAt),
    };
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   * @param {string} score
   * @param {{seen?: string, erase?: boolean}} over What it may take the place of.
   */
  send(row, number, score, over = {}) {
    const { key, own, refused, seen } = this.cellOf(row, number);
    const { name, team, position } = row;
    delete this.draft.typed[key];
    if (refused) discard(...own);
    if (score === seen) return;
    post({
      path: "night/cell",
      queue: key,
      label: `${name}, ${say("web.game_number", number)}: ${score || say("web.removed")}`,
      body: { ...this.where, name, team, position: position || null, number, score, seen, ...over },
    });
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   */
  commit(row, number) {
    const typed = this.draft.typed[this.cellKey(row, number)];
    if (typed) this.send(row, number, typed.text.trim(), { seen: typed.seen });
  }

  /** @param {Who} who */
  add(who) {
    if (!this.rows.some((row) => this.rowKey(row) === this.rowKey(who))) this.draft.added.push(who);
  }

  /** @param {SheetRow} row */
  clear(row) {
    for (const number of this.numbers) this.send(row, number, "");
    this.draft.added = this.draft.added.filter((who) => this.rowKey(who) !== this.rowKey(row));
  }
}
