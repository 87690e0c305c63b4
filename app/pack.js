// Makes build/npm and build/app from what Emscripten has built in build/wasm.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { pathToFileURL } from "node:url";
import { fillSample } from "./sample.js";

const [APP, NPM, PACKAGE] = ["build/app", "build/npm", "build/wasm/package"];
const LANGUAGES = /** @type {const} */ (["en", "ko"]);

/**
 * @param {string} from
 * @param {string[]} names
 * @param {string} to
 */
function copy(from, names, to) {
  for (const name of names) cpSync(`${from}/${name}`, `${to}/${name}`);
}

/**
 * @param {string[]} words
 * @param {string} [input]
 */
function scorebook(words, input) {
  return execFileSync(process.execPath, [`${PACKAGE}/main.js`, ...words], {
    input,
    encoding: "utf8",
  });
}

function packCommand() {
  copy("app/npm", ["main.js", "paths.js", "turns.js"], PACKAGE);
  copy("build/wasm", ["program.js", "program.wasm"], PACKAGE);
  copy(".", ["LICENSE"], PACKAGE);
  const manifest = {
    name: "scorebook",
    description: "Keeps, checks and explains scores in bowling and shoot-outs",
    license: "MIT",
    type: "module",
    bin: { scorebook: "main.js" },
    engines: { node: ">=18" },
  };
  writeFileSync(`${PACKAGE}/package.json`, JSON.stringify(manifest));
  const { version } = JSON.parse(scorebook(["--version", "--json"]));
  writeFileSync(`${PACKAGE}/package.json`, JSON.stringify({ ...manifest, version }, null, 2));
  execFileSync("npm", ["pack", "--silent", "--pack-destination", "../../npm"], { cwd: PACKAGE });
}

async function writeWords() {
  const { loadModule } = await import(pathToFileURL(`${APP}/device/module.js`).href);
  const module = await loadModule({ wasmBinary: readFileSync(`${APP}/scorebook.wasm`) });
  const door = LANGUAGES.map((language) => {
    const { body } = module.answer({ path: "/messages", language });
    writeFileSync(`${APP}/messages-${language}.json`, body);
    const words = Object.entries(JSON.parse(Buffer.from(body).toString()))
      .filter(([key]) => key.startsWith("web.device."))
      .map(([key, text]) => [key.slice("web.device.".length), text]);
    return [language, Object.fromEntries(words)];
  });
  writeFileSync(
    `${APP}/door-words.js`,
    `var DOOR_WORDS = ${JSON.stringify(Object.fromEntries(door))};\n`,
  );
}

function writeSamples() {
  for (const language of LANGUAGES) {
    const book = ["--book", `build/wasm/samples/${language}.db`];
    fillSample(language, (words, input) => scorebook([...words, ...book], input));
    scorebook(["export", "-o", `${APP}/sample-${language}.json`, ...book]);
  }
}

/** The ball fills the middle of a white square, which a home screen may cut to any shape. */
function drawIcons() {
  for (const size of [192, 512]) {
    const [ball, margin] = [size * 0.75, size * 0.125];
    const shape = `-b white --page-width ${size} --page-height ${size} -w ${ball} -h ${ball} --left ${margin} --top ${margin}`;
    execFileSync("rsvg-convert", [
      ...shape.split(" "),
      "-o",
      `${APP}/icon-${size}.png`,
      "pages/icon.svg",
    ]);
  }
}

function writeServiceWorker() {
  const digest = (/** @type {Buffer | string} */ bytes) =>
    createHash("sha256").update(bytes).digest("base64");
  const files = readdirSync(APP, { recursive: true, encoding: "utf8" })
    .filter((name) => statSync(`${APP}/${name}`).isFile())
    .sort()
    .map((name) => [
      name === "index.html" ? "./" : name,
      `sha256-${digest(readFileSync(`${APP}/${name}`))}`,
    ]);
  const list = JSON.stringify(Object.fromEntries(files));
  writeFileSync(
    `${APP}/offline.js`,
    `const VERSION = "${digest(list)}";\nconst FILES = ${list};\n${readFileSync("app/offline.js")}`,
  );
}

for (const folder of [APP, NPM, PACKAGE, "build/wasm/samples"]) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
}
packCommand();
// One file opens several times as fast as fifty modules do.
execFileSync("esbuild", [
  "pages/app.js",
  "pages/look.js",
  "pages/device/worker.js",
  "pages/device/module.js",
  "--bundle",
  "--minify",
  "--format=esm",
  "--log-level=warning",
  `--outdir=${APP}`,
]);
cpSync("pages/styles", `${APP}/styles`, { recursive: true });
copy("pages", ["icon.svg"], APP);
copy(
  "/usr/share/bootstrap-icons",
  readFileSync("pages/styles/frame.css", "utf8").match(/svg\/[a-z-]+\.svg/g) ?? [],
  APP,
);
copy("app", ["index.html", "look.html", "door.js", "manifest.json"], APP);
copy("build/wasm", ["scorebook.js", "scorebook.wasm"], APP);
await writeWords();
// Only `writeWords` loads it by itself.
rmSync(`${APP}/device/module.js`);
writeSamples();
drawIcons();
writeServiceWorker();
