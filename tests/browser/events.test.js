// A championship from its preset to its prizes, and a Baker game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, doubleTap, fill, open, saved, server, shows, tap } from "./club.js";

test("a championship, from a preset to its prizes", async () => {
  const page = await open("leagues");
  await tap(page, "New tournament");
  await fill(
    page,
    {
      "What is it called?": "Open",
      Format: "Qualifying and a stepladder",
      "Games in the first stage": "1",
      "How many reach the finals": "2",
    },
    "Create",
  );
  await tap(page, "Paste");
  await fill(page, { Entries: "name,average\nAnn,180\nBen,170\nCy,160" }, "Continue");
  await tap(page, "Save");
  await button(page, "Cy").waitFor();

  await tap(page, "Scores");
  for (const [name, score] of [
    ["Ann", "200"],
    ["Ben", "180"],
    ["Cy", "180"],
  ]) {
    const cell = page.getByLabel(`${name}, Game 1`, { exact: true });
    await cell.fill(score);
    await cell.press("Enter");
  }
  await saved(page);
  await tap(page, "Live", "Who won the roll-off? Ben, Cy", "Cy");
  await shows(page, "Cy is above Ben on 180, by a roll-off");
  await page.getByLabel("Stage", { exact: true }).selectOption("2");
  await tap(page, "Ann – Cy");
  await doubleTap(button(page, "Score a lane"));
  await shows(page, "Ann is up");
  const { matches } = await server.json("matches");
  const lanes = matches.filter(({ over }) => !over);
  assert.equal(lanes.length, 1);
  await server.run(["resume", lanes[0].id], `${"9 0 X ".repeat(10)}X X\n`);
  await page.reload();
  await tap(page, "Back to the tournament", "Results", "Prizes");
  await fill(page, { "Each place's prize on a line, from the first": "1,000\n500" }, "Save");
  await shows(page, "1,000.00");
  const { entries } = await server.json("event", "standings", "Open");
  assert.deepEqual(
    entries.map(({ name, prize }) => `${name} ${prize}`),
    ["Cy 100000", "Ann 50000", "Ben 0"],
  );
});

test("a ladder waits for those who never came, and takes each round's totals on its match", async () => {
  await server.run(["event", "create", "Ladder"]);
  await server.run(
    ["event", "entries", "Ladder", "-"],
    "name,average\nAnn,180\nBen,170\nCy,160\nDee,150\n",
  );
  await server.run(["event", "stage", "Ladder", "pins", "--games", "1"]);
  await server.run(["event", "stage", "Ladder", "stepladder"]);
  await server.run(
    ["bowling", "import", "-", "--event", "Ladder"],
    "name,G1\nAnn,200\nBen,190\nCy,180\n",
  );
  const page = await open("event?event=Ladder");
  await tap(page, "Withdraw the 1 who never came", "Withdraw", "Ben – Cy");
  await fill(page, { Ben: "150", Cy: "17" }, "Save");
  await tap(page, "No, go back");
  await fill(page, { Cy: "170" }, "Save");
  await tap(page, "Ann – Cy");
  await shows(page, "Round 2: Ann – Cy");
  await fill(page, { Ann: "160", Cy: "290" }, "Save");
  await tap(page, "Yes, go on");
  await page.getByText("290").first().waitFor();
  await saved(page);
  const { entries } = await server.json("event", "standings", "Ladder");
  assert.deepEqual(
    entries.map(({ name }) => name),
    ["Cy", "Ann", "Ben", "Dee"],
  );
});

test("a Baker board says who is up", async () => {
  const page = await open("");
  await tap(page, "Score a game");
  await page.getByLabel("Baker teams").check();
  await fill(page, { Team: "Aces" }, "Add");
  await fill(page, { "Bowlers of Aces": "Ann, Ben" }, "Start");
  await shows(page, "Ann of Aces is up");
  await page.keyboard.press("x");
  await shows(page, "Ben of Aces is up");
});
