// Explanations, practice, forecasts and takers.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { button, downloaded, fill, open, server, shows, tap } from "./club.js";

test("a page with no match explains a game, a target, a smudged sheet and a score", async () => {
  const page = await open("ask", { key: server.watch_key });
  await fill(page, { Game: "X 65" }, "Explain");
  await shows(page, "5 pins cannot fall");
  await fill(page, { Game: "X X 8/", Frames: "4", "Target (optional)": "60" }, "Explain");
  await shows(page, "60 needs 2 more");
  await page.getByRole("button", { name: "Frame 2" }).click();
  assert.deepEqual(await page.locator(".box.bonus").allTextContents(), ["8", "/"]);
  await fill(page, { Game: "X ?/ 9- 31", "Final total (optional)": "52" }, "Explain");
  await shows(page, "10 games fit");
  await tap(page, "Shoot-out");
  await fill(page, { "Final score": "5-1" }, "Explain");
  await shows(page, "It has to stop at kick 7");
});

test("a live board has chances that can be hidden, and a watcher can see a frame's sum", async () => {
  const id = await server.match("tenpin", ["Ann", "Ben"], "X 0 0 X 0 0 8");
  const page = await open(`match/${id}`);
  await shows(page, "% to win");
  await shows(page, "Ann: no games in the book");
  await tap(page, "More", "Hide the chances");
  assert.equal(await page.getByText("% to win").count(), 0);
  const watcher = await open(`match/${id}`, { key: server.watch_key });
  await watcher.getByRole("button", { name: "Frame 1, Strike" }).click();
  await shows(watcher, "10 + 10 + 8 = 28");
});

test("a bowler sees what to practise, and compares with another", async () => {
  await server.run(["bowling", "add", "Ann", "9[10]- X X X X X X X X XXX"]);
  await server.run(["bowling", "add", "Ben", "150"]);
  const page = await open("bowler?name=Ann", { key: server.watch_key });
  await tap(page, "Practice");
  await shows(page, "misses cost 11");
  await tap(page, "Head to head");
  await fill(page, { Name: "Ben" }, "Show");
  await shows(page, "Games won");
});

test("a referee records takers, a retake and a player left out, and gets the report", async () => {
  const page = await open(`match/${await server.match("football", ["Reds", "Blues"])}`);
  for (const [side, squad] of [
    ["Reds", "1 Kim\n7 Son\n10 Lee"],
    ["Blues", "4\n5"],
  ]) {
    await page.getByRole("group", { name: side }).getByRole("button").click();
    await tap(page, "Squad");
    await fill(page, { Squad: squad }, "Save");
  }
  await shows(page, "Reds must first leave out 1");
  await tap(page, "Leave out 1 Kim");
  await shows(page, "Undo leaving out 1 Kim");
  assert.ok(await button(page, "Goal").isDisabled());
  await tap(page, "7 Son", "Saved", "Retake", "7 Son", "Goal", "4", "Miss");
  await shows(page, "Round 2 of 5: Reds");
  assert.deepEqual(await page.locator(".takers button").allTextContents(), ["10 Lee"]);
  await tap(page, "More", "Match report");
  await shows(page, "to be retaken");
  assert.match(
    readFileSync(await downloaded(page, "Save as CSV"), "utf8"),
    /,1,Reds,'7 Son,goal\r\n.*,2,Blues,'4,missed/,
  );
});

test("a watched match that is drawn again as it is left does not bring its address back", async () => {
  const page = await open(`watch/${await server.match("tenpin", ["Ann", "Ben"], "X")}`);
  await shows(page, "Ben is up");
  await page.evaluate("location.hash = '#/ask'; dispatchEvent(new Event('resize'))");
  await button(page, "Explain").waitFor({ timeout: 5000 });
});
