// How long each page takes to appear on a large book, from the tap that asks for it.

import { launch, phone } from "../tests/browser/browser.js";
import { Server } from "../tests/browser/server.js";

const RUNS = 7;
const server = new Server();
server.run(["bowling", "import", process.argv[2]]);
server.run(["league", "create", "L"]);
server.run(["bowling", "import", process.argv[3], "--league", "L"]);
await server.start();
const { date } = server.json("bowling", "night");
const last = server.json("league", "night", "L").date;
const lane = await server.match("tenpin", ["Bowler 1", "Bowler 2", "Bowler 3", "Bowler 4"], "X");
const browser = await launch();
const page = await browser.newPage({ viewport: phone });

/* global document, location, requestAnimationFrame */
async function visit(hash) {
  const frame = () => new Promise(requestAnimationFrame);
  const [before, began] = [document.querySelector("main"), performance.now()];
  if (hash) location.hash = hash;
  while ((hash && before.isConnected) || !document.querySelector("main h1")) await frame();
  await frame();
  return performance.now() - (hash ? began : 0);
}

function median(times) {
  const middle = times.sort((a, b) => a - b)[RUNS >> 1];
  return middle.toFixed(0).padStart(4);
}
const paths = [
  "home",
  `match/${lane}`,
  `watch/${lane}`,
  `tonight?date=${date}`,
  `tonight?date=${date}&tab=totals`,
  "club",
  "bowler?name=Bowler+1",
  "bowler?name=Bowler+1&tab=practice",
  "book",
  "leagues",
  "league?league=L",
  "league?league=L&tab=roster",
  `tonight?league=L&date=${last}`,
];
const loads = [];
for (let run = 0; run < RUNS; ++run) {
  await page.goto("about:blank");
  await page.goto(`${server.url}/#/home?key=${server.scorer_key}`, { waitUntil: "commit" });
  loads.push(await page.evaluate(visit, ""));
}
console.log(`${median(loads)} ms  the first load`);
for (const path of paths) {
  const times = [];
  for (let run = 0; run < RUNS; ++run) {
    await page.evaluate(visit, "#/ask");
    // A write empties the server's store of answers.
    await server.match("coin", ["A", "B"], "101010");
    times.push(await page.evaluate(visit, `#/${path}`));
  }
  console.log(`${median(times)} ms  ${path}`);
}
await browser.close();
await server.close();
