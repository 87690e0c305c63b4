// A night's side games: taking their entries, and how they stand.

import { drawBracket } from "../events/bracket.js";
import { closeDialog, openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent, Form } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, hint, hrefOf } from "../kit/parts.js";
import { drawHandouts } from "../kit/reports.js";
import { drawTable, drawTables } from "../kit/tables.js";
import { get } from "../kit/api.js";
import { whichNight } from "./lineup.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Field } from "../kit/forms.js" */
/** @import { League, Loaded, NightSheet, Report, Round, Table, Visit } from "../kit/types.js" */
/**
 * @typedef {{kind: string, by: string, game: number | null, fee: string, prizes: string[]}} Terms
 * @typedef {Terms & {number: number, places: {name: string, rank: number | null}[], rounds?: Round[]}} Side
 * @typedef {Terms & {entries: Record<string, number>, size?: number, number?: number}} Offer
 * @typedef {Report & {sides: Side[], last_time: Offer[]}} Sides
 */

/**
 * @param {Side} side
 * @param {Table} table
 * @param {Child} [control]
 */
export function drawSideGame({ number, rounds }, table, control) {
  // The night's last game may rank more than a final's two, and that is no tree.
  const isTree = rounds && rounds[0].matches.length === 2 ** (rounds.length - 1);
  const paid = {
    ...table,
    header: [],
    rows: table.rows.filter((row) => row.at(-1)).map((row) => [row[0], row[1], row.at(-1)]),
    alignment: "rlr",
    games: [],
  };
  return h(
    "section",
    { key: number, class: "card" },
    h("div", { class: "heading" }, h("h2", {}, table.title), control),
    isTree
      ? [
          drawBracket(rounds, false, false),
          table.header.length > rounds.length + 2 && drawTable(paid),
        ]
      : drawTable(table),
    table.notes.map(hint),
  );
}

/**
 * @param {NightSheet} night
 * @param {Offer} offer
 * @returns {Field[]}
 */
function termFields({ games }, { kind, by, game, fee, prizes, size = 8 }) {
  /** @type {(prefix: string, ...values: string[]) => [string, string][]} */
  const worded = (prefix, ...values) =>
    values.map((value) => [value, say(`web.side.${prefix}${value}`)]);
  /** @type {[string, string][]} */
  const numbers = Array.from({ length: games }, (_, index) => [
    String(index + 1),
    say("web.game_number", index + 1),
  ]);
  return [
    {
      name: "kind",
      label: say("web.side.kind"),
      options: worded("", "pot", "bracket", "eliminator"),
      value: kind,
    },
    {
      name: "by",
      label: say("web.side.by"),
      options: worded("by_", "total", "scratch", "gain"),
      value: by,
    },
    {
      name: "game",
      label: say("web.side.game"),
      options: [["", say("web.side.series")], ...numbers],
      value: game,
      when: (values) => values.kind === "pot",
    },
    {
      name: "size",
      label: say("web.side.size"),
      type: "number",
      value: size,
      when: (values) => values.kind === "bracket",
    },
    { name: "fee", label: say("web.side.fee"), type: "amount", value: fee === "0" ? "" : fee },
    {
      name: "prizes",
      label: say("web.side.prizes"),
      value: prizes.join("/"),
      hint: say("web.side.prizes_hint"),
      parts: { labels: [say("web.side.prize")], modes: ["decimal"], within: "/", between: "/" },
    },
  ];
}

/**
 * @param {NightSheet} night
 * @param {string[]} names Those who may enter.
 * @param {Offer} offer
 */
function openEntries(night, names, offer) {
  const entries = new Map(Object.entries(offer.entries).filter(([name]) => names.includes(name)));
  const title = say(offer.number ? "web.change" : "web.side.add");
  const takesSeveral = () => form.values.kind === "bracket" && !offer.number;
  const countOf = (/** @type {string} */ name) =>
    Math.min(entries.get(name) ?? 0, takesSeveral() ? Infinity : 1);
  /** @type {Form} */
  const form = new Form(termFields(night, offer), say("web.save"), async (values) => {
    const bowler = [...entries.keys()].filter(countOf).map((name) => `${name}=${countOf(name)}`);
    // The last slash says that any commas part thousands.
    const prizes = values.prizes && `${values.prizes}/`;
    const body = {
      league: night.league,
      ...whichNight(night),
      ...values,
      prizes,
      bowler,
      number: offer.number,
    };
    await askWithConsent({ path: "league/side", body, label: title });
    closeDialog();
  });
  const drawName = (/** @type {string} */ name) => {
    const count = countOf(name);
    const tap = () => entries.set(name, takesSeveral() ? count + 1 : 1 - count);
    return [
      button(count > 1 ? `${name} ×${count}` : name, tap, { "aria-pressed": String(count > 0) }),
      count > 0 &&
        takesSeveral() &&
        button("−", () => entries.set(name, count - 1), {
          class: "quiet",
          "aria-label": say("web.side.fewer", name),
        }),
    ];
  };
  const enter = (/** @type {string[]} */ some) =>
    names.forEach((name) => entries.set(name, Number(some.includes(name))));
  const present = night.rows.map(({ name }) => name);
  openDialog(title, () => [
    h(
      "div",
      { class: "heading" },
      h(
        "b",
        {},
        say(
          "web.side.entries",
          names.reduce((sum, name) => sum + countOf(name), 0),
        ),
      ),
      button(say("web.nobody"), () => enter([]), { class: "quiet" }),
      button(say("web.everyone"), () => enter(present.length > 0 ? present : names), {
        class: "quiet",
      }),
    ),
    h(
      "div",
      { class: "chips present" },
      names.map((name) => h("span", { key: name, class: "entry" }, drawName(name))),
    ),
    takesSeveral() && hint(say("web.side.more_hint")),
    form.draw(),
  ]);
}

/**
 * @param {Visit} visit
 * @param {Loaded<NightSheet>} loaded
 */
export function sidesTab({ load, query, scores }, loaded) {
  const { league } = query;
  /** @type {Loaded<League>} */
  const setup = load("view/league", { league });
  /** @type {Loaded<Sides>} */
  const all = load(
    "league/sides",
    { league, week: query.week, date: query.date, format: "report" },
    true,
  );
  return () => {
    const night = loaded.value;
    // A night that the address does not name is known only once it has loaded.
    if (!query.date && !query.week)
      location.replace(hrefOf("tonight", { ...query, ...whichNight(night) }));
    const { sides, last_time, ...report } = all.value;
    const here = night.rows.filter((row) => !row.is_vacancy).map(({ name }) => name);
    const members = setup.value.bowlers
      .filter(({ role }) => role === "member")
      .map(({ name }) => name);
    const names = [
      ...new Set([
        ...here,
        ...sides.flatMap(({ places }) => places.map(({ name }) => name)),
        ...members,
      ]),
    ];
    const add = (/** @type {Offer} */ offer) => openEntries(night, names, offer);
    /** Last time's entrants are offered only if they are here. */
    const again = (/** @type {Offer} */ offer) =>
      add({
        ...offer,
        entries: Object.fromEntries(
          Object.entries(offer.entries).filter(
            ([name]) => here.length === 0 || here.includes(name),
          ),
        ),
      });
    const more = (/** @type {Side} */ side, /** @type {string} */ title) =>
      openMenu(title, [
        [
          say("web.change"),
          () =>
            add({
              ...side,
              size: 2 ** Math.ceil(Math.log2(side.places.length)),
              entries: Object.fromEntries(side.places.map(({ name }) => [name, 1])),
            }),
        ],
        [
          say("web.remove"),
          () =>
            ask({
              path: "league/sides",
              body: { league, ...whichNight(night), remove: side.number },
              label: title,
            }),
        ],
      ]);
    const showSeason = async () => {
      const season = await get("league/sides", { league, season: true });
      openDialog(season.title, () => drawTables(season));
    };
    return [
      scores &&
        card(
          "",
          sides.length === 0 && hint(say("web.side.hint")),
          actions(
            button(
              say("web.side.add"),
              () => add({ kind: "pot", by: "total", game: null, fee: "", prizes: [], entries: {} }),
              { class: sides.length === 0 && "primary" },
            ),
            last_time.map((offer) =>
              button(say("web.side.again", say(`web.side.${offer.kind}`)), () => again(offer)),
            ),
          ),
        ),
      sides.map((side, index) => {
        const { title } = report.tables[index];
        const control =
          scores &&
          button(say("web.change"), () => more(side, title), {
            class: "quiet",
            "aria-label": `${say("web.change")}: ${title}`,
          });
        return drawSideGame(side, report.tables[index], control);
      }),
      scores &&
        report.tables.some(({ notes }) => sides.length > 0 && notes.length > 0) &&
        hint(say("web.side.awaits_hint")),
      sides.length > 0 && [
        drawTables({ ...report, tables: report.tables.slice(sides.length) }),
        drawHandouts(report, all.path),
      ],
      night.has_sides && button(say("web.side.season"), showSeason),
    ];
  };
}
