#include "book/merging/merge.hpp"

#include <algorithm>

#include "book/matches.hpp"
#include "book/players.hpp"
#include "rivals.hpp"
#include "translation.hpp"

namespace scorebook::book {
namespace merging {
namespace {

/// One copy, in this book's serials.
struct Copy {
  Lineages lineages;
  Facts facts;

  [[nodiscard]] const Fact& fact(const Key& key) const { return found_in(facts, key); }
  [[nodiscard]] const Stamps& stamps(const Key& key) const { return found_in(lineages, key); }
};

std::pair<Copy, Copy> load_both(Transaction& mine, Transaction& theirs, const Shapes& shapes) {
  const Translation translated(mine, theirs, shapes);
  const Serial shared = shared_history(mine, theirs);
  Copy own{lineages_in(mine, shapes, shared)};
  Copy other;
  for (auto& [key, stamps] : lineages_in(theirs, shapes, shared))
    other.lineages[translated(key)].merge(stamps);
  // A typed game that neither has touched is the same in both.
  std::vector<std::string> touched;
  for (const Copy* copy : {&own, &other}) {
    for (const auto& [key, stamps] : copy->lineages) {
      if (key.subject == Subject::match) touched.push_back(key.parts.at(0));
    }
  }
  for (Transaction* book : {&mine, &theirs}) {
    for (const Rows& row : book->query("SELECT id FROM matches UNION SELECT match FROM bakers"))
      touched.push_back(row.text(0));
  }
  for (Row& row : shapes.load(mine, touched)) own.facts[row.key()].push_back(std::move(row));
  for (Row& row : shapes.load(theirs, touched)) {
    row = translated(std::move(row));
    other.facts[row.key()].push_back(std::move(row));
  }
  return {std::move(own), std::move(other)};
}

/// The terms of both, with the `last` one's over the dates that both changed.
Fact joined_terms(const Fact& first, const Fact& last) {
  const auto is_same = [](const Row& one, const Row& other) {
    return meaning_of({one}) == meaning_of({other});
  };
  Fact terms = first;
  terms.insert(terms.end(), std::ranges::mismatch(first, last, is_same).in2, last.end());
  return terms;
}

/// Of two values that nobody would want to be asked about, every copy keeps the same one.
bool is_trifle(const Key& key) {
  return key.subject == Subject::answer ||
         (key.subject == Subject::term && key.parts.back() == "added");
}

const Fact& lesser(const Fact& one, const Fact& other) {
  return std::pair(one.empty(), meaning_of(one)) < std::pair(other.empty(), meaning_of(other))
             ? one
             : other;
}

/// For two that differ although no act changed either. Live play adds matches, fixes the pairs of a
/// position round and takes the place of absences, and a name is spelt as it was first typed.
const Fact* unstamped_choice(const Key& key, const Fact& mine, const Fact& theirs) {
  const auto size = [](const Fact& fact) {
    std::ptrdiff_t cells = 0;
    for (const Row& row : fact)
      cells += std::ranges::count_if(row.cells, [](const Cell& cell) { return cell.has_value(); });
    return cells;
  };
  if (key.subject == Subject::match && !mine.empty() && !theirs.empty()) return nullptr;
  if (size(mine) == size(theirs))
    return key.subject == Subject::player ? &lesser(mine, theirs) : nullptr;
  return (size(mine) > size(theirs)) == (key.subject == Subject::absence) ? &theirs : &mine;
}

std::string league_of(const Fact& fact) {
  if (fact.empty() || fact[0].shape->subject == Subject::team) return {};
  return fact[0].text(fact[0].shape->subject == Subject::league ? "serial" : "league");
}

/// A side game's rows after the first are its entrants.
bool share_an_entrant(const Fact& one, const Fact& other) {
  const auto is_same = [](const Row& a, const Row& b) {
    return a.text("player") == b.text("player");
  };
  return std::find_first_of(one.begin() + 1, one.end(), other.begin() + 1, other.end(), is_same) !=
         one.end();
}

using Night = std::array<std::string, 3>;

Night night_of(const Row& row) {
  return {row.text("league"), row.text("player"), row.text("date")};
}

/// Those of each bowler that have a game which either copy has touched.
std::set<Night> nights_in(const Copy& mine, const Copy& theirs) {
  std::set<Night> nights;
  for (const Copy* copy : {&mine, &theirs}) {
    for (const auto& [key, fact] : copy->facts) {
      for (const Row& row : fact) {
        if (row.shape->table == "seats") nights.insert(night_of(row));
      }
    }
  }
  return nights;
}

/// Decides what each fact becomes. It writes nothing.
class Decider {
 public:
  Decider(const Copy& mine, const Copy& theirs, Disputes& disputes)
      : mine_(mine), theirs_(theirs), disputes_(disputes) {}

  /// The facts that are to differ from mine.
  Facts changes() && {
    ask_about_deleted_leagues(mine_, theirs_);
    ask_about_deleted_leagues(theirs_, mine_);
    for (const auto& [key, fact] : mine_.facts) decide(key);
    for (const auto& [key, fact] : theirs_.facts) {
      if (!mine_.facts.contains(key)) decide(key);
    }
    ask_about_twins(Subject::amount, "league date kind amount player team",
                    [](const Fact&, const Fact&) { return true; });
    // Unless the bowler bowled between two payments, no new fee explains the second.
    const std::set<Night> nights = nights_in(mine_, theirs_);
    const auto pay_one_debt = [&](const Fact& one, const Fact& other) {
      return one[0].text("kind") == "pay" &&
             nights.upper_bound(night_of(one[0])) == nights.upper_bound(night_of(other[0]));
    };
    ask_about_twins(Subject::amount, "league kind amount player", pay_one_debt);
    ask_about_twins(Subject::side, "league date week kind measure game", share_an_entrant);
    return std::move(changes_);
  }

 private:
  /// A league that one copy deleted and the other went on using is kept whole, or not at all.
  void ask_about_deleted_leagues(const Copy& user, const Copy& deleter) {
    for (const auto& [key, fact] : user.facts) {
      const Key league{Subject::league, {league_of(fact)}};
      const bool is_deleted = user.facts.contains(league) && !deleter.facts.contains(league) &&
                              has_news(deleter.stamps(league), user.stamps(league));
      const bool is_used =
          has_news(user.stamps(key), deleter.stamps(key)) || deleter.stamps(key).empty();
      if (is_deleted && is_used && !leagues_.contains(league.parts[0]))
        leagues_[league.parts[0]] =
            disputes_.ask(mine_.fact(league), theirs_.fact(league)).value_or(Keep::mine);
    }
  }

  void decide(const Key& key) {
    const Fact& mine = mine_.fact(key);
    const auto meaning = meaning_of(mine);
    if (meaning == meaning_of(theirs_.fact(key))) return;
    Fact next = outcome(key, mine, theirs_.fact(key));
    if (meaning_of(next) != meaning) changes_[key] = std::move(next);
  }

  Fact outcome(const Key& key, const Fact& mine, const Fact& theirs) {
    for (const Fact* fact : {&mine, &theirs}) {
      const auto whole = leagues_.find(league_of(*fact));
      if (whole == leagues_.end()) continue;
      disputes_.settled.insert(key);
      return whole->second == Keep::mine ? mine : theirs;
    }
    const bool did_i = has_news(mine_.stamps(key), theirs_.stamps(key));
    const bool did_they = has_news(theirs_.stamps(key), mine_.stamps(key));
    if (did_i != did_they) return did_i ? mine : theirs;
    if (is_trifle(key)) return lesser(mine, theirs);
    if (const Fact* plain = did_i ? nullptr : unstamped_choice(key, mine, theirs)) return *plain;
    if (key.subject != Subject::term || mine.empty() || theirs.empty())
      return disputes_.ask(mine, theirs) == Keep::theirs ? theirs : mine;
    const Fact mine_last = joined_terms(theirs, mine);
    Fact theirs_last = joined_terms(mine, theirs);
    // Where one only took rows away, the two agree about nothing.
    if (mine_last.size() == theirs.size() || theirs_last.size() == mine.size())
      return disputes_.ask(mine, theirs) == Keep::theirs ? theirs : mine;
    if (meaning_of(mine_last) == meaning_of(theirs_last)) return theirs_last;
    return disputes_.ask(mine, theirs) == Keep::theirs ? theirs_last : mine_last;
  }

  /// Each copy may have entered the same thing, which is then alike in these columns and
  /// `may_be_one`.
  void ask_about_twins(Subject subject, std::string_view columns,
                       const std::function<bool(const Fact&, const Fact&)>& may_be_one) {
    const auto likeness = [&](const Row& row) {
      return list_of(split(columns, " "),
                     [&](std::string_view column) { return row.text(column); });
    };
    std::multimap<std::vector<std::string>, Key> only_mine;
    for (const auto& [key, fact] : mine_.facts) {
      if (key.subject == subject && !theirs_.facts.contains(key) && !changes_.contains(key) &&
          !twins_.contains(key))
        only_mine.emplace(likeness(fact[0]), key);
    }
    for (const auto& [key, fact] : theirs_.facts) {
      if (key.subject != subject || mine_.facts.contains(key) || !changes_.contains(key) ||
          twins_.contains(key))
        continue;
      auto [alike, end] = only_mine.equal_range(likeness(fact[0]));
      while (alike != end && !may_be_one(mine_.fact(alike->second), fact)) ++alike;
      if (alike == end) continue;
      const auto twin = only_mine.extract(alike);
      twins_.insert({key, twin.mapped()});
      const Keep keep = disputes_.ask(mine_.fact(twin.mapped()), fact, true).value_or(Keep::mine);
      if (keep == Keep::mine) changes_.erase(key);
      if (keep == Keep::theirs) changes_[twin.mapped()] = {};
    }
  }

  const Copy& mine_;
  const Copy& theirs_;
  Disputes& disputes_;
  std::map<std::string, Keep> leagues_;
  std::set<Key> twins_;
  Facts changes_;
};

/// Two leagues may have come by one name, as when one copy deleted a league and began another.
void number_namesakes(const Copy& mine, Facts& changes, Disputes& disputes) {
  std::set<std::string> taken;
  for (const auto& [key, fact] : mine.facts) {
    if (key.subject == Subject::league && !changes.contains(key))
      taken.insert(fact[0].text("folded"));
  }
  for (auto& [key, fact] : changes) {
    if (key.subject != Subject::league || fact.empty()) continue;
    const Row named = fact[0];
    for (int number = 2; !taken.insert(fact[0].text("folded")).second; ++number) {
      fact[0]["name"] = fmt::format("{} ({})", named.text("name"), number);
      fact[0]["folded"] = fmt::format("{}({})", named.text("folded"), number);
      disputes.settled.insert(key);
    }
  }
}

void write_changes(Transaction& book, const Copy& mine, const Facts& changes) {
  // New rows go in as the other copy has them, since their order is the order of entry.
  std::vector<std::pair<Serial, const Facts::value_type*>> in_order;
  for (const auto& change : changes) {
    const auto& [key, fact] = change;
    take_out(book, mine.fact(key), fact);
    in_order.emplace_back(fact.empty() ? 0 : to_integer<Serial>(fact[0].text("serial")).value_or(0),
                          &change);
  }
  std::ranges::stable_sort(in_order, {}, [](const auto& each) { return each.first; });
  for (const auto& [serial, change] : in_order)
    put_in(book, mine.fact(change->first), parked(change->second));
}

/// Throws unless each match that came in can be replayed.
void replay_matches(Transaction& book, const Copy& mine, const Facts& changes) {
  for (const auto& [key, fact] : changes) {
    if (key.subject != Subject::match || !has_match(book, key.parts[0])) continue;
    if (mine.facts.contains(key)) raise_revision(book, key.parts[0]);
    load_match(book, key.parts[0]);
  }
}

Merged sum_up(const Copy& mine, const Facts& changes, const Disputes& disputes) {
  using enum Subject;
  constexpr std::size_t most_told = 50;
  Merged merged;
  for (const auto& [key, fact] : changes) {
    const auto is_about = [&, subject = key.subject](std::initializer_list<Subject> subjects) {
      return std::ranges::count(subjects, subject) > 0;
    };
    if (is_trifle(key) || is_about({answer, spelling, season, pairs})) continue;
    const bool is_roster = key.subject == term && !key.parts[1].empty();
    if (mine.facts.contains(key) || !(is_roster || is_about({week, lineup, side, stage, entry, ties,
                                                             match, absence, amount}))) {
      if (merged.altered.size() < most_told)
        merged.altered.push_back(disputes.describe(mine.fact(key), fact));
      ++merged.all_altered;
    } else if (key.subject != ties) {
      const auto games =
          std::ranges::count_if(fact, [](const Row& row) { return row.shape->table == "seats"; });
      merged.added[{disputes.name(Thing::leagues, league_of(fact)),
                    key.subject == week ? "" : fact[0].text("date")}][key.subject] +=
          std::max(1, static_cast<int>(games));
    }
  }
  return merged;
}

Merged merge_facts(Transaction& book, Transaction& other, const Choices& choices) {
  const Shapes shapes(book);
  const auto [mine, theirs] = load_both(book, other, shapes);
  Disputes disputes(choices, mine.facts, theirs.facts);
  Facts changes = Decider(mine, theirs, disputes).changes();
  number_namesakes(mine, changes, disputes);
  book.run("PRAGMA defer_foreign_keys = ON");
  write_changes(book, mine, changes);
  // One copy may have gone on using a name that the other had merged into another.
  disputes.settled.merge(facts_written(book, shapes, [&] { rejoin_players(book); }));
  seat_the_parked(book, shapes, disputes);
  disputes.insist_on_answers();
  replay_matches(book, mine, changes);
  for (const auto& [key, stamps] : theirs.lineages) {
    Stamps unseen;
    std::ranges::set_difference(stamps, mine.stamps(key), std::inserter(unseen, unseen.end()));
    store_stamps(book, key, unseen);
  }
  const Stamps settlement{random_id()};
  for (const Key& key : disputes.settled) store_stamps(book, key, settlement);
  int broken_keys = 0;
  int most = 0;
  sqlite3_db_status(book.handle(), SQLITE_DBSTATUS_DEFERRED_FKS, &broken_keys, &most, 0);
  if (broken_keys != 0) fail("conflict.merge_clash");
  return sum_up(mine, changes, disputes);
}

}  // namespace
}  // namespace merging

bool are_copies(Transaction& mine, Transaction& theirs) {
  // A book of format 1 has no history, but its players have IDs.
  for (const std::string& id : theirs.texts("SELECT id FROM players")) {
    if (mine.find("SELECT 1 FROM players WHERE id = ?", id)) return true;
  }
  return merging::shared_history(mine, theirs) > 0;
}

Merged merge(Transaction& mine, Transaction& theirs, const Choices& choices) {
  try {
    return merging::merge_facts(mine, theirs, choices);
  } catch (const SqlError& error) {
    if (error.code != SQLITE_CONSTRAINT) throw;
    fail("conflict.merge_clash");
  }
}

}  // namespace scorebook::book
