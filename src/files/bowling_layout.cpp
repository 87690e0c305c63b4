#include "files/bowling_layout.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "base/words.hpp"
#include "files/bowling_survey.hpp"
#include "files/cells.hpp"
#include "files/grid_columns.hpp"
#include "lib/internal.hpp"

namespace scorebook::files {
namespace {

using Role = GameCell::Role;
using Part = GameColumns::Part;

bool is_number(std::string_view cell) { return number_in(cell).has_value(); }

bool is_surname(const Header& header) {
  std::string joined;
  for (const Word& word : words_of(header.text)) joined += word.text;
  return is_among(joined, "lastname familyname surname");
}

class Recogniser {
 public:
  Recogniser(Table& table, const bowling::Rules& rules) : table_(table), survey_{table, rules} {}

  std::optional<BowlingLayout> layout() && {
    std::tie(balls_, totals_) = find_frame_columns(survey_);
    find_names();
    find_labels();
    find_games();
    if (layout_.games.empty()) return std::nullopt;
    find_name_and_date_by_content();
    find_bowlers(survey_, layout_);
    layout_.recognised = survey_.recognised;
    layout_.strength = survey_.strength;
    return std::move(layout_);
  }

 private:
  void find_names() {
    const auto is_name = [&](const Header& header, Column column) {
      return header.names(Idea::name) &&
             !header.names_any({Idea::number, Idea::score, Idea::sum, Idea::statistic}) &&
             table_.share(column, is_number) < 1;
    };
    layout_.surname =
        table_.take("", [](const Header& header, Column) { return is_surname(header); });
    layout_.name = table_.take("name", [](const Header& h, Column) {
      return h.names(Idea::name) && h.names_only({Idea::name});
    });
    if (!layout_.name)
      layout_.name = table_.take(
          "name", [&](const Header& h, Column c) { return is_name(h, c) && !h.names(Idea::team); });
    if (!layout_.name) std::swap(layout_.name, layout_.surname);
    survey_.noted("name", layout_.name);
    survey_.noted("surname", layout_.surname);
  }

  void find_labels() {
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

  void find_games() {
    const Columns chosen = table_.chosen("total");
    const bool is_open = balls_.empty() && chosen.empty() && table_.chosen("game").empty();
    Columns grid = chosen.size() > 1 ? chosen : Columns();
    if (is_open) grid = take_grid(survey_);
    if (grid.empty() && balls_.empty()) find_game_column();
    const Columns totals = grid.empty() ? best_totals() : Columns();
    if (grid.empty() && is_open && balls_.empty()) grid = take_loose_grid(survey_, totals);
    if (!grid.empty()) {
      lay_out_grid(survey_, grid, layout_);
      return;
    }
    // `Ann score` beside `Ben score`: to read one of them would be a guess.
    if (balls_.empty() && chosen.empty() && totals.size() > 1 &&
        table_.headers[totals.front()].names(Idea::unknown)) {
      return;
    }
    GameColumns game{balls_};
    game.parts.insert(game.parts.end(), totals_.begin(), totals_.end());
    const auto total = survey_.noted("total", table_.take("total", [&](const Header&, Column c) {
      return std::ranges::count(totals, c) > 0;
    }));
    if (total) game.parts.push_back({*total, Role::total});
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

  /// The columns that would do best as the total, all equally well.
  [[nodiscard]] Columns best_totals() const {
    if (is_standings()) return {};
    Columns columns;
    std::optional<std::pair<int, int>> best;
    for (Column column = 0; column < table_.headers.size(); ++column) {
      const auto merit = merit_as_total(column);
      if (merit > best) columns.clear();
      best = std::max(best, merit);
      if (merit && merit == best) columns.push_back(column);
    }
    return columns;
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

}  // namespace scorebook::files
