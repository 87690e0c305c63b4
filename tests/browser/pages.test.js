import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, afterEach, before, beforeEach, test } from "node:test";
import axe from "axe-core";
import { launch, phone, tv } from "./browser.js";
import { Server } from "./server.js";

let browser;
let server;
let complaints;

before(async () => (browser = await launch()));
after(() => browser.close());
beforeEach(async () => {
  server = await new Server().start();
  complaints = [];
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  await server.close();
  assert.deepEqual(complaints, []);
});

async function open(path, { key = server.scorer_key, ...options } = {}) {
  const page = await (
    await browser.newContext({ viewport: phone, locale: "en-GB", ...options })
  ).newPage();
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on(
    "console",
    (line) => line.text().includes("Content Security Policy") && complaints.push(line.text()),
  );
  page.on("request", (request) => {
    const url = request.url().split("#")[0];
    if (!url.includes(server.url) || url.includes(key)) complaints.push(url);
  });
  await page.goto(`${server.url}/#/${path}?key=${key}`);
  return page;
}

const key = (page, name) => page.getByRole("button", { name, exact: true });
const shows = (page, text) => page.locator("main").getByText(text).first().waitFor();
const marks = async (page) => (await page.locator(".sheet .box").allTextContents()).join("");

async function tap(page, ...names) {
  for (const name of names) await key(page, name).click();
}

test("the 225 game by tapping, printed on one page, and then another game", async () => {
  const page = await open("");
  await page.getByLabel("Player or team").fill("Ann");
  await tap(page, "Start", "Strike", "Strike", "Strike", "Strike", "8");
  await shows(page, "2 pins standing");
  assert.deepEqual(await page.locator(".keys button").allTextContents(), ["1", "Foul", "0", "/"]);
  await tap(page, "Spare", "Strike", "Strike", "9", "0", "Strike", "8", "Spare", "Strike");
  await shows(page, "Final score: 225");
  assert.equal(
    (await page.locator(".running").allTextContents()).join(" "),
    "30 60 88 108 128 157 176 185 205 225",
  );
  assert.ok(!page.url().includes(server.scorer_key));
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: "print" });
  assert.equal(await key(page, "Another game").count(), 0);
  await page.emulateMedia({ media: "screen" });
  await tap(page, "Another game");
  await shows(page, "Ann is up in frame 1");
});

test("a double tap is one ball, and the pin deck and the keyboard enter balls", async () => {
  const page = await open(`match/${await server.match("tenpin", ["Ann"])}`);
  await key(page, "3").dblclick({ delay: 50 });
  await tap(page, "4", "Pin deck", "Pin 7", "Pin 10", "Left 7-10");
  await page.getByRole("button", { name: "Frame 2, 8, a split" }).waitFor();
  assert.ok(await key(page, "Pin 5").isDisabled());
  await tap(page, "All down", "Keypad");
  await page.keyboard.press("x");
  await shows(page, "frame 4");
  assert.equal(await marks(page), "348/X");
});

test("a shoot-out goes into sudden death and stops at the deciding kick", async () => {
  const page = await open(`match/${await server.match("football", ["Reds", "Blues"], "11111111")}`);
  await tap(page, "Goal");
  await shows(page, "Blues must score");
  await tap(page, "Goal");
  await shows(page, "Sudden death");
  await shows(page, "50.0% to win");
  await tap(page, "Goal", "Undo", "Miss", "Goal");
  await shows(page, "Blues wins 6-5 in sudden death");
  assert.equal(await key(page, "Goal").count(), 0);
});

test("a shared link watches live, and follows on to the next game", async () => {
  const id = await server.match("tenpin", ["Ann"], "XXXXXXXXXX");
  const scorer = await open(`match/${id}`);
  await tap(scorer, "Share");
  const link = await scorer.locator("dialog a").textContent();
  assert.equal(link, `${server.url}/#/watch/${id}?key=${server.watch_key}`);
  const screen = await open(`watch/${id}`, { key: server.watch_key, viewport: tv });
  await tap(scorer, "Close", "Strike");
  server.run(["resume", id], "9\n");
  await shows(screen, "Final score: 299");
  assert.equal(await screen.locator("main button").count(), 0);
  await tap(scorer, "Another game", "7");
  await shows(screen, "frame 1, with 3 pins standing");
});

test("tapping a frame corrects it", async () => {
  const page = await open(`match/${await server.match("tenpin", ["Ann", "1"], "X 9- X 8/")}`);
  await page.getByRole("button", { name: "Frame 1, 9, Miss" }).click();
  const box = page.getByRole("dialog");
  await tap(box, "6");
  await tap(box, "Spare", "Save");
  await page.getByRole("button", { name: "Frame 1, 6, Spare, total 18" }).waitFor();
  assert.equal(await marks(page), "XX6/8/");
});

test("the page says when the server goes, and recovers when it is back", async () => {
  const id = await server.match("tenpin", ["Ann"], "X");
  const page = await open(`match/${id}`);
  await shows(page, "frame 2");
  await server.stop();
  await page.getByText("The connection is lost").waitFor();
  server.run(["resume", id], "X\n");
  await server.start();
  await page.getByText("The connection is lost").waitFor({ state: "hidden" });
  await tap(page, "5");
  await shows(page, "5 pins standing");
  assert.equal(await marks(page), "XX5");
});

test("typed totals are saved and ranked live", async () => {
  const watcher = await open("tonight", { key: server.watch_key });
  const page = await open("tonight");
  await page.getByText("Type in totals").click();
  await page.getByLabel("Name", { exact: true }).click();
  await page.keyboard.type("Ann\n150\n160\n170\nBen\n200\n301\n");
  await shows(page, "no game of tenpin can total 301");
  await shows(watcher, "150 160 170");
  await shows(watcher, "209");
  assert.equal(await watcher.getByText("Type in totals").count(), 0);
});

test("an upload shows its findings, imports when clean, and downloads again", async () => {
  const page = await open("club");
  const upload = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "night.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
  await upload("name,G1,G2,total\nAnn,150,160,301\n");
  await shows(page, 'Perhaps total is "310", not "301"');
  assert.equal(await key(page, "Import").count(), 0);
  await upload("name,G1,G2,total\nAnn,150,160,310\n");
  await page.getByLabel("When were they bowled?").fill("2026-03-05");
  await tap(page, "Continue", "Import");
  await page.getByRole("link", { name: "Ann" }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, "CSV")]);
  assert.match(readFileSync(await download.path(), "utf8"), /2026-03-05,Ann,2,tenpin,,160/);
});

test("every page keeps markup as text, fits its screen and passes axe", async () => {
  const name = '<img src=x onerror="throw 1"><b>';
  const bowling = await server.match("tenpin", [name, "김민수"], "X [7-10] F 9/");
  const duel = await server.match("football", ["Reds", name], "101");
  server.run(["bowling", "add", name, "X X X 72 8[7-10]/ F9 X 7/ 9- XX8", "150"]);
  const { player_id } = JSON.parse(server.run(["bowling", "stats", "--json"])).bowlers[0];
  for (const options of [{ locale: "ko-KR", colorScheme: "dark" }, { viewport: tv }]) {
    for (const path of [
      "",
      `match/${bowling}`,
      `match/${duel}`,
      `watch/${bowling}`,
      "tonight",
      "club",
      `bowler/${player_id}`,
    ]) {
      const page = await open(path, options);
      await shows(page, name);
      assert.equal(await page.locator("main img").count(), 0);
      assert.equal(await page.locator("html").getAttribute("lang"), options.locale ? "ko" : "en");
      assert.doesNotMatch(await page.locator("body").innerHTML(), /web\.[a-z]/);
      assert.ok(
        await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth),
        path,
      );
      await page.evaluate(axe.source);
      const { violations } = await page.evaluate("axe.run()");
      const serious = violations.filter(
        ({ impact }) => impact === "serious" || impact === "critical",
      );
      assert.deepEqual(
        serious.map(({ id, nodes }) => `${path} ${id} ${nodes[0].html}`),
        [],
      );
      await page.context().close();
    }
  }
});
