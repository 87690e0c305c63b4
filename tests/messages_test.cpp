#include <gmock/gmock.h>

#include <filesystem>
#include <set>

#include "base/unicode.hpp"
#include "cli/command.hpp"
#include "lib/internal.hpp"
#include "show/words/messages.hpp"
#include "show/words/particles.hpp"
#include "support/program.hpp"

namespace scorebook {
namespace {

/// Each key with the arguments that its pattern uses.
std::map<std::string_view, std::set<char>> shape(Language language) {
  std::map<std::string_view, std::set<char>> keys;
  for (const auto& [key, pattern] : catalogue(language).patterns()) {
    auto& used = keys[key];
    for (std::size_t i = 0; i < pattern.size(); ++i) {
      if (pattern[i] == '{') used.insert(pattern.at(i + 1));
    }
  }
  return keys;
}

TEST(Messages, BothCataloguesHaveTheSameKeysAndArguments) {
  EXPECT_THAT(shape(Language::korean), testing::ContainerEq(shape(Language::english)));
}

TEST(Messages, EnglishIsPlainAsciiAndKoreanIsTranslated) {
  for (const auto& [key, pattern] : catalogue(Language::english).patterns()) {
    EXPECT_TRUE(is_ascii(pattern)) << key;
    if (std::ranges::any_of(pattern, [](char c) { return c >= 'a' && c <= 'z'; })) {
      EXPECT_NE(catalogue(Language::korean).patterns().at(key), pattern) << key;
    }
  }
}

/// A quoted word with a dot whose first part begins some key is taken for a key.
TEST(Messages, EveryKeyInTheSourceExists) {
  std::set<std::string_view> families;
  for (const auto& [key, pattern] : catalogue(Language::english).patterns()) {
    families.insert(key.substr(0, key.find('.') + 1));
  }
  int found = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/src")) {
    const std::string source = file.is_regular_file() ? test::read_file(file.path()) : "";
    for (const std::string_view word : split(source, "\"")) {
      const bool is_key =
          families.contains(word.substr(0, word.find('.') + 1)) && !word.ends_with('.') &&
          !word.ends_with('_') && !word.ends_with(".db") && !word.ends_with(".hpp") &&
          word.find_first_not_of("abcdefghijklmnopqrstuvwxyz_.") == std::string_view::npos;
      found += is_key ? 1 : 0;
      EXPECT_TRUE(!is_key || Messages().has(word)) << word << " in " << file.path();
    }
  }
  EXPECT_GT(found, 100);
  for (const cli::Command& command : cli::commands()) EXPECT_TRUE(Messages().has(command.key()));
}

TEST(Messages, EveryErrorHasItsKindAndIsDocumented) {
  const std::string page = test::read_file(SOURCE_DIR "/docs/json.md");
  for (const ErrorKind& kind : error_kinds())
    EXPECT_THAT(page, testing::HasSubstr('`' + std::string(split(kind.name, ".").front()) + '`'));
  for (const std::string_view source : {"fail(\"", "fault(\""}) {
    for (const auto& file : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/src")) {
      const std::string text = file.is_regular_file() ? test::read_file(file.path()) : "";
      for (auto at = text.find(source); at != std::string::npos; at = text.find(source, at + 1)) {
        const Error error{std::string(split(text.substr(at + source.size(), 60), "\"").front())};
        EXPECT_THAT(std::string(kind_of(error).name),
                    testing::StartsWith(std::string(error.code())));
      }
    }
  }
}

/// An error that only `cli` raises may speak of the command line anywhere.
TEST(Messages, APageNeverGivesAdviceAboutTheCommandLine) {
  std::string below_cli;
  for (const auto& file : std::filesystem::recursive_directory_iterator(SOURCE_DIR "/src")) {
    if (file.is_regular_file() && file.path().parent_path().filename() != "cli")
      below_cli += test::read_file(file.path());
  }
  for (const Language language : {Language::english, Language::korean}) {
    for (const auto& [key, pattern] : catalogue(language).patterns()) {
      const Error error{std::string(key)};
      const bool is_error =
          kind_of(error).name.starts_with(error.code()) && error.code() != "cannot_listen";
      if (!is_error || !contains(below_cli, '"' + error.reason + '"')) continue;
      EXPECT_THAT(Messages(language, Surface::page).describe(error),
                  testing::Not(testing::ContainsRegex("--[a-z]|scorebook [a-z]")));
    }
  }
}

TEST(Messages, AKoreanParticleFollowsTheSoundBeforeIt) {
  const std::array files{
      EmbeddedFile{"", "all = {0}은(는) \"{1}\"을(를) {2}(으)로 {3}(으)로 {4}(으)로 {5}이(가)"}};
  Catalogue korean(append_korean);
  korean.add(files);
  EXPECT_EQ(
      korean.format("all", std::array<std::string, 6>{"민수", "지영", "219", "200", "서울", "Ann"}),
      "민수는 \"지영\"을 219로 200으로 서울로 Ann이(가)");
  EXPECT_THAT(korean.format("all", std::array<std::string, 1>{"민수은(는) 최고"}),
              testing::StartsWith("민수은(는) 최고는 "));
  EXPECT_THAT(Messages(Language::korean).describe(fault("unconfirmed.future", "2027-01-08")),
              testing::HasSubstr("08은 "));
}

TEST(Unicode, NamesMatchAcrossCaseSpacingAndForm) {
  EXPECT_EQ(fold(" Ann  LÉE"), fold("annle\u0301e"));
  EXPECT_EQ(fold("\u1100\u1175\u11B7 민수"), fold("김민수"));
  EXPECT_NE(fold("Ann"), fold("Anne"));
}

TEST(Unicode, ControlCharactersAreSpeltOut) {
  EXPECT_EQ(printable("a\x1b[2J\xff\u009b"), "a\\x1b[2J\\xff\\xc2\\x9b");
}

}  // namespace
}  // namespace scorebook
