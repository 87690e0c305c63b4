// The named values that an act takes. Each is an option in a terminal and a key in a request.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace scorebook::acts {

struct Field {
  enum class Type : std::uint8_t { flag, text, number, date, file, list };

  std::string name;  ///< As an option, without its dashes: `date-order`.
  Type type = Type::text;
  std::string_view value_name = {};  ///< What help calls its value.
  /// Its help is under this key, after `option.`. A terminal does not offer a field without help.
  std::string help = {};
  std::vector<std::string_view> choices = {};
  int least = 0;
  int most = 0;
  std::vector<Field> items = {};  ///< The fields of each item in a list.
  std::string_view word = {};     ///< One such as `auto`, which may be given for "no value".
  char letter = 0;
  bool repeats = false;
  bool is_needed = false;

  [[nodiscard]] Field many() const { return with(&Field::repeats, true); }
  [[nodiscard]] Field needed() const { return with(&Field::is_needed, true); }
  [[nodiscard]] Field unlisted() const { return with(&Field::help, ""); }
  [[nodiscard]] Field or_word(std::string_view own) const { return with(&Field::word, own); }
  [[nodiscard]] Field lettered(char own) const { return with(&Field::letter, own); }

 private:
  [[nodiscard]] Field with(auto member, auto value) const {
    Field changed = *this;
    changed.*member = value;
    return changed;
  }
};

using Fields = std::vector<Field>;

inline Fields operator+(Fields left, const Fields& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

// Each of these makes a field. Its help is under its own name unless another is given.
Field flag(std::string_view name, std::string_view help = {});
Field text(std::string_view name, std::string_view help = {}, std::string_view value_name = "NAME");
Field number(std::string_view name, int least, int most, std::string_view help = {});
Field date(std::string_view name, std::string_view help = {});
Field choice(std::string_view name, std::span<const std::string_view> choices,
             std::string_view help = {}, std::string_view value_name = "NAME");
/// A terminal gives each item as its values in order, with commas between.
Field list(std::string_view name, Fields items, std::string_view value_name = {});

}  // namespace scorebook::acts
