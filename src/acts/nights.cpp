// Running a night: its teams, its lanes and its scores.
#include "acts/readers.hpp"
#include "base/unicode.hpp"
#include "base/values.hpp"
#include "base/words.hpp"
#include "club/leagues/lanes.hpp"
#include "club/leagues/lineups.hpp"
#include "club/leagues/scores.hpp"
#include "club/nights/typed_games.hpp"
#include "league/draw.hpp"
#include "play/names.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/club.hpp"
#include "show/json/league.hpp"
#include "show/words/findings.hpp"
#include "show/words/league.hpp"

namespace scorebook::acts {
namespace {

/// From `Ann`, or for a visitor `Ann=160`.
club::NamedBowler named_bowler(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  club::NamedBowler bowler{checked_name(text.substr(0, equals))};
  if (equals == std::string::npos) return bowler;
  const std::string_view average = trim(text.substr(equals + 1));
  if (average.empty()) bowler.role = league::Membership::guest;
  if (!average.empty()) bowler.average = whole_number(average, bowler.name, 1, max_handicap);
  return bowler;
}

league::NightRef night_or_today(const Given& given) {
  return league::night_ref(given.date("date").value_or(given.today), given.number("week"));
}

/// On paper, it is a form to fill in and import.
Outcome lineup_of(const Call& call, const club::NightLineup& lineup) {
  return {lineup_json(lineup),
          lineup_document(lineup, is_among(call.format, "xlsx html form"), call.say)};
}

Outcome lineup_changed(const Call& call, const club::LineupChanged& changed) {
  return league_changed(
      call, changed, lineup_of(call, lineup_on(club::LeagueResults(changed.league), changed.night)),
      lineup_notes(changed, call.say));
}

Outcome league_draw(const Call& call) {
  club::DrawRequest draw{.size = *call.number("size"),
                         .date = call.date("date").value_or(call.today),
                         .number = call.number("draw").value_or(1),
                         .first_lane = call.number("first-lane").value_or(1),
                         .team_name = drawn_team_names(call.say),
                         .kind = call.value("kind")};
  std::ranges::transform(call.values("bowler"), std::back_inserter(draw.bowlers), named_bowler);
  if (call.flag("keep"))
    return lineup_changed(call, keep_draw(call.club, call.text("league"), draw));
  Outcome outcome = lineup_of(call, draw_lineup(call.club, call.text("league"), draw));
  if (call.is_drawn()) outcome.notes = {call.say("league.draw_again", draw.number + 1)};
  return outcome;
}

Outcome league_lineup(const Call& call) {
  const std::string name = call.text("league");
  if (call.file == nullptr)
    return lineup_of(call, lineup_on(*league_results(call.club, name), night_or_today(call)));
  return lineup_changed(call, load_lineup(call.club, name, night_or_today(call), call.list_file()));
}

Outcome league_place(const Call& call) {
  club::LineupMove move{night_or_today(call), *call.read("bowler", named_bowler),
                        call.text("team"),    call.text("for"),
                        call.flag("drop"),    call.flag("keep")};
  if (call.has("average")) move.bowler.average = call.number("average");
  move.bowler.role = call.choice<league::Membership>("role");
  return lineup_changed(call, move_bowler(call.club, call.text("league"), move));
}

Outcome league_lane(const Call& call) {
  const club::LeagueLane lane{.to = {call.text("league"), call.number("week")},
                              .teams = call.values("team"),
                              .date = call.date("date")};
  return {{{"id", start(call.club, plan_for_league(call.club, lane)).id}}};
}

Outcome games_added(const Call& call, club::Imported added) {
  Outcome outcome{.json = counts_json(added.counts), .change = added.change};
  if (!added.leagues.empty()) {
    extend(outcome.json, news_json(added.leagues));
    // A page shows which matches lack scores in its grid.
    if (call.surface == Surface::page) added.leagues[0].incomplete.clear();
  }
  if (call.is_drawn()) outcome.drawing = draw_import(added, call.style);
  if (!call.is_drawn()) outcome.notes = import_notes(added, call.say);
  return outcome;
}

Outcome bowling_add(const Call& call) {
  return games_added(call, add_games(call.club, {.to = destination_in(call),
                                                 .name = call.text("name"),
                                                 .scores = call.values("score"),
                                                 .date = call.date("date"),
                                                 .number = call.number("number"),
                                                 .handicap = call.number("handicap"),
                                                 .position = call.number("position"),
                                                 .replaces = call.flag("replace")}));
}

Outcome type_cells(const Call& call) {
  club::CellEdits edits{destination_in(call), call.date("date")};
  for (const Given& cell : call.items("cells"))
    edits.cells.push_back({.name = cell.flag("is-vacancy") ? "vacant" : cell.proper_name("name"),
                           .group = cell.text("team"),
                           .position = cell.number("position"),
                           .number = *cell.number("number"),
                           .score = tidy(cell.text("score")),
                           .seen = cell.text("seen"),
                           .erases_balls = cell.flag("erase"),
                           .is_questioned = cell.flag("question")});
  // Each cell asks its own question.
  call.club.consent = club::Consent::given;
  return games_added(call, set_cells(call.club, edits));
}

Outcome games_moved(const Call& call, const club::GamesMoved& moved) {
  return league_changed(call, moved, {{{"games", moved.games}}});
}

Outcome league_move(const Call& call) {
  if (call.dates() == DateRange())
    fail("usage.either", call.spelling("date"), call.spelling("from"));
  return games_moved(call, move_games(call.club, call.text("league"),
                                      {call.dates(), call.flag("out"), call.values("bowler")}));
}

Outcome league_remove(const Call& call) {
  const auto night = night_in(call);
  if (!night) fail("usage.either", call.spelling("date"), call.spelling("week"));
  return games_moved(call, remove_scores(call.club, call.text("league"),
                                         {call.text("bowler"), *night, call.value("team"),
                                          call.number("number")}));
}

/// A page rules on both teams of a match at once.
Outcome league_points(const Call& call) {
  constexpr int longest_reason = 200;
  club::Rulings rulings{*call.number("week"), tidy(call.text("reason"))};
  for (const Given& team : call.has("team") ? std::vector<Given>{call} : call.items("teams")) {
    const auto points = team.value("points");
    rulings.teams.push_back({team.text("team"), points, team.field("points")});
    if (!points) continue;
    at_field(call.field("reason"), [&, &reason = rulings.reason] {
      if (reason.empty()) fail("usage.needs", call.spelling("reason"));
      if (printable(reason) != reason || width(reason) > longest_reason)
        fail("usage.reason", longest_reason);
    });
  }
  return league_changed(call, set_points(call.club, call.text("league"), rulings));
}

}  // namespace

std::vector<Act> night_acts() {
  const Field position = number("position", 1, 100);
  const Fields night{week_field(), date("date", "draw_date")};
  const Fields adding{date("date"), number("number", 1, 1000), flag("replace"),
                      position,     handicap_field(),          text("division", "new_division")};
  const Fields drawing{number("size", 1, league::max_drawn).needed(),
                       night[1],
                       number("draw", 1, 1'000'000),
                       flag("keep"),
                       text("kind", "night_kind"),
                       number("first-lane", 1, league::max_lane)};
  const Fields placing{text("team", "place_team"),
                       text("for", "place_for", "BOWLER"),
                       flag("drop", "place_drop"),
                       flag("keep", "place_keep"),
                       number("average", 1, max_handicap, "place_average"),
                       choice("role", league::role_names, "member_role", "ROLE")};
  const Fields cell{
      text("name"),      text("team"), position,      number("number", 1, 1000).needed(),
      text("score"),     text("seen"), flag("erase"), flag("question"),
      flag("is-vacancy")};
  const Fields ruling{week_field().needed(), text("reason", {}, "TEXT")};
  const Fields only_date{date("date", "only_date")};
  const Fields removing{week_field(), text("team", "which_team"),
                        number("number", 1, league::max_games, "which_game")};
  const Fields league{text("league").needed()};
  const int either = Act::watched | Act::writes;
  return {
      {"bowling add", "NAME SCORE...", adding + destination_fields(), Act::writes, bowling_add,
       "Ann 182 201 176"},
      {"league draw", "LEAGUE [BOWLER...]", drawing, either, league_draw,
       "Thursday Ann Ben Cy Visitor=160 --size 2", document_formats},
      {"league lineup", "LEAGUE [FILE]", night + file_fields(), either, league_lineup,
       "Thursday teams.csv --date 2026-03-05", document_formats},
      {"league place", "LEAGUE BOWLER", night + placing, Act::writes, league_place,
       "Thursday Ann --for Ben --date 2026-03-05"},
      {"league points", "LEAGUE TEAM POINTS|auto", ruling, Act::writes, league_points,
       "Thursday Aces 2 --week 3 --reason 'Power cut'"},
      {"league move", "LEAGUE [BOWLER...]", only_date + range_fields() + Fields{flag("out")},
       Act::writes, league_move, "Thursday --date 2026-03-05"},
      {"league remove", "LEAGUE BOWLER", only_date + removing, Act::writes, league_remove,
       "Thursday Ann --date 2026-03-05"},
      for_pages("league rulings",
                league + ruling + Fields{list("teams", {text("team"), text("points")}).needed()},
                Act::writes, league_points, "Set the points of a match's teams by hand."),
      for_pages("league lane", league + night + Fields{text("team").many()}, Act::writes,
                league_lane, "Start a lane with these teams' lineups."),
      for_pages("night cells",
                destination_fields() + Fields{date("date"), list("cells", cell).needed()},
                Act::writes, type_cells, "Change all of these cells of a night's grid, or none."),
  };
}

}  // namespace scorebook::acts
