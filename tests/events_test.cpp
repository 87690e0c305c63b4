// Events and Baker games, through the commands and the routes.
#include <gmock/gmock.h>

#include <random>

#include "support/routes.hpp"
#include "tournament/results.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class Events : public Routes {
 protected:
  /// The rules, and then each stage.
  void create(const std::string& rules, std::initializer_list<const char*> stages) {
    ASSERT_EQ(run("event create E " + rules).code, 0);
    for (const char* stage : stages)
      ASSERT_EQ(run(std::string("event stage E ") + stage).code, 0) << stage;
  }

  std::string bowl(int stage, std::string_view rows, const std::string& more = "") {
    return import("name,G1,G2,G3\n" + std::string(rows),
                  fmt::format("--event E --stage {} {}", stage, more));
  }

  std::string standings(int stage, std::string_view keys) {
    return columns(json(fmt::format("event standings E --stage {}", stage))["entries"], keys);
  }
  std::string places(std::string_view keys = "rank name") {
    return columns(json("event standings E")["entries"], keys);
  }

  /// As in `Ann-Ben:Ann | Ann-Cy:null`.
  std::string matches(int stage) {
    std::vector<std::string> rounds;
    for (const Json all = json(fmt::format("event matches E --stage {}", stage))["rounds"];
         const Json& round : all) {
      std::vector<std::string> each;
      for (const Json& match : round["matches"])
        each.push_back(join(split(columns(match["entries"], "name"), " "), "-") + ':' +
                       columns(Json::array({match}), "winner"));
      rounds.push_back(join(each, " "));
    }
    return join(rounds, " | ");
  }

  std::string refusal(const std::string& command) {
    return json(command).value("error", Json::object()).value("code", "none");
  }
};

TEST_F(Events, ATieGoesByItsRulesOrByARollOffThatCanBeChanged) {
  create("--ties high-game", {"pins --games 2", "stepladder --take 2"});
  bowl(1, "Ann,210,190\nBen,200,200\nCy,200,200\nDee,100,100\n");
  EXPECT_EQ(standings(1, "rank name advances"), "1,Ann,true 2,Ben,null 2,Cy,null 4,Dee,false");
  EXPECT_THAT(run("event standings E --stage 1").out,
              testing::AllOf(HasSubstr("Ann is above Ben on 400: the higher best game"),
                             HasSubstr("Ben, Cy")));
  EXPECT_EQ(bowl(2, "Ann,150\n"), "0 0 0 bad_event");
  run("event settle E Cy --stage 1");
  EXPECT_EQ(matches(2), "Ann-Cy:null");
  run("event settle E Ben --stage 1");
  EXPECT_EQ(matches(2), "Ann-Ben:null");
  run("bowling add Cy 201 --event E --number 2 --replace");
  EXPECT_EQ(matches(2), "Cy-Ann:null");
  EXPECT_EQ(refusal("event settle E Dee --stage 1"), "bad_event");
}

TEST_F(Events, ALadderKeepsWhatWasBowled) {
  create("--currency USD", {"pins --games 1", "stepladder --take 3"});
  bowl(1, "Ann,230\nBen,220\nCy,210\nDee,200\n");
  EXPECT_EQ(bowl(2, "Ben,150,150\nCy,160\nDee,300\n"), "0 0 0 bad_event bad_event");
  bowl(2, "Ben,150\nCy,160,190\nAnn,180\n");
  EXPECT_EQ(matches(2), "Ben-Cy:Cy | Ann-Cy:Cy");
  for (const char* slip : {"bowling add Dee 215 --event E --number 1 --replace",
                           "bowling add Ben 240 --event E --number 1 --replace",
                           "bowling add Ben 170 --event E --stage 2 --number 1 --replace",
                           "event stage E knockout --stage 2"})
    EXPECT_EQ(refusal(slip), "conflict") << slip;
  run("event prizes E 100 50.50 20 10 5");
  EXPECT_EQ(places("name stage prize"), "Cy,2,10000 Ann,2,5050 Ben,2,2000 Dee,1,1000");
  EXPECT_EQ(json("event standings E")["left_over"], 500);
  run("export -o all.json && scorebook restore all.json --book copy.db");
  EXPECT_EQ(json("event standings E --book copy.db"), json("event standings E"));
  run("event delete E");
  EXPECT_EQ(columns(json("bowling stats Cy")["bowlers"], "games"), "3");
  run("undo");
  EXPECT_EQ(places(), "1,Cy 2,Ann 3,Ben 4,Dee");
}

TEST_F(Events, AWithdrawalLetsTheNextOneInOrGivesAWalkover) {
  create("", {"pins --games 1", "knockout --take 5"});
  bowl(1, "A,260\nB,250\nC,240\nD,230\nE,220\nF,210\n");
  run("event withdraw E B");
  EXPECT_EQ(matches(2), "E-F:null | A:null C-D:null | :null");
  bowl(2, "E,100\nF,200\nC,150\n");
  run("event withdraw E D");
  bowl(2, "A,190\nF,200,180\nC,150,170\n");
  EXPECT_EQ(matches(2), "E-F:F | A-F:A C-D:C | A-C:null");
  EXPECT_EQ(refusal("bowling add D 200 --event E --stage 2"), "bad_event");
  EXPECT_EQ(places("name"), "A C F D E B");
}

TEST_F(Events, ALateEntryNeverRedrawsOrBlocksWhatHasBegun) {
  create("", {"pins --games 2", "round-robin --take 3"});
  EXPECT_EQ(columns(json("event entries E -", "Ann Lee 180\nBen\nCy\n")["entries"], "name average"),
            "Ann Lee,180 Ben,null Cy,null");
  EXPECT_EQ(
      post("event/entry", R"({"event":"E","bowler":"ben","average":100,"new":true})")["status"],
      409);
  bowl(1, "Ann Lee,200,200\nBen,190,190\n");
  EXPECT_EQ(bowl(2, "Ben,150\n"), "0 0 0 bad_event");
  bowl(1, "Cy,180,180\n");
  bowl(2, "Ben,150\n");
  run("bowling add Zed 100 --event E");
  EXPECT_THAT(run("event matches E --stage 2").out, HasSubstr("Still to finish: Zed"));
  run("event withdraw E Zed");
  EXPECT_EQ(bowl(2, "Cy,160\n"), "1 0 0");
}

TEST_F(Events, ARoundRobinChecksItsPairsAndHalvesATie) {
  create("", {"round-robin --bonus 25 --position-round"});
  run("event entries E -", "name\nAnn\nBen\nCy\n");
  const auto pairs = [&](const std::string& rows) {
    return run("event matches E - --stage 1", "round,name 1,name 2\n" + rows);
  };
  EXPECT_THAT(pairs("1,Ann,Ben\n2,Ann,Cy\n").err, HasSubstr("Ben and Cy never meet"));
  EXPECT_THAT(pairs("1,Ann,Ben\n2,Ben,Ann\n").err, HasSubstr("line 3"));
  EXPECT_EQ(pairs("1,Ann,Ben\n2,Ann,Cy\n3,Ben,Cy\n").code, 0);
  bowl(1, "Ann,200,100,100\nBen,200,100,150\nCy,100,200,100\n");
  EXPECT_EQ(standings(1, "name bonus total"), "Ben,37.5,487.5 Cy,25,425 Ann,12.5,412.5");
  EXPECT_EQ(matches(1), "Ann-Ben:null | Ann-Cy:Cy | Ben-Cy:Ben | Ben-Cy:null");
}

TEST_F(Events, SquadsBlocksAndLimits) {
  create("--handicap-percent 100 --handicap-base 200", {"pins --games 4"});
  run("event entries E -", "이름,에버,조\nAnn,190,A\nBen,180,A\nAnn,190,B\n");
  EXPECT_EQ(bowl(1, "Ann,100,100\n"), "0 0 0 bad_event");
  import("조,이름,1G,2G\nA,Ann,100,100\nB,Ann,150,150\nA,Ben,140,140\n", "--event E");
  EXPECT_EQ(import("조,이름,1G,2G\nA,Ben,140,140\n", "--event E --number 3"), "2 0 0");
  EXPECT_EQ(import("조,이름,1G,2G\nA,Ben,140,141\n", "--event E --number 4"), "0 0 1 bad_event");
  run("event entry E Ben --new-squad B --average 190");
  EXPECT_EQ(standings(1, "name squad total"), "Ben,B,600 Ann,B,320");
  EXPECT_EQ(refusal("event stage E stepladder --take 3"), "usage");
  EXPECT_EQ(refusal("event entry E Ben --remove"), "bad_event");
  std::string crowd = "name\n";
  for (int i = 0; i <= tournament::max_entries; ++i) crowd += fmt::format("Bowler {}\n", i);
  EXPECT_EQ(json("event entries E -", crowd)["error"]["code"], "too_large");
}

TEST_F(Events, TheGridAndALaneTakeBakerGames) {
  create("", {"knockout --baker --games 2"});
  run("event entries E -", "name,team,bonus\nAnn,Aces,5\nAl,Aces,0\nBen,Bolts,0\nBo,Bolts,0\n");
  const auto type = [&](const char* score, const char* seen) {
    return post(
        "night/cells",
        fmt::format(
            R"({{"event":"E","cells":[{{"name":"Aces","number":1,"score":"{}","seen":"{}"}}]}})",
            score, seen))["status"];
  };
  EXPECT_EQ(type("200", ""), 200);
  EXPECT_EQ(type("300", "200"), 200);
  run("bowling add Bolts 50 --event E");
  const std::string lane = post("event/lane", R"({"event":"E","names":["Aces","Bolts"]})")["id"];
  EXPECT_EQ(post("event/lane", R"({"event":"E","names":["Aces","Bolts"]})")["id"], lane);
  EXPECT_THAT(run("resume " + lane, "X X").out, HasSubstr("Al of Aces is up in frame 2"));
  EXPECT_THAT(dump(get("matches/" + lane + "/odds")["chances"][0]),
              testing::ContainsRegex("99|100"));
  run("resume " + lane, repeat("X ", 22));
  EXPECT_EQ(standings(1, "name total"), "Aces,604 Bolts,350");
  EXPECT_EQ(columns(json("players")["players"], "name"), "Al Ann Ben Bo");
  EXPECT_EQ(refusal("bowling play Aces --event E"), "bad_event");
}

TEST_F(Events, BakerFramesArePracticeAndNobodysAverage) {
  const Json state =
      json("bowling play --baker Aces=Ann,Ben,Cy", "X 9 / 8 1 X 9 / 8 1 X 9 / 8 1 X X X\n");
  EXPECT_EQ(columns(state["players"][0]["frames"], "bowler"),
            "Ann Ben Cy Ann Ben Cy Ann Ben Cy Ann");
  EXPECT_EQ(json("bowling stats")["bowlers"].size(), 0);
  run("bowling add Anne 150 && scorebook player merge Ann Anne");
  EXPECT_EQ(columns(json("bowling stats")["bowlers"], "name games high_game strikes"),
            R"(Anne,1,150,{"made":6,"chances":6})");
  EXPECT_THAT(dump(json("bowling practice Ben")),
              HasSubstr(R"("single_pins":{"made":3,"chances":3})"));
  EXPECT_EQ(refusal("bowling play --baker A=Ann,Ben B=Ben"), "bad_name");
}

/// Whether the first entry is inside the cut in every way that the last games can fall, and in any.
std::pair<bool, bool> by_brute_force(tournament::Tournament event, std::size_t game) {
  if (game == event.games.size()) {
    const tournament::Results results(std::move(event));
    const auto& listed = results.divisions[0].stages[0].listed;
    const auto advances =
        std::ranges::find(listed, "A", [](const auto& each) { return each.who->name; })->advances;
    return {advances.value_or(false), advances.value_or(true)};
  }
  std::pair outcome(true, false);
  const tournament::Game open = event.games[game];
  for (int total = open.least; total <= open.most; ++total) {
    event.games[game] = {1, open.person, "", open.number, total, total};
    const auto [always, ever] = by_brute_force(event, game + 1);
    outcome = {outcome.first && always, outcome.second || ever};
  }
  return outcome;
}

TEST(Outlook, AgreesWithBruteForce) {
  using tournament::Standing;
  std::mt19937 random(24);  // NOLINT(*-msc32-c,*-msc51-cpp)
  const auto below = [&](int limit) { return static_cast<int>(random() % limit); };
  std::set<int> met;
  for (int trial = 0; trial < 60; ++trial) {
    tournament::Tournament event{.name = "E",
                                 .ties = {tournament::TieBreak(below(4))},
                                 .stages = {{.games = 2}, {.take = 1 + below(2)}}};
    for (const int person : {1, 2, 3}) {
      event.entries.push_back({.id = person,
                               .person = person,
                               .name = std::string(1, static_cast<char>('@' + person)),
                               .bonus = below(2)});
      const int first = 100 + below(3);
      const int so_far = 100 + below(3);
      event.games.push_back({1, person, "", 1, first, first});
      event.games.push_back({1, person, "", 2, so_far, so_far + below(4), false});
    }
    const tournament::Results results(event);
    const auto& listed = results.divisions[0].stages[0].listed;
    const Standing& own =
        *std::ranges::find(listed, "A", [](const auto& each) { return each.who->name; });
    const auto [always, ever] = by_brute_force(event, 0);
    ASSERT_EQ(own.outlook == Standing::Outlook::safe, always) << trial;
    ASSERT_EQ(own.outlook == Standing::Outlook::out, !ever) << trial;
    std::optional<int> needs;
    for (tournament::Game& last = event.games[1]; !always && !needs && last.least <= last.most;
         ++last.least) {
      if (by_brute_force(event, 0).first) needs = last.least;
    }
    ASSERT_EQ(own.needs, needs) << trial;
    met.insert(needs ? -1 : static_cast<int>(own.outlook));
  }
  EXPECT_EQ(met.size(), 4);
}

}  // namespace
}  // namespace scorebook::test
