// The book through the commands that use it.
#include <filesystem>

#include "support/commands.hpp"
#include "support/workbook.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;
using BookCommands = Commands;

TEST_F(BookCommands, NothingIsCreatedBeforeTheFirstBall) {
  run("bowling play Ann", "join Ben\n11\nquit\n");
  run("bowling play Ann --no-save", "X\n");
  EXPECT_EQ(json("matches")["matches"].size(), 0);
  EXPECT_FALSE(std::filesystem::exists(folder.path("book.db")));
}

TEST_F(BookCommands, ResumeCarriesOnAtTheVeryBall) {
  const Json left = json("bowling play Ann Ben --rules no-tap-9 --handicap 0,-5",
                         "up Ben\n9 [7-10] F\nup Ben\n(7)\n");
  EXPECT_EQ(json("show " + left["id"].get<std::string>()), left);
  const Json state = json("resume", "undo\nundo\n");
  EXPECT_EQ(state["next"], 0);
  EXPECT_EQ(state["players"][0]["frames"][0]["balls"],
            Json::parse(R"([{"value":8,"mark":"8","foul":false,"split":true,"leave":[7,10]}])"));
}

TEST_F(BookCommands, OnlyNamedFinishedFullGamesCount) {
  run("bowling play", "XXXXXXXXXXXX\n");
  run("bowling play Ann --frames 1", "XXX\n");
  run("bowling add Ann 450 --rules fivepin");
  run("bowling play Ben Ann", "X\nout Ben\nX X X 7 2 [7-10]/ F9 X 7/ 9- XX8\n");
  const Json ann = json("bowling stats ann")["bowlers"][0];
  EXPECT_EQ(json("bowling stats")["bowlers"].size(), 1);
  EXPECT_EQ(ann["pins"], 180);
  EXPECT_EQ(
      dump(ann["strikes"]) + dump(ann["spares"]) + dump(ann["leaves"]),
      R"({"made":6,"chances":12}{"made":2,"chances":5}[{"pins":"7-10","made":1,"chances":1}])");
}

TEST_F(BookCommands, HandicapsAreInIntegersAndFromBeforeTheNight) {
  run("settings --handicap-base 200 --handicap-percent 70");
  run("bowling add Ann 110 111 --date 2026-03-05");
  run("bowling add Ann 100 200 200 200 --date 2026-03-12");
  run("bowling add Ben 190 --date 2026-03-12");
  run("bowling add Cy 250 --date 2026-03-12");
  run("player handicap Cy -5");
  EXPECT_THAT(run("bowling night").out,
              HasSubstr("1  Ann   100 200 200 200      700        63    952\n"
                        "2  Cy    250                  250        -5    245\n"
                        "3  Ben   190                  190         7    197\n"));
  EXPECT_EQ(json("bowling stats Ann")["bowlers"][0]["high_series"], 600);
  EXPECT_EQ(json("bowling play Ann New --handicap auto", "X\n")["players"][0]["handicap"], 32);
}

TEST_F(BookCommands, ImportAddsOnlyWhatIsNew) {
  const std::string night = "name,date,score\nAnn,2026-03-05,150\n ANN ,5 Mar 2026,150\n";
  EXPECT_EQ(import(night, "--dry-run"), "2 0 0");
  EXPECT_EQ(import(night), "2 0 0");
  EXPECT_EQ(import(night + "Ann,46086,160\n"), "1 0 2");
  EXPECT_EQ(import(night + "Ann,2026-03-05,161\nBen,2026-03-05,99\n"), "0 0 2 conflict");
  EXPECT_EQ(import(night + "Ann,2026-03-05,161\nBen,2026-03-05,99\n", "--replace"), "1 1 2");
  run("undo");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,150 2026-03-05,Ann,2,150 2026-03-05,Ann,3,160\n");
  EXPECT_EQ(json("players")["players"].size(), 1);
}

TEST_F(BookCommands, ASkippedGameKeepsItsNumber) {
  EXPECT_EQ(import("score\n100\n301\n120\n", "--name Ann --date 2026-03-05"),
            "0 0 0 impossible_score");
  EXPECT_EQ(import("score\n100\n301\n120\n", "--name Ann --date 2026-03-05 --skip-bad"),
            "2 0 0 impossible_score");
  EXPECT_EQ(import("score\n100\n201\n120\n", "--name Ann --date 2026-03-05"), "1 0 2");
}

TEST_F(BookCommands, DatesAreSettledForAColumnOrAskedFor) {
  EXPECT_EQ(import("name,date,score\nAnn,3/5/2026,100\n"), "ambiguous");
  EXPECT_EQ(import("name,date,score\nAnn,13/5/2026,100\nAnn,5/13/2026,100\n"), "ambiguous");
  EXPECT_EQ(import("name,score\nAnn,100\n"), "usage");
  EXPECT_EQ(import("name,date,score\nAnn,2026-02-30,100\n,2026-02-03,100\n"),
            "0 0 0 bad_date bad_name");
  EXPECT_EQ(import("name,date,score\nAnn,3/5/2026,100\nAnn,13/5/2026,110\n"), "2 0 0");
  EXPECT_EQ(import("name,date,score\nAnn,3/5/2026,120\n", "--date-order mdy"), "1 0 0");
  EXPECT_EQ(games(), "2026-03-05,Ann,1,120 2026-05-03,Ann,1,100 2026-05-13,Ann,1,110\n");
}

TEST_F(BookCommands, ABlankDateIsTheOneAboveOnlyWhereDatesAreWrittenOnce) {
  EXPECT_EQ(import("date,name,score\n2026-03-05,A,100\n2026-03-05,B,100\n,C,100\n"),
            "0 0 0 bad_date");
  EXPECT_EQ(import("date,name,score\n2026-03-05,A,100\n,B,110\n2026-03-12,A,120\n"), "3 0 0");
  EXPECT_EQ(games(), "2026-03-05,A,1,100 2026-03-05,B,1,110 2026-03-12,A,1,120\n");
}

TEST_F(BookCommands, DatesComeFromTitlesSheetsAndMergedHeaders) {
  EXPECT_EQ(import("2026년 1월 8일 정기전\n이름,1G\n가,101\n\n2026년 1월 15일\n이름,1G\n가,102\n"),
            "2 0 0");
  EXPECT_EQ(import("2026 season\n,2월 5일,,2월 12일\n이름,1G,2G,1G,2G\n가,103,,,104\n"), "2 0 0");
  EXPECT_EQ(import("2026-02-19,,2026-02-26\n1G,2G,1G,2G,이름\n105,,,106,가\n"), "2 0 0");
  EXPECT_EQ(import(workbook({{"2026. 3. 5.", row({"이름", "1G"}) + row({"가", "107"})}})), "1 0 0");
  EXPECT_EQ(games(),
            "2026-01-08,가,1,101 2026-01-15,가,1,102 2026-02-05,가,1,103 2026-02-12,가,2,104 "
            "2026-02-19,가,1,105 2026-02-26,가,2,106 2026-03-05,가,1,107\n");
}

TEST_F(BookCommands, RenamedAndMergedPlayersKeepTheirOldNames) {
  run("bowling add Ann 100 --date 2026-03-05");
  run("bowling add Anne 110 --date 2026-03-05");
  EXPECT_EQ(run("player rename Anne Ann").code, 1);
  run("player merge Anne Ann");
  run("player rename Ann 'Ann Lee'");
  run("bowling add anne 120 --date 2026-03-05");
  EXPECT_EQ(games(),
            "2026-03-05,Ann Lee,1,100 2026-03-05,Ann Lee,2,110 2026-03-05,Ann Lee,3,120\n");
  EXPECT_EQ(json("bowling play Ann Anne")["error"]["code"], "bad_name");
}

TEST_F(BookCommands, SpreadsheetsImportAgainUnchanged) {
  for (const char* name : {"=1+1", "\\'quoted", "Total", "007", "'Lee, \"Al\"'", "김민수"}) {
    run(std::string("bowling add ") + name + " 150 --date 2026-03-05");
  }
  run("bowling add Ann '-/ X X 72 8[7-10]/ F9 X 7/ 9- XX8' --date 2026-03-12");
  run("bowling add Ann 'X 13/ F:555 X X X X X X XXX' --rules fivepin --date 2026-03-12");
  const std::string original = run("export").out;
  EXPECT_THAT(original, HasSubstr(",'=1+1,"));
  for (const std::string file : {"en.csv", "ko.csv", "en.xlsx", "ko.xlsx"}) {
    run("export -o " + file + " --lang " + file.substr(0, 2));
    EXPECT_EQ(json("bowling import " + file)["already_there"], 8) << file;
    const std::string copy = " --book " + file + ".db";
    run(std::string("bowling import ").append(file).append(copy));
    EXPECT_EQ(run("export" + copy).out, original) << file;
  }
}

TEST_F(BookCommands, RecordedHandicapsComeBeforeAnyOther) {
  import(
      "date,name,handicap,G1\n2026-03-05,Ada,0,190\n2026-03-05,Bo,,170\n2026-03-05,Cy,70,130\n2026-"
      "03-12,Cy,0,130\n");
  run("player handicap Ada 40");
  run("bowling add Cy 131 --date 2026-03-05 --number 1 --replace");
  EXPECT_EQ(columns(json("bowling night 2026-03-05")["bowlers"], "name handicap total"),
            "Bo,36,206 Cy,70,201 Ada,0,190");
  EXPECT_EQ(json("bowling night 2026-03-12")["bowlers"][0]["handicap"], 71)
      << "a night of zeros has none";
  EXPECT_EQ(shell(folder, "scorebook export | cut -d, -f7 | tr -d '\r' | paste -sd' '").out,
            "Handicap 0  70 \n");
  EXPECT_EQ(import("date,name,handicap,G1\n2026-03-05,Cy,60,131\n"), "0 0 0 conflict");
  EXPECT_EQ(import("date,name,handicap,G1\n2026-03-05,Cy,60,131\n", "--replace"), "0 1 0");
}

TEST_F(BookCommands, AGameInProgressHoldsItsNumber) {
  run("bowling play Ann", "XXXXXXXXXXXX\nundo\n");
  EXPECT_EQ(json("bowling add Ann 150 --number 1")["error"]["code"], "conflict");
  run("bowling add Ann 150");
  run("resume", "9\n");
  EXPECT_EQ(columns(json("bowling night")["bowlers"], "numbers scores"), "[1,2],[299,150]");
}

TEST_F(BookCommands, EqualsShareARankEverywhere) {
  for (const char* games : {"Ann 150", "Ben 150", "Cy 140"})
    run(std::string("bowling add ") + games);
  EXPECT_EQ(columns(json("bowling stats")["bowlers"], "rank"), "1 1 3");
  EXPECT_EQ(columns(json("bowling night")["bowlers"], "rank"), "1 1 3");
}

TEST_F(BookCommands, AFailedExportLeavesTheOldFile) {
  import("name,date,score\n" + repeat("Ann,2026-03-05,150\n", 200));
  for (const std::string name : {"out.csv", "out.xlsx", "out.json"}) {
    folder.write(name, "good");
    EXPECT_EQ(shell(folder, "ulimit -f 10; scorebook export -o " + name).code, 2);
    EXPECT_EQ(shell(folder, "cat " + name + '*').out, "good");
  }
  EXPECT_EQ(run("export -o book.db").code, 2);
  folder.write("out.csv.scorebook-part", repeat("left by a killed export", 1000));
  run("export -o out.csv");
  EXPECT_EQ(shell(folder, "cat out.csv*").out, run("export").out);
}

TEST_F(BookCommands, ADamagedBookIsNeitherWrittenToNorBackedUp) {
  import("name,date,score\n" + repeat("Ann,2026-03-05,150\n", 200));
  const std::string good = read_file(folder.path("book.db"));
  folder.write("old.json", "good");
  folder.write("book.db", good.substr(0, good.size() - 100));
  EXPECT_EQ(run("export -o old.json").code, 2);
  EXPECT_EQ(run("bowling add Ann 100").code, 2);
  EXPECT_EQ(read_file(folder.path("book.db")), good.substr(0, good.size() - 100));
  folder.write("book.db",
               std::string(good).replace(good.find("2026-03-05tenpin"), 16, "2026-03-05tenpim"));
  EXPECT_EQ(run("export -o old.json").code, 2);
  EXPECT_EQ(shell(folder, "cat old.json*").out, "good");
}

TEST_F(BookCommands, MatchesArePagedAndFiltered) {
  run("bowling add Ann 1 2 3 --date 2026-03-05");
  run("bowling add Ben 4 --date 2026-03-01");
  const Json page = json("matches --limit 2");
  const Json rest = json("matches --limit 2 --after " + page["cursor"].get<std::string>());
  EXPECT_EQ(page["matches"][1]["players"][0]["total"], 2);
  EXPECT_EQ(rest["matches"][0]["players"][0]["total"], 1);
  EXPECT_EQ(rest["cursor"], nullptr);
  for (const char* filter :
       {"--player ben", "--to 2026-03-04", "--date 2026-03-01 --rules tenpin"}) {
    EXPECT_EQ(json(std::string("matches ") + filter)["matches"].size(), 1) << filter;
  }
}

TEST_F(BookCommands, DeleteAsksFirstOnATerminal) {
  const std::string id = json("shootout play", "1\n")["id"];
  for (const auto& [answer, left] : {std::pair("n", 1), std::pair("y", 0)}) {
    Terminal terminal(folder, "scorebook delete " + id);
    terminal.read_until("[y/N]");
    terminal.type_line(answer);
    EXPECT_EQ(terminal.exit_code(), left);
    EXPECT_EQ(json("matches")["matches"].size(), left);
  }
}

}  // namespace
}  // namespace scorebook::test
