// A night's totals as this device knows them: saved, on their way, and half typed. A cell is sent
// only after something was typed in it, with what it held then, so that the server can refuse to
// overwrite anyone else's score.

import { say } from "../kit/language.js";
import { discard, letters, post } from "../kit/outbox.js";
import { remembered } from "../kit/parts.js";

/** @import { Letter } from "../kit/outbox.js" */
/** @import { Loaded, Night, SheetRow, Visit } from "../kit/types.js" */
/**
 * @typedef {Pick<SheetRow, "name" | "team" | "position" | "is_vacancy">} Who
 * @typedef {Who & {number: number, score: string, seen: string}} Cell
 * @typedef {{row: SheetRow, number: number, score: string, seen?: string, erase?: boolean}} Edit
 */

/**
 * @param {Letter} letter
 * @returns {Cell[]}
 */
const cellsIn = ({ body }) => body.cells ?? [body];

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
  rowKey({ name, team, position, is_vacancy }) {
    return `${folded(name)}${is_vacancy ? position : ""} ${this.where.week ? folded(team) : ""}`;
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
    const senders = this.letters.filter((letter) => !letter.savedAt).flatMap(cellsIn);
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
    const isThis = (/** @type {Cell} */ cell) => this.cellKey(cell, cell.number) === key;
    const own = this.letters.filter((letter) => cellsIn(letter).some(isThis));
    const stored = row.cells[number]?.text ?? "";
    const held = own.find((letter) => letter.refusal);
    const faulty = Number(held?.refusal?.field?.split(".")[1] ?? 0);
    const sent = own.flatMap(cellsIn).findLast(isThis)?.score ?? stored;
    return {
      key,
      stored,
      held,
      sent,
      refusal: held && isThis(cellsIn(held)[faulty]) ? held.refusal : undefined,
      seen: held ? stored : sent,
      isWaiting: own.some((letter) => !letter.savedAt),
    };
  }

  /**
   * The edits are one change. Those that were refused along with one of these cells go again.
   * @param {Edit[]} edits
   */
  send(...edits) {
    const queues = edits.map(({ row, number }) => this.cellOf(row, number).held?.queue);
    const dropped = this.letters.filter(({ queue, savedAt }) => !savedAt && queues.includes(queue));
    const cells = new Map(
      dropped.flatMap(cellsIn).map((cell) => [this.cellKey(cell, cell.number), cell]),
    );
    for (const { row, ...edit } of edits) {
      const { key, seen } = this.cellOf(row, edit.number);
      const { name, team, position, is_vacancy } = row;
      delete this.draft.typed[key];
      if (edit.score === seen) cells.delete(key);
      else cells.set(key, { name, team, position, is_vacancy, seen, ...edit });
    }
    discard(...dropped);
    if (cells.size === 0) return;
    const [[queue, { name, number }]] = cells;
    const all = [...cells.values()];
    const scores = all.map(({ score }) => score || say("web.removed"));
    post({
      path: "night/cell",
      queue,
      label: `${name}, ${say("web.game_number", number)}: ${scores.join(", ")}`,
      body: {
        ...this.where,
        cells: all.map((cell) => ({ ...cell, position: cell.position || null })),
      },
    });
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   */
  commit(row, number) {
    const typed = this.draft.typed[this.cellKey(row, number)];
    if (typed) this.send({ row, number, score: typed.text.trim(), seen: typed.seen });
  }

  /** @param {Who} who */
  add(who) {
    if (!this.rows.some((row) => this.rowKey(row) === this.rowKey(who))) this.draft.added.push(who);
  }

  /** @param {SheetRow} row */
  clear(row) {
    this.send(...this.numbers.map((number) => ({ row, number, score: "" })));
    this.draft.added = this.draft.added.filter((who) => this.rowKey(who) !== this.rowKey(row));
  }
}
