#include "cli/keeper.hpp"

#include "book/book_json.hpp"
#include "match/entry.hpp"
#include "match/state_json.hpp"
#include "table/dates.hpp"
#include "text/failure.hpp"

namespace scorebook::cli {

void Keeper::keep(book::Saved saved) {
  match_ = saved.match;
  saved_ = std::move(saved);
}

std::string Keeper::enter(std::string_view entry, const Messages& say) {
  Match after = match_;
  std::string note;
  if (saved_) {
    keep(book_->write([&](book::Pages& pages) {
      // The entry was meant for the match as it was shown. If that has moved on, show it afresh.
      book::Saved latest = load_match(pages, saved_->id);
      if (latest.revision != saved_->revision) {
        keep(std::move(latest));
        fail("conflict.stale");
      }
      after = latest.match;
      note = scorebook::enter(after, entry, say);
      return update_match(pages, latest, after);
    }));
    return note;
  }
  note = scorebook::enter(after, entry, say);
  if (book_ != nullptr && has_begun(after)) {
    keep(book_->write(
        [&](book::Pages& pages) { return add_match(pages, after, to_text(today()), follows_); }));
  } else {
    match_ = std::move(after);
  }
  return note;
}

void Keeper::again() {
  if (!is_over(match_)) fail("bad_entry.not_over");
  match_ = rematch(match_);
  follows_ = id();
  saved_.reset();
}

Json Keeper::state(const Messages& say) const {
  return saved_ ? saved_json(*saved_, say) : state_json(match_, say);
}

}  // namespace scorebook::cli
