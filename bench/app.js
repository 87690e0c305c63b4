// The app on a slow phone. Chromium slows the page four times but cannot slow a worker, so each
// figure is also given with the worker's own time counted four times.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { BUILT } from "../app/preview.js";
import { launchOn } from "../tests/browser/browser.js";
import { Device } from "../tests/browser/device.js";
import { choose, shows, tap, until } from "../tests/browser/taps.js";

const SLOWING = 4;
const show = (milliseconds) => `${milliseconds.toFixed(0).padStart(5)} ms`;
const report = (times, what) => console.log(...times.map(show), what);
const share = (runs, part) =>
  [0, 1].map(
    (kind) => runs.map((run) => run[kind]).sort((a, b) => a - b)[Math.floor(runs.length * part)],
  );

/** Each week, `bowlers` bowl three games. */
function nights(weeks, bowlers, year = 2021) {
  const rows = Array.from({ length: weeks * bowlers }, (_, row) => [
    new Date(Date.UTC(year, 0, 7 + 7 * Math.floor(row / bowlers))).toISOString().slice(0, 10),
    `Bowler ${row % bowlers}`,
    ...[37, 53, 71].map((step) => 120 + ((row * step) % 110)),
  ]);
  return ["date,name,G1,G2,G3", ...rows].join("\n");
}

/* global document, location, requestAnimationFrame, scheduler, window */
function watchWorker() {
  window.spells = [];
  window.Worker = class extends window.Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data: { took } }) =>
        window.spells.push({ startTime: performance.now() - took, duration: took }),
      );
    }
  };
  /** From `began` to the end of the frame in which `isDone`, with the worker's part of that slowed. */
  window.timeUntil = async (began, isDone, slowing) => {
    let [longest, last] = [0, performance.now()];
    do {
      await new Promise(requestAnimationFrame);
      [longest, last] = [Math.max(longest, performance.now() - last), performance.now()];
    } while (!isDone());
    // The frame is laid out and painted before the next task.
    last = await scheduler.postTask(() => performance.now(), { priority: "user-blocking" });

    const inWorker = window.spells.reduce(
      (sum, { startTime, duration }) =>
        sum + Math.max(0, startTime + duration - Math.max(startTime, began)),
      0,
    );
    window.longestFrame = longest;
    return [last - began, last - began + (slowing - 1) * inWorker];
  };
}

const opening = (slowing) =>
  window.timeUntil(0, () => document.querySelector("#new-game, .welcome"), slowing);

function visit([hash, slowing]) {
  const [before, began] = [document.querySelector("main"), performance.now()];
  location.hash = hash;
  return window.timeUntil(
    began,
    () => !before.isConnected && document.querySelector("main h1"),
    slowing,
  );
}

function ball(slowing) {
  const count = () => document.querySelectorAll(".sheet .box span").length;
  const [before, began] = [count(), performance.now()];
  document.querySelector('[data-key="3"]').click();
  return window.timeUntil(began, () => count() > before, slowing);
}

function importing(slowing) {
  const began = performance.now();
  [...document.querySelectorAll("button")].find((each) => each.textContent === "Import").click();
  return window.timeUntil(began, () => document.querySelector("#notice p"), slowing);
}

const files = readdirSync(BUILT, { recursive: true })
  .map((name) => `${BUILT}/${name}`)
  .filter((path) => statSync(path).isFile());
console.log(
  `${(files.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0) / 1e6).toFixed(2)} MB with gzip`,
);

for (const bowlers of [13, 130]) {
  const device = await new Device().start();
  await device.run(["league", "create", "L"]);
  await device.run(["bowling", "import", "-", "--league", "L"], nights(257, bowlers));
  const other = ["--book", `${device.native.folder}/other.db`];
  await device.run(["bowling", "import", "-", ...other], nights(26, 13, 2019));
  await device.run(["export", "-o", `${device.native.folder}/night.xlsx`, ...other]);
  const lane = await device.match("tenpin", ["Bowler 1", "Bowler 2", "Bowler 3", "Bowler 4"]);
  const { date } = await device.json("league", "night", "L");
  const context = await launchOn(`${device.native.folder}/profile`);
  await device.attach(context);
  await context.addInitScript(watchWorker);
  const page = await context.newPage();
  await page.goto(`${device.url}/`);
  await until(page, () => navigator.serviceWorker.controller);
  device.unplug();
  await (
    await context.newCDPSession(page)
  ).send("Emulation.setCPUThrottlingRate", { rate: SLOWING });
  const sample = async (count, measure) => {
    const times = [];
    while (times.length < count) times.push(await page.waitForTimeout(500).then(measure));
    return times;
  };

  console.log(`${257 * 3 * bowlers} games`);
  const reopen = () =>
    page.reload({ waitUntil: "commit" }).then(() => page.evaluate(opening, SLOWING));
  report(share(await sample(5, reopen), 0.5), "opening offline");
  await page.evaluate(visit, [`#/match/${lane}`, SLOWING]);
  report(
    share(await sample(40, () => page.evaluate(ball, SLOWING)), 0.9),
    "a ball, at the 90th percentile",
  );
  for (const path of [`tonight?league=L&date=${date}`, "league?league=L"]) {
    const go = (hash) => page.evaluate(visit, [hash, SLOWING]);
    report(share(await sample(5, () => go("#/ask").then(() => go(`#/${path}`))), 0.5), path);
  }
  await tap(page, "Menu", "Book");
  await choose(page, readFileSync(`${device.native.folder}/night.xlsx`), "night.xlsx");
  await shows(page, "Ready: 1014 new");
  report(await page.evaluate(importing, SLOWING), "importing 1,014 games from XLSX");
  report(await page.evaluate(() => [window.longestFrame]), "the longest frame meanwhile");
  await context.close();
  await device.close();
}
