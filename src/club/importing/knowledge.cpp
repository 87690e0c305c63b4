#include "club/importing/knowledge.hpp"

#include <algorithm>

#include "book/leagues.hpp"
#include "book/players.hpp"
#include "table/chat.hpp"

namespace scorebook::club {
namespace {

constexpr std::string_view about_a_name = "name ";

}  // namespace

files::Overrides with_knowledge(Club& club, files::Overrides overrides) {
  files::Knowledge& known = overrides.known;
  club.book.read([&](Transaction& book) {
    known.answers = all_answers(book);
    known.is_bowler = [names = std::make_shared<std::set<std::string>>(all_spellings(book))](
                          std::string_view name) {
      return !names->empty() && names->contains(fold(name));
    };
  });
  for (const auto& [question, answer] : known.answers) {
    if (question.starts_with(about_a_name) &&
        !known.is_bowler(question.substr(about_a_name.size())))
      overrides.spellings.try_emplace(question.substr(about_a_name.size()), answer);
  }
  return overrides;
}

book::Answers answers_for_names(const files::Overrides& overrides) {
  book::Answers answers;
  for (const auto& [written, meant] : overrides.spellings) {
    // The next chat may be saved by someone else.
    if (!is_exporter(written)) answers[std::string(about_a_name) + written] = meant;
  }
  return answers;
}

std::string league_of(Club& club, const std::set<std::string>& bowlers) {
  return club.book.read([&](Transaction& book) {
    std::map<Serial, std::size_t> members;
    for (const std::string& name : bowlers) {
      const auto player = book::find_player(book, name);
      if (!player) continue;
      for (const book::LeagueName& league : leagues_of(book, player->serial))
        ++members[league.serial];
    }
    book::LeagueName newest;
    for (const book::LeagueName& league : all_leagues(book)) {
      if (2 * members[league.serial] > bowlers.size() && league.serial > newest.serial)
        newest = league;
    }
    return newest.name;
  });
}

}  // namespace scorebook::club
