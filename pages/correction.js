// Entering a past frame again, ball by ball.
import { get, messageOf } from "./api.js";
import { drawBoxes, spoken } from "./boards.js";
import { button, dialog, fill, h } from "./dom.js";
import { drawKeys } from "./keypad.js";
import { say } from "./language.js";

/** @import { Keypad, Match } from "./types.js" */

/**
 * @param {Match} match
 * @param {number} seat
 * @param {number} frame
 * @param {(entry: string) => unknown} enter
 */
export function correctFrame(match, seat, frame, enter) {
  const content = h("div", { class: "correction" });
  const box = dialog(say("web.correct", match.players[seat].name, frame), content);
  const cancel = () => button(say("web.cancel"), () => box.close());

  const show = async (/** @type {string[]} */ balls) => {
    const query = new URLSearchParams({ frame: String(frame), balls: balls.join(" ") });
    try {
      /** @type {{marks: string[], keypad: Keypad | null}} */
      const { marks, keypad } = await get(`matches/${match.id}/keypad?${query}`);
      const underWay = match.next === seat && match.view.frame === frame && balls.length > 0;
      const save = () => {
        box.close();
        enter(`fix #${seat + 1} ${frame} ${balls.join(" ")}`);
      };
      fill(
        content,
        h(
          "div",
          { class: "frame" },
          h("span", { class: "unseen", role: "status" }, marks.map(spoken).join(", ")),
          drawBoxes(
            marks.map((mark) => ({ mark, split: false })),
            match.view.boxes[frame - 1],
          ),
        ),
        keypad && drawKeys(keypad, (entry) => show([...balls, entry])),
        h(
          "div",
          { class: "actions" },
          button(say("web.save"), save, {
            class: "primary",
            disabled: keypad !== null && !underWay,
          }),
          button(say("web.undo"), () => show(balls.slice(0, -1)), { disabled: balls.length === 0 }),
          cancel(),
        ),
      );
    } catch (error) {
      fill(content, h("p", { class: "problem", role: "alert" }, messageOf(error)), cancel());
    }
  };
  show([]);
}
