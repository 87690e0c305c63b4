// Who kicks in a shoot-out.

#include "play/shootout_match.hpp"
#include "support/commands.hpp"

namespace scorebook::test {
namespace {

class Takers : public Commands {
 protected:
  Json play(const std::string& entries, const std::string& options = "") {
    return json("shootout play Reds Blues " + options,
                "squad Reds 1 Kim, 7 Son, 10 Lee\nsquad 2 1 2 3\n" + entries + '\n');
  }
  std::string refusal(const std::string& entries) { return play(entries)["error"]["message"]; }
  std::string findings(const std::string& rows) {
    folder.write("kicks.csv", "match,team,taker,result\n" + rows);
    return columns(json("shootout check kicks.csv")["findings"], "line column code");
  }
};

using testing::HasSubstr;

TEST_F(Takers, NobodyKicksAgainUntilEveryoneHas) {
  EXPECT_EQ(play("goal son\nsaved 2")["players"][0]["may_kick"], Json({"1 Kim", "10 Lee"}));
  EXPECT_THAT(refusal("goal 7\ngoal 1\ngoal Son"), HasSubstr("7 Son cannot kick again"));
  EXPECT_THAT(refusal("goal 9"), HasSubstr("not in the squad"));
  EXPECT_THAT(refusal("1"), HasSubstr("say who took it"));
  const std::string cycle = "goal 7\ngoal 1\ngoal 1\ngoal 2\ngoal 10\ngoal 3\n";
  EXPECT_EQ(play(cycle + "miss 10")["kicks"], "1111110");
  EXPECT_EQ(play("goal 7\ngoal 1\ngoal 7", "--rules iihf")["kicks"], "111");
}

TEST_F(Takers, TheNumbersAreKeptEqual) {
  EXPECT_THAT(refusal("out Lee\ngoal 7"), HasSubstr("must first leave out 1"));
  EXPECT_THAT(refusal("out 1"), HasSubstr("out SIDE PLAYER"));
  EXPECT_THAT(refusal("out Lee\nout Blues 1\ngoal Lee"), HasSubstr("10 Lee is out"));
  EXPECT_EQ(play("goal 7\ngoal 1\ngoal 1\ngoal 2\nout Lee\nout Blues 1")["players"][0]["may_kick"],
            Json({"1 Kim", "7 Son"}));
  EXPECT_EQ(play("out Lee\nundo\ngoal Lee")["kicks"], "1");
}

TEST_F(Takers, ARetakenKickDoesNotCountAndASquadCanBePutRight) {
  const Json state = play("saved 7\nretake\ngoal 7\nsquad 1 1 Kim, 7 Sohn, 10 Lee");
  EXPECT_EQ(state["kicks"], "1");
  EXPECT_EQ(columns(state["record"], "what player"), "saved,7 Sohn retake,7 Sohn goal,7 Sohn");
  EXPECT_EQ(json("show " + state["id"].get<std::string>()), state);
  EXPECT_EQ(play("saved 7\nretake\nundo")["kicks"], "0");
  EXPECT_THAT(refusal("goal 7\nsquad 1 1 Kim, 10 Lee"), HasSubstr("must have 7 Son"));
  EXPECT_EQ(json("shootout play --rules coin", "앞\n뒤\nsaved\n")["kicks"], "100");
}

TEST_F(Takers, TheReportsFileChecksCleanAndTheRecordOutlastsABackupAndAnUndo) {
  const std::string id =
      play("goal 7\nsaved 1\nmiss 1\nretake\ngoal 1\nmiss 2\ngoal 10\nsaved 3")["id"];
  for (const std::string language : {"en", "ko"}) {
    ASSERT_EQ(run(fmt::format("shootout report {} -o kicks.csv --lang {}", id, language)).code, 0);
    const Json checked = json("shootout check kicks.csv");
    EXPECT_EQ(columns(Json::array({checked}), "checked findings"), "1,[]");
    EXPECT_EQ(checked["blocks"][0]["columns"]["name"].size(), 1);
  }
  const std::string report = run("shootout report " + id).out;
  EXPECT_THAT(report, testing::AllOf(HasSubstr("Reds wins 3-0"), HasSubstr("to be retaken")));
  run("delete " + id);
  run("undo");
  run("export -o backup.json");
  run("restore backup.json --book copy.db");
  EXPECT_EQ(run("shootout report --book copy.db " + id).out, report);
}

TEST_F(Takers, AFileThatSaysWhoWasLeftOutChecksClean) {
  const std::string id =
      play("goal 1\ngoal 1\nout Blues 3\nout Kim\ngoal 7\ngoal 2\ngoal 10\nmiss 1\ngoal 7\nmiss 2")
          ["id"];
  run("shootout report " + id + " -o kicks.csv");
  EXPECT_EQ(columns(Json::array({json("shootout check kicks.csv")}), "checked findings"), "1,[]");
}

TEST_F(Takers, ShirtNumbersAreNoOrderOfKicks) {
  folder.write("kicks.csv",
               "match,team,number,result\nm,A,9,goal\nm,B,4,miss\nm,A,10,goal\nm,B,7,miss\nm,A,2,"
               "goal\nm,B,11,miss\n");
  EXPECT_EQ(json("shootout check kicks.csv")["findings"], Json::array());
}

TEST_F(Takers, CheckFindsASecondKickOutOfTurn) {
  const auto rows = [](std::string_view reds, std::string_view blues) {
    std::string text;
    for (std::size_t round = 0; round < reds.size(); ++round)
      text += fmt::format("m,Reds,R{},goal\nm,Blues,B{},{}\n", reds[round], blues[round],
                          round + 1 < reds.size() ? "goal" : "miss");
    return text;
  };
  EXPECT_EQ(findings(rows("abcde", "abcde")), "");
  EXPECT_EQ(findings(rows("abade", "abcde")), "6,taker,bad_order");
  EXPECT_EQ(findings(rows("abcda", "abcde")), "10,taker,bad_order");
  EXPECT_EQ(findings(rows("aaaaa", "aaaaa")), "4,taker,bad_order");
  EXPECT_EQ(findings(rows("abccab", "abcbac")), "");
  EXPECT_EQ(findings(rows("abccacb", "abcbacb")), "12,taker,bad_order");
}

TEST(Squads, ASubstituteIsListedOnceAndAMisspeltTakerCanBeRenamed) {
  using Players = std::vector<std::string_view>;
  ShootoutMatch duel{shootout::Game(), {"A", "B"}};
  duel.set_squad(0, Players{"Kim", "Smiht"});
  duel.set_squad(1, Players{"Lee", "Ong"});
  duel.kick(Incident::Kind::goal, "Smiht");
  duel.replace_keeper(0, "Kim", "Park");
  duel.set_squad(0, Players{"Kim", "Smith", "Park"});
  EXPECT_EQ(duel.remaining(0), std::vector<std::string>({"Park", "Smith"}));
  EXPECT_FALSE(duel.surplus());
  duel.take_out(1, "Ong", Incident::Kind::sent_off);
  ASSERT_NE(duel.retakable(), nullptr);
  EXPECT_EQ(duel.retakable()->player, "Smith");
  EXPECT_EQ(duel.rematch().remaining(1), duel.squad(1));
}

}  // namespace
}  // namespace scorebook::test
