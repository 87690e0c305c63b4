#include "show/json/links.hpp"

#include "base/packing.hpp"
#include "base/values.hpp"
#include "play/names.hpp"

namespace scorebook {

std::string link_to(const Document& document, std::string_view app) {
  // WhatsApp cuts a link soon after this.
  constexpr std::size_t longest = 3800;
  Json report = document_json(document);
  report.erase("chat");
  for (Json& table : report["tables"]) table.erase("keys");
  std::string link = fmt::format("{}look.html#{}", app, packed_for_link(dump(report)));
  if (link.size() > longest) fail("too_large.for_link", longest);
  return link;
}

std::string link_to(const club::LaneCode& code, std::string_view app) {
  const Json bowlers = json_list(code.bowlers, [](const club::LaneCode::Bowler& each) {
    return Json::array({each.name, each.team, each.handicap, each.number});
  });
  const Json all = Json::array({code.league, to_text(code.date), code.week.value_or(0),
                                code.rules.name(), bowlers, code.cap});
  return fmt::format("{}#/lane/{}", app, packed_for_link(dump(all)));
}

club::LaneCode lane_code_in(std::string_view packed) {
  const std::string text = unpacked_link(packed);
  const auto number = [](const Json& value, int least, int most) {
    return whole_number(value.dump(), "", least, most);
  };
  const auto name = [](const Json& value) { return checked_name(value.get<std::string>()); };
  const auto shallow = [](int depth, Json::parse_event_t, Json&) {
    if (depth > 3) fail("bad_input.link");
    return true;
  };
  try {
    const Json all = Json::parse(text, shallow);
    const auto date = read_date(all.at(1).get<std::string>()).certain();
    if (!date || date->year == 0 || all.at(4).empty() || all.at(4).size() > max_players)
      fail("bad_input.link");
    club::LaneCode code{name(all.at(0)), *date, std::nullopt,
                        must(bowling::Rules::named(all.at(3).get<std::string>()))};
    if (all.at(2) != 0) code.week = number(all.at(2), 1, league::max_weeks);
    code.cap = number(all.at(5), 0, 2 * max_handicap);
    for (const Json& each : all.at(4))
      code.bowlers.push_back({name(each.at(0)),
                              each.at(1).get<std::string>().empty() ? "" : name(each.at(1)),
                              number(each.at(2), -max_handicap, max_handicap),
                              number(each.at(3), 1, league::max_games)});
    return code;
  } catch (const std::exception&) {
    fail("bad_input.link");
  }
}

}  // namespace scorebook
