#include "cli/play.hpp"

#include <unistd.h>

#include "base/unicode.hpp"
#include "cli/help.hpp"
#include "cli/terminal.hpp"
#include "club/events/lanes.hpp"
#include "lib/internal.hpp"
#include "play/entry.hpp"
#include "show/documents/coaching.hpp"
#include "show/json/club.hpp"
#include "show/text/boards.hpp"
#include "show/text/charts.hpp"
#include "show/words/commentary.hpp"
#include "show/words/league.hpp"
#include "table/text_source.hpp"

namespace scorebook::cli {
namespace {

std::string prompt_for(const Match& match, const Messages& say) {
  if (const auto* lane = std::get_if<BowlingMatch>(&match)) {
    if (const auto seat = lane->next()) {
      const bowling::Game& game = lane->bowlers()[*seat].game;
      return say("prompt.ball", name_of(*lane, *seat, say), game.turn().frame,
                 game.turn().ball_of_frame, ranges_of(game.legal_pins()));
    }
  } else if (const auto& duel = std::get<ShootoutMatch>(match);
             const auto seat = duel.game.next()) {
    if (!duel.squad(*seat).empty()) return say("prompt.taker", name_of(duel, *seat, say));
    return say(duel.is_coin() ? "prompt.toss" : "prompt.kick", name_of(duel, *seat, say));
  }
  return say("prompt.over");
}

Lines entry_help(const Match& match, const Style& style) {
  const bool bowls = std::holds_alternative<BowlingMatch>(match);
  std::vector<Definition> definitions;
  const std::string text = style.say(bowls ? "play.bowling_help" : "play.shootout_help");
  for (const std::string_view line : split(text, "\n")) {
    const std::size_t bar = line.find(" | ");
    definitions.push_back({std::string(line.substr(0, bar)), std::string(line.substr(bar + 3))});
  }
  return draw_definitions(definitions, style);
}

/// Changes whenever a frame or a kick is finished, or the match is decided.
std::pair<int, bool> progress(const Match& match) {
  const auto* lane = std::get_if<BowlingMatch>(&match);
  if (lane == nullptr) return {std::get<ShootoutMatch>(match).record.size(), false};
  int frames = 0;
  for (const Bowler& bowler : lane->bowlers()) frames += bowler.game.turn().frame;
  return {frames, lane->winners().empty()};
}

class Session {
 public:
  Session(const Context& context, club::LiveMatch live)
      : context_(context), live_(std::move(live)) {
    const auto* duel = std::get_if<ShootoutMatch>(&match());
    const auto rate = context.arguments.value("rate");
    if (duel == nullptr || !rate) return;
    rates_ = read_rates(*rate);
    // Rates that could never end a sudden death are refused before the first kick.
    const auto one_round = must(shootout::Rules::named(duel->game.rules().name(), 1));
    must(odds(shootout::Game(one_round), (*rates_)[0], (*rates_)[1]));
  }

  void on_screen() {
    Screen screen;
    Lines notes;
    add_paragraph(notes, context_.say("play.intro"), context_.style, Ink::dim);
    for (;;) {
      Style style = context_.style;
      const ScreenSize size = screen_size();
      style.columns = size.columns;
      Lines picture = board(style, size.rows - static_cast<int>(notes.size()) - 2);
      append(picture, notes);
      screen.show(picture);
      const auto entry = screen.ask(prompt());
      if (!entry || verb_of(*entry) == Verb::quit) break;
      if (tidy(*entry).empty()) continue;
      if (verb_of(*entry) == Verb::again && is_over(match())) {
        screen.show(board(style));
        screen.keep();
      }
      try {
        notes = answer(*entry, style);
      } catch (const Failure& failure) {
        notes = draw_failure(failure, style);
      }
    }
    screen.show(board(context_.style));
    if (live_.now().id.empty()) return;
    context_.tell(context_.say(is_over(match()) ? "play.saved" : "play.resume", live_.now().id));
  }

  void from_pipe() {
    ByteSource bytes("-");
    TextSource text(bytes);
    if (!context_.json && has_begun(match())) print(board(context_.style));
    for (bool more = true; more;) {
      if (!context_.json) write_out(prompt());
      flush();
      try {
        const auto entry = text.next_line();
        if (!context_.json && !bytes.is_terminal()) print({printable(entry.value_or(""))});
        more = entry && verb_of(*entry) != Verb::quit;
        if (more && !tidy(*entry).empty()) print_answer(*entry);
      } catch (const Failure& failure) {
        // The rest of a script would go to the wrong balls after one that could not be saved.
        if (kind_of(failure.error()).ends_play) throw;
        context_.report(failure);
      }
    }
  }

 private:
  [[nodiscard]] const Match& match() const { return live_.now().match; }

  [[nodiscard]] std::string prompt() const {
    return printable(prompt_for(match(), context_.say)) + ' ';
  }

  [[nodiscard]] Lines board(const Style& style, int most_lines = INT_MAX) const {
    const Lines odds = rates_ && !is_over(match())
                           ? draw_odds(std::get<ShootoutMatch>(match()), *rates_, style)
                           : Lines();
    const Lines chances =
        !context_.arguments.has("no-odds") && is_open_race(match())
            ? chances_for_board(forecast_for(live_.club(), std::get<BowlingMatch>(match())))
            : Lines();
    Lines lines = draw_match(match(), style, most_lines - static_cast<int>(odds.size()), chances);
    append(lines, odds);
    if (const auto teams = team_result_of(live_.club(), live_.now()))
      add_paragraph(lines, team_result_line(*teams, context_.say), style, Ink::bold);
    return lines;
  }

  /// Applies the entry, and gives what there is to say about it.
  Lines answer(std::string_view entry, const Style& style) {
    const Verb verb = verb_of(entry);
    if (verb == Verb::help) return entry_help(match(), style);
    Lines notes;
    if (verb == Verb::again) {
      live_.play_again();
      add_paragraph(notes, context_.say("note.again"), style);
    } else {
      const Event event = live_.enter(entry);
      add_paragraph(notes, event_line(match(), event, context_.say), style, Ink::bold);
    }
    return notes;
  }

  void print_answer(std::string_view entry) {
    const auto before = progress(match());
    const Lines notes = answer(entry, context_.style);
    if (context_.json) {
      print_json(saved_json(live_.now(), context_.say));
      return;
    }
    print(notes);
    const Verb verb = verb_of(entry);
    if (progress(match()) != before || (verb != Verb::none && verb != Verb::help)) {
      print(board(context_.style));
    }
  }

  const Context& context_;
  club::LiveMatch live_;
  std::optional<Rates> rates_;
};

}  // namespace

int play(const Context& context, club::LiveMatch match) {
  Session session(context, std::move(match));
  if (!context.json && is_screen(STDIN_FILENO) && is_screen(STDOUT_FILENO)) {
    session.on_screen();
  } else {
    session.from_pipe();
  }
  return yes;
}

}  // namespace scorebook::cli
