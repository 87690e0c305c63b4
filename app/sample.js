// The sample club: invented bowlers, with six weeks of meets and of a team league.

const CLUBS = {
  en: {
    meets: "Thursday Club",
    league: "Winter Doubles",
    teams: ["Aces", "Bolts", "Comets", "Dragons"],
    names: ["Ann", "Ben", "Cara", "Dev", "Eli", "Fay", "Gus", "Hana"],
  },
  ko: {
    meets: "목요 정기전",
    league: "겨울 2인조 리그",
    teams: ["번개", "태풍", "혜성", "청룡"],
    names: ["김가람", "이나래", "박다온", "최라온", "정마루", "강바다", "조새봄", "윤아라"],
  },
};

/**
 * @param {keyof CLUBS} language
 * @param {(words: string[], input?: string) => unknown} run Runs a command on an empty book.
 */
export function fillSample(language, run) {
  const { meets, league, teams, names } = CLUBS[language];
  let seed = 7;
  const swing = () => ((seed = (seed * 48_271) % 2_147_483_647) % 61) - 30;
  const averageOf = (/** @type {number} */ index) => 140 + ((index * 37) % 55);
  const nights = (/** @type {number} */ firstDay) =>
    [0, 1, 2, 3, 4, 5].flatMap((week) => {
      const date = new Date(Date.UTC(2026, 8, firstDay + week * 7)).toISOString().slice(0, 10);
      return names.map((name, index) => [
        date,
        name,
        ...[1, 2, 3].map(() => averageOf(index) + swing()),
      ]);
    });
  const csv = (/** @type {unknown[][]} */ ...rows) => rows.join("\n");

  run(["league", "create", meets]);
  run(
    ["league", "roster", meets, "-"],
    csv(["name", "average"], ...names.map((name, index) => [name, averageOf(index)])),
  );
  run(["bowling", "import", "-", "--league", meets], csv(["date,name,G1,G2,G3"], ...nights(3)));
  run(["league", "create", league, "--lineup", "2"]);
  run(
    ["league", "roster", league, "-"],
    csv(
      ["name,team,average"],
      ...names.map((name, index) => [name, teams[index >> 1], averageOf(index)]),
    ),
  );
  run(["league", "schedule", league, "--start", "2026-09-01", "--weeks", "9"]);
  run(["bowling", "import", "-", "--league", league], csv(["date,name,G1,G2,G3"], ...nights(1)));
  run(["bowling", "play", names[0], names[1]], "X 7 2 9 / X X 8 1 [7-10] 1 X\n");
}
