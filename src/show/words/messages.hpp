// Everything that a person reads, in their language.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/failure.hpp"

namespace scorebook {

enum class Language : std::uint8_t { english, korean };
/// Where a message is read, which decides the way out that an error offers.
enum class Surface : std::uint8_t { terminal, page };

/// From a locale or language tag such as `ko_KR.UTF-8` or `en-US`; English unless it is Korean.
Language language_of(std::string_view tag);

const Catalogue& catalogue(Language language);

/// An enumerator's name, from a list in the order of its type.
std::string name_in(const auto& names, auto value) {
  return std::string(names.at(static_cast<std::size_t>(value)));
}

/// An option's name as it is spelt in a message's key, and in JSON.
std::string underscored(std::string_view name);

class Messages {
 public:
  Messages() = default;
  explicit Messages(Language language, Surface surface = Surface::terminal)
      : language_(language), surface_(surface) {}

  /// Arguments go in as they are. Pass users' text through `printable` on its way to a terminal.
  /// Any advice under the key's `.terminal` or `.page` follows.
  template <class... Arguments>
  std::string operator()(std::string_view key, const Arguments&... arguments) const {
    const std::array<std::string, sizeof...(Arguments)> texts{as_argument(arguments)...};
    return catalogue(language_).format(key, texts) + advice(key, texts);
  }
  /// A message that is a list with commas between, such as a table's headings.
  [[nodiscard]] std::vector<std::string> list(std::string_view key) const;
  /// The place and the cause, and then any advice.
  [[nodiscard]] std::string describe(const Error& error) const;
  [[nodiscard]] bool has(std::string_view key) const {
    return catalogue(language_).patterns().contains(key);
  }
  [[nodiscard]] Language language() const { return language_; }

  /// A page gets the wording under `KEY.plain` if there is one, which has no ID and no path.
  [[nodiscard]] std::string format(std::string_view key,
                                   std::span<const std::string> arguments) const;

 private:
  [[nodiscard]] std::string key_for(std::string_view key) const;
  [[nodiscard]] std::string advice(std::string_view key,
                                   std::span<const std::string> arguments) const;
  Language language_ = Language::english;
  Surface surface_ = Surface::terminal;
};

/// The failure's error, with what is in the way of an undo or a merge put into words.
Error worded_error(const Failure& failure, const Messages& say);

}  // namespace scorebook
