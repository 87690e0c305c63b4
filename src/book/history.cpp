// A change and its undos form a chain, which shares one stored effect. The chain's last link says
// whether that effect is in the book.
#include "book/history.hpp"

#include <ranges>
#include <unordered_map>

#include "base/unicode.hpp"
#include "effects.hpp"

namespace scorebook::book {
namespace {

struct Link {
  Change change;
  Serial serial = 0;
  Serial original = 0;
  bool takes_back = false;
  Serial last = 0;  // Of its chain.
};

std::vector<Link> links_where(Transaction& book, std::string_view condition,
                              const auto&... values) {
  Rows rows = book.query(fmt::format(R"sql(
      SELECT * FROM (
        SELECT this.*, last.serial AS last, last.takes_back = this.takes_back AS stands
        FROM changes this JOIN changes last
        ON last.serial = (SELECT max(serial) FROM changes WHERE original = this.original)) link
      WHERE {})sql",
                                     condition),
                         values...);
  std::vector<Link> links;
  while (rows.next()) {
    Link& link = links.emplace_back(Link{{rows.text(1), rows.serial(2)},
                                         rows.serial(0),
                                         rows.serial(3),
                                         rows.number(4) != 0,
                                         rows.serial(7)});
    link.change.summary.kind = rows.text(5);
    for (const auto argument : std::views::split(rows.view(6), '\n'))
      link.change.summary.arguments.emplace_back(argument.begin(), argument.end());
    if (link.serial != link.original)
      link.change.direction =
          link.takes_back ? Change::Direction::undone : Change::Direction::redone;
    link.change.stands = rows.number(8) != 0;
  }
  return links;
}

Link known_link(Transaction& book, std::string_view id) {
  const std::vector<Link> found = links_where(book, "id = ?", fold(id));
  if (found.empty()) fail("not_found.change", id);
  return found.front();
}

/// An `original` of 0 begins a chain.
Link add_link(Transaction& book, std::time_t at, Serial original, bool takes_back,
              Summary summary) {
  for (std::string& argument : summary.arguments) argument = printable(argument);
  const Serial serial = book.find("SELECT max(serial) FROM changes").value_or(0) + 1;
  while (
      book.execute("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING",
                   serial, random_id(), at, original == 0 ? serial : original, takes_back,
                   summary.kind, join(summary.arguments, "\n")) == 0) {
  }
  return links_where(book, "serial = ?", serial).front();
}

/// The changeset that takes the link back.
std::string reverse_of(Transaction& book, const Link& link) {
  std::string effect = load_effect(book, link.original);
  return link.takes_back ? effect : inverted(effect);
}

/// The chains that stand otherwise than they did after `link`, by their last links, newest first.
std::vector<Link> links_since(Transaction& book, const Link& link) {
  return links_where(book, R"sql(
      serial = last AND serial > ?1
      AND (SELECT count(*) FROM changes WHERE original = link.original AND serial > ?1) % 2
      ORDER BY serial DESC)sql",
                     link.last);
}

/// Calls `visit` with each row's table and key, and a bit for each column that was written.
void for_each_write(std::string_view changeset,
                    const std::function<void(std::string, std::uint64_t)>& visit) {
  for_each_row(changeset, [&](const RowChange& row) {
    std::string name(row.table);
    std::uint64_t columns = row.is_update() ? 0 : UINT64_MAX;
    for (std::size_t column = 0; column < row.keys.size(); ++column) {
      if (row.is_update() && row.after[column].index() != 0)
        columns |= std::uint64_t{1} << (column % 64);
      if (row.keys[column] == 0) continue;
      const auto* text = std::get_if<std::string_view>(&row.key(column));
      const auto* number = std::get_if<Serial>(&row.key(column));
      (name += '\0') +=
          text != nullptr ? std::string(*text) : std::to_string(number == nullptr ? 0 : *number);
    }
    visit(std::move(name), columns);
  });
}

/// The oldest of the later changes that wrote over something that `reverse` would. Equal values
/// do not show this: a handicap may have gone from 5 to 9, and back to 5.
const Link* find_overwriter(Transaction& book, std::string_view reverse,
                            std::span<const Link> later) {
  if (later.empty()) return nullptr;
  std::unordered_map<std::string, std::uint64_t> written;
  for_each_write(
      reverse, [&](std::string row, std::uint64_t columns) { written[std::move(row)] |= columns; });
  for (std::size_t i = later.size(); i-- > 0;) {
    bool overwrites = false;
    for_each_write(
        load_effect(book, later[i].original), [&](const std::string& row, std::uint64_t columns) {
          const auto ours = written.find(row);
          overwrites = overwrites || (ours != written.end() && (ours->second & columns) != 0);
        });
    if (overwrites) return &later[i];
  }
  return nullptr;
}

Applied try_to_apply(Transaction& book, std::string_view changeset,
                     const std::function<void()>& verify) {
  Applied applied;
  book.attempt([&] {
    applied = apply_changeset(book, changeset, false);
    try {
      if (applied.fitted) verify();
    } catch (const Failure&) {
      applied.fitted = false;
    }
    return applied.fitted;
  });
  return applied;
}

/// The later change that is in the way: going back through them, the one after whose undoing
/// `reverse` fits. Whatever kind of conflict it is, it is found by halving, in a trial.
const Link* find_blocker(Transaction& book, std::string_view reverse,
                         std::span<const Link> suspects, const std::function<void()>& verify) {
  const Link* blocker = nullptr;
  book.attempt([&] {
    while (!suspects.empty()) {
      const std::span newer = suspects.first((suspects.size() + 1) / 2);
      const auto reverses =
          list_of(newer, [&](const Link& each) { return reverse_of(book, each); });
      // What proves innocent stays undone, so that no change is undone many times.
      const bool is_innocent = book.attempt([&] {
        apply_changeset(book, combined(reverses), true);
        return !try_to_apply(book, reverse, verify).fitted;
      });
      if (!is_innocent) blocker = &newer.back();
      suspects = is_innocent ? suspects.subspan(newer.size()) : newer.first(newer.size() - 1);
    }
    return false;
  });
  return blocker;
}

}  // namespace

std::string record(Transaction& book, std::time_t at, const std::function<Summary()>& work) {
  Recording recording(book);
  const Summary summary = work();
  const std::string effect = recording.effect();
  if (effect.empty()) return {};
  const Link link = add_link(book, at, 0, false, summary);
  store_effect(book, link.serial, effect);
  return link.change.id;
}

std::vector<Change> history(Transaction& book, int limit) {
  return list_of(links_where(book, "true ORDER BY serial DESC LIMIT ?", limit), &Link::change);
}

Change known_change(Transaction& book, std::string_view id) { return known_link(book, id).change; }

std::optional<std::string> latest_standing(Transaction& book) {
  const std::vector<Link> links =
      links_where(book, "stands AND NOT takes_back ORDER BY serial DESC LIMIT 1");
  return links.empty() ? std::nullopt : std::optional(links.front().change.id);
}

Change undo(Transaction& book, std::string_view id, std::time_t at,
            const std::function<void()>& verify) {
  const Link link = known_link(book, id);
  if (!link.change.stands)
    fail("conflict.undone", id, links_where(book, "serial = ?", link.last).front().change.id);
  const std::string reverse = reverse_of(book, link);
  const std::vector<Link> later = links_since(book, link);
  const auto blame = [&](const Link* blocker) {
    if (blocker != nullptr)
      throw Blocked(fault("conflict.later_change", id, blocker->change.id), blocker->change);
  };
  blame(find_overwriter(book, reverse, later));
  const Applied applied = try_to_apply(book, reverse, verify);
  if (applied.fitted)
    return add_link(book, at, link.original, !link.takes_back, link.change.summary).change;
  blame(find_blocker(book, reverse, later, verify));
  fail(applied.blocked_match.empty() ? "conflict.later_play" : "conflict.later_ball", id,
       applied.blocked_match);
}

}  // namespace scorebook::book
