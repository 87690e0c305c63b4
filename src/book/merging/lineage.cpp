#include "lineage.hpp"

#include "../effects.hpp"
#include "book/matches.hpp"

namespace scorebook::book::merging {
namespace {

/// Goes back through changesets, newest first. An update holds only the cells that changed, so this
/// keeps each row as it then was, to tell which fact it was part of.
class Rewinder {
 public:
  Rewinder(Transaction& book, const Shapes& shapes) : book_(book), shapes_(shapes) {}

  void step_back(std::string_view changeset, const std::function<void(Key)>& written) {
    for_each_row(changeset, [&](const RowChange& change) {
      auto row = shapes_.row_of(change.table,
                                overlaid({}, change.before.empty() ? change.after : change.before));
      if (!row) return;
      std::vector<Cell> name{row->shape->table};
      for (const std::size_t i : row->shape->primary) name.push_back(row->cells[i]);
      if (change.is_update()) {
        const auto later = earlier_.find(name);
        row = later == earlier_.end() ? shapes_.find(book_, *row) : later->second;
        // A ball may have taken an absence's place since.
        if (!row) return;
        written(row->key());
        row->cells = overlaid(row->cells, change.before);
      }
      written(row->key());
      if (!change.before.empty()) earlier_[name] = *row;
    });
  }

 private:
  static std::vector<Cell> overlaid(std::vector<Cell> cells,
                                    std::span<const RowChange::Cell> with) {
    cells.resize(with.size());
    for (std::size_t i = 0; i < with.size(); ++i) {
      std::visit(Overloaded{[](RowChange::Untouched) {}, [&](std::nullptr_t) { cells[i].reset(); },
                            [&](std::int64_t number) { cells[i] = std::to_string(number); },
                            [&](std::string_view text) { cells[i] = text; }},
                 with[i]);
    }
    return cells;
  }

  Transaction& book_;
  const Shapes& shapes_;
  std::map<std::vector<Cell>, Row> earlier_;
};

/// A change's stamp is its ID and how often it had been undone or redone, so two copies that take
/// back the same change agree.
constexpr std::string_view stamped_changes = R"sql(
    SELECT first.id || '.' || (SELECT count(*) FROM changes WHERE original = first.serial AND serial < link.serial),
           first.serial, link.takes_back, link.kind, link.serial
    FROM changes link JOIN changes first ON first.serial = link.original
    ORDER BY link.serial DESC)sql";

}  // namespace

Serial shared_history(Transaction& one, Transaction& other) {
  constexpr std::string_view in_order = "SELECT serial, id FROM changes ORDER BY serial";
  Rows first = one.query(in_order);
  Rows second = other.query(in_order);
  Serial shared = 0;
  while (first.next() && second.next() && first.view(1) == second.view(1)) shared = first.serial(0);
  return shared;
}

Lineages lineages_in(Transaction& book, const Shapes& shapes, Serial shared) {
  Lineages lineages;
  Stamps known_to_both;
  Rewinder rewinder(book, shapes);
  for (const Rows& link : book.query(stamped_changes)) {
    const std::string stamp = link.text(0);
    if (link.serial(4) <= shared) {
      known_to_both.insert(stamp);
      continue;
    }
    const std::string effect = load_effect(book, link.serial(1));
    const bool is_act = link.view(3) != merge_kind;
    rewinder.step_back(link.number(2) == 0 ? effect : inverted(effect), [&](Key key) {
      if (is_act) lineages[std::move(key)].insert(stamp);
    });
  }
  for (const Rows& row : book.query("SELECT fact, stamps FROM lineages")) {
    for (const std::string_view stamp : split(row.view(1), " ")) {
      if (!known_to_both.contains(std::string(stamp)))
        lineages[Key::read(row.view(0))].emplace(stamp);
    }
  }
  for (const Rows& row : book.query("SELECT match, trail FROM revisions WHERE trail != ''")) {
    Stamps& stamps = lineages[{Subject::match, {row.text(0)}}];
    const std::string_view trail = row.view(1);
    for (std::size_t at = 0; at < trail.size(); at += trail_step)
      stamps.emplace(trail.substr(at, trail_step));
  }
  return lineages;
}

bool has_news(const Stamps& own, const Stamps& other) {
  std::set<std::string> standing;
  for (const std::string& stamp : own) {
    const std::string act = stamp.substr(0, stamp.find('.'));
    if (!other.contains(stamp) && standing.erase(act) == 0) standing.insert(act);
  }
  return !standing.empty();
}

std::set<Key> facts_written(Transaction& book, const Shapes& shapes,
                            const std::function<void()>& work) {
  Recording recording(book);
  work();
  std::set<Key> keys;
  Rewinder(book, shapes).step_back(recording.effect(), [&](Key key) {
    keys.insert(std::move(key));
  });
  return keys;
}

void store_stamps(Transaction& book, const Key& key, const Stamps& stamps) {
  if (stamps.empty()) return;
  book.execute(
      "INSERT INTO lineages VALUES (?1, ?2) ON CONFLICT DO UPDATE SET stamps = stamps || ' ' || ?2",
      key.text(), join(stamps, " "));
}

}  // namespace scorebook::book::merging
