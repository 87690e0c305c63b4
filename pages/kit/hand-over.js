// Giving a person a file: through a phone's share sheet, or else as a download.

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
 * Says whether the person took it.
 * @param {Blob} content
 * @param {string} name
 */
export async function handOver(content, name) {
  const isSent = await offerToShare({
    files: [new File([content], name, { type: content.type.split(";")[0] })],
  });
  if (isSent !== null) return isSent;
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}
