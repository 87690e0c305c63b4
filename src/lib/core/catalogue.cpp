#include "core/catalogue.hpp"

#include <algorithm>
#include <array>

#include "core/strings.hpp"

namespace scorebook {
namespace {

/// `field` is what stands between the braces.
std::string_view expand(std::string_view field, std::span<const std::string> arguments) {
  const auto index = static_cast<std::size_t>(field.front() - '0');
  if (index >= arguments.size()) return {};
  if (field.size() == 1) return arguments[index];
  const std::size_t bar = field.find('|');
  return arguments[index] == "1" ? field.substr(2, bar - 2) : field.substr(bar + 1);
}

}  // namespace

void Catalogue::add(std::span<const EmbeddedFile> files) {
  constexpr std::string_view equals = " = ";
  for (const EmbeddedFile& file : files) {
    for (const std::string_view line : split(file.content, "\n")) {
      const std::size_t key_end = line.find(equals);
      patterns_[line.substr(0, key_end)] = line.substr(key_end + equals.size());
    }
  }
}

std::string Catalogue::format(std::string_view key, std::span<const std::string> arguments) const {
  const auto found = patterns_.find(key);
  if (found == patterns_.end()) return std::string(key);
  std::string text;
  for (std::string_view rest = found->second; !rest.empty();) {
    std::size_t used = 0;
    if (rest.starts_with('{')) {
      used = rest.find('}') + 1;
      text += expand(rest.substr(1, used - 2), arguments);
    } else if (rest.starts_with("\\n")) {
      used = 2;
      text += '\n';
    } else {
      used = std::min(rest.find_first_of("{\\", 1), rest.size());
      append_(text, rest.substr(0, used));
    }
    rest.remove_prefix(used);
  }
  return text;
}

std::string Catalogue::describe(const Error& error) const {
  const Place& place = error.place;
  std::string text = format(error.reason, error.arguments);
  const auto begin_with = [&](std::string_view key, std::int64_t number) {
    text = format(key, std::array{text, std::to_string(number), std::to_string(place.ball)});
  };
  if (place.frame > 0) begin_with(place.ball > 0 ? "place.ball" : "place.frame", place.frame);
  if (place.kick > 0) begin_with("place.kick", place.kick);
  if (place.line > 0) begin_with("place.line", place.line);
  return text;
}

std::string describe(const Error& error) {
  static const Catalogue english = [] {
    Catalogue catalogue;
    catalogue.add(library_messages());
    return catalogue;
  }();
  return english.describe(error);
}

}  // namespace scorebook
