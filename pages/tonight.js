// Every lane and the night's ranking, over one event stream.
import { follow } from "./api.js";
import { drawBoard, drawStatus, titleOf } from "./boards.js";
import { card, fill, h, table } from "./dom.js";
import { say, sayDate } from "./language.js";
import { rulesChoice } from "./rules-choice.js";
import { shareButton } from "./share.js";
import { TotalsGrid } from "./totals.js";

/** @import { Match, Night, NightRow, Visit } from "./types.js" */

/** @param {NightRow[]} rows */
function drawRanking(rows) {
  if (rows.length === 0) return h("p", { class: "hint" }, say("web.no_ranking"));
  return table(
    say("web.ranking"),
    say("web.night_columns").split(","),
    rows.map((row) => [
      row.rank,
      h("bdi", {}, row.name),
      row.scores.join(" "),
      row.handicap,
      h("b", {}, row.total),
    ]),
  );
}

/** @param {Match} match */
function drawLane(match) {
  return h(
    "section",
    { class: "lane", "aria-label": titleOf(match) },
    drawBoard(match),
    h(
      "div",
      { class: "lane-foot" },
      drawStatus(match),
      h(
        "a",
        { href: `#/match/${match.id}`, "aria-label": `${say("web.open")}: ${titleOf(match)}` },
        say("web.open"),
      ),
    ),
  );
}

/** @param {Visit} visit */
export async function tonightPage(visit) {
  const { root, session, signal } = visit;
  const { rules, control } = rulesChoice(visit, "tonight");
  const title = h("h1", {}, say("web.tonight"));
  const ranking = h("div");
  const lanes = h("div", { class: "lanes" });
  const grid = session.role === "scorer" ? new TotalsGrid(rules) : null;
  root.className = "tonight";
  fill(
    root,
    h("div", { class: "heading" }, title, control, grid && shareButton("tonight")),
    h("div", { class: "stack" }, card(say("web.ranking"), ranking), grid?.element),
    lanes,
  );
  await follow(`night/events?rules=${rules}`, signal, (/** @type {Night} */ night) => {
    title.textContent = `${say("web.tonight")} · ${sayDate(night.date)}`;
    fill(ranking, drawRanking(night.bowlers));
    fill(
      lanes,
      night.matches.map(drawLane),
      night.matches.length === 0 && h("p", { class: "card hint" }, say("web.no_lanes")),
    );
    grid?.show(night);
  });
}
