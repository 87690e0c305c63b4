#include "book/events.hpp"

#include "base/unicode.hpp"
#include "base/values.hpp"
#include "book/matches.hpp"
#include "book/teams.hpp"
#include "identities.hpp"
#include "play/names.hpp"

namespace scorebook::book {

namespace {

using tournament::Tournament;

/// No folded name has a space, so an event and a league may be called the same.
std::string event_key(std::string_view name) { return "event " + fold(name); }

std::string free_event_name(Transaction& book, std::string_view name, Serial own) {
  std::string checked = checked_name(name);
  if (book.find("SELECT serial FROM leagues WHERE folded = ?", event_key(checked)).value_or(own) !=
      own)
    fail("conflict.event", checked);
  return checked;
}

void load_event_games(Transaction& book, Tournament& event) {
  std::map<Serial, std::string> groups{{0, ""}};
  for (const Rows& row :
       book.query("SELECT serial, name FROM teams WHERE league = ?", event.serial))
    groups[row.serial(0)] = row.text(1);
  Rows rows = book.query(
      "SELECT week, player, team, number, total, serial FROM seats INDEXED BY seats_by_league "
      "WHERE league = ? AND number > 0",
      event.serial);
  while (rows.next()) {
    tournament::Game& game = event.games.emplace_back(
        tournament::Game{rows.number(0), rows.serial(1), groups[rows.serial(2)], rows.number(3),
                         rows.number(4), rows.number(4), !rows.is_null(4)});
    if (game.is_finished) continue;
    Rows seat = book.query("SELECT match, balls FROM seats WHERE serial = ?", rows.serial(5));
    seat.next();
    const Bowler bowler{.game = intact(read(seat.view(1), event.rules.game))};
    game.match = seat.text(0);
    game.least = bowler.least();
    game.most = bowler.max();
  }
}

}  // namespace

std::vector<LeagueName> all_events(Transaction& book) {
  return list_of(
      book.query("SELECT serial, name FROM events JOIN leagues ON serial = league ORDER BY name"),
      league_name_in);
}

LeagueName known_event(Transaction& book, std::string_view name) {
  const std::vector<LeagueName> events = all_events(book);
  std::vector<std::string_view> names;
  for (const LeagueName& event : events) {
    if (fold(event.name) == fold(name)) return event;
    names.push_back(event.name);
  }
  const std::string_view near = nearest(name, names);
  fail(near.empty() ? "not_found.event" : "not_found.event_near", name, near);
}

Tournament load_format(Transaction& book, const LeagueName& which) {
  using tournament::Stage;
  Tournament event{
      which.serial, which.name, load_outline(book, which).terms.rules_on(league::end_of_time),
      league::tie_breaks_in(
          book.find_text("SELECT ties FROM events WHERE league = ?", which.serial).value_or(""),
          "ties")};
  Rows rows = book.query(R"sql(
    SELECT kind, games, take, each_squad, carry, bonus, position_round, block, baker, number
    FROM stages WHERE league = ? ORDER BY number)sql",
                         which.serial);
  while (rows.next()) {
    event.stages.push_back({Stage::Kind(one_of(rows.view(0), "kind", Stage::kind_names)),
                            rows.number(1), rows.maybe_number(2), rows.number(3) != 0,
                            rows.number(4) != 0, rows.number(5), rows.number(6) != 0,
                            rows.maybe_number(7), rows.number(8) != 0});
    if (rows.number(9) != std::ssize(event.stages))
      fail("bad_event.later_stage", event.stages.size());
  }
  return event;
}

Tournament load_event(Transaction& book, const LeagueName& which) {
  Tournament event = load_format(book, which);
  Rows entries = book.query(R"sql(
    SELECT entries.serial, player, name, squad, team, division, average, bonus, lane, withdrawn_in, walkover_games
    FROM entries JOIN players ON players.serial = player WHERE league = ? ORDER BY entries.serial)sql",
                            which.serial);
  while (entries.next())
    event.entries.push_back({entries.serial(0), entries.serial(1), entries.text(2), entries.text(3),
                             entries.text(4), entries.text(5), entries.maybe_number(6),
                             entries.number(7), entries.number(8), entries.maybe_number(9),
                             entries.number(10)});
  for (const Rows& row :
       book.query("SELECT stage, round, one, other FROM pairs WHERE league = ? ORDER BY serial",
                  which.serial))
    event.pairs.push_back({row.number(0), row.number(1), {row.serial(2), row.serial(3)}});
  for (const Rows& row :
       book.query("SELECT stage, round, winner, loser, half_pins FROM roll_offs WHERE league = ?",
                  which.serial))
    event.roll_offs.push_back(
        {row.number(0), row.number(1), row.serial(2), row.serial(3), row.number(4) / 2.0});
  for (const Rows& row :
       book.query("SELECT division, amount, round, decimals FROM prizes WHERE league = "
                  "? ORDER BY division, place",
                  which.serial)) {
    tournament::Prizes& prizes = event.prizes[row.text(0)];
    prizes.places.push_back(row.serial(1));
    prizes.round = row.serial(2);
    prizes.decimals = row.number(3);
  }
  load_event_games(book, event);
  return event;
}

LeagueName add_event(Transaction& book, std::string_view name) {
  const std::string checked = free_event_name(book, name, 0);
  book.insert("leagues", new_serial, checked, event_key(checked));
  const Serial serial = identify_last(book, "leagues");
  book.execute("INSERT INTO events VALUES (?, 'none')", serial);
  return {serial, checked};
}

void rename_event(Transaction& book, Serial event, std::string_view name) {
  const std::string checked = free_event_name(book, name, event);
  book.execute("UPDATE leagues SET name = ?, folded = ? WHERE serial = ?", checked,
               event_key(checked), event);
}

void store_ties(Transaction& book, Serial event, const std::vector<tournament::TieBreak>& ties) {
  book.execute("UPDATE events SET ties = ? WHERE league = ?", written(ties), event);
}

void store_stage(Transaction& book, Serial event, int number,
                 const std::optional<tournament::Stage>& stage) {
  book.execute("DELETE FROM stages WHERE league = ? AND number = ?", event, number);
  book.execute("DELETE FROM pairs WHERE league = ? AND stage = ?", event, number);
  if (!stage) return;
  book.insert("stages", event, number, stage->kind_name(), stage->games, stage->take,
              stage->each_squad, stage->carry, stage->bonus, stage->position_round, stage->block,
              stage->baker);
}

tournament::EntrantId store_entrant(Transaction& book, Serial event,
                                    const tournament::Entrant& entry) {
  if (const auto squad = book.find_text("SELECT squad FROM entries WHERE serial = ?", entry.id);
      squad && *squad != entry.squad)
    book.execute("UPDATE seats SET team = ? WHERE league = ? AND player = ? AND team IS ?",
                 team_row(book, event, entry.squad), event, entry.person,
                 team_row(book, event, *squad));
  book.execute("DELETE FROM entries WHERE serial = ?", entry.id);
  book.insert("entries", unless_empty(entry.id), event, entry.person, entry.squad, entry.team,
              entry.division, entry.average, entry.bonus, unless_empty(entry.lane),
              entry.withdrawn_in, entry.walkover_games);
  return entry.id == 0 ? identify_last(book, "entries") : entry.id;
}

void remove_entrant(Transaction& book, tournament::EntrantId entry) {
  book.execute("DELETE FROM entries WHERE serial = ?", entry);
}

void store_pairs(Transaction& book, Serial event, std::span<const tournament::Pair> pairs) {
  book.execute(R"sql(
    DELETE FROM pairs WHERE league = ?1 AND stage = ?2 AND one NOT IN (
      SELECT serial FROM entries WHERE division != (SELECT division FROM entries WHERE serial = ?3)))sql",
               event, pairs[0].stage, pairs[0].entries[0]);
  for (const auto& [stage, round, entries] : pairs)
    book.insert("pairs", new_serial, event, stage, round, entries[0], entries[1]);
}

void add_roll_off(Transaction& book, Serial event, const tournament::RollOff& roll_off) {
  book.execute("REPLACE INTO roll_offs VALUES (?, ?, ?, ?, ?, ?)", event, roll_off.stage,
               roll_off.round, roll_off.winner, roll_off.loser,
               static_cast<Serial>(2 * roll_off.total));
}

void drop_roll_offs(Transaction& book, Serial event, int stage, int round,
                    tournament::EntrantId winner) {
  book.execute("DELETE FROM roll_offs WHERE league = ? AND stage = ? AND round = ? AND winner = ?",
               event, stage, round, winner);
}

void store_prizes(Transaction& book, Serial event, std::string_view division,
                  const tournament::Prizes& prizes) {
  book.execute("DELETE FROM prizes WHERE league = ? AND division = ?", event, division);
  for (int place = 0; const Amount amount : prizes.places)
    book.insert("prizes", event, division, ++place, amount, prizes.round, prizes.decimals);
}

}  // namespace scorebook::book
