#include "files/header.hpp"

#include <algorithm>
#include <array>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

struct Vocabulary {
  Idea idea;
  std::string_view words;
};

/// A word may name several ideas. The column's content settles which.
constexpr std::array vocabulary{
    Vocabulary{Idea::frame, "f fr fm frm frame box 프레임 프"},
    Vocabulary{
        Idea::ball,
        "t b r ball throw roll try shot bowl delivery attempt bonus fill extra 구 투구 볼 보너스"},
    Vocabulary{Idea::game, "g gm game 게임 겜 경기 차 회차"},
    Vocabulary{Idea::notation,
               "frames balls rolls throws notation marks sheet scoresheet scorecard line sequence "
               "기록 내용"},
    Vocabulary{Idea::score,
               "s score scores final result pins pinfall points pts scratch goals 점수 스코어 득점 "
               "기록 결과 최종"},
    Vocabulary{Idea::sum, "total tot sum series ss 총점 합계 총핀 총계 토탈 합산 계"},
    Vocabulary{Idea::running, "running cumulative cum rt subtotal after 누적 누계"},
    Vocabulary{Idea::handicap, "handicap hcp hdcp hdc hdp hcap hc hd 핸디캡 핸디"},
    Vocabulary{Idea::average, "average avg ave mean 에버리지 애버리지 에버 애버 평균"},
    Vocabulary{Idea::statistic,
               "high highest best max low min rank position strike strikes spare spares split "
               "splits opens "
               "games lane opponent against diff rate percent pct attempts taken missed "
               "하이 최고 최저 순위 등수 스트라이크 스페어 스플릿 레인 상대 게임수 경기수 편차"},
    Vocabulary{Idea::name,
               "name bowler player member who person nickname forename firstname surname 이름 성명 "
               "선수명 회원명 선수 회원 "
               "볼러 닉네임 참가자"},
    Vocabulary{Idea::date, "date day when played timestamp datetime night 날짜 일자 일시 경기일"},
    Vocabulary{Idea::number, "id no nr num number order index seq key 번호 순서 순번 번째"},
    Vocabulary{Idea::rules, "rules ruleset 규칙"},
    Vocabulary{Idea::penalty,
               "p pen pens penalty penalties pk pks pso so shootout shoot 승부차기 페널티"},
    Vocabulary{Idea::kick, "kick kicks sequence shots attempts 킥 기록"},
    Vocabulary{Idea::outcome,
               "scored goal converted success successful made outcome result 성공 골 결과 여부"},
    Vocabulary{Idea::team, "team side country nation club 팀 국가"},
    Vocabulary{Idea::home, "home left h 홈"},
    Vocabulary{Idea::away, "away right visitor a 원정 어웨이"},
    Vocabulary{Idea::first, "first 선축 선공"},
    Vocabulary{Idea::match,
               "match game fixture tie shootout year season tournament 경기 대회 연도"},
};

/// Korean joins words without spaces, as do headers like `totalscore`. Single Latin letters and
/// pairs would be found in anything, so they count only when they stand alone.
std::string_view longest_known_start(std::string_view text) {
  std::string_view longest;
  for (const Vocabulary& entry : vocabulary) {
    for (const std::string_view word : split(entry.words, " ")) {
      if (word.size() > std::max<std::size_t>(longest.size(), 2) && text.starts_with(word))
        longest = word;
    }
  }
  return longest;
}

/// The known words that a longer one is made of. A Latin word must be made of them wholly.
std::vector<std::string_view> parts_of(std::string_view word) {
  const auto knows = [&](const Vocabulary& entry) { return is_among(word, entry.words); };
  if (std::ranges::any_of(vocabulary, knows)) return {word};
  std::vector<std::string_view> parts;
  for (std::string_view rest = word; !rest.empty();) {
    std::string_view part = longest_known_start(rest);
    if (part.empty() && is_ascii(word) && rest != "id") return {word};
    if (part.empty()) part = rest.substr(0, 3);
    parts.push_back(part);
    rest.remove_prefix(part.size());
  }
  return parts;
}

}  // namespace

Header::Header(std::string_view spelling) : text(spelling) {
  constexpr std::size_t longest = 80;
  const std::vector<Word> words = words_of(spelling.size() > longest ? "?x" : spelling);
  for (const Word& word : words) {
    const bool follows_number = !numbers.empty() && word.gap.empty();
    if (all_digits(word.text)) {
      numbers.push_back(to_integer(word.text).value_or(0));
    } else if (!numbers.empty() && &word == &words.back() && is_among(word.text, "a b c")) {
      numbers.push_back(word.text.front() - 'a' + 1);
    } else if (word.text == "초구") {
      numbers.push_back(1);
    } else if (!follows_number || !is_among(word.text, "st nd rd th")) {
      for (const std::string_view part : parts_of(word.text)) add_word(part);
    }
  }
}

void Header::add_word(std::string_view word) {
  Ideas& named = words_.emplace_back();
  for (const auto& [idea, words] : vocabulary)
    named[static_cast<std::size_t>(idea)] = is_among(word, words);
  named[static_cast<std::size_t>(Idea::unknown)] = named.none();
  ideas_ |= named;
}

bool Header::names_any(std::initializer_list<Idea> ideas) const {
  return std::ranges::any_of(ideas, [&](Idea idea) { return names(idea); });
}

bool Header::names_only(std::initializer_list<Idea> ideas) const {
  Ideas allowed;
  for (const Idea idea : ideas) allowed.set(static_cast<std::size_t>(idea));
  return std::ranges::all_of(words_, [&](const Ideas& word) { return (word & allowed).any(); });
}

}  // namespace scorebook::files
