// Dropping a spreadsheet: its findings first, and the import once it is clean.
import { ApiError, messageOf, request } from "./api.js";
import { button, card, field, fill, h } from "./dom.js";
import { say, sentence } from "./language.js";

/**
 * @typedef {{sheet: string | null, line: number, column: string | null, code: string,
 *   message: string, advice: string[]}} Finding
 * @typedef {{checked: number, added: number, replaced: number, already_there: number,
 *   recognised: string[], findings: Finding[], error?: {message: string, needs?: string}}} Report
 */

/** @param {Finding} finding */
function drawFinding({ sheet, line, column, message, advice }) {
  return h(
    "li",
    {},
    h("b", {}, [sheet, say("web.line", line), column].filter(Boolean).join(" · ")),
    h("p", {}, sentence(message)),
    advice.map((fix) => h("p", { class: "hint" }, fix)),
  );
}

/**
 * Asks for what the file lacks.
 * @param {string} needs
 * @param {(answer: string) => unknown} answer
 */
function drawQuestion(needs, answer) {
  if (needs === "date_order") {
    return h(
      "div",
      {},
      h("p", {}, say("web.needs_date_order")),
      h(
        "div",
        { class: "actions" },
        ["ymd", "mdy", "dmy"].map((order) => button(say(`web.${order}`), () => answer(order))),
      ),
    );
  }
  const input = h("input", { type: needs === "date" ? "date" : "text" });
  return h(
    "div",
    { class: "adding" },
    field(say(`web.needs_${needs}`), input),
    button(say("web.continue"), () => answer(input.value)),
  );
}

/**
 * @param {string} rules
 * @param {() => Promise<void>} imported
 * @param {AbortSignal} signal
 */
export function drawUpload(rules, imported, signal) {
  const result = h("div", { class: "stack", role: "status" });

  /**
   * @param {File} file
   * @param {Record<string, string>} options
   * @param {boolean} forReal
   */
  async function send(file, options, forReal) {
    fill(result, h("p", {}, say("web.working", file.name)));
    const query = new URLSearchParams({
      ...options,
      rules,
      file: file.name,
      ...(forReal ? {} : { dry_run: "1" }),
    });
    /** @type {Report} */
    let report;
    try {
      report = await (await request(`imports?${query}`, { method: "POST", body: file })).json();
    } catch (error) {
      if (!(error instanceof ApiError && error.body?.findings)) {
        fill(result, h("p", { class: "problem" }, messageOf(error)));
        return;
      }
      report = error.body;
    }
    const { error, findings, added, replaced, already_there } = report;
    const clean = !error && findings.length === 0;
    if (clean && forReal) {
      fill(result, h("p", { class: "success" }, say("web.imported", added, replaced)));
      await imported();
      return;
    }
    const needs = findings.length === 0 && error?.needs;
    const again = (/** @type {string} */ option, /** @type {string} */ value) =>
      send(file, { ...options, [option]: value }, false);
    fill(
      result,
      report.recognised.map((line) => h("p", { class: "hint" }, line)),
      error && !error.needs && h("p", { class: "problem" }, sentence(error.message)),
      needs && drawQuestion(needs, (answer) => again(needs, answer)),
      findings.length > 0 && [
        h("p", { class: "problem" }, say("web.findings", findings.length)),
        h("ul", { class: "findings" }, findings.map(drawFinding)),
      ],
      findings.length > 0 &&
        findings.every(({ code }) => code === "conflict") &&
        button(say("web.replace"), () => again("replace", "1")),
      clean && h("p", { class: "success" }, say("web.clean", added, replaced, already_there)),
      clean &&
        added + replaced > 0 &&
        button(say("web.import"), () => send(file, options, true), { class: "primary" }),
    );
  }

  const check = (/** @type {FileList | null | undefined} */ files) =>
    files?.length && send(files[0], {}, false);
  const picker = h("input", {
    type: "file",
    class: "unseen",
    accept: ".xlsx,.csv,.tsv,.txt",
    change: () => {
      check(picker.files);
      picker.value = ""; // So that the same file, once mended, can be chosen again.
    },
  });
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (event.type === "drop") check(event.dataTransfer?.files);
  };
  window.addEventListener("dragover", drop, { signal });
  window.addEventListener("drop", drop, { signal });
  return card(say("web.upload"), h("label", { class: "drop" }, picker, say("web.drop")), result);
}
