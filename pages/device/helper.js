// Scoring one lane for a club whose book is on another phone, and sending the games back.

import { ApiError, get, request } from "../kit/api.js";
import { openMenu } from "../kit/dialog.js";
import { h, redraw } from "../kit/dom.js";
import { say, sayDay } from "../kit/language.js";
import { button, card, problem } from "../kit/parts.js";
import { sendText } from "../kit/share.js";
import { otherBook, switchBook } from "./book.js";

/** @typedef {{code: string, first: string, league: string, date: string}} Lane */

/** @returns {Lane | null} The one that this tab is scoring. */
const laneInHand = () => JSON.parse(sessionStorage.getItem("lane") ?? "null");

/** @type {import("../kit/types.js").Page} It leads to the lane's latest game. */
export function helperPage({ id: code }) {
  let failure = "";
  const open = async () => {
    const first = localStorage.getItem(`lane ${code}`);
    const { value } = await request("helper/start", { body: { code, first } });
    localStorage.setItem(`lane ${code}`, value.first);
    sessionStorage.setItem("lane", JSON.stringify({ ...value, code }));
    location.replace(`#/match/${value.latest}`);
  };
  // The book is chosen as the page loads.
  if (otherBook !== "lane") location.reload();
  else
    open().catch((error) => {
      if (!(error instanceof ApiError)) throw error;
      failure = error.message;
      sessionStorage.removeItem("lane");
      redraw();
    });
  return () => failure && card("", problem(failure));
}

export function sendGamesButton() {
  const lane = otherBook === "lane" && laneInHand();
  const send = async (/** @type {Lane} */ { code, first }) =>
    sendText(say("web.helper.send"), (await get("helper/games", { code, first })).message);
  return lane && button(say("web.helper.send"), () => send(lane));
}

export function drawHelperBar() {
  if (otherBook !== "lane") return null;
  const lane = laneInHand();
  const title = lane
    ? say("web.helper.scoring", `${lane.league}, ${sayDay(lane.date)}`)
    : "Scorebook";
  const leave = () =>
    openMenu(say("web.helper.leave_ask"), [[say("web.helper.leave"), () => switchBook("")]]);
  return h(
    "aside",
    { class: "bar helper", "aria-label": title },
    h("span", {}, title),
    sendGamesButton(),
    button("✕", leave, { class: "quiet", "aria-label": say("web.helper.leave") }),
  );
}
