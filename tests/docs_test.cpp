// Runs the `console` examples of the READMEs and the docs, each page in a folder of its own.
#include <gmock/gmock.h>

#include <filesystem>
#include <sstream>

#include "support/program.hpp"

namespace scorebook::test {
namespace {

struct Example {
  std::string command;
  std::string output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  std::istringstream lines(read_file(page));
  bool inside = false;
  for (std::string line; std::getline(lines, line);) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2), ""});
    } else if (inside) {
      examples.back().output += line + '\n';
    }
  }
  return examples;
}

/// A change's ID is random.
std::string without_ids(std::string text) {
  constexpr std::string_view lead = ": scorebook undo ";
  for (auto at = text.find(lead); at != std::string::npos; at = text.find(lead, at + 1))
    text.erase(at + lead.size(), 8);
  return text;
}

int check_page(const std::string& page) {
  const Folder folder;
  std::filesystem::create_directory_symlink(SOURCE_DIR "/examples", folder.path("examples"));
  const std::vector<Example> examples = examples_in(page);
  for (const auto& [command, output] : examples) {
    EXPECT_EQ(without_ids(shell(folder, "{ " + command + "; } 2>&1").out), without_ids(output))
        << page << ": " << command;
  }
  return static_cast<int>(examples.size());
}

TEST(Docs, TheReadmesShowRealOutput) {
  EXPECT_GE(check_page(SOURCE_DIR "/README.md"), 2);
  EXPECT_GE(check_page(SOURCE_DIR "/README.ko.md"), 2);
}

TEST(Docs, ThePagesShowRealOutput) {
  int examples = 0;
  for (const auto& page : std::filesystem::directory_iterator(SOURCE_DIR "/docs")) {
    if (page.path().extension() == ".md") examples += check_page(page.path());
  }
  EXPECT_GT(examples, 0);
}

}  // namespace
}  // namespace scorebook::test
