// Node has no file locks, so programs take turns at a book. Each leaves a file beside it, named
// by its process, and goes ahead only if it then sees no living rival's. The native program does
// the same, in src/cli/native/turns.cpp.

import { mkdirSync, readdirSync, realpathSync, rmSync, statSync, writeFileSync } from "node:fs";
import { uptime } from "node:os";
import { basename, dirname, join } from "node:path";

const PATIENCE_MS = 30_000;

let held = "";

/** @param {number} milliseconds */
export function pause(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/**
 * A file from before the computer started is dead, whoever has its number now.
 * @param {string} file
 * @param {number} id
 */
function isLiving(file, id) {
  try {
    if (statSync(file).mtimeMs < Date.now() - uptime() * 1000 - 60_000) return false;
    return process.kill(id, 0);
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "EPERM";
  }
}

/** @param {string} book */
function hasRival(book) {
  const start = `${basename(book)}.turn-`.normalize().toLowerCase();
  return readdirSync(dirname(book)).some((name) => {
    const id = Number(name.slice(name.lastIndexOf("-") + 1));
    if (!name.normalize().toLowerCase().startsWith(start) || !id || id === process.pid)
      return false;
    const file = join(dirname(book), name);
    return isLiving(file, id) || rmSync(file, { force: true });
  });
}

/**
 * Says whether the book may now be used. The native program's log counts as a rival.
 * @param {string} path
 * @param {boolean} writes
 */
export function takeTurn(path, writes) {
  for (const began = Date.now(); Date.now() - began < PATIENCE_MS; pause(2 + Math.random() * 30)) {
    let book = path;
    try {
      if (writes) mkdirSync(dirname(path), { recursive: true });
      if (statSync(path, { throwIfNoEntry: false })) book = realpathSync(path);
      writeFileSync(`${book}.turn-${process.pid}`, "");
    } catch {
      // Where no file can be made, no journal can, so the book will not be written either.
      return true;
    }
    held = `${book}.turn-${process.pid}`;
    if (!hasRival(book) && !statSync(`${book}-shm`, { throwIfNoEntry: false })) return true;
    endTurn();
  }
  return false;
}

export function endTurn() {
  if (held) rmSync(held, { force: true });
  held = "";
}
