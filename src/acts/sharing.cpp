// What members and helpers get.
#include "acts/readers.hpp"
#include "show/documents/member_documents.hpp"
#include "show/json/links.hpp"
#include "show/text/qr.hpp"

namespace scorebook::acts {
namespace {

Outcome league_card(const Call& call) {
  const club::Accounts accounts = accounts_of(call.club, call.text("league"));
  const league::League& league = accounts.league();
  const bool has_money = league.keeps_money() && call.may_see_money(league);
  return call.show(card_document(*accounts.results,
                                 member_named(call.club, league, call.text("bowler")),
                                 has_money ? &accounts : nullptr, call.say));
}

Outcome page_of_club(const Call& call) {
  const club::Accounts accounts = accounts_of(call.club, call.text("league"));
  const league::League& league = accounts.league();
  std::vector<club::LeagueNight> nights;
  for (const league::League::Night& night : league.nights())
    nights.push_back(league_night(call.club, accounts.results, night.ref()));
  const bool has_money =
      league.keeps_money() && league.terms.rules_on(league::end_of_time).money_is_public;
  return {.file = [page = club_page(accounts.results, nights, has_money ? &accounts : nullptr,
                                    call.say)](const Write& write) { write(page); }};
}

Outcome league_code(const Call& call) {
  const club::LaneCode code =
      lane_code(call.club, {.to = {call.text("league"), call.number("week")},
                            .teams = call.values("team"),
                            .date = call.date("date")});
  const std::string link = link_to(code, call.app_address());
  const std::vector<std::string> squares = qr_code(link);
  Outcome outcome{{{"link", link}, {"qr", squares}}};
  if (call.is_drawn()) append(outcome.drawing = draw_qr_code(squares, call.style), {link});
  return outcome;
}

Outcome start_helping(const Call& call) {
  const club::LaneCode code = lane_code_in(call.text("code"));
  const auto [first, latest] = help_with(call.club, code, call.text("first"));
  return {{{"first", first},
           {"latest", latest},
           {"league", code.league},
           {"date", to_text(code.date)}}};
}

Outcome lane_games(const Call& call) {
  const files::LaneMessage message =
      games_helped(call.club, lane_code_in(call.text("code")), call.text("first"));
  if (message.games.empty()) fail("unfinished.nothing_to_send");
  return {{{"message", written(message)}}};
}

}  // namespace

std::vector<Act> sharing_acts() {
  static constexpr std::array<std::string_view, 1> page_formats{"html"};
  const Fields lane{text("code").needed(), text("first")};
  return {
      {"league card", "LEAGUE BOWLER", Fields{app_field()}, Act::watched, league_card,
       "Thursday Ann --format link", posted_formats},
      {"league page", "LEAGUE", Fields(), Act::watched, page_of_club, "Thursday -o thursday.html",
       page_formats},
      {"league code", "LEAGUE TEAM...", Fields{week_field(), date("date").unlisted(), app_field()},
       Act::read, league_code, "Thursday Aces Kings --week 3"},
      for_pages("helper start", lane, Act::writes, start_helping,
                "On a helper's phone, start the lane of a code, or find its latest game."),
      for_pages("helper games", lane, Act::read, lane_games,
                "That lane's finished games, as a message."),
  };
}

}  // namespace scorebook::acts
