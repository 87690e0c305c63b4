// What a person can do or ask, defined once. Commands, help, routes and their description all
// follow from this table.
#pragma once

#include <functional>

#include "acts/given.hpp"
#include "club/leagues/leagues.hpp"
#include "show/documents/document.hpp"

namespace scorebook::acts {

enum class Access : std::uint8_t { watcher, scorer };

struct Outcome {
  Json json = Json::object();
  std::optional<Document> document = std::nullopt;
  Lines drawing = {};  ///< For a terminal.
  Lines notes = {};
  /// Set by an act that may change the book. It is empty if nothing changed.
  std::optional<std::string> change = std::nullopt;
  std::string summary = {};
  /// Writes it as a file, in the format that was asked for.
  std::function<void(const Write&)> file = {};
  Readers readers = Readers::anyone;
};

/// An act's values, with what it works on.
struct Call : Given {
  club::Club& club;
  Messages say;
  Style style = {say};
  Access role = Access::scorer;
  /// What the outcome is wanted as: `text`, a kind of file, or for JSON nothing.
  std::string format = {};
  ByteSource* file = nullptr;
  /// How each list was read, in sentences.
  mutable Lines readings = {};

  [[nodiscard]] bool is_drawn() const { return format == "text"; }
  /// Money is for the scorer's key, unless the league has made it public.
  [[nodiscard]] bool may_see_money(const league::League& league) const;
  /// Members' IDs are for the scorer's key, and stay out of what is posted or printed.
  [[nodiscard]] bool may_see_ids() const {
    return role == Access::scorer && (format.empty() || is_drawn() || format == "xlsx");
  }
  [[nodiscard]] club::ListFile list_file() const;
  /// Where links lead. Throws if that is not known.
  [[nodiscard]] std::string app_address() const;

  /// Gives the value as JSON, or as the document or the drawing that `shape` makes of it. Only the
  /// one that is wanted is worked out.
  [[nodiscard]] Outcome show(const auto& value, const auto& json_of, const auto& shape) const {
    if (format.empty()) {
      if constexpr (requires { json_of(value); })
        return {json_of(value)};
      else
        return {json_of(value, say)};
    }
    if constexpr (requires { shape(value, say); })
      return {.document = shape(value, say)};
    else
      return {.drawing = shape(value, style)};
  }
  /// The same for a document that is its own JSON.
  [[nodiscard]] Outcome show(Document document) const;
  /// The JSON or, in a terminal, these sentences.
  [[nodiscard]] Outcome tell(Json json, const Lines& sentences) const;
  /// Adds the results that a change has moved.
  void add_moved(Outcome& outcome, std::span<const league::Movement> moved) const;
};

struct Act {
  /// Which requests reach it. An act that `writes` and also reads changes the book only when it is
  /// given something to change.
  enum Use : std::uint8_t { watched = 1, read = 2, writes = 4 };

  /// A word, or a group and a word. Its route is `/api/` and these words.
  std::string_view name;
  /// Each is the field of its name in lower case. `[X]` may be left out, `X...` repeats, `X+` is
  /// all the words that are left, and `X|auto` may be that word instead.
  std::string_view operands;
  Fields options;
  int use = 0;
  Outcome (*run)(const Call&) = nullptr;
  std::string_view example = {};
  /// What it can be handed out as. The first is the usual one.
  std::span<const std::string_view> formats = {};
  std::string_view path = {};  ///< Its route, where that does not follow from its name.
  /// What it does, for an act that only the pages use. Commands have theirs in the catalogues.
  std::string_view about = {};

  struct Operand {
    std::string name;
    std::string_view word;
    bool is_needed = false;
    bool repeats = false;
    bool is_the_rest = false;
  };
  [[nodiscard]] std::vector<Operand> operand_list() const;
  /// Its options and operands, and `dry-run` if it writes.
  [[nodiscard]] Fields fields() const;
  /// The message key of its summary, or with `.more` of its longer help.
  [[nodiscard]] std::string key() const;
  /// Runs it, or for `dry-run` rehearses it, and completes the outcome.
  [[nodiscard]] Outcome perform(const Call& call) const;
};

/// An act that has no command.
Act for_pages(std::string_view name, Fields fields, int use, Outcome (*run)(const Call&),
              std::string_view about);

const std::vector<Act>& all_acts();

// The table's parts, each in the file of its subject.
std::vector<Act> bowler_acts();
std::vector<Act> book_acts();
std::vector<Act> night_acts();
std::vector<Act> league_acts();
std::vector<Act> result_acts();
std::vector<Act> money_acts();
std::vector<Act> way_acts();
std::vector<Act> sharing_acts();
std::vector<Act> event_acts();
std::vector<Act> question_acts();

}  // namespace scorebook::acts
