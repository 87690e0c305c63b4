// The web app: who may ask what, and which handler answers.
#pragma once

#include <atomic>
#include <memory>

#include "web/answers.hpp"
#include "web/routes.hpp"

namespace scorebook::web {

class App : public Site {
 public:
  explicit App(Settings settings)
      : settings_(std::move(settings)), feed_(settings_.book_path, settings_.clock) {}

  [[nodiscard]] Admission admit(const Request& header) const override;
  Response handle(const Request& request, const std::weak_ptr<EventSink>& sink) override;
  void stop() override { stopping_ = true; }

 private:
  [[nodiscard]] std::optional<Role> role_of(const Request& request) const;
  club::Club& this_threads_club();

  Settings settings_;
  std::atomic<bool> stopping_ = false;
  std::mutex clubs_mutex_;
  std::map<std::thread::id, club::Club> clubs_;
  Feed feed_;
  Answers answers_;
};

std::vector<Route> all_routes();

}  // namespace scorebook::web
