// Live views of the book, sent to their subscribers whenever they change.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "club/club.hpp"
#include "web/http.hpp"

namespace scorebook::web {

class Feed {
 public:
  /// Gives one line of JSON.
  using View = std::function<std::string(club::Club&)>;

  /// Starts a thread that looks for changes by any process, ten times a second. When there have
  /// been none, it makes the book's own file whole.
  Feed(const std::string& book_path, const club::Clock& clock);

  /// Sends the view at once, and throws if it cannot be made. One `topic` is always one view,
  /// which is made once for each state of the book, however many subscribe.
  void subscribe(club::Club& club, const std::string& topic, const View& view,
                 const std::weak_ptr<EventSink>& sink);
  /// Brings the topics that begin with `prefix` up to date now.
  void refresh(club::Club& club, std::string_view prefix);

  /// A view depends on nothing but the book, today's date and tonight's.
  using Stamp = std::tuple<std::int64_t, Date, Date>;
  Stamp stamp();

 private:
  struct Topic {
    View view;
    std::mutex mutex;
    std::optional<Stamp> made_at;
    std::shared_ptr<const std::string> last_event;
    std::vector<std::weak_ptr<EventSink>> sinks;

    void update(club::Club& club, Stamp now);
    void publish(const std::string& json);
  };

  void watch(const std::stop_token& stop);

  std::mutex stamp_mutex_;
  club::Club stamper_;
  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Topic>, std::less<>> topics_;
  std::jthread watcher_;
};

}  // namespace scorebook::web
