// A shoot-out's match report.

import { amended } from "../kit/address.js";
import { download } from "../kit/api.js";
import { h } from "../kit/dom.js";
import { say } from "../kit/language.js";
import { actions, button, heading, linkButton } from "../kit/parts.js";
import { drawTables } from "../kit/tables.js";

/** @import { Loaded, Page, Report } from "../kit/types.js" */

/** @type {Page} */
export function reportPage({ id, load }) {
  /** @type {Loaded<Report>} */
  const report = load("shootout/report", { id, format: "report" }, true);
  const save = () => download(amended(report.path, { format: "csv" }), `${report.value.title}.csv`);
  return () =>
    h(
      "div",
      { class: "stack narrow" },
      heading(report.value.title),
      drawTables(report.value),
      actions(
        button(say("web.print"), () => print()),
        button(say("web.kicks_csv"), save),
        linkButton(say("web.to_match"), `#/match/${id}`),
      ),
    );
}
