// The lines that a scorer types, in the terminal or through the API.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "lib/internal.hpp"
#include "play/match.hpp"

namespace scorebook {

enum class Verb : std::uint8_t {
  none,
  undo,
  fix,
  up,
  join,
  out,
  name,
  handicap,
  squad,
  retake,
  sent_off,
  injured,
  keeper,
  again,
  help,
  quit
};

/// What the entry's first word asks for, in English or Korean; `none` for balls or kicks.
Verb verb_of(std::string_view entry);

namespace entry {
struct Balls {
  std::string text;
};
struct Kicks {
  std::string text;
  std::vector<shootout::WrittenKick> kicks;
};
struct Kick {
  Incident::Kind result;
  std::string taker;
  /// Whose kick it is meant to be. It is refused if the other side is up.
  std::optional<int> side = std::nullopt;
};
struct Retake {};
struct Out {
  int side;
  std::string player;
  Incident::Kind why = Incident::Kind::out;
};
struct Keeper {
  int side;
  std::string player;
  std::string replacement;
};
struct Squad {
  int side;
  std::vector<std::string> players;
};
struct Undo {};
struct Fix {
  int seat;
  int frame;
  std::string balls;
};
struct Call {
  int seat;
};
struct Leave {
  int seat;
};
struct Join {
  std::string name;
  std::optional<int> handicap;
};
struct Name {
  int seat;
  std::string name;
};
struct Handicap {
  int seat;
  std::optional<int> pins;
};

}  // namespace entry

using Entry = std::variant<entry::Balls, entry::Kicks, entry::Undo, entry::Fix, entry::Call,
                           entry::Leave, entry::Join, entry::Name, entry::Handicap, entry::Kick,
                           entry::Retake, entry::Out, entry::Keeper, entry::Squad>;

/// An entry, or a line that is to be parsed once its match is known.
using EntryOrLine = std::variant<std::string, Entry>;

/// A squad's players from one line, parted by semicolons or else by commas. With neither, only bare
/// numbers are several players.
std::vector<std::string> players_listed(std::string_view line);

/// An entry for this match. `again`, `help` and `quit` change no match, and are refused.
Entry parse_entry(std::string_view line, const Match& match);

/// What an entry did. After a ball, that ball is the seat's last. After `kicked`, the kick is the
/// last in the shoot-out's record.
struct Event {
  /// The book stores these by number, so a new one goes last.
  enum class Kind : std::uint8_t {
    bowled,
    kicked,
    undone,
    fixed,
    called,
    left,
    joined,
    named,
    handicapped,
    listed
  };
  Kind kind;
  int seat = 0;
  int frame = 0;

  /// Whether it was something that `undo` does not take back.
  [[nodiscard]] bool amends() const { return kind > Kind::undone; }
};

struct Played {
  Match match;
  Event event;
};

/// Throws if the entry cannot happen.
Played apply_entry(Match match, const Entry& entry);

}  // namespace scorebook
