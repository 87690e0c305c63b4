#include "club/leagues/lineups.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "book/lineups.hpp"
#include "book/players.hpp"
#include "club/leagues/ways.hpp"
#include "files/bowling/attendance.hpp"
#include "files/lists/lists.hpp"
#include "league/draw.hpp"

namespace scorebook::club {
namespace {

using league::Lineup;
using league::Place;
using league::TeamLineup;

/// A night's lineup while it is being changed.
class LineupEdit {
 public:
  LineupEdit(Transaction& book, const League& edited, LineupChanged& outcome)
      : league(edited),
        night(night_meant(edited, outcome.night)),
        book_(book),
        outcome_(outcome),
        spelt_(league) {
    outcome.night = night.ref();
    if (!night.week) teams = teams_of(league, night);
    if (const auto kept = league.lineups.find(night.ref());
        night.week && kept != league.lineups.end())
      teams = kept->second;
  }

  /// One who is new to the league joins its roster.
  Serial admit(const NamedBowler& bowler) {
    if (files::is_vacancy(bowler.name)) return 0;
    if (const auto member = find_member(book_, league, bowler.name)) return *member;
    const std::string near =
        book::find_player(book_, bowler.name) ? "" : book::NearNames(book_).to(bowler.name);
    const book::Player player = book::find_or_add_player(book_, bowler.name);
    league::Member member{.average = bowler.average,
                          .role = league.role_on(player.serial, night.date)};
    if (bowler.average && !night.week) member.role = league::Membership::guest;
    if (bowler.role) member.role = bowler.role;
    if (member.role == league::Membership::member) member.joined = night.date;
    for (const std::string field : {"role", "average", "joined"}) {
      if (!member.get(field).empty())
        add_term(book_, league.serial, {player.serial, league::always, field, member.get(field)});
    }
    outcome_.joined.push_back({player.name, near});
    return player.serial;
  }

  /// The named team, added if need be. With a schedule, `store` saves only teams fetched here.
  TeamLineup& team(std::string_view name) {
    const std::string spelt = night.week ? known_team(league, name) : spelt_(name);
    if (night.week && !league.schedules(week_meant(league, night.ref()), spelt))
      fail("bad_league.not_scheduled", spelt, *night.week);
    auto found = std::ranges::find(teams, spelt, &TeamLineup::team);
    if (found == teams.end()) found = teams.insert(found, {spelt});
    if (touched_.insert(spelt).second && night.week) *found = lineup_of(league, night, spelt);
    return *found;
  }

  /// Without a schedule nobody is in two teams.
  void take_out(Serial person) {
    for (TeamLineup& each : teams)
      std::erase_if(each.places, [&](const Place& place) { return place.person == person; });
  }

  void store() {
    std::erase_if(teams, [](const TeamLineup& each) { return each.places.empty(); });
    for (TeamLineup& each : teams) {
      std::ranges::stable_sort(each.places, {}, &Place::position);
      for (int position = 0; Place & place : night.week ? std::span<Place>() : each.places)
        place.position = ++position;
      if (touched_.contains(each.team)) check(each);
    }
    const auto kept = league.lineups.find(night.ref());
    if (kept == league.lineups.end() || kept->second != teams)
      book::store_lineup(book_, league.serial, night.ref(), teams);
    std::vector<book::Seat> seats = book::seats_of_night(book_, league.serial, night.ref());
    std::ranges::move(book::seats_waiting(book_, league.serial, night.ref()),
                      std::back_inserter(seats));
    for (const book::Seat& seat : seats) {
      if (night.week ? touched_.contains(seat.place.group()) : seat.player != 0) follow(seat);
    }
  }

  const League& league;
  const League::Night night;
  Lineup teams;

 private:
  void check(const TeamLineup& each) const {
    const int most =
        night.week ? league.terms.rules_on(night.date).lineup : static_cast<int>(league::max_drawn);
    if (each.places.back().position > most) fail("bad_league.lineup_size", each.team, most);
    for (const Place& place : each.places) {
      if (place.person != 0 && std::ranges::count(each.places, place.person, &Place::person) > 1)
        fail("bad_name.twice_in_roster", book::player_numbered(book_, place.person).name);
    }
  }

  /// Moves a score to its bowler's place in the lineup. If the bowler has left the lineup, their
  /// absence is removed.
  void follow(const book::Seat& seat) {
    const book::LeaguePlace& was = seat.place.in_league();
    const auto move_to = [&](const std::string& team, int position) {
      if (team != was.team || position != was.position)
        move_seat(book_, seat, book::LeaguePlace{was.league, was.week, team, position},
                  seat.number);
    };
    for (const TeamLineup& each : teams) {
      const auto place = std::ranges::find_if(each.places, [&](const Place& own) {
        return own.person == seat.player && (seat.player != 0 || own.position == was.position);
      });
      if (place == each.places.end() || (night.week && each.team != was.team)) continue;
      move_to(each.team, night.week ? place->position : was.position);
      return;
    }
    if (!night.week) {
      move_to("", was.position);
    } else if (seat.score.was_played()) {
      fail(seat.score.total ? "conflict.stranded" : "conflict.on_lane", league.name_of(seat.player),
           was.team);
    } else {
      remove_seat(book_, seat);
    }
  }

  Transaction& book_;
  LineupChanged& outcome_;
  league::TeamSpellings spelt_;
  std::set<std::string> touched_;
};

bool has_place(const Lineup& teams, Serial person) {
  return std::ranges::any_of(teams, [&](const TeamLineup& team) {
    return std::ranges::count(team.places, person, &Place::person) > 0;
  });
}

/// Leaving the lineup takes nobody out of a side game, since that would change its draw.
void question_entrants_left_out(Club& club, const LineupEdit& edit) {
  const League& league = edit.league;
  const auto sides = league.sides.find(edit.night.ref());
  if (sides == league.sides.end()) return;
  std::set<Serial> entrants;
  for (const league::SideGame& side : sides->second)
    entrants.insert(side.entrants.begin(), side.entrants.end());
  for (const league::Line& line : edit.night.lines) entrants.erase(line.person);
  for (const Serial person : entrants) {
    const std::string team = team_of(league, edit.night, person);
    const bool is_kept =
        edit.night.week && std::ranges::count(edit.teams, team, &TeamLineup::team) == 0;
    if (!team.empty() && !is_kept && !has_place(edit.teams, person))
      club.doubt(fault("unconfirmed.side_entrant", league.name_of(person)));
  }
}

LineupChanged edit_lineup(Club& club, std::string_view name, league::NightRef night,
                          const std::function<Summary(Transaction&, LineupEdit&)>& work) {
  LineupChanged outcome{{}, night};
  static_cast<LeagueChanged&>(outcome) =
      change_league(club, name, [&](Transaction& book, const League& league, Date& since) {
        LineupEdit edit(book, league, outcome);
        Summary summary = work(book, edit);
        question_entrants_left_out(club, edit);
        edit.store();
        since = edit.night.date;
        return summary;
      });
  return outcome;
}

Place* place_of(TeamLineup& team, Serial person) {
  const auto found = std::ranges::find(team.places, person, &Place::person);
  return found == team.places.end() ? nullptr : &*found;
}

/// The first position in the team that nobody has.
int free_position(const TeamLineup& team) {
  int position = 1;
  while (std::ranges::count(team.places, position, &Place::position) > 0) ++position;
  return position;
}

/// Swaps two bowlers, or puts `person` in for `move.other`. A replaced bowler who has anything
/// entered that night stays in the lineup, above the substitute.
Summary swap_or_replace(Transaction& book, LineupEdit& edit, const LineupMove& move, Serial person,
                        const std::string& name) {
  const League& league = edit.league;
  const Serial other = files::is_vacancy(move.other) ? 0 : known_member(book, league, move.other);
  const std::string team = move.team.empty() ? team_of(league, edit.night, other) : move.team;
  Place* theirs = team.empty() ? nullptr : place_of(edit.team(team), other);
  if (theirs == nullptr) fail("not_found.place", move.other);
  if (person == other) fail("usage.same_player", move.other);
  for (TeamLineup& each : edit.night.week ? std::span(&edit.team(team), 1) : edit.teams) {
    if (Place* own = place_of(each, person)) {
      std::swap(own->person, theirs->person);
      return Summary("lineup_swap", name, move.other);
    }
  }
  if (move.keeps_other || std::ranges::count(edit.night.lines, other, &league::Line::person) > 0) {
    edit.team(team).places.push_back({person, theirs->position});
  } else {
    theirs->person = person;
  }
  return Summary("lineup_replace", name, move.other);
}

/// `given` has the teams that the file has named so far. Each begins empty.
void place_listed(LineupEdit& edit, const files::ListRow& entry, std::vector<std::string>& given,
                  std::set<Serial>& placed) {
  using files::Role;
  if (entry.text(Role::team).empty()) fail("bad_league.teamless", entry.text(Role::name));
  const Serial person = edit.admit({entry.text(Role::name)});
  if (!edit.night.week && !placed.insert(person).second)
    fail("bad_name.twice_in_roster", entry.text(Role::name));
  if (!edit.night.week) edit.take_out(person);
  TeamLineup& team = edit.team(entry.text(Role::team));
  if (std::ranges::count(given, team.team) == 0) {
    given.push_back(team.team);
    team.places.clear();
  }
  const auto number = [&](Role role, int usual) {
    const std::string text = entry.text(role);
    return text.empty() ? usual
                        : whole_number(text.substr(0, text.find('-', 1)), name_of(role), 1,
                                       league::max_lane);
  };
  team.lane = number(Role::lanes, team.lane);
  team.places.push_back({person, number(Role::position, free_position(team))});
}

Summary add_or_drop(LineupEdit& edit, const LineupMove& move, Serial person,
                    const std::string& name) {
  const std::string asked =
      move.team.empty() ? team_of(edit.league, edit.night, person) : move.team;
  if (asked.empty()) fail(move.is_dropped ? "not_found.place" : "bad_league.teamless", name);
  // A bare number picks a drawn team by its order, unless a team has that name.
  const auto number = edit.night.week ? std::nullopt : to_integer<std::size_t>(asked);
  const bool is_counted = number && *number >= 1 && *number <= edit.teams.size() &&
                          std::ranges::count(edit.teams, asked, &TeamLineup::team) == 0;
  TeamLineup& team = edit.team(is_counted ? std::string(edit.teams[*number - 1].team) : asked);
  if (move.is_dropped) {
    std::erase_if(team.places, [&](const Place& place) { return place.person == person; });
    return Summary("lineup_drop", name, team.team);
  }
  if (person == 0 || place_of(team, person) == nullptr) {
    if (!edit.night.week) edit.take_out(person);
    team.places.push_back({person, edit.night.week ? free_position(team) : INT_MAX});
  }
  return Summary("lineup_add", name, team.team);
}

}  // namespace

void NightLineup::weigh() {
  int sum = 0;
  int known = 0;
  for (const LineupTeam& team : teams) {
    for (const LineupTeam::Bowler& bowler : team.bowlers) {
      sum += bowler.average.value_or(0);
      known += bowler.average ? 1 : 0;
    }
  }
  assumed = sum / std::max(known, 1);
  for (LineupTeam& team : teams) {
    team.mean = 0;
    for (const LineupTeam::Bowler& bowler : team.bowlers)
      team.mean += bowler.average.value_or(assumed) + bowler.bonus;
    team.mean /= std::max<double>(static_cast<double>(team.bowlers.size()), 1);
  }
}

NightLineup lineup_on(const LeagueResults& results, league::NightRef night) {
  const League& league = results.league;
  const League::Night meant = night_meant(league, night);
  NightLineup lineup{league.name, meant.date, meant.week, league.terms.rules_on(meant.date).games};
  for (const auto& [name, lane, places] : teams_on(results, meant)) {
    LineupTeam& team = lineup.teams.emplace_back(LineupTeam{name, lane});
    for (const auto& [person, position] : places) {
      const league::HandicapBasis basis = results.averages.basis(person, meant.date, meant.date);
      team.bowlers.push_back({league.name_of(person), basis.average, basis.bonus, position});
    }
  }
  lineup.weigh();
  return lineup;
}

LineupChanged load_lineup(Club& club, std::string_view name, league::NightRef night,
                          const ListFile& file) {
  const auto entries = file.rows(files::read_lineup);
  if (entries.size() > league::max_drawn)
    in_file(file.bytes.name(), 0,
            [&] { fail("usage.draw_count", entries.size(), league::max_drawn); });
  return edit_lineup(club, name, night, [&](Transaction& /*book*/, LineupEdit& edit) {
    std::vector<std::string> given;
    std::set<Serial> placed;
    for (const files::ListRow& entry : entries)
      entry.blame(file.bytes.name(), [&] { place_listed(edit, entry, given, placed); });
    // Put the file's teams in the file's order. The other teams keep their places.
    Lineup ordered = edit.teams;
    for (auto next = given.begin(); TeamLineup & team : ordered) {
      if (std::ranges::count(given, team.team) > 0) team = edit.team(*next++);
    }
    edit.teams = ordered;
    return Summary("lineup", edit.league.name, to_text(edit.night.date));
  });
}

LineupChanged move_bowler(Club& club, std::string_view name, const LineupMove& move) {
  std::string also_in;
  std::string spelt;
  LineupChanged changed =
      edit_lineup(club, name, move.night, [&](Transaction& book, LineupEdit& edit) {
        const std::string& given = move.bowler.name;
        const bool must_be_known = move.is_dropped && !files::is_vacancy(given);
        const Serial person =
            must_be_known ? known_member(book, edit.league, given) : edit.admit(move.bowler);
        if (move.bowler.average && edit.league.people.contains(person) &&
            edit.league.terms.member_on(person, edit.night.date).average != move.bowler.average)
          fail("conflict.has_average", edit.league.name_of(person));
        if (edit.night.week && !move.is_dropped) also_in = team_of(edit.league, edit.night, person);
        spelt = person == 0 ? given : book::player_numbered(book, person).name;
        return move.other.empty() ? add_or_drop(edit, move, person, spelt)
                                  : swap_or_replace(book, edit, move, person, spelt);
      });
  const auto has_them = [&](const LineupTeam& team) {
    return std::ranges::count(team.bowlers, spelt, &LineupTeam::Bowler::name) > 0;
  };
  if (!also_in.empty() &&
      std::ranges::count_if(lineup_on(LeagueResults(changed.league), changed.night).teams,
                            has_them) > 1)
    changed.also_in = also_in;
  return changed;
}

LineupChanged keep_draw(Club& club, std::string_view name, const DrawRequest& asked) {
  return edit_lineup(club, name, asked.date, [&](Transaction& book, LineupEdit& edit) {
    if (edit.night.week) fail("bad_league.drawn_week", edit.league.name);
    if (asked.kind) mark_night(book, edit.league, asked.date, known_kind(edit.league, *asked.kind));
    if (!edit.teams.empty() && std::ranges::any_of(edit.night.lines, &league::Line::was_played))
      club.doubt(fault("unconfirmed.redraw", to_text(asked.date)));
    edit.teams.clear();
    for (const LineupTeam& drawn : draw_lineup(club, name, asked).teams) {
      TeamLineup& team = edit.team(drawn.name);
      team.lane = drawn.lane;
      for (const LineupTeam::Bowler& bowler : drawn.bowlers)
        team.places.push_back(
            {edit.admit({bowler.name, bowler.average, league::Membership::guest})});
    }
    return Summary("lineup_draw", edit.league.name, to_text(asked.date), edit.teams.size());
  });
}

}  // namespace scorebook::club
