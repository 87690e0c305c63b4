// The real program, serving a book of its own on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const program =
  process.env.SCOREBOOK_PROGRAM ??
  fileURLToPath(new URL("../../build/release/scorebook", import.meta.url));

export class Server {
  folder = mkdtempSync(join(tmpdir(), "scorebook-"));
  env = { ...process.env, SCOREBOOK_BOOK: join(this.folder, "book.db"), LC_ALL: "C.UTF-8" };

  /** After a stop, it comes back on the same port. */
  async start() {
    const port = this.url ? new URL(this.url).port : "0";
    this.process = spawn(program, ["serve", "--json", "--port", port], {
      env: this.env,
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.process.stdout), "line");
    return Object.assign(this, JSON.parse(line));
  }

  async stop() {
    if (this.process?.kill()) await once(this.process, "exit");
  }

  async close() {
    await this.stop();
    rmSync(this.folder, { recursive: true });
  }

  run(words, input = "") {
    return execFileSync(program, words, { env: this.env, input, encoding: "utf8" });
  }

  json(...words) {
    return JSON.parse(this.run([...words, "--json"]));
  }

  async post(path, body) {
    const headers = { Authorization: `Bearer ${this.scorer_key}` };
    return (
      await fetch(`${this.url}/api/${path}`, {
        method: "POST",
        headers,
        body: JSON.stringify(body),
      })
    ).json();
  }

  /** Gives the ID of a new match that has had this entry. */
  async match(rules, names, entry) {
    const { id, revision } = await this.post("matches", {
      rules,
      players: names.map((name) => ({ name })),
    });
    if (entry) await this.post(`matches/${id}/entries`, { entry, revision });
    return id;
  }
}
