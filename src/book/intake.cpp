#include "book/intake.hpp"

#include <map>
#include <set>
#include <tuple>

#include "audit/cells.hpp"
#include "audit/game_cells.hpp"
#include "book/matches.hpp"
#include "book/players.hpp"
#include "book/stored_games.hpp"
#include "bowling/tokens.hpp"
#include "core/strings.hpp"
#include "match/names.hpp"
#include "table/dates.hpp"
#include "text/failure.hpp"
#include "text/unicode.hpp"

namespace scorebook::book {
namespace {

/// Who, under which rules and length, and the game's number. A newcomer has a negative serial.
using Slot = std::tuple<Serial, std::string_view, int, int>;

struct Occupant {
  int total = 0;
  std::string balls;
  std::string match;  // Empty for a game of this intake,
  int seat = 0;
  std::size_t step = 0;  // whose step this is.
};

struct Step {
  const NewGame* game;
  int number;
  std::string match = {};  // Set where a stored game is replaced.
  int seat = 0;
};

void replace_game(Pages& pages, const std::string& id, int seat, const bowling::Game& game,
                  std::optional<int> bare_total) {
  const Saved saved = load_match(pages, id);
  BowlingMatch lane = std::get<BowlingMatch>(saved.match);
  lane.replace(seat, game, bare_total);
  update_match(pages, saved, lane);
}

class Plan {
 public:
  Plan(Pages& pages, const Intake& intake, IntakePolicy policy)
      : pages_(pages), intake_(intake), policy_(policy) {
    for (const NewGame& game : intake.games) consider(game);
  }

  void carry_out(const ProgressSink& progress) {
    if (steps_.empty()) return;
    std::optional<Serial> import;
    if (!intake_.sources.empty()) {
      std::set<std::string> files;
      for (const auto& source : intake_.sources) files.insert(printable(source.file));
      pages_.execute("INSERT INTO imports (date, files) VALUES (?, ?)", to_text(today()),
                     join(files, ", "));
      import = pages_.database.getLastInsertRowid();
    }
    for (std::int64_t done = 0; const Step& step : steps_) {
      const Bowler& bowler = step.game->bowler;
      if (step.match.empty()) {
        Serial& player = players_.at(bowler.name);
        if (player < 0) player = find_or_add_player(pages_, bowler.name).serial;
        add_single_game(pages_, step.game->date, player, step.number, bowler, import);
      } else {
        pages_.execute(R"sql(
            INSERT OR IGNORE INTO replaced SELECT ?1, match, seat, balls, bare_total
            FROM seats JOIN matches ON serial = match WHERE ?1 NOT NULL AND id = ?2 AND seat = ?3)sql",
                       import, step.match, step.seat);
        replace_game(pages_, step.match, step.seat, bowler.game, bowler.bare_total);
      }
      if (progress) progress(++done, std::ssize(steps_));
    }
  }

  IntakeResult result;

 private:
  Serial player_of(const std::string& name) {
    const auto [known, is_new] = players_.try_emplace(name);
    if (is_new) {
      const auto stored = find_player(pages_, name);
      known->second =
          stored ? stored->serial
                 : newcomers_.try_emplace(fold(name), -1 - std::ssize(newcomers_)).first->second;
    }
    return known->second;
  }

  /// The finished games of a date, read from the book when first asked for.
  std::map<Slot, Occupant>& night_of(const std::string& date) {
    const auto [night, is_new] = nights_.try_emplace(date);
    if (!is_new) return night->second;
    Rows rows = pages_.query(R"sql(
        SELECT player, rules, length, number, balls, bare_total, id, seat
        FROM matches CROSS JOIN seats ON match = serial WHERE date = ? AND number NOT NULL)sql",
                             date);
    while (rows.next()) {
      const bowling::Rules rules = stored_rules(rows.text(1), rows.number(2));
      const Bowler stored{.game = stored_game(rows.text(4), rules),
                          .bare_total = rows.maybe_number(5)};
      if (!stored.complete()) continue;
      night->second[{rows.serial(0), rules.name(), rules.frames(), rows.number(3)}] = {
          stored.total(), write(stored.game), rows.text(6), rows.number(7)};
    }
    return night->second;
  }

  int number_of(const NewGame& game, Serial player) {
    const bowling::Rules& rules = game.bowler.game.rules();
    const std::size_t file = intake_.sources.empty() ? 0 : intake_.sources[game.source].file_index;
    const auto [last, is_first] =
        last_numbers_.try_emplace({file, game.date, {player, rules.name(), rules.frames(), 0}});
    if (is_first && intake_.appends)
      last->second = last_game_number(pages_, player, game.date, rules);
    const int number = game.number.value_or(last->second + 1);
    last->second = std::max(last->second, number);
    return number;
  }

  void consider(const NewGame& game) {
    const Bowler& bowler = game.bowler;
    const bowling::Rules& rules = bowler.game.rules();
    const Serial player = player_of(bowler.name);
    const int number = number_of(game, player);
    if (game.faulty) return;
    const auto [place, is_free] =
        night_of(game.date).try_emplace({player, rules.name(), rules.frames(), number});
    Occupant& there = place->second;
    const std::string balls = write(bowler.game);
    const bool adds_balls = policy_.replace && !balls.empty() && balls != there.balls;
    if (is_free) {
      there.step = steps_.size();
      steps_.push_back({&game, number});
      ++result.added;
    } else if (there.total == bowler.total() && !adds_balls) {
      ++result.already_there;
      return;
    } else if (!policy_.replace && game.replaces != there.total) {
      refuse(game, number, there);
      return;
    } else {
      there.match.empty() ? (void)(steps_[there.step].game = &game)
                          : steps_.push_back({&game, number, there.match, there.seat});
      ++result.replaced;
    }
    there.total = bowler.total();
    there.balls = balls;
  }

  void refuse(const NewGame& game, int number, const Occupant& there) {
    const Intake::Source source =
        intake_.sources.empty() ? Intake::Source{} : intake_.sources[game.source];
    const int total = game.bowler.total();
    result.conflicts.push_back(
        {.file = source.file,
         .sheet = source.sheet,
         .line = game.line,
         .error = fault(there.match.empty() ? "conflict.twice" : "conflict.game", game.bowler.name,
                        game.date, number, there.total, total),
         .recorded = total,
         .computed = there.total});
  }

  Pages& pages_;
  const Intake& intake_;
  IntakePolicy policy_;
  std::map<std::string, Serial> players_;
  std::map<std::string, Serial> newcomers_;
  std::map<std::string, std::map<Slot, Occupant>> nights_;
  std::map<std::tuple<std::size_t, std::string, Slot>, int> last_numbers_;
  std::vector<Step> steps_;
};

}  // namespace

IntakeResult take_in(Book& book, const Intake& intake, IntakePolicy policy,
                     const ProgressSink& progress) {
  const auto work = [&](Pages& pages) {
    Plan plan(pages, intake, policy);
    if (!plan.result.conflicts.empty() && !policy.skip_conflicts) {
      plan.result.added = plan.result.replaced = 0;
    } else if (!policy.dry_run) {
      plan.carry_out(progress);
    }
    return std::move(plan.result);
  };
  return policy.dry_run ? book.read(work) : book.write(work);
}

Bowler finished_game(std::string_view name, std::string_view score, const bowling::Rules& rules) {
  constexpr std::size_t longest_total = 9;
  Bowler bowler{.name = checked_name(name), .game = bowling::Game(rules)};
  if (const auto total =
          tidy(score).size() <= longest_total ? audit::number_in(tidy(score)) : std::nullopt) {
    if (!audit::can_score(rules, *total)) fail("impossible_score.total", *total, rules.name());
    bowler.bare_total = total;
    return bowler;
  }
  bowler.game = must(bowling::read(score, rules), score);
  if (!bowler.complete()) throw Failure(at_turn(bowler.game, fault("unfinished.added", score)));
  return bowler;
}

TakenBack take_back_import(Pages& pages) {
  const auto import = pages.find("SELECT max(serial) FROM imports");
  if (!import) fail("not_found.import");
  TakenBack taken;
  {
    Rows files = pages.query("SELECT files FROM imports WHERE serial = ?", import);
    if (files.next()) taken.files = files.text(0);
    Rows old = pages.query(R"sql(
        SELECT id, seat, balls, bare_total, rules, length FROM replaced JOIN matches ON serial = match
        WHERE replaced.import = ?)sql",
                           import);
    for (; old.next(); ++taken.restored) {
      replace_game(pages, old.text(0), old.number(1),
                   stored_game(old.text(2), stored_rules(old.text(4), old.number(5))),
                   old.maybe_number(3));
    }
  }
  taken.removed = pages.execute("DELETE FROM matches WHERE import = ?", import);
  pages.execute("DELETE FROM imports WHERE serial = ?", import);
  forget_idle_players(pages);
  return taken;
}

}  // namespace scorebook::book
