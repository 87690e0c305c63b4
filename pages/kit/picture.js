// A report as a picture, for a chat that would spoil its columns.

import { handOver } from "./hand-over.js";

/** @import { Report, Table } from "./types.js" */

const [LINE, GAP, MARGIN, SIZE] = [52, 26, 36, 28];
/** Phones refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;

/** @typedef {{texts: {text: string, x: number, isRight?: boolean}[], isBold?: boolean, isShaded?: boolean}} Line */

/**
 * @param {Table} table
 * @param {(text: string) => number} measure
 * @returns {Line[]}
 */
function linesOf({ title, header, alignment, rows, notes }, measure) {
  const grid = rows.length > 0 && header.length > 0 ? [header, ...rows] : rows;
  let x = MARGIN - GAP;
  const columns = [...alignment].map((side, index) => {
    const width = Math.max(0, ...grid.map((row) => measure(row[index] ?? "")));
    x += GAP + width;
    return { x: side === "r" ? x : x - width, isRight: side === "r" };
  });
  const plain = (/** @type {string} */ text) => ({ texts: [{ text, x: MARGIN }] });
  return [
    { ...plain(title), isBold: true },
    ...grid.map((row, index) => ({
      texts: row.map((text, column) => ({ text, ...columns[column] })),
      isBold: row === header,
      isShaded: index % 2 === 1,
    })),
    ...notes.map(plain),
  ];
}

/** @param {Report} report */
export function savePicture(report) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const font = `${SIZE}px ${getComputedStyle(document.body).fontFamily}`;
  pen.font = `bold ${font}`;
  const measure = (/** @type {string} */ text) => pen.measureText(text).width;
  /** @type {Line[]} */
  const lines = [
    { texts: [{ text: report.title, x: MARGIN }], isBold: true },
    ...report.tables.flatMap((table) => linesOf(table, measure)),
  ];
  const ends = lines.flatMap((line) =>
    line.texts.map(({ text, x, isRight }) => (isRight ? x : x + measure(text))),
  );
  const [width, height] = [Math.max(...ends) + MARGIN, lines.length * LINE + 2 * MARGIN];
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (width * height)));
  Object.assign(canvas, { width: width * scale, height: height * scale });
  pen.scale(scale, scale);
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.textBaseline = "middle";
  for (const [index, { texts, isBold, isShaded }] of lines.entries()) {
    const top = MARGIN + index * LINE;
    pen.fillStyle = "#f4f1ea";
    if (isShaded) pen.fillRect(MARGIN / 2, top, width - MARGIN, LINE);
    pen.fillStyle = index === 0 ? "#b93a08" : "#1a2233";
    pen.font = isBold ? `bold ${font}` : font;
    for (const { text, x, isRight } of texts) {
      pen.textAlign = isRight ? "right" : "left";
      pen.fillText(text, x, top + LINE / 2);
    }
  }
  canvas.toBlob((picture) => picture && handOver(picture, `${report.title}.png`));
}
