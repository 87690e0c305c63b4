// One match's entries on their way to the server.

import { titleOf } from "./boards.js";
import { foresee, loadForesight } from "./foresight.js";
import { ApiError } from "../kit/api.js";
import { h, putOffDrawing } from "../kit/dom.js";
import { device, randomId } from "../kit/keys.js";
import { say, sentence } from "../kit/language.js";
import { ask, discard, isLate, letters, post, sendAgain, whenSaved } from "../kit/outbox.js";
import { actions, button, problem } from "../kit/parts.js";

/** @import { Letter } from "../kit/outbox.js" */
/** @import { Entry, Loaded, Match } from "../kit/types.js" */

/**
 * @param {string} title
 * @param {Letter[]} entries
 * @param {string} look
 */
function drawLetters(title, entries, look) {
  return h(
    "p",
    { class: look },
    title,
    entries.map(({ id, label }) => h("b", { key: id }, label)),
  );
}

/** @param {Entry | null} entry */
function isPlay(entry) {
  return ["balls", "goal", "miss", "saved"].includes(entry?.act ?? "");
}

export class Entries {
  /** The next entry is to take the place of the one that was refused. */
  isMending = false;
  /** Why the last entry was not even sent. */
  refusal = "";

  /**
   * @param {Loaded<Match>} match
   * @param {AbortSignal} left
   */
  constructor(match, left) {
    this.match = match;
    loadForesight();

    whenSaved((_, /** @type {Match} */ answer) => {
      // After a reload, an entry that waited may be answered before the match is read.
      if (answer.view && answer.id === match.value?.id && answer.revision >= match.value.revision)
        match.value = answer;
    }, left);
  }

  /** Those that the board does not show yet, oldest first. */
  get pending() {
    const { id, revision } = this.match.value;
    return letters().filter(
      (letter) => letter.queue === id && (!letter.savedAt || letter.body.revision >= revision),
    );
  }

  get unsaved() {
    return this.pending.filter((letter) => !letter.savedAt);
  }

  get isHeld() {
    return this.pending.some((letter) => letter.refusal);
  }

  /** @param {...Entry} more To follow those that wait. */
  foresee(...more) {
    const { value } = this.match;
    // An entry whose answer was lost may be on the board already.
    const waiting = this.pending.filter(({ body }) => body.revision >= value.revision);
    const isInStep =
      !this.isHeld && waiting.every(({ body }, index) => body.revision === value.revision + index);
    return isInStep
      ? foresee(value, [...waiting.map(({ body }) => body.entry ?? null), ...more])
      : null;
  }

  /** The match once the waiting entries are saved, if that can be told. */
  get foreseen() {
    const answer = this.pending.length > 0 ? this.foresee() : this.match.value;
    return answer && "view" in answer ? answer : null;
  }

  /** Whether the next entry is for a state that the page has not seen. */
  get isAhead() {
    return !this.foreseen && !(this.isMending && this.isHeld);
  }

  get isBehind() {
    return this.isAhead && !this.isHeld && isLate(this.pending[0]);
  }

  /**
   * A board that is behind claims no turn.
   * @returns {Match}
   */
  get shown() {
    const match = this.foreseen ?? this.match.value;
    const view = { ...match.view, turn: say("web.behind"), stakes: [], result: "" };
    return this.isBehind ? { ...match, next: null, view } : match;
  }

  get isAnothers() {
    return ![device, ""].includes(this.match.value.view.device);
  }

  /**
   * Each entry is meant for the state that the one before it makes.
   * @param {string} route
   * @param {Entry | null} entry
   * @param {string} label
   * @returns {import("../kit/outbox.js").Draft}
   */
  letter(route, entry, label) {
    const { id, revision, view } = this.match.value;
    const last = this.pending.at(-1);
    const body = {
      entry: entry ?? undefined,
      device,
      revision: last ? last.body.revision + 1 : revision,
    };
    return {
      path: `matches/${id}/${route}?view`,
      body,
      label,
      about: titleOf(this.match.value),
      queue: id,
      situation: last ? "" : view.turn,
    };
  }

  /**
   * @param {Entry} entry
   * @param {string} label
   */
  enter(entry, label) {
    const isFirst = this.pending.length === 0;
    const trial = isFirst ? null : this.foresee(entry);
    this.refusal =
      trial && "error" in trial ? say("web.not_taken", label, sentence(trial.error.message)) : "";
    if (this.refusal) return;

    const [refused, ...rest] = this.unsaved;
    const letter = this.letter("entries", entry, label);
    if (!this.isMending || !refused?.refusal) {
      post(letter);
      if (isFirst && !this.foreseen) putOffDrawing();
    } else if (isPlay(entry) === isPlay(refused.body.entry)) {
      this.resend([{ ...refused, ...letter }, ...rest]);
    } else {
      // Leaving a player out corrects no kick: it is what the kick was waiting for.
      this.resend([
        { ...refused, ...letter, id: randomId(), at: refused.at - 0.5 },
        refused,
        ...rest,
      ]);
    }
    this.isMending = false;
  }

  /**
   * The same for a dialog, which waits to hear how it went.
   * @param {Entry} entry
   * @param {string} label
   */
  amend(entry, label) {
    if (this.isHeld) throw new ApiError(409, { error: { message: say("web.settle_first") } });
    return ask(this.letter("entries", entry, label));
  }

  /** The last entry, if it has never left this device. Only the oldest unsaved one can have. */
  get withdrawable() {
    const { unsaved } = this;
    const last = unsaved.at(-1);
    return last && (unsaved.length > 1 || last.refusal) && last.body.entry ? last : null;
  }

  get undoLabel() {
    const last = this.pending.at(-1);
    if (!last) return this.match.value.view.undo;
    return !last.body.entry ? say("web.undo_more") : say("web.undo_waiting", last.label);
  }

  undo() {
    this.refusal = "";
    if (this.withdrawable) discard(this.withdrawable);
    else post(this.letter("back", null, this.undoLabel));
  }

  async takeOver() {
    await ask({
      path: `matches/${this.match.value.id}/scorer?view`,
      body: { device },
      label: say("web.take_over"),
    });
  }

  /** @param {Letter[]} held They are meant for the board as it now stands. */
  resend(held) {
    const { revision } = this.match.value;
    sendAgain(
      held.map((letter, index) => ({
        ...letter,
        body: { ...letter.body, revision: revision + index },
      })),
    );
  }

  /** @param {Letter[]} held The first was refused. */
  drawHeld(held) {
    const [refused, ...rest] = held;
    const dropFirst = () => {
      // Those behind it get their new revisions while it still holds them.
      this.resend(rest);
      discard(refused);
    };
    if (this.isMending)
      return h(
        "div",
        { class: "held" },
        h("p", {}, say("web.enter_instead", refused.label)),
        button(say("web.cancel"), () => (this.isMending = false)),
      );
    const { code = "", message = "" } = refused.refusal ?? {};
    const isOvertaken = code === "conflict" && refused.body.revision !== this.match.value.revision;
    const mayPass = ["conflict", "cannot_write", "unauthorized"].includes(code);
    const mayGoOn = !mayPass && code !== "game_over";
    return h(
      "div",
      { class: "held" },
      problem(say("web.not_taken", refused.label, isOvertaken ? say("web.overtaken") : message)),
      isOvertaken && refused.situation && h("p", {}, say("web.situation", refused.situation)),
      rest.length > 0 && drawLetters(say("web.held"), rest, "waiting"),
      actions(
        mayGoOn && button(say("web.mend"), () => (this.isMending = true), { class: "primary" }),
        (mayGoOn || isOvertaken) && rest.length > 0 && button(say("web.skip_refused"), dropFirst),
        mayPass &&
          !this.isAnothers &&
          button(say(isOvertaken ? "web.send_anyway" : "web.send_again"), () => this.resend(held)),
        button(say(rest.length > 0 ? "web.discard_all" : "web.discard"), () => discard(...held)),
      ),
    );
  }

  draw() {
    const { unsaved } = this;
    if (this.isHeld) return this.drawHeld(unsaved);
    const title = say(this.isAhead ? "web.since_then" : "web.not_saved_yet");
    return [isLate(unsaved[0]) && drawLetters(title, unsaved, "waiting"), problem(this.refusal)];
  }
}
