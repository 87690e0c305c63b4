// Lines of plain text or of a chat. Scores belong to a name that the book knows, or to the sender.
#include <algorithm>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling/bowling.hpp"
#include "files/bowling/line_parts.hpp"
#include "table/chat.hpp"

namespace scorebook::files {
namespace {

/// One or two capitalised words, or one short word of another script.
bool has_shape_of_a_name(std::string_view text) {
  const std::vector<std::string_view> words = split(text, " ");
  const auto is_capitalised = [](std::string_view word) {
    return word[0] >= 'A' && word[0] <= 'Z';
  };
  if (words.empty() || std::ranges::any_of(text, is_digit) || Header(text).is_known()) return false;
  return words.size() <= 3 &&
         (std::ranges::all_of(words, is_capitalised) ||
          (words.size() == 1 && !is_ascii(text) && (width(text) == 4 || width(text) == 6)));
}

/// Whether it has words that could change what scores mean. A face or a polite ending cannot.
bool says_something(std::string_view text) {
  return std::ranges::any_of(words_of(text), [](const Word& word) {
    std::string letters;
    for (const char32_t code : code_points(word.text)) {
      // Bare jamo are laughter and tears.
      const bool is_jamo = (code >= 0x1100 && code <= 0x11FF) || (code >= U'ㄱ' && code <= U'ㅣ');
      if (is_letter(code) && !is_jamo) letters += utf8_of(code);
    }
    return !letters.empty() && !is_among(letters, "점 요 이요 점이요 입니다 점입니다");
  });
}

/// What someone wrote on one line, and who is taken to have bowled it.
struct Claim {
  Row row;
  LineParts parts;
  std::string name;
  std::string team;
  std::optional<Error> doubt;
};

/// Lays claims out as the rows of a table, which is then read like any other.
class ClaimTable {
 public:
  ClaimTable(Role scores, std::size_t count, Role sum, const bowling::Rules& rules)
      : block_({}, {}, {}), layout_(first_score + count) {
    block_.headers.resize(layout_.roles.size());
    block_.above.resize(layout_.roles.size());
    layout_.roles = {Role::name, Role::date, Role::team};
    layout_.roles.resize(first_score + count - 1, scores);
    layout_.roles.push_back(sum);
    reader_ = bowling_reader(block_, layout_, rules);
  }

  bool read(const Claim& claim, std::span<const std::string> scores, const std::string& sum,
            Findings& findings) {
    Row row{claim.row.line, {{claim.name, 0}, {claim.parts.date, 1}, {claim.team, 2}}};
    for (const std::string& score : scores)
      row.cells.push_back({score, static_cast<Column>(row.cells.size())});
    row.cells.push_back({sum, static_cast<Column>(layout_.roles.size() - 1)});
    return finish_row(row) && reader_->read(row, findings);
  }

 private:
  static constexpr std::size_t first_score = 3;
  Block block_;
  Layout layout_;
  std::unique_ptr<RowReader> reader_;
};

class LineReader : public RowReader {
 public:
  LineReader(const Block& block, const bowling::Rules& rules)
      : rules_(rules),
        is_chat_(block.is_chat),
        games_(Role::game, 2, Role::total, rules),
        totals_(Role::total, most_totals_a_line + 1, Role::series, rules) {
    int lines = 0;
    int averages = 0;
    for (const Row& row : block.body) {
      const std::string text = text_of(row, ',');
      const auto stamped = is_chat_ ? read_chat_line(text) : std::nullopt;
      if (stamped) senders_.emplace(stamped->sender);
      const LineParts parts =
          parts_of(std::string(stamped ? stamped->message : text), rules, false);
      lines += parts.totals.size() > 1 ? 1 : 0;
      averages += parts.ends_in_average() ? 1 : 0;
    }
    has_totals_ = lines > 0;
    ends_in_average_ = averages > 1 && 4 * averages > 3 * lines;
  }

  bool read(const Row& given, Findings& findings) override {
    const std::string text = text_of(given, is_chat_ ? ' ' : findings.sheet.separator);
    const Row row{given.line, {{text}}};
    const std::string_view line = trim(is_chat_ ? message_in(row, findings) : text, " \t,;|:=");
    if (const std::string_view team = team_headed(line); !team.empty()) team_ = team;
    Claim claim{row, parts_of(std::string(line), rules_, has_totals_), {}, team_, {}};
    const bool was_posted = is_posted(line) && (claim.parts.totals.size() < 2 ||
                                                line.find_first_of("(:") != std::string_view::npos);
    if (was_posted || !claim.parts.has_scores() || !is_likely(claim.parts, findings)) {
      if (team_headed(line).empty()) take_heading(line, findings);
      if (findings.may_hold_a_game(line)) findings.leave_out(row, was_posted ? "posted" : "talk");
      return false;
    }
    trim_totals(claim, findings);
    if (!attribute(claim, findings)) return false;
    if (!is_chat_) return save(claim, findings);
    if (claim.parts.date.empty()) claim.parts.date = date_;
    if (!night_.empty() && night_.back().parts.date != claim.parts.date) finish(findings);
    night_.push_back(std::move(claim));
    return true;
  }

  /// A bowler's first full series of a night stands. Without one, all that they sent is a guess.
  void finish(Findings& findings) override {
    std::map<std::string, const Claim*> series;
    for (const Claim& claim : night_) {
      if (std::ssize(claim.parts.totals) >= findings.overrides.known.games)
        series.try_emplace(claim.name, &claim);
    }
    for (Claim& claim : night_) {
      const auto stands = series.find(claim.name);
      if (stands == series.end() && claim.parts.game.empty() && !claim.doubt)
        claim.doubt = fault("unconfirmed.games", claim.name, join(claim.parts.totals, " "));
      if (stands == series.end() || stands->second == &claim || !claim.parts.game.empty()) {
        save(claim, findings);
      } else {
        findings.leave_out(claim.row,
                           stands->second->parts.totals == claim.parts.totals ? "copy" : "talk");
      }
    }
    night_.clear();
  }

 private:
  /// Takes in a chat line's stamp, and gives what follows it. A date in talk dates nothing.
  std::string_view message_in(const Row& row, Findings& findings) {
    const std::string_view line = row.cells[0].text;
    const auto stamped = read_chat_line(line);
    const bool begins_a_day =
        !stamped && (line.starts_with("-----") || is_date(line)) && find_date(line).any();
    std::string day(begins_a_day ? trim(line, "- ") : "");
    if (stamped) day = stamped->date;
    if (!day.empty() && std::exchange(day_, day) != day) team_.clear();
    if (!stamped && sender_.empty()) findings.title.see(row);
    if (!stamped) return begins_a_day ? "" : line;
    senders_.emplace(sender_ = stamped->sender);
    is_posted_ = has_heading_ = has_talk_ = false;
    const auto date = stamped->is_of_the_day_before ? find_date(day_).certain() : std::nullopt;
    date_ = date && date->year > 0 ? to_text(days_after(*date, -1)) : day_;
    return stamped->message;
  }

  /// A line with no scores may say whose the next lines' are or, within a message, of which day.
  void take_heading(std::string_view line, const Findings& findings) {
    if (is_chat_ ? is_someone(std::string(line), findings) : has_shape_of_a_name(line)) {
      sender_ = line;
    } else if (is_chat_) {
      has_talk_ = has_talk_ || says_something(line) || find_date(line).any();
      auto date = find_date(line).certain();
      if (date && date->year == 0) date->year = find_date(day_).certain().value_or(Date()).year;
      if (date && date->year > 0 && !sender_.empty()) date_ = to_text(*date);
    }
  }

  /// Scorebook's own results come back in every export: `[Heading]`, and then `1. Ann 573 (...)`.
  bool is_posted(std::string_view line) {
    const bool is_ranked =
        !line.empty() && is_digit(line[0]) && contains(line, " (") && line.ends_with(')');
    is_posted_ = is_posted_ || (is_chat_ && has_heading_ && is_ranked);
    has_heading_ = line.starts_with('[') && line.ends_with(']') && team_headed(line).empty();
    return is_posted_;
  }

  /// Talk has numbers too: times, prices and lanes.
  [[nodiscard]] bool is_likely(const LineParts& parts, const Findings& findings) const {
    constexpr std::size_t longest_name = 5;
    if (!is_chat_)
      return !parts.game.empty() || parts.totals.size() > 1 ||
             split(parts.words, " ").size() <= longest_name;
    if (!parts.game.empty())
      return looks_like_game(parts.game, rules_) &&
             parts.game.find_first_of("Xx/") != std::string::npos;
    const auto games = std::ranges::count_if(
        parts.totals, [&](const std::string& total) { return findings.may_hold_a_game(total); });
    const bool is_bare =
        parts.remark.empty() && (parts.words.empty() || is_someone(parts.words, findings));
    return 2 * games > std::ssize(parts.totals) && (games > 1 || is_bare);
  }

  [[nodiscard]] bool is_someone(const std::string& words, const Findings& findings) const {
    const Overrides& given = findings.overrides;
    return senders_.contains(words) || given.spellings.contains(words) ||
           given.known.is_bowler(words);
  }

  /// What follows the games may be their average, or a handicap.
  void trim_totals(Claim& claim, Findings& findings) const {
    LineParts& parts = claim.parts;
    if (parts.ends_in_average() && (ends_in_average_ || !number_in(parts.totals.back())))
      parts.totals.pop_back();
    if (findings.may_hold_a_game(parts.remark))
      findings.doubt(claim.row, fault("unconfirmed.cell", parts.remark));
    if (parts.totals.size() < 2 || !parts.sum.empty()) return;
    const int last = number_in(parts.totals.back()).value_or(findings.highest_game);
    const auto dwarfs_it = [&](const std::string& total) { return number_in(total) > 2 * last; };
    if (4 * last < findings.highest_game &&
        std::all_of(parts.totals.begin(), parts.totals.end() - 1, dwarfs_it)) {
      findings.doubt(claim.row, fault("unconfirmed.cell", parts.totals.back()));
      parts.totals.pop_back();
    }
  }

  /// With no words before the scores, a name may follow them.
  void take_name_from_remark(LineParts& parts, const Findings& findings) const {
    if (!parts.words.empty()) return;
    if (!is_chat_ && has_shape_of_a_name(parts.remark)) {
      parts.words = parts.remark;
      return;
    }
    for (const std::string_view word : split(parts.remark, " ()@")) {
      if (is_someone(std::string(word), findings)) parts.words = word;
    }
  }

  [[nodiscard]] bool are_words_a_name(const LineParts& parts, const Findings& findings) const {
    // Two syllables are more often a word than a name, unless they end someone's.
    const bool is_a_word =
        is_chat_ && parts.words.size() == 6 && !is_ascii(parts.words) && parts.sum.empty() &&
        std::ranges::none_of(
            senders_, [&](const std::string& full) { return is_given_name_of(parts.words, full); });
    return is_someone(parts.words, findings) || (has_shape_of_a_name(parts.words) && !is_a_word) ||
           (!is_chat_ && findings.overrides.bowler.empty());
  }

  /// Says whose the scores are. Words that are nobody's name in the book are a question.
  bool attribute(Claim& claim, Findings& findings) {
    const Overrides& given = findings.overrides;
    LineParts& parts = claim.parts;
    take_name_from_remark(parts, findings);
    const bool has_remark = has_talk_ || says_something(parts.remark);
    const std::string& writer = is_chat_ || given.bowler.empty() ? sender_ : given.bowler;
    const bool names_one = are_words_a_name(parts, findings);
    claim.name = !parts.words.empty() && names_one ? parts.words : writer;
    if (is_chat_ && is_exporter(claim.name) && !given.spellings.contains(claim.name)) {
      if (given.bowler.empty()) {
        findings.doubt(claim.row, fault("unconfirmed.exporter", claim.name));
        return false;
      }
      claim.name = given.bowler;
    }
    const bool is_proven = !parts.game.empty() || !parts.sum.empty();
    const bool is_new = !claim.name.empty() && claim.name != given.bowler &&
                        !is_someone(claim.name, findings) && label_in(claim.name) != Label::certain;
    if (is_new && (is_chat_ || !is_proven)) {
      if (asked_about_.insert(claim.name).second)
        claim.doubt = fault("unconfirmed.name", claim.name, is_chat_ ? sender_ : "");
    } else if (!is_proven && (has_remark || (!names_one && says_something(parts.words)) ||
                              std::ssize(parts.totals) > given.known.games)) {
      claim.doubt = fault("unconfirmed.games", claim.name, join(parts.totals, " "));
    }
    return true;
  }

  bool save(const Claim& claim, Findings& findings) {
    const LineParts& parts = claim.parts;
    if (claim.doubt) findings.doubt(claim.row, *claim.doubt);
    const bool is_read =
        parts.game.empty() ? totals_.read(claim, parts.totals, parts.sum, findings)
                           : games_.read(claim, {&parts.game, 1}, join(parts.totals, ""), findings);
    if (!is_read && findings.last_left_out != claim.row.line && findings.may_hold_a_game(claim.row))
      findings.leave_out(claim.row, "talk");
    return is_read;
  }

  bowling::Rules rules_;
  bool is_chat_;
  ClaimTable games_;
  ClaimTable totals_;
  // The habits of the file's first lines.
  bool has_totals_ = false;
  bool ends_in_average_ = false;
  /// Whose message the line is of or, in plain text, the last name that stood alone on a line.
  std::string sender_;
  std::string day_;   // As the chat has it.
  std::string date_;  // The same, but the small hours belong to the evening before.
  std::string team_;
  bool has_heading_ = false;
  bool is_posted_ = false;
  bool has_talk_ = false;  // In the message so far.
  std::set<std::string, std::less<>> senders_;
  std::set<std::string> asked_about_;
  std::vector<Claim> night_;
};

}  // namespace

std::unique_ptr<RowReader> line_reader(const Block& block, const bowling::Rules& rules) {
  return std::make_unique<LineReader>(block, rules);
}

bool are_lines_of_scores(std::span<const Row> rows, const bowling::Rules& rules) {
  std::size_t totals = 0;
  bool has_games = false;
  for (const Row& row : rows) {
    const LineParts parts = parts_of(text_of(row, ','), rules, false);
    has_games = has_games || parts.totals.size() > 1 || is_whole_game(parts.game, rules) ||
                (looks_like_game(parts.game, rules) &&
                 parts.game.find_first_of("Xx/-") != std::string::npos);
    totals += !parts.totals.empty() && number_in(parts.totals[0]) > 2 * rules.rack() ? 1 : 0;
  }
  return has_games || (totals > 0 && 2 * totals >= rows.size());
}

}  // namespace scorebook::files
