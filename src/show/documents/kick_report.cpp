#include "show/documents/kick_report.hpp"

#include "show/documents/league_tables.hpp"
#include "show/words/commentary.hpp"

namespace scorebook {
namespace {

const ShootoutMatch& shootout_in(const book::Saved& saved) {
  const auto* duel = std::get_if<ShootoutMatch>(&saved.match);
  if (duel == nullptr) fail("usage.not_a_shootout", saved.id);
  return *duel;
}

std::string result_word(const ShootoutMatch& duel, const Incident& incident, const Messages& say) {
  if (duel.is_coin() && incident.is_kick())
    return say(incident.kind == Incident::Kind::goal ? "web.heads" : "web.tails");
  return say(fmt::format("report.incident.{}", name_of(incident.kind)));
}

}  // namespace

Document report_document(const book::Saved& saved, const Messages& say) {
  const ShootoutMatch& duel = shootout_in(saved);
  const auto key = [&](std::string_view usual) {
    return std::string(usual) + (duel.is_coin() ? "_coin" : "");
  };
  Table kicks = table_headed(key("report.columns"), "lrlllr", say, say(key("report.kicks")));
  shootout::Game game(duel.game.rules());
  for (const Incident& incident : duel.record) {
    if (incident.kind == Incident::Kind::squad) continue;
    if (incident.kind == Incident::Kind::retake) game.undo();
    if (incident.is_kick()) must(game.kick(incident.kind == Incident::Kind::goal));
    const int round = game.taken(incident.side);
    const std::string stage =
        round > game.rules().rounds() ? say("report.sudden_death", round) : std::to_string(round);
    kicks.rows.push_back({incident.is_kick() ? stage : "",
                          incident.is_kick() ? Value(std::ssize(game.kicks())) : Value(""),
                          name_of(duel, incident.side, say), incident.player,
                          result_word(duel, incident, say),
                          fmt::format("{}-{}", game.goals(0), game.goals(1))});
  }
  const std::string result = result_line(saved.match, say);
  Table summary{
      .notes = {result.empty() ? say("report.unfinished") : result,
                say(key("report.rules"), say("web.rules." + std::string(game.rules().name())),
                    game.rules().rounds(), name_of(duel, 0, say))}};
  for (const int side : {0, 1}) {
    if (!duel.squad(side).empty())
      summary.notes.push_back(
          say("report.squad", name_of(duel, side, say), join(duel.squad(side), ", ")));
  }
  Document report{
      say("report.title", name_of(duel, 0, say), name_of(duel, 1, say), to_text(saved.date)),
      {summary, kicks}};
  if (!duel.is_coin()) report.tables.push_back({.notes = {say("report.referee")}});
  return report;
}

std::string kicks_csv(const book::Saved& saved, const Messages& say) {
  const ShootoutMatch& duel = shootout_in(saved);
  Table kicks{.header =
                  say.list(duel.is_coin() ? "report.file_columns_coin" : "report.file_columns")};
  for (int number = 0; const Incident& incident : duel.standing()) {
    if (incident.kind != Incident::Kind::squad)
      kicks.rows.push_back({saved.id, saved.date, blank_if_zero(incident.is_kick() ? ++number : 0),
                            name_of(duel, incident.side, say), incident.player,
                            result_word(duel, incident, say)});
  }
  return csv_of(kicks);
}

}  // namespace scorebook
