// The book through the commands that use it.
#include <gmock/gmock.h>

#include <filesystem>

#include "support/workbook.hpp"
#include "text/json.hpp"

namespace scorebook::test {
namespace {

using testing::HasSubstr;

class BookCommands : public testing::Test {
 protected:
  Outcome run(const std::string& arguments, std::string_view input = "") {
    return shell(folder, "scorebook " + arguments, input);
  }
  /// The last document printed.
  Json json(const std::string& arguments, std::string_view input = "") {
    const std::string out = run(arguments + " --json", input).out;
    return Json::parse(out.substr(out.rfind('\n', out.size() - 2) + 1));
  }
  /// As in `1 2 3`: added, replaced and already there, and then each finding's code. Or the error.
  std::string import(std::string_view content, const std::string& options = "") {
    folder.write("file", content);
    const Json result = json("bowling import file " + options);
    if (result.contains("error")) return result["error"]["code"];
    std::string text = dump(result["added"]) + ' ' + dump(result["replaced"]) + ' ' +
                       dump(result["already_there"]);
    for (const Json& finding : result["findings"]) text += ' ' + finding["code"].get<std::string>();
    return text;
  }
  /// Each game's date, name, number and total.
  std::string games() {
    return shell(folder, "scorebook export | tail -n +2 | cut -d, -f1-3,6 | paste -sd' '").out;
  }

  Folder folder;
};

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
  EXPECT_EQ(dump(json("bowling unimport")), R"({"removed":1,"restored":1})");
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

TEST_F(BookCommands, ABackupRestoresWithNothingLost) {
  run("bowling play Ann Ben", "X 7\n");
  run("shootout play", "101\n");
  run("player handicap Ann 5");
  import("name,date,score\nCy,2026-03-05,150\n");
  const std::string backup = run("export --format json").out;
  EXPECT_EQ(run("restore -", backup).code, 2) << "the book is not empty";
  EXPECT_EQ(run("restore - --book copy.db", backup.substr(0, backup.size() / 2)).code, 2);
  EXPECT_EQ(run("restore - --book copy.db",
                std::string(backup).replace(backup.find(R"("balls":"7")"), 11, R"("balls":"7 7")"))
                .code,
            2);
  EXPECT_EQ(json("restore - --book copy.db", backup)["restored"], 3);
  EXPECT_EQ(run("export --format json --book copy.db").out, backup);
}

TEST_F(BookCommands, AFailedExportLeavesTheOldFile) {
  import("name,date,score\n" + [] {
    std::string rows;
    for (int i = 0; i < 200; ++i) rows += "Ann,2026-03-05,150\n";
    return rows;
  }());
  folder.write("out.csv", "good");
  EXPECT_EQ(shell(folder, "ulimit -f 2; scorebook export -o out.csv").code, 2);
  EXPECT_EQ(shell(folder, "cat out.csv*").out, "good");
  EXPECT_EQ(run("export -o book.db").code, 2);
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

/// The fixture and its backup were written by the first release, and must never be made anew.
TEST_F(BookCommands, AVersion1BookOpensWhole) {
  std::filesystem::copy(SOURCE_DIR "/tests/fixtures/book-v1.db", folder.path("book.db"));
  run("restore --book copy.db " SOURCE_DIR "/tests/fixtures/backup-v1.json");
  for (const std::string book : {" --book book.db", " --book copy.db"}) {
    const Json list = json("matches" + book)["matches"];
    ASSERT_EQ(list.size(), 7);
    EXPECT_EQ(json("show " + list[0]["id"].get<std::string>() + book)["kicks"], "101");
    const Json lane =
        json("resume " + list[1]["id"].get<std::string>() + book, "undo\n")["players"];
    EXPECT_EQ(lane[1]["handicap"], 20);
    EXPECT_EQ(lane[1]["frames"][0]["balls"][0]["leave"], Json({7, 10}));
    EXPECT_EQ(json("bowling stats Annie" + book)["bowlers"][0]["pins"], 225 + 182 + 210);
    EXPECT_EQ(json("bowling night 2026-03-05" + book)["bowlers"][1]["handicap"], -5);
    EXPECT_EQ(json("settings" + book)["handicap_base"], 200);
    EXPECT_EQ(json("bowling unimport" + book)["restored"], 1);
  }
}

}  // namespace
}  // namespace scorebook::test
