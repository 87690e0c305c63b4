#include "club/import.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "files/spreadsheet.hpp"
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
  constexpr int first_serial = 20'000;
  WrittenDate written{{}, std::string(game.date), game.line, game.date_is_title};
  const int serial = to_integer(game.date.substr(0, game.date.find('.'))).value_or(0);
  if (!game.date_is_title && serial >= first_serial && serial < 100'000) {
    written.readings.by_order.fill(date_of_serial(serial));
  } else {
    written.readings = game.date_is_title ? find_date(game.date) : read_date(game.date);
  }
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
    if (games_.empty() || sources.back().sheet != found.sheet)
      sources.push_back({file_, std::string(found.sheet), file_index_});
    const auto [date, is_new] = dates_.try_emplace({std::string(found.date), found.title_year});
    if (is_new) date->second = read_written(found);
    any_named_ = any_named_ || !found.name.empty();
    const bool plausible = std::abs(found.handicap.value_or(0)) <= max_handicap;
    games_.emplace_back(
        NewGame{
            .name = found.name.empty() ? options_.name : std::string(files::unguarded(found.name)),
            .rules = found.game.rules(),
            .score =
                found.game.rolls().empty() ? Score{.total = found.total} : score_of(found.game),
            .number = found.number,
            .handicap = plausible ? found.handicap : std::nullopt,
            .faulty = found.faulty,
            .source = static_cast<std::uint32_t>(sources.size() - 1),
            .line = found.line},
        &date->second);
  }

  /// Gives each game its name and date, and gives the number of findings.
  std::int64_t finish(const files::Listener& listener) {
    if (!any_named_ && options_.name.empty()) fail("usage.no_names");
    const std::vector<const WrittenDate*> dates = dates_to_settle();
    const DateOrder order = options_.date_order ? *options_.date_order : settle_order(dates);
    std::int64_t findings = 0;
    std::pair<std::uint32_t, std::int64_t> last_refused;
    const auto first = std::ssize(intake_.games);
    for (auto& [game, written] : games_) {
      std::optional<Date> date = written->readings.under(order);
      if (yields_to_option(*written)) date = options_.date;
      if (!date && dates.empty() && (written->text.empty() || written->is_title))
        throw Failure(at_line(game.line, fault("usage.no_date")));
      try {
        if (!date) fail(written->text.empty() ? "bad_date.blank" : "bad_date.cell", written->text);
        game.date = *date;
        game.name = checked_name(game.name);
        intake_.games.push_back(std::move(game));
      } catch (const Failure& failure) {
        const std::pair place(game.source, game.line);
        if (game.faulty || std::exchange(last_refused, place) == place) continue;
        ++findings;
        listener.finding({.file = file_,
                          .sheet = intake_.sources[game.source].sheet,
                          .line = game.line,
                          .error = failure.error()});
      }
    }
    // A night in which every handicap is 0 has none.
    std::map<Date, bool> has_handicaps;
    const std::ranges::subrange added(intake_.games.begin() + first, intake_.games.end());
    for (const NewGame& game : added) has_handicaps[game.date] |= game.handicap.value_or(0) != 0;
    for (NewGame& game : added)
      game.handicap = has_handicaps[game.date] ? game.handicap : std::nullopt;
    return findings;
  }

 private:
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
  std::vector<std::pair<NewGame, const WrittenDate*>> games_;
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
    listener_.game(found);
    games.add(found);
  };
  findings_ +=
      check_bowling(file, bowling_rules_in(given_), overrides_in(given_), listener).findings;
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
