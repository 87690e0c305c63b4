#include "acts/readers.hpp"
#include "cli/command.hpp"

namespace scorebook::cli {
namespace {

using acts::choice, acts::Fields, acts::flag, acts::number, acts::text;

Command own(std::string_view name, std::string_view operands, Fields options, int (*work)(Context&),
            std::string_view example = {}) {
  return {{.name = name, .operands = operands, .options = std::move(options), .example = example},
          work};
}

/// Live play, streams of files, and questions whose work a server should not be asked to do.
std::vector<Command> terminal_commands() {
  const Fields bowling = acts::bowling_fields();
  const Fields kicks = acts::shootout_fields();
  const Fields game = bowling + Fields{text("game", {}, "TEXT")};
  const acts::Field handicaps = text("handicap", {}, "N,N...");
  const acts::Field target = number("target", 0, acts::largest_total);
  const acts::Field live_rate = text("rate", "live_rate", "P[,Q]");
  return {
      own("bowling play", "[NAME...]",
          acts::destination_fields() +
              Fields{handicaps, flag("no-save"), flag("no-odds"), flag("baker")},
          bowling_play, "Ann Ben --handicap 0,20"),
      own("bowling score", "[GAME+]", game + Fields{text("file", {}, "FILE"), flag("explain")},
          bowling_score, "X X X X 8/ X X 9- X 8/X"),
      own("bowling need", "[GAME+]", game + Fields{target.needed()}, bowling_need,
          "X 7/ 9- X -8 8/ -6 X X --target 170"),
      own("bowling possible", "TOTAL [GAME+]",
          game + Fields{number("total", 0, acts::largest_total).unlisted()}, bowling_possible,
          "292"),
      own("bowling recover", "GAME+",
          game + acts::clue_fields() + Fields{number("limit", 0, 10'000, "games_limit")},
          bowling_recover, "'X ?/ 9? ?' --frames 4 --totals '? 39 48 ?' --total 52"),
      own("bowling distribution", "", bowling, bowling_distribution, "--rules candlepin"),
      own("bowling odds", "NAME GAME [NAME GAME]...", bowling + Fields{handicaps, target},
          bowling_odds, "Ann 'X 7/ 9-' Ben 'X X 81' --target 200"),
      own("bowling check", "FILE...", bowling + acts::file_fields(), bowling_check, "scores.xlsx"),
      own("bowling import", "FILE...", acts::import_fields(), bowling_import, "scores.xlsx"),
      own("shootout play", "[SIDE...]", kicks + Fields{live_rate, flag("no-save")}, shootout_play,
          "Korea Spain"),
      own("shootout score", "KICKS+", kicks + Fields{flag("by-side")}, shootout_score,
          "--by-side OOOOO OOOX"),
      own("shootout possible", "[SCORE+]", acts::verdict_fields(), shootout_possible, "5-3"),
      own("shootout odds", "[KICKS+]", kicks + Fields{text("rate", {}, "P[,Q]")}, shootout_odds,
          "1011 --rate 75%,70%"),
      own("shootout check", "FILE...", kicks + acts::file_fields(), shootout_check,
          "results.csv --column score=pens"),
      own("coin", "[FILE]", {flag("explain", "explain_coin")}, coin, "< cases.txt"),
      own("resume", "[ID]", {live_rate, flag("no-odds")}, resume),
      own("matches", "", acts::match_filter_fields(1'000'000), list_matches, "--player Ann"),
      own("show", "ID", {}, show_match, "k3v9x2ma"),
      own("delete", "ID", {}, delete_match, "k3v9x2ma"),
      own("serve", "", {text("host", {}, "ADDRESS"), number("port", 0, 65'535), flag("renew-keys")},
          serve, "--host 0.0.0.0"),
      own("rules", "", {}, list_rules),
  };
}

}  // namespace

Fields Command::offered() const {
  Fields all = fields();
  std::erase_if(all, [](const acts::Field& field) { return field.help.empty(); });
  if (formats.empty()) return all;
  return all +
         Fields{choice("format", formats, {}, "FORMAT"), text("output", {}, "FILE").lettered('o')};
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list = terminal_commands();
    for (const acts::Act& act : acts::all_acts()) {
      if (act.about.empty()) list.push_back({act, run_act});
    }
    return list;
  }();
  return all;
}

const Fields& common_options() {
  constexpr std::array<std::string_view, 2> languages{"en", "ko"};
  constexpr std::array<std::string_view, 3> whens{"auto", "always", "never"};
  static const Fields all{flag("json"),
                          choice("lang", languages, {}, "LANG"),
                          flag("ascii"),
                          choice("color", whens, {}, "WHEN"),
                          text("book", {}, "PATH"),
                          flag("yes").lettered('y'),
                          flag("help").lettered('h'),
                          flag("version")};
  return all;
}

}  // namespace scorebook::cli
