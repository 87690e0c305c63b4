// A league's money through its season: who is behind, one bowler's statement, and the dues.
import { address } from "../kit/address.js";
import { download } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { language, say } from "../kit/language.js";
import { actions, button, card, go, hint, hrefOf, linkButton } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { periodButton } from "../kit/scope.js";
import { openRules } from "../leagues/rules.js";
import { drawEntries, openEntry } from "./entries.js";

/** @import { Tab } from "../leagues/league.js" */
/** @import { League, Ledger, Loaded, Report, Session } from "../kit/types.js" */

const PAGE = 20;

/**
 * @param {League} league
 * @param {Session} session
 */
function openFees(league, session) {
  const { sheet_arrears, ...rules } = league.money_rules ?? {};
  const likely =
    !league.has_money && rules.currency === "none"
      ? { currency: language === "ko" ? "KRW" : "USD" }
      : undefined;
  openRules(
    say("web.money.fees"),
    league,
    session,
    league.weeks.length > 0 ? { ...rules, sheet_arrears } : rules,
    likely,
  );
}

/**
 * @param {League} league
 * @returns {import("../kit/tables.js").DrawName}
 */
function linkingToStatements({ name: league }) {
  return (text, bowler) =>
    h("a", { href: hrefOf("league", { league, tab: "money", bowler }) }, text);
}

/** @type {Tab} */
export function moneyTab({ query, load, scores, session }, league) {
  const { bowler } = query;
  const limit = Number(query.limit ?? PAGE);
  /** @type {Loaded<Ledger>} */
  const money = load("view/money", { league: query.league, bowler, limit, format: "report" }, true);
  return () => {
    const { name, has_money, bowlers, money_rules } = league.value;
    const { entries, usual, ...report } = money.value;
    const occasion = { league: name, usual, bowler, bowlers: bowlers.map((each) => each.name) };
    const enter = (/** @type {Parameters<typeof openEntry>[0]} */ kind) =>
      button(say(`web.money.${kind}`), () => openEntry(kind, occasion));
    const fees = (/** @type {object} */ look) =>
      button(say("web.money.fees"), () => openFees(league.value, session), { ...look });
    if (!has_money)
      return card(
        "",
        hint(say("web.money.begin")),
        scores &&
          actions(fees({ class: "primary" }), money_rules?.currency !== "none" && enter("receive")),
      );
    const save = (/** @type {string} */ format) =>
      button(say("web.money.ledger_as", format.toUpperCase()), () =>
        download(address("league/ledger", { league: name, format }), `${name}.${format}`),
      );
    return [
      h("h2", {}, report.title),
      scores &&
        actions(enter("pay"), enter("charge"), !bowler && [enter("spend"), enter("receive")]),
      drawTables(report, linkingToStatements(league.value)),
      drawHandouts(
        report,
        address(bowler ? "league/statement" : "league/money", { league: name, bowler }),
      ),
      !bowler &&
        actions(
          linkButton(say("web.tab.dues"), hrefOf("league", { league: name, tab: "dues" })),
          scores && fees({}),
          save("xlsx"),
          save("csv"),
        ),
      scores &&
        drawEntries(
          name,
          entries,
          entries.length === limit &&
            button(say("web.money.earlier"), () => go("league", { ...query, limit: limit * 5 })),
        ),
    ];
  };
}

/** @type {Tab} */
export function duesTab({ query, load }, league) {
  /** @type {Loaded<Report>} */
  const report = load(
    "league/dues",
    { league: query.league, from: query.from, to: query.to },
    true,
  );
  return () => [
    h(
      "div",
      { class: "heading" },
      h("h2", {}, report.value.title),
      periodButton(query, "league", report),
    ),
    drawTables(report.value, linkingToStatements(league.value)),
    drawHandouts(report.value, report.path),
  ];
}
