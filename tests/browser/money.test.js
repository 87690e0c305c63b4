// A treasurer's night, and a season's end.
import assert from "node:assert/strict";
import { test } from "node:test";
import { button, doubleTap, fill, open, saved, server, shows, tap } from "./club.js";

test("a treasurer's night, and the season's end", async () => {
  await server.run(["league", "create", "L", "--games=1"]);
  await server.run(
    ["bowling", "import", "-", "--league=L"],
    "date,name,G1\n2026-03-05,Ann,180\n2026-03-05,Ben,150\n",
  );
  const money = () => server.json("league", "money", "L");
  const page = await open("league?league=L&tab=money");
  await tap(page, "Fees and fines");
  await fill(
    page,
    { "Fee for a night": "12.50", "Of that, to the prize fund": "5", "Applies from": "2026-03-01" },
    "Save",
  );
  await shows(page, "Still owed");

  await page.goto(page.url().replace(/#.*/, "#/tonight?league=L&date=2026-03-05&tab=money"));
  await doubleTap(button(page, "Ann: Take 12.50"));
  await saved(page);
  await tap(page, "Ben", "Fine or award");
  await fill(page, { Amount: "two" }, "Save");
  await shows(page, "must be an amount");
  await fill(page, { Amount: "2", For: "late" }, "Save");
  await tap(page, "Ann", "Fine or award", "late 2.00", "Save");
  await button(page, "Ann: Take 2.00").waitFor();
  await tap(page, "Undo", "The lanes' bill");
  await fill(page, { Amount: "100" }, "Save");
  await tap(page, "Change: lanes · 100.00", "Change");
  await fill(page, { Amount: "10" }, "Save");
  await saved(page);
  const { bowlers, cash } = await money();
  assert.deepEqual([cash, ...bowlers.map(({ owes }) => owes)], [250, 1450, 0]);

  await page.goto(page.url().replace(/#.*/, "#/league?league=L&tab=end"));
  await shows(page, "The champion is Ann");
  await tap(page, "Prizes");
  await fill(page, { "Percentage for each place": "70, 20" }, "Show");
  await shows(page, "these make 90");
  await fill(page, { "Percentage for each place": "70, 30" }, "Show");
  await tap(page, "Record as paid out");
  await shows(page, "Paid out 10.00");
  assert.equal((await money()).spent, 2000);
});

test("one who paid ahead is paid back, and a corrected refund stays a refund", async () => {
  await server.run(["league", "create", "L", "--games=1", "--night-fee=10"]);
  await server.run(["league", "draw", "L", "Ann=", "Ben=", "--size=2", "--keep"]);
  await server.run(["league", "collect", "L"]);
  await server.run(["bowling", "add", "Ann", "150", "--league=L"]);
  const page = await open("tonight?league=L&tab=money");
  await tap(page, "Ben", "Pay out 10.00", "Change: Ben · refund · -10.00", "Change");
  await fill(page, { Amount: "6" }, "Save");
  await saved(page);
  assert.equal((await server.json("league", "money", "L")).cash, 1400);
});
