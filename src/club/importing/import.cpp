#include "club/importing/import.hpp"

#include <algorithm>
#include <set>

#include "book/backup.hpp"
#include "book/events.hpp"
#include "club/importing/file_games.hpp"
#include "club/importing/knowledge.hpp"
#include "files/lane_message.hpp"
#include "play/names.hpp"

namespace scorebook::club {
namespace {

constexpr std::size_t longest_paste = std::size_t{256} * 1024;

void question_dates(Club& club, const CheckedGames& checked) {
  for (const auto& [date, counts] : checked.plan().by_date) {
    if (date > club.today() && counts.added > 0)
      club.doubt(fault("unconfirmed.future", to_text(date)));
  }
  if (const auto& news = checked.news; news && !news->charged_late.empty())
    club.doubt(fault("unconfirmed.old_fees", news->charged_late.size(),
                     to_text(news->charged_late.front()), news->league));
}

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

/// Adds a helper's games to those of the league that the message names. Throws if there is none.
void add_lane_games(Transaction& book, const files::LaneMessage& message,
                    const NewGames::Source& source, std::deque<NewGames>& by_league) {
  const book::LeagueName league = book::known_league(book, message.league);
  const bowling::Rules rules = book::load_outline(book, league).terms.rules_on(message.date).game;
  const auto into = std::ranges::find(by_league, league.serial, [](const NewGames& each) {
    return each.occasion.place.competition();
  });
  if (into == by_league.end()) fail("not_found.league", message.league);
  into->sources.push_back(source);
  for (const files::LaneMessage::Game& sent : message.games) {
    in_file(source.file, sent.line, [&] {
      const auto game = bowling::read(sent.balls, rules);
      if (!game || !game->complete() || game->total() != sent.total) fail("bad_input.lane_message");
      into->games.push_back({.name = checked_name(sent.name),
                             .date = message.date,
                             .rules = rules,
                             .score = score_of(*game),
                             .number = sent.number,
                             .place = book::LeaguePlace{league.serial, message.week, sent.team},
                             .source = static_cast<std::uint32_t>(into->sources.size() - 1),
                             .line = sent.line});
    });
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
    for (files::LaneMessage message : messages) {
      club_.book.read([&](Transaction& book) {
        // The league may have been renamed since the helper was given the lane.
        if (destination_.place.league() != nullptr && !book::find_league(book, message.league)) {
          listener_.doubt({{file.name(), "", message.games.empty() ? 0 : message.games[0].line, "",
                            fault("unconfirmed.lane_league", message.league, destination_.name)}});
          ++doubts_;
          message.league = destination_.name;
        }
        add_lane_games(book, message, {file.name(), "", file_names_.size()}, by_league_);
      });
    }
    for (const std::int64_t line : others)
      listener_.doubt({{file.name(), "", line, "", fault("unconfirmed.beside_lanes")}});
    doubts_ += std::ssize(others);
  });
  file_names_.push_back(file.name());
}

void Import::read(ByteSource& file) {
  if (book::is_backup(file.peek(256))) fail_at("backup", fault("unrecognised.backup", file.name()));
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
  findings_ += in_file(file.name(), 0, [&] { return games.finish(); });
}

Summary Import::check_and_save(Transaction& book, Imported& imported, bool is_held,
                               const ProgressSink& progress) {
  std::vector<std::unique_ptr<Competition>> competitions;
  std::deque<CheckedGames> batches;
  for (NewGames& incoming : by_league_) {
    if (incoming.games.empty()) continue;
    competitions.push_back(Competition::at(book, incoming.occasion));
    const CheckedGames& checked = batches.emplace_back(club_, book, *competitions.back(), incoming);
    question_dates(club_, checked);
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
    if (imported.dry_run) club_.consent = Consent::rehearsed;
    club_.questions.clear();
    club_.book.read(work);
    if (imported.dry_run) imported.questions = std::exchange(club_.questions, {});
    imported.is_unconfirmed = !imported.refused && !imported.dry_run;
  } else {
    imported.change = club_.change(work);
  }
  return imported;
}

}  // namespace scorebook::club
