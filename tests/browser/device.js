// The app as a host for the tests, with `Server`'s means of setting a book up and looking into it.
// The native program does that on a copy of the file, which it shares with the browser.

import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { serveApp } from "../../app/preview.js";
import { Server } from "./server.js";

/** In a page: gives the bytes of the book and of its log, or replaces the book. */
function exchange(bytes) {
  const wanted = new BroadcastChannel("scorebook wanted");
  const asking = setInterval(() => wanted.postMessage(null), 30);
  return navigator.locks.request("scorebook book.db", async () => {
    clearInterval(asking);
    const root = await navigator.storage.getDirectory();
    const folder = await root.getDirectoryHandle("scorebook", { create: true });
    const files = await Promise.all(
      ["book.db", "book.db-wal"].map((name) => folder.getFileHandle(name, { create: true })),
    );
    if (bytes === undefined)
      return Promise.all(
        files.map(async (file) => (await (await file.getFile()).bytes()).toBase64()),
      );
    for (const file of files) {
      const stream = await file.createWritable();
      if (file === files[0]) await stream.write(Uint8Array.fromBase64(bytes));
      await stream.close();
    }
    new BroadcastChannel("scorebook writes").postMessage(null);
  });
}

export class Device {
  native = new Server();
  path = this.native.env.SCOREBOOK_BOOK;

  async start(folder) {
    return Object.assign(this, await serveApp(0, folder));
  }

  /** The browser whose book it is, from now on. */
  async attach(context) {
    this.context = context;
    this.keeper = await context.newPage();
    await this.keeper.goto(`${this.url}/icon.svg`);
    if (existsSync(this.path)) await this.put(readFileSync(this.path));
  }

  put(bytes) {
    return this.keeper.evaluate(exchange, bytes.toString("base64"));
  }

  async onCopy(work) {
    if (!this.keeper) return work();
    const [book, log] = await this.keeper.evaluate(exchange);
    writeFileSync(this.path, book, "base64");
    // A page that was closed leaves its log, which any command empties into the book.
    if (log) writeFileSync(`${this.path}-wal`, log, "base64");
    if (log) await this.native.run(["history"]);
    const before = readFileSync(this.path);
    const result = await work();
    if (!before.equals(readFileSync(this.path))) await this.put(readFileSync(this.path));
    return result;
  }

  run(...words) {
    return this.onCopy(() => this.native.run(...words));
  }

  json(...words) {
    return this.onCopy(() => this.native.json(...words));
  }

  match(...words) {
    return this.onCopy(async () => {
      await this.native.start();
      return this.native.match(...words).finally(() => this.native.stop());
    });
  }

  /** As in flight mode. */
  unplug() {
    this.server.close();
    this.server.closeAllConnections();
  }

  close() {
    this.unplug();
    return this.native.close();
  }
}
