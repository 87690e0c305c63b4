// Live views of the book, sent to their subscribers whenever they change.
#pragma once

#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include "book/book.hpp"
#include "web/http.hpp"

namespace scorebook::web {

class Feed {
 public:
  /// Gives one line of JSON.
  using View = std::function<std::string(book::Pages&)>;

  /// Starts a thread that looks for changes by any process, ten times a second.
  explicit Feed(const std::string& book_path);

  /// Sends the view at once, and throws if it cannot be made. One `topic` is always one view.
  void subscribe(book::Book& book, const std::string& topic, const View& view,
                 const std::weak_ptr<EventSink>& sink);
  /// Brings the topics that begin with `prefix` up to date now. False if one could not be read.
  bool refresh(book::Book& book, std::string_view prefix);

 private:
  struct Topic {
    View view;
    std::mutex mutex;
    std::shared_ptr<const std::string> last_event;
    std::vector<std::weak_ptr<EventSink>> sinks;

    void publish(const std::string& json);
  };

  void watch(const std::stop_token& stop, const std::string& book_path);

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Topic>, std::less<>> topics_;
  std::jthread watcher_;
};

}  // namespace scorebook::web
