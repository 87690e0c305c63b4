#include "base/dates.hpp"

#include <algorithm>
#include <chrono>
#include <span>
#include <vector>

#include <fmt/chrono.h>
#include <fmt/compile.h>

#include "base/failure.hpp"
#include "base/words.hpp"
#include "lib/internal.hpp"

namespace scorebook {
namespace {

namespace chrono = std::chrono;
using Words = std::span<const Word>;

constexpr chrono::sys_days serial_zero{chrono::year{1899} / 12 / 30};

chrono::year_month_day calendar(Date date) {
  return chrono::year{date.year} / date.month / date.day;
}

std::optional<Date> checked(Date date) {
  constexpr int leap_year = 2000;
  const bool plausible = (date.year == 0 || (date.year >= 1900 && date.year <= 2999)) &&
                         date.month <= 12 && date.day <= 31;
  const Date whole{date.year == 0 ? leap_year : date.year, date.month, date.day};
  return plausible && calendar(whole).ok() ? std::optional(date) : std::nullopt;
}

DateReadings in_any_order(Date date) { return {{checked(date), checked(date), checked(date)}}; }

int number(const Word& word) {
  return word.text.size() <= 4 ? to_integer(word.text).value_or(99) : 99;
}

/// Two digits follow POSIX: 69 is 1969 and 68 is 2068.
int year(const Word& word) {
  if (word.text.size() == 2) return number(word) + (number(word) < 69 ? 2000 : 1900);
  return word.text.size() == 4 && number(word) > 0 ? number(word) : -1;
}

bool abbreviates(std::string_view word, std::string_view name) {
  return word.size() >= 3 && name.starts_with(word);
}

constexpr std::array<std::string_view, 12> months{"january",   "february", "march",    "april",
                                                  "may",       "june",     "july",     "august",
                                                  "september", "october",  "november", "december"};

int month_named(const Word& word) {
  const auto found =
      std::ranges::find_if(months, [&](auto name) { return abbreviates(word.text, name); });
  return found == months.end() ? 0 : static_cast<int>(found - months.begin()) + 1;
}

bool is_weekday(const Word& word) {
  static const auto names = split(
      "monday tuesday wednesday thursday friday saturday sunday "
      "월요일 화요일 수요일 목요일 금요일 토요일 일요일",
      " ");
  return std::ranges::any_of(names, [&](auto name) { return abbreviates(word.text, name); });
}

/// A letter for each word: `n` a number, `m` a month's name, `Y`, `M` and `D` Korean units.
std::string shape_of(Words words) {
  std::string shape;
  for (const Word& word : words) {
    if (all_digits(word.text)) {
      shape += 'n';
    } else if (month_named(word) > 0) {
      shape += 'm';
    } else if (is_among(word.text, "년 월 年 月")) {
      shape += is_among(word.text, "년 年") ? 'Y' : 'M';
    } else {
      shape += word.text.starts_with("일") || word.text.starts_with("日") ? 'D' : '?';
    }
  }
  return shape;
}

DateReadings read_three_numbers(const Word& a, const Word& b, const Word& c) {
  if (a.text.size() == 4) return in_any_order({year(a), number(b), number(c)});
  return {{checked({year(a), number(b), number(c)}), checked({year(c), number(a), number(b)}),
           checked({year(c), number(b), number(a)})}};
}

DateReadings read_digits(std::string_view digits) {
  const auto part = [&](std::size_t at, std::size_t length) {
    return Word{std::string(digits.substr(at, length))};
  };
  if (digits.size() == 8) return read_three_numbers(part(0, 4), part(4, 2), part(6, 2));
  if (digits.size() != 6) return {};
  return read_three_numbers(part(0, 2), part(2, 2), part(4, 2));
}

/// Reads exactly these words.
DateReadings read_words(Words w) {
  const std::string shape = shape_of(w);
  if (shape == "nYnMnD" || shape == "nYnMn")
    return in_any_order({year(w[0]), number(w[2]), number(w[4])});
  if (shape == "nMnD") return in_any_order({0, number(w[0]), number(w[2])});
  if (shape == "nmn" && w[0].text.size() == 4)
    return in_any_order({year(w[0]), month_named(w[1]), number(w[2])});
  if (shape == "nmn" || shape == "nm") {
    return in_any_order({w.size() == 3 ? year(w[2]) : 0, month_named(w[1]), number(w[0])});
  }
  if (shape == "mnn" || shape == "mn") {
    return in_any_order({w.size() == 3 ? year(w[2]) : 0, month_named(w[0]), number(w[1])});
  }
  if (shape == "n") return read_digits(w[0].text);
  if (shape != "nn" && shape != "nnn") return {};
  if (w[1].gap.find_first_of("-/._") == std::string::npos && w[0].text.size() != 4) return {};
  if (shape == "nnn") return read_three_numbers(w[0], w[1], w[2]);
  const auto month_first = checked({0, number(w[0]), number(w[1])});
  return {{month_first, month_first, checked({0, number(w[1]), number(w[0])})}};
}

/// The words without ordinal endings, cut off at a time of day.
std::vector<Word> date_words(std::string_view text) {
  std::vector<Word> words = words_of(text);
  const auto minutes = std::ranges::find(words, ":", &Word::gap);
  if (minutes != words.end() && minutes != words.begin() && all_digits(minutes->text) &&
      all_digits(minutes[-1].text)) {
    words.erase(minutes - 1, words.end());
  }
  std::erase_if(words,
                [](const Word& word) { return is_among(word.text, "st nd rd th of t 오전 오후"); });
  return words;
}

}  // namespace

std::string to_text(Date date) {
  return fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}"), date.year, date.month, date.day);
}

Date iso_date(std::string_view text) {
  if (text.size() != 10) return {};
  const auto pair_at = [&](std::size_t i) { return (10 * (text[i] - '0')) + (text[i + 1] - '0'); };
  return {(100 * pair_at(0)) + pair_at(2), pair_at(5), pair_at(8)};
}

Date date_at(std::time_t time) {
  const std::tm local = fmt::localtime(time);
  return {local.tm_year + 1900, local.tm_mon + 1, local.tm_mday};
}

Date date_of_serial(int serial) {
  const chrono::year_month_day date{serial_zero + chrono::days{serial}};
  return {static_cast<int>(date.year()), static_cast<int>(static_cast<unsigned>(date.month())),
          static_cast<int>(static_cast<unsigned>(date.day()))};
}

int serial_of(Date date) {
  return static_cast<int>((chrono::sys_days{calendar(date)} - serial_zero).count());
}

void check_not_far_ahead(Date date, Date today) {
  if (date > Date{today.year + 1, today.month, today.day}) fail("usage.far_ahead", to_text(date));
}

std::optional<Date> DateReadings::certain() const {
  std::optional<Date> only;
  for (const std::optional<Date>& date : by_order) {
    if (date && only && date != only) return std::nullopt;
    if (date) only = date;
  }
  return only;
}

DateReadings read_date(std::string_view text) {
  constexpr std::size_t longest = 64;
  if (text.size() > longest) return {};
  std::vector<Word> words = date_words(text);
  if (!words.empty() && is_weekday(words.front())) words.erase(words.begin());
  // A last 일 may be "day" or Sunday, so the weekday is dropped only if it has to be.
  const DateReadings whole = read_words(words);
  if (whole.any() || words.empty() || !is_weekday(words.back())) return whole;
  return read_words(Words(words).first(words.size() - 1));
}

DateReadings read_cell_date(std::string_view text) {
  const int serial = to_integer(text.substr(0, text.find('.'))).value_or(0);
  return serial >= 20'000 && serial < 100'000 ? in_any_order(date_of_serial(serial))
                                              : read_date(text);
}

bool may_name_a_month(std::string_view text) {
  for (std::size_t at = 0; at + 3 <= text.size(); ++at) {
    if (at > 0 && (text[at - 1] | 32) >= 'a' && (text[at - 1] | 32) <= 'z') continue;
    const std::array<char, 3> lower{static_cast<char>(text[at] | 32),
                                    static_cast<char>(text[at + 1] | 32),
                                    static_cast<char>(text[at + 2] | 32)};
    if (lower[0] >= 'a' && std::ranges::any_of(months, [&](std::string_view name) {
          return std::equal(lower.begin(), lower.end(), name.begin());
        }))
      return true;
  }
  return contains(text, "월") || contains(text, "月");
}

DateReadings find_date(std::string_view text) {
  constexpr std::size_t longest_title = 400;
  const std::vector<Word> words = date_words(text.substr(0, longest_title));
  const auto is_pair = [&](Words some) {
    if (some.size() == words.size() || shape_of(some) != "nn") return false;
    const auto at = static_cast<std::size_t>(some.data() - words.data());
    const bool after_lanes = at > 0 && is_among(words[at - 1].text, "lane lanes 레인");
    const bool before_lanes =
        at + 2 < words.size() && is_among(words[at + 2].text, "lane lanes 레인 번");
    return contains(some[1].gap, "-") || after_lanes || before_lanes;
  };
  for (std::size_t length = std::min<std::size_t>(6, words.size()); length > 0; --length) {
    for (std::size_t first = 0; first + length <= words.size(); ++first) {
      const Words some = Words(words).subspan(first, length);
      const DateReadings found = is_pair(some) ? DateReadings() : read_words(some);
      if (!found.any()) continue;
      // After a period's first date comes a sign or `to`, and then its last.
      const Words rest = Words(words).subspan(first + length);
      const Words last = rest.subspan(!rest.empty() && rest[0].text == "to" ? 1 : 0);
      const bool is_period = last.size() >= length && read_words(last.first(length)).any() &&
                             read_words(last.first(length)).by_order != found.by_order;
      return is_period ? DateReadings() : found;
    }
  }
  return {};
}

}  // namespace scorebook
