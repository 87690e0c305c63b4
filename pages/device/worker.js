// Answers the page's requests, one at a time, from the book on this device. It holds the book
// until another tab wants it or its page is hidden, since a phone may then freeze it.

import { loadModule } from "./module.js";
import { BookFolder } from "./storage.js";

const ready = loadModule().then((module) => ({ module, folder: new BookFolder(module.FS) }));
const wanted = new BroadcastChannel("scorebook wanted");
/** Empties the log into the book, and forgets what was read. */
const CLOSING = { path: "/close", language: "en" };

/** @type {((value?: unknown) => void) | null} Ends this tab's hold on the book. */
let unlock = null;
/** @type {Promise<unknown>} The work in hand. */
let turn = ready.catch(() => {});
let hasRehearsed = false;

/** @param {string} book */
async function hold(book) {
  if (unlock) return;
  const asking = setInterval(() => wanted.postMessage(null), 30);
  unlock = await new Promise((resolve, reject) =>
    navigator.locks.request(`scorebook ${book}`, () => new Promise(resolve)).catch(reject),
  );
  clearInterval(asking);
  await (await ready).folder.open(book);
}

async function letGo() {
  if (!unlock) return;
  const { module, folder } = await ready;
  module.answer(CLOSING);
  folder.close();
  unlock();
  unlock = null;
  hasRehearsed = false;
}

/**
 * The first entry into an opened book must start its log and compile its code, which takes several
 * times as long as the entry. So one is made and taken back while the person looks at the board.
 * @param {{book: string, language: string}} head
 * @param {import("../kit/types.js").Match} board
 */
async function rehearse({ book, language }, { id, kind, revision, over }) {
  if (over || !unlock) return;
  const { module, folder } = await ready;
  const entry = kind === "bowling" ? { act: "balls", balls: "0" } : { act: "miss" };
  const route = { method: "POST", path: `/api/matches/${id}/entries`, query: [["view", ""]] };
  hasRehearsed = true;
  module.answer(
    { ...route, book, language, key: "rehearsal", is_rehearsal: true },
    new TextEncoder().encode(JSON.stringify({ entry, revision })),
  );
  if (folder.loss) await letGo();
}

/** @param {{target: string, book: string, language: string, key: string, body?: Blob | string}} request */
async function answer({ target, body, ...head }) {
  const { module, folder } = await ready;
  await hold(head.book);
  if (target === "set-aside") {
    module.answer(CLOSING);
    const bytes = await folder.setAside(head.book);
    await letGo();
    return { status: 200, type: "application/octet-stream", body: bytes };
  }
  const { pathname: path, searchParams } = new URL(`/api/${target}`, location.href);
  const bytes =
    body instanceof Blob
      ? new Uint8Array(await body.arrayBuffer())
      : new TextEncoder().encode(body);
  const reply = module.answer(
    { ...head, method: body ? "POST" : "GET", path, query: [...searchParams] },
    bytes,
  );
  if (folder.loss && reply.status >= 400) throw folder.loss;
  await folder.keepCopies();
  // The change is safe in the log, though the book had no room for it.
  if (folder.loss) await letGo();
  return reply;
}

/** @param {Parameters<typeof answer>[0]} request */
async function reply(request) {
  const began = performance.now();
  try {
    const answered = await answer(request);
    const board =
      !hasRehearsed &&
      answered.status === 200 &&
      /^matches\/\w+\?view/.test(request.target) &&
      JSON.parse(new TextDecoder().decode(answered.body));
    postMessage(
      { ...answered, took: performance.now() - began },
      { transfer: [answered.body.buffer] },
    );
    if (board) await rehearse(request, board).catch(() => {});
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    postMessage({ trouble: name, isOfStorage: error instanceof DOMException, message });
  }
}

// A message with no request asks for the book to be let go.
self.onmessage = wanted.onmessage = (/** @type {MessageEvent} */ { data }) =>
  (turn = turn.then(() => (data ? reply(data) : letGo().catch(() => unlock?.()))));
