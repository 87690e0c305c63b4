// A ball's time on a large book: quiet, and then with the night watched, the table read and an
// export running. Usage: node bench/busy.js FILE.csv
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../tests/browser/server.js";

const PAGES = 30;
const POLL_MS = 500;
const BALLS = 160;

const server = new Server();
server.run(["bowling", "import", process.argv[2]]);
await server.start();
const get = (path, headers) =>
  fetch(`${server.url}/api/${path}`, {
    headers: { Authorization: `Bearer ${server.scorer_key}`, ...headers },
  });

async function timeBalls() {
  const names = Array.from({ length: BALLS / 20 }, (_, seat) => `Bowler ${seat}`);
  const id = await server.match("tenpin", names);
  const times = [];
  for (let revision = 1; revision <= BALLS; ++revision) {
    const start = performance.now();
    await server.post(`matches/${id}/entries`, { entry: "4", revision });
    times.push(performance.now() - start);
    await sleep(25);
  }
  return times.sort((a, b) => a - b)[Math.floor(0.9 * BALLS)];
}

const quiet = await timeBalls();
let isDone = false;
const discard = (response) => response.body?.pipeTo(new WritableStream());
const pages = Array.from({ length: PAGES }, async (_, page) => {
  await sleep((POLL_MS * page) / PAGES);
  for (let tag = ""; !isDone; await sleep(POLL_MS)) {
    const response = await get("view/night", { "If-None-Match": tag });
    tag = response.headers.get("ETag");
    await discard(response);
  }
});
const readers = ["stats", "export?format=xlsx"].map(async (path) => {
  while (!isDone) await discard(await get(path));
});
const busy = await timeBalls();
isDone = true;
await Promise.all([...pages, ...readers]);
await server.close();

console.log(`a ball's 90th percentile: ${quiet.toFixed(1)} ms quiet, ${busy.toFixed(1)} ms busy`);
