// Doing to a page what a person would, and waiting for what they would see.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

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
