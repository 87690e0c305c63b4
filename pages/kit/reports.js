// Handing a report out: for a chat, as a link, as a picture, as a file and on paper.

import { amended } from "./address.js";
import { download, request } from "./api.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { hasShareSheet } from "./hand-over.js";
import { say } from "./language.js";
import { actions, button } from "./parts.js";
import { savePicture } from "./picture.js";
import { appAddress, copyable, sendText } from "./share.js";
import { drawTables } from "./tables.js";

/** @import { Child } from "./dom.js" */
/** @import { Report } from "./types.js" */

/** @type {{report: Report, isNew: boolean, drawing?: Child} | null} */
let printing = null;

/** Only the printer sees it. A phone takes its picture of the page late, so it stays until the next tap. */
export function drawPrinted() {
  const printOnce = () => {
    if (!printing?.isNew) return;
    printing.isNew = false;
    addEventListener("pointerdown", () => (printing = null), { once: true });
    print();
  };
  return (
    printing &&
    h(
      "div",
      { id: "printed", after: printOnce },
      h("h1", {}, printing.report.title),
      printing.drawing,
      drawTables(printing.report),
    )
  );
}

/**
 * @param {Report} report
 * @param {string} [source] The request that gives it, and gives it as a file too.
 * @param {Child} [drawing] What is printed above its tables.
 */
export function drawHandouts(report, source, drawing) {
  const copy = () => openDialog(report.title, copyable(report.title, report.chat));
  const hasLink = appAddress.known && /^league\/(night|standings|card|sides)\?/.test(source ?? "");
  const sendLink = async () => {
    const { value } = await request(
      amended(source ?? "", { format: "link", app_url: appAddress.known }),
    );
    return sendText(report.title, `${report.title}\n${(await value.text()).trim()}`);
  };
  return actions(
    hasLink &&
      button(say(hasShareSheet ? "web.share.send_link" : "web.share.link"), sendLink, {
        class: "primary",
      }),
    hasShareSheet &&
      button(say("web.send_text"), () => sendText(report.title, report.chat), {
        class: !hasLink && "primary",
      }),
    button(say("web.for_chat"), copy),
    button(say(hasShareSheet ? "web.send_picture" : "web.picture"), () =>
      savePicture(report, drawing ? document.querySelector(".bracket") : null),
    ),
    source && [
      button(say("web.export_xlsx"), () =>
        download(amended(source, { format: "xlsx" }), `${report.title}.xlsx`),
      ),
      button(say("web.print"), async () => {
        const { value } = await request(amended(source, { format: "form" }));
        printing = { report: value, isNew: true, drawing };
      }),
    ],
  );
}
