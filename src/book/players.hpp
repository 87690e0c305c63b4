// The people in the book, and the club's settings.
//
// A player's row is never deleted, so that taking a change back never depends on who else has
// met that player since. One with no seat, fixed handicap or place on a roster is simply not seen.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "base/unicode.hpp"
#include "book/book.hpp"

namespace scorebook::book {

struct Player {
  Serial serial = 0;
  std::string id;
  std::string name;
  std::optional<int> handicap;  ///< A fixed one, which stands in for the formula's.
};

/// By any name that the player has had, whatever its case, spacing and Unicode form.
std::optional<Player> find_player(Transaction& book, std::string_view name);
/// The same, throwing with a suggestion if there is none.
Player known_player(Transaction& book, std::string_view name);
Player find_or_add_player(Transaction& book, std::string_view name);
Player player_numbered(Transaction& book, Serial serial);
/// By name. With `rule_sets`, only those who have played one of them.
std::vector<Player> all_players(Transaction& book,
                                const std::vector<std::string_view>& rule_sets = {});

/// Every name that means one of those, folded.
std::set<std::string> all_spellings(Transaction& book);

/// Finds the player whom a new name may be a slip for. A long list of strangers is only searched
/// for its first ones, so that the work stays linear.
class NearNames {
 public:
  explicit NearNames(Transaction& book);
  NearNames(const NearNames&) = delete;
  NearNames& operator=(const NearNames&) = delete;
  ~NearNames() = default;

  /// Empty if there is none.
  std::string to(std::string_view name);

 private:
  std::vector<std::string> names_;
  NearWords words_;
  std::int64_t comparisons_left_ = 500'000;
};

/// After either, the old name still matches. A merge keeps the terms of both.
void rename_player(Transaction& book, const Player& player, std::string_view new_name);
void merge_player(Transaction& book, const Player& from, const Player& to);
/// Merges each player whose name has come to mean another into that one.
void rejoin_players(Transaction& book);
void fix_handicap(Transaction& book, const Player& player, std::optional<int> handicap);
/// Throws unless each player's name is sound, and means that player.
void check_players(Transaction& book);

std::optional<int> setting(Transaction& book, std::string_view name);
void set_setting(Transaction& book, std::string_view name, int value);
/// Where the static app is, or nothing.
std::string app_address(Transaction& book);
void set_app_address(Transaction& book, std::string_view address);

}  // namespace scorebook::book
