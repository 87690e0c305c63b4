#include "text/messages.hpp"

namespace scorebook {

// Defined by scorebook_embed.
std::span<const EmbeddedFile> english_messages();
std::span<const EmbeddedFile> korean_messages();

namespace {

Catalogue load(std::span<const EmbeddedFile> files) {
  Catalogue loaded;
  loaded.add(files);
  return loaded;
}

}  // namespace

Language language_of(std::string_view tag) {
  return tag.substr(0, tag.find_first_of("_-.,;@")) == "ko" ? Language::korean : Language::english;
}

const Catalogue& catalogue(Language language) {
  if (language == Language::korean) {
    static const Catalogue korean = load(korean_messages());
    return korean;
  }
  static const Catalogue english = load(english_messages());
  return english;
}

}  // namespace scorebook
