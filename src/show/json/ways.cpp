#include "show/json/ways.hpp"

#include <algorithm>

#include "club/leagues/renewal.hpp"
#include "show/json/league.hpp"

namespace scorebook {
namespace {

using league::SideGame;
using league::SideResult;

Json terms_json(const SideGame& side) {
  return {{"kind", name_in(SideGame::kind_names, side.kind)},
          {"by", name_in(SideGame::measure_names, side.by)},
          {"game", unless_zero(side.game)},
          {"fee", side.fee.text()},
          {"prizes", json_list(side.prizes, &Price::text)}};
}

/// In the shape of an event's rounds, so that one drawing serves both.
Json rounds_of(const league::League& league, const SideResult& side) {
  Json rounds = Json::array();
  for (const std::vector<SideResult::Meeting>& round : side.rounds) {
    Json matches = Json::array();
    for (const SideResult::Meeting& meeting : round) {
      const auto entry_json = [&](league::Person person) {
        const auto place = std::ranges::find(side.places, person, &SideResult::Place::person);
        return Json{{"name", place->name}, {"total", or_null(place->scores.at(rounds.size()))}};
      };
      matches.push_back({{"slot", matches.size()},
                         {"entries", json_list(meeting.people, entry_json)},
                         {"winners", json_list(meeting.winners, [&](league::Person each) {
                            return league.name_of(each);
                          })}});
    }
    rounds.push_back({{"matches", std::move(matches)}});
  }
  return rounds;
}

}  // namespace

Json named_items_json(const league::League& league) {
  return json_list(league.terms.items(), [&](const auto& item) {
    const Amount amount = item.second.in(league.currency());
    return Json{{"name", item.first},
                {"amount", amount},
                {"text", Money(amount, league.currency()).text()}};
  });
}

Json ways_json(const league::League& league, bool with_money, Date today) {
  const auto is_shown = [&](const league::Rule& rule) {
    return league::is_kind_rule(rule.name) &&
           (with_money || rule.topic != league::Rule::Topic::money);
  };
  const auto kind_json = [&](const auto& kind) {
    const league::Rules own = league.terms.rules_of(kind.first, league::end_of_time);
    return Json{{"name", kind.first}, {"rules", rules_json(own, is_shown)}};
  };
  const auto quarter = club::quarter_to_renew(league, today);
  std::vector<std::string> divisions = league.division_names();
  std::erase(divisions, "");
  return {{"kinds", json_list(league.terms.kinds(), kind_json)},
          {"items", with_money ? named_items_json(league) : Json::array()},
          {"divisions", divisions},
          {"has_sides", !league.sides.empty()},
          {"renewal", quarter ? Json{{"from", to_text(quarter->from)}, {"to", to_text(quarter->to)}}
                              : Json()}};
}

Json sides_json(const league::League& league, std::span<const SideResult> sides) {
  return {{"sides", json_list(sides, [&](const SideResult& side) {
             Json json{{"number", side.game->number}};
             extend(json, terms_json(*side.game));
             json["places"] = json_list(side.places, [](const SideResult::Place& place) {
               return Json{
                   {"rank", unless_zero(place.rank)}, {"name", place.name}, {"prize", place.prize}};
             });
             json["awaited"] = side.awaited;
             if (side.game->kind == SideGame::Kind::bracket)
               json["rounds"] = rounds_of(league, side);
             return json;
           })}};
}

Json last_sides_json(const league::League& league, league::NightRef night) {
  const auto later = league.sides.lower_bound(night);
  Json offers = Json::array();
  if (later == league.sides.begin()) return offers;
  // Brackets on the same terms were one set of entries.
  for (Json last; const SideGame& side : std::prev(later)->second) {
    const Json terms = terms_json(side);
    if (std::exchange(last, terms) != terms || side.kind != SideGame::Kind::bracket)
      offers.push_back(terms);
    Json& offer = offers.back();
    offer["size"] = std::bit_ceil(side.entrants.size());
    for (const league::Person person : side.entrants) {
      Json& count = offer["entries"][league.name_of(person)];
      count = count.is_null() ? 1 : count.get<int>() + 1;
    }
  }
  return offers;
}

}  // namespace scorebook
