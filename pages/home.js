// Starting a game, and finding an earlier one.
import { get, messageOf, post } from "./api.js";
import { button, card, field, fill, h, isEnter } from "./dom.js";
import { say, sayDate, sayRules } from "./language.js";

/** @import { Match, Session, Visit } from "./types.js" */

class NewGame {
  kind = "bowling";
  /** @type {{name: string, handicap: string}[]} */
  players = [];
  /** @type {string[]} */
  remembered = [];
  kinds = h("div", { class: "segments" });
  rules = h("select");
  lineUp = h("div", { class: "line-up" });
  /** @type {HTMLInputElement} */
  name = h("input", {
    maxlength: 64,
    autocomplete: "off",
    input: () => this.drawLineUp(),
    keydown: (event) => isEnter(event) && this.add(this.name.value),
  });
  automatic = h("input", { type: "checkbox", change: () => this.drawLineUp() });
  automaticField = h("label", { class: "check" }, this.automatic, say("web.auto_handicap"));
  chips = h("div", { class: "chips" });
  problem = h("p", { class: "problem", role: "alert" });
  start = button(say("web.start"), () => this.begin(), { class: "primary big" });

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.element = h(
      "section",
      { class: "card new-game" },
      h("h1", {}, say("web.new_game")),
      this.kinds,
      field(say("web.rules"), this.rules),
      h(
        "div",
        { class: "adding" },
        field(say("web.player_name"), this.name),
        button(say("web.add"), () => this.add(this.name.value)),
      ),
      this.chips,
      this.lineUp,
      this.automaticField,
      this.problem,
      this.start,
    );
  }

  /** @param {string} kind */
  async choose(kind) {
    this.kind = kind;
    this.players = [];
    fill(
      this.kinds,
      ["bowling", "shootout"].map((each) =>
        button(say(`web.${each}`), () => this.choose(each), {
          "aria-pressed": String(each === kind),
        }),
      ),
    );
    const names = kind === "bowling" ? this.session.bowling : this.session.shootout;
    fill(
      this.rules,
      names.map((value) => h("option", { value }, sayRules(value))),
    );
    this.automaticField.hidden = kind !== "bowling";
    this.drawLineUp();
    const { players } = await get(`players?kind=${kind}`).catch(() => ({ players: [] }));
    if (kind === this.kind)
      this.remembered = players.map((/** @type {{name: string}} */ player) => player.name);
    this.drawLineUp();
  }

  /** @param {string} name */
  add(name) {
    if (name.trim()) this.players.push({ name: name.trim(), handicap: "" });
    this.name.value = "";
    this.drawLineUp();
  }

  drawLineUp() {
    const mostOffered = 16;
    const typed = this.name.value.trim().toLowerCase();
    const offered = this.remembered.filter(
      (name) =>
        name.toLowerCase().includes(typed) && !this.players.some((player) => player.name === name),
    );
    fill(
      this.chips,
      offered
        .slice(0, mostOffered)
        .map((name) =>
          button(`+ ${name}`, () => this.add(name), { "aria-label": say("web.add_name", name) }),
        ),
    );
    fill(
      this.lineUp,
      this.players.map((player, seat) => {
        const remove = () => {
          this.players.splice(seat, 1);
          this.drawLineUp();
        };
        /** @type {HTMLInputElement} */
        const handicap = h("input", {
          type: "number",
          value: player.handicap,
          "aria-label": say("web.handicap_of", player.name),
          placeholder: say(this.automatic.checked ? "web.auto" : "web.handicap"),
          input: () => (player.handicap = handicap.value),
        });
        return h(
          "div",
          {},
          h("span", { class: "seat" }, seat + 1),
          h("bdi", {}, player.name),
          this.kind === "bowling" && handicap,
          button("✕", remove, {
            class: "quiet",
            "aria-label": say("web.remove_name", player.name),
          }),
        );
      }),
    );
  }

  async begin() {
    this.add(this.name.value);
    const usual = this.automatic.checked ? "auto" : null;
    const players = this.players.map(({ name, handicap }) => ({
      name,
      handicap: handicap === "" ? usual : Number(handicap),
    }));
    const unnamed = Array(Math.max((this.kind === "bowling" ? 1 : 2) - players.length, 0)).fill({});
    this.start.disabled = true;
    try {
      location.hash = `#/match/${(await post("matches", { rules: this.rules.value, players: [...players, ...unnamed] })).id}`;
    } catch (error) {
      this.problem.textContent = messageOf(error);
      this.start.disabled = false;
    }
  }
}

/** @param {Match} match */
function drawEntry(match) {
  const scores = match.players.map((player) =>
    h("span", {}, h("bdi", {}, player.name), " ", h("b", {}, player.total ?? player.goals)),
  );
  return h(
    "li",
    {},
    h(
      "a",
      { href: `#/match/${match.id}` },
      h("span", { class: "scores" }, scores),
      h("span", { class: "hint" }, `${sayDate(match.date)} · ${sayRules(match.rules)}`),
      !match.over && h("span", { class: "badge" }, say("web.carry_on")),
    ),
  );
}

/**
 * @param {HTMLElement} list
 * @param {HTMLElement} more
 * @param {string} after
 */
async function listPast(list, more, after) {
  const { matches, cursor } = await get(`matches?over=true&limit=12&after=${after}`);
  list.append(...matches.map(drawEntry));
  const next = () => {
    fill(more);
    listPast(list, more, cursor).catch((error) =>
      fill(more, h("p", { class: "problem" }, messageOf(error))),
    );
  };
  fill(
    more,
    cursor && button(say("web.more"), next),
    !list.hasChildNodes() && h("p", { class: "hint" }, say("web.no_matches")),
  );
}

/** @param {Visit} visit */
export async function homePage({ root, session }) {
  const form = new NewGame(session);
  const past = h("ul", { class: "matches" });
  const more = h("div");
  const [{ matches }] = await Promise.all([
    get("matches?over=false&limit=20"),
    form.choose("bowling"),
    listPast(past, more, ""),
  ]);
  root.className = "columns";
  fill(
    root,
    form.element,
    h(
      "div",
      { class: "stack" },
      matches.length > 0 &&
        card(say("web.unfinished"), h("ul", { class: "matches" }, matches.map(drawEntry))),
      card(say("web.past"), past, more),
    ),
  );
}
