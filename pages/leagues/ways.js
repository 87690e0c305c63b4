// A club's own ways. They wait here, under the rules, until they are wanted.

import { closeDialog, openDialog, openMenu } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { askWithConsent, changesIn, Form, openChange, openForm } from "../kit/forms.js";
import { say, sayDate } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, hint, hrefOf, linkButton } from "../kit/parts.js";
import { periodFields } from "../kit/scope.js";
import { drawTables } from "../kit/tables.js";
import { request } from "../kit/api.js";
import { openRules, ruleFields, settingsFrom, sinceField } from "./rules.js";

/** @import { Field } from "../kit/forms.js" */
/** @import { League, NamedItem, Session } from "../kit/types.js" */

const KIND_RULES = ["games", "rank_by", "teams_by", "ties", "night_fee", "game_fee", "fine_under"];

/**
 * @param {League} league
 * @param {Session} session
 * @param {League["kinds"][number]} [kind]
 */
function openKind(league, session, kind) {
  const rules = kind?.rules ?? { ...league.rules, ...league.way_rules, ...league.money_rules };
  const fields = ruleFields(
    session,
    Object.fromEntries(KIND_RULES.map((name) => [name, rules[name]])),
  );
  const title = kind?.name ?? say("web.ways.add_kind");
  const first = kind
    ? sinceField(league)
    : { name: "kind", label: say("web.name"), hint: say("web.ways.kind_hint"), required: true };
  openForm(title, [first, ...fields], (values) => {
    const body = {
      league: league.name,
      kind: kind?.name ?? values.kind,
      from: values.from,
      ...settingsFrom(changesIn(fields, values)),
    };
    return ask({ path: "league/kind", body, label: title });
  });
}

/**
 * @param {string} league
 * @param {NamedItem} [item]
 */
function openItem(league, item) {
  openChange(item?.name ?? say("web.ways.add_item"), "league/item", { league, item: item?.name }, [
    {
      name: "item",
      label: say("web.name"),
      hint: say("web.ways.item_hint"),
      required: true,
      when: () => !item,
    },
    {
      name: "amount",
      label: say("web.money.amount"),
      type: "amount",
      value: item?.text.replace("-", ""),
      required: true,
    },
    {
      name: "negative",
      label: say("web.ways.is_prize"),
      type: "checkbox",
      value: item && item.amount < 0 ? "true" : "",
    },
  ]);
}

/**
 * It shows who would move before anything is saved.
 * @param {League} league
 */
function openRenewal({ name: league, renewal }) {
  const title = say("web.ways.renew");
  const usual = `renewal ${league}`;
  /** @type {Field[]} */
  const fields = [
    ...periodFields.map((field) => ({ ...field, required: true })),
    {
      name: "round",
      label: say("web.ways.round"),
      options: [
        ["down", say("web.ways.round_down")],
        ["nearest", say("web.ways.round_nearest")],
      ],
    },
    { name: "max", label: say("web.ways.most"), type: "number" },
    { name: "min_games", label: say("web.ways.fewest_games"), type: "number", value: 1 },
  ];
  const tryOut = async (/** @type {Record<string, string>} */ values) => {
    const body = { league, ...values };
    const { value } = await request("league/renew", {
      body: { ...body, dry_run: true, format: "report" },
    });
    const save = async () => {
      localStorage.setItem(usual, JSON.stringify({ ...values, from: "", to: "" }));
      await askWithConsent({ path: "league/renew", body, label: title });
      closeDialog();
    };
    const saving = new Form([], title, save);
    openDialog(value.title, () => [
      drawTables(value),
      value.notes.split("\n").map(hint),
      saving.draw(),
    ]);
  };
  const form = new Form(fields, say("web.ways.see_moves"), tryOut, {
    ...JSON.parse(localStorage.getItem(usual) ?? "{}"),
    ...renewal,
  });
  openDialog(title, () => form.draw());
}

/** @param {League} league */
export function drawRenewalOffer(league) {
  return (
    league.renewal &&
    h(
      "div",
      { class: "card offer" },
      hint(say("web.ways.renew_offer", sayDate(league.renewal.from), sayDate(league.renewal.to))),
      button(say("web.ways.renew"), () => openRenewal(league)),
    )
  );
}

/**
 * @param {League} league
 * @param {Session} session
 */
export function drawWays(league, session) {
  const { name, kinds, items, weeks, teams } = league;
  /** @type {(label: string, change: () => void, removal: import("../kit/routes.js").Write) => import("../kit/dom.js").Child} */
  const named = (label, change, removal) =>
    button(label, () =>
      openMenu(label, [
        [say("web.change"), change],
        [say("web.remove"), () => ask({ ...removal, label })],
      ]),
    );
  const withdraw = () =>
    openChange(say("web.ways.withdraw"), "league/withdraw", { league: name }, [
      { name: "team", label: say("web.team"), options: teams.map((team) => [team, team]) },
      { name: "week", label: say("web.ways.from_week"), type: "number", required: true },
    ]);
  return card(
    say("web.ways.title"),
    h(
      "div",
      { class: "chips" },
      kinds.map((kind) =>
        named(kind.name, () => openKind(league, session, kind), {
          path: "league/kind",
          body: { league: name, kind: kind.name, remove: true },
        }),
      ),
      items.map((item) =>
        named(`${item.name} ${item.text}`, () => openItem(name, item), {
          path: "league/item",
          body: { league: name, item: item.name, remove: true },
        }),
      ),
    ),
    actions(
      weeks.length === 0 && button(say("web.ways.add_kind"), () => openKind(league, session)),
      button(say("web.ways.add_item"), () => openItem(name)),
      button(say("web.ways.renew"), () => openRenewal(league)),
      button(say("web.ways.more_rules"), () =>
        openRules(say("web.ways.more_rules"), league, session, league.way_rules),
      ),
      linkButton(say("web.side.tab"), hrefOf("tonight", { league: name, tab: "sides" })),
      weeks.length > 0 && button(say("web.ways.withdraw"), withdraw),
    ),
  );
}
