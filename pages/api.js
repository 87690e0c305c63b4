// Talking to the server. The key travels in a header, and never in a request's address.
import { part } from "./dom.js";
import { language, say, sentence } from "./language.js";

/** The server sends something every five seconds, so this much silence is a lost link. */
const PATIENCE_MS = 12_000;
const RETRY_MS = 1000;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server could not be reached.
   * @param {any} body
   */
  constructor(status, body) {
    super(sentence(body?.error?.message ?? say("web.unreachable")));
    this.status = status;
    this.body = body;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} path
 * @param {RequestInit} options
 */
export async function request(path, options = {}) {
  const key = sessionStorage.getItem("key") ?? localStorage.getItem("key") ?? "";
  const headers = {
    Authorization: `Bearer ${encodeURIComponent(key)}`,
    "Accept-Language": language,
  };
  const response = await fetch(`api/${path}`, { headers, ...options }).catch(() => {
    throw new ApiError(0, null);
  });
  if (!response.ok) throw new ApiError(response.status, await response.json().catch(() => null));
  return response;
}

/** @param {string} path */
export async function get(path) {
  return (await request(path, { signal: AbortSignal.timeout(PATIENCE_MS) })).json();
}

/**
 * @param {string} path
 * @param {object} body
 */
export async function post(path, body = {}) {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  return (await request(path, { method: "POST", body: JSON.stringify(body), signal })).json();
}

/** @param {boolean} offline */
export function showOffline(offline) {
  part("offline").textContent = offline ? say("web.offline") : "";
}

/**
 * Reads one connection's events until it ends, goes quiet or is no longer wanted.
 * @param {string} path
 * @param {AbortSignal} wanted
 * @param {(data: any) => void} receive
 */
async function readEvents(path, wanted, receive) {
  const link = new AbortController();
  const cut = () => link.abort();
  wanted.addEventListener("abort", cut, { signal: link.signal });
  window.addEventListener("offline", cut, { signal: link.signal });
  let watchdog = setTimeout(cut, PATIENCE_MS);
  try {
    const { body } = await request(path, { signal: link.signal });
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    let unread = "";
    for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
      clearTimeout(watchdog);
      watchdog = setTimeout(cut, PATIENCE_MS);
      const events = (unread + chunk.value).split("\n\n");
      unread = events.pop() ?? "";
      for (const event of events.filter((each) => each.startsWith("data:"))) {
        const data = JSON.parse(event.slice("data:".length));
        if (data.error) throw new ApiError(404, { error: { message: say("web.deleted") } });
        showOffline(false);
        receive(data);
      }
    }
  } finally {
    clearTimeout(watchdog);
    cut();
  }
}

/**
 * Follows an event stream until `wanted` ends, reconnecting by itself. Throws if it is refused.
 * @param {string} path
 * @param {AbortSignal} wanted
 * @param {(data: any) => void} receive
 */
export async function follow(path, wanted, receive) {
  while (!wanted.aborted) {
    try {
      await readEvents(path, wanted, receive);
    } catch (error) {
      if (error instanceof ApiError && error.status >= 400 && error.status < 500) throw error;
    }
    if (wanted.aborted) return;
    showOffline(true);
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
