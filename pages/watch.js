// A match on the big screen. It follows on to the same players' next game.
import { follow } from "./api.js";
import { drawBoard, drawStatus, statusText, titleOf } from "./boards.js";
import { announce, fill, h } from "./dom.js";

/** @import { Match, Visit } from "./types.js" */

/** @param {Visit} visit */
export async function watchPage({ root, id, signal }) {
  root.className = "watching";
  /** @type {boolean | undefined} */
  let openedOnPastGame;
  await follow(`matches/${id}/events?view`, signal, (/** @type {Match} */ match) => {
    // A link to an earlier day's game shows that game, and not the last of its night.
    openedOnPastGame ??=
      match.view.sequel !== null && match.date < new Date().toLocaleDateString("sv");
    if (match.view.sequel && !openedOnPastGame) {
      location.replace(`#/watch/${match.view.sequel}`);
      return;
    }
    root.style.setProperty("--players", String(Math.max(match.players.length, 2)));
    fill(root, h("h1", { class: "unseen" }, titleOf(match)), drawBoard(match), drawStatus(match));
    announce(statusText(match));
  });
}
