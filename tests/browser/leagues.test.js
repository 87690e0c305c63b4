// Both kinds of league, from an empty book.

import assert from "node:assert/strict";

import { test } from "node:test";
import { tv } from "./browser.js";
import {
  button,
  choose,
  fill,
  isOnDevice,
  open,
  saved,
  server,
  shows,
  tap,
  until,
} from "./club.js";

const cell = (page, name, game) => page.getByLabel(`${name}, Game ${game}`, { exact: true });

test("a team league's week", async () => {
  const page = await open("");
  await tap(page, "Run a club");
  await fill(
    page,
    {
      "What is it called?": "Thursday",
      "Who competes?": "Teams, to a schedule",
      "Games a night": "2",
      "Bowlers in a team": "20",
    },
    "Create",
  );
  await shows(page, "This must be a whole number from 1 to 12");
  await fill(page, { "Bowlers in a team": "2" }, "Create");
  await shows(page, "The roster is empty");
  await choose(
    page,
    "name,team,average\nAnn,Aces,150\nBen,Acess,160\nCy,Bolts,170\nAl,Aces,1\n",
    "roster.csv",
  );
  await tap(page, "Read Acess as Aces");
  await tap(page, "Save");
  await tap(page, "Al", "Take off the roster");
  await shows(page, "Took Al off");
  await fill(page, { Name: "Cy", Team: "Aces" }, "Add");
  await shows(page, 'add a letter, as in "Cy B"');
  await button(page, "Cy").waitFor();
  await fill(page, { Name: "Dee", Team: "Bolts", "Entering average": "180" }, "Add");
  await button(page, "Dee").waitFor();
  await tap(page, "More", "Schedule", "Make a schedule");
  await fill(page, { "First night": "2026-03-05", "Number of weeks": "3" }, "Save");
  await tap(page, "Change: Week 2");
  await page.getByLabel("Move the later weeks").check();
  await fill(page, { Date: "2026-03-19" }, "Save");
  await shows(page, "Week 3, Mar 26, 2026");
  await tap(page, "Make a schedule");
  assert.equal(await page.getByLabel("Dates to skip").inputValue(), "2026-03-12");
  await tap(page, "Close");
  await tap(page, "Week 1, Mar 5, 2026", "Type totals", "Ben", "Absent", "Cy", "Add a substitute");
  await fill(page, { Name: "Sam" }, "Add");
  await cell(page, "Sam", 1).waitFor();
  await cell(page, "Ann", 1).fill("20");
  await page.keyboard.press("Enter");
  await shows(page, "Ann has 20, on an average of 150");
  for (const [name, game, score] of [
    ["Ann", 1, 200],
    ["Ann", 2, 100],
    ["Cy", 1, 170],
    ["Sam", 2, 140],
    ["Dee", 1, 180],
    ["Dee", 2, 190],
  ]) {
    await cell(page, name, game).fill(String(score));
    await page.keyboard.press("Enter");
  }
  await saved(page);
  const { teams } = (await server.json("league", "night", "Thursday")).matches[0];
  assert.deepEqual(
    Object.fromEntries(teams.map(({ name, totals, points }) => [name, [...totals, points]])),
    { Aces: [449, 349, 1], Bolts: [413, 420, 2] },
  );
  await tap(page, "Results", "Working");
  await shows(page, "90% of");
  await tap(page, "Close", "Set points");
  await fill(
    page,
    { "Points for Aces": "3", "Points for Bolts": "1", Reason: "Power cut" },
    "Save",
  );
  await shows(page, "only 3 are at stake");
  await tap(page, "Yes, go on");
  await shows(page, "Bolts got 1 by hand");
  await tap(page, "Undo");
  await page
    .getByText("by hand")
    .and(page.locator("main *"))
    .first()
    .waitFor({ state: "detached" });
  await tap(page, "Standings", "Weekly sheet");
  await page.evaluate(
    () =>
      (window.print = () => (window.printed = document.querySelector("#printed h1").textContent)),
  );
  await tap(page, "Print");
  await until(page, () => window.printed?.startsWith("Thursday, week 1"));

  const screen = await open("screen?league=Thursday&week=2", {
    key: server.watch_key,
    viewport: tv,
  });
  await tap(page, "More", "Nights", "Next night", "Postpone");
  await fill(page, { "Date of this match": "2026-03-21" }, "Save");
  await shows(page, "Moved to Mar 21, 2026");
  await tap(page, "Score a lane");
  await page.getByRole("dialog").getByRole("button", { name: "–" }).click();
  await shows(page, "is up");
  await page.keyboard.type("x");
  await until(
    screen,
    () =>
      [...document.querySelectorAll(".points")]
        .map((each) => each.textContent)
        .sort()
        .join() === "0,1",
  );
  await shows(screen, "Standings");
});

test("a club's meets: a draw, its totals, a change of rules and the next season", async () => {
  await server.run(["league", "create", "Meets", "--games", "1"]);
  const page = await open("league?league=Meets&tab=roster");
  await tap(page, "Paste");
  await fill(
    page,
    { Roster: "이름\t기준에버\nAnn\t150\nBen\t160\nCy\t170\nDee\t180\nEve\t100" },
    "Continue",
  );
  await tap(page, "Save", "Ann", "Change");
  await fill(page, { Bonus: "10" }, "Save");
  await shows(page, "Set Ann on the roster");
  await tap(page, "Draw teams", "Eve", "Dee");
  await fill(
    page,
    { "Bowlers in a team": "2", "Visitor 1": "Vic", "Average 1": "180" },
    "Draw teams",
  );
  await shows(page, "Drew 2 teams");
  await page.reload();
  await tap(page, "Type totals");
  for (const name of ["Ann", "Ben", "Cy", "Vic"]) {
    await cell(page, name, 1).fill("150");
    await page.keyboard.press("Enter");
  }
  await saved(page);
  const night = await server.json("league", "night", "Meets");
  // Who is drawn with whom depends on the date.
  assert.deepEqual(
    night.teams.map(({ scratch }) => scratch),
    [300, 300],
  );
  assert.equal(night.teams[0].total + night.teams[1].total, 772);
  assert.deepEqual(
    night.bowlers.filter(({ rank }) => !rank).map(({ name, handicap }) => [name, handicap]),
    [["Vic", 27]],
  );
  await tap(page, "Teams", "Vic", "Move to a team");
  await page.getByRole("dialog").getByRole("button", { name: "Team" }).click();
  await shows(page, "Put Vic in Team");
  assert.deepEqual(
    (await server.json("league", "night", "Meets")).teams.map(({ scratch }) => scratch),
    [450, 150],
  );
  await tap(page, "Results", "Standings", "More", "Rules", "Change the rules");
  await fill(page, { "Greatest handicap": "30", "Applies from": night.date }, "Save");
  await page.getByRole("button", { name: /\d more/ }).click();
  await shows(page, "Ann: total went from 214 to 190");
  await tap(page, "Close", "More", "Season's end", "Start the next season");
  await fill(page, { "New name": "Spring" }, "Save");
  await page.getByRole("heading", { name: "Spring" }).waitFor();
  await tap(page, "Delete the league", "Delete the league");
  await shows(page, "Deleted the league Spring");

  const member = await open("league?league=Meets", { key: server.watch_key });
  await tap(member, "Ann");
  await shows(member, "Average by night");
  assert.equal(await button(member, "Rename").count(), isOnDevice ? 1 : 0);
});

test("a question about a score goes once the book has that score", async () => {
  await server.run(["league", "create", "L"]);
  await server.run(["league", "roster", "L", "-"], "name,average\nAnn,150\n");
  const page = await open("tonight?league=L&date=2026-03-05&tab=totals");
  await cell(page, "Ann", 1).fill("20");
  await page.keyboard.press("Enter");
  await shows(page, "Ann has 20, on an average of 150");
  await server.run(["bowling", "add", "Ann", "20", "--league", "L", "--date", "2026-03-05"]);
  await saved(page);
  assert.equal(await page.getByText("Is that right?").count(), 0);
});
