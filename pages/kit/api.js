// Talking to the routes, across a network or on this device. A server's key travels in a header,
// and never in a request's address.

import { fetchFromDevice, isOnDevice } from "../device/book.js";
import { address } from "./address.js";
import { handOver } from "./hand-over.js";
import { tabsKey } from "./keys.js";
import { language, say, sentence } from "./language.js";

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
    this.questions =
      body?.error?.questions ?? (this.field.endsWith(".question") ? [this.message] : []);
  }
}

function headersFor(key = tabsKey()) {
  return { Authorization: `Bearer ${encodeURIComponent(key)}`, "Accept-Language": language };
}

/**
 * @param {string} path
 * @param {{key?: string, headers?: Record<string, string>, body?: object, patience?: number,
 *   signal?: AbortSignal}} options With a body it is a POST.
 * @returns {Promise<{value: any, response: Response}>} The value is JSON's, or a blob, or none.
 */
export async function request(path, { key, headers, body, patience = 15_000, signal } = {}) {
  let response, value;
  try {
    const init = {
      method: body ? "POST" : "GET",
      headers: { ...headersFor(key), ...headers },
      body: body instanceof Blob ? body : body && JSON.stringify(body),
    };
    const patient = () => {
      const either = new AbortController();
      for (const each of [AbortSignal.timeout(patience), signal])
        each?.addEventListener("abort", () => either.abort());
      return either.signal;
    };
    response = await (isOnDevice
      ? fetchFromDevice(path, { ...init, signal })
      : fetch(`api/${path}`, { ...init, signal: patient() }));
    value = await (response.headers.get("Content-Type") === "application/json"
      ? response.json()
      : response.blob());
  } catch {
    throw new ApiError(0, null);
  }
  if (response.status >= 400) throw new ApiError(response.status, value);
  return { value, response };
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
