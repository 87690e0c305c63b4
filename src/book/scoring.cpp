#include "book/scoring.hpp"

#include <nlohmann/json.hpp>

#include "sql.hpp"

namespace scorebook::book {
namespace {

using Snapshot = nlohmann::json;

Snapshot number_or_null(std::optional<int> number) {
  return number ? Snapshot(*number) : Snapshot();
}

std::optional<int> maybe_number(const Snapshot& value) {
  return value.is_null() ? std::nullopt : std::optional(value.get<int>());
}

/// It leaves out who is called to the lane, which undoing a ball does not put back.
Snapshot snapshot_of(const Match& match) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&match)) {
    Snapshot record = Snapshot::array();
    for (const auto& [kind, side, player] : duel->record) record.push_back({kind, side, player});
    return Snapshot::array({record, duel->names});
  }
  const auto& lane = std::get<BowlingMatch>(match);
  Snapshot bowlers = Snapshot::array();
  for (const Bowler& bowler : lane.bowlers()) {
    bowlers.push_back({bowler.name, number_or_null(bowler.recorded_handicap),
                       bowler.league_handicap, bowler.team, score_of(bowler.game).balls,
                       bowler.left, number_or_null(bowler.bare_total)});
    if (bowler.crew) bowlers.back().push_back(*bowler.crew);
  }
  return Snapshot::array({bowlers, lane.turns()});
}

/// `like` has the rules.
Match match_in(const Snapshot& snapshot, std::optional<int> called, const Match& like,
               const Snapshot& earlier = Snapshot::array(), std::optional<int> cap = std::nullopt) {
  if (const auto* duel = std::get_if<ShootoutMatch>(&like)) {
    std::vector<Incident> record;
    for (const Snapshot& each : snapshot.at(0))
      record.push_back({each.at(0), each.at(1), each.at(2)});
    return ShootoutMatch::from_record(duel->game.rules(), snapshot.at(1), record);
  }
  const bowling::Rules& rules = std::get<BowlingMatch>(like).rules();
  std::vector<Bowler> bowlers;
  for (const Snapshot& each : snapshot.at(0)) {
    bowlers.push_back({each.at(0), maybe_number(each.at(1)), each.at(2), each.at(3),
                       intact(read(each.at(4).get<std::string>(), rules)), each.at(5),
                       maybe_number(each.at(6))});
    if (bowlers.size() <= earlier.size())
      bowlers.back().earlier = maybe_number(earlier.at(bowlers.size() - 1));
    bowlers.back().cap = cap;
    if (each.size() > 7) bowlers.back().crew = each.at(7).get<std::vector<std::string>>();
  }
  return BowlingMatch(rules, bowlers, snapshot.at(1), called);
}

}  // namespace

std::string frozen(const Match& match) {
  const auto* lane = std::get_if<BowlingMatch>(&match);
  const int length = lane == nullptr ? std::get<ShootoutMatch>(match).game.rules().rounds()
                                     : lane->rules().frames();
  Snapshot earlier = Snapshot::array();
  for (const Bowler& bowler : lane == nullptr ? std::span<const Bowler>() : lane->bowlers())
    earlier.push_back(number_or_null(bowler.earlier));
  return Snapshot::array(
             {rules_name(match), length, snapshot_of(match),
              number_or_null(lane == nullptr ? std::nullopt : lane->called()), earlier,
              number_or_null(lane == nullptr ? std::nullopt : lane->bowlers().at(0).cap)})
      .dump();
}

Match thawed(std::string_view text) {
  const Snapshot parts = Snapshot::parse(text);
  const std::string name = parts.at(0);
  const int length = parts.at(1);
  const auto bowls = bowling::Rules::named(name, length);
  const Match like = bowls
                         ? Match(BowlingMatch(*bowls))
                         : ShootoutMatch::between({}, intact(shootout::Rules::named(name, length)));
  return match_in(parts.at(2), maybe_number(parts.at(3)), like, parts.at(4),
                  maybe_number(parts.at(5)));
}

bool has_amendments(Transaction& book, std::string_view match) {
  return book.find("SELECT 1 FROM amendments WHERE match = ?", match).has_value();
}

std::string scorer_of(Transaction& book, std::string_view match) {
  return book.find_text("SELECT device FROM scorers WHERE match = ?", match).value_or("");
}

void set_scorer(Transaction& book, std::string_view match, std::string_view device) {
  book.execute("INSERT OR REPLACE INTO scorers VALUES (?, ?)", match, device);
}

void keep_amendment(Transaction& book, const Saved& before, const Played& played) {
  constexpr int most_kept = 2000;
  const auto* lane = std::get_if<BowlingMatch>(&before.match);
  book.insert("amendments", new_serial, before.id, static_cast<int>(played.event.kind),
              played.event.seat, played.event.frame, snapshot_of(before.match).dump(),
              lane == nullptr ? std::nullopt : lane->called(), snapshot_of(played.match).dump());
  book.execute("DELETE FROM amendments WHERE serial <= ?", book.last_serial() - most_kept);
}

std::optional<Amendment> last_amendment(Transaction& book, const Saved& saved) {
  Rows row = book.query(
      "SELECT kind, seat, frame, was, called FROM amendments WHERE match = ? AND became = ? ORDER "
      "BY serial DESC",
      saved.id, snapshot_of(saved.match).dump());
  if (!row.next()) return std::nullopt;
  const Event event{Event::Kind(row.number(0)), row.number(1), row.number(2)};
  return Amendment{event, match_in(Snapshot::parse(row.view(3)), row.maybe_number(4), saved.match)};
}

void drop_last_amendment(Transaction& book, const Saved& saved) {
  book.execute(
      "DELETE FROM amendments WHERE serial = (SELECT max(serial) FROM amendments WHERE match = ? "
      "AND became = ?)",
      saved.id, snapshot_of(saved.match).dump());
}

}  // namespace scorebook::book
