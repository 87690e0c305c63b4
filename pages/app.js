// The frame round the pages: the key, the navigation, and which page the address asks for.

import { address } from "./kit/address.js";
import { ApiError, Declined, get, request } from "./kit/api.js";
import { askPage } from "./ask/ask.js";
import { bookPage } from "./book/book.js";
import { bowlerPage } from "./bowlers/bowler.js";
import { bowlersPage } from "./bowlers/bowlers.js";
import { isOnDevice, otherBook } from "./device/book.js";
import { drawHelperBar, helperPage } from "./device/helper.js";
import { appAddress } from "./kit/share.js";
import { drawDeviceBar, noteWrite, prepareDevice, setAsideButton } from "./device/keeping.js";
import { closeDialog, drawDialog, openMenu } from "./kit/dialog.js";
import { drawings, h, mount, redraw } from "./kit/dom.js";
import { eventPage } from "./events/event.js";
import { homePage } from "./scoring/home.js";
import { dropKey, keepKey } from "./kit/keys.js";
import { language, say, switchLanguage } from "./kit/language.js";
import { leaguePage } from "./leagues/league.js";
import { leaguesPage } from "./leagues/leagues.js";
import { matchPage } from "./scoring/match.js";
import { nightPage } from "./nights/night.js";
import { drawLink, drawNotice, forgetOldNotice, notify } from "./kit/notices.js";
import { sendAll, stopAwaiting, whenSaved } from "./kit/outbox.js";
import { go, hint, hrefOf, linkButton, tabs } from "./kit/parts.js";
import { drawPrinted } from "./kit/reports.js";
import { guardTap } from "./kit/taps.js";
import { reportPage } from "./scoring/report.js";
import { closeAll, Resource } from "./kit/resources.js";
import { screenPage, watchPage } from "./scoring/watch.js";

/** @import { Child } from "./kit/dom.js" */
/** @import { Page, Session } from "./kit/types.js" */

/** @type {Record<string, {page: Page, tab: string, watchers?: Page}>} */
const routes = {
  home: { page: homePage, tab: "home", watchers: nightPage },
  match: { page: matchPage, tab: "home", watchers: watchPage },
  watch: { page: watchPage, tab: "" },
  report: { page: reportPage, tab: "home" },
  tonight: { page: nightPage, tab: "tonight" },
  screen: { page: screenPage, tab: "" },
  leagues: { page: leaguesPage, tab: "leagues" },
  league: { page: leaguePage, tab: "leagues" },
  event: { page: eventPage, tab: "leagues" },
  club: { page: bowlersPage, tab: "club" },
  bowler: { page: bowlerPage, tab: "club" },
  book: { page: bookPage, tab: "book", watchers: nightPage },
  ask: { page: askPage, tab: "ask" },
  ...(isOnDevice && { lane: { page: helperPage, tab: "" } }),
};

const app = {
  /** @type {Session | null} */
  session: null,
  tab: "",
  /** The one on show, which the nights and the bowlers keep to. */
  league: "",
  /** @type {() => Child} */
  draw: () => null,
  /** @type {Resource<unknown>[]} What the page cannot be drawn without. */
  needs: [],
  /** @type {ApiError | null} */
  failure: null,
  visits: 0,
  leaving: new AbortController(),
};

function switchTheme() {
  const root = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? usual) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

/** Tonight's work comes first, and what is seldom needed is one step away. */
function drawTabs() {
  const scores = app.session?.role === "scorer";
  const hrefs = {
    tonight: "#/now",
    club: app.league ? hrefOf("club", { league: app.league }) : "#/people",
  };
  const withIcon = (/** @type {string} */ name, /** @type {string} */ label) =>
    h("span", { class: `icon ${name}` }, label);
  /** @type {(name: string) => [Child, string, boolean]} */
  const link = (name) => [
    withIcon(name, say(`web.${name}`)),
    Reflect.get(hrefs, name) ?? hrefOf(name),
    name === app.tab,
  ];
  const others = scores ? ["book", "ask"] : ["ask"];
  const more = () =>
    openMenu(say("web.more_tab"), [
      ...others.map(
        (name) => /** @type {[string, () => void]} */ ([say(`web.${name}`), () => go(name)]),
      ),
      [language === "ko" ? "English" : "한국어", switchLanguage],
      [say("web.theme"), switchTheme],
    ]);
  return tabs("Scorebook", [
    ...["tonight", ...(scores ? ["home"] : []), "leagues", "club"].map(link),
    [withIcon("menu", say("web.more_tab")), more, others.includes(app.tab)],
  ]);
}

/** The league that was last on show, or else the first. An empty name is the games in none. */
async function usualLeague() {
  /** @type {{leagues: string[]}} */
  const { leagues } = await get("view/names");
  const last = localStorage.getItem("league");
  if (last === "" || leagues.includes(last ?? "")) return last;
  return leagues[0] ?? "";
}

/** @type {Record<string, (league: string | null) => string | Promise<string>>} Addresses that lead to the usual league's. */
const usualPages = {
  now: (league) => hrefOf("tonight", { league }),
  people: (league) => hrefOf("club", { league }),
  last: async (league) =>
    hrefOf("tonight", { league, ...(await get("view/night", { league })).previous }),
};

function drawTop() {
  return h("header", { id: "top", shows: [app.session?.role, app.league, app.tab].join() }, () => [
    h("a", { href: "#/", class: "brand" }, h("img", { src: "icon.svg", alt: "" }), "Scorebook"),
    app.session && drawTabs(),
  ]);
}

/** Tells the styles what the page holds. With `body:has()`, each ball would restyle all of it. */
function markBody() {
  const parts = {
    tabs: "#top > .tabs",
    scoring: "main > .scoring",
    screen: "main > .screen",
    printed: "#printed",
    question: "dialog[role=alertdialog]",
  };
  for (const [name, part] of Object.entries(parts))
    document.body.classList.toggle(`has-${name}`, document.querySelector(part) !== null);
}

function drawPage() {
  const failure = app.failure ?? app.needs.find((resource) => resource.refusal)?.refusal;
  if (failure) {
    return h(
      "section",
      { class: "card narrow" },
      h("h1", {}, say("web.cannot_show")),
      h(
        "p",
        {},
        failure.status === 401 && !location.hash.includes("key=")
          ? say("web.no_key")
          : failure.message,
      ),
      app.session && failure.status !== 401 && linkButton(say("web.to_start"), "#/"),
      failure.body?.error?.code === "bad_book" && setAsideButton(),
    );
  }
  const isReady = app.session && app.needs.every((resource) => resource.value !== undefined);
  return isReady
    ? app.draw()
    : h("div", { class: "late", "aria-busy": "true" }, hint(say("web.loading")));
}

/**
 * @param {string | null} linksKey
 * @returns {Promise<Session>}
 */
async function signIn(linksKey) {
  try {
    const { value } = await request("view/session", { key: linksKey ?? undefined });
    if (linksKey) keepKey(linksKey, value.role);
    appAddress.known ||= value.app_url;
    return value;
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401) || (!linksKey && !dropKey()))
      throw error;
    const session = await signIn(null);
    if (linksKey) notify({ summary: say("web.older_key"), isProblem: true });
    return session;
  }
}

function leave() {
  app.leaving.abort();
  closeAll();
  closeDialog();
  stopAwaiting();
  forgetOldNotice();
  Object.assign(app, {
    draw: () => null,
    needs: [],
    failure: null,
    leaving: new AbortController(),
  });
  app.visits += 1;
  return app.leaving.signal;
}

async function visit() {
  const signal = leave();
  const [path, search] = location.hash.slice(1).split("?");
  const [, name, id = ""] = path.split("/");
  const { key = null, ...query } = Object.fromEntries(new URLSearchParams(search));
  try {
    if (isOnDevice && !app.session) await prepareDevice();
    if (key || !app.session) app.session = await signIn(key);
    if (Object.hasOwn(usualPages, name)) {
      const href = await usualPages[name](await usualLeague());
      return signal.aborted || location.replace(href);
    }
  } catch (error) {
    if (signal.aborted || !(error instanceof ApiError)) return;
    [app.session, app.failure] = [
      Object.hasOwn(usualPages, name) && !error.isRefusal ? app.session : null,
      error,
    ];
    if (!error.isRefusal) setTimeout(() => signal.aborted || visit(), 1000);
    return redraw();
  }
  if (signal.aborted) return;
  // The key leaves the address, so that it is not seen or passed on by accident.
  if (key) history.replaceState(null, "", address(`#${path}`, query));
  const route = routes[Object.hasOwn(routes, name) ? name : "home"];
  const scores = app.session.role === "scorer";
  const page = (!scores && route.watchers) || route.page;
  app.league = query.league;
  if (query.league || (name === "tonight" && query.rules))
    localStorage.setItem("league", query.league ?? "");
  app.tab = page === nightPage ? "tonight" : route.tab;
  app.draw = page({
    id: encodeURIComponent(id),
    query,
    session: app.session,
    scores,
    signal,
    load(resourcePath, resourceQuery, isLive) {
      const resource = new Resource(
        address(resourcePath, resourceQuery),
        isLive ? "live" : "after writes",
      );
      app.needs.push(resource);
      return /** @type {any} */ (resource);
    },
  });
  scrollTo(0, 0);
  redraw();
  sendAll();
}

document.documentElement.lang = language;
const theme = localStorage.getItem("theme");
if (theme === "dark" || theme === "light") document.documentElement.dataset.theme = theme;
drawings.addEventListener("drawn", markBody);
mount(() => [
  otherBook === "lane" ? drawHelperBar() : drawTop(),
  drawDeviceBar(
    /^#\/(match|watch|screen)/.test(location.hash),
    Boolean(localStorage.getItem("league")),
  ),
  drawLink(),
  h("main", { key: `page ${app.visits}` }, drawPage()),
  drawNotice(),
  drawDialog(),
  drawPrinted(),
]);
document.addEventListener("click", guardTap, { capture: true });
whenSaved(noteWrite);
window.addEventListener("hashchange", visit);
window.addEventListener("resize", redraw);
window.addEventListener("storage", ({ key }) => {
  // Another tab has been given a scorer's link.
  if (
    key !== "key-at" ||
    (app.session?.role === "scorer" && app.needs.every(({ refusal }) => !refusal))
  )
    return;
  app.session = null;
  visit();
});
window.addEventListener("unhandledrejection", (event) => {
  if (event.reason instanceof Declined) event.preventDefault();
  if (!(event.reason instanceof ApiError)) return;
  event.preventDefault();
  notify({ summary: event.reason.message, isProblem: true });
});
visit();
