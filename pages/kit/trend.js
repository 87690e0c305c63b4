// A line through each night's average, over a dot for each game.

import { h } from "./dom.js";
import { say, sayDate } from "./language.js";

/** @import { BowlersNight } from "./types.js" */

/**
 * @param {BowlersNight[]} nights
 * @param {number} width
 */
export function drawTrend(nights, width) {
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
  const summary = say(
    "web.trend_summary",
    first.average,
    sayDate(first.date),
    last.average,
    sayDate(last.date),
  );
  return h(
    "svg",
    { class: "trend", viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": summary },
    levels.map((level) => [
      h("line", { x1: left, x2: width, y1: y(level), y2: y(level) }),
      h("text", { x: left - 8, y: y(level) + 4, "text-anchor": "end" }, level),
    ]),
    nights.map((night, index) =>
      night.scores.map((score) =>
        h("circle", { class: "game", cx: x(index), cy: y(score), r: 2.5 }),
      ),
    ),
    h("polyline", {
      points: nights.map((night, index) => `${x(index)},${y(night.average)}`).join(" "),
    }),
    nights.map((night, index) =>
      h(
        "circle",
        { cx: x(index), cy: y(night.average), r: 4 },
        h("title", {}, `${sayDate(night.date)}: ${night.scores.join(" ")}`),
      ),
    ),
    h("text", { x: left, y: height - 6 }, sayDate(first.date)),
    first !== last &&
      h("text", { x: width, y: height - 6, "text-anchor": "end" }, sayDate(last.date)),
  );
}
