// A grid for typing in a night's totals. Each cell is saved as it is left.
import { ApiError, get, messageOf, post } from "./api.js";
import { button, h, isEnter } from "./dom.js";
import { say } from "./language.js";

/** @import { Night } from "./types.js" */

/** @param {string} name */
const folded = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/**
 * A cell remembers the total that the book was last seen to have for it. Saving names that total,
 * so that the server can refuse to overwrite somebody else's.
 * @typedef {{input: HTMLInputElement, seen: number | null}} Cell
 * @typedef {{element: HTMLElement, name: HTMLInputElement, cells: Cell[]}} Row
 */

export class TotalsGrid {
  /** @type {Row[]} */
  rows = [];
  games = 0;
  date = "";
  head = h("tr", {}, h("th", { scope: "col" }, say("web.name")));
  body = h("tbody", { keydown: (event) => this.moveOnEnter(event) });
  names = h("datalist", { id: "known-names" });
  message = h("p", { role: "status" });

  /** @param {string} rules */
  constructor(rules) {
    this.rules = rules;
    this.element = h(
      "details",
      { class: "card totals" },
      h("summary", {}, say("web.type_totals")),
      h("p", { class: "hint" }, say("web.totals_hint")),
      h("div", { class: "scroller" }, h("table", {}, h("thead", {}, this.head), this.body)),
      this.names,
      this.message,
      button(say("web.add_game"), () => this.addGame()),
    );
    while (this.games < 3) this.addGame();
    this.keepBlankRow();
    get("players?kind=bowling").then(
      ({ players }) =>
        this.names.append(
          ...players.map((/** @type {{name: string}} */ { name }) => h("option", { value: name })),
        ),
      () => {}, // Names can still be typed in full.
    );
  }

  /** @param {Night} night Fills in what the book has, without disturbing what is being typed. */
  show(night) {
    if (this.date && night.date !== this.date) return;
    this.date = night.date;
    for (const { name, numbers, scores } of night.bowlers) {
      let row = this.rows.find((each) => folded(each.name.value) === folded(name));
      if (!row) {
        row = this.addRow();
        row.name.value = name;
        const blank = this.rows.find((each) => each.name.value === "");
        blank?.element.before(row.element);
      }
      row.name.readOnly = true;
      while (this.games < Math.min(Math.max(...numbers), 20)) this.addGame();
      for (const [index, number] of numbers.entries()) {
        const cell = row.cells.at(number - 1);
        const typing =
          cell?.input === document.activeElement && cell?.input.value !== String(cell?.seen ?? "");
        if (!cell || typing) continue;
        cell.seen = scores[index];
        if (!cell.input.hasAttribute("aria-invalid")) cell.input.value = String(cell.seen);
      }
    }
  }

  addGame() {
    this.head.append(h("th", { scope: "col" }, say("web.game_number", ++this.games)));
    for (const row of this.rows) this.addCell(row);
  }

  addRow() {
    const name = h("input", {
      list: "known-names",
      maxlength: 64,
      autocomplete: "off",
      "aria-label": say("web.name"),
      input: () => this.keepBlankRow(),
      change: () => row.cells.forEach((cell) => this.save(row, cell)),
    });
    /** @type {Row} */
    const row = { element: h("tr", {}, h("td", {}, name)), name, cells: [] };
    while (row.cells.length < this.games) this.addCell(row);
    this.rows.push(row);
    this.body.append(row.element);
    return row;
  }

  keepBlankRow() {
    if (this.rows.every((row) => row.name.value !== "")) this.addRow();
  }

  /** @param {Row} row */
  addCell(row) {
    const input = h("input", {
      inputmode: "numeric",
      enterkeyhint: "next",
      autocomplete: "off",
      "aria-label": say("web.game_number", row.cells.length + 1),
      blur: () => this.save(row, cell),
    });
    /** @type {Cell} */
    const cell = { input, seen: null };
    row.cells.push(cell);
    row.element.append(h("td", {}, input));
  }

  /** @param {Event} event */
  moveOnEnter(event) {
    if (!isEnter(event)) return;
    const inputs = [...this.body.querySelectorAll("input")];
    const next = inputs
      .slice(inputs.findIndex((input) => input === event.target) + 1)
      .find((input) => !input.readOnly);
    next?.focus();
    next?.select();
  }

  /**
   * @param {Row} row
   * @param {Cell} cell
   */
  async save(row, cell) {
    const { input } = cell;
    const score = input.value.trim();
    if (score === "" || score === String(cell.seen)) {
      input.value = String(cell.seen ?? "");
      input.removeAttribute("aria-invalid");
      return;
    }
    const number = row.cells.indexOf(cell) + 1;
    const game = {
      name: row.name.value,
      score,
      number,
      replaces: cell.seen,
      date: this.date,
      rules: this.rules,
    };
    try {
      const saved = await post("games", game);
      cell.seen = saved.total;
      input.removeAttribute("aria-invalid");
      this.tell(say("web.saved_total", game.name, number, saved.total), false);
    } catch (error) {
      input.setAttribute("aria-invalid", "true");
      // Now that the scorer has been told of the other total, a second try may replace it.
      if (error instanceof ApiError && error.status === 409) cell.seen = error.body.error.recorded;
      this.tell(`${game.name}, ${say("web.game_number", number)}: ${messageOf(error)}`, true);
    }
  }

  /**
   * A problem stays on show until its cell is mended.
   * @param {string} text
   * @param {boolean} isProblem
   */
  tell(text, isProblem) {
    if (!isProblem && this.body.querySelector("[aria-invalid]")) return;
    this.message.textContent = text;
    this.message.className = isProblem ? "problem" : "hint";
  }
}
