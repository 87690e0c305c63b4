#include "club/club.hpp"

#include "book/receipts.hpp"

namespace scorebook::club {

std::string Club::change(const std::function<Summary(Transaction&)>& work) {
  questions.clear();
  return book.write([&](Transaction& open) {
    std::string id = book::record(open, now(), [&] {
      store_answers(open, std::exchange(answers, {}));
      return work(open);
    });
    if (!questions.empty() && !id.empty() && consent != Consent::rehearsed)
      throw Doubt(std::exchange(questions, {}));
    return id;
  });
}

void Club::doubt(Error question) {
  if (consent != Consent::cannot_ask) insist(std::move(question));
}

void Club::insist(Error question) {
  constexpr std::size_t most_asked = 10;
  if (consent != Consent::given && questions.size() < most_asked)
    questions.push_back(std::move(question));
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
