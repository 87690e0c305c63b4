// Links with their QR codes, and sending or copying text.

import { isOnDevice } from "../device/book.js";
import { get } from "./api.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { offerToShare } from "./hand-over.js";
import { say } from "./language.js";
import { button } from "./parts.js";

/** Where links lead: the static app's own address or, with a server, the one that the book has. */
export const appAddress = { known: isOnDevice ? new URL(".", location.href).href : "" };

/** @param {string[]} rows */
export function drawCode(rows) {
  const dark = rows.flatMap((row, y) =>
    [...row].map((module, x) => (module === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return h(
    "svg",
    {
      class: "qr",
      viewBox: `0 0 ${rows.length} ${rows.length}`,
      role: "img",
      "aria-label": say("web.qr"),
    },
    h("path", { d: dark.join("") }),
  );
}

/**
 * Text with a button that copies it. `navigator.clipboard` is not offered over plain HTTP.
 * @param {string} label
 * @param {string} text
 */
export function copyable(label, text) {
  let isCopied = false;
  const copy = () => {
    /** @type {HTMLTextAreaElement | null} */
    const area = document.querySelector("dialog textarea");
    area?.focus();
    area?.setSelectionRange(0, text.length);
    isCopied = document.execCommand("copy");
  };
  return () => [
    h("textarea", {
      readonly: true,
      value: text,
      rows: text.includes("\n") ? 12 : 3,
      "aria-label": label,
    }),
    button(say(isCopied ? "web.copied" : "web.copy"), copy, {
      class: "primary",
      "aria-live": "polite",
    }),
  ];
}

/**
 * Through the share sheet, or else to be copied.
 * @param {string} title
 * @param {string} text
 */
export async function sendText(title, text) {
  if ((await offerToShare({ text })) === null) openDialog(title, copyable(title, text));
}

/** @param {string} page What follows `#/` in its address. */
export async function share(page) {
  const { link, local, qr } = await get("share", { page, origin: location.origin });
  const drawLink = copyable(say("web.share_title"), link);
  openDialog(say("web.share_title"), () => [
    h("p", {}, say(local ? "web.share_local" : "web.share_hint")),
    !local && drawCode(qr),
    drawLink(),
  ]);
}

/** Shares the page that is on show. */
export function shareButton() {
  return !isOnDevice && button(say("web.share"), () => share(location.hash.slice(2)));
}
