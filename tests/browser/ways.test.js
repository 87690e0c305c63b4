// A club's own ways, and side games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, choose, fill, open, saved, server, shows, tap } from "./club.js";

const NAMES = ["Ann", "Ben", "Cy", "Dot"];
const SCORES = "name,G1,G2,G3\nAnn,200,200,200\nBen,150,150,150\nCy,180,180,180\nDot,170,170,170\n";

async function startClub() {
  await server.run(["league", "create", "L", "--currency", "USD", "--handicap-percent", "0"]);
  await server.run(["league", "roster", "L", "-"], `name\n${NAMES.join("\n")}`);
}

const bowl = (date) =>
  server.run(["bowling", "import", "-", "--league", "L", "--date", date], SCORES);
const owed = async () =>
  (await server.json("league", "money", "L")).bowlers
    .map(({ name, owes }) => `${name} ${owes}`)
    .join();

test("brackets are entered, fill in from the scores, and are offered again", async () => {
  await startClub();
  const page = await open("tonight?league=L&date=2026-03-05&tab=sides");
  await tap(page, "Add a side game");
  await page.getByLabel("Kind", { exact: true }).selectOption("bracket");
  await tap(page, "Everyone", ...NAMES);
  await shows(page, "8 entries");
  await fill(page, { "Bowlers in a bracket": "4", "Fee for each entry": "5" }, "Save");
  await shows(page, "2. Bracket");
  await bowl("2026-03-05");
  await page.locator(".bracket .won").first().waitFor();
  assert.equal(await owed(), "Ben 1000,Cy 1000,Dot 1000,Ann -3000");
  await tap(page, "Change: 2. Bracket, with handicap", "Remove it");
  await saved(page);
  assert.equal(await owed(), "Ben 500,Cy 500,Dot 500,Ann -1500");
  const next = await open("tonight?league=L&date=2026-03-12&tab=sides", { beside: page });
  await tap(next, "As last time: Bracket", "Save");
  await shows(next, "1. Bracket");
});

test("all paid asks while a pot is open, and its winner is then paid out", async () => {
  await startClub();
  await server.run(["league", "side", "L", "pot", ...NAMES, "--fee", "5", "--date", "2026-03-05"]);
  const league = ["--league", "L", "--date", "2026-03-05"];
  await server.run(["bowling", "import", "-", ...league], SCORES.replace("170,170,170", "170,,"));
  const page = await open("tonight?league=L&date=2026-03-05&tab=money");
  await page.locator("main button.primary").first().click();
  await shows(page, "still waits for Dot");
  await tap(page, "No, go back");
  assert.equal(await page.getByRole("alert").count(), 0);
  await server.run(["bowling", "add", "Dot", "170", "170", ...league]);
  await shows(page, "15.00 in credit");
  await tap(page, "Ann", "Pay out 15.00");
  await shows(page, "Ann was paid 15.00");
  await shows(page, "Nothing due");
  assert.equal(await owed(), "Ben 500,Cy 500,Dot 500,Ann 0");
  await tap(page, "Ann");
  await shows(page, "Statement");
  assert.equal(await button(page, "Has not paid").count(), 0);
});

test("an import that is not yet saved is offered its league, and outlasts a reload", async () => {
  await startClub();
  const page = await open("book");
  await choose(page, SCORES);
  await page.getByLabel("Date").fill("2026-03-05");
  await tap(page, "Continue", "Put these in L");
  await shows(page, "Ready: 12 new");
  await page.reload();
  await shows(page, "Ready: 12 new");
  await tap(page, "Import");
  await shows(page, "Choose a file");
  await page.reload();
  await shows(page, "Choose a file");
  assert.equal((await server.json("league", "night", "L")).bowlers.length, 4);
});

test("an import asks before it charges for an old night", async () => {
  await startClub();
  await server.run(["league", "set", "L", "--night-fee", "5"]);
  await bowl("2026-03-05");
  const page = await open("tonight?league=L&date=2026-02-26&tab=totals");
  await choose(page, SCORES);
  await tap(page, "Import");
  await shows(page, "1 earlier night, from 2026-02-26");
  await tap(page, "No, go back");
  assert.equal(await owed(), "Ann 500,Ben 500,Cy 500,Dot 500");
});

test("the Korean grid shows and takes marks in Korean", async () => {
  await startClub();
  await server.run(["bowling", "add", "Ann", "i120", "a", "--league", "L", "--date", "2026-03-05"]);
  const page = await open("tonight?league=L&date=2026-03-05&tab=totals");
  await tap(page, "Menu", "한국어");
  const cells = page.getByLabel(/^Ann, /);
  await shows(page, "결석");
  assert.equal(await cells.nth(1).inputValue(), "결석");
  await cells.first().fill("부상125");
  await cells.first().blur();
  await saved(page);
  assert.equal((await server.json("league", "night", "L")).bowlers[0].scratch, 125);
});

test("a kind of night and a named fine are made under the rules, and used on the night", async () => {
  await startClub();
  await bowl("2026-03-05");
  const page = await open("league?league=L&tab=rules");
  await tap(page, "Add a kind of night");
  await fill(page, { Name: "Extra", "Games a night": "4" }, "Save");
  await tap(page, "Add a fine or a prize");
  await fill(page, { Name: "Gutter", Amount: "2" }, "Save");
  await shows(page, "Gutter is fined $2.00");
  const night = await open("tonight?league=L&date=2026-03-05&tab=totals", { beside: page });
  await night.getByLabel("Kind of night").selectOption("Extra");
  await shows(night, "Game 4");
  await tap(night, "Money", "Ben: Gutter");
  await saved(night);
  assert.equal(await owed(), "Ben 200");
});

test("a roster's quarters ask for their year, and the next base averages are offered", async () => {
  await startClub();
  await bowl("2025-03-05");
  const page = await open("league?league=L&tab=roster");
  await choose(page, "name,Q1\nAnn,190\nBen,160\n", "roster.csv");
  await fill(page, { Year: "2025" }, "Continue");
  await tap(page, "Save", "Renew base averages", "See who moves");
  await shows(page, "+10");
  await tap(page, "Renew base averages");
  await shows(page, "from 2025-04-01");
  assert.equal((await server.json("league", "roster", "L")).bowlers[0].average, 200);
});
