// Every page keeps markup as text, fits its screen, and passes axe.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { tv } from "./browser.js";
import { linkTo, open, server, shows, until } from "./club.js";

const MARKUP = '<img src=x onerror="throw 1"><b>';
const LONG = "Maximiliana Wolfeschlegelsteinhausenbergerdorff-Featherstone";

/** What reaches past the screen, is cut off, or is too small to touch. */
function misfits() {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".unseen"),
    );
  const isCut = (each) =>
    each.scrollWidth > each.clientWidth + 1 ||
    (each.matches(".screen") && each.scrollHeight > each.clientHeight + 1);
  const isSmall = (each) => Math.min(each.offsetWidth, each.offsetHeight) < 44;
  return [
    ...shown("html, .screen, .sheet, .who, .box, .dock, button, .button").filter(isCut),
    ...shown("button, a, select, input:not([type=checkbox])").filter(isSmall),
  ].map((each) => each.outerHTML.slice(0, 120));
}

async function everyPage() {
  const league = ["--league", MARKUP];
  await server.run(["league", "create", MARKUP, "--lineup", "1"]);
  await server.run(
    ["league", "roster", MARKUP, "-"],
    `name\tteam\n${MARKUP}\t${LONG}\n김민수\t번개\n`,
  );
  await server.run(["league", "schedule", MARKUP, "--start", "2026-03-05", "--weeks", "2"]);
  await server.run([
    "bowling",
    "add",
    MARKUP,
    "X X X 72 8[7-10]/ F9 X 7/ 9- XX8",
    "150",
    "a",
    "--week",
    "1",
    ...league,
  ]);
  await server.run(["bowling", "add", "김민수", "150", "160", "170", "--week", "1", ...league]);
  const lane = await server.match("tenpin", [MARKUP, LONG], "X [7-10] F 9/");
  const duel = await server.match("football", ["Reds", MARKUP], "101");
  await server.run(["resume", duel], `squad 2 7 ${LONG}, 8 Kim\n`);
  const name = encodeURIComponent(MARKUP);
  return [
    "",
    `match/${lane}`,
    `match/${await server.match("fivepin", [MARKUP], "13 2 11 2")}`,
    `match/${duel}`,
    `watch/${lane}`,
    "tonight",
    "club",
    `bowler?name=${name}`,
    `bowler?name=${name}&tab=practice`,
    `report/${duel}`,
    "ask",
    "book",
    "leagues",
    `screen?league=${name}`,
    ...["", "totals"].map((tab) => `tonight?league=${name}&tab=${tab}`),
    ...["standings", "sheet", "roster", "schedule", "draw", "rules"].map(
      (tab) => `league?league=${name}&tab=${tab}`,
    ),
  ];
}

for (const [look, options, textSize] of [
  [
    "at 320 px in Korean",
    { locale: "ko-KR", colorScheme: "dark", viewport: { width: 320, height: 568 } },
  ],
  ["with large text", { viewport: { width: 320, height: 640 } }, "24px"],
  ["on a television", { viewport: tv }],
]) {
  test(`every page ${look}`, async () => {
    const paths = await everyPage();
    const page = await open("", options);
    await page.evaluate((size) => (document.documentElement.style.fontSize = size), textSize ?? "");
    await page.evaluate(axe.source);
    const faults = [];
    for (const path of paths) {
      const before = await page.locator("main").elementHandle();
      await page.goto(linkTo(path || "home"));
      await until(page, (old) => !old.isConnected && document.querySelector("main h1"), before);
      assert.ok(
        path === "ask" || (await page.locator("main").textContent()).includes(MARKUP),
        path,
      );
      assert.equal(await page.locator("main img").count(), 0);
      assert.equal(await page.locator("html").getAttribute("lang"), options.locale ? "ko" : "en");
      assert.doesNotMatch(await page.locator("body").innerHTML(), /web\.[a-z]|undefined|\[object/);
      const { violations } = textSize ? { violations: [] } : await page.evaluate("axe.run()");
      const found = [
        ...(await page.evaluate(misfits)),
        ...violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`),
      ];
      faults.push(...found.map((fault) => `${path.split("?")[0]}: ${fault}`));
    }
    assert.deepEqual(faults, []);
  });
}

test("the big screen holds 1 to 12 bowlers with long names, and a long shoot-out", async () => {
  const ids = [await server.match("football", [LONG, "Blues"], "1".repeat(41))];
  for (const count of [1, 4, 12])
    ids.push(
      await server.match(
        "tenpin",
        Array.from({ length: count }, (_, seat) => `${seat} ${LONG}`),
        "X".repeat(9 * count),
      ),
    );
  for (const id of ids) {
    const screen = await open(`watch/${id}`, { viewport: tv, key: server.watch_key });
    await shows(screen, LONG);
    assert.deepEqual(await screen.evaluate(misfits), []);
    assert.ok(await screen.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
    assert.ok(
      (await screen
        .locator(".name")
        .first()
        .evaluate((name) => parseFloat(getComputedStyle(name).fontSize))) >= 18,
    );
  }
});

test("on a phone the winner is in view at the end", async () => {
  const names = ["A", "B", "C", "D", "E", "F"];
  const page = await open(
    `match/${await server.match("tenpin", names, `X ${"0 0 ".repeat(58)}0`)}`,
  );
  await shows(page, "F is up");
  await page.keyboard.type("0");
  await shows(page, "A wins with 10");
  assert.ok((await page.locator(".won").boundingBox()).y > 0);
});
