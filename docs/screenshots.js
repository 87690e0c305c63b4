// Makes the READMEs' pictures, from a club of invented bowlers.

import { fileURLToPath } from "node:url";
import { launch } from "../tests/browser/browser.js";

import { Server } from "../tests/browser/server.js";

const clubs = [
  {
    locale: "en-GB",
    file: "screenshot.png",
    league: "Thursday",
    teams: ["Aces", "Bolts"],
    names: ["Ann", "Ben", "Cy", "Dee", "Eve", "Fay"],
    header: "date,name,G1,G2,total",
  },
  {
    locale: "ko-KR",
    file: "screenshot.ko.png",
    league: "목요 리그",
    teams: ["번개", "천둥"],
    names: ["가람", "나래", "다온", "라온", "마루", "바다"],
    header: "날짜,이름,1G,2G,총점",
  },
];
const browser = await launch();
for (const { locale, file, league, teams, names, header } of clubs) {
  const server = await new Server().start();

  const rows = (row) => names.map(row).join("\n");
  server.run(["league", "create", league, "--lineup", "3"]);
  server.run(
    ["league", "roster", league, "-"],
    `name,team,average\n${rows((name, i) => `${name},${teams[Math.floor(i / 3)]},${150 + 7 * i}`)}`,
  );
  server.run(["league", "schedule", league, "--start", "2026-03-05", "--weeks", "8"]);
  server.run(
    ["bowling", "import", "-", "--league", league, "--week", "1"],
    `name,G1,G2,G3\n${rows((name, i) => `${name},${148 + 9 * i},${191 - 4 * i},${157 + 3 * i}`)}`,
  );
  const id = await server.match("tenpin", names.slice(0, 2), "X 9 / X [7-10] 1 8 / X X 7 2");
  const page = await browser.newPage({ viewport: { width: 360, height: 720 }, locale });
  const shots = [];
  const shoot = async (path, prepare = async () => {}) => {
    await page.goto(`${server.url}/#/${path}key=${server.scorer_key}`);
    await page.waitForTimeout(800);
    await prepare();
    await page.waitForTimeout(1200);
    shots.push((await page.screenshot()).toString("base64"));
  };
  await shoot(`match/${id}?`, () => page.keyboard.type("8/"));
  await shoot(`tonight?league=${league}&week=1&tab=totals&`);
  await shoot("book?", async () => {
    const text = `${header}\n2026-03-06,${names[0]},150,162,332\n2026-03-06,${names[1]},171,180,351\n`;
    await page
      .locator("input[type=file]")
      .first()
      .setInputFiles({ name: "march.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
    await page.locator(".preview").scrollIntoViewIfNeeded();
  });
  await shoot(`league?league=${league}&`);
  const sheet = await browser.newPage({ viewport: { width: 1520, height: 752 } });
  await sheet.setContent(
    `<body style="margin:16px;display:flex;gap:16px;background:#1a2233">${shots.map((shot) => `<img style="border-radius:12px" src="data:image/png;base64,${shot}">`).join("")}`,
  );
  await sheet.screenshot({ path: fileURLToPath(new URL(file, import.meta.url)) });
  await page.close();

  await server.close();
}
await browser.close();
