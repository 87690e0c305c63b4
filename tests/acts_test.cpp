// One act of a person's is one request and one change.

#include <gmock/gmock.h>

#include "support/routes.hpp"

namespace scorebook::test {
namespace {

class Acts : public Routes {
 protected:
  std::string new_match(std::string_view name) {
    return "matches/" +
           post("matches", dump({{"players", {{{"name", name}}}}}))["id"].get<std::string>() +
           "/entries";
  }

  /// Reds beat Blues 3-1 in the first of two weeks.
  void start_teams() {
    run("league create L --lineup 1 --handicap-percent 0");
    run("league roster L -", "name,team,average\nAnn,Reds,150\nBen,Blues,150\n");
    run("league schedule L --start 2026-03-05 --weeks 2");
    run("bowling add Ann 200 200 100 --league L --week 1");
    run("bowling add Ben 150 150 150 --league L --week 1");
  }

  std::string standings() { return columns(json("league standings L")["teams"], "name won"); }
};

TEST_F(Acts, ARowIsClearedAndBroughtBackWhole) {
  import("date,name,G1,G2,G3,handicap\n2026-03-05,Ann,150,160,170,12\n");
  const std::string before = run("export").out;
  const auto clear = [&](const char* last_seen) {
    return post("night/cells", fmt::format(R"({{"date": "2026-03-05", "cells": [
        {{"name": "Ann", "number": 1, "seen": "150"}}, {{"name": "Ann", "number": 2, "seen": "160"}},
        {{"name": "Ann", "number": 3, "seen": "{}"}}]}})",
                                           last_seen));
  };
  EXPECT_EQ(clear("171")["error"]["field"], "cells.2.score");
  EXPECT_EQ(run("export").out, before);
  EXPECT_EQ(clear("170")["status"], 200);
  EXPECT_EQ(games(), "\n");
  run("undo");
  EXPECT_EQ(run("export").out, before);
}

TEST_F(Acts, ARulingStandsForBothTeamsOrNeither) {
  start_teams();
  const auto rule = [&](int reds, int blues, bool is_meant = false) {
    return post(
        "league/rulings",
        dump({{"league", "L"},
              {"week", 1},
              {"reason", "Protest"},
              {"yes", is_meant},
              {"teams",
               {{{"team", "Reds"}, {"points", reds}}, {{"team", "Blues"}, {"points", blues}}}}}));
  };
  rule(0, 4);
  EXPECT_EQ(standings(), "Blues,4 Reds,0");
  run("undo");
  EXPECT_EQ(rule(2, 5)["error"]["field"], "teams.1.points");
  EXPECT_EQ(rule(2, 4)["error"]["field"], "yes");
  EXPECT_EQ(standings(), "Reds,3 Blues,1");
  rule(2, 4, true);
  EXPECT_EQ(standings(), "Blues,4 Reds,2");
}

TEST_F(Acts, AnEntrysFaultIsAtItsField) {
  const std::string match = new_match("tim");
  const auto enter = [&](const char* entry) {
    return post(match, fmt::format(R"({{"revision": 1, "entry": {}}})", entry));
  };
  EXPECT_EQ(enter(R"({"act": "join", "name": "Lou", "handicap": "12.5"})")["error"]["field"],
            "handicap");
  EXPECT_EQ(enter(R"({"act": "name", "seat": 0, "name": " "})")["error"]["field"], "name");
  EXPECT_EQ(enter(R"({"act": "name", "seat": 1, "name": "Al"})")["status"], 422);
  EXPECT_EQ(columns(enter(R"({"act": "name", "seat": 0, "name": "Tim"})")["players"], "name"),
            "Tim");
}

TEST_F(Acts, OneWeekChangesAlone) {
  start_teams();
  const auto weeks = [&] { return columns(get("view/league?league=L")["weeks"], "date matches"); };
  const Json first = get("view/league?league=L")["weeks"][0];
  post("league/week", R"({"league": "L", "week": 2, "date": "2026-03-19",
                          "match": [{"home": "reds", "away": "Blues", "lane": 7}]})");
  EXPECT_EQ(get("view/league?league=L")["weeks"][0], first);
  EXPECT_THAT(weeks(),
              testing::HasSubstr(R"(2026-03-19,[{"teams":["Reds","Blues"],"lanes":[7,8],)"));
  EXPECT_EQ(post("league/week", R"({"league": "L", "week": 2, "date": "2026-03-01"})")["status"],
            422);
}

TEST_F(Acts, AMemberSavedWithOnlyADateStaysAsTheyWere) {
  start_teams();
  run("league member L Ben --bonus 60");
  EXPECT_EQ(
      post("league/member", R"({"league": "L", "bowler": "Ben", "from": "2026-03-01"})")["change"],
      nullptr);
  EXPECT_EQ(standings(), "Reds,3 Blues,1");
}

TEST_F(Acts, ARetryKeyServesOneRequest) {
  const std::string ann = new_match("Ann");
  const std::string ball = R"({"revision": 1, "entry": "7"})";
  EXPECT_EQ(post(ann, ball, "k")["revision"], 2);
  EXPECT_EQ(post(ann, ball, "k")["repeated"], true);
  EXPECT_EQ(post(new_match("Ben"), ball, "k")["status"], 422);
  EXPECT_EQ(post(ann, R"({"revision": 2, "entry": "1"})", "k")["status"], 422);
  const std::string file = "date,name,score\n2026-03-01,Cy,150\n";
  EXPECT_EQ(post("imports", file, "u")["added"], 1);
  EXPECT_EQ(columns(Json::array({post("imports", file, "u")}), "added repeated"), "1,true");
}

TEST_F(Acts, ASeriesIsAsLongAsTheLeaguesNight) {
  run("league create L --games 4");
  run("bowling add Ann 100 110 120 130 --league L");
  EXPECT_EQ(json("bowling stats --league L")["bowlers"][0]["high_series"], 460);
  EXPECT_EQ(json("league standings L")["bowlers"][0]["high_series"], 460);
}

TEST_F(Acts, TheWeeklySheetsHighsAreOfGamesReallyBowled) {
  start_teams();
  run("bowling add Ann 250 a 250 --league L --week 2");
  const std::string sheet = get("league/sheet?league=L&week=2")["chat"];
  EXPECT_THAT(sheet,
              testing::HasSubstr(
                  "[The week's highs]\n\n[Scratch game]\nAnn / 250\n\n[Scratch series]\n\n"));
  EXPECT_THAT(sheet,
              testing::HasSubstr("[The season's highs]\n\n[Scratch game]\nAnn / 250\nBen / 150\n\n"
                                 "[Scratch series]\nAnn / 500\nBen / 450\n"));
}

TEST_F(Acts, TwoVacanciesAreTwoRows) {
  start_teams();
  run("league set L --lineup 3");
  post("night/cells", R"({"league": "L", "week": 2, "cells": [
      {"name": "Vacant", "team": "Reds", "position": 2, "number": 1, "score": "v"},
      {"name": "Vacant", "team": "Reds", "position": 3, "number": 1, "score": "v"}]})");
  EXPECT_THAT(columns(get("view/night?league=L&week=2")["rows"], "team position is_vacancy"),
              testing::HasSubstr("Reds,2,true Reds,3,true"));
}

TEST_F(Acts, AnUnknownKeyIsRefusedAndChangesNothing) {
  run("league create L");
  const auto refusal = [](const Json& answer) {
    return dump(answer["status"]) + ' ' + answer["error"]["field"].get<std::string>();
  };
  EXPECT_EQ(refusal(post("imports?dryrun=1", "name,date,score\nAnn,2026-03-05,150\n")),
            "400 dryrun");
  const Json misspelt = post("bowling/add", R"({"name": "Ann", "score": 150, "leage": "L"})");
  EXPECT_THAT(dump(misspelt), testing::HasSubstr(R"(Did you mean \"league\"?)"));
  EXPECT_EQ(refusal(post("league/set", R"({"league": "L", "gamez": 4})")), "400 gamez");
  EXPECT_EQ(refusal(post("night/cells", R"({"cells": [{"name": "Ann", "number": 1, "scor": 1}]})")),
            "400 cells.0.scor");
  EXPECT_EQ(refusal(post("league/set", R"({"league": ["L", "M"], "games": 4})")), "400 league");
  EXPECT_EQ(refusal(get("stats?leage=L")), "400 leage");
  EXPECT_EQ(json("history")["changes"].size(), 1);
}

TEST_F(Acts, AGetNeverChangesTheBook) {
  run("league create L");
  run("bowling add Ann 150 --league L");
  for (const char* target : {"league/set?league=L&games=4", "league/draw?league=L&size=1&keep=1",
                             "league/prizes?league=L&places=100&fund=5&pay=1",
                             "settings?handicap_base=100", "former?id=1"})
    EXPECT_EQ(get(target)["status"], 405) << target;
  EXPECT_EQ(json("history")["changes"].size(), 2);
}

TEST_F(Acts, AnyChangeCanBeTriedOutInEitherHost) {
  run("league create L");
  run("bowling add Ann 150 --league L");
  folder.write("backup.json", run("export --format json").out);
  for (const char* command : {"league pay L Ann 5", "league delete L", "player rename Ann Bo",
                              "undo", "event create E", "league next L M"}) {
    const Json tried = json(std::string(command) + " --dry-run");
    EXPECT_EQ(tried["change"], nullptr);
    EXPECT_THAT(dump(tried["summary"]), testing::HasSubstr("nothing was saved")) << command;
  }
  EXPECT_EQ(post("league/delete", R"({"league": "L", "dry_run": true})")["deleted"], "L");
  EXPECT_EQ(run("export --format json").out, read_file(folder.path("backup.json")));
  EXPECT_EQ(json("restore backup.json --book other.db --dry-run")["restored"], 1);
  EXPECT_EQ(json("players --book other.db")["players"].size(), 0);
}

TEST_F(Acts, ATerminalChangesAWeekAsAPageDoes) {
  run("league create L");
  run("league roster L -", "name,team\nAnn,A\nBen,B\nCy,C\n");
  run("league schedule L --start 2026-03-05 --weeks 2");
  const Json weeks =
      json("league week L 1 --date 2026-03-06 --shift --match A,B,5 --match C")["weeks"];
  EXPECT_EQ(columns(weeks, "date"), "2026-03-06 2026-03-13");
  EXPECT_EQ(columns(weeks[0]["matches"], "teams lanes"), R"(["A","B"],[5,6] ["C"],null)");
}

TEST_F(Acts, AnyNameSurvivesAWorkbook) {
  import(
      "date,name,score\n2026-03-05,_x0041_,150\n2026-03-05,A\xEF\xBF\xBF,160\n2026-03-05,Cy,170\n",
      "--skip-bad");
  ASSERT_EQ(run("export -o all.xlsx").err, "");
  run("bowling import all.xlsx --book copy.db");
  EXPECT_THAT(games(), testing::HasSubstr("_x0041_"));
  EXPECT_EQ(run("export --book copy.db").out, run("export").out);
}

}  // namespace
}  // namespace scorebook::test
