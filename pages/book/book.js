// The book as a whole: importing, its history, its settings and its copies.

import { isOnDevice } from "../device/book.js";
import { appAddress } from "../kit/share.js";
import { drawDeviceCard } from "../device/keeping.js";
import { copiesCard } from "./copies.js";
import { h } from "../kit/dom.js";

import { openChange } from "../kit/forms.js";
import { importerFor } from "./importer.js";
import { say, sayMoment, sayRules } from "../kit/language.js";
import { undoLetter } from "../kit/notices.js";
import { ask } from "../kit/outbox.js";
import { button, card, heading, hint, select } from "../kit/parts.js";
import { refreshAll } from "../kit/resources.js";
import { address } from "../kit/address.js";

/** @import { Loaded, Page } from "../kit/types.js" */
/** @typedef {{id: string, at: string, summary: string, stands: boolean}} Change */

/** @param {Change} change */
function drawChange({ id, at, summary, stands }) {
  return h(
    "li",
    { key: id, class: "change" },
    h("div", {}, h(stands ? "p" : "s", {}, summary), hint(sayMoment(at))),
    stands &&
      button(say("web.undo"), () => ask(undoLetter(id)), {
        "aria-label": `${say("web.undo")}: ${summary}`,
      }),
  );
}

/** @param {{handicap_base: number, handicap_percent: number, app_url: string | null}} settings */
function drawSettings({ handicap_base, handicap_percent, app_url }) {
  appAddress.known = isOnDevice ? appAddress.known : (app_url ?? "");
  const change = () =>
    openChange(say("web.settings"), "settings", {}, [
      {
        name: "handicap_percent",
        label: say("web.rule.handicap_percent"),
        type: "number",
        value: handicap_percent,
      },
      {
        name: "handicap_base",
        label: say("web.rule.handicap_base"),
        type: "number",
        value: handicap_base,
      },
      { name: "app_url", label: say("web.share.app_url"), value: app_url, when: () => !isOnDevice },
    ]);
  return card(
    say("web.settings"),
    h("p", {}, say("web.handicap_rule", handicap_percent, handicap_base)),
    button(say("web.change"), change),
  );
}

/** @type {Page} */
export function bookPage(visit) {
  const { load, session, signal } = visit;
  let limit = 20;
  /** @type {Loaded<{changes: Change[]}>} */
  const history = load("history", { limit });
  /** @type {Loaded<{leagues: string[], kinds: [league: string, kind: string][]}>} */
  const all = load("view/names");
  const settings = load("settings");
  let into = JSON.stringify({ rules: session.bowling[0] });
  const importer = importerFor(() => JSON.parse(into), signal);
  const drawCopies = copiesCard(visit);

  const showMore = () => {
    history.path = address("history", { limit: (limit *= 5) });
    return refreshAll();
  };
  const drawDestination = () => {
    /** @type {[string, string][]} */
    const options = [];
    for (const league of all.value.leagues) {
      options.push([JSON.stringify({ league }), league]);
      for (const [, kind] of all.value.kinds.filter(([own]) => own === league))
        options.push([JSON.stringify({ league, kind }), `${league} · ${kind}`]);
    }
    for (const rules of session.bowling)
      options.push([JSON.stringify({ rules }), say("web.no_league", sayRules(rules))]);
    const choose = (/** @type {string} */ choice) => {
      into = choice;
      return importer.tryOut();
    };
    return h(
      "label",
      { class: "field" },
      say("web.import_into"),
      select(options, into, choose, {}),
    );
  };

  return () => {
    const { changes } = history.value;
    return h(
      "div",
      { class: "stack narrow" },
      heading(say("web.book")),
      importer.draw(drawDestination()),
      drawDeviceCard(),
      drawCopies(),
      drawSettings(settings.value),
      card(
        say("web.history"),
        changes.length > 0
          ? h("ul", { class: "list" }, changes.map(drawChange))
          : hint(say("web.no_history")),
        changes.length === limit && button(say("web.more"), showMore),
      ),
    );
  };
}
