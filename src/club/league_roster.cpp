// Changing a league's roster, from a file or one member at a time.
#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "book/players.hpp"
#include "club/import.hpp"
#include "club/leagues.hpp"
#include "files/lists.hpp"

namespace scorebook::club {
namespace {

/// Each field that is given, with its text and what to call it in an error.
using Fields = std::map<std::string, std::pair<std::string, std::string>, std::less<>>;

class RosterEdit {
 public:
  RosterEdit(Transaction& book, const League& league, std::optional<Date> from, Date since,
             RosterChanged& outcome)
      : book_(book),
        league_(league),
        has_date_(from.has_value()),
        since_(since),
        outcome_(outcome),
        known_(book::all_players(book)),
        spelt_(league) {
    for (const league::Line& line : league.lines) have_scores_.insert(line.person);
  }

  /// Gives the name as the book spells it.
  std::string apply(const std::string& name, const Fields& fields) {
    constexpr std::size_t most_compared = 2000;
    const bool is_stranger = !book::find_player(book_, name);
    const book::Player player = book::find_or_add_player(book_, name);
    if (!seen_.insert(player.serial).second) fail("bad_name.twice_in_roster", player.name);
    const std::string near =
        is_stranger && seen_.size() < most_compared ? nearest_name(name, known_) : "";
    if (!near.empty()) outcome_.slips.push_back({player.name, near});

    league::Member member = league_.terms.member_on(player.serial, league::end_of_time);
    const bool is_listed = member.role.has_value();
    for (const auto& [field, given] : fields) member.set(field, given.first, given.second);
    member.team = spelt_(member.team);
    if (!member.role)
      member.role = league_.people.contains(player.serial) && member.team.empty()
                        ? league_.role_on(player.serial, since_)
                        : league::Role::member;
    if ((member.pins > 0 && member.games == 0) ||
        member.pins > member.games * bowling::Game(league_.terms.rules_on(since_).game).max())
      fail("bad_league.carried", player.name, member.pins, member.games);
    // One who has no scores yet has no past to rewrite.
    const Date since = has_date_ || have_scores_.contains(player.serial) ? since_ : league::always;
    bool differs = false;
    for (const std::string_view field : league::member_fields) {
      const league::Term term{player.serial, since, std::string(field), member.get(field)};
      if ((!fields.contains(field) && (field != "role" || is_listed)) ||
          !league_.terms.would_change(term))
        continue;
      add_term(book_, league_.serial, term);
      differs = true;
      is_dated = is_dated || since != league::always;
    }
    if (differs) ++(is_listed ? outcome_.changed : outcome_.added);
    return outcome_.member = player.name;
  }

  /// Whether any of it applies only from a date.
  bool is_dated = false;

 private:
  Transaction& book_;
  const League& league_;
  bool has_date_;
  Date since_;
  RosterChanged& outcome_;
  std::vector<book::Player> known_;
  league::TeamSpellings spelt_;
  std::set<Serial> have_scores_;
  std::set<Serial> seen_;
};

RosterChanged edit_roster(
    Club& club, std::string_view name, const Parameters& given,
    const std::function<Summary(Transaction&, const League&, RosterEdit&)>& work) {
  RosterChanged outcome;
  bool is_dated = false;
  static_cast<LeagueChanged&>(outcome) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        since = since_in(club, given, league);
        RosterEdit edit(book, league, club.date_in(given, "from"), since, outcome);
        Summary summary = work(book, league, edit);
        is_dated = edit.is_dated;
        return summary;
      });
  if (!is_dated) outcome.since = league::always;
  return outcome;
}

}  // namespace

RosterChanged load_roster(Club& club, std::string_view name, ByteSource& file,
                          const Parameters& given, const files::Listener& listener) {
  std::vector<files::ListEntry> entries;
  in_file(file.name(), 0, [&] { entries = read_roster(file, overrides_in(given), listener); });
  return edit_roster(
      club, name, given, [&](Transaction& /*book*/, const League& league, RosterEdit& edit) {
        for (const files::ListEntry& entry : entries) {
          Fields fields;
          for (const auto& [role, text] : entry.cells) {
            if (std::ranges::count(league::member_fields, name_of(role)) > 0)
              fields[std::string(name_of(role))] = {text, std::string(name_of(role))};
          }
          in_file(file.name() + (entry.sheet.empty() ? "" : '[' + entry.sheet + ']'), entry.line,
                  [&] { edit.apply(entry.text(files::Role::name), fields); });
        }
        return Summary("league_roster", league.name, file.name());
      });
}

RosterChanged set_member(Club& club, std::string_view name, std::string_view bowler,
                         const Parameters& given) {
  return edit_roster(
      club, name, given, [&](Transaction& book, const League& league, RosterEdit& edit) {
        if (given.flag("remove")) {
          const Serial person = known_member(book, league, bowler);
          if (std::ranges::count(league.lines, person, &league::Line::person) > 0)
            fail("bad_league.has_scores", league.name_of(person));
          book::drop_terms(book, league.serial, person);
          return Summary("league_drop", league.name, league.name_of(person));
        }
        if (!given.flag("new")) known_member(book, league, bowler);
        Fields fields;
        for (const std::string_view field : league::member_fields) {
          if (const auto text = given.value(field))
            fields[std::string(field)] = {*text == "none" ? "" : *text, given.spelling(field)};
        }
        return Summary("league_member", league.name, edit.apply(std::string(bowler), fields));
      });
}

}  // namespace scorebook::club
