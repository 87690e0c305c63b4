#include "acts/act.hpp"

#include "acts/readers.hpp"
#include "base/unicode.hpp"
#include "club/importing/knowledge.hpp"
#include "club/safekeeping.hpp"
#include "club/sharing/cards.hpp"
#include "show/json/league.hpp"
#include "show/json/links.hpp"
#include "show/words/findings.hpp"
#include "show/words/history.hpp"
#include "show/words/league.hpp"

namespace scorebook::acts {
namespace {

Outcome run_and_sum_up(const Act& act, const Call& call) {
  call.club.answers.clear();
  Outcome outcome = act.run(call);
  outcome.notes.insert(outcome.notes.begin(), call.readings.begin(), call.readings.end());
  if (outcome.change && outcome.summary.empty())
    outcome.summary = outcome.change->empty()
                          ? call.say("league.unchanged")
                          : summary_of(change_with_id(call.club, *outcome.change), call.say);
  return outcome;
}

Outcome rehearse(const Act& act, const Call& call) {
  Outcome outcome;
  // A file can be read only once, so the questions are gathered and not thrown.
  call.club.consent = club::Consent::rehearsed;
  call.club.book.rehearse([&] { outcome = run_and_sum_up(act, call); });
  append(outcome.notes, question_notes(std::exchange(call.club.questions, {}), call.say));
  if (outcome.change) outcome.summary = call.say("history.rehearsed", outcome.summary);
  if (outcome.change) outcome.change->clear();
  return outcome;
}

std::string bytes_of(const Document& document, const Call& call) {
  if (call.format == "csv") return document.tables.empty() ? "" : csv_of(document.tables.front());
  if (call.format == "xlsx") return workbook_of(document, call.say);
  if (call.format == "html") return page_of(document, call.say);
  if (call.format == "link") return link_to(document, call.app_address()) + '\n';
  return join(call.is_drawn() ? draw_document(document, {call.say}) : chat_text(document), "\n") +
         '\n';
}

}  // namespace

bool Call::may_see_money(const league::League& league) const {
  return role == Access::scorer || league.terms.rules_on(league::end_of_time).money_is_public;
}

std::string Call::app_address() const {
  const auto given = read("app-url", club::checked_address);
  return given ? *given : club::app_address(club);
}

club::ListFile Call::list_file() const {
  files::Listener listener;
  listener.recognised = [this](const files::Recognition& block) {
    const bool leaves_some_out = block.columns.back().first >= files::Role::ignore;
    if (is_drawn() || leaves_some_out)
      readings.push_back(is_drawn() ? recognition_line(block, say)
                                    : left_out_columns_line(block, say));
  };
  listener.answer = [this](const std::string& question, const std::string& answer) {
    club.answers[question] = answer;
  };
  return {*file, with_knowledge(club, overrides_in(*this)), listener};
}

Outcome Call::show(Document document) const {
  return format.empty() ? Outcome{document_json(document)}
                        : Outcome{.document = std::move(document)};
}

Outcome Call::tell(Json json, const Lines& sentences) const {
  Outcome outcome{std::move(json)};
  if (is_drawn()) add_paragraph(outcome.drawing, join(sentences, "\n"), style);
  return outcome;
}

void Call::add_moved(Outcome& outcome, std::span<const league::Movement> moved) const {
  outcome.json["moved"] = movements_json(moved);
  is_drawn() ? append(outcome.drawing, draw_movements(moved, style))
             : append(outcome.notes, movement_notes(moved, say));
}

std::vector<Act::Operand> Act::operand_list() const {
  std::vector<Operand> all;
  bool is_optional = false;
  for (const std::string_view word : split(operands, " ")) {
    is_optional = is_optional || word.starts_with('[');
    const auto names = split(trim(word, "[].+"), "|");
    all.push_back({fold(names[0]), names.size() > 1 ? names[1] : "", !is_optional,
                   contains(word, "..."), contains(word, "+")});
  }
  return all;
}

Fields Act::fields() const {
  Fields all = options;
  for (const Operand& operand : operand_list()) {
    auto own = std::ranges::find(all, operand.name, &Field::name);
    if (own == all.end()) own = all.insert(own, {operand.name});
    if (own->name == "date") own->type = Field::Type::date;
    if (own->name == "file") own->type = Field::Type::file;
    own->is_needed = own->is_needed || operand.is_needed;
    own->repeats = operand.repeats;
    own->word = operand.word;
  }
  if ((use & writes) != 0) all.push_back(flag("dry-run"));
  return all;
}

std::string Act::key() const {
  std::string key = "command." + std::string(name);
  std::ranges::replace(key, ' ', '_');
  return key;
}

Outcome Act::perform(const Call& call) const {
  Outcome outcome = call.flag("dry-run") ? rehearse(*this, call) : run_and_sum_up(*this, call);
  if (outcome.document && !outcome.file) {
    outcome.readers = outcome.document->readers;
    outcome.file = [document = *outcome.document, &call](const Write& write) {
      write(bytes_of(document, call));
    };
  }
  if (outcome.change)
    extend(outcome.json, {{"change", text_or_null(*outcome.change)},
                          {"summary", outcome.summary},
                          {"notes", join(outcome.notes, "\n")}});
  return outcome;
}

Act for_pages(std::string_view name, Fields fields, int use, Outcome (*run)(const Call&),
              std::string_view about) {
  return {.name = name, .options = std::move(fields), .use = use, .run = run, .about = about};
}

const std::vector<Act>& all_acts() {
  static const std::vector<Act> all = [] {
    std::vector<Act> table;
    for (const auto part : {bowler_acts, league_acts, night_acts, result_acts, money_acts, way_acts,
                            sharing_acts, event_acts, question_acts, book_acts})
      std::ranges::move(part(), std::back_inserter(table));
    return table;
  }();
  return all;
}

}  // namespace scorebook::acts
