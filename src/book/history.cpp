// A change and its undos form a chain, which shares one stored effect. The chain's last link says
// whether that effect is in the book.
#include "book/history.hpp"

#include <algorithm>
#include <ranges>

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
        ON last.serial = (SELECT max(serial) FROM changes WHERE original = this.original))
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
                   serial, random_id(), at, original == 0 ? serial : original, takes_back ? 1 : 0,
                   summary.kind, join(summary.arguments, "\n")) == 0) {
  }
  return links_where(book, "serial = ?", serial).front();
}

Applied try_to_reverse(Transaction& book, const Link& link, const std::function<void()>& verify) {
  Applied applied;
  book.attempt([&] {
    applied = apply_effect(book, link.original, !link.takes_back, false);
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
/// `link` could be undone. Whatever kind of conflict it is, it is found by trying.
std::optional<Change> find_blocker(Transaction& book, const Link& link,
                                   const std::function<void()>& verify) {
  const std::vector<Link> later = links_where(
      book,
      "serial = last AND serial > ?1 AND NOT (takes_back AND original > ?1) ORDER BY serial DESC",
      link.last);
  const auto blocker = std::ranges::partition_point(later, [&](const Link& oldest) {
    bool fits = false;
    book.attempt([&] {
      for (const Link& each : std::span(later.data(), &oldest + 1))
        apply_effect(book, each.original, !each.takes_back, true);
      fits = try_to_reverse(book, link, verify).fitted;
      return false;
    });
    return !fits;
  });
  return blocker == later.end() ? std::nullopt : std::optional(blocker->change);
}

}  // namespace

std::string record(Transaction& book, std::time_t at, const std::function<Summary()>& work) {
  Recording recording(book);
  const Link link = add_link(book, at, 0, false, work());
  if (recording.store(link.serial)) return link.change.id;
  book.execute("DELETE FROM changes WHERE serial = ?", link.serial);
  return {};
}

std::vector<Change> history(Transaction& book, int limit) {
  std::vector<Change> changes;
  for (Link& link : links_where(book, "true ORDER BY serial DESC LIMIT ?", limit))
    changes.push_back(std::move(link.change));
  return changes;
}

Change known_change(Transaction& book, std::string_view id) { return known_link(book, id).change; }

std::optional<std::string> latest_standing(Transaction& book, std::string_view kind) {
  const std::vector<Link> links = links_where(
      book, "stands AND NOT takes_back AND ? IN ('', kind) ORDER BY serial DESC LIMIT 1", kind);
  return links.empty() ? std::nullopt : std::optional(links.front().change.id);
}

Undone undo(Transaction& book, std::string_view id, std::time_t at,
            const std::function<void()>& verify) {
  const Link link = known_link(book, id);
  if (!link.change.stands)
    fail("conflict.undone", id, links_where(book, "serial = ?", link.last).front().change.id);
  const Applied applied = try_to_reverse(book, link, verify);
  if (applied.fitted) {
    return {add_link(book, at, link.original, !link.takes_back, link.change.summary).change,
            applied.seats_removed, applied.seats_changed};
  }
  if (const auto later = find_blocker(book, link, verify))
    throw Blocked(fault("conflict.later_change", id, later->id), *later);
  fail(applied.blocked_match.empty() ? "conflict.later_play" : "conflict.later_ball", id,
       applied.blocked_match);
}

}  // namespace scorebook::book
