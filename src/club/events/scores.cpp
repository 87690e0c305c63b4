#include "club/events/scores.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "play/names.hpp"

namespace scorebook::club {

namespace {

bool is_in_field(const tournament::Results& results, const tournament::Entrant& entry, int stage) {
  return std::ranges::any_of(results.stage_of(entry, stage).field(),
                             [&](const tournament::Standing* standing) {
                               return std::ranges::count(standing->who->members, &entry) > 0;
                             });
}

/// Which of a bowler's entries a score is for. `said` may be a squad, or else a team or nothing.
const tournament::Entrant& entry_meant(const tournament::Results& results,
                                       std::vector<const tournament::Entrant*> own, int stage,
                                       const std::string& said) {
  const std::string name = own[0]->name;
  const auto is_said = [folded = fold(said)](const tournament::Entrant& entry) {
    return fold(entry.squad) == folded;
  };
  for (const tournament::Entrant* entry : own) {
    if (is_said(*entry)) return *entry;
  }
  if (own.size() > 1 && stage > 1)
    std::erase_if(own, [&](const tournament::Entrant* entry) {
      return !is_in_field(results, *entry, stage);
    });
  if (own.empty()) fail("bad_event.not_in_stage", name, stage);
  if (own.size() > 1) fail("bad_event.which_squad", name);
  if (stage == 1 && !said.empty() && !own[0]->squad.empty() && fold(said) != fold(own[0]->team) &&
      std::ranges::any_of(results.event.entries, is_said))
    fail("bad_event.other_squad", name, own[0]->squad, said);
  return *own[0];
}

void check_is_drawn(const tournament::Results& results, const tournament::Entrant& entry,
                    int stage) {
  if (results.stage_of(entry, stage).field().empty() && stage > 1)
    fail("bad_event.stage_waits", stage, stage - 1);
}

Error stray_error(const tournament::Stray& stray) {
  using enum tournament::Stray::Why;
  if (stray.why == leaves_gap)
    return fault("bad_event.leaves_gap", stray.name, stray.game->number, stray.game->number - 1);
  if (stray.why == past_the_last)
    return fault("bad_event.past_the_last", stray.name, stray.game->stage, stray.game->number);
  return fault(stray.why == is_out ? "bad_event.is_out" : "bad_event.not_in_stage", stray.name,
               stray.game->stage);
}

/// The games that the event's rules have no place for, each with the reason.
std::vector<std::pair<const tournament::Game*, Error>> misfits_in(
    const tournament::Results& results) {
  std::vector<std::pair<const tournament::Game*, Error>> misfits;
  const auto add_barred = [&](const tournament::StageResult& stage,
                              const tournament::Standing& standing) {
    for (const tournament::Played& played : standing.games) {
      for (const tournament::Game* game : played.games) {
        if (const auto bar = stage.bar_to(*standing.who, game->number))
          misfits.emplace_back(game, *bar);
      }
    }
  };
  for (const tournament::Division& division : results.divisions) {
    for (const tournament::StageResult& stage : division.stages) {
      for (const tournament::Standing* standing : stage.field()) add_barred(stage, *standing);
    }
  }
  for (const auto* strays : {&results.misplaced, &results.strays}) {
    for (const tournament::Stray& stray : *strays)
      misfits.emplace_back(stray.game, stray_error(stray));
  }
  return misfits;
}

}  // namespace

void EventUnderWay::admit(NewGames& incoming, const Refuse& refuse) {
  for (NewGame& game : incoming.games) {
    try {
      if (!game.faulty) admit(game);
    } catch (const Failure& failure) {
      refuse(game, failure.error(), std::nullopt);
    }
  }
}

void EventUnderWay::admit(NewGame& game) {
  const tournament::Tournament& event = before_->event;
  auto& [serial, stage, squad] = *game.place.event();
  if (game.rules != event.rules.game)
    fail("bad_league.other_rules", event.name, event.rules.game.name());
  const std::optional<int> handicap = std::exchange(game.handicap, std::nullopt);
  if (event.stage(stage).baker) {
    const auto team =
        std::ranges::find_if(before_->competitors, [&](const tournament::Competitor& who) {
          return who.is_team && fold(who.name) == fold(game.name);
        });
    if (team == before_->competitors.end()) fail("bad_event.no_team", game.name, stage);
    check_is_drawn(*before_, team->first(), stage);
    const int own = team->baker_handicap(event);
    if (handicap.value_or(own) != own) fail("bad_event.other_handicap", team->name, *handicap, own);
    game.name.clear();
    squad.clear();
    game.baker_team = team->name;
    return;
  }
  const auto [player, is_new] = players_.try_emplace(game.name);
  if (is_new) player->second = book::find_player(book_, game.name).value_or(book::Player()).serial;
  const auto own = before_->entries_of(player->second);
  if (own.empty() && stage > 1) fail("bad_event.not_in_stage", game.name, stage);
  if (own.size() == 1 || stage > 1) check_is_drawn(*before_, *own[0], stage);
  const tournament::Entrant& entry =
      own.empty() ? new_entry(game) : entry_meant(*before_, own, stage, squad);
  if (handicap) take_handicap(entry, *handicap);
  squad = own.empty() ? entry.squad : before_->squad_of(entry, stage);
}

/// The entry for a new name. The game's group may be a squad's name or a team's.
const tournament::Entrant& EventUnderWay::new_entry(const NewGame& game) {
  tournament::Entrant entry{.name = game.name,
                            .squad = game.group().empty() ? "" : checked_name(game.group())};
  const std::string said = label_key(game.group());
  std::vector<std::string_view> divisions;
  for (const tournament::Division& each : before_->divisions) {
    if (!each.name.empty()) divisions.push_back(each.name);
    if (label_key(each.name) == label_key(game.division)) entry.division = each.name;
  }
  const std::string key = game.name + '\n' + said;
  for (const tournament::Entrant& other : said.empty() || joining_.contains(key)
                                              ? std::span<const tournament::Entrant>()
                                              : before_->event.entries) {
    if (label_key(other.squad) == said) entry.squad = other.squad;
    if (label_key(other.team) != said) continue;
    entry = {
        .name = game.name, .squad = other.squad, .team = other.team, .division = other.division};
    break;
  }
  if (!joining_.contains(key) && !divisions.empty() && entry.division.empty())
    fail("bad_event.stranger", game.name, join(divisions, ", "));
  return joining_.try_emplace(key, entry).first->second;
}

void EventUnderWay::take_handicap(const tournament::Entrant& entry, int handicap) {
  const bool has_own = entry.average || entry.bonus != 0;
  const int own = has_own ? before_->event.handicap_of(entry)
                          : bonuses_.try_emplace(&entry, handicap).first->second;
  if (own != handicap) fail("bad_event.other_handicap", entry.name, handicap, own);
}

std::vector<tournament::Entrant> EventUnderWay::new_entries(const Plan& plan) const {
  std::vector<tournament::Entrant> entries;
  std::set<std::pair<Serial, std::string_view>> seen;
  std::map<std::pair<std::string_view, std::string_view>, const tournament::Entrant*> by_squad;
  for (const auto& [key, entry] : joining_) by_squad[{entry.name, entry.squad}] = &entry;
  for (const auto& [game, player, number, position, replaced] : plan.steps()) {
    if (player == 0 || !before_->entries_of(player).empty() ||
        !seen.emplace(player, game->group()).second)
      continue;
    const tournament::Entrant* joining = by_squad.at({game->name, game->group()});
    tournament::Entrant& entry = entries.emplace_back(*joining);
    entry.id = -std::ssize(entries);
    entry.person = player;
    entry.bonus = bonuses_.contains(joining) ? bonuses_.at(joining) : 0;
  }
  if (std::ssize(entries) + std::ssize(before_->event.entries) > tournament::max_entries)
    fail("too_large.entries", tournament::max_entries);
  return entries;
}

void EventUnderWay::try_out(const Plan& plan, NewGames& incoming, const Refuse& refuse) {
  tournament::Tournament trial = before_->event;
  for (const auto& [entry, bonus] : bonuses_) {
    if (entry->id != 0) trial.entries.at(entry - before_->event.entries.data()).bonus = bonus;
  }
  std::ranges::move(new_entries(plan), std::back_inserter(trial.entries));
  std::map<std::tuple<int, Serial, std::string, int>, const NewGame*> added;
  std::map<std::tuple<int, Serial, std::string, int>, int> corrected;
  for (const auto& [game, player, number, position, replaced] : plan.steps()) {
    const int stage = game->place.event()->stage;
    const int total = game->score.total.value_or(0);
    if (replaced != nullptr) {
      corrected[{stage, player, game->group(), number}] = total;
      continue;
    }
    added[{stage, player, game->group(), number}] = game;
    trial.games.push_back({stage, player, game->group(), number, total, total});
  }
  for (tournament::Game& game : trial.games) {
    const auto found = corrected.find({game.stage, game.person, game.group, game.number});
    if (found != corrected.end())
      game = {game.stage, game.person, game.group, game.number, found->second, found->second};
  }
  const tournament::Results after(std::move(trial));
  std::map<const NewGame*, Error> misfits;
  for (const auto& [game, error] : misfits_in(after)) {
    if (const auto found = added.extract({game->stage, game->person, game->group, game->number}))
      misfits.emplace(found.mapped(), error);
  }
  for (NewGame& game : incoming.games) {
    if (misfits.contains(&game)) refuse(game, misfits.at(&game), std::nullopt);
  }
}

std::optional<int> EventUnderWay::average_for(Serial player, const NewGame& /*game*/) const {
  const auto own = before_->entries_of(player);
  return own.empty() ? std::nullopt : own.front()->average;
}

std::optional<LeagueNews> EventUnderWay::news_of(const Plan& plan) const {
  LeagueNews news{before_->event.name, {}, LeagueNews::Joining::entrants};
  for (const tournament::Entrant& entry : new_entries(plan)) news.joined.push_back(entry.name);
  return news;
}

void EventUnderWay::follow(const Plan& plan) {
  for (const auto& [entrant, bonus] : bonuses_) {
    tournament::Entrant entry = *entrant;
    entry.bonus = bonus;
    if (entry.id != 0) store_entrant(book_, before_->event.serial, entry);
  }
  for (tournament::Entrant entry : new_entries(plan)) {
    entry.id = 0;
    entry.person = book::known_player(book_, entry.name).serial;
    store_entrant(book_, before_->event.serial, entry);
  }
}

NightSheet stage_sheet(Club& club, const tournament::Results& results,
                       const tournament::StageResult& stage) {
  const tournament::Tournament& event = results.event;
  NightSheet sheet{.league = {},
                   .night = {club.today(), stage.number},
                   .games = 1,
                   .highest_game = bowling::Game(event.rules.game).max()};
  std::map<std::pair<Serial, std::string>, std::map<int, book::Seat>> seats;
  club.book.read([&](Transaction& book) {
    for (const book::Seat& seat : book::seats_of_stage(book, event.serial, stage.number))
      seats[{seat.player, seat.group()}][seat.number] = seat;
    sheet.lanes = book::unfinished_in(book, book::EventPlace{event.serial, stage.number});
  });
  std::vector<const tournament::Standing*> field = stage.field();
  if (stage.number == 1)
    std::ranges::stable_sort(field, {}, [](const tournament::Standing* each) {
      return std::tie(each->who->first().squad, each->who->first().lane);
    });
  for (const tournament::Standing* standing : field) {
    sheet.games =
        std::max({sheet.games, standing->allowed, static_cast<int>(standing->games.size())});
    if (event.stage(stage.number).baker) {
      sheet.rows.push_back({standing->who->name, "", 0, seats[{0, standing->who->name}]});
      continue;
    }
    for (const tournament::Entrant* member : standing->who->members) {
      const std::string& squad = results.squad_of(*member, stage.number);
      sheet.rows.push_back({member->name,
                            stage.number == 1 ? squad : "",
                            0,
                            seats[{member->person, squad}],
                            {},
                            member->team});
    }
  }
  if (event.stage(stage.number).kind == tournament::Stage::Kind::pins)
    sheet.games = event.stage(stage.number).games;
  return sheet;
}

}  // namespace scorebook::club
