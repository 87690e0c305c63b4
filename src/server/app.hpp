// The web app: who may ask what, and which handler answers.
#pragma once

#include <atomic>
#include <memory>

#include "server/answers.hpp"

namespace scorebook::server {

struct Settings {
  std::string url;
  std::string scorer_key;
  std::string watch_key;
  /// The files of the WebAssembly module, by their paths, if it has been built.
  std::map<std::string, std::string, std::less<>> module = {};
};

/// The API's, and one for the link that lets others watch.
std::vector<api::Route> routes_under(const Settings& settings);

class App {
 public:
  /// It serves the file that `club` has open, and never another that takes its place.
  App(const club::Club& club, const Settings& settings)
      : club_(club), settings_(settings), routes_(routes_under(settings)), feed_(club) {}

  /// Runs on the network thread, and must not wait.
  [[nodiscard]] Admission admit(const Request& header) const;
  /// Runs on one of the queue's threads. The sink expires when the client goes.
  Response handle(const Request& request, const std::weak_ptr<EventSink>& sink);
  /// Asks work under way to end soon.
  void stop() { stopping_ = true; }

 private:
  [[nodiscard]] std::optional<api::Access> role_of(const Request& request) const;
  /// By their methods. Whatever answers GET answers HEAD.
  [[nodiscard]] std::map<std::string_view, const api::Route*> routes_at(
      std::string_view path) const;
  club::Club& this_threads_club();

  const club::Club& club_;
  Settings settings_;
  std::vector<api::Route> routes_;
  std::atomic<bool> stopping_ = false;
  std::mutex clubs_mutex_;
  std::map<std::thread::id, club::Club> clubs_;
  Feed feed_;
  Answers answers_;
};

}  // namespace scorebook::server
