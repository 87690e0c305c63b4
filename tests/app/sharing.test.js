// What members, deputies and helpers get, each on a phone of their own.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before, test } from "node:test";
import { deflateSync } from "node:zlib";
import { launch, phone } from "../browser/browser.js";
import { Device } from "../browser/device.js";
import { choose, downloaded, fill, saved, shows, tap } from "../browser/taps.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function newPhone(t, options) {
  const context = await browser.newContext({ viewport: phone, locale: "en-GB", ...options });
  t.after(() => context.close());
  return context.newPage();
}

async function secretary(t, path) {
  const device = await new Device().start();
  await device.run(["league", "create", "L", "--currency", "USD", "--night-fee", "10"]);
  const night = "name,G1,G2,G3\nAnn,150,160,170\nBen,140,150,160\n<i>Cy,130,140,150\n";
  await device.run(["bowling", "import", "-", "--league", "L", "--date", "2026-03-05"], night);
  const page = await newPhone(t);
  t.after(() => device.close());
  await device.attach(page.context());
  await page.goto(`${device.url}/#/${path}`);
  return { device, page };
}

const textOn = (page) => page.locator("dialog textarea").inputValue();

test("a link opens in a chat's browser with no storage and no module, and stays text", async (t) => {
  const { device, page } = await secretary(t, "tonight?league=L&date=2026-03-05");
  await tap(page, "Link");
  const link = (await textOn(page)).split("\n")[1];
  const member = await newPhone(t, { userAgent: "Mozilla/5.0 KAKAOTALK/25.1.0" });
  await member.addInitScript(
    "Object.defineProperty(window, 'localStorage', { get() { throw Error() } })",
  );
  const fetched = [];
  member.on("request", (request) => fetched.push(request.url()));
  await member.goto(link);
  await shows(member, "This came from a link");
  await shows(member, "<i>Cy");
  assert.doesNotMatch(fetched.join(), /wasm|worker/);
  await member.goto(link.slice(0, -9));
  await shows(member, "cut short");

  const drawing = { tag: "a", attributes: { href: "https://a.example" }, children: ["Pay here"] };
  const forged = {
    title: "Forged",
    tables: [{ title: drawing, alignment: "l", rows: [[drawing]], notes: [drawing], trend: [] }],
  };
  const linkTo = (report) =>
    `${device.url}/look.html#1.${deflateSync(JSON.stringify(report)).toString("base64url")}`;
  await member.goto(linkTo(forged));
  await shows(member, "Forged");
  assert.equal(await member.locator("a").count(), 0);
  await member.goto(linkTo({ ...forged, title: "x".repeat(100_000) }));
  await shows(member, "cut short");
});

test("a member's card has their trend and what they owe", async (t) => {
  const { page } = await secretary(t, "bowler?league=L&name=Ann");
  await tap(page, "Card to send", "Link");
  const member = await newPhone(t);
  await member.goto((await textOn(page)).split("\n")[1]);
  await shows(member, "$10.00");
  await member.locator("svg.trend").waitFor();
});

test("a deputy's night is shown, asked about, merged and taken back", async (t) => {
  const { device, page } = await secretary(t, "book");
  const deputy = await newPhone(t);
  await deputy.goto(`${device.url}/`);
  await tap(deputy, "I was sent a club's backup");
  await choose(deputy, readFileSync(await downloaded(page, "Back up now")), "club.json.txt", 1);
  await shows(deputy, "with 9 matches");
  await deputy.goto(`${device.url}/#/tonight?league=L&date=2026-03-05&tab=money`);
  await tap(deputy, "All 3 have paid", "Menu", "Book");
  await device.run(["league", "pay", "L", "Ann", "10", "--date", "2026-03-05"]);
  await choose(page, readFileSync(await downloaded(deputy, "Back up now")), "back.json", 1);
  await tap(page, "Both are real");
  await shows(page, "L, 2026-03-05: 3 amounts");
  await tap(page, "Merge");
  await shows(page, "Merged back.json");
  assert.equal((await device.json("league", "money", "L")).cash, 4000);
  await page.locator("#notice").getByRole("button", { name: "Undo" }).click();
  await shows(page, "Took back");
  assert.equal((await device.json("league", "money", "L")).cash, 1000);
});

test("a helper scores a lane from its code, and the secretary pastes the games", async (t) => {
  const { device, page } = await secretary(t, "tonight?league=L&tab=teams");
  await tap(page, "Draw teams", "Helper's code for Team 1", "Send a link");
  const code = await textOn(page);
  const helper = await newPhone(t);
  await helper.goto(code);
  await shows(helper, "is up");
  await helper.keyboard.type("x".repeat(20));
  await saved(helper);
  await shows(helper, "frame 7");
  await helper.goto("about:blank");
  await helper.goto(code);
  await shows(helper, "frame 7");
  await helper.keyboard.type("x".repeat(16));
  await shows(helper, "Another game");
  await tap(helper, "Send the games");
  const message = await textOn(helper);
  await tap(page, "Close", "Type totals", "Paste");
  await page.locator("dialog textarea").fill(message);
  await fill(page, {}, "Continue");
  await tap(page, "Import");
  await shows(page, "Imported");
  assert.equal((await device.json("bowling", "stats", "Ann")).bowlers[0].strikes.made, 12);
});
