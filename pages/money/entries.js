// Entering an amount, and putting one right.
import { closer, openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent, changesIn, Form, openForm } from "../kit/forms.js";

import { say, sayDate } from "../kit/language.js";
import { post } from "../kit/outbox.js";
import { button, card, hint } from "../kit/parts.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { Item } from "../kit/types.js" */

/**
 * Without a date, the form asks for one. Without a bowler, it offers the `bowlers`.
 * @typedef {{league: string, usual: Item[], date?: string, bowler?: string, bowlers?: string[]}} Occasion
 */

/**
 * @param {"pay" | "charge" | "receive" | "spend"} kind
 * @param {Occasion} occasion
 * @param {string} purpose What it is most likely for.
 */
export function openEntry(kind, { usual, bowlers = [], ...fixed }, purpose = "") {
  const isPersonal = kind === "pay" || kind === "charge";
  const title = [fixed.bowler, say(`web.money.${kind}`)].filter(Boolean).join(": ");
  /** @type {Field[]} */
  const fields = [
    {
      name: "bowler",
      label: say("web.name"),
      suggestions: bowlers,
      required: true,
      when: () => isPersonal && !fixed.bowler,
    },
    { name: "amount", label: say("web.money.amount"), type: "amount", required: true },
    { name: "for", label: say("web.money.for"), value: purpose },
    {
      name: "negative",
      label: say(kind === "pay" ? "web.money.is_refund" : "web.money.is_award"),
      type: "checkbox",
      when: () => isPersonal,
    },
    {
      name: "date",
      label: say("web.date"),
      type: "date",
      hint: say("web.money.date_hint"),
      when: () => !fixed.date,
    },
  ];
  const form = new Form(fields, say("web.save"), async (values) => {
    const close = closer();
    await askWithConsent({
      path: `league/${kind}`,
      body: { ...fixed, ...values },
      label: title,
    });
    close();
  });
  const offer = (/** @type {Item} */ item) =>
    button(`${item.for} ${item.text}`, () =>
      Object.assign(form.values, {
        amount: item.text.replace("-", ""),
        for: item.for,
        negative: item.amount < 0 ? "true" : "",
      }),
    );
  const offered = usual.filter((item) => item.kind === kind);
  openDialog(title, () => [
    offered.length > 0 && h("div", { class: "chips" }, offered.map(offer)),
    form.draw(),
  ]);
}

/** @param {Item} item */
function labelOf({ name, words, text }) {
  return [name, words, text].filter(Boolean).join(" · ");
}

/**
 * @param {string} league
 * @param {Item} item
 */
export function openCorrection(league, item) {
  /** @type {Field[]} */
  const fields = [
    {
      name: "bowler",
      label: say("web.name"),
      value: item.name,
      required: true,
      when: () => ["pay", "charge"].includes(item.kind),
    },
    {
      name: "amount",
      label: say("web.money.amount"),
      type: "amount",
      value: item.text.replace("-", ""),
      required: true,
    },
    {
      name: "for",
      label: say("web.money.for"),
      value: item.for,
      when: () => item.kind !== "prize",
    },
    { name: "date", label: say("web.date"), type: "date", value: item.date, required: true },
  ];
  openForm(labelOf(item), fields, (values) => {
    const changes = changesIn(fields, values).map(([name, value]) => [name, value || " "]);
    // A refund stays a refund, and an award an award.
    const negative = item.amount < 0;
    return askWithConsent(correction(league, item, { ...Object.fromEntries(changes), negative }));
  });
}

/**
 * @param {string} league
 * @param {Item} item
 */
export function removeEntry(league, item) {
  post(correction(league, item, { remove: true }));
}

/** @type {(league: string, item: Item, change: object) => import("../kit/outbox.js").Draft} */
const correction = (league, item, change) => ({
  path: "league/correct",
  body: { league, entry: item.entry, ...change },
  label: labelOf(item),
});

/**
 * @param {string} league
 * @param {Item[]} entries
 * @param {import("../kit/dom.js").Child} below
 */
export function drawEntries(league, entries, below = null) {
  const choose = (/** @type {Item} */ item) =>
    openMenu(labelOf(item), [
      [say("web.change"), () => openCorrection(league, item)],
      [say("web.remove"), () => removeEntry(league, item)],
    ]);
  const draw = (/** @type {Item} */ item) =>
    h(
      "li",
      { key: item.entry, class: "change" },
      h("div", {}, h("p", {}, labelOf(item)), hint(sayDate(item.date))),
      button(say("web.change"), () => choose(item), {
        "aria-label": `${say("web.change")}: ${labelOf(item)}`,
      }),
    );
  return (
    entries.length > 0 &&
    card(say("web.money.entries"), h("ul", { class: "list" }, entries.map(draw)), below)
  );
}
