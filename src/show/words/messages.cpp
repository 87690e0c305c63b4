#include "show/words/messages.hpp"

#include <algorithm>

#include "club/safekeeping.hpp"
#include "show/words/history.hpp"
#include "show/words/particles.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> english_messages();
std::span<const EmbeddedFile> korean_messages();

namespace {

Catalogue load(std::span<const EmbeddedFile> files, Catalogue loaded = Catalogue()) {
  loaded.add(files);
  return loaded;
}

}  // namespace

Language language_of(std::string_view tag) {
  return tag.substr(0, tag.find_first_of("_-.,;@")) == "ko" ? Language::korean : Language::english;
}

const Catalogue& catalogue(Language language) {
  if (language == Language::korean) {
    static const Catalogue korean = load(korean_messages(), Catalogue(append_korean));
    return korean;
  }
  static const Catalogue english = load(english_messages());
  return english;
}

std::string underscored(std::string_view name) {
  std::string key(name);
  std::ranges::replace(key, '-', '_');
  return key;
}

std::vector<std::string> Messages::list(std::string_view key) const {
  const std::string text = (*this)(key);
  const std::vector<std::string_view> items = split(text, ",");
  return {items.begin(), items.end()};
}

std::string Messages::advice(std::string_view key, std::span<const std::string> arguments) const {
  const std::string own =
      std::string(key) + (surface_ == Surface::terminal ? ".terminal" : ".page");
  return has(own) ? ' ' + catalogue(language_).format(own, arguments) : "";
}

std::string Messages::key_for(std::string_view key) const {
  const std::string plain = std::string(key) + ".plain";
  return surface_ == Surface::page && has(plain) ? plain : std::string(key);
}

std::string Messages::format(std::string_view key, std::span<const std::string> arguments) const {
  return catalogue(language_).format(key_for(key), arguments);
}

std::string Messages::describe(const Error& error) const {
  Error worded = error;
  worded.reason = key_for(error.reason);
  const bool names_rules =
      error.reason == "impossible_score.total" || error.reason == "bad_league.other_rules";
  if (language_ == Language::korean && names_rules && !error.arguments.empty() &&
      has("web.rules." + worded.arguments.back()))
    worded.arguments.back() = (*this)("web.rules." + worded.arguments.back());
  return catalogue(language_).describe(worded) + advice(error.reason, error.arguments);
}

Error worded_error(const Failure& failure, const Messages& say) {
  Error error = failure.error();
  if (const auto* blocked = dynamic_cast<const book::Blocked*>(&failure))
    error.arguments.push_back(summary_of(blocked->by, say));
  if (const auto* unmergeable = dynamic_cast<const club::Unmergeable*>(&failure))
    error.arguments.push_back(
        say.format(unmergeable->broken.reason, unmergeable->broken.arguments));
  return error;
}

}  // namespace scorebook
