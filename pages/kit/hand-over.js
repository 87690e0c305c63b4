// Giving a person a file: through a phone's share sheet, or else as a download.

import { closeDialog, openDialog } from "./dialog.js";
import { say } from "./language.js";
import { button } from "./parts.js";

export const hasShareSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;

/**
 * @param {ShareData} data
 * @returns {Promise<boolean | null>} Whether it was sent, or null if the sheet would not take it.
 */
export async function offerToShare(data) {
  if (!hasShareSheet || !navigator.canShare(data)) return null;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The second is a double tap, while the sheet is open.
    return ["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)
      ? false
      : null;
  }
}

/**
 * A tap opens the share sheet only for a few seconds, and making the file may have taken longer.
 * @param {File} file
 * @returns {Promise<boolean | null>}
 */
function shareOnNextTap(file) {
  return new Promise((resolve) => {
    const share = () => {
      resolve(offerToShare({ files: [file] }));
      closeDialog();
    };
    openDialog(
      say("web.file_ready"),
      () => button(say("web.send_file", file.name), share, { class: "primary" }),
      () => resolve(false),
    );
  });
}

/**
 * Says whether the person took it.
 * @param {Blob} content
 * @param {string} name
 */
export async function handOver(content, name) {
  const [type] = content.type.split(";");
  // Android's share sheet takes text, but no JSON.
  const kinds = [new File([content], name, { type })];
  if (type === "application/json")
    kinds.unshift(new File([content], `${name}.txt`, { type: "text/plain" }));
  const file = hasShareSheet && kinds.find((each) => navigator.canShare({ files: [each] }));
  const isSent =
    file &&
    (navigator.userActivation?.isActive === false
      ? await shareOnNextTap(file)
      : await offerToShare({ files: [file] }));
  if (file && isSent !== null) return isSent;
  // An iPhone's installed app may do nothing with a download.
  if (file && Reflect.get(navigator, "standalone")) return Boolean(await shareOnNextTap(file));
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
