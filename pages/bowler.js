// One bowler's figures, trend and commonest leaves.
import { get } from "./api.js";
import { card, fill, h, svg } from "./dom.js";
import { say, sayDate } from "./language.js";
import { rulesChoice } from "./rules-choice.js";

/** @import { Bowler, BowlersNight, Ratio, Visit } from "./types.js" */

/** @param {Ratio} ratio */
const percent = ({ made, chances }) =>
  chances > 0 ? `${Math.round((100 * made) / chances)}%` : null;

/** @param {Bowler} bowler */
function drawFigures(bowler) {
  const [, , average, handicap, games, highGame, highSeries] = say("web.club_columns").split(",");
  const figures = [
    [average, bowler.average],
    [handicap, bowler.handicap],
    [games, bowler.games],
    [highGame, bowler.high_game],
    [highSeries, bowler.high_series],
    [say("web.strikes"), percent(bowler.strikes)],
    [say("web.spares"), percent(bowler.spares)],
    [say("web.splits"), percent(bowler.splits)],
    [say("web.first_ball"), bowler.first_ball_average],
  ];
  return h(
    "dl",
    { class: "figures" },
    figures
      .filter(([, value]) => value !== null)
      .map(([label, value]) => h("div", { class: "card" }, h("dt", {}, label), h("dd", {}, value))),
  );
}

/**
 * A line through each night's average, over a dot for each game.
 * @param {BowlersNight[]} nights
 * @param {number} width
 */
function drawTrend(nights, width) {
  const [height, left, edge, foot, step] = [240, 40, 12, 28, 50];
  const scores = nights.flatMap((night) => night.scores);
  const low = Math.floor(Math.min(...scores) / step) * step;
  const high = Math.max(Math.ceil(Math.max(...scores) / step) * step, low + step);
  const x = (/** @type {number} */ index) =>
    left +
    edge +
    (width - left - 2 * edge) * (nights.length > 1 ? index / (nights.length - 1) : 0.5);
  const y = (/** @type {number} */ score) =>
    edge + ((height - edge - foot) * (high - score)) / (high - low);
  const levels = Array.from({ length: (high - low) / step + 1 }, (_, index) => low + index * step);
  const [first, last] = [nights[0], nights[nights.length - 1]];
  return svg(
    "svg",
    {
      class: "trend",
      viewBox: `0 0 ${width} ${height}`,
      role: "img",
      "aria-label": say(
        "web.trend_summary",
        first.average,
        sayDate(first.date),
        last.average,
        sayDate(last.date),
      ),
    },
    levels.flatMap((level) => [
      svg("line", { x1: left, x2: width, y1: y(level), y2: y(level) }),
      svg("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, level),
    ]),
    nights.flatMap((night, index) =>
      night.scores.map((score) =>
        svg("circle", { class: "game", cx: x(index), cy: y(score), r: 2.5 }),
      ),
    ),
    svg("polyline", {
      points: nights.map((night, index) => `${x(index)},${y(night.average)}`).join(" "),
    }),
    nights.map((night, index) =>
      svg(
        "circle",
        { cx: x(index), cy: y(night.average), r: 4 },
        svg("title", {}, `${sayDate(night.date)}: ${night.scores.join(" ")}`),
      ),
    ),
    svg("text", { x: left, y: height - 6 }, sayDate(first.date)),
    first !== last &&
      svg("text", { x: width, y: height - 6, "text-anchor": "end" }, sayDate(last.date)),
  );
}

/** @param {Bowler["leaves"][0]} leave */
function drawLeave(leave) {
  const standing = leave.pins.split("-").map(Number);
  const pins = [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]].flatMap((row, depth) =>
    row.map((pin, place) =>
      svg("circle", {
        class: standing.includes(pin) && "standing",
        cx: 6 + 6 * depth + 12 * place,
        cy: 6 + 11 * depth,
        r: 4.5,
      }),
    ),
  );
  return h(
    "li",
    {},
    svg("svg", { viewBox: "0 0 48 45", "aria-hidden": "true" }, pins),
    h("b", {}, leave.pins),
    h("span", { class: "hint" }, say("web.picked_up", leave.made, leave.chances)),
  );
}

/** @param {Visit} visit */
export async function bowlerPage(visit) {
  const mostNights = 60;
  const { root, id } = visit;
  const { rules, control } = rulesChoice(visit, `bowler/${id}`);
  /** @type {Bowler | undefined} */
  const bowler = (await get(`stats/${id}?rules=${rules}`)).bowlers[0];
  root.className = "stack narrow";
  const heading = h(
    "div",
    { class: "heading" },
    h("h1", {}, bowler?.name ?? say("web.no_bowlers")),
    control,
  );
  fill(
    root,
    heading,
    bowler && [
      drawFigures(bowler),
      card(
        say("web.trend"),
        drawTrend(bowler.nights.slice(-mostNights), Math.min(innerWidth, 900) - 56),
      ),
      card(
        say("web.leaves"),
        bowler.leaves.length > 0
          ? h("ul", { class: "leaves" }, bowler.leaves.map(drawLeave))
          : h("p", { class: "hint" }, say("web.no_leaves")),
      ),
    ],
  );
}
