// 500 watchers of one match on loopback: the time from sending each ball to each watcher having it.
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Server } from "../tests/browser/server.js";

const WATCHERS = 500;
const BALLS = 80;

const server = await new Server().start();
const id = await server.match("tenpin", ["Ann", "Ben", "Cy", "Dee"]);
const sentAt = new Map();
const delays = [];

const watch = () =>
  new Promise((ready) => {
    const socket = connect(new URL(server.url).port, "127.0.0.1").setEncoding("latin1").unref();
    socket.write(
      `GET /api/matches/${id}/events?view HTTP/1.1\r\nAuthorization: Bearer ${server.watch_key}\r\n\r\n`,
    );
    let unread = "";
    socket.on("data", (text) => {
      const events = (unread + text).split("\n\n");
      unread = events.pop();
      for (const event of events) {
        const revision = Number(event.match(/"revision":(\d+)/)?.[1]);
        if (revision === 1) ready();
        if (revision > 1) delays.push(performance.now() - sentAt.get(revision));
      }
    });
  });
await Promise.all(Array.from({ length: WATCHERS }, watch));

for (let revision = 1; revision <= BALLS; ++revision) {
  sentAt.set(revision + 1, performance.now());
  await server.post(`matches/${id}/entries`, { entry: "4", revision });
  await sleep(100);
}
const peak = readFileSync(`/proc/${server.process.pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1];
await server.close();

delays.sort((a, b) => a - b);
const percentile = (share) => delays[Math.floor(share * delays.length)].toFixed(1);
console.log(`${delays.length} of ${WATCHERS * BALLS} events arrived`);
console.log(`median ${percentile(0.5)} ms, 99th percentile ${percentile(0.99)} ms`);
console.log(`the server's peak memory: ${(peak / 1024).toFixed(1)} MiB`);
process.exitCode = delays.length === WATCHERS * BALLS ? 0 : 1;
