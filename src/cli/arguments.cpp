#include "cli/arguments.hpp"

#include <algorithm>

#include "base/failure.hpp"
#include "base/unicode.hpp"
#include "lib/internal.hpp"

namespace scorebook::cli {
namespace {

using Option = std::optional<acts::Field>;

Option find_in(const acts::Fields& options, std::string_view spelling) {
  const auto found = std::ranges::find_if(options, [&](const acts::Field& option) {
    return spelling.starts_with("--") ? spelling.substr(2) == option.name
                                      : spelling.size() == 2 && spelling[1] == option.letter;
  });
  return found == options.end() ? Option() : *found;
}

/// An option may stand before its command, so every command's are known from the start.
Option find_anywhere(std::string_view spelling) {
  Option option = find_in(common_options(), spelling);
  for (const Command& command : commands()) {
    if (!option) option = find_in(command.offered(), spelling);
  }
  return option;
}

/// Whether a word that begins with a dash could be a game or a number.
bool could_be_notation(std::string_view word) {
  return word.find_first_of("abcdehijklmnopqrtuvwyz") == std::string_view::npos ||
         contains(word, " ");
}

class Parser {
 public:
  Arguments parse(std::span<const std::string> words) {
    for (rest_ = words; !rest_.empty();) {
      const std::string& word = take();
      if (word == "--" && !options_ended_ && parsed_.command != nullptr && !expects_game()) {
        options_ended_ = true;
      } else if (options_ended_ || !word.starts_with('-') || !take_option(word)) {
        take_operand(word);
      }
    }
    if (parsed_.command != nullptr) parsed_.fields = offered_ + parsed_.command->fields();
    for (const auto& [name, value] : parsed_.texts) check_option(name, value);
    return std::move(parsed_);
  }

 private:
  const std::string& take() {
    const std::string& word = rest_.front();
    rest_ = rest_.subspan(1);
    return word;
  }

  /// A game may begin with a dash, so where one is due `--` is a frame of two misses.
  [[nodiscard]] bool expects_game() const {
    const std::string_view operands = parsed_.command->operands;
    return contains(operands, "GAME") &&
           (!parsed_.operands.empty() || contains(split(operands, " ")[0], "GAME"));
  }

  void note(Error mistake) {
    if (!parsed_.mistake) parsed_.mistake = std::move(mistake);
  }

  bool take_option(const std::string& word) {
    const std::size_t equals = word.find('=');
    const std::string spelling = word.substr(0, equals);
    // Two commands may have an option of one name, and only one of them a value for it.
    Option option = find_in(offered_, spelling);
    if (!option) option = find_anywhere(spelling);
    if (!option) {
      if (could_be_notation(word)) return false;
      note(unknown_option(spelling));
    } else if (equals != std::string::npos) {
      if (option->value_name.empty()) note(fault("usage.flag_value", option->name));
      parsed_.texts.emplace(option->name, word.substr(equals + 1));
    } else if (option->value_name.empty()) {
      parsed_.texts.emplace(option->name, "");
    } else if (rest_.empty() || (rest_[0].starts_with("--") && find_anywhere(rest_[0]))) {
      note(fault("usage.missing_value", option->name, option->value_name));
    } else {
      parsed_.texts.emplace(option->name, take());
    }
    return true;
  }

  [[nodiscard]] Error unknown_option(std::string_view spelling) const {
    std::vector<std::string_view> names;
    for (const acts::Field& option : offered_) names.push_back(option.name);
    const std::string_view near = nearest(trim(spelling, "-"), names);
    return near.empty() ? fault("usage.option", spelling)
                        : fault("usage.option_near", spelling, near);
  }

  void take_operand(const std::string& word) {
    if (parsed_.command != nullptr) {
      parsed_.operands.push_back(word);
      return;
    }
    if (word == "help") {
      parsed_.texts.emplace("help", "");
      return;
    }
    const std::string name = parsed_.group.empty() ? word : parsed_.group + ' ' + word;
    std::vector<std::string_view> names;
    for (const Command& command : commands()) {
      if (command.name == name) parsed_.command = &command;
      if (command.name.starts_with(name + ' ')) parsed_.group = name;
      names.push_back(command.name);
      names.push_back(command.name.substr(0, command.name.find(' ')));
    }
    if (parsed_.command != nullptr) offered_ = offered_ + parsed_.command->offered();
    if (parsed_.command != nullptr || parsed_.group == name) return;
    const auto in_group = std::ranges::find_if(
        names, [&](std::string_view known) { return known.ends_with(' ' + name); });
    const std::string_view near = in_group == names.end() ? nearest(name, names) : *in_group;
    note(near.empty() ? fault("usage.command", name) : fault("usage.command_near", name, near));
  }

  void check_option(const std::string& name, const std::string& value) {
    const Option option = find_in(offered_, "--" + name);
    if (!option) {
      if (parsed_.command != nullptr)
        note(fault("usage.option_elsewhere", name, parsed_.command->name));
    } else if (!option->repeats && parsed_.values(name).back() != value) {
      note(fault("usage.twice", name));
    }
  }

  std::span<const std::string> rest_;
  acts::Fields offered_ = common_options();
  Arguments parsed_{{offered_}};
  bool options_ended_ = false;
};

}  // namespace

Arguments parse(std::span<const std::string> words) { return Parser().parse(words); }

void Arguments::bind() {
  std::span<const std::string> rest = operands;
  for (const Command::Operand& operand : command->operand_list()) {
    if (rest.empty() && operand.is_needed && !has(operand.name)) refuse_too_few();
    // An operand that is an option too, as GAME is, can be given only one way.
    if (rest.empty() || (has(operand.name) && !find(operand.name)->help.empty())) break;
    const auto own = rest.first(operand.repeats || operand.is_the_rest ? rest.size() : 1);
    for (const std::string& word :
         operand.is_the_rest ? Lines{join(own, " ")} : Lines(own.begin(), own.end()))
      texts.emplace(operand.name, word);
    rest = rest.subspan(own.size());
  }
  if (!rest.empty()) fail("usage.extra_operand", command->name, rest[0]);
  check();
}

void Arguments::refuse_too_few() const {
  fail("usage.missing_operand", command->name, command->shown_operands(), command->example);
}

}  // namespace scorebook::cli
