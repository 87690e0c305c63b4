// A league's schedule.

import { ListLoader } from "./lists.js";
import { h } from "../kit/dom.js";

import { changesIn, openChange, openForm } from "../kit/forms.js";
import { say, sayDate } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { button, card, hint, hrefOf } from "../kit/parts.js";
import { drawHandouts } from "../kit/reports.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Tab } from "./league.js" */
/** @import { League, Loaded, Report, Week } from "../kit/types.js" */

const DAY_MS = 86_400_000;

/**
 * @param {string} date
 * @param {number} later In milliseconds.
 */
function shifted(date, later) {
  return new Date(Date.parse(date) + later).toISOString().slice(0, 10);
}

/** @param {Week[]} weeks Gives the dates that a weekly run through them passes over. */
function skippedDates(weeks) {
  const skipped = [];
  for (
    let date = weeks[0]?.date;
    date < weeks[weeks.length - 1]?.date;
    date = shifted(date, 7 * DAY_MS)
  ) {
    if (!weeks.some((week) => Math.abs(Date.parse(week.date) - Date.parse(date)) < 4 * DAY_MS))
      skipped.push(date);
  }
  return skipped;
}

/**
 * @param {League} league
 * @param {Week} week
 */
function openWeek(league, week) {
  /** @type {[string, string][]} */
  const options = [
    ["", say("web.bye")],
    ...league.teams.map((team) => /** @type {[string, string]} */ ([team, team])),
  ];
  const matches = week.position_round ? [] : week.matches;
  /** @type {Field[]} */
  const fields = matches.flatMap(({ teams, lanes }, index) => [
    ...["home", "away"].map((name, side) => ({
      name: `match.${index}.${name}`,
      label: say("web.match_team", index + 1, side + 1),
      options,
      value: teams[side] ?? "",
    })),
    { name: `match.${index}.lane`, label: say("web.first_lane"), value: lanes?.[0] },
  ]);
  const save = (/** @type {Values} */ values) => {
    const pairs = matches.map((_, index) =>
      Object.fromEntries(
        ["home", "away", "lane"].map((name) => [name, values[`match.${index}.${name}`]]),
      ),
    );
    const body = {
      league: league.name,
      week: week.week,
      shift: values.shift,
      date: values.date === week.date ? null : values.date,
      match: changesIn(fields, values).length > 0 ? pairs : [],
    };
    return ask({ path: "league/week", body, label: say("web.week", week.week) });
  };
  openForm(
    say("web.week", week.week),
    [
      { name: "date", label: say("web.date"), type: "date", value: week.date, required: true },
      { name: "shift", label: say("web.shift_later"), type: "checkbox" },
      ...fields,
    ],
    save,
  );
}

/** @param {League} league */
function openMaking({ name, weeks }) {
  openChange(say("web.make_schedule"), "league/schedule", { league: name }, [
    {
      name: "start",
      label: say("web.first_night"),
      type: "date",
      value: weeks[0]?.date,
      required: true,
    },
    {
      name: "weeks",
      label: say("web.weeks"),
      type: "number",
      value: weeks.length || "",
      required: true,
    },
    {
      name: "skip",
      label: say("web.skipped_dates"),
      value: skippedDates(weeks).join(", "),
      hint: say("web.skipped_hint"),
    },
    {
      name: "position_round",
      label: say("web.position_rounds"),
      value: weeks
        .filter((week) => week.position_round)
        .map(({ week }) => week)
        .join(", "),
      hint: say("web.position_hint"),
    },
    {
      name: "first_lane",
      label: say("web.first_lane"),
      type: "number",
      value: weeks[0]?.matches[0]?.lanes?.[0] ?? 1,
    },
  ]);
}

/** @type {Tab} */
export function scheduleTab({ query, load, scores }, league) {
  /** @type {Loaded<Report>} */
  const report = load("league/schedule", { league: query.league, format: "report" });
  const loader = new ListLoader("schedule", query.league);
  const drawWeek = (/** @type {Week} */ week) =>
    h(
      "li",
      { key: week.week, class: "change" },
      h(
        "div",
        {},
        h(
          "a",
          { href: hrefOf("tonight", { league: query.league, week: week.week }) },
          say("web.week_of", week.week, sayDate(week.date)),
        ),
        week.position_round && hint(say("web.position_round")),
        week.matches.map(({ teams, lanes, date }) =>
          h(
            "p",
            {},
            `${teams[0]} – ${teams[1] ?? say("web.bye")} `,
            h(
              "span",
              { class: "hint" },
              lanes?.join("-"),
              date !== week.date && ` ${say("web.postponed_to", sayDate(date))}`,
            ),
          ),
        ),
      ),
      scores &&
        button(say("web.change"), () => openWeek(league.value, week), {
          "aria-label": `${say("web.change")}: ${say("web.week", week.week)}`,
        }),
    );
  return () => {
    const { weeks } = league.value;
    return [
      (scores || weeks.length === 0) &&
        card(
          "",
          hint(say(weeks.length > 0 ? "web.new_schedule" : "web.no_schedule")),
          scores && [
            button(say("web.make_schedule"), () => openMaking(league.value), {
              class: weeks.length === 0 && "primary",
            }),
            loader.draw(),
          ],
        ),
      weeks.length > 0 && [
        card("", h("ul", { class: "list" }, weeks.map(drawWeek))),
        drawHandouts(report.value, report.path),
      ],
    ];
  };
}
