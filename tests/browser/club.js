// A fresh club for each test: its server, a proxy in front, and browsers to open its pages in.

import assert from "node:assert/strict";
import { after, afterEach, before, beforeEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { assertDescribed } from "../release/openapi.js";
import { launch, phone } from "./browser.js";
import { Proxy } from "./proxy.js";
import { Server } from "./server.js";

export let server;
export let proxy;
let browser;
let complaints;

before(async () => (browser = await launch()));
after(() => browser.close());
beforeEach(async () => {
  server = await new Server().start();
  proxy = await new Proxy().start(server.url);
  complaints = [];
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  proxy.close();
  await server.close();
  assert.deepEqual([...new Set(complaints)], []);
});

/** Whatever the pages ask of the API must be in openapi.json. */
async function holdToDescription(response) {
  const { pathname, search } = new URL(response.url());
  const body = await response.text().catch(() => null);
  if (!pathname.startsWith("/api/") || !body || body.startsWith('{"repeated"')) return;
  const type = response.headers()["content-type"];
  const reply = new Response(null, {
    status: response.status(),
    headers: { "content-type": type },
  });
  const target = pathname.replace(/^\/api\/matches\/[^/]+/, "/api/matches/{id}") + search;
  try {
    assertDescribed(
      response.request().method(),
      target,
      reply,
      type === "application/json" && JSON.parse(body),
    );
  } catch (error) {
    complaints.push(error.message);
  }
}

export const linkTo = (path, key) =>
  `${proxy.url}/#/${path}${key ? `${path.includes("?") ? "&" : "?"}key=${key}` : ""}`;

/** In a browser of its own, unless it is a tab beside another page. */
export async function open(path, { key = server.scorer_key, beside, ...options } = {}) {
  const context =
    beside?.context() ??
    (await browser.newContext({ viewport: phone, locale: "en-GB", ...options }));
  const page = await context.newPage();
  page.on("pageerror", (error) => complaints.push(error.stack));
  page.on(
    "console",
    (line) => line.text().includes("Content Security Policy") && complaints.push(line.text()),
  );
  page.on("request", (request) => {
    const url = request.url().split("#")[0];
    if (!url.includes(proxy.url) || url.includes(key)) complaints.push(url);
  });
  page.on("response", holdToDescription);
  await page.goto(linkTo(path, key));
  return page;
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const shows = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const marks = async (page) => (await page.locator(".sheet .box").allTextContents()).join("");

/** Presses buttons and follows links, in the dialog if one is open. */
export async function tap(page, ...names) {
  for (const name of names) {
    const within = page.locator("dialog, body:not(:has(dialog))");
    await within
      .getByRole("button", { name, exact: true })
      .or(within.getByRole("link", { name, exact: true }))
      .last()
      .click();
  }
}

/** Fills in fields by their labels, and then presses a button. */
export async function fill(page, fields, action) {
  for (const [label, value] of Object.entries(fields)) {
    const field = page.locator("dialog, body:not(:has(dialog))").getByLabel(label, { exact: true });
    await ((await field.evaluate((element) => element.tagName)) === "SELECT"
      ? field.selectOption({ label: value })
      : field.fill(value));
  }
  await tap(page, action);
}

/** Playwright's own wait needs `eval`, which the pages' policy forbids. */
export async function until(page, holds, argument) {
  for (const began = Date.now(); !(await page.evaluate(holds, argument)); await sleep(50))
    assert.ok(Date.now() - began < 30_000, String(holds));
}

export const saved = (page) =>
  until(page, () => !Object.keys(localStorage).some((name) => name.startsWith("outbox")));

export const choose = (page, text, name = "night.csv", index = 0) =>
  page
    .locator("input[type=file]")
    .nth(index)
    .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });

export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, name)]);
  return download.path();
}
