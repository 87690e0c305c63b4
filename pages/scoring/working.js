// A game's frames with their arithmetic.

import { address } from "../kit/address.js";
import { drawFrames } from "./boards.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { Resource } from "../kit/resources.js";

/** @import { Frame, Match } from "../kit/types.js" */

/**
 * @typedef {{frame: number, sum: string, message: string, bonus: {frame: number, ball: number}[]}} Working
 * @typedef {{frames: Frame[], boxes: number[], message: string, explanation?: Working[], need?: string,
 *   readings?: [string, number][]}} Answer
 */

/** @param {Working} working */
export function drawSum({ frame, sum, message }) {
  return h("p", {}, h("b", {}, `${say("web.frame", frame)}: ${sum}`), h("br"), message);
}

/**
 * The sheet, with one frame and its bonus balls marked.
 * @param {Answer} answer
 * @param {number} frame
 * @param {(frame: number) => unknown} [tap]
 */
export function drawWorking({ frames, boxes, explanation }, frame, tap) {
  const working = explanation?.find((each) => each.frame === frame);
  return [
    h(
      "div",
      { class: "board" },
      h("div", { class: "sheet alone" }, drawFrames(frames, boxes, { tap, chosen: working })),
    ),
    h("div", { "aria-live": "polite" }, working && drawSum(working)),
  ];
}

/**
 * Gives the function that draws one frame's working, once the server has sent it.
 * @param {Match} match
 * @param {number} seat
 * @param {number} frame
 * @param {boolean} isBrief It leaves out the sheet.
 */
export function workingOf({ rules, view }, seat, frame, isBrief = false) {
  /** @type {Resource<Answer>} */
  const answer = new Resource(
    address("ask/game", { game: view.games[seat], rules, frames: view.boxes.length }),
    "once",
  );
  return () => {
    const parts = answer.value && drawWorking(answer.value, frame);
    // Its room is kept, so that no key moves when it comes.
    return isBrief ? h("div", { class: "sum" }, parts?.[1]) : parts?.reverse();
  };
}
