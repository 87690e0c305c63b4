#include "club/importing/file_games.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "base/unicode.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"
#include "table/spreadsheet.hpp"

namespace scorebook::club {
namespace {

WrittenDate read_written(const files::FoundGame& game) {
  WrittenDate written{game.date_is_title ? find_date(game.date) : read_cell_date(game.date),
                      std::string(game.date), game.line, game.date_is_title};
  for (std::optional<Date>& date : written.readings.by_order) {
    if (date && date->year == 0)
      date = read_date(to_text({game.title_year, date->month, date->day})).certain();
  }
  return written;
}

/// A handicap that the row's sum includes only once is the whole series'.
std::optional<int> handicap_of(const files::FoundGame& found) {
  const int games = std::max(found.handicap_shared_by, 1);
  if (!found.handicap || std::abs(*found.handicap / games) > max_handicap) return std::nullopt;
  return *found.handicap % games == 0 ? std::optional(*found.handicap / games) : std::nullopt;
}

}  // namespace

void FileGames::add(const files::FoundGame& found) {
  NewGames& incoming = games_of(found.league, found.event);
  const bool is_event = incoming.occasion.place.event() != nullptr;
  if (found.is_baker && !is_event) {
    bakers_.lines.emplace_back(found.line, found.line);
    ++bakers_.rows;
    return;
  }
  const bool in_league = incoming.occasion.place.league() != nullptr;
  if (!in_league && found.score.attendance != Attendance::bowled) return;
  // A Baker team's scores may stand under a heading for teams.
  const std::string_view other = is_event && found.heading.empty() ? found.team : found.heading;
  const std::string_view name =
      found.name.empty() && options_.overrides.bowler.empty() ? other : found.name;
  auto& sources = incoming.sources;
  if (sources.empty() || sources.back().file_index != file_index_ ||
      sources.back().sheet != found.sheet)
    sources.push_back({file_, std::string(found.sheet), file_index_});
  any_named_ = any_named_ || !name.empty();
  const bool is_vacancy = found.score.attendance == Attendance::vacant;
  NewGame& game = incoming.games.emplace_back(
      NewGame{.name = name.empty() && !is_vacancy ? options_.overrides.bowler
                                                  : options_.overrides.spelt(unguarded(name)),
              .rules = found.rules,
              .score = found.score,
              // Each stage counts its games from 1, and a date does so only once.
              .number = found.stage > 0 && !is_event ? std::nullopt : found.number,
              .handicap = handicap_of(found),
              .place = incoming.occasion.place,
              .faulty = found.faulty,
              .source = static_cast<std::uint32_t>(sources.size() - 1),
              .line = found.line});
  const bool same_date =
      !added_.empty() && added_.back().date->text == found.date && year_ == found.title_year;
  added_.push_back({&incoming, &game, same_date ? added_.back().date : &date_of(found)});
  year_ = found.title_year;
  if (is_event) place_in_event(added_.back(), found);
  if (in_league) place_in_league(added_.back(), found);
}

std::int64_t FileGames::finish() {
  constexpr std::size_t most_listed = 10;
  bakers_.lines.resize(std::min(bakers_.lines.size(), most_listed));
  if (bakers_.rows > 0) listener_.left_out(bakers_);
  if (!any_named_ && options_.overrides.bowler.empty() && bakers_.rows == 0) fail("usage.no_names");
  if (options_.first_number) number_from(*options_.first_number);
  const std::vector<const WrittenDate*> dates = dates_to_settle();
  const DateOrder order = options_.date_order ? *options_.date_order : settle_order(dates);

  std::set<Date> nights_with_handicaps;
  for (const Added& added : added_) {
    const auto& [incoming, game, written] = added;
    const std::optional<Date> date = date_for(added, order);
    if (!date && dates.empty() && (written->text.empty() || written->is_title))
      throw Failure(at_line(game->line, fault("usage.no_date")));
    try {
      if (!date) fail(written->text.empty() ? "bad_date.blank" : "bad_date.cell", written->text);
      game->date = *date;
      tidy_name(*game);
    } catch (const Failure& failure) {
      refuse(added, failure.error());
    }
    if (game->handicap.value_or(0) != 0 && game->place.competition() == 0)
      nights_with_handicaps.insert(game->date);
  }
  // Outside a league, a night in which every handicap is 0 has none.
  for (const auto& [incoming, game, written] : added_) {
    if (game->place.competition() == 0 && !nights_with_handicaps.contains(game->date))
      game->handicap.reset();
  }
  return findings_;
}

void FileGames::number_from(int first) {
  int lowest = INT_MAX;
  for (const Added& added : added_) lowest = std::min(lowest, added.game->number.value_or(INT_MAX));
  for (const Added& added : added_) {
    if (added.game->number) *added.game->number += first - lowest;
  }
}

std::optional<Date> FileGames::date_for(const Added& added, DateOrder order) const {
  const WrittenDate& written = *added.date;
  if (yields_to_option(written)) return options_.date;
  const std::optional<Date> date = written.readings.under(order);
  // A title does not date several weeks.
  const bool is_undated =
      written.text.empty() || (written.is_title && (!date || has_several_weeks_));
  return added.game->place.in_league().week && is_undated ? Date() : date;
}

void FileGames::tidy_name(NewGame& game) {
  if (game.name.empty() && game.score.attendance == Attendance::vacant) return;
  auto known = checked_names_.find(game.name);
  if (known == checked_names_.end())
    known = checked_names_.emplace(game.name, checked_name(game.name)).first;
  game.name = known->second;
}

NewGames& FileGames::games_of(std::string_view league, std::string_view event) {
  const bool is_event = !event.empty();
  const auto [known, is_new] =
      routes_.try_emplace({is_event, std::string(is_event ? event : league)});
  if (!is_new) return *known->second;
  const auto is_named = [&, name = fold(unguarded(known->first.second))](const NewGames& each) {
    return !name.empty() && fold(each.occasion.name) == name &&
           (each.occasion.place.event() != nullptr) == is_event;
  };
  auto found = std::ranges::find_if(by_league_, is_named);
  if (found == by_league_.end()) found = by_league_.begin();
  return *(known->second = &*found);
}

void FileGames::place_in_event(const Added& added, const files::FoundGame& found) {
  NewGame& game = *added.game;
  book::EventPlace& place = *game.place.event();
  if (const std::string_view squad = found.squad.empty() ? found.team : found.squad; !squad.empty())
    place.squad = unguarded(squad);
  if (found.stage != 0) place.stage = found.stage;
  game.division = found.division.empty() ? to_.division : unguarded(found.division);
  if (found.handicap && !game.handicap)
    refuse(added, fault("wrong_total.handicap_once", *found.handicap));
}

void FileGames::place_in_league(const Added& added, const files::FoundGame& found) {
  NewGame& game = *added.game;
  book::LeaguePlace& place = *game.place.league();
  if (!found.team.empty()) place.team = options_.overrides.spelt(unguarded(found.team));
  if (found.week != 0) place.week = found.week;
  place.position = std::clamp(found.position, 0, 100);
  has_several_weeks_ = has_several_weeks_ || place.week != added_.front().game->place.round();
  const int handicap = found.handicap.value_or(0);
  if (found.handicap_shared_by > 1 && handicap != 0)
    refuse(added, fault("wrong_total.handicap_once", handicap));
  if (std::abs(handicap) > max_handicap) refuse(added, fault("bad_mark.handicap", handicap));
  if (game.score.was_played() && !can_score(game.rules, *game.score.total))
    refuse(added, fault("impossible_score.total", *game.score.total, game.rules.name()));
}

void FileGames::refuse(const Added& added, const Error& error) {
  const std::pair place(added.game->source, added.game->line);
  if (std::exchange(added.game->faulty, true) || std::exchange(last_refused_, place) == place)
    return;
  ++findings_;
  listener_.finding(added.incoming->finding_on(*added.game, error));
}

const WrittenDate& FileGames::date_of(const files::FoundGame& found) {
  const auto [date, is_new] = dates_.try_emplace({std::string(found.date), found.title_year});
  if (!is_new) return date->second;
  date->second = read_written(found);
  if (found.title_year != 0) turn_the_year(date->second, found);
  return date->second;
}

void FileGames::turn_the_year(WrittenDate& written, const files::FoundGame& found) {
  constexpr int longest_break = 120;
  const bool has_no_year = std::ranges::any_of(
      find_date(found.date).by_order, [](const auto& date) { return date && date->year == 0; });
  bool is_turned = false;
  for (std::size_t order = 0; std::optional<Date> & date : written.readings.by_order) {
    Date& earliest =
        earliest_.try_emplace({order++, found.title_year}, DateRange().to).first->second;
    if (!date || date->year != found.title_year) continue;
    const bool turns = has_no_year && earliest != DateRange().to && earliest.month > 6 &&
                       *date < days_after(earliest, -longest_break);
    if (turns) date = read_date(to_text({date->year + 1, date->month, date->day})).certain();
    if (!turns) earliest = std::min(earliest, *date);
    is_turned = is_turned || turns;
  }
  if (is_turned && ++doubts == 1)
    listener_.doubt({{file_, std::string(found.sheet), found.line, "",
                      fault("unconfirmed.year", written.text, found.title_year + 1)}});
}

bool FileGames::yields_to_option(const WrittenDate& date) const {
  return options_.date && (date.text.empty() || (date.is_title && !date.readings.certain()));
}

std::vector<const WrittenDate*> FileGames::dates_to_settle() const {
  std::vector<const WrittenDate*> dates;
  for (const auto& [key, date] : dates_) {
    if (date.readings.any() && !yields_to_option(date)) dates.push_back(&date);
  }
  std::ranges::sort(dates, {}, &WrittenDate::line);
  return dates;
}

}  // namespace scorebook::club
