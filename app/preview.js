// Serves a folder on localhost as a static host would. Usage: node app/preview.js PORT

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const BUILT = fileURLToPath(new URL("../build/app", import.meta.url));

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** The app is under a sub-path, as on most hosts. */
export async function serveApp(port = 0, folder = BUILT) {
  const server = createServer(async ({ url = "" }, response) => {
    const path = new URL(`http://localhost${url}`).pathname.replace(/\/$/, "/index.html");
    const name = path.match(/^\/scorebook\/(.+)/)?.[1];
    const content = name && (await readFile(join(folder, name)).catch(() => null));
    if (content) response.writeHead(200, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    else response.writeHead(path === "/index.html" ? 302 : 404, { Location: "/scorebook/" });
    response.end(content ?? "");
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { server, url: `http://localhost:${address.port}/scorebook` };
}

if (process.argv[1] === fileURLToPath(import.meta.url))
  console.log(`${(await serveApp(Number(process.argv[2]))).url}/`);
