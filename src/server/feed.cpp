#include "server/feed.hpp"

#include <algorithm>
#include <chrono>

namespace scorebook::server {

Feed::Feed(const club::Club& like)
    : stamper_(like.book.path(), like.now, like.book.identity()),
      watcher_([this, identity = like.book.identity()] { watch(identity); }) {}

Feed::~Feed() {
  stopping_ = true;
  watcher_.join();
}

Feed::Stamp Feed::stamp() {
  const std::lock_guard lock(stamp_mutex_);
  return {stamper_.book.version(), stamper_.today(), stamper_.tonight()};
}

void Feed::Topic::update(club::Club& club, Stamp now) {
  std::erase_if(sinks, [](const auto& sink) { return sink.expired(); });
  if (made_at != now) publish(view(club));
  made_at = now;
}

void Feed::Topic::publish(const std::string& json) {
  std::string event = "data: " + json + "\n\n";
  if (last_event && *last_event == event) return;
  last_event = std::make_shared<const std::string>(std::move(event));
  for (const auto& weak : sinks) {
    if (const auto sink = weak.lock()) (*sink)(last_event);
  }
}

void Feed::subscribe(club::Club& club, const api::Stream& stream,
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
    std::shared_ptr<Topic>& slot = topics_[stream.topic];
    if (!slot) (slot = std::make_shared<Topic>())->view = stream.view;
    joined = slot;
  }
  const std::lock_guard lock(joined->mutex);
  joined->update(club, stamp());
  joined->sinks.push_back(sink);
  if (const auto listening = sink.lock()) (*listening)(joined->last_event);
}

void Feed::refresh(club::Club& club, std::string_view prefix) {
  std::vector<std::shared_ptr<Topic>> chosen;
  {
    const std::lock_guard lock(mutex_);
    for (auto at = topics_.lower_bound(prefix);
         at != topics_.end() && at->first.starts_with(prefix); ++at)
      chosen.push_back(at->second);
  }
  for (const auto& topic : chosen) {
    const std::lock_guard lock(topic->mutex);
    try {
      if (!topic->sinks.empty()) topic->update(club, stamp());
    } catch (const Failure& failure) {
      // Requests report a book that cannot be read. A view is just tried again.
      if (failure.error().code() == "not_found")
        topic->publish(R"({"error":{"code":"not_found","message":"the match has been deleted."}})");
    }
  }
}

void Feed::watch(std::uint64_t identity) {
  club::Club club(stamper_.book.path(), stamper_.now, identity);
  std::optional<std::int64_t> seen;
  bool settled = false;
  for (; !stopping_; std::this_thread::sleep_for(std::chrono::milliseconds(100))) {
    try {
      const std::int64_t version = club.book.version();
      settled = std::exchange(seen, version) == version && (settled || club.book.settle());
      refresh(club, "");
    } catch (const std::exception&) {
      seen.reset();
    }
  }
}

}  // namespace scorebook::server
