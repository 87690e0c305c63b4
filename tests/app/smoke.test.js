// The app in Firefox ESR and in WebKit, neither of them driven: smoke/smoke.js plays and reports.

import assert from "node:assert/strict";
import { execSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { BUILT, serveApp } from "../../app/preview.js";

/** Puts the stand-in at the head of the worker, whose digest the service worker checks. */
function addHandles(app) {
  const read = (name) => readFileSync(`${app}/${name}`, "utf8");
  const digest = () => createHash("sha256").update(read("device/worker.js")).digest("base64");
  const before = digest();
  writeFileSync(`${app}/device/worker.js`, read("handles.js") + read("device/worker.js"));
  writeFileSync(`${app}/offline.js`, read("offline.js").replace(before, digest()));
}

const miniBrowser = execSync("ls /usr/lib/*/webkit2gtk-4.1/MiniBrowser").toString().trim();
for (const [name, [command, ...words], prepare] of [
  ["Firefox", ["firefox-esr", "--headless", "--profile", "profile"]],
  ["WebKit", ["xvfb-run", "-a", miniBrowser, "--features=+StorageAPI,+FileSystem"], addHandles],
]) {
  test(
    `${name}: a game, a reload, an import and an offline start`,
    { timeout: 300_000 },
    async (t) => {
      const home = mkdtempSync(`${tmpdir()}/scorebook-`);
      mkdirSync(`${home}/profile`);
      for (const from of [BUILT, new URL("smoke", import.meta.url)])
        cpSync(from, `${home}/app`, { recursive: true });
      prepare?.(`${home}/app`);
      const { server, url } = await serveApp(0, `${home}/app`);
      const browser = spawn(command, [...words, `${url}/smoke.html`], {
        cwd: home,
        env: { ...process.env, HOME: home, TMPDIR: home, LC_ALL: "C.UTF-8" },
        stdio: "ignore",
        detached: true,
      });
      t.after(async () => {
        process.kill(-browser.pid, "SIGTERM");
        await once(browser, "exit");
        server.close();
        server.closeAllConnections();
        rmSync(home, { recursive: true, maxRetries: 10 });
      });
      const report = await new Promise((resolve) =>
        server.on("request", ({ url }) => {
          if (url.endsWith("/unplug")) rmSync(`${home}/app`, { recursive: true, force: true });
          if (url.includes("report?")) resolve(url.split("?")[1]);
        }),
      );
      assert.equal(decodeURIComponent(report), "passed");
    },
  );
}
