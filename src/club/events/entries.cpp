#include "club/events/entries.hpp"

#include <algorithm>
#include <set>

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "book/players.hpp"
#include "files/lists/lists.hpp"
#include "play/names.hpp"

namespace scorebook::club {

namespace {

class EntrantsEdit {
 public:
  EntrantsEdit(Club& club, Transaction& book, const tournament::Results& results)
      : club_(club),
        book_(book),
        event_(results.event),
        near_(book),
        count_(std::ssize(event_.entries)) {
    for (const tournament::Entrant& entry : event_.entries) {
      by_person_[entry.person].push_back(entry);
      for (const std::string& label : {entry.squad, entry.team, entry.division})
        labels_.try_emplace(label_key(label), label);
      if (!entry.division.empty()) divisions_.insert(entry.division);
    }
  }

  /// Gives the name as the book spells it.
  std::string apply(const EntrantEdit& edit) {
    const bool is_stranger = !book::find_player(book_, edit.name);
    if (is_stranger && edit.removes) fail("not_found.entrant", event_.name, edit.name);
    const book::Player player = book::find_or_add_player(book_, edit.name);
    if (const std::string near = is_stranger ? near_.to(edit.name) : ""; !near.empty())
      slips.push_back({player.name, near});
    const std::optional<std::string> squad =
        edit.squad ? std::optional(label(*edit.squad)) : std::nullopt;
    if (!seen_.emplace(player.serial, squad.value_or("")).second)
      fail("bad_name.twice_in_roster", player.name);

    std::vector<tournament::Entrant>& own = by_person_[player.serial];
    // A bowler whose only entry has no squad gets this squad, and not a second entry.
    if (own.size() == 1 && own[0].squad.empty() && squad && !edit.is_new &&
        !seen_.contains({player.serial, ""}))
      own[0].squad = *squad;
    const auto is_meant = [&](const tournament::Entrant& entry) {
      return squad.value_or("").empty() || entry.squad == squad;
    };
    if (edit.is_new && std::ranges::any_of(own, is_meant))
      fail_at("name", fault("conflict.member", player.name, player.name + " B"));
    if (std::ranges::none_of(own, is_meant))
      own.push_back(new_entry(edit, player.serial, squad.value_or(""), own));
    for (tournament::Entrant& entry : own) {
      if (is_meant(entry)) edit.removes ? remove(entry, player.name) : change(entry, edit, own);
    }
    return player.name;
  }

  /// Call after all the edits. Throws if the event has divisions and an entry was left without one,
  /// since that entry would be ranked alone and win.
  void finish() const {
    if (!divisions_.empty() && !undivided_.empty())
      fail_at("division", fault("bad_event.no_division", undivided_, join(divisions_, ", ")));
  }

  std::vector<Newcomer> slips;

 private:
  void add_division(const std::string& division) {
    if (divisions_.contains(division)) return;
    for (const std::string& known : divisions_) {
      if (is_slip_for(division, known))
        club_.insist(fault("unconfirmed.division", division, known));
    }
    divisions_.insert(division);
  }
  /// Gives each squad, team and division one spelling.
  std::string label(const std::string& text) {
    return text.empty() ? ""
                        : labels_.try_emplace(label_key(text), checked_name(text)).first->second;
  }

  /// A re-entry copies the bowler's first entry, except for the fields that the edit gives.
  tournament::Entrant new_entry(const EntrantEdit& edit, Serial person, const std::string& squad,
                                std::span<const tournament::Entrant> own) {
    if (edit.removes) fail("not_found.entrant", event_.name, edit.name);
    if (++count_ > tournament::max_entries) fail("too_large.entries", tournament::max_entries);
    tournament::Entrant entry = own.empty() ? tournament::Entrant{.person = person} : own.front();
    entry.id = entry.lane = entry.walkover_games = 0;
    entry.withdrawn_in.reset();
    entry.squad = squad;
    return entry;
  }

  void remove(const tournament::Entrant& entry, const std::string& name) {
    const auto is_theirs = [&](const tournament::Game& game) {
      return game.person == entry.person && game.group == entry.squad;
    };
    if (std::ranges::any_of(event_.games, is_theirs)) fail("bad_event.has_scores", name);
    book::remove_entrant(book_, entry.id);
  }

  void change(tournament::Entrant& entry, const EntrantEdit& edit,
              std::span<const tournament::Entrant> own) {
    const auto number = [](const std::string& text, std::string_view what, int least, int most) {
      return at_field(what,
                      [&] { return text.empty() ? 0 : whole_number(text, what, least, most); });
    };
    if (edit.new_squad && label(*edit.new_squad) != entry.squad) {
      if (std::ranges::count(own, label(*edit.new_squad), &tournament::Entrant::squad) > 0)
        fail("bad_name.twice_in_roster", edit.name);
      entry.squad = label(*edit.new_squad);
    }
    if (edit.team) entry.team = label(*edit.team);
    if (edit.division) entry.division = label(*edit.division);
    if (!entry.division.empty()) add_division(entry.division);
    // A lone edit may clear a division, since people add or remove divisions one entry at a time.
    if (entry.division.empty() && (entry.id == 0 || (edit.division && seen_.size() > 1)))
      undivided_ = edit.name;
    if (edit.average) entry.average = number(*edit.average, "average", 0, max_handicap);
    if (entry.average == 0) entry.average.reset();
    if (edit.bonus) entry.bonus = number(*edit.bonus, "bonus", -max_handicap, max_handicap);
    if (edit.lane)
      entry.lane =
          number(edit.lane->substr(0, edit.lane->find('-', 1)), "lane", 1, league::max_lane);
    if (entry.id == 0 && !entry.average && entry.bonus == 0 && event_.rules.handicap_percent > 0)
      club_.doubt(fault("unconfirmed.no_average", edit.name));
    entry.id = store_entrant(book_, event_.serial, entry);
  }

  Club& club_;
  Transaction& book_;
  const tournament::Tournament& event_;
  book::NearNames near_;
  std::ptrdiff_t count_;
  std::map<Serial, std::vector<tournament::Entrant>> by_person_;
  std::map<std::string, std::string> labels_;
  std::set<std::string> divisions_;
  std::string undivided_;
  std::set<std::pair<Serial, std::string>> seen_;
};

EventChanged edit_entries(Club& club, std::string_view name,
                          const std::function<Summary(EntrantsEdit&, const std::string&)>& work) {
  std::vector<Newcomer> slips;
  EventChanged changed =
      change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
        EntrantsEdit edit(club, book, results);
        Summary summary = work(edit, results.event.name);
        edit.finish();
        slips = edit.slips;
        return summary;
      });
  changed.slips = slips;
  return changed;
}

/// The last stage that has begun and has the competitor in its field.
int last_stage_of(const tournament::Division& division, const tournament::Competitor& who) {
  int stage = division.latest_stage();
  while (stage > 1 && std::ranges::count(division.stages[stage - 1].field(), who.name,
                                         [](const auto* each) { return each->who->name; }) == 0)
    --stage;
  return stage;
}

/// How many games the opponent has begun in the competitor's unfinished match, or 0.
int games_against(const tournament::StageResult& stage, const tournament::Competitor& who) {
  for (const tournament::Meeting& match : stage.matches) {
    const tournament::Meeting::Side* opponent = match.opponent_of(who);
    if (opponent != nullptr && match.winner == nullptr && !match.is_walkover)
      return opponent->begun;
  }
  return 0;
}

/// With no stage, it is back in.
void store_withdrawal(Transaction& book, const tournament::Results& results,
                      const tournament::Competitor& who, std::optional<int> stage) {
  for (const tournament::Entrant* member : who.members) {
    tournament::Entrant entry = *member;
    entry.withdrawn_in = stage;
    entry.walkover_games =
        stage > 0 ? games_against(results.stage_of(who.first(), *stage), who) : 0;
    store_entrant(book, results.event.serial, entry);
  }
}

}  // namespace

EventChanged load_entries(Club& club, std::string_view name, const ListFile& file) {
  using files::Role;
  const std::string& file_name = file.bytes.name();
  const auto rows = file.rows(files::read_entries);
  if (std::ssize(rows) > tournament::max_entries)
    fail("too_large.entries", tournament::max_entries);
  return edit_entries(club, name, [&](EntrantsEdit& edit, const std::string& event) {
    for (const files::ListRow& row : rows) {
      const auto cell = [&](Role role) {
        return row.cells.contains(role) ? std::optional(row.text(role)) : std::nullopt;
      };
      row.blame(file_name, [&] {
        edit.apply({row.text(Role::name), cell(Role::squad), std::nullopt, cell(Role::team),
                    cell(Role::division), cell(Role::entering), cell(Role::bonus),
                    cell(Role::lanes)});
      });
    }
    return Summary("event_entries", event, rows.size(), file_name);
  });
}

EventChanged set_entrant(Club& club, std::string_view name, const EntrantEdit& edit) {
  return edit_entries(club, name, [&](EntrantsEdit& entries, const std::string& event) {
    return Summary(edit.removes ? "event_entry_removed" : "event_entry", event,
                   entries.apply(edit));
  });
}

EventChanged enter_league(Club& club, std::string_view name, std::string_view league,
                          bool with_teams) {
  const auto results = league_results(club, league);
  std::map<Serial, int> bowled;
  for (const league::BowlerStanding& bowler : bowler_standings(results->averages, {}))
    bowled[bowler.person] = bowler.average();
  return edit_entries(club, name, [&](EntrantsEdit& edit, const std::string& event) {
    int count = 0;
    for (const RosterLine& entry : roster_of(results->averages)) {
      if (entry.role != league::Membership::member) continue;
      ++count;
      edit.apply({.name = results->league.name_of(entry.person),
                  .team = with_teams ? std::optional(entry.member.team) : std::nullopt,
                  .average = std::to_string(bowled.contains(entry.person)
                                                ? bowled[entry.person]
                                                : entry.basis.average.value_or(0)),
                  .bonus = std::to_string(entry.member.bonus)});
    }
    return Summary("event_entries", event, count, results->league.name);
  });
}

EventChanged assign_lanes(Club& club, std::string_view name, const LanePlan& plan) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    std::map<std::string, std::pair<int, int>>
        filling;  // Each squad's lane, and the bowlers on it.
    for (std::size_t dealt = 0; const tournament::Competitor& who : results.competitors) {
      if (who.has_withdrawn_by(tournament::max_stages)) continue;
      const bool is_dealt =
          !plan.squads.empty() && results.entries_of(who.first().person).size() == 1;
      const std::string squad =
          is_dealt ? checked_name(plan.squads[dealt++ % plan.squads.size()]) : who.first().squad;
      auto& [lane, bowlers] = filling.try_emplace(squad, plan.first_lane, 0).first->second;
      if (bowlers > 0 && bowlers + std::ssize(who.members) > plan.per_lane)
        filling[squad] = {lane + 1, 0};
      if (lane > league::max_lane)
        fail_at("per_lane", fault("usage.too_few_lanes", league::max_lane));
      for (const tournament::Entrant* member : who.members) {
        tournament::Entrant entry = *member;
        if (is_dealt && results.entries_of(entry.person).size() == 1) entry.squad = squad;
        entry.lane = lane;
        ++bowlers;
        store_entrant(book, results.event.serial, entry);
      }
    }
    return Summary("event_lanes", results.event.name);
  });
}

EventChanged withdraw_absent(Club& club, std::string_view name,
                             const std::optional<std::string>& division) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    std::vector<std::string> names;
    for (const tournament::Division& each :
         division ? std::span(&results.division(*division), 1) : results.divisions) {
      const int stage = each.latest_stage();
      if (stage == 0) continue;
      for (const tournament::Standing* standing : each.stages[stage - 1].absent()) {
        names.push_back(standing->who->name);
        store_withdrawal(book, results, *standing->who, stage);
      }
    }
    return Summary("event_withdraw", results.event.name, join(names, ", "));
  });
}

EventChanged withdraw_entrant(Club& club, std::string_view name, std::string_view entrant,
                              bool is_back) {
  return change_event(club, name, [&](Transaction& book, const tournament::Results& results) {
    const std::vector<const tournament::Competitor*> attempts =
        competitors_named(book, results, entrant);
    for (const tournament::Competitor* who : attempts) {
      if (who->first().withdrawn_in.has_value() != is_back) continue;
      const int stage = last_stage_of(results.division(who->first().division), *who);
      store_withdrawal(book, results, *who, is_back ? std::nullopt : std::optional(stage));
    }
    return Summary(is_back ? "event_back" : "event_withdraw", results.event.name,
                   attempts[0]->name);
  });
}

}  // namespace scorebook::club
