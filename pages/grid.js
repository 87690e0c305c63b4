// The one grid, for typing a night's totals. A cell is sent only after something was typed in it,
// with what it held then, so that the server can refuse to overwrite anyone else's score.

import { openMenu } from "./dialog.js";
import { classes, h } from "./dom.js";
import { openForm } from "./forms.js";
import { Importer } from "./importer.js";
import { say } from "./language.js";
import { discard, letters, post } from "./outbox.js";
import {
  actions,
  button,
  card,
  hint,
  isEnter,
  linkButton,
  problem,
  remembered,
  scroller,
  select,
} from "./parts.js";
import { Resource } from "./resources.js";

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

export class Grid {
  /** @type {Letter[]} */
  letters = [];
  /** @type {SheetRow[]} */
  rows = [];
  /** @type {Map<string, number>} A row keeps its place once it has been seen. */
  places = new Map();
  wantsFocus = "";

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
    /** @type {Resource<{players: {name: string}[]}>} */
    this.players = new Resource("players?kind=bowling");
    this.importer = new Importer(() => this.where, signal);
  }

  get games() {
    return Math.max(this.night.value.games, this.draft.games);
  }

  get known() {
    return this.players.value?.players.map(({ name }) => name) ?? [];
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
    if (refused) [...own].reverse().forEach(discard);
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
    this.wantsFocus = this.cellKey(who, 1);
  }

  addTyped() {
    const name = this.draft.name.trim();
    const team = this.where.week ? this.draft.team || this.teams[0] : "";
    const last = Math.max(
      0,
      ...this.rows.filter((row) => row.team === team).map((row) => row.position),
    );
    if (name) this.add({ name, team, position: team ? last + 1 : 0 });
    this.draft.name = "";
  }

  get teams() {
    return this.night.value.matches?.flatMap((match) => match.teams.map(({ name }) => name)) ?? [];
  }

  /**
   * Bare scores fill the cells from here on. Anything with names in it is read as a file would be.
   * @param {ClipboardEvent} event
   * @param {SheetRow} [row]
   */
  paste(event, row, number = 1) {
    const text = event.clipboardData?.getData("text").replace(/\r|\n+$/g, "") ?? "";
    const block = text
      .split("\n")
      .map((line) =>
        (line.includes("\t") ? line.split("\t") : line.trim().split(/[\s,/]+/)).map((cell) =>
          cell.trim(),
        ),
      );
    const below = row ? this.rows.slice(this.rows.indexOf(row)) : [];
    const isBare = block.flat().every((cell) => /^[aiv]?\d*$/i.test(cell));
    if (
      isBare &&
      block.flat().length > 1 &&
      block.length <= below.length &&
      block.every((line) => number + line.length - 1 <= this.games)
    ) {
      event.preventDefault();
      block.forEach((line, down) =>
        line.forEach((score, across) => score && this.send(below[down], number + across, score)),
      );
    } else if (/[\t\n]/.test(text) || /\p{L}{2}.*\d{2}/u.test(text)) {
      event.preventDefault();
      this.importer.paste(text);
    }
  }

  /** @param {KeyboardEvent} event */
  move(event) {
    const step = isEnter(event) ? 1 : { ArrowDown: this.games, ArrowUp: -this.games }[event.key];
    if (!step) return;
    event.preventDefault();
    /** @type {HTMLInputElement[]} */
    const stops = /** @type {any} */ ([...document.querySelectorAll(".grid .cell, #new-name")]);
    const next = stops[stops.findIndex((stop) => stop === event.target) + step];
    next?.focus();
    next?.select?.();
  }

  /** @param {SheetRow} row */
  openRowMenu(row) {
    const numbers = Array.from({ length: this.games }, (_, index) => index + 1);
    const fill = (/** @type {string} */ mark) =>
      numbers.forEach((number) => this.cellOf(row, number).sent || this.send(row, number, mark));
    const substitute = () =>
      openForm(
        say("web.substitute_for", row.name),
        [{ name: "name", label: say("web.name"), suggestions: this.known, required: true }],
        ({ name }) => this.add({ name, team: row.team, position: row.position }),
        { action: say("web.add") },
      );
    const clear = () => {
      numbers.forEach((number) => this.send(row, number, ""));
      this.draft.added = this.draft.added.filter((who) => this.rowKey(who) !== this.rowKey(row));
    };
    const { league, week } = this.where;
    openMenu(row.name, [
      Boolean(league) && [say("web.absent"), () => fill("a")],
      Boolean(week) && [say("web.substitute"), substitute],
      [say("web.clear_row"), clear],
    ]);
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   */
  drawCell(row, number) {
    const { key, refused, sent, seen, isWaiting } = this.cellOf(row, number);
    const label = `${row.name}, ${say("web.game_number", number)}`;
    const stored = row.cells[number];
    if (stored?.text === "")
      return linkButton("…", `#/match/${stored.match}`, {
        class: "button cell",
        "aria-label": `${label}: ${say("web.in_progress")}`,
      });
    const typed = this.draft.typed[key];
    return h("input", {
      class: classes("cell", (typed || isWaiting) && "unsaved"),
      value: typed?.text ?? sent,
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": label,
      "aria-invalid": refused && "true",
      input: (event) =>
        (this.draft.typed[key] = { text: event.target.value, seen: typed?.seen ?? seen }),
      // Going to another app leaves a half-typed score as it is.
      blur: () => document.hasFocus() && this.commit(row, number),
      paste: (event) => this.paste(event, row, number),
      after: (input) => {
        if (this.wantsFocus !== key) return;
        this.wantsFocus = "";
        input.focus();
      },
    });
  }

  /**
   * @param {SheetRow} row
   * @param {number} number
   */
  drawRefusal(row, number) {
    const { refused, sent, stored } = this.cellOf(row, number);
    if (!refused?.refusal) return null;
    const mayOverwrite = refused.refusal.code === "conflict" && row.cells[number]?.text !== "";
    return h(
      "tr",
      { key: `refusal ${number}` },
      h(
        "td",
        { colspan: this.games + 1 },
        problem(`${say("web.game_number", number)}: ${refused.refusal.message}`),
        actions(
          mayOverwrite &&
            button(sent ? say("web.overwrite", sent) : say("web.remove"), () =>
              this.send(row, number, sent, { erase: true }),
            ),
          button(stored ? say("web.keep", stored) : say("web.discard"), () =>
            this.send(row, number, stored),
          ),
        ),
      ),
    );
  }

  /**
   * @param {SheetRow} row
   * @param {number} index
   */
  drawRow(row, index) {
    const numbers = Array.from({ length: this.games }, (_, game) => game + 1);
    return h(
      "tbody",
      { key: this.rowKey(row) },
      row.team !== (this.rows[index - 1]?.team ?? "") &&
        h(
          "tr",
          {},
          h("th", { colspan: this.games + 1, class: "team" }, row.team || say("web.no_team")),
        ),
      h(
        "tr",
        {},
        h(
          "th",
          { scope: "row" },
          button(row.name, () => this.openRowMenu(row), {
            class: "quiet",
            "aria-haspopup": "dialog",
          }),
        ),
        numbers.map((number) => h("td", {}, this.drawCell(row, number))),
      ),
      numbers.map((number) => this.drawRefusal(row, number)),
    );
  }

  drawAdding() {
    const { draft } = this;
    return h(
      "div",
      { class: "adding" },
      h(
        "label",
        { class: "field" },
        say(this.where.week ? "web.add_substitute" : "web.name"),
        h("input", {
          id: "new-name",
          list: "known-names",
          autocomplete: "off",
          value: draft.name,
          input: (event) => (draft.name = event.target.value),
          keydown: (event) => isEnter(event) && this.addTyped(),
          paste: (event) => this.paste(event),
        }),
      ),
      h(
        "datalist",
        { id: "known-names" },
        this.known.map((value) => h("option", { value })),
      ),
      this.teams.length > 0 &&
        select(
          this.teams.map((team) => [team, team]),
          draft.team || this.teams[0],
          (team) => (draft.team = team),
          { "aria-label": say("web.team") },
        ),
      button(say("web.add"), () => this.addTyped()),
    );
  }

  draw() {
    if (this.importer.file) return this.importer.draw();
    this.letters = letters().filter((letter) => letter.queue.startsWith(this.name));
    this.rows = this.gatherRows();
    const heads = Array.from({ length: this.games }, (_, index) =>
      h("th", { scope: "col" }, say("web.game_number", index + 1)),
    );
    return [
      card(
        "",
        hint(say(this.where.league ? "web.league_totals_hint" : "web.totals_hint")),
        this.rows.length > 0 &&
          scroller(
            say("web.type_totals"),
            h(
              "table",
              {
                class: "grid",
                keydown: (event) => event.target.matches(".cell") && this.move(event),
              },
              h("thead", {}, h("tr", {}, h("th", { scope: "col" }, say("web.name")), heads)),
              this.rows.map((row, index) => this.drawRow(row, index)),
            ),
          ),
        this.drawAdding(),
        !this.where.league &&
          button(say("web.add_game"), () => (this.draft.games = this.games + 1)),
      ),
      this.importer.draw(),
    ];
  }
}
