// The `event` commands.
#include "cli/handlers.hpp"
#include "cli/league_changes.hpp"
#include "cli/output.hpp"
#include "club/events/matches.hpp"
#include "club/safekeeping.hpp"
#include "requests/events.hpp"
#include "requests/games.hpp"
#include "requests/money.hpp"
#include "show/documents/event_documents.hpp"
#include "show/json/event.hpp"
#include "show/words/event.hpp"
#include "show/words/history.hpp"
#include "show/words/league.hpp"

namespace scorebook::cli {

namespace {

/// A command about the event that its first operand names.
struct EventCommand {
  EventCommand(const Context& own, std::size_t least, std::size_t most)
      : context(own), arguments(own.arguments), club(own.club()) {
    arguments.expect_operands(least, most);
  }

  [[nodiscard]] const std::string& operand(std::size_t place) const {
    return arguments.operands.at(place);
  }

  [[nodiscard]] int needed_stage() const {
    return arguments.needed_number("stage", 1, tournament::max_stages);
  }

  int report(const club::EventChanged& changed, Json document, Lines text = {}) {
    append(text, slip_notes(changed.slips, context.say));
    text.push_back(changed.change.empty()
                       ? context.say("league.unchanged")
                       : summary_of(change_with_id(club, changed.change), context.say));
    context.report_change(std::move(document), join(text, "\n"), changed.change);
    return yes;
  }

  int report_format(const club::EventChanged& changed) {
    return report(changed, event_json(changed.results->event),
                  format_in_words(changed.results->event, context.say));
  }

  int report_entries(const club::EventChanged& changed) {
    return report(changed, entries_json(changed.results->event));
  }

  [[nodiscard]] const tournament::StageResult& stage_of(const tournament::Results& results,
                                                        int number) const {
    std::ignore = results.event.stage(number);
    return results.division(arguments.value("division")).stages.at(number - 1);
  }

  const Context& context;
  const Arguments& arguments;
  club::Club club;
};

}  // namespace

int event_list(Context& context) {
  EventCommand command(context, 0, 0);
  const Lines names = event_names(command.club);
  context.json ? print_json({{"events", names}})
               : context.tell(names.empty() ? context.say("event.none") : join(names, "\n"));
  return yes;
}

int event_create(Context& context) {
  EventCommand command(context, 1, 1);
  return command.report_format(
      create_event(command.club, command.operand(0), event_rules_in(context.arguments)));
}

int event_set(Context& context) {
  EventCommand command(context, 1, 1);
  const club::EventRules rules = event_rules_in(context.arguments);
  if (!rules.rules.empty() || rules.ties)
    return command.report_format(set_event_rules(command.club, command.operand(0), rules));
  const club::EventResults results = event_results(command.club, command.operand(0));
  context.json ? print_json(event_json(results->event))
               : context.tell(join(format_in_words(results->event, context.say), "\n"));
  return yes;
}

int event_stage(Context& context) {
  const bool removes = context.arguments.flag("remove");
  EventCommand command(context, removes ? 1 : 2, removes ? 1 : 2);
  if (removes)
    return command.report_format(
        remove_stage(command.club, command.operand(0), command.needed_stage()));
  return command.report_format(set_stage(command.club, command.operand(0),
                                         stage_in(context.arguments),
                                         stage_rules_in(context.arguments, command.operand(1))));
}

int event_entries(Context& context) {
  const Arguments& arguments = context.arguments;
  EventCommand command(context, 1, arguments.has("league") ? 1 : 2);
  if (arguments.has("league"))
    return command.report_entries(enter_league(command.club, command.operand(0),
                                               arguments.text("league"), arguments.flag("teams")));
  if (arguments.operands.size() == 2) {
    ByteSource file(command.operand(1));
    return command.report_entries(
        load_entries(command.club, command.operand(0), list_in(file, context)));
  }
  const club::EventResults results = event_results(command.club, command.operand(0));
  return hand_out(context, entries_document(results->event, context.say),
                  entries_json(results->event));
}

int event_entry(Context& context) {
  EventCommand command(context, 2, 2);
  return command.report_entries(set_entrant(
      command.club, command.operand(0), entrant_edit_in(context.arguments, command.operand(1))));
}

int event_lanes(Context& context) {
  EventCommand command(context, 1, 1);
  const club::EventChanged changed =
      assign_lanes(command.club, command.operand(0), lane_plan_in(context.arguments));
  if (!context.json)
    print(draw_document(entries_document(changed.results->event, context.say), context.style));
  return command.report_entries(changed);
}

int event_withdraw(Context& context) {
  const bool is_for_all = context.arguments.flag("absent");
  EventCommand command(context, is_for_all ? 1 : 2, is_for_all ? 1 : 2);
  if (is_for_all)
    return command.report_entries(
        withdraw_absent(command.club, command.operand(0), context.arguments.value("division")));
  return command.report_entries(withdraw_entrant(
      command.club, command.operand(0), command.operand(1), context.arguments.flag("back")));
}

int event_sheets(Context& context) {
  EventCommand command(context, 1, 1);
  const club::EventResults results = event_results(command.club, command.operand(0));
  const Document document = score_sheets({*results, context.arguments.value("division")},
                                         stage_in(context.arguments).value_or(1), context.say);
  return hand_out(context, document, document_json(document));
}

int event_standings(Context& context) {
  EventCommand command(context, 1, 1);
  const club::EventResults results = event_results(command.club, command.operand(0));
  const EventScope scope{*results, context.arguments.value("division")};
  if (const auto number = stage_in(context.arguments)) {
    const tournament::StageResult& stage = command.stage_of(*results, *number);
    if (context.json && !context.arguments.has("output"))
      return hand_out(context, {}, stage_json(stage));
    return hand_out(context, stage_document(scope, *number, context.say), {});
  }
  return hand_out(context, places_document(scope, context.say),
                  places_json(results->event, results->division(scope.division)));
}

int event_matches(Context& context) {
  EventCommand command(context, 1, 2);
  const int number = command.needed_stage();
  if (context.arguments.operands.size() == 2) {
    ByteSource file(command.operand(1));
    const club::EventChanged changed =
        load_pairs(command.club, command.operand(0), number, list_in(file, context));
    return command.report(changed, rounds_json(command.stage_of(*changed.results, number)));
  }
  const club::EventResults results = event_results(command.club, command.operand(0));
  const Json rounds = rounds_json(command.stage_of(*results, number));
  return hand_out(
      context,
      matches_document({*results, context.arguments.value("division")}, number, context.say),
      rounds);
}

int event_settle(Context& context) {
  EventCommand command(context, 2, 2);
  return command.report(
      settle_tie(command.club, command.operand(0), command.needed_stage(), command.operand(1)),
      Json::object());
}

int event_prizes(Context& context) {
  EventCommand command(context, 2, SIZE_MAX);
  const Arguments& arguments = context.arguments;
  const club::EventChanged changed =
      set_event_prizes(command.club, command.operand(0), arguments.value("division"),
                       prize_amounts_in(arguments, std::span(arguments.operands).subspan(1)),
                       price_in(arguments, "round"));
  return command.report(
      changed,
      places_json(changed.results->event, changed.results->division(arguments.value("division"))));
}

int event_rename(Context& context) {
  EventCommand command(context, 2, 2);
  const club::EventChanged changed =
      rename_event(command.club, command.operand(0), command.operand(1));
  return command.report(changed, event_json(changed.results->event));
}

int event_delete(Context& context) {
  EventCommand command(context, 1, 1);
  const club::EventChanged changed = delete_event(command.club, command.operand(0));
  return command.report(changed, {{"deleted", changed.results->event.name}});
}

}  // namespace scorebook::cli
