// The big screens: one match, which follows on to its players' next game, and a league's night.

import { drawBoard, drawStatus, switchChances, titleOf, wantsChances } from "./boards.js";
import { Chances } from "./chances.js";
import { openDialog } from "../kit/dialog.js";
import { drawSideGame } from "../nights/sides.js";
import { classes, h, redraw } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { button, hint, linkButton, scroller } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { workingOf } from "./working.js";

/** @import { Loaded, Match, Page, Report, TeamMatch } from "../kit/types.js" */

/** @param {HTMLElement} screen Its text becomes as large as lets all of it be seen. */
export function fit(screen) {
  const overflows = (/** @type {Element} */ part) =>
    part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1;
  screen.style.fontSize = "";
  if (innerWidth < 900) return;
  let [low, high] = [8, screen.clientWidth / (screen.querySelector(".frames") ? 44 : 28)];
  while (high - low > 0.5) {
    const size = (low + high) / 2;
    screen.style.fontSize = `${size}px`;
    if ([screen, ...screen.querySelectorAll(".scroller")].some(overflows)) high = size;
    else low = size;
  }
  screen.style.fontSize = `${low}px`;
}

/** @type {Page} */
export function watchPage({ id, load }) {
  /** @type {Loaded<Match>} */
  const match = load(`matches/${id}`, { view: 1 }, true);
  let isFollowing = false;
  /** A link to a game that has a next one already is a link to that game alone. */
  const follow = () => {
    const { id: shown, over, view } = match.value;
    if (!isFollowing && !(over && view.sequel)) match.path += "&follow=1";
    isFollowing ||= !(over && view.sequel);
    // The address changes a moment before the page is left.
    if (location.hash.startsWith("#/watch/") && !location.hash.endsWith(shown))
      history.replaceState(history.state, "", `#/watch/${shown}`);
  };
  const chances = new Chances();
  const explain = (/** @type {number} */ seat, /** @type {number} */ frame) =>
    openDialog(
      say("web.correct", match.value.players[seat].name, frame),
      workingOf(match.value, seat, frame),
    );
  const aboutChances = () =>
    openDialog(say("web.chances"), () => [
      chances.basis(match.value).map(hint),
      button(say(wantsChances() ? "web.hide_chances" : "web.show_chances"), switchChances),
    ]);
  return () => [
    h(
      "div",
      { class: "screen", after: (screen) => [follow(), fit(screen)] },
      h("h1", { class: "unseen" }, titleOf(match.value)),
      drawBoard(match.value, { chances: chances.of(match.value), tapFrame: explain }),
      drawStatus(match.value),
      !isFollowing &&
        match.value.over &&
        match.value.view.sequel &&
        linkButton(say("web.next_game"), `#/watch/${match.value.view.sequel}`),
    ),
    match.value.players.length > 1 &&
      !match.value.over &&
      button(say("web.chances"), aboutChances, { class: "quiet corner" }),
  ];
}

/** @param {TeamMatch} match */
function drawTeamMatch({ lanes, teams }) {
  const heads = [
    ...teams[0].totals.map((_, index) => index + 1),
    say("web.total"),
    say("web.points"),
  ];
  const table = h(
    "table",
    { class: "card team-match" },
    h(
      "tr",
      {},
      h("td", {}, lanes),
      heads.map((text) => h("th", { scope: "col" }, text)),
    ),
    teams.map(({ name, totals, total, points }) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, name),
        [...totals, total].map((each) => h("td", {}, each)),
        h("td", { class: "points" }, points),
      ),
    ),
  );
  return scroller(teams.map(({ name }) => name).join(" – "), table);
}

/** @type {Page} */
export function screenPage({ query, load, signal }) {
  const [tablesAPage, sidesAPage, pageMs] = [2, 6, 12_000];
  let turn = 0;
  const timer = setInterval(() => [turn++, redraw()], pageMs);
  signal.addEventListener("abort", () => clearInterval(timer));
  /** @type {Loaded<{document: Report, matches: TeamMatch[], sides: import("../nights/sides.js").Sides}>} */
  const screen = load(
    "view/screen",
    { league: query.league, date: query.date, week: query.week },
    true,
  );
  const drawResults = (/** @type {Report["tables"]} */ tables) => {
    const { document: report, matches } = screen.value;
    return h(
      "div",
      { class: "screen", after: fit },
      h("h1", {}, report.title),
      h(
        "div",
        { class: "halves" },
        matches.length > 0 &&
          h(
            "div",
            { class: classes("team-matches", matches.length > 7 && "many") },
            matches.map(drawTeamMatch),
          ),
        drawTables({ ...report, tables }),
      ),
    );
  };
  const drawSides = (/** @type {number} */ first) => {
    const { title, sides, tables } = screen.value.sides;
    return h(
      "div",
      { class: "screen event-screen", after: fit },
      h("h1", {}, title),
      h(
        "div",
        { class: "side-by-side side-games" },
        sides
          .slice(first, first + sidesAPage)
          .map((side, index) => drawSideGame(side, tables[first + index])),
      ),
    );
  };
  return () => {
    const { document: report, matches, sides } = screen.value;
    // What would make the text too small for a hall takes turns with the night's own results.
    const beside = matches.length > 0 ? Infinity : tablesAPage;
    const pages = [() => drawResults(report.tables.slice(0, beside))];
    if (report.tables.length > beside) pages.push(() => drawResults(report.tables.slice(beside)));
    for (let first = 0; first < sides.sides.length; first += sidesAPage)
      pages.push(() => drawSides(first));
    return pages[turn % pages.length]();
  };
}
