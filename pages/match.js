// The scorer's page, for either game.
import { follow, messageOf, post } from "./api.js";
import { drawBoard, drawStatus, statusText, titleOf } from "./boards.js";
import { correctFrame } from "./correction.js";
import { announce, button, fill, h } from "./dom.js";
import { drawDeck, drawKeys } from "./keypad.js";
import { say, sayDate, sayRules } from "./language.js";
import { shareButton } from "./share.js";

/** @import { Match, Visit } from "./types.js" */

/** The keys rest this long after a tap, so that a double tap is one ball. */
const REST_MS = 350;

class Scorer {
  heading = h("div", { class: "heading" });
  board = h("div");
  status = h("div");
  problem = h("p", { class: "problem", role: "alert" });
  controls = h("fieldset", { class: "controls", "aria-label": say("web.controls") });
  /** @type {Match | null} */
  match = null;

  /** @param {Match} match The stream and an entry's answer may arrive in either order. */
  show(match) {
    if (
      this.match &&
      (match.revision < this.match.revision || JSON.stringify(match) === JSON.stringify(this.match))
    )
      return;
    this.match = match;
    fill(
      this.heading,
      h(
        "h1",
        {},
        h("span", { class: "unseen" }, `${titleOf(match)}, `),
        `${sayRules(match.rules)} · ${sayDate(match.date)}`,
      ),
      h("a", { class: "button", href: `#/watch/${match.id}` }, say("web.watch")),
      shareButton(`watch/${match.id}`),
    );
    // A correction is made against the revision that was on show when it began.
    fill(
      this.board,
      drawBoard(match, (seat, frame) =>
        correctFrame(match, seat, frame, (entry) => this.enter(match, entry)),
      ),
    );
    fill(this.status, drawStatus(match));
    if (!this.controls.disabled) this.drawControls(match);
    announce(statusText(match));
    this.keepInView();
  }

  keepInView() {
    this.board.querySelector(".up")?.scrollIntoView({ block: "nearest" });
  }

  /** @param {() => Promise<void>} work */
  async whileResting(work) {
    const focused =
      this.controls.contains(document.activeElement) &&
      document.activeElement?.getAttribute("data-key");
    const rest = new Promise((resolve) => setTimeout(resolve, REST_MS));
    this.controls.disabled = true;
    this.problem.textContent = "";
    await work().catch((error) => (this.problem.textContent = messageOf(error)));
    if (this.match) this.drawControls(this.match);
    this.keepInView();
    await rest;
    this.controls.disabled = false;
    if (this.match) this.drawControls(this.match);
    const keys = [...this.controls.querySelectorAll("button")].filter((key) => !key.disabled);
    if (focused)
      (keys.find((key) => key.dataset.key === focused) ?? keys[0])?.focus({ preventScroll: true });
  }

  /**
   * @param {Match} seen The state that the entry is for. The server refuses it if that is stale.
   * @param {string} entry
   */
  enter(seen, entry) {
    return this.whileResting(async () => {
      this.show(await post(`matches/${seen.id}/entries?view`, { entry, revision: seen.revision }));
    });
  }

  /** @param {Match} match */
  drawControls(match) {
    const enter = (/** @type {string} */ entry) => this.enter(match, entry);
    const { keypad, coin, begun } = match.view;
    const wantsDeck = localStorage.getItem("deck") === "yes";
    const switchPad = () => {
      localStorage.setItem("deck", wantsDeck ? "no" : "yes");
      this.drawControls(match);
      this.keepInView();
    };
    const deck = wantsDeck && keypad?.standing;
    let pad;
    if (match.over) {
      pad = this.drawEnding(match);
    } else if (keypad) {
      pad = deck ? drawDeck(deck, keypad, enter) : drawKeys(keypad, enter);
    } else {
      pad = h(
        "div",
        { class: "kick-keys" },
        button(say(coin ? "web.heads" : "web.goal"), () => enter("1"), { class: "scored" }),
        button(say(coin ? "web.tails" : "web.no_goal"), () => enter("0"), { class: "missed" }),
      );
    }
    fill(
      this.controls,
      pad,
      h(
        "div",
        { class: "actions" },
        button(say("web.undo"), () => enter("undo"), { disabled: !begun }),
        deck && button(say("web.foul"), () => enter("F")),
        keypad?.standing &&
          button(say(wantsDeck ? "web.use_keys" : "web.use_deck"), switchPad, {
            "data-key": "pad",
          }),
      ),
      match.view.odds && !coin && h("p", { class: "hint" }, say("web.odds_basis")),
    );
  }

  /** @param {Match} match */
  drawEnding(match) {
    const again = async () => {
      location.hash = `#/match/${(await post(`matches/${match.id}/again`)).id}`;
    };
    return h(
      "div",
      { class: "actions" },
      button(say("web.again"), () => this.whileResting(again), { class: "primary" }),
      button(say("web.print"), () => print()),
    );
  }

  /** @param {KeyboardEvent} event A keyboard can type the keys that are on show. */
  typeKey(event) {
    if (
      event.ctrlKey ||
      event.metaKey ||
      event.altKey ||
      event.repeat ||
      document.querySelector("dialog")
    )
      return;
    /** @type {Record<string, string>} */
    const labels = { backspace: say("web.undo"), f: say("web.foul"), x: "X", "-": "0" };
    const label = labels[event.key.toLowerCase()] ?? event.key;
    const key = [...this.controls.querySelectorAll("button")].find(
      (each) => each.textContent === label,
    );
    if (!key) return;
    event.preventDefault();
    key.click();
  }
}

/** @param {Visit} visit */
export async function matchPage({ root, id, signal }) {
  const scorer = new Scorer();
  const dock = h("div", { class: "dock" }, scorer.status, scorer.problem, scorer.controls);
  root.className = "scoring";
  fill(root, h("div", { class: "sheets" }, scorer.heading, scorer.board), dock);
  window.addEventListener("keydown", (event) => scorer.typeKey(event), { signal });
  await follow(`matches/${id}/events?view`, signal, (match) => scorer.show(match));
}
