// What only the app has: its storage, flight mode, new versions, the sample and the share sheet.

import assert from "node:assert/strict";
import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { after, before, test } from "node:test";
import { BUILT } from "../../app/preview.js";
import { launch, phone } from "../browser/browser.js";
import { Device } from "../browser/device.js";
import {
  button,
  choose,
  downloaded,
  fill,
  marks,
  saved,
  shows,
  tap,
  until,
} from "../browser/taps.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

/** `prepare` is given the device before any page of the app is opened. */
async function visit(t, { path = "", options, prepare, isCopied } = {}) {
  const device = new Device();
  const folder = isCopied ? `${device.native.folder}/app` : BUILT;
  if (isCopied) cpSync(BUILT, folder, { recursive: true });
  await device.start(folder);
  const context = await browser.newContext({ viewport: phone, locale: "en-GB", ...options });
  t.after(() => context.close().then(() => device.close()));
  await device.attach(context);
  await prepare?.(device);
  const page = await context.newPage();
  await page.goto(`${device.url}/#/${path}`);
  return { device, page, folder };
}

const isStored = (page) => until(page, () => navigator.serviceWorker.controller);
const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));

test("after one visit it does everything in flight mode", async (t) => {
  const { device, page } = await visit(t);
  await isStored(page);
  device.unplug();
  await page.reload();
  await tap(page, "Score a game");
  await fill(page, { "Player or team": "Ann" }, "Start");
  await shows(page, "Ann is up");
  await page.keyboard.type("x".repeat(12));
  await shows(page, "There is no backup yet");
  await tap(page, "Scorebook", "Menu", "Book");
  const workbook = readFileSync(await downloaded(page, "Excel"));
  await choose(page, workbook, "games.xlsx");
  await shows(page, "1 already");
  await tap(page, "Cancel");
  assert.match(readFileSync(await downloaded(page, "Back up now"), "utf8"), /"total":300/);
  await shows(page, "Last backed up");
  await tap(page, "Menu", "한국어");
  await shows(page, "마지막 백업");
});

test("two tabs take turns at one book", async (t) => {
  const { device, page } = await visit(t);
  const other = await device.context.newPage();
  for (const [tab, name] of [
    [page, "Ann"],
    [other, "Ben"],
  ]) {
    await tab.goto(`${device.url}/#/home`);
    if (tab === page) await tap(tab, "Score a game");
    await fill(tab, { "Player or team": name }, "Start");
    await shows(tab, `${name} is up`);
  }
  await Promise.all([page, other].map((tab) => tab.keyboard.type("x".repeat(12))));
  await saved(page);
  assert.deepEqual(
    (await device.json("bowling", "stats")).bowlers.map(({ pins }) => pins),
    [300, 300],
  );
});

test("a new version comes whole, and waits for the game's page to be left", async (t) => {
  const { device, page, folder } = await visit(t, { isCopied: true });
  await isStored(page);
  await tap(page, "Score a game", "Start", "Strike");
  const digest = () =>
    createHash("sha256")
      .update(readFileSync(`${folder}/app.js`))
      .digest("base64");
  const [oldApp, oldDigest] = [readFileSync(`${folder}/app.js`), digest()];
  appendFileSync(`${folder}/app.js`, 'document.title = "Second";');
  const newApp = readFileSync(`${folder}/app.js`);
  const worker = readFileSync(`${folder}/offline.js`, "utf8");
  writeFileSync(`${folder}/offline.js`, worker.replace(oldDigest, digest()).replace('"', '"2'));
  const update = () =>
    page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
    });
  writeFileSync(`${folder}/app.js`, oldApp);
  assert.equal(await update(), "redundant", "a host that is only half updated");
  writeFileSync(`${folder}/app.js`, newApp);
  assert.equal(await update(), "installed");
  await tap(page, "7");
  await shows(page, "3 pins standing");
  assert.equal(await button(page, "Update").count(), 0);
  device.unplug();
  await tap(page, "Scorebook");
  await Promise.all([page.waitForEvent("load"), tap(page, "Update")]);
  await page.getByRole("link", { name: "Carry on" }).click();
  await shows(page, "3 pins standing");
  assert.deepEqual([await page.title(), await marks(page)], ["Second", "X7"]);
});

test("an older book is migrated, and its old file kept", async (t) => {
  const { page } = await visit(t, {
    path: "league?league=Doubles",
    prepare: (device) => device.put(fixture("book-v2.db")),
  });
  await shows(page, "6.5");
  const names = await page.evaluate(async () =>
    Array.fromAsync(
      (await (await navigator.storage.getDirectory()).getDirectoryHandle("scorebook")).keys(),
    ),
  );
  assert.match(names.join(), /book\.db\.format-2/);
});

test("a book that was just restored has a backup", async (t) => {
  const { device, page } = await visit(t, { path: "book" });
  await device.native.run(["bowling", "add", "Ann", "150"]);
  await choose(page, await device.native.run(["export", "--format", "json"]), "backup.json");
  await shows(page, "Last backed up");
});

test("a damaged book can be set aside", async (t) => {
  const damaged = fixture("book-v2.db").subarray(0, 50_000);
  const { page } = await visit(t, { prepare: (device) => device.put(damaged) });
  await tap(page, "Set this book aside");
  assert.deepEqual(readFileSync(await downloaded(page, "Set this book aside")), damaged);
  await shows(page, "Score a game");
});

test("the sample club never mixes with the real book", async (t) => {
  const { device, page } = await visit(t);
  await tap(page, "Look around a sample club");
  await page.locator(".podium").waitFor();
  await tap(page, "Score", "Start", "Strike", "Scorebook");
  await fill(page, { "Player or team": "Zed" }, "Add");
  await tap(page, "Leave the sample");
  await shows(page, "Score a game");
  assert.equal(await page.getByText("Zed").count(), 0);
  assert.deepEqual((await device.json("matches")).matches, []);
});

test("full storage refuses a ball in words, and takes it once there is room", async (t) => {
  const { device, page } = await visit(t);
  await isStored(page);
  await tap(page, "Score a game", "Start", "Strike");
  await saved(page);
  const session = await device.context.newCDPSession(page);
  const origin = new URL(device.url).origin;
  await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1000 });
  await tap(page, "7");
  await shows(page, "is full");
  assert.equal(await marks(page), "X");
  await session.send("Storage.overrideQuotaForOrigin", { origin });
  await tap(page, "Try again");
  await shows(page, "3 pins standing");
});

test("results go through the share sheet, and a backup counts only once it has gone", async (t) => {
  const prepare = async (device) => {
    await device.run(["bowling", "add", "Ann", "150"]);
    await device.context.addInitScript(() => {
      navigator.canShare = ({ files }) => files?.[0].type !== "application/json";
      navigator.share = async ({ text, files }) => (window.shared = text ?? files[0].type);
    });
  };
  const { page } = await visit(t, {
    path: "tonight",
    options: { hasTouch: true, isMobile: true },
    prepare,
  });
  await tap(page, "Send to a chat");
  await until(page, () => window.shared?.includes("Ann"));
  await tap(page, "Send a picture");
  await until(page, () => window.shared === "image/png");
  await tap(page, "Menu", "Book");
  await page.evaluate(() => {
    const { share } = navigator;
    navigator.share = async () => {
      navigator.share = share;
      throw new DOMException("", (window.shared = "AbortError"));
    };
  });
  await tap(page, "Back up now");
  await until(page, () => window.shared === "AbortError");
  await shows(page, "There is no backup yet");
  await tap(page, "Back up now");
  await shows(page, "Last backed up");
  assert.equal(await page.evaluate(() => window.shared), "text/plain");
});

test("in a Safari tab no club starts, and one that is there is led to the installed app", async (t) => {
  const prepare = (device) =>
    device.context.addInitScript("Object.defineProperty(navigator, 'vendor', { value: 'Apple' })");
  const { device, page } = await visit(t, { path: "leagues", prepare });
  await shows(page, "safe only in the installed app");
  assert.equal(await page.locator("main input").count(), 0);
  await device.run(["league", "create", "L"]);
  await tap(page, "Tonight", "Move it to the app");
  assert.match(readFileSync(await downloaded(page, "Back up now"), "utf8"), /"L"/);
});

test("what a neighbour on the origin clears or stores does no harm", async (t) => {
  const { device, page } = await visit(t);
  await isStored(page);
  await page.evaluate(async () => {
    localStorage.setItem("language", "fr-CA");
    for (const name of await caches.keys()) await caches.delete(name);
  });
  await page.reload();
  await until(page, () => caches.match("scorebook.wasm").then(Boolean));
  device.unplug();
  await page.reload();
  await shows(page, "Score a game");
});

test("when the browser closes the book's handles, a ball is taken once by a new worker", async (t) => {
  const { device, page } = await visit(t);
  await tap(page, "Score a game", "Start", "Strike");
  await saved(page);
  await page.workers()[0].evaluate(() => {
    self.FileSystemSyncAccessHandle.prototype.write = () => {
      throw new DOMException("", "InvalidStateError");
    };
  });
  await tap(page, "7");
  await saved(page);
  assert.equal((await device.json("matches")).matches[0].players[0].total, 24);
});

test("a ball is flushed once, and the log is emptied when the book is let go", async (t) => {
  const { device, page } = await visit(t);
  await tap(page, "Score a game", "Start", "Strike");
  await saved(page);
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { prototype } = self.FileSystemSyncAccessHandle;
    self.calls = [];
    for (const [name, own] of [
      ["write", prototype.write],
      ["flush", prototype.flush],
    ]) {
      prototype[name] = function (...values) {
        self.calls.push(name);
        return own.apply(this, values);
      };
    }
  });
  await tap(page, "7");
  await saved(page);
  assert.deepEqual(await worker.evaluate(() => self.calls), ["write", "flush"]);
  assert.equal((await device.json("matches")).matches[0].players[0].total, 24);
  const log = await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("scorebook");
    return (await (await folder.getFileHandle("book.db-wal")).getFile()).size;
  });
  assert.equal(log, 0);
});

test("opening a match rehearses its first ball, and leaves no trace", async (t) => {
  let id;
  const prepare = async (device) => (id = await device.match("tenpin", ["Ann"]));
  const { device, page } = await visit(t, { prepare });
  const before = await device.run(["export", "--format", "json"]);
  await page.goto(`${device.url}/#/match/${id}`);
  await shows(page, "Ann is up");
  // The book's header says when it has begun to use its log.
  await until(page, async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("scorebook");
    const book = await (await folder.getFileHandle("book.db")).getFile();
    return (await book.bytes().catch(() => []))[18] === 2;
  });
  assert.deepEqual(await device.run(["export", "--format", "json"]), before);
  await tap(page, "7");
  await saved(page);
  assert.equal(await marks(page), "7");
});

test("balls stay in the log while the book has no room for them", async (t) => {
  const { device, page } = await visit(t);
  await tap(page, "Score a game", "Start", "Strike");
  await saved(page);
  await page.workers()[0].evaluate(() => {
    const { prototype } = self.FileSystemSyncAccessHandle;
    const { write } = prototype;
    // Only the book is written in whole pages.
    prototype.write = function (bytes, where) {
      return bytes.length % 4096 === 0 ? 0 : write.call(this, bytes, where);
    };
  });
  for (const [ball, total] of [
    ["7", 24],
    ["2", 28],
  ]) {
    await tap(page, ball);
    await saved(page);
    assert.equal((await device.json("matches")).matches[0].players[0].total, total);
  }
  await page.reload();
  await shows(page, "28");
});

for (const [what, sentence, script, options] of [
  [
    "a chat's browser",
    "Open in the real browser",
    "",
    { userAgent: "Mozilla/5.0 KAKAOTALK/25.1.0" },
  ],
  ["an Android WebView", "a chat's own browser", "", { userAgent: "Mozilla/5.0 (Linux; wv)" }],
  [
    "plain HTTP",
    "begins with https",
    "Object.defineProperty(window, 'isSecureContext', { value: false })",
  ],
  ["an old browser", "너무 오래되었습니다", "delete WebAssembly.Tag", { locale: "ko-KR" }],
  [
    "blocked storage",
    "allow this site",
    "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })",
  ],
]) {
  test(`${what} gets a sentence, and no book`, async (t) => {
    const { page } = await visit(t, {
      options,
      prepare: (device) => script && device.context.addInitScript(script),
    });
    await shows(page, sentence);
    assert.equal(await button(page, "Score a game").count(), 0);
  });
}
