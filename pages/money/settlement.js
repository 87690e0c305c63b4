// A night's money: what each bowler owes, the lanes' bill, and the settlement for the chat.
import { openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { letters, post } from "../kit/outbox.js";
import { actions, button, card, go, hint, hrefOf, linkButton } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";
import { drawHandouts } from "../kit/reports.js";
import { drawEntries, openCorrection, openEntry, removeEntry } from "./entries.js";

/** @import { Bill, Ledger, Loaded, NamedItem, NightSheet, Visit } from "../kit/types.js" */
/** @import { Occasion } from "./entries.js" */

/**
 * @param {Bill} bill
 * @param {Occasion} occasion
 * @param {Ledger["entries"]} entries The night's.
 * @param {NamedItem[]} named
 */
function drawBill(bill, occasion, entries, named) {
  const { name, due, due_text, credit_text, overpaid_text, paid_ever, words, came } = bill;
  const { league, date } = occasion;
  const own = { ...occasion, bowler: name };
  const isOnItsWay = letters().some(
    ({ path, body, refusal }) =>
      !refusal && path === "league/pay" && body.league === league && body.bowler === name,
  );
  const pay = (/** @type {string} */ amount) =>
    post({
      path: "league/pay",
      body: { league, date, bowler: name, amount, seen_paid: paid_ever },
      label: `${name}: ${amount}`,
    });
  const drawState = () => {
    if (isOnItsWay) return h("span", { class: "hint" }, say("web.waiting"));
    const text = say("web.money.mark_paid", due_text);
    if (due > 0) return button(text, () => pay(due_text), { "aria-label": `${name}: ${text}` });
    const state = credit_text ? say("web.money.in_credit", credit_text) : say("web.money.settled");
    return h("span", { class: "success" }, state);
  };
  const drawItem = (/** @type {NamedItem} */ item) => {
    const label = `${name}: ${item.name}`;
    const charge = () =>
      post({ path: "league/charge", body: { league, date, bowler: name, for: item.name }, label });
    return button(item.name, charge, { "aria-label": label });
  };
  const payment = entries.findLast(
    (entry) => entry.kind === "pay" && entry.name === name && entry.amount > 0,
  );
  // One who paid ahead may leave without bowling.
  const refund = credit_text || overpaid_text;
  const more = () =>
    openMenu(name, [
      refund !== "" && [say("web.money.pay_credit", refund), () => pay(`-${refund}`)],
      payment && [say("web.money.not_paid"), () => removeEntry(league, payment)],
      // Once they are down as paid, another amount takes the place of that one.
      [
        say("web.money.other_amount"),
        () => (payment && due === 0 ? openCorrection(league, payment) : openEntry("pay", own)),
      ],
      [say("web.money.charge"), () => openEntry("charge", own)],
      [say("web.money.statement"), () => go("league", { league, tab: "money", bowler: name })],
    ]);
  return h(
    "li",
    { key: name, class: "change bill" },
    h("div", {}, button(name, more, { class: "link", "aria-haspopup": "dialog" }), hint(words)),
    drawState(),
    came && named.length > 0 && h("div", { class: "chips" }, named.map(drawItem)),
  );
}

/**
 * @param {Visit} visit
 * @param {Loaded<NightSheet>} night
 */
export function settlementTab({ load, query, scores }, night) {
  const { league } = query;
  const asked = { league, week: query.week, date: query.date, format: "report" };
  /** @type {Loaded<Ledger & {date: string, bowlers: Bill[], named: NamedItem[]}>} */
  const settlement = load("league/settlement", asked, true);
  return () => {
    const { date, bowlers, entries, usual, named, ...report } = settlement.value;
    const occasion = { league, date, usual, bowlers: night.value.rows.map(({ name }) => name) };
    const enter = (/** @type {Parameters<typeof openEntry>[0]} */ kind) =>
      button(say(`web.money.${kind}`), () => openEntry(kind, occasion));
    const came = bowlers.filter((bill) => bill.came);
    const owing = came.filter(({ due }) => due > 0).length;
    const drawBills = (/** @type {Bill[]} */ bills) =>
      h(
        "ul",
        { class: "list" },
        bills.map((bill) => drawBill(bill, occasion, entries, named)),
      );
    const collect = () =>
      askWithConsent({
        path: "league/collect",
        body: { league, week: query.week, date: query.week ? null : date },
        label: say("web.money.all_paid", owing),
      });
    return [
      scores && [
        card(
          "",
          owing > 1 && button(say("web.money.all_paid", owing), collect, { class: "primary" }),
          came.length > 0 ? drawBills(came) : hint(say("web.money.no_bills")),
        ),
        came.length < bowlers.length &&
          card(say("web.money.not_here"), drawBills(bowlers.filter((bill) => !bill.came))),
        actions(
          button(say("web.money.lanes_bill"), () =>
            openEntry("spend", occasion, say("web.money.lanes")),
          ),
          enter("spend"),
          enter("receive"),
          enter("pay"),
        ),
      ],
      drawTables(
        scores && bowlers.length > 0 ? { ...report, tables: report.tables.slice(0, -1) } : report,
      ),
      drawHandouts(report, settlement.path),
      scores && drawEntries(league, entries),
      linkButton(say("web.money.season"), hrefOf("league", { league, tab: "money" })),
    ];
  };
}
