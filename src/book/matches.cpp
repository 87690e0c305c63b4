#include "book/matches.hpp"

#include <algorithm>

#include "book/players.hpp"
#include "book/stored_games.hpp"
#include "bowling/tokens.hpp"
#include "core/strings.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace scorebook::book {
namespace {

constexpr std::string_view seat_letters = "0123456789ab";

template <class T>
T intact(Result<T> result) {
  if (!result) fail("bad_book.row", describe(result.error()));
  return *std::move(result);
}

/// What a match's own row holds.
struct Heading {
  const char* kind;
  std::string_view rules;
  int length;
  std::string turns;
  std::optional<int> called = std::nullopt;
  bool over = true;
};

Heading heading_of(const Match& match) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) {
    const shootout::Rules& rules = duel->game.rules();
    return {"shootout",        rules.name(), rules.rounds(),
            write(duel->game), std::nullopt, duel->over()};
  }
  const auto& lane = std::get<BowlingMatch>(match);
  std::string turns;
  for (const int seat : lane.turns()) turns += seat_letters[seat];
  return {"bowling", lane.rules().name(), lane.rules().frames(), turns, lane.called(), lane.over()};
}

std::pair<Serial, std::string> insert_heading(Pages& pages, const Heading& heading,
                                              const std::string& date,
                                              std::optional<std::string_view> follows,
                                              std::optional<Serial> import) {
  for (;;) {
    std::string id = random_id();
    const int added =
        pages.execute(R"sql(
        INSERT INTO matches (id, date, kind, rules, length, revision, turns, called, over, follows, import)
        VALUES (?, ?, ?, ?, ?, 1, ?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING)sql",
                      id, date, heading.kind, heading.rules, heading.length, heading.turns,
                      heading.called, heading.over ? 1 : 0, follows, import);
    if (added == 1) return {pages.database.getLastInsertRowid(), std::move(id)};
  }
}

/// A seat keeps its player, and its game number once it has one.
void store_seat(Pages& pages, Serial match, int seat, std::optional<Serial> player,
                const Bowler& bowler, std::optional<int> number) {
  pages.execute(R"sql(
      INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET balls = excluded.balls, bare_total = excluded.bare_total,
                                gone = excluded.gone, number = coalesce(number, excluded.number))sql",
                match, seat, player, bowler.handicap, stored_balls(bowler.game), bowler.bare_total,
                bowler.left ? 1 : 0, number);
}

void store_seats(Pages& pages, Serial serial, const std::string& date, const Match& match) {
  std::vector<Bowler> seats;
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) {
    seats = {{.name = duel->names[0]}, {.name = duel->names[1]}};
  } else {
    seats = std::get<BowlingMatch>(match).bowlers();
  }
  std::vector<Serial> players;
  for (int seat = 0; const Bowler& bowler : seats) {
    std::optional<Serial> player;
    std::optional<int> number;
    if (!bowler.name.empty()) {
      const Player known = find_or_add_player(pages, bowler.name);
      if (std::ranges::count(players, known.serial) > 0) fail("bad_name.shared", known.name);
      player = players.emplace_back(known.serial);
      if (bowler.complete())
        number = last_game_number(pages, known.serial, date, bowler.game.rules()) + 1;
    }
    store_seat(pages, serial, seat++, player, bowler, number);
  }
}

/// Makes the match the sequel of the day's last one that the same named players finished.
void follow_same_players(Pages& pages, Serial serial, const std::string& date) {
  pages.execute(R"sql(
      UPDATE matches AS new SET follows = (
        SELECT id FROM matches old
        WHERE date = ?2 AND serial < ?1 AND kind = new.kind AND over AND turns != '' AND import IS NULL
          AND NOT EXISTS (SELECT 1 FROM matches later WHERE later.follows = old.id)
          AND NOT EXISTS (SELECT 1 FROM seats WHERE match IN (old.serial, ?1)
                          GROUP BY player HAVING player IS NULL OR count(*) != 2)
        ORDER BY serial DESC)
      WHERE serial = ?1)sql",
                serial, date);
}

Serial serial_of(Pages& pages, std::string_view id) {
  const auto serial = pages.find("SELECT serial FROM matches WHERE id = ?", fold(id));
  if (!serial) fail("not_found.match", id);
  return *serial;
}

Saved load(Pages& pages, Serial serial) {
  Rows row = pages.query(R"sql(
      SELECT id, date, revision, kind, rules, length, turns, called,
             (SELECT id FROM matches later WHERE follows = matches.id AND serial > ?1 ORDER BY serial DESC)
      FROM matches WHERE serial = ?1)sql",
                         serial);
  row.next();
  Saved saved{row.text(0), row.text(1), row.number(2), ShootoutMatch{}};
  if (!row.text(8).empty()) saved.sequel = row.text(8);
  const bool bowls = row.text(3) == "bowling";
  const bowling::Rules rules = bowls ? stored_rules(row.text(4), row.number(5)) : bowling::Rules();

  std::vector<Bowler> bowlers;
  Rows seats = pages.query(R"sql(
      SELECT id, name, seats.handicap, balls, gone, bare_total, seat
      FROM seats LEFT JOIN players ON serial = player WHERE match = ? ORDER BY seat)sql",
                           serial);
  while (seats.next()) {
    if (seats.number(6) != std::ssize(bowlers)) fail("bad_book.turns");
    saved.player_ids.push_back(seats.text(0));
    bowlers.push_back({seats.text(1), seats.number(2), stored_game(seats.text(3), rules),
                       seats.number(4) != 0, seats.maybe_number(5)});
  }
  if (bowls) {
    std::vector<int> turns;
    for (const char letter : row.text(6))
      turns.push_back(static_cast<int>(seat_letters.find(letter)));
    saved.match = BowlingMatch(rules, std::move(bowlers), std::move(turns), row.maybe_number(7));
  } else {
    if (bowlers.size() != 2) fail("bad_book.turns");
    const auto duel_rules = intact(shootout::Rules::named(row.text(4), row.number(5)));
    saved.match =
        ShootoutMatch{intact(read(row.text(6), duel_rules)), {bowlers[0].name, bowlers[1].name}};
  }
  return saved;
}

}  // namespace

std::string stored_balls(const bowling::Game& game) {
  std::string text;
  for (const bowling::Roll& roll : game.rolls()) {
    if (!text.empty()) text += ' ';
    const bool is_tap = roll.ball.pins < roll.value && !roll.ball.leave;
    text += is_tap ? std::to_string(roll.ball.pins) : write_roll(roll, game.rules());
  }
  return text;
}

bowling::Rules stored_rules(const std::string& name, int frames) {
  return intact(bowling::Rules::named(name, frames));
}

bowling::Game stored_game(const std::string& balls, const bowling::Rules& rules) {
  return intact(bowling::read(balls, rules));
}

int last_game_number(Pages& pages, Serial player, const std::string& date,
                     const bowling::Rules& rules) {
  // CROSS JOIN starts from the night's matches, whose number does not grow with the book.
  return static_cast<int>(pages
                              .find(R"sql(
      SELECT max(number) FROM matches CROSS JOIN seats ON match = serial
      WHERE date = ? AND rules = ? AND length = ? AND player = ?)sql",
                                    date, rules.name(), rules.frames(), player)
                              .value_or(0));
}

void add_single_game(Pages& pages, const std::string& date, Serial player, int number,
                     const Bowler& bowler, std::optional<Serial> import) {
  const bowling::Game& game = bowler.game;
  const Heading heading{"bowling", game.rules().name(), game.rules().frames(),
                        std::string(game.rolls().size(), seat_letters[0])};
  const Serial serial = insert_heading(pages, heading, date, std::nullopt, import).first;
  store_seat(pages, serial, 0, player, bowler, number);
}

Saved load_match(Pages& pages, std::string_view id) { return load(pages, serial_of(pages, id)); }

Saved add_match(Pages& pages, const Match& match, const std::string& date,
                std::string_view follows) {
  const auto before = follows.empty() ? std::nullopt : std::optional(follows);
  const Serial serial = insert_heading(pages, heading_of(match), date, before, std::nullopt).first;
  store_seats(pages, serial, date, match);
  if (!before) follow_same_players(pages, serial, date);
  return load(pages, serial);
}

Saved update_match(Pages& pages, const Saved& before, const Match& match) {
  const Serial serial = serial_of(pages, before.id);
  const Heading heading = heading_of(match);
  const int changed = pages.execute(
      "UPDATE matches SET revision = revision + 1, turns = ?, called = ?, over = ? WHERE serial = "
      "? AND revision = ?",
      heading.turns, heading.called, heading.over ? 1 : 0, serial, before.revision);
  if (changed == 0) fail("conflict.stale");
  store_seats(pages, serial, before.date, match);
  return load(pages, serial);
}

void delete_match(Pages& pages, std::string_view id) {
  pages.execute("DELETE FROM matches WHERE serial = ?", serial_of(pages, id));
  forget_idle_players(pages);
}

std::optional<std::string> newest_unfinished(Pages& pages) {
  Rows rows =
      pages.query("SELECT id FROM matches WHERE NOT over ORDER BY date DESC, serial DESC LIMIT 1");
  return rows.next() ? std::optional(rows.text(0)) : std::nullopt;
}

Saved last_sequel(Pages& pages, Saved saved) {
  while (saved.sequel) saved = load_match(pages, *saved.sequel);
  return saved;
}

std::vector<Saved> played_on(Pages& pages, const std::string& date, int limit) {
  Rows rows = pages.query(R"sql(
      SELECT serial FROM matches
      WHERE date = ? AND import IS NULL AND (NOT over OR (turns != '' AND revision > 1))
        AND NOT EXISTS (SELECT 1 FROM matches later WHERE later.follows = matches.id)
      ORDER BY serial DESC LIMIT ?)sql",
                          date, limit);
  std::vector<Saved> matches;
  while (rows.next()) matches.push_back(load(pages, rows.serial(0)));
  std::ranges::reverse(matches);
  return matches;
}

MatchList list_matches(Pages& pages, const MatchFilter& filter) {
  // A cursor is the last match's date and serial.
  const std::size_t dot = filter.after.find('.');
  const auto serial =
      dot == std::string::npos ? std::nullopt : to_integer<Serial>(filter.after.substr(dot + 1));
  if (!filter.after.empty() && !serial) fail("usage.cursor", filter.after);
  const auto player = filter.player.empty() ? std::nullopt : find_player(pages, filter.player);
  MatchList list;
  if (!filter.player.empty() && !player) return list;
  Rows rows =
      pages.query(R"sql(
      SELECT serial FROM matches
      WHERE date BETWEEN ?1 AND ?2 AND (date, serial) < (?3, ?4) AND (?5 = '' OR rules = ?5)
        AND (?6 = 0 OR EXISTS (SELECT 1 FROM seats WHERE match = serial AND player = ?6))
        AND over = coalesce(?7, over)
      ORDER BY date DESC, serial DESC)sql",
                  filter.dates.from, filter.dates.to, serial ? filter.after.substr(0, dot) : "9999",
                  serial.value_or(0), filter.rules, player ? player->serial : 0,
                  std::optional<int>(filter.over));
  for (Serial last = 0; !list.cursor && rows.next();) {
    if (std::ssize(list.matches) == filter.limit) {
      list.cursor = list.matches.back().date + '.' + std::to_string(last);
    } else {
      list.matches.push_back(load(pages, last = rows.serial(0)));
    }
  }
  return list;
}

}  // namespace scorebook::book
