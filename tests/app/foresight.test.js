// With a server out of reach, the module draws the board that the waiting entries will make.

import assert from "node:assert/strict";
import { test } from "node:test";
import { button, marks, open, proxy, saved, server, shows, tap } from "../browser/club.js";

async function cutOff(rules, names, entry) {
  proxy.passesModule = true;
  const id = await server.match(rules, names, entry);
  const page = await open(`match/${id}`);
  await page.locator(".turn").waitFor();
  proxy.mode = "cut";
  return { id, page };
}

test("the turn, the scores and the legal keys are right, and then saved as shown", async () => {
  const { id, page } = await cutOff("tenpin", ["Ann", "Ben"], "");
  await page.keyboard.type("x");
  await shows(page, "Ben is up");
  await page.keyboard.type("63x728/9");
  await shows(page, "Ben is up in frame 3, with 1 pin standing");
  await shows(page, "Not saved yet");
  assert.deepEqual(await page.locator(".sheet .total").allTextContents(), ["58", "27"]);
  assert.ok(await button(page, "7").isDisabled());
  const shown = await marks(page);
  proxy.mend();
  await saved(page);
  assert.equal(await marks(page), shown);
  assert.deepEqual(
    server.json("show", id).players.map(({ total }) => total),
    [58, 27],
  );
});

test("undo goes back through what waits and into what is saved, and the end is foreseen", async () => {
  const { id, page } = await cutOff("football", ["Reds", "Blues"], "1011");
  await tap(page, "Undo Blues's goal");
  await shows(page, "Round 2 of 5: Blues");
  await page.keyboard.type("011");
  await page.keyboard.press("Backspace");
  await tap(page, "Miss");
  await shows(page, "Reds wins 3-0");
  assert.equal(await button(page, "Goal").count(), 0);
  proxy.mend();
  await button(page, "Another game").waitFor();
  assert.equal(server.json("show", id).kicks, "101010");
});
