// The C++ of `api` and below, as WebAssembly.

/**
 * @typedef {{path: string, language: string, method?: string, query?: string[][], key?: string,
 *   book?: string, is_rehearsal?: boolean}} Head
 * @typedef {{status: number, type: string, body: Uint8Array<ArrayBuffer>}} Answer
 * @typedef {{FS: any, answer: (head: Head, body?: Uint8Array) => Answer}} Module
 */

/**
 * @param {object} [options] Emscripten's.
 * @returns {Promise<Module>}
 */
export async function loadModule(options) {
  const { default: start } = await import(new URL("../scorebook.js", import.meta.url).href);
  const module = await start(options);
  const copyIn = (/** @type {Uint8Array} */ bytes) => {
    const address = module._malloc(bytes.length + 1) >>> 0;
    if (address === 0) throw new RangeError("out of memory");
    module.HEAPU8.set(bytes, address);
    module.HEAPU8[address + bytes.length] = 0;
    return address;
  };
  return {
    FS: module.FS,
    answer(head, body = new Uint8Array()) {
      const parts = [
        new TextEncoder().encode(JSON.stringify({ query: [], key: "", ...head })),
        body,
      ].map(copyIn);
      const result = module._scorebook_answer(...parts, body.length);
      for (const part of parts) module._free(part);
      const { status, type, address, size } = JSON.parse(module.UTF8ToString(result));
      return { status, type, body: module.HEAPU8.slice(address, address + size) };
    },
  };
}
