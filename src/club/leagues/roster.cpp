// Changing a league's roster, from a file or one member at a time.
#include <algorithm>
#include <set>
#include <unordered_set>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "book/players.hpp"
#include "book/teams.hpp"
#include "club/leagues/leagues.hpp"
#include "club/leagues/money.hpp"
#include "club/leagues/renewal.hpp"
#include "files/lists/lists.hpp"
#include "league/charges.hpp"

namespace scorebook::club {
namespace {

class RosterEdit {
 public:
  RosterEdit(Transaction& book, const League& league, std::optional<Date> from, Date since,
             RosterChanged& outcome)
      : book_(book),
        league_(league),
        has_date_(from.has_value()),
        since_(since),
        outcome_(outcome),
        near_(book),
        spelt_(league) {
    for (const League::Night& night : league.nights()) {
      for (const league::Line& line : night.lines) have_a_past_.insert(line.person);
    }
    for (const league::Item& item : ledger_of(league::Averages(league))) {
      if (item.number == 0) have_a_past_.insert(item.person);
    }
  }

  /// Gives the name as the book spells it.
  std::string apply(const std::string& name, std::span<const league::Setting> fields,
                    std::optional<Date> until = std::nullopt) {
    const book::Player player = player_named(name);
    const bool is_listed =
        league_.terms.member_on(player.serial, league::end_of_time).role.has_value();
    const league::Member member = with_fields(player, fields);
    // With no score and no charge, no past result can change, so it may apply from the start.
    const Date since = has_date_ || have_a_past_.contains(player.serial) ? since_ : league::always;
    if (until && *until < since)
      fail_at("until", fault("usage.date_range", to_text(since), to_text(*until)));
    std::set<std::string_view> changed;
    for (const std::string_view field : league::member_fields) {
      // A group, an ID and the day of joining are facts about a person, and hold for all dates.
      const league::Term term{player.serial,
                              is_among(field, "group joined id") ? league::always : since,
                              std::string(field), member.get(field)};
      const bool is_given = std::ranges::count(fields, field, &league::Setting::name) > 0;
      if (!is_given && (field != "role" || is_listed)) continue;
      const std::vector<league::Term> terms = terms_for(term, is_given ? until : std::nullopt);
      for (const league::Term& each : terms) add_term(book_, league_.serial, each);
      if (terms.empty()) continue;
      changed.insert(field);
      is_dated = is_dated || term.since != league::always;
    }
    date_their_money(player.serial, changed, since,
                     std::ranges::count(fields, "role", &league::Setting::name) > 0);
    for (const auto& [field, value] : fields) {
      if (field == "team_division") set_division(player.name, member.team, value);
    }
    if (!changed.empty()) ++(is_listed ? outcome_.changed : outcome_.added);
    return outcome_.member = player.name;
  }

  /// Whether any of it applies only from a date.
  bool is_dated = false;

 private:
  /// Adds a newcomer, and notes a known name that theirs may be a slip for.
  book::Player player_named(const std::string& name) {
    const bool is_stranger = !book::find_player(book_, name);
    book::Player player = book::find_or_add_player(book_, name);
    if (!seen_.insert(player.serial).second) fail("bad_name.twice_in_roster", player.name);
    const std::string near = is_stranger ? near_.to(name) : "";
    if (!near.empty()) outcome_.slips.push_back({player.name, near});
    return player;
  }

  /// What has to be stored for the term to hold, for good or up to a date.
  [[nodiscard]] std::vector<league::Term> terms_for(const league::Term& term,
                                                    std::optional<Date> until) const {
    if (until) return league_.terms.ending(term, *until);
    if (league_.terms.would_change(term)) return {term};
    return {};
  }

  /// In a file, one of a team's rows is enough to give its division.
  void set_division(const std::string& bowler, const std::string& team, const std::string& name) {
    if (name.empty() && (team.empty() || divisions_.contains(team))) return;
    if (team.empty()) fail("bad_league.division_of_nobody", bowler);
    std::string division = name.empty() ? "" : checked_name(name);
    for (const auto* known : {&league_.divisions, &std::as_const(divisions_)}) {
      for (const auto& [other, spelt] : *known)
        division = fold(spelt) == fold(division) ? spelt : division;
    }
    if (!division.empty() && divisions_.try_emplace(team, division).first->second != division)
      fail("bad_league.two_divisions", team, divisions_[team], division);
    book::set_team_term(book_, league_.serial, team, "division", division);
  }

  /// Sets `added`, the day from which the person owes, so that a role or team that applies from the
  /// start charges nothing for past nights. An earlier date given by the user overrides this.
  void date_their_money(Serial person, const std::set<std::string_view>& changed, Date since,
                        bool is_role_given) {
    const auto& added = league_.terms.member_on(person, league::end_of_time).added;
    std::optional<Date> now = added;
    if (changed.contains("role") || changed.contains("team")) {
      if (since == league::always && since_ != league::always) now = since_;
    }
    if (has_date_ && added > since_ && (is_role_given || changed.contains("team"))) now = since_;
    if (changed.contains("joined")) now.reset();
    if (now != added)
      add_term(book_, league_.serial, {person, league::always, "added", now ? to_text(*now) : ""});
  }

  league::Member with_fields(const book::Player& player, std::span<const league::Setting> fields) {
    league::Member member = league_.terms.member_on(player.serial, league::end_of_time);
    for (const auto& [field, value] : fields) {
      if (field != "team_division") member.set(field, value, field);
    }
    member.team = spelt_(member.team);
    if (!member.role)
      member.role = league_.people.contains(player.serial) && member.team.empty()
                        ? league_.role_on(player.serial, since_)
                        : league::Membership::member;
    if ((member.pins > 0 && member.games == 0) ||
        member.pins > member.games * bowling::Game(league_.terms.rules_on(since_).game).max())
      fail("bad_league.carried", player.name, member.pins, member.games);
    return member;
  }

  Transaction& book_;
  const League& league_;
  bool has_date_;
  Date since_;
  RosterChanged& outcome_;
  book::NearNames near_;
  league::TeamSpellings spelt_;
  std::unordered_set<Serial> have_a_past_;
  std::set<Serial> seen_;
  std::map<std::string, std::string> divisions_;
};

RosterChanged edit_roster(
    Club& club, std::string_view name, std::optional<Date> from,
    const std::function<Summary(Transaction&, const League&, RosterEdit&)>& work) {
  RosterChanged outcome;
  bool is_dated = false;
  static_cast<LeagueChanged&>(outcome) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        since = since_in(league, from);
        RosterEdit edit(book, league, from, since, outcome);
        Summary summary = work(book, league, edit);
        is_dated = edit.is_dated;
        return summary;
      });
  if (!is_dated) outcome.since = league::always;
  return outcome;
}

/// Throws if a member who is said to be new would overwrite another.
void check_is_new(const Club& club, Transaction& book, const League& league,
                  const MemberEdit& added) {
  const auto player = book::find_player(book, added.name);
  if (!player || !league.people.contains(player->serial)) return;
  league::Member member = league.terms.member_on(player->serial, league::end_of_time);
  member.role = league.role_on(player->serial, league::end_of_time);
  const auto differs = [&](const league::Setting& field) {
    return field.name != "team_division" && fold(member.get(field.name)) != fold(field.value);
  };
  // A script may repeat itself, but a person who adds a name again has probably met a namesake.
  const bool is_listed = league.terms.members().contains(player->serial);
  if (std::ranges::none_of(added.fields, differs) &&
      (club.consent == Consent::cannot_ask || !is_listed))
    return;
  std::string other;
  for (char letter = 'B'; letter <= 'Z' && (other.empty() || book::find_player(book, other));
       ++letter)
    other = fmt::format("{} {}", player->name, letter);
  fail_at("name", fault("conflict.member", player->name, other));
}

void add_quarters(Transaction& book, const League& league, league::Terms& terms,
                  const files::ListRow& entry, std::optional<int> year) {
  const Serial person = book::known_player(book, entry.text(files::Role::name)).serial;
  for (const auto& [quarter, text] : entry.quarters) {
    league::Member member;
    member.set("average", text, "average");
    if (!member.average) continue;
    if (quarter.first == 0 && !year) fail_at("year", fault("usage.quarter_year"));
    renew_average(book, league.serial, terms, person,
                  {quarter.first == 0 ? *year : quarter.first, (3 * quarter.second) - 2, 1},
                  *member.average);
  }
}

}  // namespace

RosterChanged load_roster(Club& club, std::string_view name, const ListFile& file,
                          std::optional<Date> from, std::optional<int> year) {
  const std::string& file_name = file.bytes.name();
  const auto entries = file.rows(files::read_roster);
  return edit_roster(
      club, name, from, [&](Transaction& book, const League& league, RosterEdit& edit) {
        for (league::Terms terms = league.terms; const files::ListRow& entry : entries) {
          std::vector<league::Setting> fields;
          for (const auto& [role, text] : entry.cells) {
            if (role == files::Role::team_division ||
                std::ranges::count(league::member_fields, name_of(role)) > 0)
              fields.push_back({std::string(name_of(role)), text});
          }
          entry.blame(file_name, [&] {
            edit.apply(entry.text(files::Role::name), fields);
            add_quarters(book, league, terms, entry,
                         year ? year : files::year_in(file_name.substr(file_name.rfind('/') + 1)));
          });
        }
        return Summary("league_roster", league.name, file_name);
      });
}

RosterChanged set_member(Club& club, std::string_view name, const MemberEdit& member) {
  return edit_roster(
      club, name, member.from, [&](Transaction& book, const League& league, RosterEdit& edit) {
        const Serial person =
            member.is_new && !member.removes ? 0 : known_member(book, league, member.name);
        if (person == 0) check_is_new(club, book, league, member);
        if (!member.removes)
          return Summary("league_member", league.name,
                         edit.apply(member.name, member.fields, member.until));
        if (std::ranges::count(league.lines, person, &league::Line::person) > 0)
          fail("bad_league.has_scores", league.name_of(person));
        if (std::ranges::count(Accounts(book, league).ledger, person, &league::Item::person) > 0)
          fail("bad_league.has_money", league.name_of(person));
        book::drop_terms(book, league.serial, person);
        return Summary("league_drop", league.name, league.name_of(person));
      });
}

}  // namespace scorebook::club
