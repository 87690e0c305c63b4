// What is read from sheets as clubs keep them: the games themselves, or a question.
#include <gmock/gmock.h>

#include <random>

#include "base/dates.hpp"
#include "files/report.hpp"
#include "lib/internal.hpp"
#include "support/games.hpp"
#include "support/workbook.hpp"

namespace scorebook::files {
namespace {

using test::row;
using testing::ElementsAre;
using testing::HasSubstr;
using Games = std::vector<std::string>;

std::string as_read(std::string_view name, std::string_view date, int number, int total) {
  return fmt::format("{} {} #{} {}", name, date, number, total);
}

/// Each game, and each finding or failure as `!code`.
Games read_from(const std::string& content) {
  ByteSource file("test", content);
  Games games;
  const Listener listener{
      .finding =
          [&](const Finding& found) { games.push_back('!' + std::string(found.error.code())); },
      .game =
          [&](const FoundGame& game) {
            const auto date = find_date(game.date).certain();
            if (game.faulty) return;
            games.push_back(as_read(game.name, date ? to_text(*date) : "?", game.number.value_or(0),
                                    *game.score.total));
          }};
  const std::string reason = test::reason_of(
      [&] { check_bowling(file, bowling::Rules(), {.keeps_games = true}, listener); });
  return reason == "none" ? games : Games{'!' + reason};
}

TEST(Layouts, TheScratchScoreIsTheGame) {
  EXPECT_THAT(
      read_from(
          "Date,Name,Score,Hdcp,Scratch\n2026-03-05,Ann,200,20,180\n2026-03-05,Ben,190,40,150\n"),
      ElementsAre("Ann 2026-03-05 #0 180", "Ben 2026-03-05 #0 150"));
}

TEST(Layouts, OnlyTheNightsDateIsTaken) {
  EXPECT_THAT(read_from("2026-03-05 정기전\n이 름,생년월일,1 G\n가람,1980-04-02,180\n"),
              ElementsAre("가람 2026-03-05 #1 180"));
  EXPECT_THAT(read_from("lanes 12-13\nExported 2026-04-01 09:30\nname,G1\nAnn,180\n"),
              ElementsAre("Ann ? #1 180"));
  EXPECT_THAT(read_from("date,name,G1\n2026-13-01,Ann,180\n2026-03-05,Ben,150\n"),
              ElementsAre("!bad_date", "Ben 2026-03-05 #1 150"));
}

TEST(Layouts, TeamsAndPointsAreNoBowlersAndSumIs) {
  EXPECT_THAT(
      read_from(
          "name,G1,G2\nSum,180,170\nNa,150,a137\nVacant,120,120\nPin Pals,450,427\nPoints,1,0\n"),
      ElementsAre("Sum ? #1 180", "Sum ? #2 170", "Na ? #1 150"));
}

TEST(Layouts, LinesFromAChat) {
  EXPECT_THAT(
      read_from("2026-03-05 정기전\n[가람] [오후 9:12] 180 170\n2. 나래 150 160 140 = 450\n"),
      ElementsAre("가람 2026-03-05 #0 180", "가람 2026-03-05 #0 170", "나래 2026-03-05 #0 150",
                  "나래 2026-03-05 #0 160", "나래 2026-03-05 #0 140"));
}

TEST(Layouts, AChatsDatesAndSumsAreNoGames) {
  EXPECT_THAT(
      read_from("--------------- 2026년 3월 26일 목요일 ---------------\n3. 가람 170 171 총 341\n"),
      ElementsAre("가람 2026-03-26 #0 170", "가람 2026-03-26 #0 171"));
  EXPECT_THAT(read_from("3/26 정기전\n가람 170 171\n"),
              ElementsAre(HasSubstr("#0 170"), HasSubstr("#0 171")));
}

TEST(Layouts, AwardsUnderTheirOwnHeaderAreNoGames) {
  EXPECT_THAT(read_from("이름,1G,2G\n가람,180,190\n\n구분,이름,점수,상품\n하이게임,가람,190,"
                        "타올\n우승,가람,370,가방\n"),
              ElementsAre("가람 ? #1 180", "가람 ? #2 190"));
}

TEST(Layouts, ASummaryOfASeasonHoldsNoGames) {
  EXPECT_THAT(read_from("name,games,total,average,high\nAnn,1,180,180,180\nBen,2,290,145,150\n"),
              ElementsAre("!unrecognised.columns"));
}

TEST(Layouts, BrokenCellsOfAWorkbookAreFindings) {
  const std::string rows = row({"name", "G1"}) + row({"Ann_x000D_", "180"}) +
                           row({"Ben", "<c t='e'><v>#REF!</v></c>"}) +
                           row({"Cy", "<c t='b'><v>1</v></c>"}) + row({"Dee", "<c><f>A1</f></c>"}) +
                           repeat(row({"Ed", "150"}), 4);
  const Games games = read_from(test::workbook({{"A", rows}}));
  ASSERT_EQ(games.size(), 8);
  EXPECT_THAT(std::span(games).first(4),
              ElementsAre("Ann ? #1 180", "!bad_mark", "!bad_mark", "!bad_mark"));
}

TEST(Layouts, ColumnsHaveALimit) {
  EXPECT_THAT(read_from("name,G1\nAnn,180" + repeat(",1", 5000) + '\n'),
              ElementsAre(HasSubstr("!too_large")));
}

TEST(Layouts, AQuestionIsAnsweredAtATerminalOrByItsOptions) {
  const test::Folder folder;
  folder.write("two.csv", "date,name,Ann score,Ben score\n2026-03-05,Cy,180,150\n");
  const test::Outcome asked = test::shell(folder, "scorebook bowling import two.csv");
  EXPECT_EQ(asked.code, 2);
  EXPECT_THAT(asked.err, HasSubstr("--column 'total=Ben score'"));
  test::Terminal terminal(folder, "scorebook bowling import two.csv");
  terminal.read_until("Which");
  terminal.type_line("2");
  terminal.read_until("dded");
  EXPECT_EQ(terminal.exit_code(), 0);
  EXPECT_THAT(test::shell(folder, "scorebook bowling stats --json").out,
              HasSubstr(R"("pins":150)"));
}

/// Writes a known season with a random choice of the things that clubs put round their scores.
class MessySeason {
 public:
  explicit MessySeason(unsigned seed) : random_(seed) {
    for (int night = 1; night <= 3; ++night) write_night(fmt::format("2026-03-{:02}", night * 7));
  }

  std::string text;
  Games games;

 private:
  struct Bowler {
    std::string name;
    std::array<int, 3> games;
    int handicap;
    int average;

    [[nodiscard]] int sum() const { return games[0] + games[1] + games[2]; }
  };

  bool flip() { return random_() % 2 == 0; }
  int between(int least, int most) {
    return least + static_cast<int>(random_() % static_cast<unsigned>(most - least + 1));
  }
  [[nodiscard]] std::string say(const char* english, const char* korean) const {
    return in_korean_ ? korean : english;
  }

  void write_table(const std::string& date, const std::vector<Bowler>& bowlers) {
    const std::string numbered = say("Game 1,Game 2,Game 3", "1 G,2 G,3 G");
    text += (has_ranks_ ? say("No,", "번호,") : "") + (has_dates_ ? say("Date,", "날짜,") : "") +
            say("Name,", "이 름,") + (has_averages_ ? say("Book Avg,", "기준에버,") : "") +
            numbered + (has_sums_ ? say(",Total", ",총점") : "") +
            (has_handicaps_ ? say(",Hdcp,Total with Hdcp", ",핸디,핸디포함 총점") : "") +
            (has_averages_ && has_differences_ ? ',' + numbered : "") + '\n';
    for (int rank = 0; const Bowler& bowler : bowlers) {
      text += (has_ranks_ ? std::to_string(++rank) + ',' : "") + (has_dates_ ? date + ',' : "") +
              bowler.name;
      const auto add = [&](bool has, int number) {
        text += has ? ',' + std::to_string(number) : "";
      };
      add(has_averages_, bowler.average);
      for (const int total : bowler.games) add(true, total);
      add(has_sums_, bowler.sum());
      add(has_handicaps_, bowler.handicap);
      add(has_handicaps_, bowler.sum() + (3 * bowler.handicap));
      for (const int total : bowler.games)
        add(has_averages_ && has_differences_, total - bowler.average);
      text += '\n';
    }
  }

  void write_night(const std::string& date) {
    std::vector<Bowler> bowlers;
    for (const char* name : {"Ann", "Fox", "Na", "김가람", "이나래", "Sum"}) {
      bowlers.push_back({name,
                         {between(100, 240), between(100, 240), between(100, 240)},
                         between(5, 60),
                         between(140, 190)});
      for (int number = 0; const int total : bowlers.back().games)
        games.push_back(as_read(name, date, ++number, total));
    }
    const std::string indent = repeat(",", (has_ranks_ ? 1 : 0) + (has_dates_ ? 1 : 0));
    if (!has_dates_) text += date + say(" club night, lanes 12-13\n", " 정기전\n");
    write_table(date, bowlers);
    if (flip()) {
      text += indent + say("Total", "합계") + (has_averages_ ? "," : "");
      for (std::size_t game = 0; game < 3; ++game) {
        int sum = 0;
        for (const Bowler& bowler : bowlers) sum += bowler.games.at(game);
        text += ',' + std::to_string(sum);
      }
      text += '\n';
    }
    if (flip()) {
      std::ranges::sort(bowlers, std::greater(), &Bowler::sum);
      text += say("\nRanking\n", "\n순위표\n");
      write_table(date, bowlers);
    }
    if (flip())
      text += say("\nHigh game\n", "\n하이게임\n") + indent + bowlers[0].name + ',' +
              std::to_string(bowlers[0].games[0]) + '\n';
    text += '\n';
  }

  std::mt19937 random_;
  bool in_korean_ = flip();
  bool has_ranks_ = flip();
  bool has_dates_ = flip();
  bool has_averages_ = flip();
  bool has_sums_ = flip();
  bool has_handicaps_ = flip();
  bool has_differences_ = flip();
};

TEST(Layouts, ASeasonComesBackFromAnyMixOfShapesOrIsAskedAbout) {
  int questions = 0;
  for (unsigned seed = 1; seed <= 60; ++seed) {
    const MessySeason season(seed);
    const Games read = read_from(season.text);
    const bool asks = read.size() == 1 && read[0].starts_with("!ambiguous");
    questions += asks ? 1 : 0;
    ASSERT_TRUE(asks || read == season.games) << season.text << join(read, "\n");
  }
  EXPECT_LE(questions, 6);
}

}  // namespace
}  // namespace scorebook::files
