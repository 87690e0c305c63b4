#include "audit/bowling_layout.hpp"

#include <algorithm>

#include "audit/bowling_survey.hpp"
#include "audit/cells.hpp"
#include "core/strings.hpp"
#include "table/words.hpp"
#include "text/unicode.hpp"

namespace scorebook::audit {
namespace {

using Role = GameCell::Role;
using Part = GameColumns::Part;

bool is_number(std::string_view cell) { return number_in(cell).has_value(); }

class Recogniser {
 public:
  Recogniser(Table& table, const bowling::Rules& rules) : table_(table), survey_{table, rules} {}

  std::optional<BowlingLayout> layout() && {
    std::tie(balls_, totals_) = find_frame_columns(survey_);
    find_labels();
    find_games();
    if (layout_.games.empty()) return std::nullopt;
    find_name_and_date_by_content();
    layout_.recognised = survey_.recognised;
    layout_.strength = survey_.strength;
    return std::move(layout_);
  }

 private:
  void find_labels() {
    const auto is_name = [&](const Header& header, Column column) {
      return header.names(Idea::name) &&
             !header.names_any({Idea::number, Idea::score, Idea::sum, Idea::statistic}) &&
             table_.share(column, is_number) < 1;
    };
    layout_.name = table_.take("name", [](const Header& h, Column) {
      return h.names(Idea::name) && h.names_only({Idea::name});
    });
    if (!layout_.name)
      layout_.name = table_.take(
          "name", [&](const Header& h, Column c) { return is_name(h, c) && !h.names(Idea::team); });
    survey_.noted("name", layout_.name);
    const auto is_dated = [](std::string_view cell) {
      return std::ranges::count_if(cell, is_digit) > 1;
    };
    layout_.date =
        survey_.noted("date", table_.take("date", [&](const Header& header, Column column) {
          return header.names(Idea::date) &&
                 !header.names_any({Idea::score, Idea::sum, Idea::number, Idea::statistic}) &&
                 table_.share(column, is_dated, 1) >= most;
        }));
    layout_.rules = survey_.noted("rules", table_.take("rules", [](const Header& header, Column) {
      return header.names(Idea::rules) && header.names_only({Idea::rules});
    }));
    layout_.handicaps = table_.take_all("handicap", [&](const Header& header, Column column) {
      return header.names(Idea::handicap) && !header.names_any({Idea::score, Idea::average}) &&
             table_.share(column,
                          [](std::string_view cell) { return number_in(cell).value_or(0) > 250; }) <
                 most &&
             (header.names_only({Idea::handicap}) || !header.names(Idea::sum));
    });
    survey_.note("handicap", layout_.handicaps);
    const auto is_small = [](std::string_view cell) {
      const Header label(cell);
      return label.numbers.size() == 1 && label.names_only({Idea::game}) && label.numbers[0] >= 1 &&
             label.numbers[0] <= 20;
    };
    layout_.number =
        survey_.noted("number", table_.take("number", [&](const Header& header, Column column) {
          return header.names(Idea::game) && header.names_only({Idea::game, Idea::number}) &&
                 header.numbers.empty() && !contains(fold(header.text), "id") &&
                 !survey_.holds_games(column) &&
                 (layout_.rules || table_.share(column, is_small) >= most);
        }));
  }

  [[nodiscard]] static bool names_total(const Header& header) {
    return header.names_any({Idea::score, Idea::sum}) &&
           !header.names_any({Idea::average, Idea::statistic, Idea::number, Idea::frame, Idea::team,
                              Idea::running});
  }

  [[nodiscard]] bool is_grid_column(const Header& header, Column column) const {
    const bool numbered = header.numbers.size() == 1 && header.numbers[0] >= 1 &&
                          header.numbers[0] < 100 && header.names_only({Idea::game, Idea::score});
    if (numbered && !header.names_only({})) return table_.share(column, is_date) < most;
    return (numbered || is_date(header.text)) &&
           (survey_.holds_totals(column, 1) || survey_.holds_games(column));
  }

  void find_games() {
    const Columns chosen = table_.chosen("total");
    Columns grid = chosen.size() > 1 ? chosen : Columns();
    if (balls_.empty() && chosen.empty() && table_.chosen("game").empty()) {
      grid = table_.take_all(
          "", [&](const Header& header, Column column) { return is_grid_column(header, column); });
    }
    if (!grid.empty()) {
      for (const Column column : grid) {
        const Header& header = table_.headers[column];
        const bool numbered = header.numbers.size() == 1 && !is_date(header.text);
        layout_.games.push_back({{{column, Role::total}},
                                 numbered ? std::optional(header.numbers[0]) : std::nullopt,
                                 true});
      }
      survey_.note("total", grid);
      find_series(grid);
      return;
    }
    if (balls_.empty()) find_game_column();
    GameColumns game{balls_};
    game.parts.insert(game.parts.end(), totals_.begin(), totals_.end());
    if (const auto total = find_total()) game.parts.push_back({*total, Role::total});
    if (!game.parts.empty()) layout_.games.push_back(game);
  }

  void find_game_column() {
    const auto is_named = [](const Header& header) {
      return header.names_any({Idea::notation, Idea::game, Idea::frame, Idea::score});
    };
    const auto has_marks = [](std::string_view cell) {
      return cell.find_first_of("Xx/") != std::string_view::npos;
    };
    auto column = table_.take("game", [&](const Header& header, Column c) {
      return is_named(header) &&
             (survey_.holds_games(c) ||
              (header.names_only({Idea::notation, Idea::game}) &&
               table_.share(c, has_marks) >= most && table_.share(c, is_date) < most));
    });
    // A column of games may be blank all through the sample, where only totals were kept.
    if (!column) {
      column = table_.take("game", [&](const Header& header, Column c) {
        return header.names(Idea::notation) && !header.names_only({Idea::score}) &&
               header.names_only({Idea::notation, Idea::ball}) &&
               table_.share(c, has_marks, 1) == 1;
      });
    }
    const bool by_header = column.has_value();
    if (!column)
      column = table_.take("game", [&](const Header&, Column c) { return survey_.holds_games(c); });
    if (survey_.noted("game", column, by_header)) balls_.push_back({*column, Role::game});
  }

  /// A table of averages has totals too, but they are a season's.
  [[nodiscard]] bool is_standings() const {
    const auto counts_games = [](const Header& h) {
      return is_among(fold(h.text), "games 게임수 경기수");
    };
    const auto averages = [](const Header& h) { return h.names(Idea::average); };
    return balls_.empty() && std::ranges::any_of(table_.headers, counts_games) &&
           std::ranges::any_of(table_.headers, averages);
  }

  /// How well the column would do as the scratch total: first by its content, then by its header.
  [[nodiscard]] std::optional<std::pair<int, int>> merit_as_total(Column column) const {
    constexpr double few = 0.2;
    const Header& header = table_.headers[column];
    const bool named = (names_total(header) && !header.names(Idea::handicap)) ||
                       (header.names(Idea::game) && header.names_only({Idea::game}) &&
                        survey_.holds_totals(column));
    if (!table_.is_free(column) || table_.share(column, is_number, 1) < few) return std::nullopt;
    const int by_header = (header.names_only({Idea::score, Idea::sum, Idea::game}) ? 2 : 0) +
                          (header.names(Idea::score) ? 1 : 0);
    if (balls_.empty()) {
      return named ? std::optional(std::pair(survey_.holds_totals(column) ? 1 : 0, by_header))
                   : std::nullopt;
    }
    if (!named && !survey_.holds_totals(column)) return std::nullopt;
    std::vector<Part> parts = balls_;
    parts.push_back({column, Role::total});
    const int agreeing = table_.share(column, is_number) > 0 ? survey_.sound_rows(parts) : 0;
    if (!named && 2L * agreeing < std::ssize(table_.body)) return std::nullopt;
    return std::pair(agreeing, by_header);
  }

  std::optional<Column> find_total() {
    std::vector<std::optional<std::pair<int, int>>> merits(is_standings() ? 0
                                                                          : table_.headers.size());
    for (Column column = 0; column < merits.size(); ++column)
      merits[column] = merit_as_total(column);
    const auto best = std::ranges::max_element(merits);
    return survey_.noted("total", table_.take("total", [&](const Header&, Column column) {
      return best != merits.end() && *best && &merits[column] == &*best;
    }));
  }

  /// A sum covers the games since the sum before it, or all of them if it stands first.
  void find_series(const Columns& grid) {
    const Columns columns = table_.take_all("series", [&](const Header& header, Column column) {
      return names_total(header) && (header.names(Idea::sum) || header.names_only({Idea::score})) &&
             survey_.holds_totals(column);
    });
    Series last{0, 0, 0};
    for (const Column column : columns) {
      const auto end = static_cast<std::size_t>(
          std::ranges::count_if(grid, [&](Column game) { return game < column; }));
      last = end > last.end_game ? Series{column, last.end_game, end}
                                 : Series{column, last.first_game, last.end_game};
      layout_.series.push_back(end == 0 ? Series{column, 0, grid.size()} : last);
    }
    survey_.note("series", columns);
  }

  void find_name_and_date_by_content() {
    if (!layout_.date) {
      const auto is_full_date = [](std::string_view cell) {
        return cell.size() >= 8 && is_date(cell);
      };
      layout_.date = survey_.noted(
          "date",
          table_.take("date", [&](const Header&,
                                  Column c) { return table_.share(c, is_full_date) > most; }),
          false);
    }
    if (layout_.name) return;
    // Only an unlabelled column is taken for names: a labelled one may be teams or places.
    const auto is_words = [](std::string_view cell) {
      return std::ranges::none_of(cell, is_digit);
    };
    layout_.name = survey_.noted("name",
                                 table_.take("name",
                                             [&](const Header& header, Column column) {
                                               return header.text.empty() &&
                                                      table_.share(column, is_words) > most;
                                             }),
                                 false);
  }

  Table& table_;
  Survey survey_;
  BowlingLayout layout_;
  std::vector<Part> balls_;
  std::vector<Part> totals_;
};

}  // namespace

std::optional<BowlingLayout> recognise_bowling(Table& table, const bowling::Rules& rules) {
  return Recogniser(table, rules).layout();
}

GameCells cells_of(const GameColumns& game, const Row& row, std::span<const Header> headers,
                   const bowling::Rules& rules) {
  GameCells cells;
  cells.reserve(game.parts.size());
  for (const auto& [column, role, frame] : game.parts) {
    const bool written_out = game.in_grid && looks_like_game(row.text(column), rules);
    cells.push_back({written_out ? Role::game : role, frame, headers[column].text, row.text(column),
                     column < row.cells.size() && row.cells[column].is_number});
  }
  return cells;
}

}  // namespace scorebook::audit
