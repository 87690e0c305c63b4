// An event's format: the presets that it begins from, its rules and its stages.
import { h } from "../kit/dom.js";
import { changesIn, openChange, openForm } from "../kit/forms.js";
import { language, say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, go, hint } from "../kit/parts.js";
import { ruleFields, settingsFrom, tieChoices } from "../leagues/rules.js";

/** @import { Field, Values } from "../kit/forms.js" */
/** @import { Session, Stage, Tournament } from "../kit/types.js" */
/** @import { EventTab } from "./event.js" */

/** @type {Record<string, (answers: Values) => object[]>} The stages after qualifying. */
const PRESETS = {
  pins: () => [],
  ladder: ({ finalists }) => [{ kind: "stepladder", take: finalists }],
  match_play: ({ take, finalists }) => [
    { kind: "round-robin", take, carry: true },
    { kind: "stepladder", take: finalists },
  ],
  knockout: ({ take }) => [{ kind: "knockout", take }],
  baker: ({ finalists }) => [{ kind: "knockout", take: finalists, baker: true }],
};

export function openNewEvent() {
  /** @type {(...presets: string[]) => (values: Values) => boolean} */
  const only =
    (...presets) =>
    ({ preset }) =>
      presets.includes(preset);
  /** @type {Field[]} */
  const fields = [
    { name: "event", label: say("web.event.name"), required: true },
    {
      name: "preset",
      label: say("web.tab.format"),
      options: Object.keys(PRESETS).map((name) => [name, say(`web.preset.${name}`)]),
    },
    {
      name: "games",
      label: say("web.event.first_games"),
      type: "number",
      value: 3,
      required: true,
    },
    {
      name: "take",
      label: say("web.event.take_to_matches"),
      type: "number",
      value: 8,
      required: true,
      when: only("match_play", "knockout"),
    },
    {
      name: "finalists",
      label: say("web.event.finalists"),
      type: "number",
      value: 4,
      required: true,
      when: only("ladder", "match_play", "baker"),
    },
    { name: "handicap_percent", label: say("web.rule.handicap_percent"), type: "number", value: 0 },
    {
      name: "handicap_base",
      label: say("web.rule.handicap_base"),
      type: "number",
      value: 210,
      when: (values) => Number(values.handicap_percent) > 0,
    },
    { name: "ties", label: say("web.rule.ties"), options: tieChoices(), value: "last-game" },
  ];
  const create = async (/** @type {Values} */ values) => {
    const { event, preset, games, handicap_percent, handicap_base, ties } = values;
    const stages = [{ kind: "pins", games, baker: preset === "baker" }, ...PRESETS[preset](values)];
    const body = {
      event,
      stages,
      handicap_percent,
      handicap_base,
      ties,
      currency: language === "ko" ? "KRW" : null,
    };
    const created = await ask({ path: "event/create", body, label: say("web.event.new") });
    go("event", { event: created.event, tab: "entries" });
  };
  openForm(say("web.event.new"), fields, create, { action: say("web.create") });
}

/**
 * @param {Tournament} event
 * @param {number} number
 */
function openStage({ name: event, stages }, number) {
  /** @type {Partial<Stage>} */
  const stage = stages[number - 1] ?? { games: 1, bonus: 30 };
  const isRoundRobin = (/** @type {Values} */ { kind }) => kind === "round-robin";
  /** @type {Field[]} */
  const fields = [
    {
      name: "kind",
      label: say("web.tab.format"),
      options: ["pins", "round-robin", "stepladder", "knockout"].map((kind) => [
        kind,
        say(`web.kind.${kind.replace("-", "_")}`),
      ]),
    },
    {
      name: "games",
      label: say("web.event.games"),
      type: "number",
      hint: say("web.event.games_hint"),
    },
    { name: "take", label: say("web.event.take"), type: "number", when: () => number > 1 },
    {
      name: "each_squad",
      label: say("web.event.each_squad"),
      type: "checkbox",
      when: ({ take }) => number > 1 && take,
    },
    { name: "carry", label: say("web.event.carry"), type: "checkbox", when: () => number > 1 },
    { name: "bonus", label: say("web.event.win_bonus"), type: "number", when: isRoundRobin },
    {
      name: "position_round",
      label: say("web.event.position_round"),
      type: "checkbox",
      when: isRoundRobin,
    },
    {
      name: "block",
      label: say("web.event.block"),
      type: "number",
      when: ({ kind }) => kind === "pins",
    },
    { name: "baker", label: say("web.event.baker"), type: "checkbox" },
  ];
  const valueOf = (/** @type {string} */ name) =>
    Reflect.get(stage, name) === false ? "" : Reflect.get(stage, name);
  openChange(
    stage.label ?? say("web.event.add_stage"),
    "event/stage",
    { event, stage: stage.label && number },
    fields.map((field) => ({ ...field, value: valueOf(field.name) })),
  );
}

/**
 * @param {Tournament} event
 * @param {Session} session
 */
function openEventRules({ name: event, rules }, session) {
  const fields = ruleFields(session, rules);
  openForm(say("web.change_rules"), fields, (values) => {
    const body = { event, ...settingsFrom(changesIn(fields, values)) };
    return ask({ path: "event/set", body, label: say("web.change_rules") });
  });
}

/** @type {EventTab} */
export function formatTab({ session, scores }, loaded) {
  return () => {
    const { name: event, words, stages } = loaded.value;
    const removeLast = () =>
      ask({
        path: "event/stage",
        body: { event, stage: stages.length, remove: true },
        label: say("web.event.remove_stage"),
      });
    const rename = () =>
      openChange(
        say("web.rename"),
        "event/rename",
        { event },
        [{ name: "new_name", label: say("web.new_name"), value: event, required: true }],
        { then: (answer) => go("event", { event: answer.event, tab: "format" }) },
      );
    const remove = () =>
      openChange(say("web.event.delete"), "event/delete", { event, yes: true }, [], {
        action: say("web.event.delete"),
        above: hint(say("web.event.delete_hint")),
        then: () => go("leagues"),
      });
    return [
      card(
        "",
        words.map((line) => h("p", {}, line)),
      ),
      scores && [
        actions(
          button(say("web.change_rules"), () => openEventRules(loaded.value, session)),
          stages.map(({ label }, index) => button(label, () => openStage(loaded.value, index + 1))),
          button(say("web.event.add_stage"), () => openStage(loaded.value, stages.length + 1)),
          stages.length > 0 && button(say("web.event.remove_stage"), removeLast),
        ),
        actions(button(say("web.rename"), rename), button(say("web.event.delete"), remove)),
      ],
    ];
  };
}
