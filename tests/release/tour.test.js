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

  await reads("session", /"role":"scorer"/);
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
  await reads("matches/{id}/report", /Reds/);

  await holds("settings", { handicap_base: 200 }, /"change":"/);
  await reads("settings", /"handicap_base":200/);
  await holds("games", { name: "Cy", score: "150", date: "2026-03-01" }, /"added":1/);
  await holds("imports", "date,name,score\n2026-03-01,Sy,160\n", /"added":1/);
  await holds("bowler/rename", { bowler: "Cy", name: "Cyd" }, /"name":"Cyd"/);
  await holds("bowler/merge", { bowler: "Sy", into: "Cyd" }, /"name":"Cyd"/);
  await holds("bowler/handicap", { bowler: "Cyd", handicap: 5 }, /"fixed_handicap":5/);
  id = (await reads("players", /Cyd/)).players.find(({ name }) => name === "Cyd").player_id;
  await reads("stats", /"pins":310/);
  await reads("stats/{id}", /"high_game":160/);
  await reads("bowler?name=Cyd", /"scores":\[150,160\]/);
  await reads("bowler/practice?name=Ann", /"report"/);

  await inLeague("create", { games: 1 }, /"league":"L"/);
  await inLeague("rules", { lineup: 1, handicap_percent: 0 }, /"change":"/);
  await inLeague("roster", { text: "name,team,average\nAnn,Aces,150" }, /"change":"/);
  await holds("league/roster-file?league=L", "name,team,average\nBen,Bolts,160", /"change":"/);
  await inLeague("member", { name: "Ben", bonus: 3 }, /Set Ben/);
  await inLeague("guests", { guests: [{ name: "Gus", average: 120 }] }, /"change":"/);
  await reads("league/draw?league=L&size=1&bowler=Ann&bowler=Gus", /"name":"Gus","average":120/);
  await inLeague("draw", { size: 1, date: "2026-03-02" }, /Drew 2 teams/);
  await inLeague("lineup", { date: "2026-03-02", text: "team,name\nAces,Ann" }, /Set the lineup/);
  await inLeague("place", { date: "2026-03-02", bowler: "Gus", team: "Aces" }, /Put Gus in Aces/);
  await holds(
    "league/schedule-file?league=L",
    "week,date,team 1,team 2\n1,2026-03-05,Aces,Bolts",
    /1 week/,
  );
  await inLeague("schedule", { start: "2026-03-05", weeks: 2 }, /2 weeks/);
  await inLeague("week", { week: 2, date: "2026-03-19" }, /week 2/);
  await reads("league?league=L", /"date":"2026-03-19"/);
  await inLeague("postpone", { week: 2, team: "Aces", to: "2026-03-21" }, /to 2026-03-21/);
  const cells = [
    { name: "Ann", number: 1, score: 200 },
    { name: "Ben", number: 1, score: 100 },
  ];
  await holds("night/cell", { league: "L", week: 1, cells }, /"change":"/);
  await reads("night?league=L&week=1", /"name":"Bolts","totals":\["?103/);
  await inLeague("points", { week: 1, team: "Aces", points: 1, reason: "Late" }, /Aces/);
  await reads("night/screen?league=L&week=1", /"total":200,"points":"1"/);
  await reads("league/document?league=L&kind=standings", /"1","Aces","1\*","1"/);
  await inLeague(
    "entry",
    { kind: "pay", bowler: "Ann", amount: "15", date: "2026-03-05" },
    /Ann paid 15.00/,
  );
  await inLeague("correct", { entry: 1, amount: "12" }, /12.00/);
  await inLeague("prizes", { places: "100", fund: "10" }, /Paid out 10.00/);
  await reads("league/money?league=L", /"cash":200/);
  await reads("league/settlement?league=L&week=1", /"in":1200/);
  await inLeague("champion", { team: "Bolts" }, /Bolts won/);
  await inLeague("lane", { week: 2, team: "Aces" }, /^{"id":"\w{8}"}$/);
  await inLeague("move", { date: "2026-03-05", out: true, bowler: "Ben" }, /1 game/);
  await inLeague("next", { name: "M" }, /"league":"M"/);
  await holds("league/rename", { league: "M", name: "N" }, /"league":"N"/);
  await inLeague("delete", { yes: true }, /Deleted/);
  await reads("leagues", /^{"leagues":\["N"\]}$/);

  const inEvent = (route, body, pattern) =>
    holds(`event/${route}`, { event: "E", ...body }, pattern);
  await inEvent("create", { stages: [{ kind: "pins", games: 1 }] }, /"event":"E"/);
  await inEvent("rules", { currency: "USD" }, /Changed the rules/);
  await inEvent("roster", { league: "N" }, /Took 2 entries/);
  await holds("event/entries-file?event=E", "name\nCyd", /Took 1 entry/);
  await inEvent("entry", { name: "Cyd", bonus: 1 }, /Cyd/);
  await inEvent("stage", { kind: "round-robin", take: 2 }, /stage 2/);
  await inEvent("lanes", { per_lane: 2 }, /Assigned/);
  await inEvent("withdraw", { name: "Cyd" }, /Cyd withdrew/);
  const level = [
    { name: "Ann", number: 1, score: 153 },
    { name: "Ben", number: 1, score: 150 },
  ];
  await holds("night/cell", { event: "E", cells: level }, /"change":"/);
  await inEvent("settle", { name: "Ben" }, /Ben won/);
  await inEvent("pairs", { stage: 2, text: "round,name 1,name 2\n1,Ann,Ben" }, /pairs/);
  await inEvent("prizes", { amounts: ["10"] }, /1 prize/);
  await reads("event?event=E", /"amounts":\["10.00"\]/);
  await reads("event/stage?event=E", /"name":"Ben","seed":1/);
  await reads("event/document?event=E&kind=places", /1\. Ben.*places so far/);
  await inEvent("lane", { stage: 2, names: ["Ann", "Ben"] }, /^{"id":"\w{8}"}$/);
  await inEvent("rename", { name: "F" }, /"event":"F"/);
  await reads("events", /^{"events":\["F"\]}$/);
  await inEvent("delete", { event: "F" }, /Deleted/);

  const backup = await reads("export?format=json", /"format":"scorebook"/);
  await holds("restore", backup, /"field":"replace"/);
  await holds("restore?replace=1", backup, /"restored":/);
  await reads("restore", /"games":8/);
  assert.deepEqual([...unvisited], []);
});
