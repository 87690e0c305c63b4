// The sample club: invented bowlers, with six weeks of meets and their money, a team league and a
// tournament.

const CLUBS = {
  en: {
    meets: "Thursday Club",
    league: "Winter Doubles",
    event: "Club Championship",
    teams: ["Aces", "Bolts", "Comets", "Dragons"],
    names: "Ann Ben Cara Dev Eli Fay Gus Hana Ivan Jo Kofi Lena Marco Nia Omar Priya".split(" "),
    money: { currency: "USD", game: "3", dues: "10", fines: "1:1/20:2", lanes: "120" },
    lanes: "Lanes",
  },
  ko: {
    meets: "목요 정기전",
    league: "겨울 2인조 리그",
    event: "회장배",
    teams: ["번개", "태풍", "혜성", "청룡"],
    names:
      "김가람 이나래 박다온 최라온 정마루 강바다 조새봄 윤아라 장자운 임차오름 한초롱 오하늘 서이든 신보람 권누리 황도담".split(
        " ",
      ),
    money: {
      currency: "KRW",
      game: "4000",
      dues: "10000",
      fines: "1:1000/20:2000",
      lanes: "170000",
    },
    lanes: "게임비",
  },
};

/** @typedef {(words: string[], input?: string) => unknown} Run Runs a command on an empty book. */
/** @typedef {typeof CLUBS.en} Club */

let seed = 7;
const random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
const averageOf = (/** @type {number} */ index) => 128 + ((index * 37) % 79);
const gameOf = (/** @type {number} */ index) =>
  Math.round(averageOf(index) + 45 * (random() - random()));
const csv = (/** @type {unknown[][]} */ rows) => rows.join("\n");
const dateOf = (/** @type {number} */ day) =>
  new Date(Date.UTC(2026, 8, day)).toISOString().slice(0, 10);

/**
 * @param {string[]} names
 * @param {string} date
 * @param {(name: string) => boolean} came
 */
function scoresOf(names, date, came = () => true) {
  const rows = names.map((name, index) => [date, name, ...[1, 2, 3].map(() => gameOf(index))]);
  return csv([["date,name,G1,G2,G3"], ...rows.filter(([, name]) => came(String(name)))]);
}

/**
 * @param {Club} club
 * @param {Run} run
 */
function fillMeets({ meets, names, money, lanes }, run) {
  const fees = [
    "--game-fee",
    money.game,
    "--monthly-dues",
    money.dues,
    "--fine-under",
    money.fines,
  ];
  run(["league", "create", meets, "--currency", money.currency, ...fees]);
  run(
    ["league", "roster", meets, "-"],
    csv([["name,average"], ...names.map((name, index) => [name, averageOf(index)])]),
  );
  for (let week = 0; week < 6; week++) {
    const date = dateOf(3 + 7 * week);
    const present = names.filter((_, index) => (index + week) % 8 !== 7);
    run(["league", "draw", meets, ...present, "--size", "4", "--date", date, "--keep"]);
    run(
      ["bowling", "import", "-", "--league", meets],
      scoresOf(names, date, (name) => present.includes(name)),
    );
    run(["league", "collect", meets, ...present.slice(week === 5 ? 3 : 0), "--date", date]);
    run(["league", "spend", meets, money.lanes, "--for", lanes, "--date", date]);
  }
}

/**
 * @param {Club} club
 * @param {Run} run
 */
function fillLeague({ league, teams, names }, run) {
  const members = names.slice(0, 8);
  run(["league", "create", league, "--lineup", "2"]);
  run(
    ["league", "roster", league, "-"],
    csv([
      ["name,team,average"],
      ...members.map((name, index) => [name, teams[index >> 1], averageOf(index)]),
    ]),
  );
  run(["league", "schedule", league, "--start", dateOf(1), "--weeks", "9"]);
  for (let week = 0; week < 6; week++)
    run(["bowling", "import", "-", "--league", league], scoresOf(members, dateOf(1 + 7 * week)));
}

/**
 * @param {Club} club
 * @param {Run} run
 */
function fillEvent({ event, meets, names }, run) {
  run(["event", "create", event, "--ties", "last-game,high-game"]);
  run(["event", "stage", event, "pins"]);
  run(["event", "stage", event, "knockout", "--take", "8"]);
  run(["event", "entries", event, "--league", meets]);
  run(["bowling", "import", "-", "--event", event], scoresOf(names, dateOf(40)));
}

/**
 * @param {keyof CLUBS} language
 * @param {Run} run
 */
export function fillSample(language, run) {
  const club = CLUBS[language];
  const inLanguage = /** @type {Run} */ (
    (words, input) => run([...words, "--lang", language], input)
  );
  seed = 7;
  for (const fill of [fillMeets, fillLeague, fillEvent]) fill(club, inLanguage);
  run(["bowling", "play", club.names[0], club.names[1]], "X 7 2 9 / X X 8 1 [7-10] 1 X\n");
}
