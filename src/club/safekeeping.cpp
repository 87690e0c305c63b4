#include "club/safekeeping.hpp"

#include <filesystem>

#include "book/events.hpp"
#include "book/leagues.hpp"
#include "book/schema.hpp"
#include "club/checks.hpp"
#include "club/competition.hpp"
#include "table/text_source.hpp"

namespace scorebook::club {
namespace {

/// A backup's text, a piece at a time. A Windows shell's redirection saves UTF-16.
class BackupPieces {
 public:
  explicit BackupPieces(ByteSource& file) : file_(file), wide_(marked_encoding(file)) {
    if (!wide_.empty()) decoder_.emplace(wide_);
  }

  std::string_view operator()() {
    const std::string_view chunk(bytes_.data(), file_.read(bytes_));
    if (!decoder_) return chunk;
    decoded_.clear();
    if (!decoder_->decode(chunk, decoded_)) fail("ambiguous.encoding", wide_);
    return decoded_;
  }

 private:
  ByteSource& file_;
  std::string_view wide_;
  std::optional<Decoder> decoder_;
  std::string bytes_ = std::string(std::size_t{64} * 1024, '\0');
  std::string decoded_;
};

/// The merged book is held to the rules that an act is.
void check_merged(Transaction& book, const Baseline& before) {
  try {
    for (const book::LeagueName& league : book::all_leagues(book))
      settled(book, book::load_league(book, league));
    before.check(book);
  } catch (const Failure& failure) {
    throw Unmergeable(failure.error());
  }
}

}  // namespace

std::vector<Change> history(Club& club, int limit) {
  return club.book.read([&](Transaction& book) { return book::history(book, limit); });
}

Change change_with_id(Club& club, std::string_view id) {
  return club.book.read([&](Transaction& book) { return book::known_change(book, id); });
}

Undone undo(Club& club, std::string_view id) {
  const auto choose = [&](Transaction& book) {
    const auto chosen = id.empty() ? latest_standing(book) : std::string(id);
    if (!chosen) fail("not_found.standing_change");
    return *chosen;
  };
  // Reading first keeps a book that does not exist from being created for nothing.
  club.book.read(choose);
  return club.book.write([&](Transaction& book) {
    const Baseline before(book);
    const Change change = book::undo(book, choose(book), club.now(), [&] { before.check(book); });
    return Undone{change, before.moved(book)};
  });
}

void back_up(Club& club, const Write& write) {
  club.book.read([&](Transaction& book) {
    check_book(book);
    write_backup(book, write);
  });
}

std::vector<std::pair<std::string, std::vector<BowlerStats>>> export_games(
    Club& club, std::string_view league_name,
    const std::function<void(const ExportedGame&)>& visit) {
  return club.book.read([&](Transaction& book) {
    check_structure(book);
    std::map<Serial, std::string> names;
    for (const Player& player : all_players(book)) names[player.serial] = player.name;
    auto competitions = competition_names(book);
    const Serial league = league_or_none(book, league_name).serial;
    for_each_game(
        book, {.league = league},
        [&](const book::Seat& seat) {
          const bool is_baker = !seat.baker_team.empty();
          visit({seat, is_baker ? seat.baker_team : names[seat.player],
                 competitions[seat.place.competition()],
                 write(book::intact(read(seat.score.balls, seat.rules))),
                 is_baker ? std::optional(book::crew_of(book, seat.match, seat.seat))
                          : std::nullopt});
        },
        true);
    std::vector<std::pair<std::string, std::vector<BowlerStats>>> tables;
    for (const std::string_view rules : bowling::Rules::names())
      tables.emplace_back(rules,
                          club_table(book, {std::string(rules), {}, 0, league}, club_rules(book)));
    return tables;
  });
}

Exported exported_from(Club& club) {
  return club.book.read([](Transaction& book) {
    return Exported{!book::all_leagues(book).empty(),
                    !book::all_events(book).empty() || book::has_baker_games(book)};
  });
}

int restore(Club& club, ByteSource& backup, bool replaces) {
  BackupPieces pieces(backup);
  return book::restore(
      club.book, std::ref(pieces), [](Transaction& book) { Baseline().check(book); },
      replaces ? std::optional(club.now()) : std::nullopt);
}

BooksMerged merge_backup(Club& club, ByteSource& backup, const book::Choices& choices) {
  BooksMerged result;
  BackupPieces pieces(backup);
  book::with_backup(std::ref(pieces), [&](Transaction& theirs) {
    if (!club.book.read([&](Transaction& book) { return book::are_copies(book, theirs); }))
      fail_at("stranger", fault("bad_backup.stranger"));
    result.change = club.change([&](Transaction& book) {
      const Baseline before(book);
      result.brought = book::merge(book, theirs, choices);
      check_merged(book, before);
      result.moved = before.moved(book);
      return Summary(book::merge_kind, std::filesystem::path(backup.name()).filename().string());
    });
  });
  return result;
}

book::Merged lacked_by_backup(Club& club, ByteSource& backup) {
  book::Merged lacked;
  BackupPieces pieces(backup);
  book::with_backup(std::ref(pieces), [&](Transaction& copy) {
    lacked = club.book.read(
        [&](Transaction& own) { return book::merge(copy, own, {book::Keep::theirs}); });
  });
  return lacked;
}

int bring_back(Club& club, Serial former) {
  return club.book.write([&](Transaction& book) {
    ByteSource backup("", take_former_book(book, former));
    return restore(club, backup, true);
  });
}

}  // namespace scorebook::club
