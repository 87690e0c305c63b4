// Everything that a person reads, in their language.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "core/catalogue.hpp"
#include "core/error.hpp"

namespace scorebook {

enum class Language : std::uint8_t { english, korean };

/// From a locale or language tag such as `ko_KR.UTF-8` or `en-US`; English unless it is Korean.
Language language_of(std::string_view tag);

const Catalogue& catalogue(Language language);

class Messages {
 public:
  Messages() = default;
  explicit Messages(Language language) : language_(language) {}

  /// Arguments go in as they are. Pass users' text through `printable` on its way to a terminal.
  template <class... Arguments>
  std::string operator()(std::string_view key, const Arguments&... arguments) const {
    const std::array<std::string, sizeof...(Arguments)> texts{as_argument(arguments)...};
    return catalogue(language_).format(key, texts);
  }
  [[nodiscard]] std::string describe(const Error& error) const {
    return catalogue(language_).describe(error);
  }
  [[nodiscard]] bool has(std::string_view key) const {
    return catalogue(language_).patterns().contains(key);
  }
  [[nodiscard]] Language language() const { return language_; }

 private:
  Language language_ = Language::english;
};

}  // namespace scorebook
