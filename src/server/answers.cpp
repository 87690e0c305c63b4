#include "server/answers.hpp"

namespace scorebook::server {

Response Answers::to(const std::string& question, Feed::Stamp stamp,
                     const std::function<Response()>& make) {
  constexpr std::size_t most_kept = 200;
  std::promise<Response> making;
  std::unique_lock lock(mutex_);
  if (std::exchange(stamp_, stamp) != stamp || made_.size() == most_kept) made_.clear();
  const auto [at, is_new] = made_.try_emplace(question, making.get_future());
  const std::shared_future<Response> answer = at->second;
  lock.unlock();
  if (!is_new) return answer.get();

  Response response = make();
  if (response.status == 200)
    response.headers.emplace_back("ETag",
                                  fmt::format("\"{:x}\"", std::hash<std::string>()(response.body)));
  making.set_value(response);
  if (response.status >= 500) {
    lock.lock();
    made_.erase(question);
  }
  return response;
}

}  // namespace scorebook::server
