// A frame that has been bowled: how it was scored, and correcting any of its balls.

import { ApiError, get } from "../kit/api.js";
import { drawMark, spoken } from "./boards.js";
import { closeDialog, openDialog } from "../kit/dialog.js";
import { h, redraw } from "../kit/dom.js";
import { BallPad } from "./keypad.js";
import { say } from "../kit/language.js";
import { actions, button, hint, problem } from "../kit/parts.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Ball, Entry, Keypad, Match } from "../kit/types.js" */

/**
 * @param {Match} match
 * @param {number} seat
 * @param {number} frame
 * @param {(entry: Entry, label: string) => Promise<unknown>} amend
 * @param {() => Child} drawWorking
 */
export function openFrame(match, seat, frame, amend, drawWorking) {
  const title = say("web.correct", match.players[seat].name, frame);
  /** @type {{balls: (Ball & {text: string, key: string})[], at: number, whole: boolean, keypad: Keypad | null} | null} */
  let draft = null;
  let asBowled = "";
  let failure = "";
  let isSaving = false;
  /** Taps are taken in turn, each on the frame as the one before left it. */
  let turn = Promise.resolve();

  const attempt = (/** @type {() => Promise<unknown>} */ work) =>
    (turn = turn.then(async () => {
      try {
        failure = "";
        await work();
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        failure = error.message;
      }
      redraw();
    }));
  const show = async (/** @type {import("../kit/address.js").Query} */ query) =>
    (draft = await get(`matches/${match.id}/keypad`, { frame, ...query }));
  const texts = () => draft?.balls.map((ball) => ball.text) ?? [];

  const load = () =>
    attempt(async () => {
      await show({ seat, at: 0 });
      asBowled = texts().join(" ");
    });

  const pad = new BallPad((entry) =>
    attempt(async () => {
      if (!draft) return;
      const balls = texts();
      // The same count again keeps the ball's split and leave.
      if (draft.balls.at(draft.at)?.key !== entry) balls[draft.at] = entry;
      await show({ balls, at: draft.at + 1 });
    }),
  );
  const save = () => {
    isSaving = true;
    return attempt(async () => {
      await amend({ act: "fix", seat, frame, balls: texts() }, say("web.correction", title));
      closeDialog();
    }).finally(() => (isSaving = false));
  };
  const drawBox = (/** @type {unknown} */ _, /** @type {number} */ at) => {
    const ball = draft?.balls.at(at);
    return button(drawMark(ball), () => attempt(() => show({ balls: texts(), at })), {
      "aria-label": [say("web.ball", at + 1), ball && spoken(ball.mark)].filter(Boolean).join(", "),
      "aria-current": draft?.at === at && "step",
      disabled: at > texts().length,
    });
  };

  const isShort = () => !draft?.whole && frame < match.players[seat].frames.length;
  const isReady = () =>
    !isSaving && !isShort() && pad.left.size === 0 && texts().join(" ") !== asBowled;

  openDialog(title, () => [
    drawWorking(),
    draft && [
      h(
        "div",
        { class: "correction" },
        Array.from({ length: match.view.boxes[frame - 1] }, drawBox),
      ),
      hint(say(isShort() ? "web.next_ball_hint" : "web.correct_hint")),
      pad.draw(match.view, draft.keypad ?? { keys: [], standing: null }),
    ],
    problem(failure),
    isSaving && h("p", { class: "hint late" }, say("web.sending")),
    draft
      ? actions(
          pad.drawSwitch(match.view, false),
          button(say("web.save"), save, {
            class: "primary",
            "data-key": "enter",
            disabled: !isReady(),
          }),
        )
      : failure && button(say("web.send_again"), load),
  ]);
  load();
}
