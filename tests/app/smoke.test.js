// The app in Firefox ESR, or in the browser whose command SMOKE_BROWSER gives.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { BUILT, serveApp } from "../../app/preview.js";

test("a game is scored, and is there after a reload", { timeout: 180_000 }, async (t) => {
  const home = mkdtempSync(`${tmpdir()}/scorebook-`);
  mkdirSync(`${home}/profile`);
  for (const from of [BUILT, new URL("smoke", import.meta.url)])
    cpSync(from, `${home}/app`, { recursive: true });
  const { server, url } = await serveApp(0, `${home}/app`);
  const [command, ...words] = (
    process.env.SMOKE_BROWSER ?? "firefox-esr --headless --profile profile"
  ).split(" ");
  const browser = spawn(command, [...words, `${url}/smoke.html`], {
    cwd: home,
    env: { ...process.env, HOME: home, LC_ALL: "C.UTF-8" },
    stdio: "ignore",
    detached: true,
  });
  t.after(async () => {
    process.kill(-browser.pid, "SIGKILL");
    await once(browser, "exit");
    server.close();
    rmSync(home, { recursive: true, maxRetries: 5 });
  });
  const report = await new Promise((resolve) =>
    server.on(
      "request",
      (request) => request.url.includes("report?") && resolve(request.url.split("?")[1]),
    ),
  );
  assert.equal(decodeURIComponent(report), "passed");
});
