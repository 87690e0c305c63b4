#!/usr/bin/env node
// Runs the compiled program, with what Emscripten's own Node support lacks.

import { fstatSync, fsyncSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { isatty } from "node:tty";
import { asPosix, asWindows } from "./paths.js";
import { endTurn, pause, takeTurn } from "./turns.js";

/** Emscripten's numbers. */
const [EAGAIN, EIO, EPIPE] = [6, 29, 64];
const isWindows = process.platform === "win32";
const native = isWindows ? asWindows : String;
const posix = isWindows ? asPosix : String;

/** @param {number} descriptor Windows cannot flush a folder, and has no need to. */
function sync(descriptor) {
  try {
    if (!isWindows || fstatSync(descriptor).isFile()) fsyncSync(descriptor);
    return 0;
  } catch {
    return EIO;
  }
}

/** @param {any} FS */
function connectStreams(FS) {
  const size = () => [process.stdout.rows, process.stdout.columns];
  for (const descriptor of [0, 1, 2])
    FS.getStream(descriptor).tty = isatty(descriptor) && { ops: { ioctl_tiocgwinsz: size } };
  for (const name of ["read", "write"]) {
    const once = FS[name];
    FS[name] = (/** @type {any[]} */ ...args) => {
      const [{ nfd, tty }, heap, start, length] = args;
      // Only Node's own streams give a Windows console its text in Unicode.
      if (tty && name === "write") {
        process[nfd === 2 ? "stderr" : "stdout"].write(
          Buffer.from(heap.subarray(start, start + length)),
        );
        return length;
      }
      for (; ; pause(10)) {
        try {
          return once(...args);
        } catch (error) {
          const { errno } = /** @type {{errno?: number}} */ (error);
          // A reader that has had enough ends the program quietly, as SIGPIPE would.
          if (errno === EPIPE) process.exit(141);
          // The end of a pipe is an error on Windows, and one that Emscripten has no number for.
          if (name === "read" && errno === undefined) return 0;
          if (errno !== EAGAIN) throw error;
        }
      }
    };
  }
}

/** @param {any} FS */
function translatePaths(FS) {
  FS.cwd = () => posix(process.cwd());
  for (const name of "open stat lookupPath mkdir rename unlink readlink chmod".split(" ")) {
    const call = FS[name];
    FS[name] = (/** @type {unknown[]} */ ...args) =>
      call(...args.map((each) => (typeof each === "string" ? native(each) : each)));
  }
}

process.on("exit", endTurn);
const { default: run } = await import(new URL("program.js", import.meta.url).href);
await run({
  arguments: process.argv.slice(2),
  host: {
    sync,
    endTurn,
    takeTurn: (/** @type {string} */ book, /** @type {boolean} */ writes) =>
      takeTurn(native(book), writes),
  },
  preRun: (/** @type {any} */ { FS, ENV }) => {
    const LANG = isWindows ? Intl.DateTimeFormat().resolvedOptions().locale : "C";
    Object.assign(ENV, { LANG }, process.env, { HOME: posix(homedir()), TMPDIR: posix(tmpdir()) });
    FS.init();
    connectStreams(FS);
    translatePaths(FS);
    FS.init = () => {};
  },
});
