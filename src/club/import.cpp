#include "club/import.hpp"

#include <algorithm>
#include <unordered_map>

#include "base/unicode.hpp"
#include "table/spreadsheet.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

struct ImportOptions {
  std::string name;
  std::optional<Date> date;
  std::optional<DateOrder> date_order;
};

constexpr std::array all_orders{DateOrder::ymd, DateOrder::mdy, DateOrder::dmy};

struct WrittenDate {
  DateReadings readings;
  std::string text;
  std::int64_t line = 0;
  bool is_title = false;
};

WrittenDate read_written(const files::FoundGame& game) {
  WrittenDate written{game.date_is_title ? find_date(game.date) : read_cell_date(game.date), std::string(game.date),
                      game.line, game.date_is_title};
  for (std::optional<Date>& date : written.readings.by_order) {
    if (date && date->year == 0)
      date = read_date(to_text({game.title_year, date->month, date->day})).certain();
  }
  return written;
}

/// The one order of day and month that suits every date of the file.
DateOrder settle_order(const std::vector<const WrittenDate*>& dates) {
  std::vector<DateOrder> orders(all_orders.begin(), all_orders.end());
  for (const WrittenDate* date : dates) {
    std::erase_if(orders, [&](DateOrder order) { return !date->readings.under(order); });
    if (orders.empty())
      throw Failure(at_line(date->line, fault("ambiguous.mixed_dates", date->text)));
  }
  for (const WrittenDate* date : dates) {
    const Date one = *date->readings.under(orders.front());
    for (const DateOrder order : orders) {
      const Date other = *date->readings.under(order);
      if (other != one)
        throw Failure(at_line(date->line,
                              fault("ambiguous.dates", date->text, to_text(one), to_text(other))));
    }
  }
  return orders.front();
}

class FileGames {
 public:
  FileGames(const std::string& file, const ImportOptions& options, Intake& intake)
      : file_(file),
        options_(options),
        intake_(intake),
        file_index_(intake.sources.empty() ? 0 : intake.sources.back().file_index + 1) {}

  void add(const files::FoundGame& found) {
    auto& sources = intake_.sources;
    if (written_.empty() || sources.back().sheet != found.sheet)
      sources.push_back({file_, std::string(found.sheet), file_index_});
    const bool same_date = !written_.empty() && written_.back()->text == found.date && year_ == found.title_year;
    written_.push_back(same_date ? written_.back() : &date_of(found));
    year_ = found.title_year;
    any_named_ = any_named_ || !found.name.empty();
    const bool is_vacancy = found.score.attendance == Attendance::vacant;
    intake_.games.push_back({.name = found.name.empty() && !is_vacancy ? options_.name : std::string(unguarded(found.name)),
                             .rules = found.rules,
                             .score = found.score,
                             .number = found.number,
                             .handicap = handicap_of(found),
                             .faulty = found.faulty,
                             .source = static_cast<std::uint32_t>(sources.size() - 1),
                             .line = found.line});
  }

  /// Gives each game its name and date, and gives the number of findings.
  std::int64_t finish(const files::Listener& listener) {
    if (!any_named_ && options_.name.empty()) fail("usage.no_names");
    const std::vector<const WrittenDate*> dates = dates_to_settle();
    const DateOrder order = options_.date_order ? *options_.date_order : settle_order(dates);
    std::int64_t findings = 0;
    std::pair<std::uint32_t, std::int64_t> last_refused;
    const std::ranges::subrange added(intake_.games.end() - std::ssize(written_), intake_.games.end());
    std::unordered_map<std::string, std::string> checked_names;
    for (std::size_t index = 0; NewGame& game : added) {
      const WrittenDate* written = written_[index++];
      std::optional<Date> date = written->readings.under(order);
      if (yields_to_option(*written)) date = options_.date;
      if (!date && dates.empty() && (written->text.empty() || written->is_title))
        throw Failure(at_line(game.line, fault("usage.no_date")));
      try {
        if (!date) fail(written->text.empty() ? "bad_date.blank" : "bad_date.cell", written->text);
        game.date = *date;
        if (!checked_names.contains(game.name) && game.score.attendance != Attendance::vacant)
          checked_names[game.name] = checked_name(game.name);
        if (const auto name = checked_names.find(game.name); name != checked_names.end()) game.name = name->second;
      } catch (const Failure& failure) {
        const std::pair place(game.source, game.line);
        if (std::exchange(game.faulty, true) || std::exchange(last_refused, place) == place) continue;
        ++findings;
        listener.finding(intake_.finding_on(game, failure.error()));
      }
    }
    // A night in which every handicap is 0 has none.
    std::map<Date, bool> has_handicaps;
    
    for (const NewGame& game : added) has_handicaps[game.date] |= game.handicap.value_or(0) != 0;
    for (NewGame& game : added)
      game.handicap = has_handicaps[game.date] ? game.handicap : std::nullopt;
    return findings;
  }

 private:
  const WrittenDate& date_of(const files::FoundGame& found) {
    const auto [date, is_new] = dates_.try_emplace({std::string(found.date), found.title_year});
    if (is_new) date->second = read_written(found);
    return date->second;
  }

  /// A handicap that the row's sum includes only once is the whole series'.
  static std::optional<int> handicap_of(const files::FoundGame& found) {
    const int games = std::max(found.handicap_shared_by, 1);
    if (!found.handicap || std::abs(*found.handicap / games) > max_handicap) return std::nullopt;
    return *found.handicap % games == 0 ? std::optional(*found.handicap / games) : std::nullopt;
  }

  /// `--date` stands in for a date that is missing, and for a title that does not settle one.
  [[nodiscard]] bool yields_to_option(const WrittenDate& date) const {
    return options_.date && (date.text.empty() || (date.is_title && !date.readings.certain()));
  }

  [[nodiscard]] std::vector<const WrittenDate*> dates_to_settle() const {
    std::vector<const WrittenDate*> dates;
    for (const auto& [key, date] : dates_) {
      if (date.readings.any() && !yields_to_option(date)) dates.push_back(&date);
    }
    std::ranges::sort(dates, {}, &WrittenDate::line);
    return dates;
  }

  const std::string& file_;
  const ImportOptions& options_;
  Intake& intake_;
  std::size_t file_index_;
  std::map<std::pair<std::string, int>, WrittenDate> dates_;
  std::vector<const WrittenDate*> written_;  // For each of this file's games.
  int year_ = 0;
  bool any_named_ = false;
};

}  // namespace

files::Overrides overrides_in(const Parameters& given) {
  files::Overrides overrides{.sheet = given.text("sheet"), .encoding = given.text("encoding")};
  for (const std::string& choice : given.values("column")) {
    const std::size_t equals = choice.find('=');
    if (equals == std::string::npos || equals + 1 == choice.size())
      fail("usage.column", choice, given.spelling("column"));
    overrides.columns.emplace_back(fold(choice.substr(0, equals)), choice.substr(equals + 1));
  }
  return overrides;
}

Import::Import(Club& club, const Parameters& given, files::Listener listener)
    : club_(club),
      given_(given),
      listener_(std::move(listener)),
      intake_{.replaces = given.flag("replace")} {}

void Import::read(ByteSource& file) {
  const auto name = given_.value("name");
  const ImportOptions options{name ? checked_name(*name) : "", club_.date_in(given_, "date"),
                              date_order_in(given_)};
  FileGames games(file.name(), options, intake_);
  files::Listener listener = listener_;
  listener.game = [&](const files::FoundGame& found) {
    if (listener_.game) listener_.game(found);
    games.add(found);
  };
  files::Overrides overrides = overrides_in(given_);
  overrides.keeps_games = true;
  findings_ += check_bowling(file, bowling_rules_in(given_), overrides, listener).findings;
  file_names_.push_back(file.name());
  try {
    findings_ += games.finish(listener);
  } catch (Failure& failure) {
    failure.file = file.name();
    throw;
  }
}

Imported Import::finish(const ProgressSink& progress) {
  Imported imported{.dry_run = given_.flag("dry-run")};
  const bool skips = given_.flag("skip-bad");
  const auto work = [&](Transaction& book) {
    Plan plan(book, intake_);
    for (const files::Finding& conflict : plan.conflicts) listener_.finding(conflict);
    imported.findings = findings_ + std::ssize(plan.conflicts);
    imported.refused = imported.findings > 0 && !skips;
    imported.counts =
        imported.refused ? IntakeCounts{0, 0, plan.counts.already_there} : plan.counts;
    imported.by_date = plan.by_date;
    imported.newcomers = plan.newcomers;
    if (!imported.refused && !imported.dry_run) plan.carry_out(progress);
    return Summary("import", join(file_names_, ", "), plan.counts.added, plan.counts.replaced);
  };
  if (imported.dry_run || (findings_ > 0 && !skips)) {
    club_.book.read(work);
  } else {
    imported.change = club_.change(work);
  }
  return imported;
}

}  // namespace scorebook::club
