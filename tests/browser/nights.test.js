// Typing a night's totals, importing files, and looking after the book.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  button,
  choose,
  doubleTap,
  downloaded,
  fill,
  needsServer,
  open,
  proxy,
  saved,
  server,
  shows,
  tap,
} from "./club.js";
import { Server } from "./server.js";

const DATE = "2026-03-05";
const grid = () => open(`tonight?date=${DATE}&tab=totals`);
const cell = (page, name, game) => page.getByLabel(`${name}, Game ${game}`, { exact: true });
const night = async (date = DATE) =>
  (await server.json("bowling", "night", date)).bowlers
    .map(({ name, scores }) => `${name} ${scores}`)
    .join("; ");
const add = (...words) => server.run(["bowling", "add", ...words, "--date", DATE]);

async function type(page, name, game, text) {
  await cell(page, name, game).fill(text);
  await page.keyboard.press("Enter");
}

const paste = (target, text) =>
  target.evaluate((element, data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text", data);
    element.dispatchEvent(
      new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }),
    );
  }, text);

test(
  "totals typed offline are kept, and rank as they do in the terminal",
  needsServer,
  async () => {
    const watcher = await open(`tonight?date=${DATE}`, { key: server.watch_key });
    const page = await grid();
    await page.getByLabel("Name", { exact: true }).click();
    proxy.mode = "cut";
    await page.keyboard.type("Ann\n150\n160\n170\nBen\n200\n301\n");
    await page.reload();
    proxy.mend();
    await shows(page, "No game of tenpin can total 301");
    await type(page, "Ben", 2, "201");
    await saved(page);
    assert.equal(await night(), "Ann 150,160,170; Ben 200,201");
    await shows(watcher, "419");
    const rows = await watcher
      .locator("tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.cells].map((each) => each.textContent)));
    assert.deepEqual(
      rows.map((row) => [row[0], row[1], ...row.slice(-2)].join()),
      (await server.json("bowling", "night", DATE)).bowlers.map(({ rank, name, handicap, total }) =>
        [rank, name, handicap, total].join(),
      ),
    );
    assert.equal(await page.locator(".problem").count(), 0);
  },
);

test("a conflict never overwrites unasked, and a live update leaves a half-typed name alone", async () => {
  await add("Ann", "150");
  const page = await grid();
  await page.getByLabel("Name", { exact: true }).fill("Be");
  await cell(page, "Ann", 2).fill("160");
  await add("Ann", "170");
  await add("Be", "99");
  await cell(page, "Be", 1).waitFor();
  await page.keyboard.press("Enter");
  await shows(page, "Someone else has entered 170 here");
  await cell(page, "Ann", 2).click();
  await cell(page, "Ann", 1).click();
  assert.equal(await page.getByLabel("Name", { exact: true }).inputValue(), "Be");
  assert.match(await night(), /Ann 150,170/);
  await tap(page, "Replace with 160");
  await saved(page);
  assert.match(await night(), /Ann 150,160/);
});

test("a total can be removed and put back, and balls are erased only when asked", async () => {
  await add("Ann", "150", "XXXXXXXXXXXX");
  const page = await grid();
  await type(page, "Ann", 1, "");
  await shows(page, "Removed game 1 of Ann");
  assert.equal(await night(), "Ann 300");
  await tap(page, "Undo");
  await shows(page, "Took back");
  await type(page, "Ann", 2, "299");
  await shows(page, "its balls would be erased");
  await tap(page, "Keep 300");
  assert.equal(await night(), "Ann 150,300");
  assert.equal(await cell(page, "Ann", 2).inputValue(), "300");
});

test("a game in progress takes no total", needsServer, async () => {
  const page = await open("tonight?tab=totals");
  await fill(page, { Name: "Ann" }, "Add");
  await cell(page, "Ann", 1).fill("150");
  proxy.mode = "cut";
  await page.keyboard.press("Enter");
  await server.match("tenpin", ["Ann"], "X");
  proxy.mend();
  await shows(page, "is being scored ball by ball");
  assert.deepEqual((await server.json("bowling", "stats")).bowlers, []);
});

test("the grid takes a block from a spreadsheet, and lines from a chat", async () => {
  await add("Ann", "150");
  await add("Ben", "140");
  const page = await grid();
  await paste(cell(page, "Ann", 2), "160\t170\r\n141\t142\r\n");
  await paste(page.getByLabel("Name", { exact: true }), "김민수 180 190 200\nCy 100 110 120");
  await shows(page, "2 bowlers, 6 games");
  await tap(page, "Import as shown");
  await cell(page, "Cy", 3).waitFor();
  assert.deepEqual((await night()).split("; ").sort(), [
    "Ann 150,160,170",
    "Ben 140,141,142",
    "Cy 100,110,120",
    "김민수 180,190,200",
  ]);
});

test("a pasted block is one change, which waits whole for its faulty cell", async () => {
  await add("Ann", "150");
  const page = await grid();
  await paste(cell(page, "Ann", 2), "160\t999");
  await shows(page, "Game 3: No game of tenpin can total 999");
  assert.equal(await night(), "Ann 150");
  await type(page, "Ann", 3, "199");
  await shows(page, "Changed 2 scores");
  assert.equal(await night(), "Ann 150,160,199");
  await tap(page, "Undo");
  await shows(page, "Took back");
  assert.equal(await night(), "Ann 150");
});

test("a score that a reload finds half typed is saved on leaving the grid", async () => {
  await add("Ann", "150");
  const page = await grid();
  await cell(page, "Ann", 2).fill("166");
  await page.reload();
  await cell(page, "Ann", 2).waitFor();
  await tap(page, "Results");
  await shows(page, "316");
});

test("Back saves the last score typed, and a closed page keeps it", async () => {
  await add("Ann", "150");
  const page = await open(`tonight?date=${DATE}`);
  await tap(page, "Type totals");
  await cell(page, "Ann", 2).fill("166");
  await page.goBack();
  await shows(page, "316");
  await tap(page, "Type totals");
  await cell(page, "Ann", 3).fill("177");
  const other = await open(`tonight?date=${DATE}&tab=totals`, { beside: page });
  assert.equal(await cell(other, "Ann", 3).inputValue(), "177");
});

test("undoing a rename leads back, and a form keeps its own error", async () => {
  await add("Ann", "150");
  const page = await open("bowler?name=Ann");
  await tap(page, "Rename");
  await fill(page, { Name: "Anna" }, "Save");
  await page.getByRole("heading", { name: "Anna" }).waitFor();
  await tap(page, "Undo");
  await page.getByRole("heading", { name: "Ann", exact: true }).waitFor();
  await tap(page, "All dates");
  await fill(page, { From: "2026-05-01", To: "2026-04-01" }, "Show");
  await page.getByRole("dialog").getByText("backwards").waitFor();
});

test("a slip is read as another name in every row", async () => {
  await add("Annabel", "150");
  const page = await open("book");
  const rows = Array.from({ length: 70 }, (_, row) => `${1950 + row}-03-05,Anabel,150`);
  await choose(page, ["date,name,score", ...rows].join("\n"));
  await tap(page, "Read Anabel as Annabel", "Import");
  await shows(page, "70 added");
  assert.deepEqual(
    (await server.json("players")).players.map(({ name }) => name),
    ["Annabel"],
  );
});

test("a blank cell in a team's game is a gap until it is filled or confirmed", async () => {
  await server.run(["league", "create", "L", "--lineup", "2", "--games", "1"]);
  await server.run(
    ["league", "roster", "L", "-"],
    "name,team,average\nAnn,A,150\nAl,A,150\nBen,B,150\n",
  );
  await server.run(["league", "schedule", "L", "--start", DATE, "--weeks", "1"]);
  await add("Ann", "150", "--league", "L");
  await add("Ben", "150", "--league", "L");
  const page = await open("tonight?league=L&week=1");
  await shows(page, "Al has nothing in game 1");
  await tap(page, "Type totals", "Al: Absent");
  await shows(page, "Added an absence for Al");
  await tap(page, "Ben", "Mark one game");
  await fill(page, { Mark: "Injured", "The score as completed on paper": "140" }, "Save");
  await shows(page, "from 150 to 140 while injured");
  assert.equal(await page.locator(".gap").count(), 0);
});

test("nights step back and forth", async () => {
  await add("Ann", "150");
  await server.run(["bowling", "add", "Ben", "160", "--date", "2026-03-12"]);
  const page = await open("tonight");
  await tap(page, "Previous night");
  await shows(page, "Ben");
  await tap(page, "Previous night");
  await shows(page, "Ann");
  assert.ok(await button(page, "Previous night").isDisabled());
  await tap(page, "Next night", "Copy for a chat");
  assert.match(await page.locator("dialog textarea").inputValue(), /Ben 205/);
  await tap(page, "Close");
  assert.equal(readFileSync(await downloaded(page, "Save a picture"), "latin1").slice(1, 4), "PNG");
});

test("a preview asks for the date, marks a finding's cell, and takes a fix to the game", async () => {
  const page = await open("book");
  await choose(page, "name,G1,G2,total\nAnn,150,160,330\nBen,301,100,\n");
  await fill(page, { "The file has no date. When were they bowled?": DATE }, "Continue");
  await shows(page, "2 findings are marked");
  assert.deepEqual(await page.locator(".at-fault").allTextContents(), ["330", "301"]);
  await tap(page, 'Perhaps G2 is "180", not "160".');
  await shows(page, "1 finding is marked");
  await tap(page, "Retype 301");
  await fill(page, { Cell: "201" }, "Save");
  await shows(page, "2 bowlers, 4 games");
  assert.deepEqual(await page.locator(".series li").allTextContents(), [
    "Annnew150 180",
    "Bennew201 100",
  ]);
  await tap(page, "Import");
  await shows(page, "Imported night.csv: 4 added");
  assert.equal(await night(), "Ann 150,180; Ben 201,100");
  assert.match(readFileSync(await downloaded(page, "CSV"), "utf8"), /2026-03-05,Ann,2,tenpin,,180/);
});

test("a chat's doubts are settled by taps, and leaving the page loses none of them", async () => {
  const page = await open("book");
  const chat = ["You: 150 160 170", "Bo: 175 181 183", "Bo: 100"];
  await choose(page, chat.map((line) => `[2026-03-05, 21:31:10] ${line}\n`).join(""));
  await shows(page, "2 things to check");
  await tap(page, 'Who is "You"?');
  await fill(page, { Name: "Ann" }, "Save");
  await shows(page, "1 thing to check");
  await page.getByRole("link", { name: "Leagues" }).click();
  await page.goBack();
  await tap(page, "Leave the line out", "Import");
  await shows(page, "Imported");
  assert.equal(await night(), "Bo 175,181,183; Ann 150,160,170");
});

test("a file that is not UTF-8 is shown three ways, and asked about once", async () => {
  const page = await open("book");
  const sheet = (date) => Buffer.from(`date,name,G1\n${date},Jos\xE9,150\n`, "latin1");
  await choose(page, sheet(DATE));
  await tap(page, `${DATE},José,150`, "Import");
  await shows(page, "Imported");
  await button(page, "Paste").waitFor();
  await choose(page, sheet("2026-03-12"));
  await shows(page, "Ready: 1 new");
});

test("a column's role can be changed, and the games can be pointed at", async () => {
  const page = await open("book");
  await choose(page, `date,name,G1,G2,G3\n${DATE},Ann,150,160,40\n`);
  await shows(page, "Ready: 3 new");
  await tap(page, "See the sheet", "A game's score", "Handicap");
  await shows(page, "Ready: 2 new");
  await choose(page, `date,name,foo,bar\n${DATE},Ann,150,160\n${DATE},Ben,170,180\n`);
  await shows(page, "This is a guess: 4 new");
  await tap(page, "See the sheet", "Point at the columns");
  await page.getByLabel("Last game").selectOption("#3");
  await tap(page, "Continue");
  await shows(page, "Ready: 2 new");
  await tap(page, "Import");
  await shows(page, "Imported");
  assert.match(await night(), /Ann 150/);
});

test("bowlers are merged, renamed and given a handicap, and the history undoes it", async () => {
  await add("Ann", "150");
  await add("Anne", "170");
  const page = await open("club");
  await tap(page, "Anne", "Merge");
  await fill(page, { "Anne is the same person as": "Nobody" }, "Save");
  await shows(page, 'nobody called "Nobody"');
  await fill(page, { "Anne is the same person as": "Ann" }, "Save");
  await page.getByRole("heading", { name: "Ann", exact: true }).waitFor();
  await tap(page, "Set a handicap");
  await fill(page, { Handicap: "x" }, "Save");
  await shows(page, "This must be a whole number");
  await fill(page, { Handicap: "-5" }, "Save");
  await shows(page, "Fixed the handicap of Ann at -5");
  await tap(page, "170");
  await fill(page, { Score: "171" }, "Save");
  await shows(page, `Corrected game 2 of Ann on ${DATE} from 170 to 171`);
  await tap(page, "Undo");
  await shows(page, "Took back: Corrected");
  await tap(
    page,
    "Menu",
    "Book",
    "Undo: Fixed the handicap of Ann at -5.",
    "Undo: Merged Anne into Ann.",
  );
  await shows(page, "Took back: Merged");
  await tap(page, "Change");
  await fill(page, { "Handicap percent": "80" }, "Save");
  await shows(page, "it is 80%");
  assert.deepEqual(
    (await server.json("bowling", "stats")).bowlers.map(
      ({ name, handicap }) => `${name} ${handicap}`,
    ),
    ["Anne 32", "Ann 48"],
  );
});

test("a backup restores into an empty book, and over another only when asked, which can be brought back", async (context) => {
  const other = new Server();
  context.after(() => other.close());
  other.run(["bowling", "add", "Ann", "150", "--date", DATE]);
  const page = await open("book");
  await choose(page, other.run(["export", "--format", "json"]), "backup.json");
  await shows(page, "with 1 match");
  const backup = await downloaded(page, "Backup");
  other.run(["restore", backup, "--book", `${other.folder}/moved.db`]);
  assert.match(other.run(["export", "--book", `${other.folder}/moved.db`]), /Ann,1,tenpin,,150/);
  await add("Ann", "160");
  await choose(page, "name,score", "wrong.csv", 1);
  await shows(page, "not JSON");
  await choose(page, readFileSync(backup), "backup.json", 1);
  await shows(page, "That copy has nothing new");
  await tap(page, "Replace my book instead");
  await shows(page, "would be lost");
  assert.equal(await night(), "Ann 150,160");
  await tap(page, "Replace the book");
  await shows(page, "with 2 games");
  assert.equal(await night(), "Ann 150");
  await doubleTap(page.getByRole("button", { name: "Bring back" }));
  await shows(page, "with 1 game");
  await saved(page);
  assert.equal(await night(), "Ann 150,160");
});

test("a backup chosen just after a wrong file is the one asked about", needsServer, async () => {
  await add("Ann", "160");
  const page = await open("book");
  await page.getByRole("button", { name: "Backup", exact: true }).waitFor();
  await page.route("**/api/restore", () => {});
  await choose(page, "name,score", "wrong.csv", 1);
  await shows(page, "not JSON");
  await choose(page, await server.run(["export", "--format", "json"]), "backup.json", 1);
  await shows(page, "Merge backup.json");
});
