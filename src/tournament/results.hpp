// An event worked out: each division's stages, and its places.
#pragma once

#include <deque>
#include <unordered_map>

#include "tournament/standing.hpp"

namespace scorebook::tournament {

struct Division {
  std::string name;
  std::vector<StageResult> stages = {};

  /// The last that has begun, or 0.
  [[nodiscard]] int latest_stage() const;
};

/// A game for which its stage has no place.
struct Stray {
  enum class Why : std::uint8_t { not_in_stage, past_the_last, is_out, leaves_gap, repeats };

  const Game* game;
  Why why;
  std::string name;
};

class Results {
 public:
  explicit Results(Tournament loaded);
  Results(const Results&) = delete;
  Results& operator=(const Results&) = delete;
  ~Results() = default;

  /// Throws with a suggestion if there is none. With no name, it is the first.
  [[nodiscard]] const Division& division(std::optional<std::string_view> name) const;
  /// How a stage stands in the entry's division.
  [[nodiscard]] const StageResult& stage_of(const Entrant& entry, int stage) const;
  /// The bowler's, in their order.
  [[nodiscard]] std::vector<const Entrant*> entries_of(Person person) const;
  /// The squad stored on the bowler's games. After stage 1, their attempts in a division share one.
  [[nodiscard]] const std::string& squad_of(const Entrant& entry, int stage) const;

  Tournament event;
  std::deque<Competitor> competitors;
  std::vector<Division>
      divisions;  ///< In the order in which the entries name them, and at least one.
  std::vector<Stray> strays;
  /// Games that repeat another's number or, in a stage of matches, skip one. An old book may have
  /// some, and no change adds one.
  std::vector<Stray> misplaced;

 private:
  using Owner = std::tuple<int, Person, std::string_view>;

  void form_competitors();
  Standing standing_of(const Competitor& who, int stage, double carried);
  [[nodiscard]] bool has_games(const Competitor& who, int stage) const;
  [[nodiscard]] std::vector<Owner> owners(const Competitor& who, int stage) const;
  std::vector<Standing> next_field(StageResult& before);
  void play(Division& division);
  void find_surplus(const StageResult& result);

  std::unordered_multimap<Person, const Entrant*> by_person_;
  std::map<Owner, std::vector<const Game*>> unclaimed_;
};

/// Entries that a roll-off parts: in a match, at a cut, or in the last stage for a prize or the
/// win.
struct Tie {
  std::vector<std::string> names;
  bool is_settled = false;
  /// Nothing can go on until it is settled.
  bool is_due = false;
};
std::vector<Tie> ties_in(const Tournament& event, const StageResult& result);

struct Place {
  int rank = 0;
  const Competitor* who = nullptr;
  int stage = 0;  ///< The last that they reached.
  Amount prize = 0;
};

struct Places {
  std::vector<Place> places;
  Amount left_over = 0;
  bool is_final = false;
};

Places places_in(const Tournament& event, const Division& division);

}  // namespace scorebook::tournament
