// HTTP as plain structs, so that only server.cpp meets Boost.Beast.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "api/api.hpp"

namespace scorebook::server {

using api::Response;

struct Request {
  std::string method;
  std::string target;
  std::string host;
  std::string origin;
  std::string authorization;
  std::string languages;
  std::string if_none_match;
  std::string idempotency_key;
  std::string body;
};

/// Takes one whole Server-Sent Event, on any thread.
using EventSink = std::function<void(std::shared_ptr<const std::string>)>;

/// What to do with a request whose header has arrived.
struct Admission {
  /// Set to answer at once, without reading the body.
  std::optional<Response> answer = std::nullopt;
  /// Each kind of work has threads of its own.
  api::Work queue = api::Work::reads;
  std::size_t body_limit = 0;
  /// The answer to a body over the limit.
  Response too_large = {};
};

class App;

class Server {
 public:
  /// Listens at once. Throws if it cannot.
  Server(const std::string& host, int port);
  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;
  ~Server();

  /// The origin by which others reach it, such as `http://192.168.0.7:8300`.
  [[nodiscard]] std::string url() const;
  [[nodiscard]] bool is_loopback() const;
  /// Serves until SIGINT, SIGTERM or a SIGHUP that is not being ignored.
  void run(App& app);

 private:
  struct Network;
  std::unique_ptr<Network> network_;
};

}  // namespace scorebook::server
