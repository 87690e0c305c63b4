// What a page reads from the server, kept fresh. A live resource asks twice a second whether its
// answer has changed. That holds no connection open, so a browser may have any number of tabs.

import { isOnDevice, writes } from "../device/book.js";
import { ApiError, request } from "./api.js";
import { painted, redraw } from "./dom.js";

const INTERVAL_MS = 500;
const LIVE_PATIENCE_MS = 5000;

/** @type {Set<Resource<unknown>>} */
const inUse = new Set();

/** @template T */
export class Resource {
  /** @type {T | undefined} */
  value;
  /** @type {ApiError | null} */
  refusal = null;
  isCutOff = false;
  /** When the request that was last answered set out. */
  askedAt = -1;
  #tag = "";
  #asking = new AbortController();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /**
   * @param {string} path
   * @param {"once" | "after writes" | "live"} freshness
   */
  constructor(path, freshness = "after writes") {
    this.path = path;
    this.isLive = freshness === "live";
    this.isOnce = freshness === "once";
    inUse.add(this);
    this.refresh();
  }

  /** An answer that is still on its way is given up, since it may be older than a write. */
  async refresh() {
    this.#pause();
    const { signal } = (this.#asking = new AbortController());
    // A write's own answer is shown before anything is read again.
    if (this.value) await painted();
    if (signal.aborted) return;
    const began = performance.now();
    const before = [this.#tag, this.refusal?.message, this.isCutOff].join();
    try {
      const { value, status, tag } = await request(this.path, {
        signal,
        headers: { "If-None-Match": this.#tag },
        patience: this.isLive && this.value ? LIVE_PATIENCE_MS : undefined,
      });
      if (signal.aborted) return;
      if (status !== 304) this.value = value;
      this.#tag = tag ?? String(began);
      [this.refusal, this.isCutOff, this.askedAt] = [null, false, began];
    } catch (error) {
      if (signal.aborted || !(error instanceof ApiError)) return;
      this.isCutOff = !error.isRefusal;
      if (error.isRefusal) [this.refusal, this.askedAt] = [error, began];
    }
    if (before !== [this.#tag, this.refusal?.message, this.isCutOff].join()) redraw();
    if (this.isOnce && !this.isCutOff) this.close();
    if (this.isCutOff || (this.isLive && !document.hidden && !isOnDevice))
      this.#timer = setTimeout(() => this.refresh(), INTERVAL_MS);
  }

  #pause() {
    this.#asking.abort();
    clearTimeout(this.#timer);
  }

  close() {
    this.#pause();
    inUse.delete(this);
  }
}

export function refreshAll() {
  return Promise.all([...inUse].map((resource) => resource.refresh()));
}

export function closeAll() {
  for (const resource of inUse) resource.close();
}

export function isCutOff() {
  return [...inUse].some((resource) => resource.isCutOff);
}

/** @param {number} moment By `performance.now`. Says whether the page shows all that was saved by then. */
export function hasCaughtUp(moment) {
  return [...inUse].every((resource) => resource.askedAt >= moment);
}

document.addEventListener("visibilitychange", () => document.hidden || refreshAll());
writes.addEventListener("message", refreshAll);
