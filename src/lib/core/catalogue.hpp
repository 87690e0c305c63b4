// Message patterns by key, read from the files in locales/.
#pragma once

#include <map>
#include <span>
#include <string>
#include <string_view>

#include <scorebook/result.hpp>

namespace scorebook {

/// A file built into the program by `scorebook_embed` (cmake/Embed.cmake).
struct EmbeddedFile {
  std::string_view name;
  std::string_view content;
};

/// The library's own English messages.
std::span<const EmbeddedFile> library_messages();

class Catalogue {
 public:
  /// Adds a pattern's own words to the text before them, which a language may fit them to.
  using Append = void (*)(std::string& text, std::string_view words);

  explicit Catalogue(Append append = [](std::string& text,
                                        std::string_view words) { text += words; })
      : append_(append) {}

  /// Adds each line `key = pattern` of the files, which must outlive the catalogue.
  void add(std::span<const EmbeddedFile> files);

  /// In a pattern, `{0}` is an argument, `{0:pin|pins}` a word that agrees with it, and `\n` a
  /// line break. An unknown key stands for itself.
  [[nodiscard]] std::string format(std::string_view key,
                                   std::span<const std::string> arguments) const;
  /// The error's place and reason as a sentence.
  [[nodiscard]] std::string describe(const Error& error) const;
  [[nodiscard]] const std::map<std::string_view, std::string_view>& patterns() const {
    return patterns_;
  }

 private:
  Append append_;
  std::map<std::string_view, std::string_view> patterns_;
};

}  // namespace scorebook
