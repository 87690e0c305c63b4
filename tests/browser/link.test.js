// Every tap is accounted for, whatever the link does.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, linkTo, marks, open, proxy, saved, server, shows, tap } from "./club.js";

async function lane(names = ["Ann"], entry = "") {
  const id = await server.match("tenpin", names, entry);
  const page = await open(`match/${id}`);
  await shows(page, "is up");
  return {
    id,
    page,
    balls: () =>
      server
        .json("show", id)
        .players[0].frames.flatMap((frame) => frame.balls.map((ball) => ball.mark))
        .join(""),
  };
}

const waiting = (page) => page.locator(".waiting b").allTextContents();

test("taps made offline wait, outlast a reload, and are sent in order", async () => {
  const { page, balls } = await lane();
  proxy.mode = "cut";
  await tap(page, "8", "1", "Strike");
  await shows(page, "waiting to be saved");
  assert.deepEqual(await waiting(page), ["8", "1", "X"]);
  await shows(page, "The board is behind");
  assert.equal(await page.locator(".sheet.up").count(), 0);
  await page.reload();
  await shows(page, "3 entries are waiting");
  proxy.mend();
  await shows(page, "in frame 3");
  assert.equal(balls(), "81X");
});

test("waiting taps are all sent even if they are answered before the match is read", async () => {
  const { id, page, balls } = await lane();
  proxy.mode = "cut";
  await tap(page, "8", "1", "Strike");
  await page.route(
    (url) => url.pathname === `/api/matches/${id}`,
    (route) => route.abort(),
  );
  await page.reload();
  await shows(page, "3 entries are waiting");
  proxy.mend();
  await page.getByText(/(is|are) waiting/).waitFor({ state: "detached", timeout: 10000 });
  await page.unrouteAll();
  await shows(page, "in frame 3");
  assert.equal(balls(), "81X");
});

test("a refused tap holds the rest, and can be skipped or corrected", async () => {
  const { page, balls } = await lane();
  proxy.mode = "cut";
  await tap(page, "8", "5", "1", "Strike", "3", "Undo 3");
  proxy.mend();
  await shows(page, '"5" was not taken');
  assert.deepEqual(await waiting(page), ["1", "X"]);
  assert.equal(balls(), "8");
  await tap(page, "Skip it");
  await shows(page, "in frame 3");
  assert.equal(balls(), "81X");
  proxy.mode = "cut";
  await tap(page, "6", "6", "Strike");
  proxy.mend();
  await tap(page, "Correct it", "3");
  await shows(page, "in frame 5");
  assert.equal(balls(), "81X63X");
});

test("a stall shows each tap as waiting, and loses none", async () => {
  const { page, balls } = await lane();
  proxy.mode = "stall";
  await tap(page, "6", "3");
  await shows(page, "waiting to be saved");
  assert.deepEqual(await waiting(page), ["6", "3"]);
  await shows(page, "No connection");
  proxy.mend();
  await shows(page, "in frame 2");
  assert.equal(balls(), "63");
  assert.equal(await page.locator(".problem").count(), 0);
});

test("a ball whose answer is lost counts once, even if the server restarts", async () => {
  const { page, balls } = await lane();
  proxy.mode = "lose";
  await tap(page, "4");
  await page.locator(".sheet .box", { hasText: "4" }).waitFor();
  await tap(page, "4");
  await server.stop();
  await server.start();
  proxy.mend();
  await shows(page, "in frame 2");
  await saved(page);
  assert.ok(proxy.lost > 0);
  assert.equal(balls(), "44");
  assert.equal(await page.locator(".problem").count(), 0);
});

test("a new game whose answer is lost starts once", async () => {
  const page = await open("");
  await tap(page, "Score a game");
  proxy.mode = "lose";
  await tap(page, "Start");
  await shows(page, "1 entry is waiting");
  proxy.mend();
  await shows(page, "Player 1 is up");
  assert.equal(server.json("matches").matches.length, 1);
});

test("quick taps all count", async () => {
  const { page, balls } = await lane();
  await page.keyboard.type("7233x");
  await shows(page, "in frame 4");
  assert.equal(balls(), "7233X");
});

test("one device keeps the score, and another takes over with one tap", async () => {
  const id = await server.match("football", ["Reds", "Blues"]);
  const [first, second] = [await open(`match/${id}`), await open(`match/${id}`)];
  await Promise.all([shows(first, "Reds to kick"), shows(second, "Reds to kick")]);
  proxy.mode = "stall";
  await tap(first, "Goal");
  await tap(second, "Goal");
  proxy.mend();
  await Promise.all([shows(first, "Blues to kick"), shows(second, "Blues to kick")]);
  const late = await Promise.any(
    [first, second].map((page) => shows(page, "was not taken").then(() => page)),
  );
  assert.equal(server.json("show", id).kicks, "1");
  await tap(late, "Discard", "Keep the score here", "Miss");
  await shows(late === first ? second : first, "Another device keeps this score");
  await shows(late, "Round 2");
  const { revision } = server.json("show", id);
  assert.equal((await server.post(`matches/${id}/entries`, { entry: "1", revision })).kicks, "101");
});

test("taps that another phone has overtaken say so before they can be sent again", async () => {
  const { id, page } = await lane();
  proxy.mode = "cut";
  await tap(page, "8", "1");
  server.run(["resume", id], "8 1\n");
  proxy.mend();
  await shows(page, "The board has changed");
  await shows(page, "At that time: Ann is up in frame 1");
  await tap(page, "Discard all");
  assert.equal(await marks(page), "81");
});

test("any number of tabs works, and they share one outbox", async () => {
  const { id, page, balls } = await lane();
  const tabs = [];
  while (tabs.length < 8)
    tabs.push(await open(tabs.length % 2 ? `watch/${id}` : `match/${id}`, { beside: page }));
  await tap(page, "7");
  await Promise.all(tabs.map((tab) => shows(tab, "3 pins standing")));
  proxy.mode = "cut";
  await tap(page, "2");
  await page.close();
  await tap(tabs[0], "Strike");
  proxy.mend();
  await shows(tabs[1], "in frame 3");
  assert.equal(balls(), "72X");
});

test("the newest valid key wins", async () => {
  const id = await server.match("tenpin", ["Ann"]);
  const page = await open(`match/${id}`, { key: "wrong" });
  await shows(page, "key is not valid");
  assert.doesNotMatch(await page.locator("body").innerText(), /Trying|No connection|--/);
  await page.goto(linkTo(`match/${id}`, server.watch_key));
  await shows(page, "Ann is up");
  assert.equal(await button(page, "Strike").count(), 0);
  await page.goto(linkTo(`match/${id}`, server.scorer_key));
  await tap(page, "Strike");
  await page.goto(linkTo(`match/${id}`, "stale"));
  await shows(page, "your earlier one is in use");
  const watcher = await open(`match/${id}`, { key: server.watch_key, beside: page });
  await tap(page, "Strike");
  await shows(watcher, "in frame 3");
  assert.equal(await button(watcher, "Strike").count(), 0);
  assert.equal(await marks(watcher), "XX");
});

test("a correction stays open when it cannot be saved", async () => {
  const { page, id, balls } = await lane(["Ann"], "9- X");
  await page.getByRole("button", { name: "Frame 1, 9, Miss" }).click();
  await tap(page, "8");
  await button(page, "Ball 1, 8").waitFor();
  proxy.mode = "cut";
  await tap(page, "Save");
  await shows(page, "Not saved yet");
  server.run(["resume", id], "X\n");
  proxy.mend();
  await shows(page.getByRole("dialog"), "Someone else has just changed");
  await shows(page, "in frame 4");
  await tap(page, "Save");
  await page.getByRole("button", { name: "Frame 1, 8, Miss" }).waitFor();
  assert.equal(balls(), "8-XX");
});
