#include "requests/leagues.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "league/draw.hpp"
#include "play/names.hpp"

namespace scorebook {

namespace {

club::NamedBowler named_bowler_in(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  club::NamedBowler entrant{checked_name(text.substr(0, equals))};
  if (equals != std::string::npos)
    entrant.average = whole_number(trim(text.substr(equals + 1)), entrant.name, 1, max_handicap);
  return entrant;
}

}  // namespace

std::vector<league::Setting> rules_in(const Parameters& given) {
  std::vector<league::Setting> settings;
  for (const league::Rule& rule : league::all_rules()) {
    const auto checked = [&](const std::string& text) {
      league::Rules rules;
      rule.set(rules, text, given.spelling(rule.name));
      return text;
    };
    if (const auto value = given.read(rule.name, checked))
      settings.push_back({std::string(rule.name), *value});
  }
  return settings;
}

club::MemberEdit member_edit_in(const Parameters& given, std::string_view name) {
  club::MemberEdit edit{.name = std::string(name),
                        .from = given.date("from"),
                        .until = given.date("until"),
                        .is_new = given.flag("new"),
                        .removes = given.flag("remove")};
  for (const std::string_view field : league::member_fields) {
    const auto checked = [&](const std::string& text) {
      league::Member member;
      if (field == "joined" && text != "none") return to_text(given.date_meant_by(text));
      member.set(field, text == "none" ? "" : text, given.spelling(field));
      return member.get(field);
    };
    if (const auto value = given.read(field, checked))
      edit.fields.push_back({std::string(field), *value});
  }
  return edit;
}

league::Calendar calendar_in(const Parameters& given) {
  const auto start = given.date("start");
  const auto weeks = given.number("weeks", 1, league::max_weeks);
  if (!start || !weeks) fail("usage.both", given.spelling("start"), given.spelling("weeks"));
  league::Calendar calendar{
      .start = *start,
      .weeks = *weeks,
      .first_lane =
          given.number("first-lane", 1, league::max_lane - league::max_teams).value_or(1)};
  at_field(given.field("position-round"), [&] {
    calendar.position_rounds = league::weeks_in(join(given.values("position-round"), ","),
                                                given.spelling("position-round"));
    if (!calendar.position_rounds.empty() && calendar.position_rounds.back() > *weeks)
      fail("not_found.week", calendar.position_rounds.back());
  });
  at_field(given.field("skip"), [&] {
    for (const std::string list = join(given.values("skip"), ",");
         const std::string_view text : split(list, ",")) {
      const Date date = calendar.skipped.emplace_back(given.date_meant_by(text));
      if (date < *start || (serial_of(date) - serial_of(*start)) % 7 != 0)
        fail("usage.skip", to_text(date), to_text(*start));
    }
  });
  return calendar;
}

club::WeekEdit week_edit_in(const Parameters& given, std::span<const Parameters> matches) {
  club::WeekEdit edit{given.needed_number("week", 1, league::max_weeks), given.date("date"),
                      given.flag("shift")};
  for (const Parameters& match : matches)
    edit.pairings.push_back({match.text("home"), match.text("away"),
                             match.number("lane", 1, league::max_lane).value_or(0)});
  return edit;
}

club::PeriodQuery period_query_in(const Parameters& given) {
  return {given.dates(), week_in(given), given.number("part", 1, league::max_weeks)};
}

club::DrawRequest draw_request_in(const Parameters& given, std::span<const std::string> bowlers,
                                  std::function<std::string(int)> team_name) {
  club::DrawRequest draw{.size = given.needed_number("size", 1, league::max_drawn),
                         .date = given.date("date").value_or(given.today),
                         .number = given.number("draw", 1, 1'000'000).value_or(1),
                         .first_lane = given.number("first-lane", 1, league::max_lane).value_or(1),
                         .team_name = std::move(team_name)};
  std::ranges::transform(bowlers, std::back_inserter(draw.bowlers), named_bowler_in);
  return draw;
}

league::NightRef night_or_today_in(const Parameters& given) {
  return league::night_ref(given.date("date").value_or(given.today), week_in(given));
}

club::LineupMove lineup_move_in(const Parameters& given, std::string_view bowler) {
  club::LineupMove move{night_or_today_in(given), named_bowler_in(bowler), given.text("team"),
                        given.text("for"),        given.flag("drop"),      given.flag("keep")};
  if (given.has("average")) move.bowler.average = given.number("average", 1, max_handicap);
  if (const auto role = given.choice("role", league::role_names))
    move.bowler.role = league::Membership(*role);
  return move;
}

std::vector<club::NamedBowler> guests_in(std::span<const Parameters> guests) {
  std::vector<club::NamedBowler> entrants;
  for (const Parameters& guest : guests)
    entrants.push_back({guest.proper_name("name"), guest.number("average", 1, max_handicap)});
  return entrants;
}

club::LeagueLane league_lane_in(const Parameters& given, std::vector<club::NewPlayer> players) {
  return {{given.text("league"), week_in(given)}, destination_in(given).rules, given.values("team"), std::move(players), given.date("date")};
}

club::GameMove game_move_in(const Parameters& given, std::span<const std::string> bowlers) {
  if (given.dates() == DateRange())
    fail("usage.either", given.spelling("date"), given.spelling("from"));
  return {given.dates(), given.flag("out"), {bowlers.begin(), bowlers.end()}};
}

club::ScoreRemoval score_removal_in(const Parameters& given, std::string_view bowler) {
  const auto night = night_in(given, given.date("date"));
  if (!night) fail("usage.either", given.spelling("date"), given.spelling("week"));
  return {std::string(bowler), *night, given.value("team"),
          given.number("number", 1, league::max_games)};
}

club::Rulings rulings_in(const Parameters& given, std::span<const Parameters> teams) {
  constexpr int longest_reason = 200;
  club::Rulings rulings{given.needed_number("week", 1, league::max_weeks),
                        tidy(given.text("reason"))};
  for (const Parameters& team : teams) {
    const auto points = team.value("points");
    rulings.teams.push_back(
        {team.text("team"), points == "auto" ? std::nullopt : points, team.field("points")});
    if (!rulings.teams.back().points) continue;
    at_field(given.field("reason"), [&, &reason = rulings.reason] {
      if (reason.empty()) fail("usage.needs", given.spelling("reason"));
      if (printable(reason) != reason || width(reason) > longest_reason)
        fail("usage.reason", longest_reason);
    });
  }
  return rulings;
}

}  // namespace scorebook
