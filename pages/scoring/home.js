// Starting a game, and finding an earlier one.

import { drawBackupOffer, drawWhereItLives, sampleButton } from "../device/keeping.js";
import { ApiError, get } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { say, sayDate, sayRules } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { button, card, go, hint, isEnter, linkButton, problem, select } from "../kit/parts.js";
import { remembered } from "../kit/drafts.js";

/** @import { Loaded, Match, Page, Visit } from "../kit/types.js" */
/** @typedef {{matches: Match[], cursor: string | null}} List */

class NewGame {
  failure = "";
  isStarting = false;

  /** @param {Visit} visit */
  constructor({ session, load, signal }) {
    this.session = session;
    /** @type {Record<string, Loaded<{players: {name: string}[]}>>} */
    this.known = {
      bowling: load("players", { kind: "bowling" }),
      shootout: load("players", { kind: "shootout" }),
    };
    this.draft = remembered(
      "new game",
      {
        kind: /** @type {"bowling" | "shootout"} */ ("bowling"),
        rules: session.bowling[0],
        length: "",
        typed: "",
        automatic: false,
        isBaker: false,
        players: /** @type {{name: string, handicap: string, crew?: string}[]} */ ([]),
      },
      signal,
    );
  }

  /** @param {"bowling" | "shootout"} kind */
  chooseKind(kind) {
    Object.assign(this.draft, { kind, rules: this.session[kind][0], length: "" });
  }

  /** @param {string} name Without one, it is an unnamed player. */
  add(name) {
    this.draft.players.push({ name: name.trim(), handicap: "" });
    this.draft.typed = this.failure = "";
  }

  async start() {
    if (this.draft.typed.trim()) this.add(this.draft.typed);
    const { kind, rules, length, automatic, isBaker, players } = this.draft;
    const bowls = kind === "bowling";
    const usual = automatic ? "auto" : null;
    /** What is no number goes as it is, for the server to say so. */
    const numberIn = (/** @type {string} */ text) =>
      Number.isNaN(Number(text)) ? text : Number(text);
    const seated = players.map(({ name, handicap, crew = "" }) => ({
      name: name || null,
      bowlers:
        bowls && isBaker
          ? crew
              .split(",")
              .map((each) => each.trim())
              .filter(Boolean)
          : undefined,
      handicap: bowls && handicap.trim() ? numberIn(handicap) : usual,
    }));
    const unnamed = Array(Math.max((bowls ? 1 : 2) - players.length, 0)).fill({});
    const body = {
      rules,
      players: [...seated, ...unnamed],
      [bowls ? "frames" : "rounds"]: length.trim() ? numberIn(length) : null,
    };
    this.isStarting = true;
    try {
      const { id } = await ask({ path: "matches", body, label: say("web.new_game") });
      this.draft.players = [];
      go(`match/${id}`);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.failure = error.message;
      this.isStarting = false;
    }
  }

  /**
   * @param {{name: string, handicap: string, crew?: string}} player
   * @param {number} seat
   */
  drawPlayer(player, seat) {
    const { kind, automatic, players } = this.draft;
    const remove = () => {
      players.splice(seat, 1);
      this.failure = "";
    };
    return h(
      "div",
      {},
      h("span", { class: "hint" }, seat + 1),
      h("bdi", {}, player.name || say("web.unnamed")),
      kind === "bowling" &&
        h("input", {
          value: player.handicap,
          "aria-label": say("web.handicap_of", player.name),
          placeholder: say(automatic ? "web.auto" : "web.hdcp"),
          input: (event) => (player.handicap = event.target.value),
        }),
      button("✕", remove, { class: "quiet", "aria-label": say("web.remove_name", player.name) }),
      kind === "bowling" &&
        this.draft.isBaker &&
        h("input", {
          class: "crew",
          value: player.crew,
          "aria-label": say("web.crew_of", player.name),
          placeholder: say("web.crew_hint"),
          input: (event) => (player.crew = event.target.value),
        }),
    );
  }

  draw() {
    const mostOffered = 16;
    const { draft, session } = this;
    const bowls = draft.kind === "bowling";
    const offered = this.known[draft.kind].value.players
      .map(({ name }) => name)
      .filter(
        (name) =>
          name.toLowerCase().includes(draft.typed.trim().toLowerCase()) &&
          !draft.players.some((player) => player.name === name),
      );
    const drawKind = (/** @type {"bowling" | "shootout"} */ kind) =>
      button(say(`web.${kind}`), () => this.chooseKind(kind), {
        "aria-pressed": String(kind === draft.kind),
      });
    return h(
      "section",
      { id: "new-game", class: "card", input: () => (this.failure = "") },
      h("h1", {}, say("web.new_game")),
      h("div", { class: "segments" }, drawKind("bowling"), drawKind("shootout")),
      h(
        "div",
        { class: "adding" },
        h(
          "label",
          { class: "field" },
          say("web.rules"),
          select(
            session[draft.kind].map((name) => [name, sayRules(name)]),
            draft.rules,
            (rules) => Object.assign(draft, { rules, length: "" }),
            {},
          ),
        ),
        h(
          "label",
          { class: "field short" },
          say(bowls ? "web.frames" : "web.rounds"),
          h("input", {
            inputmode: "numeric",
            value: draft.length,
            placeholder: session.lengths[draft.rules],
            input: (event) => (draft.length = event.target.value),
          }),
        ),
      ),
      h(
        "div",
        { class: "adding" },
        h(
          "label",
          { class: "field" },
          say(bowls && draft.isBaker ? "web.team" : "web.player_name"),
          h("input", {
            value: draft.typed,
            autocomplete: "off",
            input: (event) => (draft.typed = event.target.value),
            keydown: (event) => isEnter(event) && draft.typed.trim() && this.add(draft.typed),
          }),
        ),
        button(say("web.add"), () => this.add(draft.typed)),
      ),
      h(
        "div",
        { class: "chips" },
        offered.slice(0, bowls && draft.isBaker ? 0 : mostOffered).map((name) =>
          button(`+ ${name}`, () => this.add(name), {
            key: name,
            "aria-label": say("web.add_name", name),
          }),
        ),
      ),
      h(
        "div",
        { class: "line-up" },
        draft.players.map((player, seat) => this.drawPlayer(player, seat)),
      ),
      bowls &&
        h(
          "label",
          { class: "tick" },
          h("input", {
            type: "checkbox",
            checked: draft.automatic,
            change: () => (draft.automatic = !draft.automatic),
          }),
          say("web.auto_handicap"),
        ),
      bowls &&
        h(
          "label",
          { class: "tick" },
          h("input", {
            type: "checkbox",
            checked: draft.isBaker,
            change: () => (draft.isBaker = !draft.isBaker),
          }),
          say("web.event.baker"),
        ),
      problem(this.failure),
      button(say("web.start"), () => this.start(), {
        class: "primary big",
        disabled: this.isStarting,
      }),
    );
  }
}

/** @param {Match} match */
function drawEntry(match) {
  const scores = match.players.map((player) =>
    h(
      "span",
      {},
      h("bdi", {}, player.name),
      " ",
      h("b", {}, player.total ?? player.goals),
      player.left && ` (${say("web.left")})`,
    ),
  );
  return h(
    "li",
    { key: match.id },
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
 * A list that grows on request.
 * @param {Visit} visit
 * @param {Record<string, string | number>} query
 */
function matchList({ load }, query) {
  /** @type {Loaded<List>} */
  const first = load("matches", query);
  /** @type {List[]} */
  const later = [];
  return () => {
    const lists = [first.value, ...later];
    const after = lists.at(-1)?.cursor;
    return (
      first.value.matches.length > 0 && [
        h("ul", { class: "list matches" }, lists.flatMap((list) => list.matches).map(drawEntry)),
        after &&
          button(say("web.more"), async () =>
            later.push(await get("matches", { ...query, after })),
          ),
      ]
    );
  };
}

/** @param {(kind: "bowling" | "shootout") => void} choose */
function drawWelcome(choose) {
  const way = (/** @type {string} */ key) => [
    h("b", {}, say(`web.${key}`)),
    h("span", { class: "hint", "aria-hidden": "true" }, say(`web.${key}_hint`)),
  ];
  return h(
    "section",
    { class: "stack welcome" },
    h("h1", {}, "Scorebook"),
    button(way("score_a_game"), () => choose("bowling"), { class: "icon home" }),
    linkButton(way("start_a_club"), "#/leagues", { class: "button icon club" }),
    button(way("start_a_shootout"), () => choose("shootout"), { class: "icon coin" }),
    sampleButton(),
    linkButton(say("web.merging.have_backup"), "#/book", { class: "button link" }),
    drawWhereItLives(),
  );
}

/** @type {Page} */
export function homePage(visit) {
  const form = new NewGame(visit);
  const leagues = visit.load("view/names");
  const drawUnfinished = matchList(visit, { over: "false", limit: 1000 });
  const drawAll = matchList(visit, { over: "true", limit: 12 });
  const drawLive = matchList(visit, { over: "true", live: "true", limit: 12 });
  let hasChosen = false;
  const choose = (/** @type {"bowling" | "shootout"} */ kind) => {
    hasChosen = true;
    form.chooseKind(kind);
  };
  return () => {
    const hasClub = leagues.value.leagues.length > 0;
    // A club's typed totals are in its nights, and here would bury the games that were scored live.
    const [unfinished, past] = [drawUnfinished(), hasClub ? drawLive() : drawAll()];
    if (!unfinished && !past && !hasClub && !hasChosen && form.draft.players.length === 0)
      return drawWelcome(choose);
    return h(
      "div",
      { class: "columns" },
      form.draw(),
      h(
        "div",
        { class: "stack" },
        drawBackupOffer(),
        unfinished && card(say("web.unfinished"), unfinished),
        card(say("web.past"), past || hint(say("web.no_matches"))),
      ),
    );
  };
}
