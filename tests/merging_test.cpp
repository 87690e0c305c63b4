#include <filesystem>

#include "support/commands.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class Deputy : public Commands {
 protected:
  void SetUp() override {
    run("league create L --currency USD --night-fee 10 --handicap-percent 0");
    run("league roster L -", "name,average\nAnn,150\nBen,160\n");
    run("bowling add Ann 152 --league L --date 2026-03-05");
    run("bowling add Ben 170 --league L --date 2026-03-05");
    hand_over();
  }

  void hand_over() {
    std::filesystem::remove(folder.path("deputy.db"));
    run("export -o mine.json");
    there("restore mine.json");
  }
  Outcome there(const std::string& command, std::string_view input = "") {
    Outcome outcome = run(command + " --book deputy.db", input);
    EXPECT_EQ(outcome.code, 0) << command << outcome.err;
    return outcome;
  }
  Json merge(const std::string& options = "") {
    there("export -o theirs.json");
    return json("merge theirs.json " + options);
  }
  Json merge_back() {
    run("export -o mine.json");
    return json("merge mine.json --book deputy.db");
  }
  std::string night(const std::string& date) {
    return columns(json("league night L " + date)["bowlers"], "name scratch");
  }
};

TEST_F(Deputy, ANightComesBackAsOneChangeThatSaysWhatItBrought) {
  there("bowling add Gus 'X X X X X X X X X XXX' --league L --date 2026-03-12");
  there("league pay L Gus 10 --date 2026-03-12");
  there("bowling add Ann 140 --league L --date 2026-03-05 --number 1 --replace");
  run("bowling add Ben 180 --league L --date 2026-03-05 --number 1 --replace");
  EXPECT_EQ(join(merge()["brought"].get<std::vector<std::string>>(), "\n"),
            "L, 2026-03-12: 1 game, 1 amount\nGame (L, 2026-03-05): changed from Ann, game 1, 152 "
            "to Ann, game 1, 140");
  EXPECT_EQ(night("2026-03-05") + ' ' + night("2026-03-12"), "Ben,180 Ann,140 Gus,300");
  EXPECT_EQ(merge()["change"], nullptr);
  run("undo");
  EXPECT_EQ(night("2026-03-05") + night("2026-03-12"), "Ben,180 Ann,152");
  merge_back();
  merge();
  EXPECT_EQ(json("league money L")["cash"], 1000);
}

TEST_F(Deputy, ASideGameEnteredOnBothIsAskedAboutWithItsEntrants) {
  run("league side L pot Ann Ben --fee 5 --date 2026-03-05");
  there("league side L pot Ben Ann --fee 5 --date 2026-03-05");
  const Json conflicts = merge()["error"]["conflicts"];
  EXPECT_EQ(columns(conflicts, "theirs may_keep_both"), "Pot, fee 5; Ann; Ben,true");
  merge("--both " + conflicts[0]["id"].get<std::string>());
  EXPECT_EQ(columns(json("league sides L")["sides"], "number"), "1 2");
  run("undo");
  merge("--keep mine");
  merge_back();
  EXPECT_EQ(json("league sides L --book deputy.db")["sides"].size(), 1);
}

TEST_F(Deputy, TakingBackARepeatThereNeverTakesMineAwayUnasked) {
  // Each game's ID decides which of its two copies is kept.
  for (const std::string date : {"2026-03-12", "2026-03-19", "2026-03-26"}) {
    const std::string add = "bowling add Ann 150 160 170 --league L --date " + date;
    run(add);
    there(add);
    merge();
    there("undo");
    merge();
    EXPECT_EQ(night(date), "Ann,480");
    merge("--keep mine");
  }
}

TEST_F(Deputy, EachConflictHasBothValuesAndIsAskedOnce) {
  for (const std::string book : {"", " --book deputy.db"}) {
    run("league pay L Ann 10 --date 2026-03-05" + book);
    run("bowling add Ann --league L --date 2026-03-05 --number 1 --replace " +
        (book.empty() ? "153" : "154" + book));
    run("bowling add Ben --league L --date 2026-03-12 " + (book.empty() ? "100" : "110" + book));
  }
  const Json conflicts = merge()["error"]["conflicts"];
  EXPECT_EQ(columns(conflicts, "mine theirs may_keep_both"),
            "Ann, game 1, 153,Ann, game 1, 154,false paid, 10.00,paid, 10.00,true Ben, game 1, "
            "100,Ben, game 1, 110,true");
  EXPECT_THAT(run("merge theirs.json").err, HasSubstr("theirs: Ann, game 1, 154"));
  const auto id = [&](int place) { return conflicts[place]["id"].get<std::string>(); };
  merge("--theirs " + id(0) + " --both " + id(1) + " --both " + id(2));
  EXPECT_EQ(night("2026-03-05") + ' ' + night("2026-03-12"), "Ben,170 Ann,154 Ben,210");
  EXPECT_EQ(merge()["change"], nullptr);
  EXPECT_FALSE(merge_back().contains("error"));
  EXPECT_EQ(json("league money L --book deputy.db"), json("league money L"));
  EXPECT_EQ(json("league money L")["cash"], 2000);
}

TEST_F(Deputy, OneDebtCollectedOnTwoDaysIsAskedAboutUnlessItsBowlerBowledBetween) {
  there("league pay L Ann 10 --date 2026-03-12");
  run("league pay L Ann 10 --date 2026-03-07");
  run("league pay L Ben 10 --date 2026-03-07");
  there("bowling add Ben 150 --league L --date 2026-03-12");
  there("league pay L Ben 10 --date 2026-03-12");
  EXPECT_EQ(columns(merge()["error"]["conflicts"], "mine theirs"),
            "L, 2026-03-07, Ann, paid, 10.00,L, 2026-03-12, Ann, paid, 10.00");
  merge("--keep mine");
  EXPECT_FALSE(merge_back().contains("error"));
  for (const std::string book : {"", " --book deputy.db"})
    EXPECT_EQ(json("league money L" + book)["cash"], 3000);
}

TEST_F(Deputy, ADryRunMakesNoBook) {
  EXPECT_EQ(run("league create M --dry-run --book new.db").code, 0);
  EXPECT_FALSE(std::filesystem::exists(folder.path("new.db")));
}

TEST_F(Deputy, AGameThatBothEnteredCountsOnceAndKeepsItsBalls) {
  run("bowling add gus 90 --league L --date 2026-03-12");
  there("bowling add Gus '9- 9- 9- 9- 9- 9- 9- 9- 9- 9-' --league L --date 2026-03-12");
  merge();
  EXPECT_EQ(night("2026-03-12"), "Gus,90");
  EXPECT_THAT(run("export").out, HasSubstr("9- 9-"));
}

TEST_F(Deputy, OneLostSeatLeavesTheRestOfItsLane) {
  there("bowling play Ann Ben --league L", repeat("X\n", 24));
  run("bowling add Ann 120 --league L");
  merge("--keep mine");
  EXPECT_EQ(night(""), "Ben,300 Ann,120");
}

TEST_F(Deputy, AGameThatWasUnderWayGoesOnWhereItWasBowled) {
  run("bowling play Ann", "X\n");
  hand_over();
  there("resume", repeat("X\n", 11));
  EXPECT_EQ(merge_back()["change"], nullptr);
  merge();
  EXPECT_EQ(json("bowling stats Ann")["bowlers"][0]["high_game"], 300);
}

TEST_F(Deputy, ARuleIsDisputedOnlyOverTheDatesThatBothChanged) {
  run("league set L --night-fee 12 --game-fee 1 --from 2026-03-01");
  there("league set L --night-fee 15 --game-fee 1 --from 2026-03-10");
  there("bowling add Ann 100 --league L --date 2026-03-12");
  EXPECT_EQ(merge()["error"]["conflicts"].size(), 1);
  merge("--keep theirs");
  EXPECT_EQ(columns(json("league money L")["bowlers"], "name owes"), "Ann,2900 Ben,1300");
}

TEST_F(Deputy, NewGamesFollowARenameOrAMergeOfTheirBowlerTeamAndLeague) {
  run("league place L Ann --team Red --date 2026-03-12");
  hand_over();
  run("player merge Ann Ben");
  run("league rename L Blue --team Red");
  run("league rename L M");
  there("bowling add Ann 111 --league L --date 2026-03-12");
  merge();
  EXPECT_EQ(columns(json("league night M 2026-03-12")["bowlers"], "name team scratch"),
            "Ben,Blue,111");
  EXPECT_FALSE(merge_back().contains("error"));
}

TEST_F(Deputy, AnEventComesWithItsEntriesThoughTheirSerialsDiffer) {
  for (const std::string name : {"Here", "There"}) {
    const std::string book = name == "Here" ? "" : " --book deputy.db";
    run(fmt::format("event create {}{}", name, book));
    run(fmt::format("event entries {} -{}", name, book), "name\nAnn\nBen\n");
    run(fmt::format("event stage {} pins --games 1{}", name, book));
  }
  for (const std::string name : {"Ann", "Ben"}) there("bowling add " + name + " 200 --event There");
  there("event settle There Ben --stage 1");
  merge();
  EXPECT_EQ(columns(json("event standings There --stage 1")["entries"], "rank name"),
            "1,Ben 2,Ann");
}

TEST_F(Deputy, ALeagueThatOneDeletedAndTheOtherUsedIsKeptWholeOrNotAtAll) {
  run("league delete L --yes");
  there("league pay L Ann 7");
  EXPECT_EQ(columns(merge()["error"]["conflicts"], "mine theirs"),
            "deleted, with all that is in it,L");
  merge("--keep theirs");
  EXPECT_EQ(json("league money L"), json("league money L --book deputy.db"));
  run("undo");
  EXPECT_THAT(merge("--keep mine")["summary"].get<std::string>(), HasSubstr("Yours stand"));
  merge_back();
  EXPECT_EQ(json("league list --book deputy.db")["leagues"].size(), 0);
}

TEST_F(Deputy, AResultThatBreaksARuleIsAConflictAndChangesNothing) {
  run("league set L --games 2");
  there("bowling add Ann 100 110 120 --league L --date 2026-03-12");
  EXPECT_THAT(dump(merge("--keep theirs")), HasSubstr("together break a rule"));
  EXPECT_EQ(night("2026-03-12"), "");
}

TEST_F(Deputy, ACutEditedNewerOrForeignBackupIsRefused) {
  const std::string backup = read_file(folder.path("mine.json"));
  const auto refusal = [&](const std::string& text) {
    folder.write("other.json", text);
    return dump(json("merge other.json"));
  };
  const auto with = [&](const std::string& old, const std::string& next) {
    return std::string(backup).replace(backup.find(old), old.size(), next);
  };
  EXPECT_THAT(refusal(backup.substr(0, 900)), HasSubstr("cut short"));
  EXPECT_THAT(refusal(with(R"("total":152)", R"("total":252)")), HasSubstr("edited"));
  EXPECT_THAT(refusal(with(R"("version":4)", R"("version":9)")), HasSubstr("Update"));
  EXPECT_THAT(refusal(Json::parse(backup).dump(2)), HasSubstr("nothing new"));
  run("league create L --book other.db");
  EXPECT_THAT(refusal(run("export --format json --book other.db").out), HasSubstr("another book"));
}

TEST_F(Deputy, CopiesThatPartedUnderFormat3Merge) {
  std::filesystem::copy(SOURCE_DIR "/tests/fixtures/book-v3.db", folder.path("book.db"),
                        std::filesystem::copy_options::overwrite_existing);
  const std::string league = json("league list")["leagues"][0]["name"];
  std::filesystem::copy(SOURCE_DIR "/tests/fixtures/book-v3.db", folder.path("deputy.db"),
                        std::filesystem::copy_options::overwrite_existing);
  EXPECT_EQ(merge()["change"], nullptr);
  there("league rename '" + league + "' Renamed");
  EXPECT_EQ(merge()["brought"].size(), 1);
  EXPECT_EQ(json("league standings Renamed"), json("league standings Renamed --book deputy.db"));
}

}  // namespace
}  // namespace scorebook::test
