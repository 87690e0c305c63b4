// The frame round the pages: the key, the navigation, and which page the address asks for.
import { ApiError, get, messageOf, showOffline } from "./api.js";
import { bowlerPage } from "./bowler.js";
import { clubPage } from "./club.js";
import { button, fill, h, part } from "./dom.js";
import { homePage } from "./home.js";
import { language, say, switchLanguage } from "./language.js";
import { matchPage } from "./match.js";
import { tonightPage } from "./tonight.js";
import { watchPage } from "./watch.js";

/** @import { Session, Visit } from "./types.js" */

/** @type {Record<string, (visit: Visit) => Promise<void>>} */
const scorersPages = {
  home: homePage,
  match: matchPage,
  watch: watchPage,
  tonight: tonightPage,
  club: clubPage,
  bowler: bowlerPage,
};
/** @type {typeof scorersPages} */
const watchersPages = {
  home: tonightPage,
  match: watchPage,
  watch: watchPage,
  tonight: tonightPage,
  club: clubPage,
};

let leaving = new AbortController();

function switchTheme() {
  const root = document.documentElement;
  const usual = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  root.dataset.theme = (root.dataset.theme ?? usual) === "dark" ? "light" : "dark";
  localStorage.setItem("theme", root.dataset.theme);
}

/**
 * @param {string} current
 * @param {string[]} names
 */
function drawTop(current, names) {
  const link = (/** @type {string} */ name) =>
    h("a", { href: `#/${name}`, "aria-current": name === current && "page" }, say(`web.${name}`));
  fill(
    part("top"),
    h(
      "a",
      { href: "#/", class: "brand", "aria-label": "Scorebook" },
      h("img", { src: "icon.svg", alt: "" }),
      h("span", {}, "Scorebook"),
    ),
    h("nav", {}, names.map(link)),
    button(language === "ko" ? "English" : "한국어", switchLanguage, {
      class: "quiet",
      lang: language === "ko" ? "en" : "ko",
    }),
    button("◐", switchTheme, { class: "quiet", "aria-label": say("web.theme") }),
  );
}

/**
 * Takes a key out of the address, so that it is not seen or passed on by accident.
 * @returns {Promise<Session>}
 * @param {string} path
 * @param {URLSearchParams} query
 */
async function signIn(path, query) {
  const key = query.get("key");
  if (key) {
    sessionStorage.setItem("key", key);
    query.delete("key");
    history.replaceState(null, "", `#${path}${query.size ? `?${query}` : ""}`);
  }
  const session = await get("session");
  // A watch link holds for its own tab, and does not cost a scorer their key.
  const keeps = session.role === "scorer" || localStorage.getItem("role") !== "scorer";
  if (key && keeps) {
    localStorage.setItem("key", key);
    localStorage.setItem("role", session.role);
  }
  return session;
}

async function visit() {
  leaving.abort();
  leaving = new AbortController();
  const { signal } = leaving;
  const [path, search] = location.hash.slice(1).split("?");
  const [, name, id = ""] = path.split("/");
  const query = new URLSearchParams(search);
  const root = h("div");
  try {
    const session = await signIn(path, query);
    if (signal.aborted) return;
    const pages = session.role === "scorer" ? scorersPages : watchersPages;
    const page = Object.hasOwn(pages, name) ? name : "home";
    showOffline(false);
    drawTop(page, session.role === "scorer" ? ["home", "tonight", "club"] : ["tonight", "club"]);
    fill(part("page"), root);
    part("page").focus({ preventScroll: true });
    scrollTo(0, 0);
    await pages[page]({ root, id: encodeURIComponent(id), query, session, signal });
  } catch (error) {
    if (signal.aborted) return;
    if (error instanceof ApiError && error.status === 0) {
      showOffline(true);
      setTimeout(() => signal.aborted || visit(), 1000);
    } else {
      fill(
        part("page"),
        h(
          "section",
          { class: "card notice" },
          h("h1", {}, say("web.cannot_show")),
          h("p", {}, messageOf(error)),
        ),
      );
    }
  }
}

document.documentElement.lang = language;
const theme = localStorage.getItem("theme");
if (theme) document.documentElement.dataset.theme = theme;
drawTop("", []);
window.addEventListener("hashchange", visit);
visit();
