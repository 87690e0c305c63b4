// What a bowler should practise, and how they compare with another.

import { get } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { button, card, go, hint, PIN_ROWS } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { gamesAsked } from "../kit/scope.js";

/** @import { Loaded, Ratio, Report, Visit } from "../kit/types.js" */
/** @typedef {Ratio & {pins: string, cost: number}} Leave */

/** @param {Leave} leave */
function drawLeave({ pins, made, chances, cost }) {
  const standing = pins.split("-").map(Number);
  const drawPin = (
    /** @type {number} */ pin,
    /** @type {number} */ place,
    /** @type {number} */ depth,
  ) =>
    h("circle", {
      class: standing.includes(pin) && "standing",
      cx: 6 + 6 * depth + 12 * place,
      cy: 6 + 11 * depth,
      r: 4.5,
    });
  return h(
    "li",
    {},
    h(
      "svg",
      { viewBox: "0 0 48 45", "aria-hidden": "true" },
      PIN_ROWS.map((row, depth) => row.map((pin, place) => drawPin(pin, place, depth))),
    ),
    h("b", {}, pins),
    hint(say("web.picked_up", made, chances)),
    cost > 0 && hint(say("web.cost", cost)),
  );
}

/** @param {Visit} visit */
export function practiceOf({ query, load }) {
  const asked = { ...gamesAsked(query), last: query.last, format: "report" };
  /** @type {Loaded<Report & {leaves?: Leave[]}>} */
  const practice = query.other
    ? load("bowling/versus", { ...asked, other: query.other })
    : load("bowling/practice", asked);
  const compare = async () => {
    /** @type {{bowlers: {name: string}[]}} */
    const { bowlers } = await get("stats", { league: query.league, rules: query.rules });
    const options = bowlers
      .filter(({ name }) => name !== query.name)
      .map(({ name }) => /** @type {[string, string]} */ ([name, name]));
    openForm(
      say("web.compare"),
      [
        {
          name: "other",
          label: say("web.name"),
          value: query.other,
          options: [["", say("web.nobody")], ...options],
        },
      ],
      (values) => go("bowler", { ...query, ...values }),
      { action: say("web.show") },
    );
  };
  return () => {
    const { leaves = [] } = practice.value;
    return [
      drawTables(practice.value),
      button(say("web.compare"), compare),
      leaves.length > 0 &&
        card(say("web.leaves"), h("ul", { class: "leaves" }, leaves.map(drawLeave))),
    ];
  };
}
