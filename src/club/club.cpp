#include "club/club.hpp"

#include "book/receipts.hpp"

namespace scorebook::club {

std::string Club::change(const std::function<Summary(Transaction&)>& work) {
  return book.write(
      [&](Transaction& open) { return book::record(open, now(), [&] { return work(open); }); });
}

std::optional<std::string> Club::once(std::string_view key, std::string_view request,
                                      const std::function<std::string()>& work) {
  return book.write([&](Transaction& open) {
    auto earlier = book::receipt(open, key, request);
    if (!earlier) book::keep_receipt(open, key, request, work());
    return earlier;
  });
}

Keys keys(Club& club, bool renew) {
  return club.book.write([&](Transaction& book) {
    return Keys{secret(book, "scorer_key", renew), secret(book, "watch_key", renew)};
  });
}

}  // namespace scorebook::club
