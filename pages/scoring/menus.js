// What a scorer can do beside entering balls: the menus of a player and of the match.

import { switchChances, titleOf, wantsChances } from "./boards.js";
import { isOnDevice } from "../device/book.js";
import { openMenu } from "../kit/dialog.js";
import { openForm } from "../kit/forms.js";
import { say } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { go } from "../kit/parts.js";
import { share } from "../kit/share.js";

/** @import { Entries } from "./entries.js" */
/** @import { Field } from "../kit/forms.js" */
/** @typedef {Parameters<typeof openMenu>[1]} MenuItems */

/**
 * @param {string[]} suggestions
 * @returns {Field}
 */
function nameField(suggestions, value = "") {
  return { name: "name", label: say("web.name"), value, suggestions, required: true };
}

/**
 * @param {Entries} entries
 * @param {number} seat
 * @returns {MenuItems}
 */
function bowlerItems(entries, seat) {
  const { name, handicap, complete, left } = entries.shown.players[seat];
  const setHandicap = () =>
    openForm(
      say("web.handicap_of", name),
      [{ name: "handicap", label: say("web.handicap"), value: handicap || "" }],
      (values) => entries.amend({ act: "handicap", seat, ...values }, say("web.handicap_of", name)),
    );
  const order = (/** @type {string} */ act, /** @type {string} */ label) =>
    /** @type {[string, () => void]} */ ([
      label,
      () => entries.enter({ act, seat }, `${name}: ${label}`),
    ]);
  return [
    !complete && order("up", say(left ? "web.come_back" : "web.bowl_next")),
    !complete && !left && order("out", say("web.leave_early")),
    [say("web.set_handicap"), setHandicap],
  ];
}

/**
 * @param {Entries} entries
 * @param {number} seat
 * @returns {MenuItems}
 */
function sideItems(entries, seat) {
  const match = entries.shown;
  const { name } = match.players[seat];
  const setSquad = () =>
    openForm(
      say("web.squad_of", name),
      [
        {
          name: "players",
          label: say("web.squad"),
          type: "lines",
          rows: 11,
          value: match.players[seat].squad.join("\n"),
          hint: say("web.squad_hint"),
        },
      ],
      ({ players }) =>
        entries.amend(
          { act: "squad", seat, players: players.split("\n") },
          say("web.squad_of", name),
        ),
    );
  const remaining = match.view.remaining[seat];
  /** @type {(label: string) => Field} */
  const playerField = (label) => ({
    name: "player",
    label,
    options: remaining.map((player) => [player, player]),
  });
  const leaveOut = () =>
    openForm(
      say("web.drop_out"),
      [
        playerField(say("web.name")),
        {
          name: "act",
          label: say("web.reason"),
          options: ["sent_off", "injured", "out"].map((act) => [act, say(`web.why.${act}`)]),
        },
      ],
      ({ act, player }) =>
        entries.amend({ act, seat, player }, `${player}: ${say(`web.why.${act}`)}`),
    );
  const replaceKeeper = () =>
    openForm(
      say("web.replace_keeper"),
      [
        playerField(say("web.keeper")),
        {
          name: "replacement",
          label: say("web.replacement"),
          suggestions: match.view.left_out[seat],
          hint: say("web.replacement_hint"),
          required: true,
        },
      ],
      (values) => entries.amend({ act: "keeper", seat, ...values }, say("web.replace_keeper")),
    );
  return [
    !match.view.coin && [say("web.squad"), setSquad],
    remaining.length > 0 && [say("web.drop_out"), leaveOut],
    remaining.length > 0 && [say("web.replace_keeper"), replaceKeeper],
  ];
}

/**
 * @param {Entries} entries
 * @param {number} seat
 * @param {string[]} known The names in the book.
 */
export function openPlayerMenu(entries, seat, known) {
  const match = entries.shown;
  const rename = () =>
    openForm(
      say("web.rename_seat"),
      [{ ...nameField(known, match.view.names[seat]), hint: say("web.rename_seat_hint") }],
      (values) => entries.amend({ act: "name", seat, ...values }, values.name),
    );
  openMenu(match.players[seat].name, [
    ...(match.kind === "bowling" ? bowlerItems : sideItems)(entries, seat),
    [say("web.rename_seat"), rename],
  ]);
}

/**
 * @param {Entries} entries
 * @param {string[]} known
 */
export function openMatchMenu(entries, known) {
  const match = entries.shown;
  const join = () =>
    openForm(
      say("web.join"),
      [nameField(known), { name: "handicap", label: say("web.handicap") }],
      (values) => entries.amend({ act: "join", ...values }, `${values.name}: ${say("web.join")}`),
    );
  const remove = async () => {
    await ask({ path: `matches/${match.id}/delete`, body: {}, label: say("web.delete_match") });
    go("");
  };
  openMenu(titleOf(match), [
    match.kind === "bowling" && [say("web.join"), join],
    match.kind !== "bowling" && [say("web.report"), () => go(`report/${match.id}`)],
    [say("web.watch"), () => go(`watch/${match.id}`)],
    !isOnDevice && [say("web.share"), () => share(`watch/${match.id}`)],
    [say(wantsChances() ? "web.hide_chances" : "web.show_chances"), switchChances],
    [say("web.print"), () => setTimeout(print)],
    [say("web.delete_match"), remove],
  ]);
}
