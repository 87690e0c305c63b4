// Choosing a file, and sending it with its progress on show.

import { noteWrite } from "../device/keeping.js";
import { ApiError, upload } from "./api.js";
import { isMeant } from "./dialog.js";
import { h, redraw } from "./dom.js";
import { randomId } from "./keys.js";
import { say } from "./language.js";
import { notify } from "./notices.js";
import { problem } from "./parts.js";
import { refreshAll } from "./resources.js";

/**
 * It takes any kind of file, since Android greys out files that a list of kinds should allow.
 * @param {string} label
 * @param {(file: File) => unknown} take
 */
export function filePicker(label, take) {
  const change = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const [file] = target.files ?? [];
    target.value = ""; // So that the same file, once mended, can be chosen again.
    return file && take(file);
  };
  return h(
    "label",
    { class: "button" },
    h("input", { type: "file", class: "unseen", change }),
    label,
  );
}

export class Upload {
  /** @type {number | null} How much has gone, while it is under way. */
  share = null;
  /** @type {ApiError | null} */
  error = null;
  /** @type {{path: string, file: Blob, key: string} | null} One whose answer never came. */
  unanswered = null;

  /**
   * Gives the answer, or nothing if there is an error.
   * @param {string} path
   * @param {Blob} file
   */
  async send(path, file) {
    const last = this.unanswered;
    const key = last?.path === path && last.file === file ? last.key : randomId();
    [this.share, this.error, this.unanswered] = [0, null, null];
    try {
      return await upload(path, file, key, (share) => {
        this.share = share;
        redraw();
      });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.error = error;
      if (!error.isRefusal) this.unanswered = { path, file, key };
    } finally {
      this.share = null;
      redraw();
    }
  }

  /**
   * The same, for a file that changes the book.
   * @param {string} path
   * @param {Blob} file
   */
  async save(path, file) {
    let answer = await this.send(path + (path.includes("?") ? "&" : "?") + "question=1", file);
    const questions = this.error?.questions ?? [];
    if (questions.length > 0) this.error = null;
    if (questions.length > 0 && (await isMeant(questions)))
      answer = await this.send(`${path}&yes=1`, file);
    const refreshed = refreshAll();
    // A failure is told at once, while `error` is still this file's.
    if (!answer) return;
    notify(answer);
    noteWrite();
    await refreshed;
    return answer;
  }

  drawProgress() {
    const { share } = this;
    // Once it has all gone, the server is at work, and the bar moves to and fro.
    return (
      share !== null &&
      h("progress", { value: share < 1 && share, "aria-label": say("web.loading") })
    );
  }

  draw() {
    return [this.drawProgress(), problem(this.error?.message)];
  }
}
