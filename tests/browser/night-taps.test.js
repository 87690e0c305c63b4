// A club's usual night, counted in taps, and what it shows.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { tv } from "./browser.js";
import { open, server } from "./club.js";
import { button, downloaded, fill, saved, shows, tap, until } from "./taps.js";

const MEMBERS = Array.from(
  { length: 37 },
  (_, index) => `Bowler ${String.fromCharCode(65 + (index % 26))}${"xy"[Math.floor(index / 26)]}`,
);
const csv = (header, rows) => [header, ...rows].join("\n");

async function startClub() {
  await server.run(
    "league create L --currency KRW --game-fee 4000 --handicap-percent 0".split(" "),
  );
  await server.run(
    "league roster L -".split(" "),
    csv(
      "name,average",
      MEMBERS.map((name) => `${name},160`),
    ),
  );
  const scores = MEMBERS.slice(0, 16).map((name, index) => `${name},150,160,${150 + index}`);
  await server.run(
    "bowling import - --league L --date 2026-03-05".split(" "),
    csv("name,G1,G2,G3", scores),
  );
  await server.run("league collect L".split(" "));
}

test("a night of sixteen takes at most 185 taps, of which 144 are the scores' digits", async (t) => {
  await startClub();
  const page = await open("leagues");
  await page.evaluate(() => {
    window.taps = 0;
    for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, () => window.taps++);
  });
  await tap(page, "Tonight", "Teams", MEMBERS[0], MEMBERS[1], MEMBERS[20], MEMBERS[21]);
  await shows(page, "16 here");
  await tap(page, "Draw teams");
  await shows(page, "Team 4");
  await tap(page, "Type totals");
  await page.locator(".cell").first().click();
  for (let game = 0; game < 48; game++) await page.keyboard.type(String(140 + game));
  await saved(page);
  await tap(page, "Money", "All 16 have paid");
  await shows(page, "collected 192,000 from 16");
  await tap(page, MEMBERS[2], "Has not paid", "The lanes' bill");
  await page.keyboard.type("170000");
  await tap(page, "Save", "Results", "Copy for a chat");
  const taps = await page.evaluate(() => window.taps);
  assert.ok(taps <= 185, `${taps} taps`);
  t.diagnostic(`${taps} taps`);
  const { bowlers } = await server.json("league", "night", "L");
  assert.deepEqual(bowlers.map(({ scores }) => scores).at(0), [185, 186, 187]);
  assert.equal(bowlers.length, 16);
  const money = await server.json("league", "money", "L");
  assert.deepEqual(
    [money.bowlers[0].name, money.bowlers[0].owes, money.cash],
    [MEMBERS[2], 12_000, 202_000],
  );
});

test("the grid can go down a game, and fees can be taken before there are scores", async () => {
  await startClub();
  const page = await open("tonight?league=L&date=2026-03-12&tab=teams");
  await tap(page, "Nobody", MEMBERS[0], MEMBERS[1]);
  await fill(
    page,
    { "Visitor 1": "민수", "Average 1": "160", "Visitor 2": "지영", "Average 2": "145" },
    "Draw teams",
  );
  await shows(page, "Team 1");
  await tap(page, "Money", "All 4 have paid");
  await shows(page, "collected 48,000 from 4");
  await tap(page, "Type totals", "Next: across");
  await page.locator(".cell").first().click();
  await page.keyboard.type("15099170180");
  await saved(page);
  const { bowlers } = await server.json("league", "night", "L");
  assert.deepEqual(
    bowlers.map(({ scores }) => scores[0]),
    [180, 170, 150, 99],
  );
});

test("second thoughts about a score that has moved on, or a payment, change only that one", async () => {
  await startClub();
  const page = await open("tonight?league=L&date=2026-03-12&tab=teams");
  await tap(page, "Draw teams");
  await shows(page, "Team 4");
  await tap(page, "Money", "All 16 have paid", MEMBERS[0], "Another amount");
  await fill(page, { Amount: "5000" }, "Save");
  await shows(page, "7,000");
  await tap(page, "Type totals");
  const cells = page.locator(".cell");
  await cells.first().click();
  await page.keyboard.type("159");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("8\n160170");
  await cells.first().click();
  await page.keyboard.type("169");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("7\n");
  await saved(page);
  assert.deepEqual((await server.json("league", "night", "L")).bowlers[0].scores, [167, 160, 170]);
});

test("results fit a phone with no sideways scroll, and their picture is no strip", async () => {
  await startClub();
  const page = await open("tonight?league=L&date=2026-03-05");
  await page.locator(".podium").waitFor();
  assert.ok(
    await page
      .locator(".scroller")
      .evaluateAll((all) => all.every((each) => each.scrollWidth <= each.clientWidth)),
  );
  const picture = readFileSync(await downloaded(page, "Save a picture"));
  assert.ok(picture.readUInt32BE(20) < 1.6 * picture.readUInt32BE(16));
});

test("fines are rows of fields, and a bowler's page questions a score far from the average", async () => {
  await startClub();
  const page = await open("league?league=L&tab=money");
  await tap(page, "Fees and fines");
  await fill(
    page,
    { "Pins under 1": "1", "Fine 1": "2000", "Pins under 2": "20", "Fine 2": "3000" },
    "Save",
  );
  await button(page, "Undo").waitFor();
  assert.match(JSON.stringify(await server.json("league", "set", "L")), /1:2000\/20:3000/);
  await tap(page, "Bowlers", MEMBERS[0], "160");
  await fill(page, { Score: "16" }, "Save");
  await button(page, "No, go back").waitFor();
});

test("an event's big screen shows every entry, and follows a new name", async () => {
  await server.run("event create E".split(" "));
  await server.run("event stage E pins --games 2".split(" "));
  const scores = MEMBERS.slice(0, 24).map((name, index) => `${name},${150 + index}`);
  await server.run("bowling import - --event E".split(" "), csv("name,G1", scores));
  const page = await open("event?event=E&tab=screen");
  await page.setViewportSize(tv);
  await until(page, () => {
    const rows = [...document.querySelectorAll("tbody tr")];
    return (
      rows.length === 24 && rows.every((row) => row.getBoundingClientRect().bottom <= innerHeight)
    );
  });
  await server.run("event rename E Masters".split(" "));
  await shows(page, "Masters");
});
