// A guess is never saved unasked, and every number that could be a game is accounted for.
#include "support/commands.hpp"
#include "support/workbook.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class Doubts : public Commands {
 protected:
  /// What each doubt is about, with its line.
  std::string doubts(std::string_view content, const std::string& options = "") {
    folder.write("file", content);
    return columns(json("bowling import file --dry-run --date 2026-03-05 " + options)["doubts"],
                   "about line");
  }
  static std::string chat(std::initializer_list<const char*> messages) {
    std::string text;
    for (const char* message : messages)
      text += fmt::format("[2026-03-05, 21:31:10] {}\n", message);
    return text;
  }
  std::string pins() { return columns(json("bowling stats")["bowlers"], "name pins"); }
};

TEST_F(Doubts, WhateverIsLeftOverIsNamedWithItsLine) {
  const std::string sheet = "name,G1,G2\nAnn,150,160\nBen,170,180\n";
  EXPECT_EQ(doubts(sheet), "");
  EXPECT_EQ(doubts("name,game,total\nAnn,1,150\nAnn,2,160\nBen,1,170\n"), "");
  EXPECT_EQ(doubts(sheet + "\nBowler,Date,Lane,Pontszam\nCy,2026-03-05,3,141\n"), "table,5");
  EXPECT_EQ(doubts(sheet + "Cy,140,about 191\n"), "cell,4");
  EXPECT_EQ(doubts("name,G1,G2,Extra go\nAnn,150,160,\nBen,170,180,133\n"), "column,3");
  EXPECT_EQ(doubts("name,Here,G1\nAnn,1,150\nBen,0,170\nCy,1,140\n"), "flag,3");
  EXPECT_EQ(doubts("name,G1,Notes\nAnn,150,\nBen,140,absent - blind score\n"), "absence,3");
  EXPECT_EQ(doubts("name,G1,G2,Extra\nAnn,150,160,133\n"), "column,2");
  EXPECT_EQ(doubts("name,Points\nAnn,65\nBen,58\n"), "reading,1");
  EXPECT_EQ(doubts("Ki,G1,G2\nAnn,150,160\nBen,170,180\n"), "names,1");
  EXPECT_EQ(
      doubts("name,G1,G2,G3,Total\nAnn,150,160,170,510\nBen,170,180,190,531\nCy,140,140,140,381\n"),
      "sums,1");
  EXPECT_EQ(doubts("Ann 210 214 212 45\n"), "cell,1 name,1");
}

TEST_F(Doubts, ARostersNumberedBowlerIsNoNewHeader) {
  run("league create L --lineup 2");
  run("league roster L -", "name,team\nAnn,Aces\nBowler 1,Team 2\nBen,Team 2\n");
  EXPECT_EQ(json("league roster L")["bowlers"].size(), 3);
}

TEST_F(Doubts, AnAnswerIsRememberedByItsHeadersUntilItsImportIsUndone) {
  const auto night = [](const char* date) {
    return fmt::format("Nap,Ki,A,B\n{0},Ann,150,160\n{0},Ben,170,180\n", date);
  };
  EXPECT_EQ(import(night("2026-03-05"), "--column name=Ki --column total=A"), "2 0 0");
  EXPECT_EQ(import(night("2026-03-12")), "2 0 0");
  EXPECT_EQ(json("bowling check file")["sure"], true);
  run("undo");
  run("undo");
  EXPECT_EQ(json("bowling check file")["sure"], false);
  EXPECT_EQ(confirm(night("2026-03-05")), "4 0 0");
  EXPECT_EQ(import(night("2026-03-12")), "4 0 0");
}

TEST_F(Doubts, AFlagIsAskedAboutAgainIfItsRowsWereLeftOut) {
  const std::string sheet = "name,Here,G1\nAnn,1,150\nBen,0,170\nCy,1,140\nDee,,130\n";
  EXPECT_EQ(import(sheet, "--date 2026-03-05 --leave-out 3 --yes"), "3 0 0");
  EXPECT_EQ(import(sheet, "--date 2026-03-12"), "unconfirmed");
}

TEST_F(Doubts, ABowlerWhomTheBookKnowsIsNoRowOfTotals) {
  const std::string sheet = "name,G1,G2\nAnn,100,90\nBen,110,80\nCy,210,170\n";
  EXPECT_EQ(doubts(sheet), "row,4");
  run("bowling add Cy 200 --date 2026-01-01");
  EXPECT_EQ(import(sheet, "--date 2026-03-05"), "6 0 0");
}

TEST_F(Doubts, InAChatTheFirstFullSeriesStandsAndOldTalkIsAskedAboutOnce) {
  const std::string text = chat(
      {"Bo: need 200 210 tonight", "Bo: 175 181 183ㅠㅠ", "Ada: 210점 214점 212점😀", "Bo: 100"});
  EXPECT_EQ(doubts(text), "row,1 row,4");
  EXPECT_EQ(confirm(text), "6 0 0");
  EXPECT_EQ(pins(), "Ada,636 Bo,539");
  EXPECT_EQ(import(text + "[2026-03-12, 21:31:10] Bo: 100 100 100\n"), "3 0 6");
}

TEST_F(Doubts, WordsRoundASeriesOrOddDigitsAreNeverPassedOver) {
  run("bowling add Cara 150 --date 2026-01-01");
  EXPECT_EQ(doubts(chat({"Bo: 150 160 170 last week"})), "games,1");
  EXPECT_EQ(
      doubts(chat({"Bo: 150 160 170", "Al: g1:180 g2:190", "Cy: 180.190.200", "Di: 150160170"})),
      "row,2 row,3 row,4");
  confirm(chat({"Bo: Scores for 26 February\n150 160 170 for Cara"}));
  EXPECT_THAT(games(), HasSubstr("2026-02-26,Cara,3,170"));
}

TEST_F(Doubts, ASeasonThatRunsPastNewYearIsAskedAbout) {
  confirm("Winter league 2025\nDate,Name,G1\n18 Dec,Ann,150\n8 Jan,Ann,151\n15 Jan,Ann,152\n");
  EXPECT_EQ(games(), "2025-12-18,Ann,1,150 2026-01-08,Ann,1,151 2026-01-15,Ann,1,152\n");
}

TEST_F(Doubts, WhoeverSavedAChatMustBeNamedEachTime) {
  const std::string text = chat({"You: 150 160 170", "Bo: 175 181 183"});
  EXPECT_EQ(import(text, "--read-as You=Ann"), "6 0 0");
  EXPECT_EQ(pins(), "Bo,539 Ann,480");
  EXPECT_EQ(doubts(text), "exporter,1");
}

TEST_F(Doubts, PostedResultsComeBackAsNothing) {
  const std::string text = chat({"Bo: 175 181 183", "Ada: 210 214 212"});
  run("league create L");
  import(text, "--league L");
  for (const std::string posted : {"night L", "night L --lang ko", "standings L"})
    EXPECT_EQ(import(text + "[2026-03-06, 09:00:00] Bo: " +
                         run("league " + posted + " --format chat").out,
                     "--league L"),
              "0 0 6")
        << posted;
}

TEST_F(Doubts, EachKindOfExportGivesTheSameGames) {
  for (const std::string& text :
       {std::string("[21:31, 25/03/2026] Bo: 175 181 183\n"),
        std::string("25/3/2026, 9:31 p. m. - Bo: 175 181 183\n"),
        std::string("25.03.2026 21.31 - Bo: 175 181 183\n"),
        std::string("[25.03.26, 21:31:10] Bo: 175 181 183\n"),
        std::string("Date,User,Message\n2026-03-25 21:31:00,\"Bo\",\"😀\n175 181 183\"\n"),
        zipped({{"_chat.txt", "[2026-03-25, 21:31:10] Bo: 175 181 183\n"}})}) {
    EXPECT_EQ(import(text, "--date-order dmy"), "3 0 0") << text;
    EXPECT_THAT(games(), HasSubstr("2026-03-25,Bo,3,183")) << text;
    run("undo");
  }
}

TEST_F(Doubts, ASlipIsOfferedItsNameWithinOneFileAndReadSoFromThenOn) {
  const std::string sheet =
      "date,name,G1\n2026-03-05,Hugh Grant,150\n2026-03-05,김가람,150\n2026-03-12,Hugh "
      "Grnat,160\n2026-03-12,가람,160\n";
  folder.write("file", sheet);
  EXPECT_EQ(columns(json("bowling import file --dry-run")["new_bowlers"], "near"),
            "null null Hugh Grant 김가람");
  import(sheet, "--read-as 가람=김가람");
  import("date,name,G1\n2026-03-19,가람,170\n");
  EXPECT_THAT(pins(), HasSubstr("김가람,480"));
}

TEST_F(Doubts, AnEncodingIsAskedAboutOnceAndUtf8StaysUtf8) {
  folder.write("file", "name,G1\n\xB1\xE8,150\n");
  EXPECT_THAT(run("bowling check file").err, HasSubstr("--encoding cp949 (Korean)\n   김,150"));
  EXPECT_EQ(import("name,G1\n\xB1\xE8,150\n", "--date 2026-03-05 --encoding cp949"), "1 0 0");
  EXPECT_EQ(import("name,G1\n\xB1\xE8,160\n", "--date 2026-03-12"), "1 0 0");
  EXPECT_EQ(import("name,G1\n김,170\n", "--date 2026-03-19"), "1 0 0");
  EXPECT_EQ(pins(), "김,480");
}

TEST_F(Doubts, AnOldWorkbookIsReadAndOtherFormatsAreNamed) {
  run("bowling import " SOURCE_DIR "/tests/fixtures/night.xls");
  EXPECT_THAT(games(), HasSubstr("2026-03-05,김가람,2,191"));
  for (const auto& [content, name] : {std::pair("[\n {\"score\": 180}]", "JSON"),
                                      {"<table></table>", "HTML"},
                                      {"%PDF-1.4", "PDF"},
                                      {"SQLite format 3", "SQLite"}})
    EXPECT_THAT(run("bowling check -", content).err, HasSubstr(name));
}

TEST_F(Doubts, AFaultyGameBeforeItsTotalIsAFindingAndNoName) {
  for (const char* line :
       {"Ben: 9- 9- 9- 9- 9- 9- 9- 9- 9- X5X 106", "Ben 9-9-9-9-9-9-9-9-9-X5X 106"})
    EXPECT_THAT(run("bowling check -", line).out, HasSubstr("frame 10, ball 3")) << line;
}

TEST_F(Doubts, PlainTextCanBePointedAt) {
  EXPECT_EQ(import("Ann Lee 10 Leeds 17 145 132\nBen 12 York 15 178 190\n",
                   "--date 2026-03-05 --column name=#1 --column total=#5-#9"),
            "4 0 0");
  EXPECT_EQ(pins(), "Ben,368 Ann Lee,277");
}

TEST_F(Doubts, ATerminalShowsWhatWouldBeSavedAndAsks) {
  folder.write("file", "Ann 150 160\n");
  Terminal terminal(folder, "scorebook bowling import file --date 2026-03-05");
  terminal.read_until("Ann (new)");
  terminal.read_until("[y/N]");
  terminal.type_line("y");
  EXPECT_EQ(terminal.exit_code(), 0);
  EXPECT_EQ(pins(), "Ann,310");
}

TEST_F(Doubts, ARosterSaysWhatItLeavesOutAndInventsNobody) {
  run("league create L");
  EXPECT_THAT(json("league roster L -", "name,team,email\nAda,Aces,x7\n")["notes"],
              HasSubstr("email"));
  EXPECT_EQ(json("league roster L -", "role\nmember\nguest\n")["error"]["code"], "unrecognised");
  EXPECT_EQ(columns(json("league roster L -", "name,team\nBo,Aces.\n")["bowlers"], "team"),
            "Aces Aces");
  EXPECT_THAT(
      columns(json("league roster L -", "1. Cy Poe 150\n2. Dee 160\n")["bowlers"], "name average"),
      HasSubstr("Cy Poe,150 Dee,160"));
}

}  // namespace
}  // namespace scorebook::test
