// A league's rules and roster through time.
#pragma once

#include <array>
#include <cstdint>
#include <map>

#include "base/dates.hpp"
#include "league/rules.hpp"

namespace scorebook::league {

/// A player's number in the book. 0 is nobody.
using Person = std::int64_t;

inline constexpr Date always = DateRange().from;
inline constexpr Date end_of_time = DateRange().to;

enum class Membership : std::uint8_t { member, substitute, guest, inactive };
inline constexpr std::array<std::string_view, 4> role_names{"member", "substitute", "guest",
                                                            "inactive"};

enum class Dues : std::uint8_t { monthly, yearly, none };
inline constexpr std::array<std::string_view, 3> dues_names{"monthly", "yearly", "none"};

struct Member {
  std::string team;
  std::optional<int> average;  ///< The entering one.
  int bonus = 0;
  int penalty = 0;                 ///< Comes off each game's handicap, as for a while after a win.
  std::optional<Membership> role;  ///< Empty for one who has only turned up and bowled.
  int pins = 0;                    ///< Carried in, over `games`.
  int games = 0;
  std::string group;           ///< Awards are given in each.
  std::optional<Date> joined;  ///< No dues are owed for the months before it.
  /// The day on which they got their role or team, if the league had scores by then. They owe
  /// nothing for earlier nights, unless they bowled in them.
  std::optional<Date> added;
  /// One day in each month whose dues they were charged in a season that is now deleted.
  std::vector<Date> dues_elsewhere;
  Dues dues = Dues::monthly;
  std::string id;  ///< Their association's. It is for the secretary alone.
  /// The day from which a renewed entering average holds afresh.
  std::optional<Date> renewed;
  /// Replaces the formula's handicap. It is set only for games in no league.
  std::optional<int> fixed_handicap;

  /// Sets one of `member_fields`, `added` or `renewed`, and empty text clears it. For
  /// `dues_elsewhere`, it adds a date. Throws if the text is out of range, naming the field `what`.
  void set(std::string_view field, std::string_view text, std::string_view what);
  [[nodiscard]] std::string get(std::string_view field) const;
};

/// Those that a secretary may set.
inline constexpr std::array<std::string_view, 11> member_fields{
    "team",    "average", "bonus",  "role", "pins", "games",
    "penalty", "group",   "joined", "dues", "id"};

/// One rule, or with a person one field of the roster, from a date on.
struct Term {
  Person person = 0;
  Date since = always;
  std::string name;
  std::string value;
};

/// A rule, or a field of the roster, with its checked value.
struct Setting {
  std::string name;
  std::string value;
};

/// The names of the terms that hold a club's own ways. A kind of night exists while its term with
/// no rule has a value, and an item while its term has a price.
std::string kind_term(std::string_view kind, std::string_view rule = {});
std::string night_term(Date night);
std::string item_term(std::string_view item);

class Terms {
 public:
  Terms() = default;
  /// Terms that never change.
  Terms(const Rules& rules, const std::map<Person, Member>& members);

  /// Where two terms cover a date, the one added later wins. Throws if it is no sound term.
  void add(const Term& term);
  /// Whether adding it would change anything on any date.
  [[nodiscard]] bool would_change(const Term& term) const;
  /// The terms that apply a member's `term` up to `until`, and then restore the field. A penalty is
  /// cleared instead. There are none if nothing would change.
  [[nodiscard]] std::vector<Term> ending(const Term& term, Date until) const;

  /// With those of that night's kind, if it has one.
  [[nodiscard]] const Rules& rules_on(Date date) const;
  /// Those that a night of this kind would have. An empty kind is an ordinary night.
  [[nodiscard]] Rules rules_of(const std::string& kind, Date date) const;
  /// Each set of rules that holds, or would hold, on any night.
  [[nodiscard]] std::vector<Rules> all_rule_sets() const;
  [[nodiscard]] std::string kind_on(Date night) const;
  /// Each kind, with the terms in which it differs. Their names are those of the rules.
  [[nodiscard]] const std::map<std::string, std::vector<Term>>& kinds() const { return kinds_; }
  [[nodiscard]] const std::map<Date, std::string>& night_kinds() const { return night_kinds_; }
  /// The named fines and, below zero, prizes.
  [[nodiscard]] const std::map<std::string, Price>& items() const { return items_; }
  [[nodiscard]] const Member& member_on(Person person, Date date) const;
  /// The rules from each date on which they change.
  [[nodiscard]] const std::map<Date, Rules>& rules() const { return rules_; }
  [[nodiscard]] const std::map<Person, std::map<Date, Member>>& members() const { return members_; }
  /// Those whom the roster names, in the order in which it first did.
  [[nodiscard]] const std::vector<Person>& listed() const { return listed_; }

 private:
  void add_way(const Term& term);

  std::map<Date, Rules> rules_{{always, {}}};
  std::map<std::string, std::vector<Term>> kinds_;
  std::map<Date, std::string> night_kinds_;
  std::map<Date, Rules> night_rules_;  // Of those nights.
  std::map<std::string, Price> items_;
  std::map<Person, std::map<Date, Member>> members_;
  std::vector<Person> listed_;
};

}  // namespace scorebook::league
