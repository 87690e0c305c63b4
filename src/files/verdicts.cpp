#include "files/verdicts.hpp"

#include <algorithm>
#include <tuple>

#include "base/dates.hpp"
#include "base/unicode.hpp"
#include "files/sheets.hpp"

namespace scorebook::files {
namespace {

struct Tried {
  Layout layout;
  Trial trial;

  /// What the user says comes first, then arithmetic, and then what the headers say.
  [[nodiscard]] auto merit() const {
    return std::tuple(layout.is_chosen(), trial.counts.checked > 0, !trial.mostly_fails(),
                      trial.confirmed, layout.basis, !layout.is_fallback, -trial.counts.findings);
  }

  /// Where no arithmetic bears a layout out, a faulty score is no reason to prefer another column.
  [[nodiscard]] bool is_rivalled_by(const Tried& other) const {
    return other.merit() == merit() ||
           (trial.confirmed == 0 && other.layout.basis == layout.basis &&
            other.layout.is_fallback == layout.is_fallback && other.trial.counts.checked > 0);
  }

  [[nodiscard]] Grade grade() const {
    if (layout.is_chosen()) return Grade::given;
    if (trial.mostly_fails() && trial.counts.findings > 2) return Grade::guess;
    if (trial.confirmed > 0 && 2 * trial.confirmed >= trial.tested()) return Grade::proven;
    return layout.is_named() ? Grade::named : Grade::guess;
  }
};

/// The role that a user would choose to get this one, or `none` for one that is always found.
Role as_choice(const Subject& subject, Role role) {
  if (role == Role::roll) return Role::ball;
  if (std::ranges::count(subject.roles, role) > 0) return role;
  return role < Role::ignore ? Role::none : Role::ignore;
}

/// The choices that give the layout in these columns. A long run of one role is a range.
ColumnChoices choices_for(const Subject& subject, const Block& block, const Layout& layout,
                          std::span<const Column> columns) {
  ColumnChoices choices;
  while (!columns.empty()) {
    const Role role = as_choice(subject, layout.roles[columns[0]]);
    std::size_t run = 1;
    while (run < columns.size() && columns[run] == columns[0] + run &&
           as_choice(subject, layout.roles[columns[run]]) == role)
      ++run;
    if (run < 4) run = 1;
    if (role != Role::none)
      choices.emplace_back(name_of(role),
                           run == 1 ? block.choice_for(columns[0])
                                    : fmt::format("#{}-#{}", columns[0] + 1, columns[0] + run));
    columns = columns.subspan(run);
  }
  return choices;
}

/// Each reading is shown in the columns on which they differ. The last leaves the block out.
Question question(const Subject& subject, const Block& block, std::vector<Layout> layouts,
                  const Findings& so_far) {
  constexpr std::size_t rows_shown = 3;
  Question asked(at_line(block.first_line(), fault("ambiguous.layouts")));
  asked.sheet = so_far.sheet.name;
  const Columns disputed = block.columns([&](const Header&, Column c) {
    return std::ranges::any_of(layouts, [&](const Layout& each) {
      return holds_scores(each.roles[c]) ||
             (each.roles[c] < Role::ignore && each.roles[c] != layouts[0].roles[c]);
    });
  });
  for (const Layout& layout : layouts) {
    Question::Candidate candidate{choices_for(subject, block, layout, disputed), {}};
    candidate.rows.resize(1 + std::min(block.body.size(), rows_shown));
    for (const Column column : disputed) {
      if (layout.roles[column] >= Role::ignore) continue;
      candidate.rows[0].push_back(block.choice_for(column));
      for (std::size_t row = 1; row < candidate.rows.size(); ++row)
        candidate.rows[row].emplace_back(block.body[row - 1].text(column));
    }
    if (std::ranges::count(asked.candidates, candidate.columns, &Question::Candidate::columns) == 0)
      asked.candidates.push_back(std::move(candidate));
  }
  asked.candidates.push_back(
      {choices_for(subject, block, Layout(block.headers.size()), disputed), {}});
  return asked;
}

std::string key_of(const Block& block) {
  return question_key("reading",
                      text_of(block.has_header() ? block.header_row : block.body.front()));
}

/// A role for each column.
std::string answer_for(const Subject& subject, const Layout& layout) {
  std::string answer;
  for (const Role role : layout.roles) answer.append(name_of(as_choice(subject, role))) += ' ';
  return answer;
}

/// The best first.
std::vector<Tried> try_proposals(const Subject& subject, const Block& block,
                                 const ColumnChoices& choices, const Findings& so_far) {
  std::vector<Tried> tried;
  for (const Layout& layout :
       subject.propose(block, chosen_layout(subject.roles, block, choices))) {
    Trial trial = try_layout(subject, block, layout, block.body, so_far);
    if (trial.counts.checked > 0 || layout.is_named()) tried.push_back({layout, std::move(trial)});
  }
  std::ranges::stable_sort(tried, std::greater(), &Tried::merit);
  return tried;
}

}  // namespace

Trial try_layout(const Subject& subject, const Block& block, const Layout& layout,
                 std::span<const Row> rows, const Findings& so_far) {
  Trial trial;
  std::string last_date;
  const Listener listener{.game = [&](const FoundGame& game) {
    trial.games.insert(
        std::hash<std::string>()(fmt::format("{} {}", game.name, game.score.total.value_or(-1))));
    trial.faulty_games += game.faulty ? 1 : 0;
    // Two titles may give one date in different words.
    if (trial.dates.empty() || game.date != last_date) {
      const auto date = std::ranges::max(find_date(last_date = game.date).by_order);
      trial.dates.emplace(date && game.date_is_title ? to_text(*date) : last_date);
    }
    trial.names.emplace(game.name);
  }};
  Findings findings{so_far.overrides,    listener,     so_far.file, so_far.sheet, so_far.asked,
                    so_far.highest_game, so_far.title, true};
  const std::unique_ptr<RowReader> reader = subject.reader(block, layout);
  for (const Row& row : rows)
    reader->read(row, findings) ? trial.rows_read.push_back(&row) : findings.title.see(row);
  reader->finish(findings);
  trial.counts = findings.counts;
  trial.confirmed = findings.confirmed;
  return trial;
}

void check_roles(std::span<const Role> roles, const ColumnChoices& choices) {
  std::vector<std::string_view> names(roles.size());
  std::ranges::transform(roles, names.begin(), name_of);
  names.emplace_back("ignore");
  for (const auto& [role, header] : choices) {
    if (std::ranges::count(names, role) == 0) fail("usage.role", role, join(names, ", "));
  }
}

Columns columns_named(const Block& block, std::string_view name) {
  if (block.is_chat) return {};
  const auto found =
      std::ranges::find(block.headers, fold(name), [](const Header& h) { return fold(h.text); });
  if (found != block.headers.end()) return {static_cast<Column>(found - block.headers.begin())};
  const std::size_t dash = name.find("-#");
  const auto number = [](std::string_view text) {
    return to_integer<Column>(trim(text, "#")).value_or(0);
  };
  const Column first = number(name.substr(0, dash));
  const Column last = dash == std::string_view::npos ? first : number(name.substr(dash + 1));
  Columns columns;
  for (Column each = first; first > 0 && each <= last && each <= block.headers.size(); ++each)
    columns.push_back(each - 1);
  return columns;
}

Layout chosen_layout(std::span<const Role> roles, const Block& block,
                     const ColumnChoices& choices) {
  Layout layout(block.headers.size());
  for (const auto& [role_name, header] : choices) {
    const auto found = std::ranges::find(roles, role_name, name_of);
    const Role role = found == roles.end() ? Role::ignore : *found;
    layout = layout.with(columns_named(block, header), role,
                         holds_scores(role) ? Basis::user : Basis::cells);
  }
  return layout;
}

std::optional<Reading> decide(const Subject& subject, const Block& block, const Findings& so_far) {
  constexpr std::size_t most_candidates = 5;
  const Overrides& overrides = so_far.overrides;
  std::vector<Tried> tried = try_proposals(subject, block, overrides.columns, so_far);
  const auto answer = overrides.known.answers.find(key_of(block));
  if (answer != overrides.known.answers.end() && overrides.columns.empty()) {
    if (!tried.empty() && answer_for(subject, tried[0].layout) == answer->second)
      return Reading{tried[0].layout, Grade::given};
    ColumnChoices choices;
    for (int column = 0; const std::string_view role : split(answer->second, " ")) {
      if (++column; role != name_of(Role::none))
        choices.emplace_back(role, fmt::format("#{}", column));
    }
    tried = try_proposals(subject, block, choices, so_far);
  }
  if (tried.empty()) return std::nullopt;
  const Tried& best = tried[0];
  if (!best.layout.is_named() && best.trial.mostly_fails() && best.trial.counts.findings > 1 &&
      std::max(best.trial.counts.findings, best.trial.faulty_games) >=
          std::min<std::int64_t>(best.trial.counts.checked, 10))
    return std::nullopt;
  std::vector<Layout> rivals{best.layout};
  for (const Tried& other : tried) {
    const bool differs = other.trial.games != best.trial.games ||
                         (overrides.keeps_games && other.trial.dates != best.trial.dates);
    if (differs && best.is_rivalled_by(other) && !other.layout.is_lines &&
        rivals.size() < most_candidates)
      rivals.push_back(other.layout);
  }
  if (rivals.size() == 1 || best.layout.is_chosen() || best.layout.is_lines)
    return Reading{best.layout, best.grade()};
  if (best.layout.basis == Basis::cells) return Reading{best.layout, Grade::guess};
  throw question(subject, block, rivals, so_far);
}

void remember(const Subject& subject, const Block& block, const Layout& layout,
              const Listener& listener) {
  listener.answer(key_of(block), answer_for(subject, layout));
}

Recognition recognition_of(const Block& block, const Layout& layout, const std::string& file,
                           const Sheet& sheet) {
  Recognition seen{file, sheet.name, sheet.format, block.header_row.line, layout.is_lines};
  seen.first_line = block.first_line();
  seen.roles = layout.roles;
  for (const Header& header : block.headers) seen.headers.push_back(header.text);
  std::map<Role, std::vector<std::string>> by_role;
  for (Column column = 0; column < layout.roles.size(); ++column) {
    const Role role = layout.roles[column];
    const std::string& text = block.headers[column].text;
    if (role < Role::ignore || block.share(column, [](const Cell&) { return true; }) > 0)
      by_role[role].push_back(text.empty() ? '#' + std::to_string(column + 1) : text);
  }
  seen.columns.assign(by_role.begin(), by_role.end());
  return seen;
}

}  // namespace scorebook::files
