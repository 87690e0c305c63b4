// A read-only link to a page, with its QR code.
import { get, messageOf } from "./api.js";
import { button, dialog, h, svg } from "./dom.js";
import { say } from "./language.js";

/** @param {string[]} rows */
function drawCode(rows) {
  const dark = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return svg(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${rows.length} ${rows.length}`,
      role: "img",
      "aria-label": say("web.qr"),
    },
    svg("path", { d: dark.join("") }),
  );
}

/** @param {string} page */
async function share(page) {
  const content = await get(`share?${new URLSearchParams({ page, origin: location.origin })}`).then(
    ({ link, local, qr }) => [
      h("p", {}, say(local ? "web.share_local" : "web.share_hint")),
      drawCode(qr),
      h("a", { class: "link", href: link, target: "_blank", rel: "noreferrer" }, link),
    ],
    (error) => [h("p", { class: "problem" }, messageOf(error))],
  );
  const box = dialog(
    say("web.share_title"),
    content,
    button(say("web.close"), () => box.close()),
  );
}

/** @param {string} page */
export function shareButton(page) {
  return button(say("web.share"), () => share(page));
}
