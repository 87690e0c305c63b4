// The book on this device: which one is open, and the line of requests to its worker.

import { painted } from "../kit/dom.js";
import { language, say } from "../kit/language.js";

export const isOnDevice = document.documentElement.dataset.host === "device";
if (isOnDevice && location.hash.startsWith("#/lane/")) sessionStorage.setItem("book", "lane");
/** The sample club, and a lane that a helper scores, each have a book apart from the person's own. */
export const otherBook = (isOnDevice && sessionStorage.getItem("book")) || "";

/** Tells the other tabs of each write. */
export const writes = new BroadcastChannel("scorebook writes");

/** @typedef {{body?: BodyInit, headers?: Record<string, string>, signal?: AbortSignal}} Init */

/** @typedef {{status: number, type: string, body: BufferSource, tag?: string | null}} Reply */

/** @type {({target: string, resolve: (reply: Reply) => void, reject: (reason: unknown) => void} & Init)[]} */
const waiting = [];
/** @type {Worker | null} The first is started by app/door.js, to load while the pages do. */
let worker = Reflect.get(window, "firstWorker") ?? null;
let isBusy = false;

/** @param {{trouble: string, isOfStorage?: boolean, message?: string}} failure */
function refusalFor({ trouble, isOfStorage, message }) {
  const cause = trouble === "QuotaExceededError" ? "full" : isOfStorage ? "blocked" : "stopped";
  const error = { code: "cannot_write", message: say(`web.device.${cause}`, message ?? "") };
  const body = new TextEncoder().encode(JSON.stringify({ error }));
  return { status: 500, type: "application/json", body };
}

/**
 * @param {string} target
 * @param {Init} init
 * @returns {Promise<Reply>}
 */
async function exchange(target, { body, headers = {} }, isRetry = false) {
  const own = (worker ??= new Worker("device/worker.js", { type: "module" }));
  const reply = await new Promise((resolve) => {
    own.onmessage = ({ data }) => resolve(data);
    own.onerror = ({ type, message }) => resolve({ trouble: type, message });
    own.postMessage({
      target,
      book: { sample: `sample-${language}.db`, lane: "lane.db" }[otherBook] ?? "book.db",
      language,
      key: headers["Idempotency-Key"] ?? "",
      body,
    });
  });
  if (reply.trouble) {
    // What it was doing is rolled back when the next one opens the book.
    own.terminate();
    worker = null;
    // WebKit closes every handle when its network process goes. A write's key makes a retry safe.
    if (reply.trouble === "InvalidStateError" && !isRetry)
      return exchange(target, { body, headers }, true);
    return refusalFor(reply);
  }
  if (body && reply.status < 400) painted().then(() => writes.postMessage(null));

  return reply;
}

function letGoIfHidden() {
  if (document.hidden) worker?.postMessage(null);
}

/** A write goes before any read, and a read that is no longer wanted is not made. */
async function work() {
  isBusy = true;
  while (waiting.length > 0) {
    const [{ target, resolve, reject, ...init }] = waiting.splice(
      Math.max(
        waiting.findIndex(({ body }) => body),
        0,
      ),
      1,
    );
    if (init.signal?.aborted) reject(init.signal.reason);
    else resolve(await exchange(target, init));
  }
  isBusy = false;
  letGoIfHidden();
}

/**
 * @param {string} target What follows `api/`.
 * @param {Init} init
 * @returns {Promise<Reply>}
 */
export function fetchFromDevice(target, init) {
  return new Promise((resolve, reject) => {
    waiting.push({ target, resolve, reject, ...init });
    if (!isBusy) work();
  });
}

/** @param {"sample" | ""} book */
export function switchBook(book) {
  sessionStorage.setItem("book", book);
  history.replaceState(null, "", book ? "#/last" : "#/");
  location.reload();
}

document.addEventListener("visibilitychange", letGoIfHidden);
