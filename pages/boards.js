// A match's state, drawn. Every number and sentence here comes from the server.
import { classes, h } from "./dom.js";
import { say } from "./language.js";

/** @import { Child } from "./dom.js" */
/** @import { Ball, Frame, Match } from "./types.js" */
/** @typedef {(seat: number, frame: number) => void} Correct */

/** @type {Record<string, string>} */
const markNames = { X: "strike", "/": "spare", "-": "miss", F: "foul" };

/** @param {string} mark */
export function spoken(mark) {
  return mark in markNames ? say(`web.${markNames[mark]}`) : mark;
}

/**
 * @param {Ball[]} balls
 * @param {number} count
 */
export function drawBoxes(balls, count) {
  const boxes = Array.from({ length: count }, (_, index) => {
    const ball = balls.at(index);
    return h(
      "span",
      { class: classes("box", ball && markNames[ball.mark]) },
      ball && h("span", { class: ball.split && "split" }, ball.mark === "-" ? "–" : ball.mark),
    );
  });
  return h("span", { class: "boxes", "aria-hidden": "true" }, boxes);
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
 * @param {Match} match
 * @param {number} seat
 * @param {Correct} [correct]
 */
function drawFrames(match, seat, correct) {
  return match.view.boxes.map((count, index) => {
    const frame = match.players[seat].frames.at(index);
    const now = match.next === seat && match.view.frame === index + 1;
    const attributes = {
      class: classes("frame", `of-${count}`, now && "now"),
      "aria-current": now && "step",
    };
    const content = [
      h("span", { class: "unseen" }, describeFrame(index + 1, frame)),
      h("span", { class: "number", "aria-hidden": "true" }, index + 1),
      drawBoxes(frame?.balls ?? [], count),
      h("span", { class: "running", "aria-hidden": "true" }, frame?.running),
    ];
    return frame && correct
      ? h(
          "button",
          {
            ...attributes,
            type: "button",
            "data-key": `${seat}.${index}`,
            click: () => correct(seat, index + 1),
          },
          content,
        )
      : h("div", attributes, content);
  });
}

/**
 * @param {Match} match
 * @param {number} seat
 */
function drawName(match, seat) {
  const won = match.players.length > 1 && match.winners.length === 1 && match.winners[0] === seat;
  return h(
    "p",
    { class: "name" },
    match.next === seat &&
      h("span", { class: "pointer", role: "img", "aria-label": say("web.up") }),
    h("bdi", {}, match.players[seat].name),
    won && h("span", { class: "badge" }, say("web.winner")),
  );
}

/**
 * A player's row of the board, in either game.
 * @param {Match} match
 * @param {number} seat
 * @param {{notes: Child | Child[], total: number, play: HTMLElement}} parts
 */
function drawSeat(match, seat, { notes, total, play }) {
  return h(
    "div",
    {
      class: classes("sheet", match.kind !== "bowling" && "side", match.next === seat && "up"),
      role: "group",
      "aria-label": match.players[seat].name,
    },
    h("div", { class: "who" }, drawName(match, seat), h("p", { class: "notes" }, notes)),
    h("p", { class: "total" }, total),
    play,
  );
}

/**
 * @param {Match} match
 * @param {Correct} [correct]
 */
function drawSheets(match, correct) {
  return match.players.map((player, seat) => {
    const notes = [
      player.handicap !== 0 && say("web.with_handicap", match.view.with_handicap[seat]),
      !player.complete && (player.left ? say("web.left") : say("web.max", player.max)),
    ];
    return drawSeat(match, seat, {
      notes: notes.map((note) => note && h("span", {}, note)),
      total: player.total,
      play: h("div", { class: "frames" }, drawFrames(match, seat, correct)),
    });
  });
}

/** @param {Match} match */
function drawSides(match) {
  const { coin, marks, odds, rounds } = match.view;
  const results = coin ? ["web.tails", "web.heads"] : ["web.no_goal", "web.goal"];
  return match.players.map((player, seat) => {
    const kicks = Array.from({ length: rounds }, (_, round) => {
      const scored = marks[seat].at(round);
      if (scored === undefined) {
        return h(
          "span",
          {
            class: classes("kick", match.next === seat && round === marks[seat].length && "now"),
            "aria-hidden": "true",
          },
          round + 1,
        );
      }
      const label = say(results[Number(scored)]);
      return h(
        "span",
        { class: classes("kick", scored ? "scored" : "missed"), role: "img", "aria-label": label },
        coin ? label[0] : "✕✓"[Number(scored)],
      );
    });
    return drawSeat(match, seat, {
      notes: odds && say("web.chance", odds[seat].text),
      total: player.goals,
      play: h("div", { class: "kicks" }, kicks),
    });
  });
}

/**
 * @param {Match} match
 * @param {Correct} [correct] Given, a frame can be tapped.
 */
export function drawBoard(match, correct) {
  return h(
    "div",
    { class: "board" },
    match.kind === "bowling" ? drawSheets(match, correct) : drawSides(match),
  );
}

/** @param {Match} match */
export function drawStatus({ view }) {
  return h(
    "div",
    { class: "status" },
    view.result && h("p", { class: "result" }, view.result),
    view.turn && h("p", { class: "turn" }, view.turn),
    view.stakes.map((line) => h("p", { class: "stakes" }, line)),
  );
}

/** @param {Match} match */
export function statusText({ view }) {
  return [view.result, view.turn, ...view.stakes].join(" ").trim();
}

/** @param {Pick<Match, "players">} match */
export function titleOf(match) {
  return match.players.map((player) => player.name).join(" · ");
}
