// Live views of the book, sent to their subscribers whenever they change.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "club/club.hpp"
#include "server/http.hpp"

namespace scorebook::server {

class Feed {
 public:
  /// Starts a thread that looks for changes by any process, ten times a second. When there have
  /// been none, it makes the book's own file whole.
  explicit Feed(const club::Club& like);
  Feed(const Feed&) = delete;
  Feed& operator=(const Feed&) = delete;
  ~Feed();

  /// Sends the view at once, and throws if it cannot be made. It is made once for each state of the
  /// book, however many subscribe.
  void subscribe(club::Club& club, const api::Stream& stream, const std::weak_ptr<EventSink>& sink);
  /// Brings the topics that begin with `prefix` up to date now.
  void refresh(club::Club& club, std::string_view prefix);

  /// A view depends on nothing but the book, today's date and tonight's.
  using Stamp = std::tuple<std::int64_t, Date, Date>;
  Stamp stamp();

 private:
  struct Topic {
    std::function<std::string(club::Club&)> view;
    std::mutex mutex;
    std::optional<Stamp> made_at;
    std::shared_ptr<const std::string> last_event;
    std::vector<std::weak_ptr<EventSink>> sinks;

    void update(club::Club& club, Stamp now);
    void publish(const std::string& json);
  };

  void watch(std::uint64_t identity);

  std::mutex stamp_mutex_;
  club::Club stamper_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Topic>, std::less<>> topics_;
  std::atomic<bool> stopping_ = false;
  std::thread watcher_;
};

}  // namespace scorebook::server
