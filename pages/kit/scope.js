// Choosing which games a page is about: a league's or a rule set's, and which dates.

import { amended } from "./address.js";
import { request } from "./api.js";
import { openForm } from "./forms.js";
import { say, sayDate, sayRules } from "./language.js";
import { button, go, select } from "./parts.js";

/** @import { Query } from "./address.js" */
/** @import { Field } from "./forms.js" */
/** @import { Loaded, Visit } from "./types.js" */

/**
 * @param {Visit} visit
 * @param {string} page
 * @param {Query} kept What stays in the address.
 */
export function drawScope({ query, session, load }, page, kept) {
  /** @type {Loaded<{leagues: string[], rules: string[]}>} */
  const all = load("view/names");
  const choose = (/** @type {string} */ choice) => {
    const [name, ...value] = choice.split(" ");
    go(page, { ...kept, [name]: value.join(" ") });
  };
  return () => {
    /** @type {[string, string][]} */
    const options = [
      ...all.value.leagues.map(
        (name) => /** @type {[string, string]} */ ([`league ${name}`, name]),
      ),
      ...session.bowling
        .filter(
          (name, index) => index === 0 || name === query.rules || all.value.rules.includes(name),
        )
        .map(
          (name) =>
            /** @type {[string, string]} */ ([
              `rules ${name}`,
              all.value.leagues.length > 0 ? say("web.no_league", sayRules(name)) : sayRules(name),
            ]),
        ),
    ];
    return (
      options.length > 1 &&
      select(
        options,
        query.league ? `league ${query.league}` : `rules ${query.rules ?? session.bowling[0]}`,
        choose,
        { "aria-label": say("web.scope") },
      )
    );
  };
}

/** @param {Record<string, string>} query Gives the part of it that chooses bowlers' games. */
export function gamesAsked({ name, league, rules, from, to }) {
  return { name, league, rules, from, to };
}

/** @param {Record<string, string>} query Gives the part of it that bounds a league's season. */
export function periodAsked({ league, from, to, week, part, kind, division }) {
  return { league, from, to, week, part, kind, division };
}

/** @type {Field[]} */
export const periodFields = [
  { name: "from", label: say("web.from"), type: "date" },
  { name: "to", label: say("web.to"), type: "date" },
];

/**
 * @param {Record<string, string>} query
 * @param {string} page
 * @param {{path: string}} shown What the page shows of it. It is tried first, so that an error stays in the form.
 * @param {Field[]} more Other ways to bound it.
 */
export function periodButton(query, page, shown, more = []) {
  const fields = [...periodFields, ...more];
  const chosen = fields
    .filter(({ name }) => query[name])
    .map(
      ({ name, label, type, options }) =>
        options?.find(([value]) => value === query[name])?.[1] ??
        `${label} ${type === "date" ? sayDate(query[name]) : query[name]}`,
    );
  const open = () =>
    openForm(
      say("web.period"),
      fields.map((field) => ({ ...field, value: query[field.name] })),
      async (values) => {
        await request(amended(shown.path, values));
        go(page, { ...query, ...values });
      },
      { action: say("web.show") },
    );
  return button(chosen.join(", ") || say("web.all_time"), open, { class: "quiet" });
}
