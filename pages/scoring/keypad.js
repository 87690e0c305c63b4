// The ways to enter a ball: a count, or the pins left. The server says which are legal. While it
// cannot, because entries are still on their way, every key is offered.

import { spoken } from "./boards.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { actions, button, PIN_ROWS } from "../kit/parts.js";

/** @import { Keypad, View } from "../kit/types.js" */
/** @typedef {(entry: string, label: string) => unknown} Enter */

export class BallPad {
  /** Where a foul's pins still count, Foul is pressed first and then the count. */
  isFouling = false;
  /** @type {Set<number>} */
  left = new Set();
  wantsDeck = localStorage.getItem("deck") === "yes";

  /** @param {Enter} enter */
  constructor(enter) {
    /** @type {Enter} */
    this.enter = (entry, label) => {
      this.reset();
      return enter(entry, label);
    };
  }

  /** What was half chosen was for a ball that is no longer the next. */
  reset() {
    this.isFouling = false;
    this.left.clear();
  }

  /**
   * @param {View} view
   * @param {boolean} lasts The choice is kept for the next time.
   */
  drawSwitch(view, lasts) {
    const change = () => {
      this.wantsDeck = !this.wantsDeck;
      this.left.clear();
      if (lasts) localStorage.setItem("deck", this.wantsDeck ? "yes" : "no");
    };
    return view.has_deck && button(say(this.wantsDeck ? "web.use_keys" : "web.use_deck"), change);
  }

  /**
   * Every key keeps its place under the thumb.
   * @param {View} view
   * @param {Keypad | null} keypad
   */
  drawKeys({ rack, fouls_count }, keypad) {
    const key = (/** @type {string} */ entry) => {
      const typed = this.isFouling ? `F:${entry}` : entry;
      return button(entry, () => this.enter(typed, typed), {
        "aria-label": spoken(entry),
        "data-key": entry.toLowerCase(),
        class: /[X/]/.test(entry) && "primary",
        disabled: keypad !== null && !keypad.keys.includes(entry),
      });
    };
    const foul = button(
      say("web.foul"),
      () => (fouls_count ? (this.isFouling = !this.isFouling) : this.enter("F", "F")),
      {
        class: "word",
        "data-key": "f",
        "aria-pressed": fouls_count && String(this.isFouling),
      },
    );
    const counts = Array.from({ length: rack }, (_, index) => key(String((index + 1) % rack)));
    return h("div", { class: "keys" }, counts, foul, key("/"), key("X"));
  }

  /** @param {Keypad | null} keypad */
  drawDeck(keypad) {
    const pin = (/** @type {number} */ number) =>
      button(number, () => this.left.delete(number) || this.left.add(number), {
        class: "pin",
        disabled: keypad !== null && !keypad.standing?.includes(number),
        "aria-pressed": String(this.left.has(number)),
        "aria-label": say("web.pin", number),
      });
    const pins = [...this.left].sort((a, b) => a - b).join("-");
    const label = pins ? say("web.leave", pins) : say("web.all_down");
    return h(
      "div",
      { class: "deck" },
      h("p", { class: "hint", "aria-hidden": "true" }, say("web.tap_pins")),
      h(
        "div",
        { class: "pins", role: "group", "aria-label": say("web.tap_pins") },
        PIN_ROWS.map((row) => h("div", {}, row.map(pin))),
      ),
      actions(
        button(say("web.miss"), () => this.enter("0", "0"), { "data-key": "0" }),
        button(say("web.foul"), () => this.enter("F", "F"), { "data-key": "f" }),
        button(
          label,
          () =>
            this.enter(pins || !keypad ? `[${pins}]` : keypad.keys[keypad.keys.length - 1], label),
          { class: "primary" },
        ),
      ),
    );
  }

  /**
   * The deck needs to know which pins stand, so a count is followed by a count.
   * @param {View} view
   * @param {Keypad | null} keypad
   */
  draw(view, keypad) {
    return view.has_deck && this.wantsDeck && (!keypad || keypad.standing)
      ? this.drawDeck(keypad)
      : this.drawKeys(view, keypad);
  }
}

/** @type {ReturnType<typeof setTimeout> | undefined} Runs while a typed 1 may yet become 10 to 15. */
let awaitingDigit;

/** @param {string} name */
function keyNamed(name) {
  const keys = (document.querySelector("dialog") ?? document).querySelectorAll("button");
  return [...keys].find((each) => each.dataset.key === name);
}

/**
 * A keyboard can press the keys that are on show.
 * @param {KeyboardEvent} event
 * @param {(ball: string) => void} enterAnyway For a ball whose key is disabled, or is not on the
 *   deck. A typist does not see that, and if it were dropped the next balls would fall in the
 *   wrong frames.
 */
export function pressKey(event, enterAnyway) {
  const isTyping =
    event.target instanceof HTMLElement && event.target.matches("input, textarea, select");
  if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || isTyping) return;
  if (event.key === "Enter" && event.target !== document.body) return;
  let name = { "-": "0", ㅌ: "x" }[event.key] ?? event.key.toLowerCase();
  // No five-pin ball is worth 1, so there a 1 always begins two digits.
  if (awaitingDigit) name = `1${name}`;
  clearTimeout(awaitingDigit);
  awaitingDigit =
    name === "1" && keyNamed("13")
      ? setTimeout(() => (awaitingDigit = undefined), 3000)
      : undefined;
  if (awaitingDigit) return;
  const key = keyNamed(name === "15" ? "x" : name);
  const takesBalls =
    !document.querySelector("dialog") &&
    document.querySelector(".dock fieldset:enabled :is(.keys, .deck)");
  if (takesBalls && /^(\d+|[x/])$/.test(name) && (!key || key.disabled)) {
    event.preventDefault();
    return enterAnyway(name.toUpperCase());
  }
  if (!key) return;
  event.preventDefault();
  // Enter is then for Save, and not for the button that had the focus.
  if (key.closest("dialog") && event.target instanceof HTMLElement) event.target.blur();
  key.click();
}
