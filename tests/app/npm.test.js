// The npm package, as installed.

import assert from "node:assert/strict";
import { execFile, execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { asPosix, asWindows } from "../../app/npm/paths.js";
import { program, Server } from "../browser/server.js";

const native = new Server();
after(() => native.close());
const { folder, env } = native;
const packed = fileURLToPath(new URL("../../build/npm/", import.meta.url));
execFileSync("npm", [
  "install",
  "--offline",
  "--silent",
  "--prefix",
  folder,
  packed + readdirSync(packed)[0],
]);
const command = `${folder}/node_modules/.bin/scorebook`;
const run = (line, input) =>
  spawnSync(command, line.split(" "), { env, input, cwd: folder, encoding: "utf8" });

test("it answers as the native program does, but does not serve", () => {
  for (const [line, input] of [
    ["bowling score --lang ko XXXX8/XX9-X8/X"],
    ["bowling score --file -", "XXXXXXXXXXXX\nXXXX8/XX9-X8/X\n".repeat(50)],
    [
      "bowling check - --json --encoding cp949",
      Buffer.from("c0ccb8a72cc1a1bcf60ab1e8b9cebcf62c3135300a", "hex"),
    ],
    ["shootout odds 101"],
  ])
    assert.equal(run(line, input).stdout, native.run(line.split(" "), input), line);
  assert.equal(run("bowling score X 65").status, 1);
  assert.match(run("serve").stderr, /Linux program/);
});

test("many at once share a book, which the native program and a workbook can carry", async () => {
  const add = () => promisify(execFile)(command, ["bowling", "add", "Ann", "100", "110"], { env });
  await Promise.all(Array.from({ length: 8 }, add));
  assert.equal(native.json("bowling", "stats").bowlers[0].pins, 8 * 210);
  run("export -o all.xlsx");
  assert.equal(
    JSON.parse(run("bowling import all.xlsx --book new/copy.db --json").stdout).added,
    16,
  );
  assert.deepEqual(readdirSync(`${folder}/new`), ["copy.db"]);
});

test("it takes turns with the native program, readers included", async () => {
  const shared = { env: { ...env, SCOREBOOK_BOOK: `${folder}/shared.db` } };
  const call = (which, line) => promisify(execFile)(which, line.split(" "), shared);
  await call(command, "league create L");
  const repeat = async (which, line, times) => {
    for (let i = 0; i < times; i++) await call(which, line);
  };
  await Promise.all([
    repeat(command, "league receive L 1", 15),
    repeat(command, "league money L", 15),
    repeat(program, "league receive L 1", 150),
    repeat(program, "export --format json", 50),
  ]);
  assert.equal(JSON.parse((await call(program, "league money L --json")).stdout).cash, 16_500);
});

test("a waiting game holds nobody up, and nor does a program that died in its turn", async () => {
  const play = spawn(command, ["bowling", "play", "Ben", "--json"], { env });
  play.stdin.write("X\n");
  await once(play.stdout, "data");
  assert.equal(run("bowling add Cy 150").status, 0);
  play.kill("SIGKILL");
  await once(play, "exit");
  writeFileSync(`${folder}/book.db.turn-${play.pid}`, "");
  assert.match(run("resume --json", "7\n").stdout, /"total":24/);
});

test("Windows's paths go there and back", () => {
  const here = asPosix("C:\\Users\\Ann");
  assert.equal(here, "/C:/Users/Ann");
  assert.deepEqual(
    ["book.db", "D:\\club\\book.db", "\\\\nas\\book.db"].map((path) =>
      asWindows(`${here}/${path}`),
    ),
    ["C:/Users/Ann/book.db", "D:\\club\\book.db", "\\\\nas\\book.db"],
  );
});
