// The club's players, and their figures.
#include "acts/readers.hpp"
#include "club/bowlers/profile.hpp"
#include "show/documents/coaching.hpp"
#include "show/json/club.hpp"
#include "show/json/pages.hpp"
#include "show/text/club_tables.hpp"
#include "show/words/history.hpp"

namespace scorebook::acts {
namespace {

constexpr std::array<std::string_view, 2> kinds_of_game{"bowling", "shootout"};

Outcome list_players(const Call& call) {
  std::vector<std::string_view> rule_sets;
  if (call.has("kind"))
    rule_sets = call.choice("kind") == 0U ? bowling::Rules::names() : shootout::Rules::names();
  const std::vector<book::Player> all = players(call.club, rule_sets);
  Lines lines;
  for (const book::Player& each : all)
    lines.push_back(each.handicap ? call.say("players.fixed", each.name, *each.handicap)
                                  : each.name);
  return call.tell(players_json(all), all.empty() ? Lines{call.say("players.none")} : lines);
}

Outcome player_changed(const club::PlayerChanged& changed, Lines notes = {}) {
  return {.json = player_json(changed.player), .notes = std::move(notes), .change = changed.change};
}

Outcome player_rename(const Call& call) {
  return player_changed(
      rename_player(call.club, call.text("player"), call.proper_name("new-name")));
}

Outcome player_merge(const Call& call) {
  const auto merged = merge_player(call.club, call.text("player"), call.text("into"));
  return player_changed(merged, merge_notes(merged, call.say));
}

Outcome player_handicap(const Call& call) {
  return player_changed(fix_handicap(call.club, call.text("player"), call.number("handicap")));
}

Outcome bowling_stats(const Call& call) {
  const club::GameQuery query = game_query_in(call);
  return call.show(stats(call.club, query), table_json,
                   [&](const std::vector<club::BowlerStats>& table, const Style& style) {
                     if (table.empty()) return Lines{call.say("stats.none", query.rules_name())};
                     return query.name.empty() ? draw_club_table(table, style)
                                               : draw_bowler(table.front(), style);
                   });
}

Outcome bowling_practice(const Call& call) {
  const club::Practice practice = practice_of(call.club, game_query_in(call));
  return {practice_json(practice), practice_document(practice, call.say),
          call.is_drawn() ? draw_leaves(practice, call.style) : Lines()};
}

Outcome bowling_versus(const Call& call) {
  return call.show(head_to_head(call.club, game_query_in(call), call.text("other")), versus_json,
                   versus_document);
}

Outcome bowler_page(const Call& call) {
  return {profile_json(profile_of(call.club, game_query_in(call)))};
}

}  // namespace

std::vector<Act> bowler_acts() {
  const Fields coaching = games_fields() + Fields{number("last", 1, 1'000'000)};
  return {
      {"bowling stats",
       "[NAME+]",
       games_fields() + handicap_fields(),
       Act::watched,
       bowling_stats,
       "Ann --from 2026-01-01",
       {},
       "/api/stats"},
      {"bowling practice", "NAME+", coaching, Act::watched, bowling_practice, "Ann --last 30"},
      {"bowling versus", "NAME OTHER", coaching, Act::watched, bowling_versus, "Ann Ben"},
      {"players", "", {choice("kind", kinds_of_game).unlisted()}, Act::read, list_players},
      {"player rename", "PLAYER NEW-NAME", {}, Act::writes, player_rename, "Ann 'Ann Lee'"},
      {"player merge", "PLAYER INTO", {}, Act::writes, player_merge, "Anne Ann"},
      {"player handicap", "PLAYER HANDICAP|auto", Fields{handicap_field().unlisted()}, Act::writes,
       player_handicap, "Ann -5"},
      for_pages("view bowler", games_fields() + Fields{text("name").needed()}, Act::watched,
                bowler_page, "A bowler's figures, leagues and games."),
  };
}

}  // namespace scorebook::acts
