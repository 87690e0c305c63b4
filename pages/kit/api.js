// Talking to the routes, across a network or on this device. A server's key travels in a header,
// and never in a request's address.

import { fetchFromDevice, isOnDevice } from "../device/book.js";
import { address } from "./address.js";
import { handOver } from "./hand-over.js";
import { tabsKey } from "./keys.js";
import { language, say, sentence } from "./language.js";

/** @import { Init, Reply } from "../device/book.js" */
/** @import { Asked, Reading } from "./routes.js" */

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server could not be reached.
   * @param {any} body
   */
  constructor(status, body) {
    super(sentence(body?.error?.message ?? say("web.unreachable")));
    this.status = status;
    this.body = body;
    /** Scorebook itself said no. Otherwise the link failed, and the request may have been done. */
    this.isRefusal = Boolean(body?.error);
    /** @type {string} The part of the request that is at fault, if one is. */
    this.field = body?.error?.field ?? "";
    /** @type {string[]} Why the act looks like a slip, if that is all that stopped it. */
    this.questions = body?.error?.questions ?? [];
  }
}

/** The person was asked about an act, and said no. There is nothing more to tell them. */
export class Declined extends Error {}

function headersFor(key = tabsKey()) {
  return { Authorization: `Bearer ${encodeURIComponent(key)}`, "Accept-Language": language };
}

/**
 * @param {string} path
 * @param {Init} init
 * @param {number} patience
 * @returns {Promise<Reply>}
 */
async function fetchFromServer(path, init, patience) {
  const either = new AbortController();
  for (const each of [AbortSignal.timeout(patience), init.signal])
    each?.addEventListener("abort", () => either.abort());
  const method = init.body ? "POST" : "GET";
  const response = await fetch(`api/${path}`, { ...init, method, signal: either.signal });
  return {
    status: response.status,
    type: response.headers.get("Content-Type") ?? "",
    tag: response.headers.get("ETag"),
    body: await response.arrayBuffer(),
  };
}

/**
 * @param {string} path
 * @param {{key?: string, headers?: Record<string, string>, body?: object, patience?: number,
 *   signal?: AbortSignal}} options With a body it is a POST.
 * @returns {Promise<Reply & {value: any}>} The value is JSON's, or else a blob.
 */
export async function request(path, { key, headers, body, patience = 15_000, signal } = {}) {
  let reply, value;
  try {
    const init = {
      headers: { ...headersFor(key), ...headers },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
      signal,
    };
    reply = await (isOnDevice
      ? fetchFromDevice(path, init)
      : fetchFromServer(path, init, patience));
    value =
      reply.type === "application/json"
        ? JSON.parse(new TextDecoder().decode(reply.body))
        : new Blob([reply.body], { type: reply.type });
  } catch {
    throw new ApiError(0, null);
  }
  if (reply.status >= 400) throw new ApiError(reply.status, value);
  return { ...reply, value };
}

/**
 * @template {Reading} Path
 * @param {Path} path
 * @param {Asked<Path>} [query]
 */
export async function get(path, query) {
  return (await request(address(path, query))).value;
}

/**
 * A file is too large to wait in the outbox.
 * @param {string} path
 * @param {Blob} file
 * @param {string} retryKey The same for each try at one upload.
 * @param {(share: number) => void} progress
 * @returns {Promise<any>}
 */
export async function upload(path, file, retryKey, progress) {
  if (isOnDevice) {
    progress(1);
    return (await request(path, { body: file, headers: { "Idempotency-Key": retryKey } })).value;
  }
  return new Promise((resolve, reject) => {
    const link = new XMLHttpRequest();
    link.open("POST", `api/${path}`);
    for (const [name, value] of Object.entries({ ...headersFor(), "Idempotency-Key": retryKey }))
      link.setRequestHeader(name, value);
    link.responseType = "json";
    link.upload.onprogress = (event) => progress(event.loaded / event.total);
    link.onloadend = () =>
      link.status === 200
        ? resolve(link.response)
        : reject(new ApiError(link.status, link.response));
    link.send(file);
  });
}

/**
 * Says whether the person took it.
 * @param {string} path
 * @param {string} name
 */
export async function download(path, name) {
  const { value } = await request(path, { patience: 120_000 });
  const type = "application/json";
  return handOver(
    value instanceof Blob ? value : new Blob([JSON.stringify(value)], { type }),
    name,
  );
}
