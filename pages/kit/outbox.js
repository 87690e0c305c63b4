// Every write goes through here. A letter is stored before it is sent, and is sent until the server
// answers. Its ID goes with it, so the server knows a repeat, and any tab may send it.

import { otherBook } from "../device/book.js";
import { ApiError, request } from "./api.js";
import { redraw } from "./dom.js";
import { randomId, scorersKey } from "./keys.js";
import { hasCaughtUp, refreshAll } from "./resources.js";

/**
 * Letters of one `queue` go in order, and a refused one holds those behind it. `page` is the
 * address at which it was written, and `about` says what that page is about.
 * @typedef {{label: string, about?: string, queue?: string, situation?: string, returnsTo?: string}} Cover
 * @typedef {import("./routes.js").Write & Cover} Draft
 * @typedef {Cover & {path: string, body: Record<string, any>, id: string, at: number, queue: string, page: string, savedAt?: number,
 *   refusal?: {message: string, code: string, [detail: string]: any}}} Letter
 */

const PREFIX = `${otherBook} outbox `.trimStart();
const PATIENCE_MS = 5000;
const RETRY_MS = 700;
/** An answer that comes sooner than this is simply waited for. */
const LATE_MS = 400;

/** @type {Map<string, {letter: Letter, resolve: (answer: any) => void, reject: (error: ApiError) => void}>} */
const awaited = new Map();
/** @type {Letter[]} Saved, but perhaps not yet in what the page has read. */
let landing = [];
const savings = new EventTarget();
let isSending = false;
/** @type {Letter[] | null} The storage is slow, so it is read once for the work in hand. */
let stored = null;

/**
 * A listener that throws does not stop the sending.
 * @param {(letter: Letter, answer: any) => void} listener
 * @param {AbortSignal} [signal] Ends the listening.
 */
export function whenSaved(listener, signal) {
  const tell = (/** @type {any} */ { detail }) => listener(detail.letter, detail.answer);
  savings.addEventListener("saved", tell, { signal });
}

/** @returns {Letter[]} Those not yet saved, oldest first. */
export function unsaved() {
  if (stored) return stored;
  queueMicrotask(() => (stored = null));
  return (stored = Object.keys(localStorage)
    .filter((name) => name.startsWith(PREFIX))
    .flatMap((name) => JSON.parse(localStorage.getItem(name) ?? "[]"))
    .sort((a, b) => a.at - b.at));
}

/** The same, after those that are saved but do not show yet. */
export function letters() {
  landing = landing.filter((letter) => !hasCaughtUp(letter.savedAt ?? 0));
  return [...landing, ...unsaved()];
}

/** @param {Letter} [letter] */
export function isLate(letter) {
  return letter !== undefined && Date.now() - letter.at >= LATE_MS;
}

function redrawWhenLate() {
  setTimeout(() => letters().length > 0 && redraw(), LATE_MS + 10);
}

/** @param {Letter} letter */
function store(letter) {
  localStorage.setItem(PREFIX + letter.id, JSON.stringify(letter));
  stored = null;
  redraw();
  redrawWhenLate();
}

/** @param {string} id */
function remove(id) {
  localStorage.removeItem(PREFIX + id);
  stored = null;
}

/** @param {...Letter} held Oldest first. Each is refused or held, so the server does not have it. */
export function discard(...held) {
  // The oldest goes last, since it holds the others back from every tab.
  for (const { id } of held.reverse()) {
    remove(id);
    awaited.delete(id);
  }
  redraw();
  sendAll();
}

/**
 * @param {Letter} letter
 * @param {ApiError} error
 */
function refuse(letter, error) {
  const waiter = awaited.get(letter.id);
  if (waiter) {
    discard(letter);
    waiter.reject(error);
  } else if (localStorage.getItem(PREFIX + letter.id)) {
    store({ ...letter, refusal: { ...error.body.error, message: error.message } });
  }
}

/** @param {Letter} letter */
async function deliver(letter) {
  try {
    const { value } = await request(letter.path, {
      key: scorersKey(),
      headers: { "Idempotency-Key": letter.id },
      body: letter.body,
      patience: PATIENCE_MS,
    });
    remove(letter.id);
    landing.push({ ...letter, savedAt: performance.now() });
    savings.dispatchEvent(new CustomEvent("saved", { detail: { letter, answer: value } }));
    awaited.get(letter.id)?.resolve(value);
    awaited.delete(letter.id);
    refreshAll().then(redraw);
    redraw();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isRefusal) refuse(letter, error);
    else await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

function nextToSend() {
  const all = unsaved();
  // Another tab may have had the answer that someone here is waiting for. Asking again gives it.
  const answeredElsewhere = [...awaited.values()].find(
    ({ letter }) => !all.some(({ id, refusal }) => id === letter.id && !refusal),
  );
  const held = new Set(all.filter((letter) => letter.refusal).map((letter) => letter.queue));
  return answeredElsewhere?.letter ?? all.find((letter) => !held.has(letter.queue));
}

export async function sendAll() {
  if (isSending) return;
  isSending = true;
  try {
    for (let letter; (letter = nextToSend());) await deliver(letter);
  } finally {
    isSending = false;
  }
}

/** @param {Draft} draft If it is refused, it stays until it is sent again or discarded. */
export function post(draft) {
  const id = randomId();
  const at = Math.max(Date.now(), ...unsaved().map((letter) => letter.at + 1));
  const letter = { queue: id, ...draft, id, at, page: location.hash };
  store(letter);
  sendAll();
  return letter;
}

/**
 * Posts a letter and gives its answer. A refusal is thrown to the caller, and not kept.
 * @param {Draft} draft
 * @returns {Promise<any>}
 */
export function ask(draft) {
  const letter = post(draft);
  return new Promise((resolve, reject) => awaited.set(letter.id, { letter, resolve, reject }));
}

/** Whoever asked has gone, so a refusal must now be kept to be seen. */
export function stopAwaiting() {
  awaited.clear();
}

/** @param {Letter[]} held With the bodies that they are now to have. */
export function sendAgain(held) {
  // The oldest goes first, so that no other tab sends a later one before it.
  for (const letter of held) store({ ...letter, refusal: undefined });
  sendAll();
}

window.addEventListener("storage", ({ key }) => {
  if (!key?.startsWith(PREFIX)) return;
  redraw();
  redrawWhenLate();
  refreshAll();
  // The tab that wrote it sends it, unless that tab has been closed.
  setTimeout(sendAll, PATIENCE_MS);
});
redrawWhenLate();
