// The club's table, with its imports and exports.
import { get, messageOf, request } from "./api.js";
import { button, card, fill, h, table } from "./dom.js";
import { say } from "./language.js";
import { rulesChoice } from "./rules-choice.js";
import { drawUpload } from "./upload.js";

/** @import { Bowler, Visit } from "./types.js" */

function drawExports() {
  const problem = h("p", { class: "problem", role: "alert" });
  const download = async (/** @type {string} */ format) => {
    try {
      const href = URL.createObjectURL(await (await request(`export?format=${format}`)).blob());
      h("a", { href, download: `scorebook.${format}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      problem.textContent = messageOf(error);
    }
  };
  return card(
    say("web.export"),
    h(
      "div",
      { class: "actions" },
      ["xlsx", "csv", "json"].map((format) =>
        button(say(`web.export_${format}`), () => download(format)),
      ),
    ),
    problem,
  );
}

/** @param {Visit} visit */
export async function clubPage(visit) {
  const { rules, control } = rulesChoice(visit, "club");
  const scores = visit.session.role === "scorer";
  const standings = h("section", { class: "card" });
  const showTable = async () => {
    /** @type {{bowlers: Bowler[]}} */
    const { bowlers } = await get(`stats?rules=${rules}`);
    const rows = bowlers.map((bowler) => [
      bowler.rank,
      scores
        ? h("a", { href: `#/bowler/${bowler.player_id}?rules=${rules}` }, bowler.name)
        : h("bdi", {}, bowler.name),
      h("b", {}, bowler.average),
      bowler.handicap,
      bowler.games,
      bowler.high_game,
      bowler.high_series ?? "–",
    ]);
    fill(
      standings,
      rows.length > 0
        ? table(say("web.club_table"), say("web.club_columns").split(","), rows)
        : h("p", { class: "hint" }, say("web.no_bowlers")),
    );
  };
  await showTable();
  visit.root.className = "stack narrow";
  fill(
    visit.root,
    h("div", { class: "heading" }, h("h1", {}, say("web.club_table")), control),
    standings,
    scores && [drawUpload(rules, showTable, visit.signal), drawExports()],
  );
}
