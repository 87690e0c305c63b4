// Setting a league up: its name, rules, roster and schedule.
#include "acts/readers.hpp"
#include "club/leagues/seasons.hpp"
#include "show/documents/league_documents.hpp"
#include "show/json/league.hpp"
#include "show/json/pages.hpp"
#include "show/json/ways.hpp"
#include "show/words/league.hpp"

namespace scorebook::acts {
namespace {

Outcome league_list(const Call& call) {
  const std::vector<league::League> all = leagues(call.club);
  return {{{"leagues", json_list(all, league_json)}},
          all.empty() ? Document{call.say("league.none")}
                      : Document{call.say("league.list"), {leagues_table(all, call.say)}}};
}

Outcome rules_of(const Call& call, const league::League& league) {
  return call.tell(league_json(league), rules_in_words(league, call.say));
}

/// For a change that applies from a date.
Outcome dated(const Call& call, const club::LeagueChanged& changed, Outcome outcome) {
  const bool is_dated = changed.since != league::always;
  outcome.json["from"] = is_dated ? Json(to_text(changed.since)) : Json();
  const bool has_past = !changed.league.lines.empty();
  return league_changed(call, changed, std::move(outcome),
                        is_dated || has_past ? since_in_words(changed, call.say) : Lines());
}

Outcome league_create(const Call& call) {
  const auto changed = create_league(call.club, call.proper_name("league"), rules_in(call));
  return league_changed(call, changed, rules_of(call, changed.league),
                        call.is_drawn() ? Lines{call.say("league.next_step")} : Lines());
}

Outcome league_set(const Call& call) {
  const std::vector<league::Setting> rules = rules_in(call);
  if (rules.empty()) return rules_of(call, league_named(call.club, call.text("league")));
  const auto changed = set_rules(call.club, call.text("league"), rules, call.date("from"));
  return dated(call, changed, rules_of(call, changed.league));
}

Outcome roster_of(const Call& call, const league::League& league) {
  if (call.format.empty()) return {roster_json(league, call.may_see_ids())};
  Document document = roster_document(league, call.say);
  if (call.may_see_ids()) add_ids(document, league, call.say);
  return call.show(std::move(document));
}

Outcome roster_changed(const Call& call, const club::RosterChanged& changed, Outcome outcome) {
  add_slips(call, outcome, changed.slips);
  return dated(call, changed, std::move(outcome));
}

Outcome league_roster(const Call& call) {
  if (call.file == nullptr) return roster_of(call, league_named(call.club, call.text("league")));
  const auto changed = load_roster(call.club, call.text("league"), call.list_file(),
                                   call.date("from"), call.number("year"));
  Outcome outcome = roster_of(call, changed.league);
  outcome.notes = {call.say("league.roster_loaded", changed.added, changed.changed)};
  return roster_changed(call, changed, std::move(outcome));
}

Outcome league_member(const Call& call) {
  club::MemberEdit edit{.name = call.proper_name("bowler"),
                        .from = call.date("from"),
                        .until = call.date("until"),
                        .is_new = call.flag("new"),
                        .removes = call.flag("remove")};
  for (const std::string_view field : league::member_fields) {
    const auto checked = [&](const std::string& text) {
      league::Member member;
      if (field == "joined" && text != "none") return to_text(call.date_meant_by(text));
      member.set(field, text == "none" && field != "dues" ? "" : text, call.spelling(field));
      return member.get(field);
    };
    if (const auto value = call.read(field, checked))
      edit.fields.push_back({std::string(field), *value});
  }
  if (const auto division = call.value("team-division"))
    edit.fields.push_back({"team_division", division == "none" ? "" : *division});
  const club::RosterChanged changed = set_member(call.club, call.text("league"), edit);
  Outcome outcome = roster_of(call, changed.league);
  if (outcome.document) outcome.document->tables[0].keep_only(changed.member);
  if (changed.member.empty()) outcome.document.reset();
  return roster_changed(call, changed, std::move(outcome));
}

league::Calendar calendar_in(const Given& given) {
  const auto start = given.date("start");
  const auto weeks = given.number("weeks");
  if (!start || !weeks) fail("usage.both", given.spelling("start"), given.spelling("weeks"));
  league::Calendar calendar{
      .start = *start, .weeks = *weeks, .first_lane = given.number("first-lane").value_or(1)};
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

Outcome schedule_changed(const Call& call, const club::LeagueChanged& changed, const Lines& notes) {
  Outcome outcome =
      call.show(club::LeagueResults(changed.league), schedule_json, schedule_document);
  if (call.is_drawn() && !call.flag("dry-run") && !call.has("output")) outcome.document.reset();
  return league_changed(call, changed, std::move(outcome), notes);
}

Outcome league_schedule(const Call& call) {
  const std::string name = call.text("league");
  bool is_made = false;
  for (const std::string_view field : {"start", "weeks", "skip", "position-round", "first-lane"}) {
    call.refuse_both("file", field);
    is_made = is_made || call.has(field);
  }
  if (!is_made && call.file == nullptr)
    return call.show(*league_results(call.club, name), schedule_json, schedule_document);
  const auto changed = is_made ? make_schedule(call.club, name, calendar_in(call))
                               : load_schedule(call.club, name, call.list_file(),
                                               call.choice<DateOrder>("date-order"));
  return schedule_changed(call, changed, schedule_in_words(changed.league, call.say));
}

Outcome league_week(const Call& call) {
  club::WeekEdit edit{*call.number("week"), call.date("date"), call.flag("shift")};
  for (const Given& match : call.items("match"))
    edit.pairings.push_back(
        {match.text("home"), match.text("away"), match.number("lane").value_or(0)});
  return schedule_changed(call, set_week(call.club, call.text("league"), edit), {});
}

Outcome league_postpone(const Call& call) {
  return schedule_changed(call,
                          postpone_match(call.club, call.text("league"), call.text("team"),
                                         *call.number("week"), *call.date("to")),
                          {});
}

Outcome league_next(const Call& call) {
  const auto changed = next_season(call.club, call.text("league"), call.proper_name("new-name"),
                                   period_in(call), !call.flag("without-money"));
  return league_changed(
      call, changed, roster_of(call, changed.league),
      changed.league.link.brings_money ? Lines{call.say("money.carried")} : Lines());
}

Outcome league_rename(const Call& call) {
  const auto changed = rename_league(call.club, call.text("league"), call.proper_name("new-name"),
                                     call.value("team"));
  return league_changed(call, changed, {league_json(changed.league)});
}

Outcome league_delete(const Call& call) {
  const auto changed = delete_league(call.club, call.text("league"));
  return league_changed(call, changed, {{{"deleted", changed.league.name}}});
}

Outcome league_page(const Call& call) {
  const auto results = league_results(call.club, call.text("league"));
  const bool with_money = call.may_see_money(results->league);
  Json setup = setup_json(*results, with_money, call.say);
  extend(setup, roster_json(results->league, call.may_see_ids()));
  extend(setup, ways_json(results->league, with_money, call.today));
  return {setup};
}

}  // namespace

std::vector<Act> league_acts() {
  const Fields since{date("from", "since")};
  const Fields member{text("team", "member_team"),
                      text("average", "member_average", "N"),
                      text("bonus", "member_bonus", "N"),
                      text("penalty", "member_penalty", "N"),
                      date("until", "member_until"),
                      choice("role", league::role_names, "member_role", "ROLE"),
                      text("pins", "member_pins", "N"),
                      text("games", "member_games", "N"),
                      text("group", "member_group"),
                      text("joined", "member_joined", "DATE"),
                      choice("dues", league::dues_names, "member_dues", "HOW"),
                      text("id", "member_id", "TEXT"),
                      text("team-division", "member_division"),
                      flag("new", "member_new"),
                      flag("remove", "member_remove")};
  const Fields calendar{date("start"),
                        number("weeks", 1, league::max_weeks),
                        text("skip", {}, "DATE").many(),
                        text("position-round", {}, "WEEK").many(),
                        choice("date-order", date_order_names, {}, "ORDER"),
                        number("first-lane", 1, league::max_lane - league::max_teams)};
  const Fields week{week_field().unlisted(), date("date", "week_date"), flag("shift"),
                    list("match", {text("home"), text("away"), number("lane", 1, league::max_lane)},
                         "TEAM,TEAM,LANE")};
  const int either = Act::watched | Act::writes;
  return {
      {"league list", "", {}, Act::read, league_list},
      {"league create", "LEAGUE", rule_fields(), Act::writes, league_create,
       "Thursday --handicap-percent 80"},
      {"league set", "LEAGUE", rule_fields() + since, Act::read | Act::writes, league_set,
       "Thursday --handicap-max 40 --from 2026-04-01"},
      {"league roster", "LEAGUE [FILE]",
       since + file_fields() + Fields{number("year", 1900, 2200, "roster_year")}, either,
       league_roster, "Thursday members.xlsx", document_formats},
      {"league member", "LEAGUE BOWLER", member + since, Act::writes, league_member,
       "Thursday Ann --bonus -5"},
      {"league schedule", "LEAGUE [FILE]", calendar + file_fields(), either, league_schedule,
       "Thursday --start 2026-09-03 --weeks 30", document_formats},
      {"league week", "LEAGUE WEEK", week, Act::writes, league_week,
       "Thursday 3 --date 2026-03-26 --shift"},
      {"league postpone", "LEAGUE TEAM",
       Fields{week_field().needed(), date("to", "postpone_to").needed()}, Act::writes,
       league_postpone, "Thursday Aces --week 3 --to 2026-03-21"},
      {"league next", "LEAGUE NEW-NAME", period_fields() + Fields{flag("without-money")},
       Act::writes, league_next, "Spring Summer"},
      {"league rename", "LEAGUE NEW-NAME", Fields{text("team", "rename_team")}, Act::writes,
       league_rename, "Thursday Friday"},
      {"league delete", "LEAGUE", {}, Act::writes, league_delete, "Thursday"},
      for_pages("view league", {text("league").needed()}, Act::watched, league_page,
                "A league's rules, roster and schedule."),
  };
}

}  // namespace scorebook::acts
