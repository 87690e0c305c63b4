// A match's state, drawn. Every number and sentence here comes from the server.

import { classes, h } from "../kit/dom.js";
import { say } from "../kit/language.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Ball, Frame, Match } from "../kit/types.js" */

/**
 * What can be tapped, and what is shown beside the match's own state.
 * @typedef {{tapFrame?: (seat: number, frame: number) => unknown, tapName?: (seat: number) => unknown,
 *   chances?: string[] | null}} Extras
 */

/** @type {Record<string, string>} */
const markNames = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

/** @param {string} mark */
export function spoken(mark) {
  return mark in markNames ? say(`web.${markNames[mark]}`) : mark;
}

/** @param {Ball | undefined} ball */
export function drawMark(ball) {
  return (
    ball &&
    h(
      "span",
      { class: classes(markNames[ball.mark], ball.split && "split") },
      ball.mark === "-" ? "–" : ball.mark,
      ball.mark === "F" && ball.value !== 0 && ball.value,
    )
  );
}

/**
 * @param {number} number
 * @param {Frame | undefined} frame
 */
function describeFrame(number, frame) {
  const balls = frame?.balls.map((ball) =>
    ball.split ? say("web.split", ball.mark) : spoken(ball.mark),
  );
  const running = frame && frame.running !== null ? [say("web.running", frame.running)] : [];
  return [say("web.frame", number), ...(balls ?? []), ...running].join(", ");
}

/**
 * @param {Frame[]} frames
 * @param {number[]} boxes How many each frame has.
 * @param {{now?: number | null, tap?: (frame: number) => unknown,
 *   chosen?: {frame: number, bonus: {frame: number, ball: number}[]}}} options
 */
export function drawFrames(frames, boxes, { now, tap, chosen }) {
  const drawFrame = (/** @type {number} */ count, /** @type {number} */ index) => {
    const [frame, number] = [frames.at(index), index + 1];
    const drawBox = (/** @type {unknown} */ _, /** @type {number} */ box) =>
      h(
        "span",
        {
          class: classes(
            "box",
            chosen?.bonus.some((ball) => ball.frame === number && ball.ball === box + 1) && "bonus",
          ),
        },
        drawMark(frame?.balls.at(box)),
      );
    return h(
      frame && tap ? "button" : "div",
      {
        class: classes(
          "frame",
          `of-${count}`,
          now === number && "now",
          chosen?.frame === number && "chosen",
        ),
        "aria-current": now === number && "step",
        shows: JSON.stringify([frame, count, chosen?.bonus]),
        "data-frame": number,
      },
      () => [
        h("span", { class: "unseen" }, describeFrame(number, frame)),
        h("span", { class: "number", "aria-hidden": "true" }, number),
        h(
          "span",
          { class: "boxes", "aria-hidden": "true" },
          Array.from({ length: count }, drawBox),
        ),
        h("span", { class: "running", "aria-hidden": "true" }, frame?.running),
      ],
    );
  };
  const click = (/** @type {{target: HTMLElement}} */ { target }) => {
    const tapped = target.closest("button");
    return tapped && tap?.(Number(tapped.dataset.frame));
  };
  return h(
    "div",
    {
      class: classes("frames", boxes[0] > 2 && "three-ball"),
      shows: JSON.stringify([frames, boxes, now, chosen, Boolean(tap)]),
      click: tap && click,
    },
    () => boxes.map(drawFrame),
  );
}

/**
 * A player's row of the board, in either game.
 * @param {Match} match
 * @param {number} seat
 * @param {Extras} extras
 * @param {{notes: Child[], total: number, play: Child}} parts
 */
function drawSeat(match, seat, { tapName, chances }, { notes, total, play }) {
  const { name } = match.players[seat];
  const won = match.players.length > 1 && match.winners.length === 1 && match.winners[0] === seat;
  const chance = chances?.at(seat);
  return h(
    "div",
    {
      class: classes(
        "sheet",
        match.kind !== "bowling" && "side",
        match.next === seat && "up",
        won && "won",
      ),
      role: "group",
      "aria-label": name,
    },
    h(
      tapName ? "button" : "div",
      { class: "who", click: tapName && (() => tapName(seat)) },
      h(
        "span",
        { class: "name" },
        match.next === seat &&
          h("span", { class: "pointer", role: "img", "aria-label": say("web.up") }),
        h("bdi", {}, name),
      ),
      h(
        "span",
        { class: "notes" },
        won && h("span", { class: "badge" }, say("web.winner")),
        [...notes, chance && say("web.chance", chance)].map((note) => note && h("span", {}, note)),
      ),
    ),
    h("p", { class: "total" }, total),
    play,
  );
}

/**
 * @param {Match} match
 * @param {Extras} extras
 */
function drawSheets(match, extras) {
  const { view } = match;
  const { tapFrame } = extras;
  return match.players.map((player, seat) =>
    drawSeat(match, seat, extras, {
      notes: [
        view.teams[seat],
        view.fouls_off[seat] > 0 && say("web.fouls_off", view.fouls_off[seat]),
        player.handicap !== 0 && say("web.with_handicap", view.with_handicap[seat]),
        !player.complete && (player.left ? say("web.left") : say("web.max", player.max)),
      ],
      total: player.total,
      play: drawFrames(player.frames, view.boxes, {
        now: match.next === seat ? view.frame : null,
        tap: tapFrame && ((frame) => tapFrame(seat, frame)),
      }),
    }),
  );
}

/**
 * @param {Match} match
 * @param {Extras} extras
 */
function drawSides(match, extras) {
  const { coin, marks, odds, rounds } = match.view;
  /** @type {Record<string, string>} */
  const results = coin
    ? { goal: "web.heads", miss: "web.tails", saved: "web.tails" }
    : { goal: "web.goal", miss: "web.no_goal", saved: "web.saved" };
  // A long game shows the rounds round about now.
  const end = Math.min(rounds, Math.max(marks[0].length + 5, 30));
  const start = Math.max(end - 30, 0);
  return match.players.map((player, seat) => {
    const kicks = Array.from({ length: end - start }, (_, index) => {
      const round = start + index;
      const result = marks[seat].at(round);
      if (!result) {
        return h(
          "span",
          {
            class: classes("kick", match.next === seat && round === marks[seat].length && "now"),
            "aria-hidden": "true",
          },
          round + 1,
        );
      }
      const label = say(results[result]);
      return h(
        "span",
        { class: classes("kick", result), role: "img", "aria-label": label },
        coin ? say(`${results[result]}_mark`) : { goal: "✓", miss: "✕" }[result] || label[0],
      );
    });
    return drawSeat(match, seat, extras, {
      notes: [odds && wantsChances() && say("web.chance", odds[seat])],
      total: player.goals,
      play: h("div", { class: "kicks" }, kicks),
    });
  });
}

export function wantsChances() {
  return localStorage.getItem("chances") !== "no";
}

export function switchChances() {
  localStorage.setItem("chances", wantsChances() ? "no" : "yes");
}

/**
 * @param {Match} match
 * @param {Extras} extras
 */
export function drawBoard(match, extras = {}) {
  const { coin, odds } = match.view;
  return h(
    "div",
    { class: "board" },
    match.kind === "bowling" ? drawSheets(match, extras) : drawSides(match, extras),
    coin && odds && wantsChances() && h("p", { class: "tie" }, say("web.tie_chance", odds[2])),
  );
}

/** @param {Match} match Everyone's total in one row, for a screen too short for all their sheets. */
export function drawTotals({ kind, players, next, view }) {
  return (
    kind === "bowling" &&
    players.length > 2 &&
    h(
      "div",
      { class: "totals", "aria-hidden": "true" },
      players.map(({ name }, seat) =>
        h(
          "div",
          { class: seat === next && "now" },
          h("bdi", {}, name),
          h("b", {}, players[seat].total),
          view.with_handicap[seat] !== players[seat].total &&
            h("small", {}, view.with_handicap[seat]),
        ),
      ),
    )
  );
}

/** @param {Match} match */
export function drawStatus({ view }) {
  return h(
    "div",
    { class: "status", "aria-live": "polite" },
    view.result && h("p", { class: "result" }, view.result),
    view.turn && h("p", { class: "turn" }, view.turn),
    view.stakes.map((line) => h("p", { class: "stakes" }, line)),
  );
}

/** @param {Pick<Match, "players">} match */
export function titleOf(match) {
  return match.players.map((player) => player.name).join(" · ");
}
