#include "disputes.hpp"

namespace scorebook::book::merging {

Disputes::Disputes(const Choices& choices, const Facts& mine, const Facts& theirs)
    : choices_(choices) {
  for (const Facts* facts : {&mine, &theirs}) {
    for (const auto& [key, fact] : *facts) {
      const Row& row = fact.at(0);
      if (row.shape->columns[0] != "serial" || row.shape->is_numbered) continue;
      names_.try_emplace({row.shape->refers_to[0], row.text("serial")},
                         key.subject == Subject::entry ? name(Thing::players, row.text("player"))
                                                       : row.text("name"));
    }
  }
}

std::optional<Keep> Disputes::ask(const Fact& mine, const Fact& theirs, bool may_keep_both) {
  // The ID follows from both values, so an answer is never taken for a conflict that has changed.
  std::string both;
  for (const Fact* fact : {&mine, &theirs}) {
    for (const std::vector<Cell>& cells : meaning_of(*fact)) {
      for (const Cell& cell : cells) both += cell.value_or("") + '\n';
    }
    both += fact->empty() ? "" : fact->front().key().text();
  }
  const std::string id = fmt::format("{:08x}", std::hash<std::string>()(both) & 0xFFFFFFFFU);
  const auto own = choices_.by_id.find(id);
  const auto choice = own == choices_.by_id.end() ? choices_.usual : own->second;
  if (choice && (choice != Keep::both || may_keep_both)) {
    for (const Fact* fact : {&mine, &theirs}) {
      if (!fact->empty()) settled.insert(fact->front().key());
    }
    return choice;
  }
  Difference& conflict = open_.emplace_back(describe(mine, theirs));
  conflict.id = id;
  conflict.may_keep_both = may_keep_both;
  return std::nullopt;
}

void Disputes::insist_on_answers() const {
  if (!open_.empty()) throw Disputed(open_);
}

Difference Disputes::describe(const Fact& mine, const Fact& theirs) const {
  const Shape* first = (mine.empty() ? theirs : mine).at(0).shape;
  const auto named = [&](const Fact& fact) {
    std::vector<NamedRow> rows;
    for (const Row& row : fact) {
      if (row.shape->table != first->table && first->subject != Subject::side) continue;
      NamedRow& cells = rows.emplace_back();
      for (std::size_t i = 0; i < row.cells.size(); ++i)
        cells[row.shape->columns[i]] = name(row.shape->refers_to[i], row.cells[i].value_or(""));
    }
    return rows;
  };
  return {first->subject, named(mine), named(theirs)};
}

std::string Disputes::name(Thing thing, const std::string& serial) const {
  return thing == Thing::none ? serial : found_in(names_, {thing, serial});
}

}  // namespace scorebook::book::merging
