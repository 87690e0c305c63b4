// Every command and option.
#include <algorithm>

#include <scorebook/bowling.hpp>
#include <scorebook/shootout.hpp>

#include "cli/command.hpp"
#include "cli/handlers.hpp"
#include "league/terms.hpp"
#include "lib/internal.hpp"
#include "show/documents/document.hpp"
#include "tournament/tournament.hpp"

namespace scorebook::cli {
namespace {

using Options = std::vector<Option>;

Options operator+(Options left, const Options& right) {
  left.insert(left.end(), right.begin(), right.end());
  return left;
}

Options bowling_options() {
  return {{"rules", "NAME", "option.bowling_rules", bowling::Rules::names()},
          {"frames", "N", "option.frames"}};
}

Options shootout_options() {
  return {{"rules", "NAME", "option.shootout_rules", shootout::Rules::names()},
          {"rounds", "N", "option.rounds"}};
}

Options file_options() {
  return {{.name = "column", .value = "ROLE=HEADER", .help = "option.column", .repeats = true},
          {"sheet", "NAME", "option.sheet"},
          {"encoding", "NAME", "option.encoding"}};
}

Options league_options() {
  return {{"league", "NAME", "option.league"},
          {"week", "N", "option.week"},
          {.name = "team", .value = "NAME", .help = "option.team", .repeats = true},
          {"event", "NAME", "option.event"},
          {"stage", "N", "option.stage"},
          {"squad", "NAME", "option.squad"}};
}

std::vector<Command> bowling_commands() {
  const Options rules = bowling_options();
  const Options game = rules + Options{{"game", "TEXT", "option.game"}};
  return {
      {"bowling play", "[NAME...]",
       rules +
           Options{{"handicap", "N,N...", "option.handicap"},
                   {"no-save", "", "option.no_save"},
                   {"no-odds", "", "option.no_odds"},
                   {"baker", "", "option.baker"}} +
           league_options(),
       bowling_play, "Ann Ben --handicap 0,20"},
      {"bowling score", "GAME",
       game + Options{{"file", "FILE", "option.file"}, {"explain", "", "option.explain"}},
       bowling_score, "X X X X 8/ X X 9- X 8/X"},
      {"bowling need", "GAME", game + Options{{"target", "N", "option.target"}}, bowling_need,
       "X 7/ 9- X -8 8/ -6 X X --target 170"},
      {"bowling possible", "TOTAL [GAME]", game, bowling_possible, "292"},
      {"bowling recover", "SHEET",
       game + Options{{"totals", "LIST", "option.totals"},
                      {"total", "N", "option.total"},
                      {"limit", "N", "option.games_limit"}},
       bowling_recover, "'X ?/ 9? ?' --frames 4 --totals '? 39 48 ?' --total 52"},
      {"bowling distribution", "", rules, bowling_distribution, "--rules candlepin"},
      {"bowling odds", "NAME GAME [NAME GAME]...",
       rules + Options{{"handicap", "N,N...", "option.handicap"}, {"target", "N", "option.target"}},
       bowling_odds, "Ann 'X 7/ 9-' Ben 'X X 81' --target 200"},
      {"bowling check", "FILE...", rules + file_options(), bowling_check, "scores.xlsx"},
  };
}

Options handicap_options() {
  return {{"handicap-base", "N", "option.handicap_base"},
          {"handicap-percent", "N", "option.handicap_percent"}};
}

Options range_options() { return {{"from", "DATE", "option.from"}, {"to", "DATE", "option.to"}}; }

std::vector<Command> club_commands() {
  const Options rules = bowling_options();
  const Option replace{"replace", "", "option.replace"};
  const Options division{{"division", "NAME", "option.new_division"}};
  const Options adding{{"date", "DATE", "option.date"},
                       {"number", "N", "option.number"},
                       replace,
                       {"position", "N", "option.position"},
                       {"handicap", "N", "option.given_handicap"}};
  const Options importing{{"name", "NAME", "option.import_name"},
                          {"date", "DATE", "option.import_date"},
                          {"date-order", "ORDER", "option.date_order", {"ymd", "mdy", "dmy"}},
                          {"number", "N", "option.first_number"},
                          {"skip-bad", "", "option.skip_bad"},
                          replace,
                          {"dry-run", "", "option.dry_run"}};
  const Options coaching =
      rules + range_options() +
      Options{{"league", "NAME", "option.only_league"}, {"last", "N", "option.last"}};
  return {
      {"bowling add", "NAME SCORE...", rules + adding + division + league_options(), bowling_add,
       "Ann 182 201 176"},
      {"bowling import", "FILE...",
       rules + importing + division + league_options() + file_options() +
           Options{{.name = "read-as",
                    .value = "NAME=NAME",
                    .help = "option.read_as",
                    .repeats = true}},
       bowling_import, "scores.xlsx"},
      {"bowling unimport", "", {}, bowling_unimport, ""},
      {"bowling stats", "[NAME]",
       rules + range_options() + handicap_options() +
           Options{{"league", "NAME", "option.only_league"}},
       bowling_stats, "Ann --from 2026-01-01"},
      {"bowling practice", "NAME", coaching, bowling_practice, "Ann --last 30"},
      {"bowling versus", "NAME NAME", coaching, bowling_versus, "Ann Ben"},
      {"bowling night", "[DATE]", rules + handicap_options(), bowling_night, "2026-03-05"},
  };
}

Options rule_options() {
  Options options;
  for (const league::Rule& rule : league::all_rules()) {
    options.push_back({rule.name, rule.value_name, "option.rule_" + std::string(rule.name)});
    std::ranges::replace(options.back().help, '-', '_');
  }
  return options;
}

Options posting_options(std::span<const std::string_view> formats = document_formats) {
  return {{"format", "FORMAT", "option.document_format", {formats.begin(), formats.end()}},
          {"output", "FILE", "option.output", {}, 'o'}};
}

Options period_options() {
  return range_options() +
         Options{{"week", "N", "option.up_to_week"}, {"part", "N", "option.part"}};
}

std::vector<Command> money_commands() {
  const Options posting = posting_options();
  const Options entry{{"date", "DATE", "option.entry_date"}, {"for", "TEXT", "option.entry_for"}};
  const Options correction{{"amount", "AMOUNT", "option.entry_amount"},
                           {"bowler", "NAME", "option.entry_bowler"},
                           {"remove", "", "option.entry_remove"}};
  const Options prizes{{"places", "N,N...", "option.places"},
                       {"fund", "AMOUNT", "option.fund"},
                       {"per-point", "AMOUNT", "option.per_point"},
                       {"round", "AMOUNT", "option.round"}};
  const Options paying{{"pay", "", "option.pay"}, entry[0]};
  return {
      {"league pay", "NAME BOWLER AMOUNT", entry, league_pay, "Thursday Ann 15"},
      {"league charge", "NAME BOWLER AMOUNT", entry, league_charge, "Thursday Ann 25 --for shirt"},
      {"league receive", "NAME AMOUNT", entry, league_receive, "Thursday 100 --for donation"},
      {"league spend", "NAME AMOUNT", entry, league_spend, "Thursday 84.50 --for lanes"},
      {"league correct", "NAME ENTRY", correction + entry, league_correct,
       "Thursday 12 --amount 20"},
      {"league money", "NAME", Options{{"to", "DATE", "option.to"}} + posting, league_money,
       "Thursday"},
      {"league settlement", "NAME [DATE]", Options{{"week", "N", "option.which_week"}} + posting,
       league_settlement, "Thursday --format chat"},
      {"league statement", "NAME BOWLER", range_options() + posting, league_statement,
       "Thursday Ann"},
      {"league dues", "NAME", range_options() + posting, league_dues, "Thursday"},
      {"league ledger", "NAME", range_options() + posting_options(list_formats), league_ledger,
       "Thursday -o ledger.xlsx"},
      {"league awards", "NAME", period_options() + posting, league_awards, "Thursday"},
      {"league prizes", "NAME", prizes + paying + period_options() + posting, league_prizes,
       "Thursday --places 50,30,20"},
      {"league champion", "NAME TEAM|auto", {}, league_champion, "Thursday Aces"},
      {"league final", "NAME", prizes + period_options() + posting, league_final,
       "Thursday -o final.html"},
  };
}

std::vector<Command> league_commands() {
  const Options posting = posting_options();
  const Options since{{"from", "DATE", "option.since"}};
  const Options week{{"week", "N", "option.which_week"}};
  const Options date{{"date", "DATE", "option.only_date"}};
  const Options lane{{"first-lane", "N", "option.first_lane"}};
  const Options period = period_options();
  const Options member{{"team", "NAME", "option.member_team"},
                       {"average", "N", "option.member_average"},
                       {"bonus", "N", "option.member_bonus"},
                       {"penalty", "N", "option.member_penalty"},
                       {"until", "DATE", "option.member_until"},
                       {"role",
                        "ROLE",
                        "option.member_role",
                        {league::role_names.begin(), league::role_names.end()}},
                       {"pins", "N", "option.member_pins"},
                       {"games", "N", "option.member_games"},
                       {"group", "NAME", "option.member_group"},
                       {"joined", "DATE", "option.member_joined"},
                       {"new", "", "option.member_new"},
                       {"remove", "", "option.member_remove"}};
  const Options calendar{
      {"start", "DATE", "option.start"},
      {"weeks", "N", "option.weeks"},
      {.name = "skip", .value = "DATE", .help = "option.skip", .repeats = true},
      {.name = "position-round", .value = "WEEK", .help = "option.position_round", .repeats = true},
      {"date-order", "ORDER", "option.date_order", {"ymd", "mdy", "dmy"}}};
  const Options drawing{{"size", "N", "option.size"},
                        {"date", "DATE", "option.draw_date"},
                        {"draw", "N", "option.draw"},
                        {"keep", "", "option.keep"}};
  const Options night = week + Options{{"date", "DATE", "option.draw_date"}};
  const Options placing{{"team", "NAME", "option.place_team"},
                        {"for", "BOWLER", "option.place_for"},
                        {"drop", "", "option.place_drop"}};
  const Options listing =
      file_options() + posting +
      Options{{"dry-run", "", "option.dry_run"},
              {.name = "read-as", .value = "NAME=NAME", .help = "option.read_as", .repeats = true}};
  const Options team{{"team", "NAME", "option.which_team"}};
  return {
      {"league list", "", {}, league_list, ""},
      {"league create", "NAME", rule_options(), league_create, "Thursday --handicap-percent 80"},
      {"league set", "NAME", rule_options() + since, league_set,
       "Thursday --handicap-max 40 --from 2026-04-01"},
      {"league roster", "NAME [FILE]", since + listing, league_roster, "Thursday members.xlsx"},
      {"league member", "NAME BOWLER", member + since, league_member, "Thursday Ann --bonus -5"},
      {"league schedule", "NAME [FILE]", calendar + lane + listing, league_schedule,
       "Thursday --start 2026-09-03 --weeks 30"},
      {"league draw", "NAME [BOWLER...]", drawing + lane + posting, league_draw,
       "Thursday Ann Ben Cy Visitor=160 --size 2"},
      {"league lineup", "NAME [FILE]", night + file_options() + posting, league_lineup,
       "Thursday teams.csv --date 2026-03-05"},
      {"league place", "NAME BOWLER", night + placing, league_place,
       "Thursday Ann --for Ben --date 2026-03-05"},
      {"league postpone", "NAME TEAM", week + Options{{"to", "DATE", "option.postpone_to"}},
       league_postpone, "Thursday Aces --week 3 --to 2026-03-21"},
      {"league night", "NAME [DATE]", week + posting, league_night, "Thursday --format chat"},
      {"league match", "NAME TEAM", week + date + posting, league_match, "Thursday Aces --week 3"},
      {"league standings", "NAME", period + posting, league_standings,
       "Thursday --from 2026-01-01 --to 2026-03-31"},
      {"league sheet", "NAME", week + posting, league_sheet, "Thursday -o sheet.html"},
      {"league recap", "NAME", week + posting, league_recap, "Thursday -o recaps.html"},
      {"league points", "NAME TEAM POINTS|auto",
       week + Options{{"reason", "TEXT", "option.reason"}}, league_points,
       "Thursday Aces 2 --week 3 --reason 'Power cut'"},
      {"league move", "NAME [BOWLER...]",
       date + range_options() + Options{{"out", "", "option.out"}}, league_move,
       "Thursday --date 2026-03-05"},
      {"league remove", "NAME BOWLER",
       date + week + team + Options{{"number", "N", "option.which_game"}}, league_remove,
       "Thursday Ann --date 2026-03-05"},
      {"league next", "NAME NEW-NAME",
       period + Options{{"without-money", "", "option.without_money"}}, league_next,
       "Spring Summer"},
      {"league rename", "NAME NEW-NAME", Options{{"team", "NAME", "option.rename_team"}},
       league_rename, "Thursday Friday"},
      {"league delete", "NAME", {}, league_delete, "Thursday"},
  };
}

std::vector<Command> event_commands() {
  Options rules = rule_options();
  std::erase_if(rules, [](const Option& rule) { return !tournament::is_event_rule(rule.name); });
  std::ranges::find(rules, "handicap-percent", &Option::name)->help = "option.event_percent";
  rules.push_back({"ties", "LIST", "option.ties"});
  const Options stage{{"stage", "N", "option.which_stage"}};
  const Options division{{"division", "NAME", "option.division"}};
  const Options posting = division + posting_options();
  const Options format{{"games", "N", "option.stage_games"},
                       {"take", "N", "option.take"},
                       {"each-squad", "", "option.each_squad"},
                       {"carry", "", "option.carry"},
                       {"bonus", "N", "option.win_bonus"},
                       {"position-round", "", "option.stage_position_round"},
                       {"block", "N", "option.block"},
                       {"baker", "", "option.stage_baker"},
                       {"stage", "N", "option.changed_stage"},
                       {"remove", "", "option.stage_remove"}};
  const Options entry{{"squad", "NAME", "option.entry_squad"},
                      {"new-squad", "NAME", "option.new_squad"},
                      {"team", "NAME", "option.member_team"},
                      {"division", "NAME", "option.entry_division"},
                      {"average", "N", "option.member_average"},
                      {"bonus", "N", "option.member_bonus"},
                      {"lane", "N", "option.entry_lane"},
                      {"remove", "", "option.entry_remove"},
                      {"new", "", "option.entry_new"}};
  const Options roster{{"league", "NAME", "option.from_league"},
                       {"teams", "", "option.with_teams"}};
  const Options lanes{{"squads", "A,B...", "option.squads"},
                      {"per-lane", "N", "option.per_lane"},
                      {"first-lane", "N", "option.first_lane"}};
  return {
      {"event list", "", {}, event_list, ""},
      {"event create", "NAME", rules, event_create, "Open --handicap-percent 80 --ties last-game"},
      {"event set", "NAME", rules, event_set, "Open --currency USD"},
      {"event stage", "NAME KIND", format, event_stage, "Open stepladder --take 4"},
      {"event entries", "NAME [FILE]", roster + file_options() + posting_options(), event_entries,
       "Open entries.xlsx"},
      {"event entry", "NAME BOWLER", entry, event_entry, "Open Ann --average 180"},
      {"event lanes", "NAME", lanes, event_lanes, "Open --squads A,B --per-lane 3"},
      {"event withdraw", "NAME [ENTRY]",
       Options{{"back", "", "option.back"}, {"absent", "", "option.absent_entries"}} + division,
       event_withdraw, "Open Ann"},
      {"event sheets", "NAME", stage + posting, event_sheets, "Open -o sheets.html"},
      {"event standings", "NAME", stage + posting, event_standings, "Open --stage 1"},
      {"event matches", "NAME [FILE]", stage + file_options() + posting, event_matches,
       "Open --stage 2"},
      {"event settle", "NAME ENTRY", stage, event_settle, "Open Ann --stage 1"},
      {"event prizes", "NAME AMOUNT...", division + Options{{"round", "AMOUNT", "option.round"}},
       event_prizes, "Open 500 300 200"},
      {"event rename", "NAME NEW-NAME", {}, event_rename, "Open Masters"},
      {"event delete", "NAME", {}, event_delete, "Open"},
  };
}

std::vector<Command> shootout_commands() {
  const Options rules = shootout_options();
  return {
      {"shootout play", "[FIRST SECOND]",
       rules + Options{{"rate", "P[,Q]", "option.live_rate"}, {"no-save", "", "option.no_save"}},
       shootout_play, "Korea Spain"},
      {"shootout score", "KICKS", rules + Options{{"by-side", "", "option.by_side"}},
       shootout_score, "--by-side OOOOO OOOX"},
      {"shootout possible", "[LEFT-RIGHT]",
       rules + Options{{"first", "SIDE", "option.first", {"left", "right", "either"}}},
       shootout_possible, "5-3"},
      {"shootout odds", "[KICKS]", rules + Options{{"rate", "P[,Q]", "option.rate"}}, shootout_odds,
       "1011 --rate 75%,70%"},
      {"shootout report",
       "ID",
       {{"format", "FORMAT", "option.report_format", {"text", "chat", "xlsx", "html", "csv"}},
        {"output", "FILE", "option.output", {}, 'o'}},
       shootout_report,
       "k3v9x2ma -o kicks.csv"},
      {"shootout check", "FILE...", rules + file_options(), shootout_check,
       "results.csv --column score=pens"},
      {"coin", "[FILE]", {{"explain", "", "option.explain_coin"}}, coin, "< cases.txt"},
  };
}

std::vector<Command> other_commands() {
  std::vector<std::string_view> every_rule_set = bowling::Rules::names();
  std::ranges::copy(shootout::Rules::names(), std::back_inserter(every_rule_set));
  const Options filters{{"player", "NAME", "option.player"},
                        {"rules", "NAME", "option.only_rules", every_rule_set},
                        {"date", "DATE", "option.only_date"}};
  const Options paging{{"limit", "N", "option.matches_limit"}, {"after", "CURSOR", "option.after"}};
  const Options exporting{{"format", "FORMAT", "option.format", {"csv", "xlsx", "json"}},
                          {"output", "FILE", "option.output", {}, 'o'},
                          {"league", "NAME", "option.only_league"}};
  return {
      {"resume",
       "[ID]",
       {{"rate", "P[,Q]", "option.live_rate"}, {"no-odds", "", "option.no_odds"}},
       resume,
       ""},
      {"matches", "", filters + range_options() + paging, list_matches, "--player Ann"},
      {"show", "ID", {}, show_match, "k3v9x2ma"},
      {"delete", "ID", {}, delete_match, "k3v9x2ma"},
      {"players", "", {}, list_players, ""},
      {"player rename", "NAME NEW-NAME", {}, rename_player, "Ann 'Ann Lee'"},
      {"player merge", "NAME INTO", {}, merge_player, "Anne Ann"},
      {"player handicap", "NAME N|auto", {}, fix_handicap, "Ann -5"},
      {"settings", "", handicap_options(), settings, "--handicap-base 200 --handicap-percent 80"},
      {"history", "", {{"limit", "N", "option.matches_limit"}}, history, ""},
      {"undo", "[CHANGE]", {}, undo, ""},
      {"export", "", exporting, export_book, "-o club.xlsx"},
      {"restore", "FILE", {}, restore_book, "backup.json"},
      {"serve",
       "",
       {{"host", "ADDRESS", "option.host"},
        {"port", "N", "option.port"},
        {"renew-keys", "", "option.renew_keys"}},
       serve,
       "--host 0.0.0.0"},
      {"rules", "", {}, list_rules, ""},
  };
}

}  // namespace

bool Command::takes_game() const {
  return contains(operands, "GAME") || contains(operands, "SHEET");
}

std::string Command::key() const {
  std::string key = "command." + std::string(name);
  std::ranges::replace(key, ' ', '_');
  return key;
}

const std::vector<Command>& commands() {
  static const std::vector<Command> all = [] {
    std::vector<Command> list;
    for (const auto group : {bowling_commands, club_commands, league_commands, money_commands,
                             event_commands, shootout_commands, other_commands}) {
      std::ranges::move(group(), std::back_inserter(list));
    }
    return list;
  }();
  return all;
}

const std::vector<Option>& common_options() {
  static const Options all{
      {"json", "", "option.json"},
      {"lang", "LANG", "option.lang", {"en", "ko"}},
      {"ascii", "", "option.ascii"},
      {"color", "WHEN", "option.color", {"auto", "always", "never"}},
      {"book", "PATH", "option.book"},
      {"yes", "", "option.yes", {}, 'y'},
      {"help", "", "option.help", {}, 'h'},
      {"version", "", "option.version"},
  };
  return all;
}

}  // namespace scorebook::cli
