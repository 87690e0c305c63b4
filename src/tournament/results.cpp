#include "tournament/results.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "base/failure.hpp"
#include "base/lists.hpp"
#include "base/unicode.hpp"
#include "league/prizes.hpp"
#include "tournament/match_play.hpp"
#include "tournament/pinfall.hpp"

namespace scorebook::tournament {

namespace {

/// Those who are level across the cut are left undecided.
void draw_cut(const Stage& next, StageResult& result) {
  std::map<std::string_view, std::vector<Standing*>> races;
  for (Standing& standing : result.listed) {
    standing.advances = false;
    if (!standing.who->has_withdrawn_by(result.number))
      races[standing.who->race_for(next)].push_back(&standing);
  }
  for (const auto& [squad, race] : races) {
    const std::size_t take = std::min<std::size_t>(next.take.value_or(max_entries), race.size());
    const int split_rank =
        take < race.size() && race[take]->rank == race[take - 1]->rank ? race[take]->rank : 0;
    for (std::size_t i = 0; i < race.size(); ++i)
      race[i]->advances = race[i]->rank == split_rank ? std::nullopt : std::optional(i < take);
  }
}

bool is_settled(const StageResult& result) {
  return result.is_open && result.is_finished &&
         std::ranges::all_of(result.listed,
                             [](const Standing& each) { return each.advances.has_value(); });
}

}  // namespace

int Division::latest_stage() const {
  const auto last =
      std::ranges::find(stages.rbegin(), stages.rend(), true, &StageResult::has_begun);
  return last == stages.rend() ? 0 : last->number;
}

Results::Results(Tournament loaded) : event(std::move(loaded)) {
  for (const Entrant& entry : event.entries) {
    by_person_.emplace(entry.person, &entry);
    if (std::ranges::count(divisions, entry.division, &Division::name) == 0)
      divisions.push_back({entry.division});
  }
  if (divisions.empty()) divisions.emplace_back();
  for (const Game& game : event.games)
    unclaimed_[{game.stage, game.person, game.group}].push_back(&game);
  form_competitors();
  for (Competitor& who : competitors) {
    for (int stage = 1; stage <= std::ssize(event.stages); ++stage) {
      if (has_games(who, stage)) who.last_stage_bowled = stage;
    }
  }
  for (Division& each : divisions) play(each);
  for (const auto& [owner, games] : unclaimed_) {
    const std::vector<const Entrant*> own = entries_of(games[0]->person);
    for (const Game* game : games)
      strays.push_back({game, Stray::Why::not_in_stage, own.empty() ? game->group : own[0]->name});
  }
}

const Division& Results::division(std::optional<std::string_view> name) const {
  std::vector<std::string_view> names;
  for (const Division& each : divisions) {
    if (!name || fold(each.name) == fold(*name)) return each;
    names.push_back(each.name);
  }
  fail("not_found.division", *name, join(names, ", "));
}

const StageResult& Results::stage_of(const Entrant& entry, int stage) const {
  return division(entry.division).stages.at(stage - 1);
}

std::vector<const Entrant*> Results::entries_of(Person person) const {
  std::vector<const Entrant*> own;
  for (auto [each, end] = by_person_.equal_range(person); each != end; ++each)
    own.push_back(each->second);
  std::ranges::sort(own);
  return own;
}

const std::string& Results::squad_of(const Entrant& entry, int stage) const {
  if (stage == 1) return entry.squad;
  const std::vector<const Entrant*> own = entries_of(entry.person);
  return (*std::ranges::find(own, entry.division, &Entrant::division))->squad;
}

/// A team may span squads. Its squads are separate attempts only if a bowler is in it twice.
void Results::form_competitors() {
  std::set<std::pair<std::string_view, Person>> members;
  std::set<std::string_view> reentered;
  for (const Entrant& entry : event.entries) {
    if (!members.emplace(entry.team, entry.person).second) reentered.insert(entry.team);
  }
  std::map<std::pair<std::string_view, std::string_view>, Competitor*> teams;
  for (const Entrant& entry : event.entries) {
    if (entry.team.empty()) {
      competitors.push_back({entry.name, false, {&entry}});
      continue;
    }
    Competitor*& team =
        teams[{entry.team, reentered.contains(entry.team) ? std::string_view(entry.squad) : ""}];
    if (team == nullptr) team = &competitors.emplace_back(Competitor{entry.team, true});
    team->members.push_back(&entry);
  }
}

std::vector<Results::Owner> Results::owners(const Competitor& who, int stage) const {
  if (event.stage(stage).baker) return {{stage, 0, who.name}};
  std::vector<Owner> all;
  all.reserve(who.members.size());
  for (const Entrant* member : who.members)
    all.emplace_back(stage, member->person, squad_of(*member, stage));
  return all;
}

bool Results::has_games(const Competitor& who, int stage) const {
  return std::ranges::any_of(owners(who, stage),
                             [&](const Owner& owner) { return unclaimed_.contains(owner); });
}

Standing Results::standing_of(const Competitor& who, int stage, double carried) {
  const Stage& rules = event.stage(stage);
  auto handicaps =
      list_of(who.members, [&](const Entrant* member) { return event.handicap_of(*member); });
  if (rules.baker) handicaps = {who.baker_handicap(event)};
  const int perfect = bowling::Game(event.rules.game).max();
  const Played blank{.most = perfect * static_cast<int>(handicaps.size())};
  Standing standing{.who = &who,
                    .handicap = std::reduce(handicaps.begin(), handicaps.end()),
                    .carried = rules.carry ? carried : 0};
  if (rules.kind == Stage::Kind::pins) standing.games.resize(rules.games, blank);

  for (auto handicap = handicaps.begin(); const Owner& owner : owners(who, stage)) {
    const auto claimed = unclaimed_.extract(owner);
    const auto games =
        claimed ? std::span<const Game* const>(claimed.mapped()) : std::span<const Game* const>();
    for (const Game* game : games) {
      if (rules.kind != Stage::Kind::pins && game->number > 1 &&
          std::ranges::count(games, game->number - 1, &Game::number) == 0)
        misplaced.push_back({game, Stray::Why::leaves_gap, who.name});
      if (rules.kind == Stage::Kind::pins && game->number > rules.games) {
        strays.push_back({game, Stray::Why::past_the_last, who.name});
        continue;
      }
      standing.games.resize(std::max<std::size_t>(standing.games.size(), game->number), blank);
      Played& played = standing.games[game->number - 1];
      if (std::ranges::count(played.games, game->person, &Game::person) > 0) {
        misplaced.push_back({game, Stray::Why::repeats, who.name});
        continue;
      }
      played.games.push_back(game);
      played.least += game->least;
      played.most += game->most - perfect;
      if (!game->is_finished) continue;
      played.scratch += game->least;
      played.handicap += *handicap;
      played.is_whole = ++played.finishers == std::ssize(handicaps);
    }
    ++handicap;
  }
  return standing;
}

/// The next stage's field. Once that stage has scores it keeps its field, even if a correction
/// unsettles the stage before. Anyone now tied at the cut stays in if they have bowled in it.
std::vector<Standing> Results::next_field(StageResult& before) {
  const int number = before.number + 1;
  const Stage& stage = event.stage(number);
  draw_cut(stage, before);
  std::vector<Standing> field;
  const bool is_drawn =
      is_settled(before) || std::ranges::any_of(before.listed, [&](const Standing& standing) {
        return standing.who->last_stage_bowled >= number;
      });
  for (const Standing& standing : is_drawn ? before.listed : std::span<const Standing>()) {
    if (standing.advances ? *standing.advances : has_games(*standing.who, number))
      field.push_back(standing_of(*standing.who, number, standing.total()));
  }
  if (stage.take && event.stage(before.number).kind == Stage::Kind::pins)
    add_outlooks(event, stage, before);
  return field;
}

void Results::play(Division& division) {
  for (int number = 1; number <= std::ssize(event.stages); ++number) {
    std::vector<Standing> field =
        number == 1 ? std::vector<Standing>() : next_field(division.stages.back());
    for (const Competitor& who : competitors) {
      if (number == 1 && who.first().division == division.name && !who.has_withdrawn_by(0))
        field.push_back(standing_of(who, 1, 0));
    }
    bool has_begun = false;
    for (int seed = 0; Standing & standing : field) {
      standing.seed = ++seed;
      has_begun = has_begun || standing.games_begun() > 0;
    }
    StageResult result =
        (event.stage(number).kind == Stage::Kind::pins ? rank_by_pins : play_matches)(
            event, number, std::move(field));
    result.is_open = number == 1 || is_settled(division.stages.back());
    result.has_begun = has_begun || (result.is_open && result.is_finished);
    if (event.stage(number).kind != Stage::Kind::pins) find_surplus(result);
    division.stages.push_back(std::move(result));
  }
}

void Results::find_surplus(const StageResult& result) {
  const bool by_number = event.stage(result.number).kind == Stage::Kind::round_robin;
  for (const Standing& standing : result.listed) {
    const auto why =
        by_number || standing.rank == 1 ? Stray::Why::past_the_last : Stray::Why::is_out;
    for (int count = 0; const Played& played : standing.games) {
      count += by_number || !played.games.empty() ? 1 : 0;
      if (count <= standing.allowed) continue;
      for (const Game* game : played.games) strays.push_back({game, why, standing.who->name});
    }
  }
}

std::vector<Tie> ties_in(const Tournament& event, const StageResult& result) {
  std::vector<Tie> ties;
  const Stage::Kind kind = event.stage(result.number).kind;
  for (const Meeting& match : result.matches) {
    if (match.is_level && kind != Stage::Kind::round_robin)
      ties.push_back({{match.sides[0].who->name, match.sides[1].who->name},
                      !match.needs_roll_off,
                      match.needs_roll_off});
  }
  if (kind != Stage::Kind::pins || !result.is_finished) return ties;
  std::size_t paid = 1;
  for (const auto& [division, prizes] : event.prizes) paid = std::max(paid, prizes.places.size());
  const bool is_last = result.number == std::ssize(event.stages);
  for (auto first = result.listed.begin(); first != result.listed.end();) {
    const bool is_paid = is_last && first->rank <= static_cast<int>(paid);
    const auto end = std::find_if(first + 1, result.listed.end(), [&](const Standing& other) {
      return !are_level(event, result.number, *first, other);
    });
    Tie tie;
    for (const Standing& each : std::span(std::exchange(first, end), end)) {
      tie.names.push_back(each.who->name);
      tie.is_settled = tie.is_settled || each.lost_roll_off;
      tie.is_due = tie.is_due || (!is_last && !each.advances);
    }
    if (tie.is_due) tie.is_settled = false;
    if (tie.names.size() > 1 && (tie.is_due || tie.is_settled || is_paid)) ties.push_back(tie);
  }
  return ties;
}

Places places_in(const Tournament& event, const Division& division) {
  Places result{.is_final = !division.stages.empty() && division.stages.back().has_begun &&
                            division.stages.back().is_finished};
  std::set<std::string_view> placed;
  std::vector<int> ranks;
  std::vector<Place> never_came;
  for (int number = division.latest_stage(); number > 0; --number) {
    const StageResult& stage = division.stages[number - 1];
    const Standing* above = nullptr;
    const auto add = [&](const Standing& standing) {
      if (standing.who->never_came()) {
        never_came.push_back({0, standing.who, number});
        return;
      }
      if (!placed.insert(standing.who->name).second) return;
      const bool is_level = above != nullptr && above->rank == standing.rank && standing.rank > 0;
      ranks.push_back(is_level ? ranks.back() : static_cast<int>(ranks.size()) + 1);
      result.places.push_back({ranks.back(), standing.who, number});
      above = &standing;
    };
    std::ranges::for_each(stage.listed, add);
    // To reach a later stage is enough, even with no score in it.
    for (const Standing& standing : stage.unlisted) {
      if (number > 1 || standing.who->never_came()) add(standing);
    }
  }
  for (const int last = static_cast<int>(ranks.size()) + 1; const Place& place : never_came) {
    if (placed.insert(place.who->name).second) result.places.emplace_back(place).rank = last;
  }
  const auto own = event.prizes.find(event.prizes.contains(division.name) ? division.name : "");
  if (own == event.prizes.end()) return result;
  const auto& [amounts, round, decimals] = own->second;
  const std::vector<Amount> shares = league::pooled_shares(ranks, amounts);
  result.left_over = std::reduce(amounts.begin(), amounts.end());
  for (std::size_t i = 0; i < shares.size(); ++i)
    result.left_over -= result.places[i].prize = shares[i] / round * round;
  return result;
}

}  // namespace scorebook::tournament
