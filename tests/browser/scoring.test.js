// An evening at the lanes, and a shoot-out.

import assert from "node:assert/strict";
import { test } from "node:test";
import { tv } from "./browser.js";
import { button, fill, marks, needsServer, open, server, shows, tap } from "./club.js";

const menuOf = (page, name) =>
  page.getByRole("group", { name, exact: true }).locator("button.who").click();

test("the 225 game by tapping, printed on one page, and then another game", async () => {
  const page = await open("");
  await tap(page, "Score a game");
  await fill(page, { "Player or team": "Ann" }, "Start");
  await tap(page, "Strike", "Strike", "Strike", "Strike", "8");
  await shows(page, "2 pins standing");
  assert.deepEqual(await page.locator(".keys button:enabled").allTextContents(), [
    "1",
    "0",
    "Foul",
    "/",
  ]);
  await tap(page, "Spare", "Strike", "Strike", "9", "0", "Strike", "8", "Spare");
  const keys = await page.locator(".keys").boundingBox();
  await tap(page, "Strike");
  await shows(page, "Final score: 225");
  const again = await button(page, "Another game").boundingBox();
  assert.ok(again.y + again.height <= keys.y);
  assert.equal(
    (await page.locator(".running").allTextContents()).join(" "),
    "30 60 88 108 128 157 176 185 205 225",
  );
  assert.ok(!page.url().includes(server.scorer_key));
  assert.equal((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: "print" });
  assert.equal(await button(page, "Another game").count(), 0);
  await page.emulateMedia({ media: "screen" });
  await tap(page, "Another game");
  await shows(page, "Ann is up in frame 1");
});

test("a keyboard types counts while the pin deck is on show", async () => {
  const page = await open(`match/${await server.match("tenpin", ["Ann"])}`);
  await tap(page, "Pin deck");
  await page.keyboard.type("x9-");
  await shows(page, "Ann is up in frame 3");
  assert.equal(await page.locator(".total").textContent(), "28");
});

test("the pin deck enters leaves and misses, and a correction keeps those it does not change", async () => {
  const id = await server.match("tenpin", ["Ann", "Ben"]);
  const page = await open(`match/${id}`);
  await tap(page, "Pin deck", "Pin 7", "Pin 10", "Left 7-10");
  await page.getByRole("button", { name: "Frame 1, 8, a split" }).waitFor();
  assert.ok(await button(page, "Pin 5").isDisabled());
  await tap(page, "Miss", "All down");
  await shows(page, "Ann is up in frame 2");
  await page.getByRole("button", { name: "Frame 1, 8, a split" }).click();
  await tap(page, "Ball 2, Miss");
  await page.locator("dialog .pin:disabled").first().waitFor();
  await tap(page, "Pin 7", "Left 7", "Save");
  await button(page, "Undo the correction of Ann's frame 1").waitFor();
  assert.deepEqual(
    (await server.json("show", id)).players[0].frames[0].balls.map((ball) => ball.leave),
    [[7, 10], [7]],
  );
  await tap(page, "Undo the correction of Ann's frame 1");
  await button(page, "Undo Ben's X").waitFor();
  assert.equal(await marks(page), "8–X");
});

test("people join, leave, swap turns and get names and handicaps, each with an undo", async () => {
  const id = await server.match("tenpin", [null, "Ben"], "X");
  const page = await open(`match/${id}`);
  await menuOf(page, "Player 1");
  await tap(page, "Change the name");
  await fill(page, { Name: "ben" }, "Save");
  await shows(page, "Two players are called");
  await fill(page, { Name: "Ann Lee" }, "Save");
  await menuOf(page, "Ann Lee");
  await tap(page, "Set a handicap");
  await fill(page, { Handicap: "20" }, "Save");
  await shows(page, "30 with hdcp");
  await menuOf(page, "Ben");
  await tap(page, "Leave early", "More", "Add a bowler");
  await fill(page, { Name: "Cy", Handicap: "12.5" }, "Save");
  await page.locator("input[aria-invalid]").and(page.getByLabel("Handicap")).waitFor();
  await fill(page, { Handicap: "5" }, "Save");
  await shows(page, "Cy is up");
  await menuOf(page, "Ann Lee");
  await tap(page, "Bowl next", "7");
  await shows(page, "Ann Lee is up in frame 2, with 3 pins");
  await tap(
    page,
    "Undo Ann Lee's 7",
    "Undo calling Ann Lee",
    "Undo Cy's joining",
    "Undo Ben's leaving",
    "Undo Ann Lee's handicap",
    "Undo naming Ann Lee",
  );
  await button(page, "Undo Player 1's X").waitFor();
  assert.deepEqual(
    (await server.json("show", id)).players.map(({ name, handicap, left }) => [
      name,
      handicap,
      left,
    ]),
    [
      ["Player 1", 0, false],
      ["Ben", 0, false],
    ],
  );
});

test("a deleted match says so, and can be brought back", async () => {
  const id = await server.match("tenpin", ["Ann"], "X");
  const [page, screen] = [
    await open(`match/${id}`),
    await open(`watch/${id}`, { key: server.watch_key }),
  ];
  await tap(page, "More", "Delete this match");
  await shows(screen, "It may have been deleted");
  assert.doesNotMatch(await screen.locator("body").innerText(), /No connection|scorebook /);
  await tap(page, "Undo");
  await shows(screen, "Ann is up in frame 2");
  await shows(page, "Ann is up in frame 2");
});

test("switching the game keeps the names, and a shoot-out takes its rounds and the keys 1 and 0", async () => {
  const page = await open("");
  await tap(page, "Score a game");
  await fill(page, { "Player or team": "Reds" }, "Add");
  await fill(page, { "Player or team": "Blues" }, "Shoot-out");
  await fill(page, { Rounds: "2" }, "Start");
  await shows(page, "Round 1 of 2: Reds");
  await page.keyboard.type("111");
  await shows(page, "Blues must score");
  await page.keyboard.type("1");
  await shows(page, "50.0% to win");
  await tap(page, "Goal", "Undo Reds's goal", "Miss", "Goal");
  await shows(page, "Blues wins 3-2 in sudden death");
  assert.equal(await button(page, "Goal").count(), 0);
});

test("five-pin shows what fouls cost, and a coin game its chance of a tie", async () => {
  const page = await open(`match/${await server.match("fivepin", ["Ann"], "X")}`);
  await tap(page, "Foul", "5");
  await shows(page, "15 off for fouls");
  await shows(page, "10 points standing");
  await shows(
    await open(`match/${await server.match("coin", ["A", "B"])}`),
    "Chance of a tie: 24.6%",
  );
});

test(
  "a shared link can be copied, follows on to the next game, and comes back from an empty one",
  needsServer,
  async () => {
    const id = await server.match("tenpin", ["Ann"], "XXXXXXXXXXX");
    const scorer = await open(`match/${id}`, { permissions: ["clipboard-read"] });
    await tap(scorer, "More", "Share", "Copy");
    assert.equal(
      await scorer.evaluate(() => navigator.clipboard.readText()),
      `${server.url}/#/watch/${id}?key=${server.watch_key}`,
    );
    const screen = await open(`watch/${id}`, { key: server.watch_key, viewport: tv });
    await tap(scorer, "Close", "9");
    await shows(screen, "Final score: 299");
    await tap(scorer, "Another game");
    await shows(screen, "Ann is up in frame 1,");
    await scorer.goBack();
    await tap(scorer, "Undo Ann's 9");
    await shows(screen, "Ann is up in frame 10");
    await tap(scorer, "Strike", "Another game", "7");
    await shows(screen, "in frame 1, with 3 pins standing");
    assert.equal((await server.json("matches")).matches.length, 2);
  },
);

test("home lists every unfinished game", async () => {
  for (let count = 0; count < 25; ++count) await server.match("tenpin", ["Ann"]);
  const page = await open("");
  await shows(page, "Carry on");
  assert.equal(await page.getByText("Carry on").count(), 25);
});
