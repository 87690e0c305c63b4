// The page of a shared link. It shows what the link carries, with no book, storage or module.

import { h, mount, redraw } from "./kit/dom.js";
import { language, say } from "./kit/language.js";
import { card, hint, problem } from "./kit/parts.js";
import { drawTables } from "./kit/tables.js";

/** @import { Report, Table } from "./kit/types.js" */

const [MOST_BYTES, MOST_COLUMNS, MOST_CELLS, HIGHEST] = [65_536, 40, 20_000, 450];

/** @param {string} digits URL-safe Base64 of zlib's format. */
async function unpacked(digits) {
  const bytes = Uint8Array.from(atob(digits.replaceAll("-", "+").replaceAll("_", "/")), (each) =>
    each.charCodeAt(0),
  );
  let size = 0;
  const limit = new TransformStream({
    transform(piece, rest) {
      if ((size += piece.length) > MOST_BYTES) throw new RangeError();
      rest.enqueue(piece);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit),
  ).json();
}

/**
 * Anyone can make a link, so each value is made the type that it should be. An object could
 * otherwise pass for a drawing.
 * @param {any} sent
 * @returns {Table}
 */
function asTable(sent) {
  const texts = (/** @type {unknown} */ list) =>
    (Array.isArray(list) ? list : []).map((each) => String(each));
  const place = (/** @type {unknown} */ index) => (typeof index === "number" ? index : null);
  const score = (/** @type {unknown} */ pins) => Math.min(Math.max(Number(pins) || 0, 0), HIGHEST);
  return {
    title: String(sent.title),
    header: texts(sent.header),
    alignment: String(sent.alignment).slice(0, MOST_COLUMNS),
    shape: "wide",
    headline: place(sent.headline),
    gain: place(sent.gain),
    games: texts(sent.games).map(Number),
    minor: texts(sent.minor).map(Number),
    has_podium: sent.has_podium === true,
    keeps_with_next: false,
    rows: Array.from(sent.rows.map(texts)),
    keys: [],
    notes: texts(sent.notes),
    trend: sent.trend.map((/** @type {any} */ night) => ({
      date: String(night.date),
      scores: [night.scores[0], ...night.scores.slice(1)].map(score),
      average: score(night.average),
    })),
  };
}

/** @returns {Promise<Report | string>} Or the key of what is wrong. */
async function reportInLink() {
  const [version, digits] = location.hash.slice(1).split(".");
  if (Number(version) > 1) return "web.share.newer_link";
  if (!("DecompressionStream" in window)) return "web.share.old_browser";
  try {
    const sent = await unpacked(digits);
    /** @type {Table[]} */
    const tables = sent.tables.map(asTable);
    const cells = tables.reduce(
      (sum, { rows, alignment }) => sum + rows.length * alignment.length,
      0,
    );
    return cells > MOST_CELLS
      ? "web.share.cut_link"
      : { title: String(sent.title), chat: "", tables };
  } catch {
    return "web.share.cut_link";
  }
}

document.documentElement.lang = language;
let report = await reportInLink();
mount(() => {
  document.title = typeof report === "string" ? "Scorebook" : report.title;
  return h(
    "main",
    {},
    h(
      "div",
      { class: "stack narrow" },
      h("h1", {}, document.title),
      typeof report === "string"
        ? card("", problem(say(report)))
        : [hint(say("web.share.from_link")), drawTables(report)],
    ),
  );
});
window.addEventListener("hashchange", async () => {
  report = await reportInLink();
  redraw();
});
