// Bad Wi-Fi between a browser and the test's own server.

import { once } from "node:events";
import { createServer, request } from "node:http";

export class Proxy {
  /** "pass"; "cut" drops each request; "stall" holds it; "lose" drops the answer to a write. */
  mode = "pass";
  /** Whether the WebAssembly module gets through, which only `scripts/app` builds. */
  passesModule = false;
  stalled = [];
  lost = 0;

  async start(target) {
    const forward = (asked, answer, loses) =>
      asked.pipe(
        request(target + asked.url, { method: asked.method, headers: asked.headers }, (reply) => {
          if (!loses) return reply.pipe(answer.writeHead(reply.statusCode, reply.headers));
          this.lost += 1;
          reply.resume();
          answer.destroy();
        }).on("error", () => answer.destroy()),
      );
    this.server = createServer((asked, answer) => {
      const mode = asked.url.startsWith("/api/") ? this.mode : "pass";
      if (asked.url === "/scorebook.js" && !this.passesModule) answer.writeHead(404).end();
      else if (mode === "cut") answer.destroy();
      else if (mode === "stall") this.stalled.push(() => forward(asked, answer, false));
      else forward(asked, answer, mode === "lose" && asked.method === "POST");
    });
    await once(this.server.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.server.address().port}`;
    return this;
  }

  mend() {
    this.mode = "pass";
    for (const release of this.stalled.splice(0)) release();
  }

  close() {
    this.server.close();
    this.server.closeAllConnections();
  }
}
