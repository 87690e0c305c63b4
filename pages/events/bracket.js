// A stepladder, a knock-out or a side game's bracket as a picture.
import { classes, h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { scroller } from "../kit/parts.js";

/** @import { Meeting, Round } from "../kit/types.js" */

const ROW = 24;

/**
 * Where each match stands. A ladder climbs the page, and a tree crosses it.
 * @param {Round[]} rounds
 * @param {boolean} isLadder
 * @param {number} tall A match's height.
 */
function layoutOf(rounds, isLadder, tall) {
  const count = rounds.length;
  if (isLadder) {
    const step = Math.min(40, 130 / Math.max(count - 1, 1));
    const at = (/** @type {number} */ round) => ({
      x: 1 + round * step,
      y: 1 + (count - 1 - round) * (tall + 18),
    });
    return { box: 210, width: 212 + (count - 1) * step, height: count * (tall + 18) - 16, at };
  }
  const box = count > 2 ? 136 : 170;
  const at = (/** @type {number} */ round, /** @type {number} */ slot) => ({
    x: 1 + round * (box + 12),
    y: (slot + 0.5) * 2 ** round * (tall + 10) - tall / 2,
  });
  return { box, width: count * (box + 12) - 10, height: 2 ** (count - 1) * (tall + 10), at };
}

/**
 * @param {string} name
 * @param {number} room In the drawing's units, of which a Latin letter takes about 9 and a Korean one 14.
 * @returns {string}
 */
function shortened(name, room) {
  const width = [...name].reduce((sum, letter) => sum + (letter < "ᄀ" ? 9 : 14), 0);
  return width <= room
    ? name
    : shortened(`${[...name.replace(/…$/, "")].slice(0, -1).join("")}…`, room);
}

/**
 * @param {Meeting} match
 * @param {number} side
 * @param {number} width
 */
function drawSide({ entries, winner, winners = winner ? [winner] : [] }, side, width) {
  const { name, seed, total } = entries[side] ?? {};
  if (!name && (side > 1 || winners.length > 0)) return null;
  const left = seed ? 20 : 6;
  const y = 17 + side * ROW;
  return h(
    "g",
    { class: winners.length > 0 && (winners.includes(name) ? "won" : "lost") },
    h("text", { x: 5, y, class: "seed" }, seed),
    h("text", { x: left, y }, shortened(name ?? "…", width - left - (total === null ? 4 : 38))),
    h("text", { x: width - 4, y, "text-anchor": "end" }, total),
  );
}

/**
 * @param {Round[]} rounds
 * @param {boolean} isLadder
 * @param {((match: Meeting, round: number) => unknown) | false} choose Is given a match whose two sides are known, when it is tapped.
 */
export function drawBracket(rounds, isLadder, choose) {
  // In a side game, level bowlers both go on.
  const most = Math.max(
    2,
    ...rounds.flatMap(({ matches }) => matches.map(({ entries }) => entries.length)),
  );
  const [tall, middle] = [most * ROW, (most * ROW) / 2];
  const { box, width, height, at } = layoutOf(rounds, isLadder, tall);
  const drawMatch = (/** @type {Meeting} */ match, /** @type {number} */ round) => {
    const { x, y } = at(round, match.slot);
    const next = at(round + 1, Math.floor(match.slot / 2));
    const path = isLadder
      ? `M${x + box} ${y + ROW}H${next.x + box - 8}V${next.y + tall}`
      : `M${x + box} ${y + middle}h6V${next.y + middle}h6`;
    const isMet = match.entries.length === 2 && !match.walkover;
    const isNext = isMet && !match.winner && !match.winners?.length;
    const tap = choose && isMet && (() => choose(match, round + 1));
    const control = tap && {
      role: "button",
      tabindex: 0,
      "aria-label": match.entries.map(({ name }) => name).join(" – "),
      click: tap,
      keydown: (/** @type {KeyboardEvent} */ event) => event.key === "Enter" && tap(),
    };
    return [
      round + 1 < rounds.length && h("path", { d: path }),
      h(
        "g",
        { transform: `translate(${x} ${y})`, class: classes(isNext && "next"), ...control },
        h("rect", { width: box, height: tall, rx: 6 }),
        Array.from({ length: most }, (_, side) => drawSide(match, side, box)),
      ),
    ];
  };
  return scroller(
    say("web.event.matches"),
    h(
      "svg",
      {
        class: classes("bracket", !isLadder && rounds.length > 3 && "wide"),
        viewBox: `0 0 ${width} ${height}`,
        width,
        role: "group",
      },
      rounds.map(({ matches }, round) => matches.map((match) => drawMatch(match, round))),
    ),
  );
}
