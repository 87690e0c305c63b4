// A night's totals as this device knows them: saved, on their way, and half typed. A cell is sent
// only after something was typed in it, with what it held then, so that the server can refuse to
// overwrite anyone else's score.

import { say } from "../kit/language.js";
import { discard, letters, post, sendAgain, unsaved } from "../kit/outbox.js";
import { remembered } from "../kit/drafts.js";

/** @import { Letter } from "../kit/outbox.js" */
/** @import { Loaded, NightSheet, GridRow, Visit } from "../kit/types.js" */
/**
 * @typedef {Pick<GridRow, "name" | "team" | "position" | "is_vacancy">} Who
 * @typedef {Who & {number: number, score: string, seen: string, question?: boolean}} Cell
 * @typedef {{row: GridRow, number: number, score: string, seen?: string, erase?: boolean,
 *   question?: boolean}} Edit
 */

/**
 * @param {Letter} letter
 * @returns {Cell[]}
 */
const cellsIn = ({ body }) => body.cells;

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

export class Totals {
  /** @type {Letter[]} */
  letters = [];
  /** @type {GridRow[]} */
  rows = [];
  /** @type {Map<string, Who>} A row in no team keeps its place while the page is open. */
  seen = new Map();
  /** @type {Set<string>} A row does not vanish when its last score is emptied. */
  typedIn = new Set();

  /**
   * @param {Loaded<NightSheet>} night
   * @param {Visit} visit
   */
  constructor(night, { query, signal }) {
    const { league, event, date, week } = night.value;
    this.night = night;
    /** @type {import("../kit/address.js").Query} */
    this.where = event
      ? { event, stage: week }
      : { league, rules: query.rules, week: week || null, date: week ? null : date };
    /** A row is known by its team too, or in an event by its squad. */
    this.isByTeam = week > 0;
    this.name = JSON.stringify([
      event ? "event grid" : "grid",
      event || league || query.rules || "tenpin",
      week || date,
    ]);
    signal.addEventListener("abort", () => {
      for (const row of this.rows) this.numbers.forEach((number) => this.commit(row, number));
    });
    this.draft = remembered(
      this.name,
      {
        typed: /** @type {Record<string, {text: string, seen: string}>} */ ({}),
        added: /** @type {Who[]} */ ([]),
        name: "",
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

  /** Takes in the night and the outbox as they now are. */
  update() {
    this.letters = letters().filter((letter) => letter.queue.startsWith(this.name));
    this.rows = this.gatherRows();
    // A merge, or another device, may have brought the very scores that are being asked about.
    const isStored = (/** @type {Cell} */ cell) =>
      this.rows.find((row) => this.rowKey(row) === this.rowKey(cell))?.cells[cell.number]?.text ===
      cell.score;
    const answered = this.letters.filter(
      (letter) => letter.refusal && cellsIn(letter).every(isStored),
    );
    if (answered.length > 0) discard(...answered);
  }

  /** @param {Who} who */
  rowKey({ name, team, position, is_vacancy }) {
    return `${folded(name)}${is_vacancy ? position : ""} ${this.isByTeam ? folded(team) : ""}`;
  }

  /**
   * @param {Who} who
   * @param {number} number
   */
  cellKey(who, number) {
    return `${this.name} ${this.rowKey(who)} ${number}`;
  }

  /** The night's own, and those that have been added here. */
  gatherRows() {
    const stored = new Map(this.night.value.rows.map((row) => [this.rowKey(row), row]));
    const senders = this.letters.filter((letter) => !letter.savedAt).flatMap(cellsIn);
    this.draft.added = this.draft.added.filter((who) => !stored.has(this.rowKey(who)));
    /** @type {Map<string, GridRow>} */
    const rows = new Map();
    for (const who of [...stored.values(), ...this.draft.added, ...senders]) {
      const key = this.rowKey(who);
      const row = stored.get(key) ?? { cells: {}, ...who };
      if (row.team || this.where.event) rows.set(key, row);
      else if (!this.seen.has(key)) this.seen.set(key, { ...who, team: "" });
    }
    const isKept = (/** @type {string} */ key) =>
      stored.has(key) ||
      this.typedIn.has(key) ||
      this.draft.added.some((who) => this.rowKey(who) === key) ||
      senders.some((who) => this.rowKey(who) === key);
    for (const [key, who] of this.seen) {
      if (!rows.has(key) && isKept(key)) rows.set(key, stored.get(key) ?? { ...who, cells: {} });
    }
    return [...rows.values()];
  }

  /**
   * @param {GridRow} row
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
      this.typedIn.add(this.rowKey(row));
      if (edit.score === seen) cells.delete(key);
      else cells.set(key, { name, team, position, is_vacancy, seen, question: true, ...edit });
    }
    discard(...dropped);
    if (cells.size === 0) return;
    const [[queue, { name, number }]] = cells;
    const all = [...cells.values()];
    const scores = all.map(({ score }) => score || say("web.removed"));
    post({
      path: "night/cells",
      queue,
      label: `${name}, ${say("web.game_number", number)}: ${scores.join(", ")}`,
      body: {
        ...this.where,
        // Without a schedule, a score finds its own team in the lineup.
        cells: all.map((cell) => ({
          ...cell,
          team: this.isByTeam ? cell.team : "",
          position: ((this.where.week || cell.is_vacancy) && cell.position) || null,
        })),
      },
    });
  }

  /**
   * @param {GridRow} row
   * @param {number} number
   */
  commit(row, number) {
    const typed = this.draft.typed[this.cellKey(row, number)];
    if (typed) this.send({ row, number, score: typed.text.trim(), seen: typed.seen });
  }

  /**
   * A yes to the night's date holds for the other cells that were asked about it.
   * @param {GridRow} row
   * @param {number} number
   * @param {string} score
   */
  confirm(row, number, score) {
    this.send({ row, number, score, question: false });
    sendAgain(
      unsaved().filter(
        ({ queue, refusal }) => queue.startsWith(this.name) && refusal?.code === "unconfirmed",
      ),
    );
  }

  /** @param {Who} who */
  add(who) {
    if (!this.rows.some((row) => this.rowKey(row) === this.rowKey(who))) this.draft.added.push(who);
  }

  /** @param {GridRow} row */
  clear(row) {
    this.send(...this.numbers.map((number) => ({ row, number, score: "" })));
    this.draft.added = this.draft.added.filter((who) => this.rowKey(who) !== this.rowKey(row));
    this.typedIn.delete(this.rowKey(row));
  }
}
