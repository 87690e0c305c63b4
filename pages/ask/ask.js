// Questions that need no match: a game's score and its reasons, and whether a shoot-out can end so.

import { get } from "../kit/api.js";
import { drawBoard } from "../scoring/boards.js";
import { h } from "../kit/dom.js";
import { Form } from "../kit/forms.js";
import { say, sayRules } from "../kit/language.js";
import { card, heading, hint, hrefOf, tabs } from "../kit/parts.js";
import { remembered } from "../kit/drafts.js";
import { drawTable } from "../kit/tables.js";
import { drawSum, drawWorking } from "../scoring/working.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Match, Page, Visit } from "../kit/types.js" */
/** @import { Answer } from "../scoring/working.js" */

/**
 * @param {string[]} names
 * @returns {Field}
 */
function rulesField(names) {
  return {
    name: "rules",
    label: say("web.rules"),
    options: names.map((name) => [name, sayRules(name)]),
  };
}

/** @param {HTMLElement} answer */
function bringIntoView(answer) {
  if (!answer.dataset.seen) answer.scrollIntoView({ block: "nearest" });
  answer.dataset.seen = "yes";
}

/** @param {Visit} visit */
function askAboutGame({ session, signal }) {
  /** @type {Answer | null} */
  let answer = null;
  let chosen = 1;
  const isSmudged = (/** @type {Values} */ { game }) => /[?？]/.test(game);
  const form = new Form(
    [
      { name: "game", label: say("web.game"), hint: say("web.game_hint") },
      rulesField(session.bowling),
      { name: "frames", label: say("web.frames"), type: "number", value: 10 },
      {
        name: "target",
        label: say("web.target"),
        type: "number",
        when: (values) => !isSmudged(values),
      },
      {
        name: "totals",
        label: say("web.known_totals"),
        hint: say("web.known_totals_hint"),
        when: isSmudged,
      },
      { name: "total", label: say("web.known_total"), type: "number", when: isSmudged },
    ],
    say("web.explain"),
    async (values) => {
      answer = null;
      answer = await get("ask/game", values);
    },
    remembered("ask game", {}, signal),
  );
  return () => [
    h("div", { input: () => (answer = null) }, card("", form.draw())),
    answer &&
      h(
        "section",
        { class: "card", after: bringIntoView },
        h("h2", {}, answer.message),
        answer.need && h("p", { class: "success" }, answer.need),
        answer.frames.length > 0 &&
          drawWorking(answer, chosen, answer.explanation && ((frame) => (chosen = frame))),
        answer.readings &&
          drawTable({ title: say("web.game"), header: [], alignment: "lr", rows: answer.readings }),
      ),
    Boolean(answer?.explanation?.length) &&
      card(
        say("web.frame_by_frame"),
        hint(say("web.tap_to_mark")),
        answer?.explanation?.map(drawSum),
      ),
  ];
}

/** @param {Visit} visit */
function askAboutScore({ session, signal }) {
  /** @type {{lines: string[], play: Match | null} | null} */
  let answer = null;
  const form = new Form(
    [
      {
        name: "score",
        label: say("web.final_score"),
        hint: say("web.final_score_hint"),
        required: true,
      },
      rulesField(session.shootout),
      { name: "rounds", label: say("web.rounds"), type: "number", hint: say("web.rounds_hint") },
      {
        name: "first",
        label: say("web.who_first"),
        options: [
          ["either", say("web.first_unknown")],
          ["left", say("web.first_left")],
          ["right", say("web.first_right")],
        ],
      },
    ],
    say("web.explain"),
    async (values) => {
      answer = null;
      answer = await get("ask/score", values);
    },
    remembered("ask score", {}, signal),
  );
  return () => [
    h("div", { input: () => (answer = null) }, card("", form.draw())),
    answer &&
      h(
        "section",
        { class: "card", after: bringIntoView },
        answer.lines.map((line, index) => h(index === 0 ? "h2" : "p", {}, line)),
        answer.play &&
          drawBoard({ ...answer.play, next: null, view: { ...answer.play.view, odds: null } }),
      ),
  ];
}

/** @type {Page} */
export function askPage(visit) {
  const isScore = visit.query.tab === "score";
  const drawQuestion = isScore ? askAboutScore(visit) : askAboutGame(visit);
  return () =>
    h(
      "div",
      { class: "stack narrow" },
      heading(say("web.ask")),
      tabs(say("web.ask"), [
        [say("web.bowling"), "#/ask", !isScore],
        [say("web.shootout"), hrefOf("ask", { tab: "score" }), isScore],
      ]),
      drawQuestion(),
    );
}
