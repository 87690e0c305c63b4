// One match of an event: its totals, its lane and its roll-off.

import { closeDialog, closer, openDialog, openMenu } from "../kit/dialog.js";
import { Form, withConsent } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, go } from "../kit/parts.js";

/** @import { Meeting, NightSheet, Tournament } from "../kit/types.js" */
/** @typedef {{event: string, stage: number}} Where */

/**
 * @param {Where} where
 * @param {string[]} names
 * @param {string | null} squad
 */
export async function startLane(where, names, squad = null) {
  const { id } = await ask({
    path: "event/lane",
    body: { ...where, names, squad },
    label: say("web.start_lane"),
  });
  go(`match/${id}`);
}

/**
 * @param {Where} where
 * @param {string[]} names
 */
export function openRollOff(where, names) {
  const label = say("web.event.roll_off");
  openMenu(
    label,
    names.map((name) => [
      name,
      () => ask({ path: "event/settle", body: { ...where, entry: name }, label }),
    ]),
  );
}

/**
 * Each bowler's cell for each game of the match, game by game.
 * @param {Meeting} match
 * @param {Tournament} event
 * @param {NightSheet} sheet
 */
function cellsOf(match, event, { rows }) {
  const rowsOf = (/** @type {string} */ side) => {
    const own = rows.filter(({ name }) => name === side);
    const members = event.entries.filter(({ team }) => team === side).map(({ name }) => name);
    return own.length > 0 ? own : rows.filter(({ name }) => members.includes(name));
  };
  return match.entries[0].games.flatMap((_, game) =>
    match.entries.flatMap((side) =>
      rowsOf(side.name).map(({ name, team, cells }) => {
        const number = side.games[game];
        const label = side.games.length > 1 ? `${name}, ${say("web.game_number", game + 1)}` : name;
        return {
          label,
          cell: { name, team, number, seen: cells[number]?.text ?? "", erase: true },
        };
      }),
    ),
  );
}

/**
 * @param {Where} where
 * @param {Meeting} match
 * @param {{round: number, event: Tournament, sheet: NightSheet}} setting
 */
export function openMatch(where, match, { round, event, sheet }) {
  const names = match.entries.map(({ name }) => name);
  const title = `${say("web.event.round", round)}: ${names.join(" – ")}`;
  const cells = cellsOf(match, event, sheet);
  const form = new Form(
    cells.map(({ label, cell }, place) => ({
      name: `cells.${place}.score`,
      label,
      type: "number",
      value: cell.seen,
    })),
    say("web.save"),
    async (values) => {
      const close = closer();
      await withConsent((consent) => {
        const typed = cells.map(({ cell }, place) => ({
          ...cell,
          score: values[`cells.${place}.score`],
          question: "question" in consent,
        }));
        return ask({ path: "night/cells", body: { ...where, cells: typed }, label: title });
      });
      close();
    },
  );
  const scoreLive = () => {
    closeDialog();
    return startLane(where, names);
  };
  const needsWinner = match.level && event.stages[where.stage - 1].kind !== "round-robin";
  openDialog(title, () => [
    form.draw(),
    actions(
      !match.winner && !match.level && button(say("web.start_lane"), scoreLive),
      needsWinner && button(say("web.event.roll_off"), () => openRollOff(where, names)),
    ),
  ]);
}
