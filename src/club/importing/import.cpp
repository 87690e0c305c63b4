#include "club/importing/import.hpp"

#include <algorithm>
#include <climits>
#include <set>
#include <unordered_map>

#include "base/unicode.hpp"
#include "book/backup.hpp"
#include "club/importing/knowledge.hpp"
#include "club/importing/lane_games.hpp"
#include "club/importing/written_dates.hpp"
#include "play/bowling_match.hpp"
#include "play/names.hpp"
#include "table/spreadsheet.hpp"

#include "book/events.hpp"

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

/// One file's games, on their way to their leagues.
class FileGames {
 public:
  FileGames(const std::string& file, std::size_t file_index, const ImportOptions& options,
            const Destination& to, std::deque<NewGames>& by_league, const files::Listener& listener)
      : file_(file),
        file_index_(file_index),
        options_(options),
        to_(to),
        by_league_(by_league),
        listener_(listener) {}

  void add(const files::FoundGame& found) {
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

  /// Gives each game its name and date, and gives the number of findings.
  std::int64_t finish() {
    constexpr std::size_t most_listed = 10;
    bakers_.lines.resize(std::min(bakers_.lines.size(), most_listed));
    if (bakers_.rows > 0) listener_.left_out(bakers_);
    if (!any_named_ && options_.overrides.bowler.empty() && bakers_.rows == 0)
      fail("usage.no_names");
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

  int doubts = 0;

 private:
  struct Added {
    const NewGames* incoming;
    NewGame* game;
    const WrittenDate* date;
  };

  void number_from(int first) {
    int lowest = INT_MAX;
    for (const Added& added : added_)
      lowest = std::min(lowest, added.game->number.value_or(INT_MAX));
    for (const Added& added : added_) {
      if (added.game->number) *added.game->number += first - lowest;
    }
  }

  /// A game with a week and no date of its own gets an empty one, for the schedule to fill in.
  [[nodiscard]] std::optional<Date> date_for(const Added& added, DateOrder order) const {
    const WrittenDate& written = *added.date;
    if (yields_to_option(written)) return options_.date;
    const std::optional<Date> date = written.readings.under(order);
    // A title does not date several weeks.
    const bool is_undated =
        written.text.empty() || (written.is_title && (!date || has_several_weeks_));
    return added.game->place.in_league().week && is_undated ? Date() : date;
  }

  void tidy_name(NewGame& game) {
    if (game.name.empty() && game.score.attendance == Attendance::vacant) return;
    auto known = checked_names_.find(game.name);
    if (known == checked_names_.end())
      known = checked_names_.emplace(game.name, checked_name(game.name)).first;
    game.name = known->second;
  }

  NewGames& games_of(std::string_view league, std::string_view event) {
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

  void place_in_event(const Added& added, const files::FoundGame& found) {
    NewGame& game = *added.game;
    book::EventPlace& place = *game.place.event();
    if (const std::string_view squad = found.squad.empty() ? found.team : found.squad;
        !squad.empty())
      place.squad = unguarded(squad);
    if (found.stage != 0) place.stage = found.stage;
    game.division = found.division.empty() ? to_.division : unguarded(found.division);
    if (found.handicap && !game.handicap)
      refuse(added, fault("wrong_total.handicap_once", *found.handicap));
  }

  void place_in_league(const Added& added, const files::FoundGame& found) {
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

  /// A row has one such finding, however many games it holds.
  void refuse(const Added& added, const Error& error) {
    const std::pair place(added.game->source, added.game->line);
    if (std::exchange(added.game->faulty, true) || std::exchange(last_refused_, place) == place)
      return;
    ++findings_;
    listener_.finding(added.incoming->finding_on(*added.game, error));
  }

  const WrittenDate& date_of(const files::FoundGame& found) {
    const auto [date, is_new] = dates_.try_emplace({std::string(found.date), found.title_year});
    if (!is_new) return date->second;
    date->second = read_written(found);
    if (found.title_year != 0) turn_the_year(date->second, found);
    return date->second;
  }

  /// A date that takes its year from a title, and falls months before all such dates above it, is
  /// guessed to be of the next year.
  void turn_the_year(WrittenDate& written, const files::FoundGame& found) {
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
  std::size_t file_index_;
  const ImportOptions& options_;
  const Destination& to_;  // For the rows that name none.
  std::deque<NewGames>& by_league_;
  const files::Listener& listener_;
  std::map<std::pair<std::string, int>, WrittenDate> dates_;
  std::map<std::pair<std::size_t, int>, Date> earliest_;  // By order of day and month, and by year.
  std::deque<Added> added_;
  files::LeftOut bakers_{file_, "", "baker"};
  std::unordered_map<std::string, std::string> checked_names_;
  std::map<std::pair<bool, std::string>, NewGames*>
      routes_;  // By whether it is an event, and name.
  std::pair<std::uint32_t, std::int64_t> last_refused_;
  std::int64_t findings_ = 0;
  int year_ = 0;
  bool any_named_ = false;
  bool has_several_weeks_ = false;
};

constexpr std::size_t longest_paste = std::size_t{256} * 1024;

void add_checked(Imported& imported, const CheckedGames& checked) {
  const Plan& plan = checked.plan();
  imported.findings += std::ssize(checked.findings);
  const auto add = [](GameCounts& to, const GameCounts& more) {
    to = {to.added + more.added, to.replaced + more.replaced,
          to.already_there + more.already_there};
  };
  add(imported.counts, plan.counts);
  for (const auto& [date, counts] : plan.by_date) add(imported.by_date[date], counts);
  // One whose games are all skipped does not come into the book.
  std::set<Serial> coming;
  for (const Plan::Step& step : plan.steps()) {
    if (step.player < 0 && coming.insert(step.player).second)
      imported.newcomers.push_back(plan.newcomers[-1 - step.player]);
  }
}

void add_series(std::vector<NewSeries>& all, const Plan& plan) {
  constexpr std::size_t most_shown = 2000;
  std::map<std::pair<Date, std::string_view>, std::size_t> places;
  for (const Plan::Step& step : plan.steps()) {
    const NewGame& game = *step.game;
    const auto [place, is_new] = places.try_emplace({game.date, game.name}, all.size());
    if (is_new && all.size() == most_shown) return;
    if (is_new) all.push_back({game.date, game.name, step.player < 0});
    all[place->second].scores.push_back(game.score.was_played() ? std::to_string(*game.score.total)
                                                                : written(game.score));
  }
}

}  // namespace

Import::Import(Club& club, ImportOptions options, files::Listener listener)
    : club_(club),
      options_(std::move(options)),
      listener_(std::move(listener)),
      destination_(club, options_.to),
      answers_(answers_for_names(options_.overrides)) {
  options_.overrides = with_knowledge(club, std::move(options_.overrides));
  if (destination_.games > 0) options_.overrides.known.games = destination_.games;
  options_.overrides.keeps_games = true;
  options_.overrides.keeps_absences = destination_.place.league() != nullptr;
  if (options_.date) check_not_far_ahead(*options_.date, club.today());
  if (destination_.place.event() != nullptr && !options_.date) options_.date = club.today();
  const auto add = [&](book::Occasion occasion) {
    if (by_league_.empty() || occasion.place.competition() != destination_.place.competition())
      by_league_.push_back({.occasion = std::move(occasion),
                            .first_number = options_.first_number.value_or(1),
                            .replaces = options_.replaces});
  };
  add(destination_);
  by_league_[0].kind = destination_.kind;
  for (const auto& [serial, name] : club.book.read(book::all_leagues))
    add({book::LeaguePlace{serial}, name});
  for (const auto& [serial, name] : club.book.read(book::all_events))
    add({book::EventPlace{serial}, name});
}

void Import::read_lanes(ByteSource& file) {
  in_file(file.name(), 0, [&] {
    const auto [messages, others] =
        files::read_lane_messages(file.read_all(longest_paste, "too_large.lane_messages"));
    for (const files::LaneMessage& message : messages)
      club_.book.read([&](Transaction& book) {
        add_lane_games(book, message, {file.name(), "", file_names_.size()}, by_league_);
      });
    for (const std::int64_t line : others)
      listener_.doubt({{file.name(), "", line, "", fault("unconfirmed.beside_lanes")}});
    doubts_ += std::ssize(others);
  });
  file_names_.push_back(file.name());
}

void Import::read(ByteSource& file) {
  if (book::is_backup(file.peek(256)))
    at_field("backup", [&] { fail("unrecognised.backup", file.name()); });
  if (files::has_lane_message(file.peek(longest_paste))) {
    read_lanes(file);
    return;
  }
  FileGames games(file.name(), file_names_.size(), options_, destination_, by_league_, listener_);
  files::Listener listener = listener_;
  listener.game = [&](const files::FoundGame& found) {
    if (listener_.game) listener_.game(found);
    games.add(found);
  };
  listener.answer = [&](const std::string& question, const std::string& answer) {
    answers_[question] = answer;
  };
  const files::Counts counts =
      check_bowling(file, destination_.rules, options_.overrides, listener);
  findings_ += counts.findings;
  doubts_ += counts.doubts + std::min(games.doubts, 1);
  file_names_.push_back(file.name());
  in_file(file.name(), 0, [&] { findings_ += games.finish(); });
}

Summary Import::check_and_save(Transaction& book, Imported& imported, bool is_held,
                               const ProgressSink& progress) {
  std::vector<std::unique_ptr<Competition>> competitions;
  std::deque<CheckedGames> batches;
  for (NewGames& incoming : by_league_) {
    if (incoming.games.empty()) continue;
    competitions.push_back(Competition::at(book, incoming.occasion));
    const CheckedGames& checked = batches.emplace_back(club_, book, *competitions.back(), incoming);
    for (const auto& [date, counts] : checked.plan().by_date) {
      if (date > club_.today() && counts.added > 0)
        club_.doubt(fault("unconfirmed.future", to_text(date)));
    }
    for (const files::Finding& finding : checked.findings) listener_.finding(finding);
    add_checked(imported, checked);
  }
  imported.refused = imported.findings > 0 && !options_.skips_bad;
  if (imported.refused) imported.counts = {0, 0, imported.counts.already_there};
  const bool saves = !imported.refused && !is_held;
  for (CheckedGames& checked : batches) {
    if (saves) checked.carry_out(progress);
    if (is_held) add_series(imported.series, checked.plan());
    if (checked.news) imported.leagues.push_back(*checked.news);
  }
  if (saves) store_answers(book, answers_);
  return Summary("import", join(file_names_, ", "), imported.counts.added,
                 imported.counts.replaced);
}

Imported Import::finish(bool is_confirmed, const ProgressSink& progress) {
  Imported imported{.findings = findings_, .dry_run = options_.is_dry_run, .doubts = doubts_};
  const bool is_held =
      options_.is_dry_run || (doubts_ > 0 && !is_confirmed && club_.consent != Consent::given);
  const auto work = [&](Transaction& book) {
    return check_and_save(book, imported, is_held, progress);
  };
  if (is_held || (findings_ > 0 && !options_.skips_bad)) {
    club_.book.read(work);
    imported.is_unconfirmed = !imported.refused && !imported.dry_run;
  } else {
    imported.change = club_.change(work);
  }
  return imported;
}

}  // namespace scorebook::club
