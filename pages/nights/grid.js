// The one grid, for typing a night's totals by thumb, by keyboard or by pasting.

import { address } from "../kit/address.js";
import { openMenu } from "../kit/dialog.js";
import { classes, h } from "../kit/dom.js";
import { openAdding, placeChoices } from "./lineup.js";
import { drawGaps, gapsOf, markChoices, sayScore } from "./marks.js";
import { importerFor } from "../book/importer.js";
import { say, saySquad } from "../kit/language.js";
import {
  actions,
  button,
  card,
  hint,
  isEnter,
  linkButton,
  problem,
  scroller,
} from "../kit/parts.js";
import { Resource } from "../kit/resources.js";
import { drawTables } from "../kit/tables.js";
import { Totals } from "./totals.js";

/** @import { Loaded, NightSheet, GridRow, Visit } from "../kit/types.js" */

export class Grid {
  wantsFocus = "";
  /** @type {HTMLInputElement | null} The cell of a full score that has just moved on by itself. */
  justLeft = null;
  /** The next cell is the next bowler's in the same game, and not this bowler's next game. */
  goesDown = localStorage.getItem("grid") === "down";

  /**
   * @param {Loaded<NightSheet>} night
   * @param {Visit} visit
   */
  constructor(night, visit) {
    this.totals = new Totals(night, visit);
    // A score that a reload found half typed is then saved on leaving it, like any other.
    this.wantsFocus = Object.keys(this.totals.draft.typed)[0] ?? "";
    const { league } = night.value;
    /** @type {Resource<{players?: {name: string}[], bowlers?: {name: string}[]}>} */
    this.players = new Resource(
      league ? address("view/league", { league }) : "players?kind=bowling",
    );
    this.importer = importerFor(
      () => ({ ...this.totals.where, kind: night.value.kind }),
      visit.signal,
    );
  }

  get known() {
    const { players, bowlers } = this.players.value ?? {};
    return (players ?? bowlers ?? []).map(({ name }) => name);
  }

  addTyped() {
    const who = { name: this.totals.draft.name.trim(), team: "", position: 0 };
    if (!who.name) return;
    this.totals.add(who);
    this.wantsFocus = this.totals.cellKey(who, 1);
    this.totals.draft.name = "";
  }

  /**
   * Bare scores fill the cells from here on. Anything with names in it is read as a file would be.
   * @param {ClipboardEvent} event
   * @param {GridRow} [row]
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
    const below = row ? this.totals.rows.slice(this.totals.rows.indexOf(row)) : [];
    const isBare = block.flat().every((cell) => /^[aiv]?\d*$/i.test(cell));
    if (
      isBare &&
      block.flat().length > 1 &&
      block.length <= below.length &&
      block.every((line) => number + line.length - 1 <= this.totals.games)
    ) {
      event.preventDefault();
      const edits = block.flatMap((line, down) =>
        line.map((score, across) => ({ row: below[down], number: number + across, score })),
      );
      this.totals.send(...edits.filter(({ score }) => score));
    } else if (/[\t\n]/.test(text) || /\p{L}{2}.*\d{2}/u.test(text)) {
      event.preventDefault();
      this.importer.paste(text);
    }
  }

  /**
   * @param {EventTarget | null} from
   * @param {boolean} isDown The cells are taken game by game.
   */
  cellAfter(from, isDown = this.goesDown, step = 1) {
    const cells = [...document.querySelectorAll(".grid .cell")];
    const gameOf = (/** @type {Element} */ cell) => cell.closest("td")?.cellIndex ?? 0;
    if (isDown) cells.sort((a, b) => gameOf(a) - gameOf(b));
    /** @type {HTMLInputElement[]} */
    const stops = /** @type {any} */ ([...cells, ...document.querySelectorAll("#new-name")]);
    return stops[stops.findIndex((stop) => stop === from) + step];
  }

  /** @param {KeyboardEvent & {target: HTMLInputElement}} event */
  move(event) {
    if (!event.target.matches(".cell")) return;
    const { justLeft } = this;
    this.justLeft = null;
    if (justLeft && event.key === "Backspace") {
      justLeft.focus();
      justLeft.setSelectionRange(justLeft.value.length, justLeft.value.length);
    }
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step && !isEnter(event)) return;
    event.preventDefault();
    // An Enter out of habit, after a score that has moved on by itself, must not skip a cell.
    if (justLeft && !step) return;
    const next = this.cellAfter(event.target, Boolean(step) || this.goesDown, step);
    if (next) next.focus();
    else event.target.blur();
  }

  /**
   * A score that can take no more digits is done. It never moves into a filled cell, where one
   * more key would replace a score.
   * @param {InputEvent & {target: HTMLInputElement}} event
   */
  moveIfFull({ data, target }) {
    const isFull =
      /^\d+$/.test(target.value) &&
      Number(target.value) * 10 > this.totals.night.value.highest_game;
    if (data?.length !== 1 || !isFull || target.selectionStart !== target.value.length) return;
    const next = this.cellAfter(target);
    if (!next) return target.blur();
    if (next.value) return;
    next.focus();
    this.justLeft = target;
  }

  drawDirection() {
    const turn = () => {
      this.goesDown = !this.goesDown;
      localStorage.setItem("grid", this.goesDown ? "down" : "across");
    };
    return button(say(this.goesDown ? "web.goes_down" : "web.goes_across"), turn, {
      class: "quiet",
    });
  }

  /** @param {GridRow} row */
  openRowMenu(row) {
    const { totals } = this;
    openMenu(row.name, [
      ...(totals.where.league ? markChoices(totals, row) : []),
      ...(totals.where.event
        ? []
        : placeChoices(totals.night.value, row, this.known, Boolean(totals.where.week))),
      [say("web.clear_row"), () => this.totals.clear(row)],
    ]);
  }

  /**
   * @param {GridRow} row
   * @param {number} number
   */
  drawCell(row, number) {
    const { key, refusal, sent, seen, isWaiting } = this.totals.cellOf(row, number);
    const label = `${row.name}, ${say("web.game_number", number)}`;
    const stored = row.cells[number];
    if (stored?.text === "")
      return linkButton("…", `#/match/${stored.match}`, {
        class: "button cell",
        "aria-label": `${label}: ${say("web.in_progress")}`,
      });
    const typed = this.totals.draft.typed[key];
    return h("input", {
      class: classes(
        "cell",
        (typed || isWaiting) && "unsaved",
        gapsOf(this.totals, row).includes(number) && "gap",
      ),
      value: typed?.text ?? sayScore(sent),
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": label,
      "aria-invalid": refusal && "true",
      focus: (event) => {
        this.justLeft = null;
        event.target.select();
      },
      input: (event) => {
        this.totals.draft.typed[key] = { text: event.target.value, seen: typed?.seen ?? seen };
        this.justLeft = null;
        this.moveIfFull(event);
      },
      // Going to another app leaves a half-typed score as it is.
      blur: () => document.hasFocus() && this.totals.commit(row, number),
      paste: (event) => this.paste(event, row, number),
      after: (input) => {
        if (this.wantsFocus !== key) return;
        this.wantsFocus = "";
        input.focus();
        input.setSelectionRange(input.value.length, input.value.length);
      },
    });
  }

  /**
   * @param {GridRow} row
   * @param {number} number
   */
  drawRefusal(row, number) {
    const { refusal, sent, stored } = this.totals.cellOf(row, number);
    if (!refusal) return null;
    const isQuestion = Boolean(refusal.questions);
    const message = refusal.questions?.join(" ") ?? refusal.message;
    const mayOverwrite =
      !isQuestion && refusal.code === "conflict" && row.cells[number]?.text !== "";
    return h(
      "tr",
      { key: `refusal ${number}` },
      h(
        "td",
        { colspan: this.totals.games + 1 },
        problem(`${say("web.game_number", number)}: ${message}`),
        actions(
          isQuestion &&
            button(say("web.it_is_right", sent), () => this.totals.confirm(row, number, sent)),
          mayOverwrite &&
            button(sent ? say("web.overwrite", sent) : say("web.remove"), () =>
              this.totals.send({ row, number, score: sent, erase: true, question: false }),
            ),
          button(stored ? say("web.keep", stored) : say("web.discard"), () =>
            this.totals.send({ row, number, score: stored }),
          ),
        ),
      ),
    );
  }

  /**
   * @param {GridRow} row
   * @param {number} index
   */
  drawRow(row, index) {
    const { numbers } = this.totals;
    return h(
      "tbody",
      { key: this.totals.rowKey(row) },
      row.team !== (this.totals.rows[index - 1]?.team ?? "") &&
        h(
          "tr",
          {},
          h(
            "th",
            { colspan: this.totals.games + 1, class: "team" },
            this.totals.where.event ? saySquad(row.team || "-") : row.team || say("web.no_team"),
          ),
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
          hint(row.event_team),
        ),
        numbers.map((number) => h("td", {}, this.drawCell(row, number))),
      ),
      numbers.map((number) => this.drawRefusal(row, number)),
    );
  }

  drawAdding() {
    const { draft, night } = this.totals;
    if (night.value.teams?.length)
      return button(say("web.add_someone"), () => openAdding(night.value, this.known));
    return h(
      "div",
      { class: "adding" },
      h(
        "label",
        { class: "field" },
        say("web.name"),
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

      button(say("web.add"), () => this.addTyped()),
    );
  }

  draw() {
    if (this.importer.file) return this.importer.draw();
    this.totals.update();
    const { league, event } = this.totals.where;
    const heads = this.totals.numbers.map((number) =>
      h("th", { scope: "col" }, say("web.game_number", number)),
    );
    return [
      card(
        "",
        this.totals.rows.length > 0 &&
          scroller(
            say("web.type_totals"),
            h(
              "table",
              {
                class: "grid",
                keydown: (event) => this.move(event),
              },
              h("thead", {}, h("tr", {}, h("th", { scope: "col" }, this.drawDirection()), heads)),
              this.totals.rows.map((row, index) => this.drawRow(row, index)),
            ),
          ),
        drawGaps(this.totals),
        hint(
          say(
            (event && "web.event.totals_hint") ||
              (league ? "web.league_totals_hint" : "web.totals_hint"),
          ),
        ),
        !event && this.drawAdding(),
        !league &&
          !event &&
          button(say("web.add_game"), () => (this.totals.draft.games = this.totals.games + 1)),
      ),
      this.totals.night.value.by_game && drawTables(this.totals.night.value.by_game),
      this.importer.draw(),
    ];
  }
}
