#include "book/import.hpp"

#include <algorithm>
#include <map>

#include "book/export.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"
#include "text/failure.hpp"

namespace scorebook::book {
namespace {

constexpr std::array all_orders{DateOrder::ymd, DateOrder::mdy, DateOrder::dmy};

struct WrittenDate {
  DateReadings readings;
  std::string text;
  std::int64_t line = 0;
  bool is_title = false;
};

WrittenDate read_written(const audit::FoundGame& game) {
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

  void add(const audit::FoundGame& found) {
    auto& sources = intake_.sources;
    if (games_.empty() || sources.back().sheet != found.sheet)
      sources.push_back({file_, std::string(found.sheet), file_index_});
    const auto [date, is_new] = dates_.try_emplace({std::string(found.date), found.title_year});
    if (is_new) date->second = read_written(found);
    any_named_ = any_named_ || !found.name.empty();
    const bool has_balls = !found.game.rolls().empty();
    const int handicap = found.handicap.value_or(0);
    games_.emplace_back(
        NewGame{.bowler = {.name = found.name.empty() ? options_.name : unguarded(found.name),
                           .handicap = std::abs(handicap) <= max_handicap ? handicap : 0,
                           .game = found.game,
                           .bare_total = has_balls ? std::nullopt : std::optional(found.total)},
                .number = found.number,
                .faulty = found.faulty,
                .source = sources.size() - 1,
                .line = found.line},
        &date->second);
  }

  /// Gives each game its name and date, and gives the number of findings.
  std::int64_t finish(const audit::Listener& listener) {
    if (!any_named_ && options_.name.empty()) fail("usage.no_names");
    const std::vector<const WrittenDate*> dates = dates_to_settle();
    const DateOrder order = options_.date_order ? *options_.date_order : settle_order(dates);
    std::int64_t findings = 0;
    std::pair<std::size_t, std::int64_t> last_refused;
    for (auto& [game, written] : games_) {
      std::optional<Date> date = written->readings.under(order);
      if (yields_to_option(*written)) date = options_.date;
      if (!date && dates.empty() && (written->text.empty() || written->is_title))
        throw Failure(at_line(game.line, fault("usage.no_date")));
      try {
        if (!date) fail(written->text.empty() ? "bad_date.blank" : "bad_date.cell", written->text);
        game.date = to_text(*date);
        game.bowler.name = checked_name(game.bowler.name);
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

std::int64_t read_games(ByteSource& file, const ImportOptions& options, audit::Listener listener,
                        Intake& intake) {
  FileGames games(file.name(), options, intake);
  listener.game = [&, also = listener.game](const audit::FoundGame& found) {
    also(found);
    games.add(found);
  };
  const audit::Counts counts = check_bowling(file, options.rules, options.overrides, listener);
  try {
    return counts.findings + games.finish(listener);
  } catch (Failure& failure) {
    failure.file = file.name();
    throw;
  }
}

Date given_date(std::string_view text, std::optional<DateOrder> order) {
  if (text == "today" || text == "오늘") return today();
  const DateReadings readings = read_date(text);
  const std::optional<Date> date = order ? readings.under(*order) : readings.certain();
  if (date && date->year > 0) return *date;
  fail(!date && !order && readings.any() ? "ambiguous.date" : "usage.date", text);
}

std::optional<DateOrder> date_order_named(std::string_view name) {
  if (name == "ymd") return DateOrder::ymd;
  if (name == "mdy") return DateOrder::mdy;
  return name == "dmy" ? std::optional(DateOrder::dmy) : std::nullopt;
}

}  // namespace scorebook::book
