#include <gmock/gmock.h>

#include "base/dates.hpp"
#include "lib/internal.hpp"
#include "support/games.hpp"
#include "support/workbook.hpp"
#include "table/rows.hpp"

namespace scorebook {
namespace {

using namespace std::string_literals;

/// Each row as `line:cell|cell;`, or the reason for a refusal.
std::string rows_of(const std::string& content) {
  std::string rows;
  ByteSource bytes("test", content);
  const std::string reason = test::reason_of([&] {
    read_sheets(bytes, "", [&](Sheet& sheet) {
      for (Row row; sheet.next(row); rows.back() = ';') {
        rows += sheet.name + std::to_string(row.line) + ':';
        for (Column column = 0; column < row.width(); ++column)
          rows.append(row.text(column)) += '|';
      }
    });
  });
  return reason == "none" ? rows : reason;
}

TEST(TextTables, AnySeparatorLineEndAndQuoting) {
  for (const char* text : {"a,b\n\nc d,1\n", "a;b;;\r\n;;;\r\nc d;1", "\uFEFFa\tb\r\r\"c d\"\t1\r",
                           " a | b \n\n c d | 1\n", "\"a\", \"b\"\n\n=\"c d\",1\u00A0\n"}) {
    EXPECT_EQ(rows_of(text), "1:a|b;3:c d|1;") << text;
  }
  EXPECT_EQ(rows_of("a,b\n\"x,\"\"\ny\",2\n3,5\" nail\n"), "1:a|b;2:x,\"\ny|2;4:3|5\" nail;");
  EXPECT_EQ(rows_of("sep=;\na,b;c\n"), "2:a,b|c;");
  EXPECT_EQ(rows_of("a,b\n\"c,d\n"), "cannot_read.quote");
}

TEST(TextTables, OnlyUnicodeIsReadUnasked) {
  EXPECT_EQ(rows_of("\xFF\xFE\x40\xAE,\0"
                    "1\0\r\0\n\0"s),
            "1:김|1;");
  EXPECT_EQ(rows_of("\0a\0,\0b\0\n"s), "cannot_read.binary")
      << "UTF-16 needs its mark, or --encoding";
  EXPECT_EQ(rows_of("\xC0\xCC\xB8\xA7,\x8C\x63\n"), "ambiguous.encoding");
  EXPECT_EQ(rows_of(repeat("a,1\n", 40'000) + "M\xFCller,2\n"), "ambiguous.encoding");
  EXPECT_EQ(rows_of("a,\xEA\xB9"), "ambiguous.encoding") << "a character that is cut short";
}

TEST(Workbooks, EveryKindOfCell) {
  const std::string rows =
      "<row r='2'><c r='B2' t='s'><v>0</v></c><c r='D2'><f>1+1</f><v>7.0000000000000009</v></c>"
      "<c s='1'><v>46086</v></c><c s='2'><v>46086.5</v></c><c t='str'><v>x</v></c></row><row "
      "r='9'><c/></row>";
  const std::string strings = "<si><r><t>An</t></r><r><t>n</t></r><rPh><t>no</t></rPh></si>";
  EXPECT_EQ(rows_of(test::workbook({{"A", rows}, {"B", test::row({"y"})}}, strings)),
            "A2:|Ann||7|2026-03-05|2026-03-05|x;B1:y;");
}

TEST(Workbooks, TheUnreadableAreRefusedByName) {
  const std::string good = test::workbook({{"A", test::row({"x"})}});
  EXPECT_EQ(rows_of(good.substr(0, good.size() / 2)), "cannot_read.damaged");
  EXPECT_EQ(rows_of(test::workbook({{"A", "<row><c t='s'><v>5</v></c></row>"}})),
            "cannot_read.damaged");
  EXPECT_EQ(rows_of(test::workbook({{"A", test::row({std::string(2 << 20, 'x')})}})),
            "too_large.line");
  EXPECT_EQ(rows_of(test::zipped({{"content.xml", "<a/>"}})), "cannot_read.not_xlsx");
  EXPECT_EQ(rows_of("\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1"), "cannot_read.locked");
  std::string huge = good;
  huge[huge.find("PK\x01\x02") + 27] = 0x7F;  // The top byte of a part's unpacked size.
  EXPECT_EQ(rows_of(huge), "too_large.workbook");
}

TEST(Dates, UsualSpellingsAreCertain) {
  for (const char* text :
       {"2026-03-05", "2026. 3. 5.", "2026년 3월 5일", "2026년 3월 5일 목요일", "2026.03.05(목)",
        "5 Mar 2026", "Thu, March 5th, 2026", "5-Mar-26", "20260305", "2026-03-05T19:30:00"}) {
    EXPECT_EQ(read_date(text).certain(), (Date{2026, 3, 5})) << text;
    EXPECT_EQ(find_date("Week 12: "s + text + " league").certain(), (Date{2026, 3, 5})) << text;
  }
  EXPECT_EQ(read_date("3/5/2026").certain(), std::nullopt);
  EXPECT_EQ(read_date("13/5/2026").certain(), (Date{2026, 5, 13}));
  for (const char* text : {"2026-02-30", "225", "Ann", "X 7/"})
    EXPECT_FALSE(read_date(text).any()) << text;
}

class QuickScoring : public testing::TestWithParam<std::string_view> {};

TEST_P(QuickScoring, AgreesWithTheGeneralReader) {
  std::mt19937 random(4);
  for (const int frames : {1, 10}) {
    const bowling::Rules rules = *bowling::Rules::named(GetParam(), frames);
    std::vector<std::string> lines;
    for (int i = 0; i < 3000; ++i) {
      std::string line = write(test::random_game(rules, random, false));
      if (i % 4 == 0) std::ranges::replace(line, '-', '0');
      if (i % 3 == 1) std::erase(line, ' ');
      const std::size_t at = random() % line.size();
      const char slip = "-01259X/  "[random() % 10];
      if (i % 5 == 0) line[at] = slip;
      if (i % 5 == 1) line.insert(at, 1, slip);
      if (i % 5 == 2) line.erase(at, 1);
      lines.push_back(line);
    }
    std::vector<std::uint16_t> totals;
    bowling::LineScorer(rules).score(join(lines, "\n") + '\n', totals);
    ASSERT_EQ(totals.size(), lines.size());
    for (std::size_t i = 0; i < lines.size(); ++i) {
      if (totals[i] == bowling::LineScorer::unusual) continue;
      const auto game = read(lines[i], rules);
      ASSERT_TRUE(game && game->complete() && game->total() == totals[i]) << lines[i];
    }
    EXPECT_LT(std::ranges::count(totals, bowling::LineScorer::unusual), 2950);
  }
}

INSTANTIATE_TEST_SUITE_P(, QuickScoring, testing::ValuesIn(bowling::Rules::names()),
                         test::rule_set_name);

}  // namespace
}  // namespace scorebook
