// The part of the scorer's page that stays under the thumb: the totals, the keys and Undo.

import { sendGamesButton } from "../device/helper.js";
import { classes, h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, go, hint, hrefOf, linkButton } from "../kit/parts.js";
import { drawStatus, drawTotals } from "./boards.js";
import { BallPad } from "./keypad.js";
import { KickPad } from "./kick-keys.js";

/** @import { Match } from "../kit/types.js" */
/** @import { Entries } from "./entries.js" */

/** @param {Match} match */
function drawWhatNext({ id, view }) {
  const again = async () => {
    const next = await ask({ path: `matches/${id}/again`, body: {}, label: say("web.again") });
    go(`match/${next.id}`);
  };
  const stage = hrefOf("event", { event: view.league, stage: view.stage });
  return actions(
    view.stage && linkButton(say("web.event.back_to"), stage, { class: "button primary" }),
    button(say("web.again"), again, { class: !view.stage && "primary" }),
    sendGamesButton(),
  );
}

/** @param {Match} match */
function drawResult(match) {
  const places = match.view.places?.map((place) => h("span", {}, place));
  return h("div", {}, drawStatus(match), h("p", { class: "places" }, places));
}

export class Dock {
  /** @param {Entries} entries */
  constructor(entries) {
    this.entries = entries;
    this.ballPad = new BallPad((balls, label) => entries.enter({ act: "balls", balls }, label));
    this.kickPad = new KickPad(entries);
  }

  #undo() {
    this.ballPad.reset();
    this.kickPad.taker = "";
    this.entries.undo();
  }

  /** @param {Match} match */
  #drawKeys(match) {
    if (match.kind !== "bowling") return this.kickPad.draw();
    const keypad = this.entries.isAhead ? null : match.view.keypad;
    // A correction, or another device, may have knocked down a pin that was chosen.
    for (const pin of this.ballPad.left) {
      if (keypad?.standing && !keypad.standing.includes(pin)) this.ballPad.left.delete(pin);
    }
    return this.ballPad.draw(match.view, keypad);
  }

  /**
   * @param {Match} match
   * @param {boolean} isOver
   */
  #drawLastRow({ kind, view }, isOver) {
    const { entries } = this;
    return actions(
      button(entries.undoLabel || say("web.undo"), () => this.#undo(), {
        class: "undo",
        "data-key": "backspace",
        disabled: !entries.undoLabel || (entries.isAnothers && !entries.withdrawable),
      }),
      !isOver && this.ballPad.drawSwitch(view, true),
      kind !== "bowling" &&
        !view.coin &&
        button(say("web.retake"), () => entries.enter({ act: "retake" }, say("web.retake")), {
          disabled: entries.isAnothers || !(view.may_retake || entries.isAhead),
        }),
    );
  }

  /** @param {Match} match What covers the keys is never a button, since a finger may be on its way. */
  draw(match) {
    const { entries } = this;
    const isOver = match.over && !entries.isAhead && !entries.isHeld;
    const isKeptOut = entries.isAnothers && !isOver;
    const isCovered = isOver || isKeptOut;
    return h(
      "div",
      { class: "dock" },
      drawTotals(match),
      !isOver && drawStatus(match),
      entries.draw(),
      entries.isAnothers &&
        button(say("web.take_over"), () => entries.takeOver(), { class: isKeptOut && "primary" }),
      isOver && entries.pending.length === 0 && drawWhatNext(match),
      h(
        "div",
        { class: classes("pad", isCovered && "covered") },
        h(
          "fieldset",
          { disabled: isCovered, "aria-label": say("web.controls") },
          this.#drawKeys(match),
        ),
        isOver && drawResult(match),
        isKeptOut && hint(say("web.other_scorer")),
      ),
      this.#drawLastRow(match, isOver),
    );
  }
}
