// What the user docs of release 1b8e61a show, as its own program answered. A line leaves these
// files only with its upgrade step in CHANGELOG.md.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { afterEach, beforeEach, test } from "node:test";
import { program, Server } from "../browser/server.js";
import { assertDescribed, documentOf } from "./openapi.js";

const recorded = (name) =>
  readFileSync(new URL(`${name}.jsonl`, import.meta.url), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An object may have gained keys. `*` stands for any string: an ID, today, or a sentence. */
function assertHolds(got, wanted, place) {
  if (wanted === "*") return assert.equal(typeof got, "string", place);
  if (wanted === null || typeof wanted !== "object") return assert.equal(got, wanted, place);
  if (Array.isArray(wanted)) assert.equal(got?.length, wanted.length, place);
  for (const [key, value] of Object.entries(wanted))
    assertHolds(got?.[key], value, `${place}.${key}`);
}

let server;
beforeEach(() => (server = new Server()));
afterEach(() => server.close());

test("commands keep their JSON and exit codes", () => {
  let id;
  for (const { command, input = "", exit, lines } of recorded("commands")) {
    const words = command.split(" ").map((word) => (word === "ID" ? id : word));
    const { status, stdout } = spawnSync(program, ["--json", ...words], {
      input,
      cwd: server.folder,
      env: server.env,
      encoding: "utf8",
    });
    const documents = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    id = documents.findLast((document) => document?.id)?.id ?? id;
    assertHolds({ exit: status, lines: documents }, { exit, lines }, command);
  }
});

test("commands keep their options", () => {
  for (const { command, options } of recorded("options")) {
    const help = server.run([...command.split(" "), "--help"]);
    for (const option of options) assert.ok(help.includes(`\n  ${option} `), command + option);
  }
});

test("routes keep their replies, which are as openapi.json describes them", async () => {
  await server.start();
  let id;
  for (const { request, key, body, ...wanted } of recorded("routes")) {
    const [method, path] = request.split(" ");
    const response = await fetch(server.url + path.replace("{id}", id), {
      method,
      headers: key ? { Authorization: `Bearer ${server[`${key}_key`]}` } : {},
      body: body === null || typeof body === "string" ? body : JSON.stringify(body),
    });
    const json = await documentOf(response);
    id = json?.id ?? json?.bowlers?.[0].player_id ?? id;
    const headers = Object.fromEntries(response.headers);
    assertHolds({ status: response.status, headers, json }, wanted, request);
    if (!/nothing|^\/$/.test(path)) assertDescribed(method, path, response, json);
  }
});
