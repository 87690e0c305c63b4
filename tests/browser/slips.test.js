// Double taps, Back, and small screens, while scoring.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  button,
  doubleTap,
  fill,
  marks,
  needsServer,
  open,
  proxy,
  saved,
  server,
  shows,
  tap,
  until,
} from "./club.js";

const isInView = (locator) =>
  locator.evaluateAll((all) =>
    all.every((each) => {
      const { x, y, width, height } = each.getBoundingClientRect();
      return each.contains(document.elementFromPoint(x + width / 2, y + height - 3));
    }),
  );

test("a double tap is one tap, and never falls through", async () => {
  const id = await server.match("football", ["Reds", "Blues"]);
  const page = await open(`match/${id}`);
  await doubleTap(button(page, "Goal"));
  await saved(page);
  assert.equal((await server.json("show", id)).kicks, "1");
  await doubleTap(button(page, "More"));
  await page.getByRole("dialog").waitFor();
  await page.locator("dialog").evaluate((box) => (box.style.marginTop = "560px"));
  await doubleTap(button(page, "Close"));
  await saved(page);
  assert.equal((await server.json("show", id)).kicks, "1");
});

test("Back and a tap outside close a dialog, and Back then leaves the page", async () => {
  const id = await server.match("tenpin", ["Ann"], "X");
  const page = await open("");
  await page.getByRole("link", { name: "Ann" }).click();
  await tap(page, "More");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.match(page.url(), new RegExp(id));
  await tap(page, "More");
  await page.mouse.click(3, 715);
  await page.getByRole("dialog").waitFor({ state: "detached" });
  assert.equal(await marks(page), "X");
  await page.goBack();
  await shows(page, "New game");
});

test("four totals, a frame's sum and a whole squad fit a small screen", async () => {
  const page = await open(`match/${await server.match("tenpin", [..."ABCD"], "X X X X 7")}`);
  await tap(page, "Pin deck", "Undo A's 7", "Pin 7", "Undo D's X");
  await button(page, "All down").waitFor();
  await shows(page, "Tap the pins left standing");
  assert.equal(await page.locator(".totals b").count(), 4);
  assert.ok(await isInView(page.locator(".totals b")));
  await page.setViewportSize({ width: 320, height: 568 });
  await page.locator("button.frame").first().click();
  await shows(page, "Frame 1:");
  assert.ok(await isInView(page.locator("dialog .sum b, .dialog-top button")));
  const id = await server.match("football", ["Reds", "Blues"], "squad 1 1 2 3 4 5 6 7 8 9 10 11");
  const duel = await open(`match/${id}`, { viewport: { width: 320, height: 568 } });
  await button(duel, "11").waitFor();
  assert.ok(await isInView(duel.locator(".takers button")));
});

test(
  "a refused kick waits for the player who must be left out, and keeps its goal",
  needsServer,
  async () => {
    const id = await server.match("football", ["Reds", "Blues"], "squad 1 1 2 3");
    await server.run(["resume", id], "squad 2 4 5 6\n");
    const page = await open(`match/${id}`);
    await tap(page, "1");
    proxy.mode = "cut";
    await tap(page, "Goal");
    await server.run(["resume", id], "red 6\n");
    proxy.mend();
    await tap(page, "Enter as the next", "Correct it", "Leave out 3");
    await saved(page);
    const { record } = await server.json("show", id);
    assert.deepEqual(
      record.map(({ what, seat }) => `${what} ${seat}`),
      ["sent_off 1", "out 0", "goal 0"],
    );
    await page.getByRole("button", { name: /^Reds/ }).click();
    await tap(page, "Replace the goalkeeper");
    await fill(page, { Replacement: "3" }, "Save");
    await button(page, "Undo bringing on 3").waitFor();
  },
);

test("a link to a finished game opens that game", async () => {
  const id = await server.match("tenpin", ["Ann"], "X ".repeat(12));
  await server.match("tenpin", ["Ann"], "7");
  const page = await open(`watch/${id}`);
  await shows(page, "Final score: 300");
  await tap(page, "Their next game");
  await shows(page, "Ann is up");
});

test("a key that the last ball makes legal is taken before that ball is shown", async () => {
  const id = await server.match("tenpin", ["Ann"]);
  const page = await open(`match/${id}`);
  await shows(page, "Ann is up");
  await page.keyboard.type("7/x9-x");
  await saved(page);
  assert.equal(await marks(page), "7/X9–X");
});

test("a typed ball that cannot happen is refused in words, and Enter saves a correction", async () => {
  const id = await server.match("tenpin", ["Ann"], "X 7");
  const page = await open(`match/${id}`);
  await shows(page, "Ann is up");
  await page.keyboard.type("8");
  await tap(page, "Discard");
  await page.locator("button.frame").first().click();
  await page.locator("dialog .keys").waitFor();
  await page.keyboard.type("72", { delay: 300 });
  await page.locator("[data-key=enter]:enabled").waitFor();
  await page.keyboard.press("Enter");
  await page.locator("dialog").waitFor({ state: "detached" });
  assert.equal(await marks(page), "727");
});

test("a double tap on Start ticks nothing that moves under it", async () => {
  const page = await open("");
  await tap(page, "Score a game");
  await fill(page, { "Player or team": "Ann" }, "Add");
  await page.getByLabel("Player or team").fill("Ben");
  await page.route("**/api/matches", (route) => setTimeout(() => route.continue(), 200));
  await doubleTap(button(page, "Start"));
  await shows(page, "Ann is up");
  await tap(page, "Scorebook");
  await shows(page, "Baker");
  assert.equal(await page.locator(":checked[type=checkbox]").count(), 0);
});

test("one yes to a night that is still to come saves its scores, but not a slip", async () => {
  const date = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
  await server.run(["league", "create", "Soon"]);
  await server.run(["league", "roster", "Soon", "-"], "name,average\nAnn,150\n");
  const page = await open(`tonight?league=Soon&date=${date}&tab=totals`);
  for (const [index, score] of ["151", "152", "15"].entries()) {
    await page.getByLabel(`Ann, Game ${index + 1}`).fill(score);
    await page.keyboard.press("Tab");
  }
  await shows(page, "still to come. Ann has 15, on an average of 150");
  await page.getByRole("button", { name: /151/ }).click();
  await page.getByText("still to come").first().waitFor({ state: "detached" });
  await shows(page, "Ann has 15, on an average");
  await until(page, () => document.querySelectorAll(".cell.unsaved").length === 1);
  assert.equal((await server.json("league", "night", "Soon")).bowlers[0].scratch, 303);
});
