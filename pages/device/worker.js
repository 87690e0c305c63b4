// Answers the page's requests, one at a time, from the book on this device.

import { loadModule } from "./module.js";
import { BookFolder } from "./storage.js";

const ready = loadModule().then((module) => ({ module, folder: new BookFolder(module.FS) }));

/** @param {{target: string, book: string, language: string, key: string, body?: Blob}} request */
async function answer({ target, book, body, ...head }) {
  const { module, folder } = await ready;
  if (target === "set-aside")
    return { status: 200, type: "application/octet-stream", body: await folder.setAside(book) };
  const { pathname: path, searchParams } = new URL(`/api/${target}`, location.href);
  const bytes = body && new Uint8Array(await body.arrayBuffer());
  const method = body ? "POST" : "GET";
  return folder.withBook(book, () =>
    module.answer({ ...head, method, path, query: [...searchParams], book }, bytes),
  );
}

self.onmessage = async ({ data }) => {
  const began = performance.now();
  try {
    const reply = await answer(data);
    postMessage({ ...reply, took: performance.now() - began }, { transfer: [reply.body.buffer] });
  } catch (error) {
    const { name, message } = /** @type {Error} */ (error);
    postMessage({ trouble: name, isOfStorage: error instanceof DOMException, message });
  }
};
