// The two ways to enter a ball: a count, or the pins left. The server says which are legal.
import { spoken } from "./boards.js";
import { button, classes, fill, h } from "./dom.js";
import { say } from "./language.js";

/** @import { Keypad } from "./types.js" */
/** @typedef {(entry: string) => unknown} Enter */

/**
 * Every count keeps its place under the thumb, and one that cannot happen is a blank.
 * @param {Keypad} keypad
 * @param {Enter} enter
 */
export function drawKeys({ keys, rack }, enter) {
  const pad = h("div", { class: classes("keys", rack > 10 && "many") });
  const clearing = keys.find((key) => key.entry === "X" || key.entry === "/" || key.pins === rack);
  const counts = [...Array.from({ length: rack - 1 }, (_, index) => index + 1), 0];
  // Where a foul's pins still count, Foul is pressed first and then the count.
  const draw = (/** @type {boolean} */ fouling) => {
    const keyFor = (/** @type {Keypad["keys"][0] | undefined} */ key) =>
      key
        ? button(key.entry, () => enter(fouling && key.foul ? key.foul : key.entry), {
            "aria-label": spoken(key.entry),
            "data-key": key === clearing ? "clear" : key.entry,
            class: key === clearing && "primary",
          })
        : h("span", { class: "blank" });
    const foul = keys[0].foul
      ? button(say("web.foul"), () => draw(!fouling), {
          class: "word",
          "aria-pressed": String(fouling),
        })
      : button(say("web.foul"), () => enter("F"), { class: "word" });
    const digits = counts.map((pins) =>
      keyFor(keys.find((key) => key.pins === pins && key !== clearing)),
    );
    fill(pad, digits.slice(0, -1), foul, digits.slice(-1), keyFor(clearing));
  };
  draw(false);
  return pad;
}

/**
 * @param {number[]} standing
 * @param {Keypad} keypad
 * @param {Enter} enter
 */
export function drawDeck(standing, { keys }, enter) {
  const deck = h("div", { class: "deck" });
  /** @type {Set<number>} */
  const left = new Set();
  const pin = (/** @type {number} */ number) =>
    button(String(number), () => toggle(number), {
      class: "pin",
      disabled: !standing.includes(number),
      "aria-pressed": String(left.has(number)),
      "aria-label": say("web.pin", number),
    });
  const toggle = (/** @type {number} */ number) => {
    if (!left.delete(number)) left.add(number);
    draw();
  };
  const draw = () => {
    const pins = [...left].sort((a, b) => a - b).join("-");
    const entry = pins ? `[${pins}]` : keys[keys.length - 1].entry;
    fill(
      deck,
      h(
        "div",
        { class: "pins", role: "group", "aria-label": say("web.tap_pins") },
        [[7, 8, 9, 10], [4, 5, 6], [2, 3], [1]].map((row) => h("div", {}, row.map(pin))),
      ),
      h("p", { class: "hint" }, say("web.tap_pins")),
      button(pins ? say("web.leave", pins) : say("web.all_down"), () => enter(entry), {
        class: "primary",
        "data-key": "clear",
      }),
    );
  };
  draw();
  return deck;
}
