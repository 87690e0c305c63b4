// The scorer's page, for either game.

import { drawBoard, titleOf } from "./boards.js";
import { drawBackupOffer } from "../device/keeping.js";
import { Chances } from "./chances.js";
import { openFrame } from "./correction.js";
import { Dock } from "./dock.js";
import { h } from "../kit/dom.js";
import { Entries } from "./entries.js";
import { pressKey } from "./keypad.js";
import { say, sayDate, sayRules } from "../kit/language.js";
import { openMatchMenu, openPlayerMenu } from "./menus.js";
import { button, heading, hint } from "../kit/parts.js";
import { isCutOff, Resource } from "../kit/resources.js";
import { workingOf } from "./working.js";

/** @import { Loaded, Match, Page } from "../kit/types.js" */

/** @type {Match | undefined} */
let lastBoard;

/** @type {Page} */
export function matchPage({ id, load, signal }) {
  /** @type {Loaded<Match>} */
  const loaded = load(`matches/${id}`, { view: 1 }, true);
  // With the server away, scoring goes on from the board as it was last seen.
  if (lastBoard?.id === id) loaded.value ??= lastBoard;
  signal.addEventListener("abort", () => (lastBoard = loaded.value));
  /** @type {Resource<{players: {name: string}[]}>} */
  const players = new Resource("players", "once");
  const known = () => players.value?.players.map(({ name }) => name) ?? [];
  const entries = new Entries(loaded, signal);
  const dock = new Dock(entries);
  const chances = new Chances();
  let lastSeen = "";

  window.addEventListener(
    "keydown",
    (event) => pressKey(event, (ball) => dock.ballPad.enter(ball, ball)),
    { signal },
  );

  const keepInView = (/** @type {HTMLElement} */ sheets) => {
    const now = `${loaded.value.revision + entries.pending.length} ${sheets.clientHeight}`;
    if (lastSeen !== now)
      (sheets.querySelector(".up") ?? sheets.querySelector(".won"))?.scrollIntoView({
        block: "nearest",
      });
    lastSeen = now;
  };
  return () => {
    const match = entries.shown;
    const amend = entries.amend.bind(entries);
    const title = [match.view.league, sayRules(match.rules), sayDate(match.date)]
      .filter(Boolean)
      .join(" · ");
    return h(
      "div",
      { class: "scoring" },
      h(
        "div",
        {
          class: "sheets",
          // Measuring forces a layout, so it waits for the one that the frame needs anyway.
          after: (/** @type {HTMLElement} */ sheets) =>
            requestAnimationFrame(() => keepInView(sheets)),
        },
        heading(
          [h("span", { class: "unseen" }, `${titleOf(match)}, `), title],
          button(say("web.more_actions"), () => openMatchMenu(entries, known())),
        ),
        drawBoard(match, {
          tapName: (seat) => openPlayerMenu(entries, seat, known()),
          tapFrame: (seat, frame) =>
            openFrame(match, seat, frame, amend, workingOf(match, seat, frame, true)),
          chances: entries.unsaved.length > 0 && isCutOff() ? null : chances.of(match),
        }),
        hint(
          say(
            match.kind === "bowling"
              ? "web.tap_hint"
              : `web.tap_${match.view.coin ? "name" : "side"}_hint`,
          ),
        ),
        hint(chances.basis(match).join(" ")),
        match.over && drawBackupOffer(),
      ),
      dock.draw(match),
    );
  };
}
