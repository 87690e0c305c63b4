#include "web/feed.hpp"

#include <algorithm>
#include <chrono>

#include "text/failure.hpp"

namespace scorebook::web {

Feed::Feed(const std::string& book_path)
    : watcher_([this, book_path](const std::stop_token& stop) { watch(stop, book_path); }) {}

void Feed::Topic::publish(const std::string& json) {
  std::erase_if(sinks, [](const auto& sink) { return sink.expired(); });
  std::string event = "data: " + json + "\n\n";
  if (last_event && *last_event == event) return;
  last_event = std::make_shared<const std::string>(std::move(event));
  for (const auto& weak : sinks) {
    if (const auto sink = weak.lock()) (*sink)(last_event);
  }
}

void Feed::subscribe(book::Book& book, const std::string& topic, const View& view,
                     const std::weak_ptr<EventSink>& sink) {
  std::shared_ptr<Topic> joined;
  {
    const std::lock_guard lock(mutex_);
    // A topic that only the map holds is not being worked on, so its sinks may be looked at.
    std::erase_if(topics_, [](const auto& entry) {
      if (entry.second.use_count() > 1) return false;
      const std::lock_guard settled(entry.second->mutex);
      return std::ranges::all_of(entry.second->sinks,
                                 [](const auto& each) { return each.expired(); });
    });
    std::shared_ptr<Topic>& slot = topics_[topic];
    if (!slot) (slot = std::make_shared<Topic>())->view = view;
    joined = slot;
  }
  const std::lock_guard lock(joined->mutex);
  joined->publish(book.read(view));
  joined->sinks.push_back(sink);
  if (const auto listening = sink.lock()) (*listening)(joined->last_event);
}

bool Feed::refresh(book::Book& book, std::string_view prefix) {
  std::vector<std::shared_ptr<Topic>> chosen;
  {
    const std::lock_guard lock(mutex_);
    for (auto at = topics_.lower_bound(prefix);
         at != topics_.end() && at->first.starts_with(prefix); ++at) {
      chosen.push_back(at->second);
    }
  }
  bool complete = true;
  for (const auto& topic : chosen) {
    const std::lock_guard lock(topic->mutex);
    try {
      if (!topic->sinks.empty()) topic->publish(book.read(topic->view));
    } catch (const Failure& failure) {
      if (failure.error().code() == "not_found") {
        topic->publish(R"({"error":{"code":"not_found","message":"the match has been deleted."}})");
      } else {
        complete = false;
      }
    }
  }
  return complete;
}

void Feed::watch(const std::stop_token& stop, const std::string& book_path) {
  book::Book book(book_path);
  constexpr std::int64_t none = -1;
  std::int64_t shown = none;
  for (; !stop.stop_requested(); std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
    try {
      const std::int64_t version = book.version();
      if (version != shown && refresh(book, "")) shown = version;
    } catch (const std::exception&) {
      shown = none;  // Requests report a book that cannot be read. This just tries again.
    }
  }
}

}  // namespace scorebook::web
