// Every route in turn, on one small club: its real answer, held to openapi.json.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Server } from "../browser/server.js";
import { assertDescribed, documentOf, operations } from "./openapi.js";

test("every route gives its real answer, as described", async (context) => {
  const server = await new Server().start();
  context.after(() => server.close());
  const unvisited = new Set(operations);
  let id;
  const call = async (target, body) => {
    const method = body === undefined ? "GET" : "POST";
    const response = await fetch(`${server.url}/api/${target.replace("{id}", id)}`, {
      method,
      headers: { Authorization: `Bearer ${server.scorer_key}` },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const json = await documentOf(response);
    assertDescribed(method, `/api/${target}`, response, json);
    unvisited.delete(`${method} /api/${target.split("?")[0]}`);
    return json;
  };
  const holds = async (target, body, pattern) => {
    const json = await call(target, body);
    assert.match(JSON.stringify(json), pattern, target);
    return json;
  };
  const reads = (target, pattern) => holds(target, undefined, pattern);
  const inLeague = (route, body, pattern) =>
    holds(`league/${route}`, { league: "L", ...body }, pattern);

  await reads("view/session", /"role":"scorer"/);
  await reads("share?page=tonight", new RegExp(`tonight\\?key=${server.watch_key}`));
  await reads("ask/game?game=X 7/", /"max":280/);
  await reads("ask/score?score=5-0", /cannot/);

  ({ id } = await holds(
    "matches",
    { players: [{ name: "Ann" }, { name: "Ben" }] },
    /"revision":1/,
  ));
  await holds(
    "matches/{id}/entries",
    { revision: 1, entry: { act: "balls", balls: "7" } },
    /"total":7/,
  );
  await reads("matches/{id}/keypad?frame=1&balls=7&at=1", /"keys":\["0","1","2","\/"\]/);
  await reads("matches/{id}/odds", /"chances":\[/);
  await holds("matches/{id}/scorer?view", { device: "d" }, /"device":"d"/);
  await holds("matches/{id}/back", { revision: 2, device: "d" }, /"total":0/);
  await holds("matches/{id}/entries", { revision: 3, entry: "X ".repeat(24) }, /"over":true/);
  await reads("matches/{id}", /"winners":\[0,1\]/);
  await reads("matches/{id}/events", /"total":300/);
  await reads("night/events", /"scratch":300/);
  ({ id } = await holds("matches/{id}/again", "", /"over":false/));
  const { change } = await holds("matches/{id}/delete", "", /Deleted/);
  await reads("history?limit=1", new RegExp(change));
  await holds("undo", { change }, /Took back/);
  await reads("matches?over=false", new RegExp(id));
  id = await server.match("football", ["Reds", "Blues"], "101010");
  await reads(`shootout/report?id=${id}`, /Reds/);

  await holds("settings", { handicap_base: 200 }, /"change":"/);
  await reads("settings", /"handicap_base":200/);
  await holds("bowling/add", { name: "Cy", score: ["150"], date: "2026-03-01" }, /"added":1/);
  await holds("imports", "date,name,score\n2026-03-01,Sy,160\n", /"added":1/);
  await holds("player/rename", { player: "Cy", new_name: "Cyd" }, /"name":"Cyd"/);
  await holds("player/merge", { player: "Sy", into: "Cyd" }, /"name":"Cyd"/);
  await holds("player/handicap", { player: "Cyd", handicap: 5 }, /"fixed_handicap":5/);
  await reads("players", /Cyd/);
  await reads("stats", /"pins":310/);
  await reads("view/bowler?name=Cyd", /"scores":\[150,160\]/);
  await reads("bowling/practice?name=Ann", /"longest_run":12/);
  await reads("bowling/versus?name=Ann&other=Ben", /"tied":1/);
  await reads("bowling/night?date=2026-03-01", /"scratch":310/);

  const ofLeague = (target, pattern) =>
    reads(`league/${target}${target.includes("?") ? "&" : "?"}league=L`, pattern);
  await inLeague("create", { games: 1 }, /"league":"L"/);
  await inLeague("set", { lineup: 1, handicap_percent: 0 }, /"change":"/);
  await ofLeague("set", /"lineup":"1"/);
  await reads("league/list", /"name":"L"/);
  await inLeague("roster", { text: "name,team,average\nAnn,Aces,150" }, /"change":"/);
  await holds(
    "league/roster?league=L&file=r.csv",
    "name,team,average\nBen,Bolts,160",
    /"change":"/,
  );
  await inLeague("member", { bowler: "Ben", bonus: 3 }, /Set Ben/);
  await ofLeague("roster", /"bonus":3/);
  await ofLeague("draw?size=1&bowler=Ann&bowler=Gus=120", /"name":"Gus","average":120/);
  await inLeague("draw", { size: 1, date: "2026-03-02", keep: true }, /Drew 2 teams/);
  await inLeague("lineup", { date: "2026-03-02", text: "team,name\nAces,Ann" }, /Set the lineup/);
  await inLeague(
    "place",
    { date: "2026-03-02", bowler: "Gus=120", team: "Aces" },
    /Put Gus in Aces/,
  );
  await ofLeague("lineup?date=2026-03-02", /Gus/);
  await inLeague("create", { league: "K" }, /"league":"K"/);
  await inLeague("kind", { league: "K", kind: "Extra", games: 4 }, /"games":"4"/);
  await reads("league/kind?league=K", /Extra/);
  await inLeague("delete", { league: "K", yes: true }, /Deleted/);
  await inLeague("schedule", { start: "2026-03-05", weeks: 2 }, /2 weeks/);
  await inLeague("week", { week: 2, date: "2026-03-19" }, /week 2/);
  await reads("view/league?league=L", /"date":"2026-03-19"/);
  await inLeague("postpone", { week: 2, team: "Aces", to: "2026-03-21" }, /to 2026-03-21/);
  await ofLeague("schedule", /2026-03-21/);
  const cells = [
    { name: "Ann", number: 1, score: 200 },
    { name: "Ben", number: 1, score: 100 },
  ];
  await holds("night/cells", { league: "L", week: 1, cells }, /"change":"/);
  await reads("view/night?league=L&week=1", /"name":"Bolts","totals":\["?103/);
  await inLeague("points", { week: 1, team: "Aces", points: 2, reason: "Late" }, /Aces/);
  await inLeague(
    "rulings",
    { week: 1, teams: [{ team: "Aces", points: 1 }], reason: "Late" },
    /Aces/,
  );
  await reads("view/screen?league=L&week=1", /"total":200,"points":"1"/);
  await ofLeague("standings?format=report", /"1","Aces","1\*","1"/);
  await ofLeague("night", /"scratch":200/);
  await ofLeague("match?team=Aces", /"contests"/);
  for (const sheet of ["sheet", "recap", "final", "awards"]) await ofLeague(sheet, /Ann/);
  await inLeague("pay", { bowler: "Ann", amount: "15", date: "2026-03-05" }, /Ann paid 15.00/);
  await inLeague("correct", { entry: 1, amount: "12" }, /12.00/);
  await inLeague("charge", { bowler: "Ben", amount: "4" }, /Charged Ben 4.00/);
  await inLeague(
    "collect",
    { bowler: ["Ben"], date: "2999-01-01", dry_run: true },
    /collected 4.00 from 1/,
  );
  await inLeague("receive", { amount: "3" }, /received 3.00/);
  await inLeague("spend", { amount: "3" }, /spent 3.00/);
  await ofLeague("prizes?places=100&fund=10", /"prize":1000/);
  await inLeague("prizes", { places: "100", fund: "10", pay: true }, /Paid out 10.00/);
  await ofLeague("money", /"cash":200/);
  await reads("view/money?league=L&format=report", /"entry":1.*"tables"/);
  await ofLeague("settlement?week=1", /"in":1200/);
  await ofLeague("statement?bowler=Ben", /"amount":400/);
  await ofLeague("ledger", /"amount":1200/);
  await ofLeague("dues", /"title":"L/);
  await inLeague("item", { item: "Gutter", amount: "2" }, /Gutter is now/);
  await ofLeague("item", /Gutter/);
  await inLeague("side", { kind: "pot", bowler: ["Ann", "Ben"], week: 1 }, /1 side game/);
  await ofLeague("sides?week=1", /"rank":1,"name":"Ann"/);
  await inLeague("sides", { week: 1, remove: 1 }, /Removed/);
  await inLeague("renew", { from: "2026-03-01", to: "2026-03-31", dry_run: true }, /Renewed/);
  await inLeague("withdraw", { team: "Bolts", week: 2, dry_run: true }, /Bolts/);
  await ofLeague("card?bowler=Ann", /Ann/);
  await call("league/page?league=L");
  const { link } = await ofLeague("code?week=2&team=Aces&app_url=https://a.example", /"qr":/);
  const code = link.split("/").at(-1);
  const { first } = await holds("helper/start", { code }, /"league":"L"/);
  await reads(`helper/games?code=${code}&first=${first}`, /nobody has finished/);
  await inLeague("champion", { team: "Bolts" }, /Bolts won/);
  await inLeague("lane", { week: 2, team: "Aces" }, /^{"id":"\w{8}"}$/);
  await inLeague("move", { date: "2026-03-05", out: true, bowler: "Ben" }, /1 game/);
  await inLeague("remove", { week: 1, bowler: "Ann", dry_run: true }, /nothing was saved/);
  await inLeague("next", { new_name: "M" }, /"league":"M"/);
  await holds("league/rename", { league: "M", new_name: "N" }, /"league":"N"/);
  await inLeague("delete", { yes: true }, /Deleted/);
  await reads("view/names", /^{"leagues":\["N"\]/);

  const inEvent = (route, body, pattern) =>
    holds(`event/${route}`, { event: "E", ...body }, pattern);
  await inEvent("create", { stages: [{ kind: "pins", games: 1 }] }, /"event":"E"/);
  await inEvent("set", { currency: "USD" }, /Changed the rules/);
  await reads("event/set?event=E", /USD/);
  await inEvent("entries", { league: "N" }, /Took 2 entries/);
  await holds("event/entries?event=E&file=e.csv", "name\nCyd", /Took 1 entry/);
  await inEvent("entry", { bowler: "Cyd", bonus: 1 }, /Cyd/);
  await inEvent("stage", { kind: "round-robin", take: 2 }, /stage 2/);
  await inEvent("lanes", { per_lane: 2 }, /Assigned/);
  await inEvent("withdraw", { entry: "Cyd" }, /Cyd withdrew/);
  await reads("event/entries?event=E", /"withdrawn":true/);
  await reads("event/sheets?event=E", /Ann/);
  const level = [
    { name: "Ann", number: 1, score: 153 },
    { name: "Ben", number: 1, score: 150 },
  ];
  await holds("night/cells", { event: "E", cells: level }, /"change":"/);
  await inEvent("settle", { entry: "Ben" }, /this needs stage/);
  await inEvent("settle", { entry: "Ben", stage: 1 }, /Ben won/);
  await inEvent("matches", { stage: 2, text: "round,name 1,name 2\n1,Ann,Ben" }, /pairs/);
  await reads("event/matches?event=E&stage=2", /"round":1/);
  await inEvent("prizes", { amount: ["10"] }, /1 prize/);
  await reads("view/event?event=E", /"amounts":\["10.00"\]/);
  await reads("view/stage?event=E", /"name":"Ben","seed":1/);
  await reads("event/standings?event=E&format=report", /1\. Ben.*places so far/);
  await inEvent("lane", { stage: 2, names: ["Ann", "Ben"] }, /^{"id":"\w{8}"}$/);
  await inEvent("rename", { new_name: "F" }, /"event":"F"/);
  await reads("event/list", /^{"events":\["F"\]}$/);
  await inEvent("delete", { event: "F" }, /Deleted/);

  const backup = await reads("export?format=json", /"format":"scorebook"/);
  await holds("merge", backup, /nothing new/);
  await holds("restore", backup, /"field":"replace"/);
  await holds("restore?replace=1", backup, /"restored":/);
  const { former } = await reads("former", /"games":8/);
  await holds("former", { id: former[0].id }, /"restored":/);
  assert.deepEqual([...unvisited], []);
});
