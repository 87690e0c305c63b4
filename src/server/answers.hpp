// The answers already made for the book as it stands, so that many pages asking cost as one.
#pragma once

#include <functional>
#include <future>
#include <map>
#include <mutex>

#include "server/feed.hpp"
#include "server/http.hpp"

namespace scorebook::server {

class Answers {
 public:
  /// Makes the answer unless this question has been asked at this stamp. It gains an `ETag`.
  Response to(const std::string& question, Feed::Stamp stamp,
              const std::function<Response()>& make);

 private:
  std::mutex mutex_;
  Feed::Stamp stamp_;
  std::map<std::string, std::shared_future<Response>> made_;
};

}  // namespace scorebook::server
