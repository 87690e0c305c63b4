#include "base/failure.hpp"

#include <array>

namespace scorebook {
namespace {

constexpr std::array kinds{
    // The answer is no.
    ErrorKind{"too_many_pins", 1, 422}, ErrorKind{"game_over", 1, 422},
    ErrorKind{"bad_mark", 1, 422}, ErrorKind{"bad_frame", 1, 422}, ErrorKind{"bad_order", 1, 422},
    ErrorKind{"unfinished", 1, 422}, ErrorKind{"wrong_total", 1, 422},
    ErrorKind{"wrong_running_total", 1, 422}, ErrorKind{"impossible_score", 1, 422},
    ErrorKind{"conflict", 1, 409}, ErrorKind{"bad_league", 1, 422}, ErrorKind{"bad_event", 1, 422},
    // The question cannot be taken as it is.
    ErrorKind{"usage", 2, 400}, ErrorKind{"ambiguous", 2, 422}, ErrorKind{"unconfirmed", 2, 422},
    ErrorKind{"unrecognised", 2, 422}, ErrorKind{"extra_cells", 2, 422},
    ErrorKind{"bad_name", 2, 422}, ErrorKind{"bad_date", 2, 422}, ErrorKind{"bad_entry", 2, 422},
    ErrorKind{"bad_input", 2, 422}, ErrorKind{"bad_backup", 2, 422},
    ErrorKind{"reused_key", 2, 422}, ErrorKind{"too_large.request", 2, 413},
    ErrorKind{"too_large.upload", 2, 413}, ErrorKind{"too_large", 2, 422},
    ErrorKind{"unauthorized", 2, 401}, ErrorKind{"forbidden", 2, 403},
    ErrorKind{"wrong_method", 2, 405},
    // What the work needs cannot be used.
    ErrorKind{"not_found", 2, 404, true}, ErrorKind{"cannot_read", 2, 422, true},
    ErrorKind{"cannot_write", 2, 500, true}, ErrorKind{"cannot_listen", 2, 500, true},
    ErrorKind{"bad_book", 2, 500, true}, ErrorKind{"internal", 2, 500, true}};

}  // namespace

std::span<const ErrorKind> error_kinds() { return kinds; }

const ErrorKind& kind_of(const Error& error) {
  for (const ErrorKind& kind : kinds) {
    if (kind.name == error.reason || kind.name == error.code()) return kind;
  }
  return kinds.back();
}

}  // namespace scorebook
