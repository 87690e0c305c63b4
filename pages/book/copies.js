// Backups and exports, restoring, and the books that a restore replaced.

import { backUp } from "../device/keeping.js";
import { address } from "../kit/address.js";
import { download } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { forgetDrafts } from "../kit/drafts.js";
import { filePicker, Upload } from "../kit/files.js";
import { say, sayMoment } from "../kit/language.js";
import { ask } from "../kit/outbox.js";
import { actions, button, card, hint } from "../kit/parts.js";
import { openBackup } from "./backups.js";

/** @import { Loaded, Visit } from "../kit/types.js" */

/** @typedef {{id: number, at: number, games: number}} Former */

/** @param {Former} former */
function drawFormer({ id, at, games }) {
  const label = say("web.former_book", sayMoment(at * 1000), games);
  const bringBack = () => ask({ path: "former", body: { id }, label }).then(() => forgetDrafts());
  return h(
    "li",
    { key: id, class: "change" },
    h("p", {}, label),
    button(say("web.bring_back"), bringBack, {
      "aria-label": `${say("web.bring_back")}: ${label}`,
    }),
  );
}

/** @param {Visit} visit */
export function copiesCard({ load }) {
  /** @type {Loaded<{former: Former[]}>} */
  const kept = load("former");
  const restoring = new Upload();
  let isExporting = false;

  const save = (/** @type {string} */ format) => {
    isExporting = true;
    const saving =
      format === "json" ? backUp() : download(address("export", { format }), `scorebook.${format}`);
    return saving.finally(() => (isExporting = false));
  };

  return () =>
    card(
      say("web.copies"),
      hint(say("web.copies_hint")),
      actions(
        ["json", "xlsx", "csv"].map((format) =>
          button(say(`web.export_${format}`), () => save(format), { disabled: isExporting }),
        ),
        // A chat may strip a backup of its extension, so any file can be chosen.
        filePicker(say("web.restore"), async (file) =>
          // A file from a cloud drive may not read twice.
          openBackup(new File([await file.arrayBuffer()], file.name), restoring),
        ),
      ),
      hint(say("web.merging.hint")),
      isExporting && h("progress", { "aria-label": say("web.loading") }),
      restoring.draw(),
      kept.value.former.length > 0 && h("ul", { class: "list" }, kept.value.former.map(drawFormer)),
    );
}
