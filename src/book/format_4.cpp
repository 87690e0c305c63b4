// Format 4: a season is linked to the one that it follows, in place of a copy of that one's money,
// an amount has an ID and says how many decimals it has, answers about files are kept, two
// copies can be merged, and a league has side games and divisions.
#include <map>
#include <set>

#include "base/money.hpp"
#include "base/unicode.hpp"
#include "changeset.hpp"
#include "effects.hpp"
#include "schema.hpp"

namespace scorebook::book {
namespace {

constexpr const char* tables_of_format_4 = R"sql(
CREATE TABLE seasons (
  league INTEGER PRIMARY KEY REFERENCES leagues,
  follows INTEGER NOT NULL REFERENCES leagues CHECK (follows < league),
  takes_money INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX heirs ON seasons (follows) WHERE takes_money;
CREATE TABLE answers (question TEXT PRIMARY KEY, answer TEXT NOT NULL) STRICT;
CREATE TABLE addresses (name TEXT PRIMARY KEY, address TEXT NOT NULL) STRICT;
CREATE TABLE identities (
  kind TEXT NOT NULL,
  id TEXT NOT NULL,
  serial INTEGER NOT NULL,
  PRIMARY KEY (kind, id)
) STRICT, WITHOUT ROWID;
CREATE TABLE lineages (fact TEXT PRIMARY KEY, stamps TEXT NOT NULL) STRICT, WITHOUT ROWID;
CREATE TABLE team_terms (
  league INTEGER NOT NULL REFERENCES leagues,
  team INTEGER NOT NULL REFERENCES teams,
  name TEXT NOT NULL,
  value TEXT NOT NULL,
  PRIMARY KEY (league, team, name)
) STRICT, WITHOUT ROWID;
CREATE TABLE sides (
  id TEXT PRIMARY KEY,
  league INTEGER NOT NULL REFERENCES leagues,
  date TEXT CHECK (date IS date(date)),
  week INTEGER CHECK ((week IS NULL) != (date IS NULL)),
  number INTEGER NOT NULL CHECK (number BETWEEN 1 AND 1000000),
  kind TEXT NOT NULL,
  fee TEXT NOT NULL,
  prizes TEXT NOT NULL,
  measure TEXT NOT NULL,
  game INTEGER CHECK (game > 0)
) STRICT, WITHOUT ROWID;
CREATE TABLE side_entries (
  league INTEGER NOT NULL REFERENCES leagues,
  side TEXT NOT NULL,
  place INTEGER NOT NULL,
  player INTEGER NOT NULL REFERENCES players,
  PRIMARY KEY (league, side, place)
) STRICT, WITHOUT ROWID;
CREATE INDEX side_entries_by_player ON side_entries (player);
CREATE TABLE night_lines (league INTEGER, date TEXT, lines BLOB, UNIQUE (league, date)) STRICT;
CREATE INDEX unpacked_lines ON night_lines (league) WHERE lines IS NULL;
INSERT INTO night_lines SELECT DISTINCT league, date, NULL FROM seats WHERE league NOT NULL;
ALTER TABLE revisions ADD COLUMN trail TEXT NOT NULL DEFAULT '';
ALTER TABLE ledger ADD COLUMN decimals INTEGER NOT NULL DEFAULT 2;
ALTER TABLE ledger ADD COLUMN id TEXT NOT NULL DEFAULT '';
ALTER TABLE prizes ADD COLUMN decimals INTEGER NOT NULL DEFAULT 2;
UPDATE ledger SET id = serial;
UPDATE terms SET name = 'dues_elsewhere' WHERE name = 'last_dues';
)sql";

/// `{0}` forgets the lines of the seat's new night, and `{1}` those of its old one.
constexpr std::string_view line_triggers = R"sql(
CREATE TRIGGER lines_insert AFTER INSERT ON seats BEGIN {0} END;
CREATE TRIGGER lines_delete AFTER DELETE ON seats BEGIN {1} END;
CREATE TRIGGER lines_update
  AFTER UPDATE OF league, date, player, number, total, attendance, week, position, team, handicap
  ON seats BEGIN {0} {1} END;
)sql";
constexpr std::string_view forgetting_lines = R"sql(
  INSERT INTO night_lines SELECT {0}.league, {0}.date, NULL WHERE {0}.league NOT NULL
  ON CONFLICT DO UPDATE SET lines = NULL WHERE lines NOT NULL;
)sql";

Serial serial_in(const RowChange::Cell& cell) {
  const auto* serial = std::get_if<Serial>(&cell);
  return serial == nullptr ? 0 : *serial;
}

std::string text_in(const RowChange::Cell& cell) {
  const auto* text = std::get_if<std::string_view>(&cell);
  return text == nullptr ? "" : std::string(*text);
}

/// A change, or an undo of one, with what it did to the rows.
struct Step {
  Serial original = 0;
  bool is_original = false;
  std::string id;
  std::string kind;
  std::string arguments;
  std::string effect;
};

/// Oldest first. Imports are long, and touch nothing that this format changes.
void for_each_step(Transaction& book, const std::function<void(const Step&)>& visit) {
  for (const Rows& row :
       book.query("SELECT original, serial = original, id, kind, arguments, takes_back "
                  "FROM changes WHERE kind != 'import' ORDER BY serial")) {
    const std::string effect = load_effect(book, row.serial(0));
    visit({row.serial(0), row.number(1) != 0, row.text(2), row.text(3), row.text(4),
           row.number(5) != 0 ? inverted(effect) : effect});
  }
}

/// Finds in the history which season followed which, and the rows that carried its money.
class Carries {
 public:
  struct Carry {
    Serial from = 0;
    bool takes_money = false;
    /// Its copy stays as it is: someone corrected it, or no link could stand for it.
    bool is_kept = false;
    bool was_deleted = false;
  };
  using Row = std::pair<std::string, Serial>;

  void operator()(const Step& step) {
    if (step.is_original && step.kind == "league_next") add(step);
    for_each_row(step.effect, [&](const RowChange& row) {
      const Serial serial = serial_in(row.key(0));
      const auto copied = rows.find({std::string(row.table), serial});
      if (copied != rows.end() && step.kind.starts_with("money_"))
        by_league[copied->second].is_kept = true;
      if (row.table != "leagues") return;
      if (by_league.contains(serial))
        by_league[serial].was_deleted = row.after.empty() && step.kind == "league_delete";
      if (row.after.empty()) {
        names_.erase(serial);
      } else if (!text_in(row.after[1]).empty()) {
        names_[serial] = printable(text_in(row.after[1]));
      }
    });
    keep_unlinkable();
  }

  /// The carry that is now a link, for a new season.
  [[nodiscard]] const Carry* link_of(Serial league) const {
    const auto found = by_league.find(league);
    return found == by_league.end() || found->second.is_kept ? nullptr : &found->second;
  }

  std::map<Serial, Carry> by_league;
  /// Each with the new season that it was for.
  std::map<Row, Serial> rows;

 private:
  void add(const Step& step) {
    Serial league = 0;
    for_each_row(step.effect, [&](const RowChange& row) {
      if (row.table == "leagues") league = serial_in(row.key(0));
    });
    Carry& carry = by_league[league];
    for (const auto& [serial, name] : names_) {
      if (name == step.arguments.substr(step.arguments.find('\n') + 1)) carry.from = serial;
    }
    for_each_row(step.effect, [&](const RowChange& row) {
      if (row.table != "ledger" &&
          (row.table != "terms" || text_in(row.after.at(4)) != "last_dues"))
        return;
      rows[{std::string(row.table), serial_in(row.key(0))}] = league;
      carry.takes_money = true;
    });
    // Format 3 lost the money with a deleted successor, and so had none left for the next.
    for (const auto& [serial, earlier] : by_league) {
      if (earlier.from == carry.from && earlier.was_deleted && earlier.takes_money)
        carry.takes_money = true;
    }
  }

  /// A link needs the season that it follows, and only one takes that season's money.
  void keep_unlinkable() {
    std::set<Serial> given;
    for (auto& [league, carry] : by_league) {
      if (carry.is_kept || !names_.contains(league)) continue;
      carry.is_kept =
          !names_.contains(carry.from) || (carry.takes_money && !given.insert(carry.from).second);
    }
  }

  std::map<Serial, std::string> names_;
};

/// Rewrites each change's effect for the new tables.
class EffectsOfFormat4 {
 public:
  EffectsOfFormat4(Transaction& book, const Carries& carries) : book_(book), carries_(carries) {}

  void operator()(const Step& step) {
    for_each_row(step.effect, [&](const RowChange& row) { follow_currency(row); });
    if (!step.is_original) return;
    ChangesetWriter rewritten;
    ChangesetWriter links;
    for_each_row(step.effect, [&](RowChange& row) {
      const auto copied = carries_.rows.find({std::string(row.table), serial_in(row.key(0))});
      if (copied != carries_.rows.end() && carries_.link_of(copied->second) != nullptr) return;
      if (row.table == "leagues" && !row.is_update()) add_link(row, links);
      if (row.table == "ledger" || row.table == "prizes") widen(row, step);
      for (auto* cells : {&row.before, &row.after}) {
        if (row.table == "terms" && !cells->empty() && text_in(cells->at(4)) == "last_dues")
          cells->at(4) = std::string_view("dues_elsewhere");
      }
      rewritten.add(row);
    });
    if (rewritten.bytes + links.bytes == step.effect) return;
    book_.execute("DELETE FROM effects WHERE change = ?", step.original);
    store_effect(book_, step.original, rewritten.bytes + links.bytes);
  }

 private:
  void follow_currency(const RowChange& row) {
    if (row.table != "terms" || row.is_update()) return;
    const auto& cells = row.after.empty() ? row.before : row.after;
    if (text_in(cells.at(4)) != "currency") return;
    auto& terms = currencies_[serial_in(cells.at(1))];
    terms[serial_in(cells.at(0))] = Currency::named(text_in(cells.at(5)), "currency").decimals();
    if (row.after.empty()) terms.erase(serial_in(cells.at(0)));
  }

  void add_link(const RowChange& league, ChangesetWriter& links) const {
    const Carries::Carry* carry = carries_.link_of(serial_in(league.key(0)));
    if (carry == nullptr) return;
    RowChange link{"seasons", std::string{1, 0, 0}};
    (league.after.empty() ? link.before : link.after) = {league.key(0), carry->from,
                                                         Serial{carry->takes_money ? 1 : 0}};
    links.add(link);
  }

  /// An amount's ID comes from the change that entered it, so every copy of a book gives it the
  /// same one.
  void widen(RowChange& row, const Step& step) {
    const bool is_ledger = row.table == "ledger";
    const Serial first = serial_in(row.key(0));
    const std::string division = is_ledger ? "" : text_in(row.key(1));
    const Serial place = is_ledger ? 0 : serial_in(row.key(2));
    auto& [decimals, id] = amounts_[{first, division, place}];
    if (row.before.empty()) {
      const auto& terms = currencies_[is_ledger ? serial_in(row.after[1]) : first];
      decimals = terms.empty() ? 2 : terms.rbegin()->second;
      id = step.id + std::to_string(first);
      is_ledger ? book_.execute("UPDATE ledger SET decimals = ?, id = ? WHERE serial = ?", decimals,
                                id, first)
                : book_.execute(
                      "UPDATE prizes SET decimals = ? WHERE (league, division, place) = (?, ?, ?)",
                      decimals, first, division, place);
    }
    row.keys.append(is_ledger ? 2 : 1, '\0');
    for (auto* cells : {&row.before, &row.after}) {
      if (cells->empty()) continue;
      if (!row.is_update()) cells->insert(cells->end(), {decimals, std::string_view(id)});
      cells->resize(row.keys.size());
    }
  }

  Transaction& book_;
  const Carries& carries_;
  /// By league, and then by term.
  std::map<Serial, std::map<Serial, Serial>> currencies_;
  std::map<std::tuple<Serial, std::string, Serial>, std::pair<Serial, std::string>> amounts_;
};

/// Gives IDs that two copies agree on, though they parted before this format. A league's and an
/// entry's come from the change that added it, and a team's from its league and its first name.
void identify_all(Transaction& book) {
  std::map<std::pair<std::string, Serial>, std::string> ids;
  std::map<Serial, std::string> first_names;
  for_each_step(book, [&](const Step& step) {
    for_each_row(step.effect, [&](const RowChange& row) {
      const Serial serial = serial_in(row.key(0));
      if (row.table == "leagues" || row.table == "entries")
        ids.try_emplace({std::string(row.table), serial}, step.id + std::to_string(serial));
      if (row.table == "teams" && row.is_update())
        first_names.try_emplace(serial, text_in(row.before.at(2)));
    });
  });
  for (const Rows& row :
       book.query("SELECT 'leagues', serial FROM leagues UNION SELECT 'leagues', league FROM teams "
                  "WHERE league UNION SELECT 'entries', serial FROM entries"))
    ids.try_emplace({row.text(0), row.serial(1)}, row.text(1));
  std::map<std::string, int> namesakes;
  for (const Rows& row : book.query("SELECT serial, league, name FROM teams ORDER BY serial")) {
    const std::string name = (row.is_null(1) ? "" : ids[{"leagues", row.serial(1)}]) + ' ' +
                             first_names.try_emplace(row.serial(0), row.text(2)).first->second;
    ids[{"teams", row.serial(0)}] = fmt::format("{} {}", name, ++namesakes[name]);
  }
  for (const auto& [row, id] : ids) book.insert("identities", row.first, id, row.second);
}

}  // namespace

void to_format_4(Transaction& book) {
  book.run(tables_of_format_4);
  book.run(fmt::format(line_triggers, fmt::format(forgetting_lines, "new"),
                       fmt::format(forgetting_lines, "old")));
  Carries carries;
  for_each_step(book, std::ref(carries));
  for_each_step(book, EffectsOfFormat4(book, carries));
  for (const auto& [row, league] : carries.rows) {
    if (carries.link_of(league) != nullptr)
      book.execute("DELETE FROM " + row.first + " WHERE serial = ?", row.second);
  }
  for (const auto& [league, carry] : carries.by_league) {
    if (!carry.is_kept)
      book.execute("INSERT INTO seasons SELECT serial, ?, ? FROM leagues WHERE serial = ?",
                   carry.from, carry.takes_money, league);
  }
  book.run("CREATE UNIQUE INDEX ledger_by_id ON ledger (id)");
  identify_all(book);
}

}  // namespace scorebook::book
