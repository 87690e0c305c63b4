// A report as a picture for a chat: a grid with one line for each row, or a bracket as it is drawn.

import { handOver } from "./hand-over.js";

/** @import { Report, Table } from "./types.js" */

const [LEAST_WIDTH, GAP, MARGIN, SIZE, SMALL, LINE] = [720, 22, 28, 28, 21, 44];
const [INK, SOFT, ACCENT, SHADE, RISE, FALL] = [
  "#1a2233",
  "#555e70",
  "#b93a08",
  "#f4f1ea",
  "#136f3f",
  "#b3202c",
];
/** A longer picture is laid out in two columns, since a chat shows a strip too small to read. */
const MOST_LINES = 36;
/** Phones refuse a larger canvas. */
const MOST_PIXELS = 16_000_000;

/**
 * @typedef {{text: string, x: number, size: number, colour: string, isBold?: boolean, isRight?: boolean}} Text
 * @typedef {{texts: Text[], isShaded?: boolean, header?: Line}} Line
 * @typedef {(text: string, size: number) => number} Measure
 */

/**
 * @param {string} text No line breaks within a word.
 * @param {Omit<Text, "text" | "x">} look
 * @param {number} width
 * @param {Measure} measure
 * @returns {Line[]}
 */
function wrapped(text, look, width, measure) {
  /** @type {string[]} */
  const lines = [];
  for (const word of text.split(" ").filter(Boolean)) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(longer, look.size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines.map((line) => ({ texts: [{ ...look, text: line, x: 0 }] }));
}

/**
 * The width of each column that has anything in it, and otherwise 0.
 * @param {Table} table
 * @param {Measure} measure
 */
function widthsOf({ header, alignment, rows }, measure) {
  return [...alignment].map((_, index) =>
    rows.some((row) => row[index])
      ? GAP +
        Math.max(
          measure(header[index] ?? "", SMALL),
          ...rows.map((row) => measure(row[index] ?? "", SIZE)),
        )
      : 0,
  );
}

/** @param {number[]} numbers */
const sumOf = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/**
 * @param {Table} table
 * @param {number} width
 * @param {Measure} measure
 * @returns {Line[]}
 */
function linesOf(table, width, measure) {
  const { title, header, alignment, rows, headline, gain, notes } = table;
  const widths = widthsOf(table, measure);
  const naming = widths.findIndex((each, index) => each > 0 && alignment[index] === "l");
  widths[Math.max(naming, 0)] += width + GAP - sumOf(widths);
  /** @type {(cells: string[], look: (text: string, index: number) => Omit<Text, "text" | "x">) => Text[]} */
  const place = (cells, look) =>
    cells.flatMap((cell, index) => {
      const isRight = alignment[index] === "r";
      const x = sumOf(widths.slice(0, index)) + (isRight ? widths[index] - GAP : 0);
      const text = index === gain && Number(cell) > 0 ? `+${cell}` : cell;
      return widths[index] ? { text, x, isRight, ...look(cell, index) } : [];
    });
  const head = { texts: place(header, () => ({ size: SMALL, colour: SOFT })) };
  const look = (/** @type {string} */ cell, /** @type {number} */ index) => ({
    size: SIZE,
    colour: (index === gain && Number(cell) && (Number(cell) > 0 ? RISE : FALL)) || INK,
    isBold: index === naming || index === headline,
  });
  return [
    ...wrapped(title, { size: SIZE, colour: ACCENT, isBold: true }, width, measure),
    ...(rows.length > 0 && header.length > 0 ? [head] : []),
    ...rows.map((row, index) => ({
      texts: place(row, look),
      isShaded: index % 2 === 0,
      header: head,
    })),
    ...notes.flatMap((note) => wrapped(note, { size: SMALL + 3, colour: INK }, width, measure)),
  ];
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {SVGSVGElement} bracket
 */
function paintBracket(pen, bracket) {
  const origin = /** @type {DOMMatrix} */ (bracket.getScreenCTM()).inverse();
  for (const part of bracket.querySelectorAll("path, rect, text")) {
    const { a, b, c, d, e, f } = origin.multiply(/** @type {any} */ (part).getScreenCTM());
    const value = (/** @type {string} */ name) => Number(part.getAttribute(name));
    const { fontWeight, fontSize, fontFamily, textAnchor } = getComputedStyle(part);
    pen.save();
    pen.transform(a, b, c, d, e, f);
    Object.assign(pen, {
      font: `${fontWeight} ${fontSize} ${fontFamily}`,
      fillStyle: INK,
      strokeStyle: SOFT,
      textBaseline: "alphabetic",
      textAlign: textAnchor,
    });
    if (part.tagName === "text") pen.fillText(part.textContent ?? "", value("x"), value("y"));
    if (part.tagName === "rect") pen.strokeRect(0, 0, value("width"), value("height"));
    if (part.tagName === "path") pen.stroke(new Path2D(part.getAttribute("d") ?? ""));
    pen.restore();
  }
}

/**
 * @param {Report} report
 * @param {SVGSVGElement | null} bracket It stands in for the tables.
 */
export function savePicture(report, bracket) {
  const canvas = document.createElement("canvas");
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { fontFamily } = getComputedStyle(document.body);
  /** @type {Measure} */
  const measure = (text, size) => {
    pen.font = `bold ${size}px ${fontFamily}`;
    return pen.measureText(text).width;
  };
  const tables = bracket ? [] : report.tables;
  const drawing = bracket?.viewBox.baseVal ?? { width: 0, height: 0 };
  const width = Math.max(
    LEAST_WIDTH,
    2 * drawing.width,
    ...tables.map((table) => sumOf(widthsOf(table, measure)) - GAP),
  );
  const title = wrapped(
    report.title,
    { size: SIZE + 6, colour: INK, isBold: true },
    width,
    measure,
  );
  const lines = [...title, ...tables.flatMap((table) => linesOf(table, width, measure))];
  const half = lines.length > MOST_LINES ? Math.ceil(lines.length / 2) + 1 : lines.length;
  const columns = [lines.slice(0, half), lines.slice(half)].filter((column) => column.length > 0);
  if (columns[1]?.[0].header) columns[1].unshift(columns[1][0].header);
  const zoom = bracket ? width / drawing.width : 0;
  const size = {
    width: columns.length * (width + 2 * MARGIN),
    height: half * LINE + zoom * drawing.height + 2 * MARGIN,
  };
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (size.width * size.height)));
  Object.assign(canvas, { width: size.width * scale, height: size.height * scale });
  pen.scale(scale, scale);
  Object.assign(pen, { fillStyle: "#fff", textBaseline: "middle" });
  pen.fillRect(0, 0, size.width, size.height);
  columns.forEach((column, across) =>
    column.forEach(({ texts, isShaded }, down) => {
      const [left, top] = [MARGIN + across * (width + 2 * MARGIN), MARGIN + down * LINE];
      pen.fillStyle = SHADE;
      if (isShaded) pen.fillRect(left - MARGIN / 2, top, width + MARGIN, LINE);
      for (const { text, x, size: height, colour, isBold, isRight } of texts) {
        const font = `${isBold ? "bold " : ""}${height}px ${fontFamily}`;
        Object.assign(pen, { font, fillStyle: colour, textAlign: isRight ? "right" : "left" });
        pen.fillText(text, left + x, top + LINE / 2);
      }
    }),
  );
  pen.transform(zoom, 0, 0, zoom, MARGIN, MARGIN + half * LINE);
  if (bracket) paintBracket(pen, bracket);
  canvas.toBlob((picture) => picture && handOver(picture, `${report.title}.png`));
}
