// Connections. One thread does all the networking, and never waits for anything else.
#include <ifaddrs.h>
#include <sys/resource.h>

#include <array>
#include <deque>
#include <list>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/core/tcp_stream.hpp>
#include <boost/beast/http.hpp>

#include <fmt/chrono.h>

#include "base/failure.hpp"
#include "server/app.hpp"

namespace scorebook::server {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using asio::ip::tcp;
using boost::system::error_code;
using namespace std::chrono_literals;
using Bytes = std::shared_ptr<const std::string>;

constexpr auto header_time = 15s;
constexpr auto transfer_time = 60s;
constexpr auto heartbeat_time = 5s;
constexpr std::size_t most_connections = 4000;
constexpr std::size_t most_events_unsent = 64;

constexpr std::string_view safety_headers =
    "Content-Security-Policy: default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; "
    "style-src 'self'; img-src 'self'; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'\r\n"
    "X-Content-Type-Options: nosniff\r\nReferrer-Policy: no-referrer\r\n"
    "Cross-Origin-Resource-Policy: same-origin\r\nCache-Control: no-store\r\n";

Bytes serialise(const Response& response, bool keep_alive, bool with_body) {
  std::string text =
      fmt::format("HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %T} GMT\r\n{}", response.status,
                  std::string(http::obsolete_reason(http::int_to_status(response.status))),
                  fmt::gmtime(std::time(nullptr)), safety_headers);
  if (!response.type.empty()) text += "Content-Type: " + response.type + "\r\n";
  for (const auto& [name, value] : response.headers)
    text.append(name).append(": ").append(value) += "\r\n";
  if (!response.stream && response.status != 304)
    text += "Content-Length: " + std::to_string(response.body.size()) + "\r\n";
  if (response.stream) text += "X-Accel-Buffering: no\r\n";
  text += keep_alive ? "\r\n" : "Connection: close\r\n\r\n";
  return std::make_shared<const std::string>(with_body ? text + response.body : text);
}

/// Raises the limit on open files as far as is useful, and gives the connections that fit under it.
std::size_t connection_limit() {
  constexpr rlim_t other_files = 64;
  rlimit files{};
  ::getrlimit(RLIMIT_NOFILE, &files);
  files.rlim_cur = std::min<rlim_t>(files.rlim_max, most_connections + other_files);
  ::setrlimit(RLIMIT_NOFILE, &files);
  return std::max(files.rlim_cur, 2 * other_files) - other_files;
}

/// This machine's first IPv4 address on a network, or loopback if it has none.
asio::ip::address network_address() {
  asio::ip::address_v4 found = asio::ip::address_v4::loopback();
  ifaddrs* all = nullptr;
  if (::getifaddrs(&all) != 0) return found;
  for (const ifaddrs* one = all; one != nullptr && found.is_loopback(); one = one->ifa_next) {
    if (one->ifa_addr == nullptr || one->ifa_addr->sa_family != AF_INET ||
        (one->ifa_flags & IFF_RUNNING) == 0)
      continue;
    found = asio::ip::address_v4(
        ntohl(reinterpret_cast<const sockaddr_in*>(one->ifa_addr)->sin_addr.s_addr));
  }
  ::freeifaddrs(all);
  return found;
}

}  // namespace

class Connection;

struct Shared {
  App* app = nullptr;
  std::size_t connections = 0;
  /// Those that wait for a request, oldest first. They give way when the server is full.
  std::list<Connection*> idle;
};

using Queues = std::array<std::unique_ptr<asio::thread_pool>, 3>;

class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, Shared& shared, Queues& queues)
      : stream_(std::move(socket)),
        heartbeat_(stream_.get_executor()),
        shared_(shared),
        queues_(queues) {
    ++shared_.connections;
  }
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() {
    set_idle(false);
    --shared_.connections;
  }

  void read_header() {
    set_idle(true);
    parser_.emplace();
    parser_->body_limit(UINT64_MAX);
    stream_.expires_after(header_time);
    http::async_read_header(stream_, buffer_, *parser_, then(&Connection::on_header));
  }

  void close() {
    set_idle(false);
    heartbeat_.cancel();
    stream_.close();
  }

 private:
  using Handler = std::function<void(error_code, std::size_t)>;

  Handler then(void (Connection::*next)(error_code)) {
    return
        [self = shared_from_this(), next](error_code error, std::size_t) { (*self.*next)(error); };
  }

  void set_idle(bool idle) {
    if (place_in_idle_) shared_.idle.erase(*std::exchange(place_in_idle_, std::nullopt));
    if (idle) place_in_idle_ = shared_.idle.insert(shared_.idle.end(), this);
  }

  void on_header(error_code error) {
    set_idle(false);
    if (error) {
      refuse(error);
      return;
    }
    const auto& header = parser_->get();
    const auto field = [&](http::field name) { return std::string(header[name]); };
    request_ = {std::string(header.method_string()),
                std::string(header.target()),
                field(http::field::host),
                field(http::field::origin),
                field(http::field::authorization),
                field(http::field::accept_language),
                field(http::field::if_none_match),
                std::string(header["Idempotency-Key"])};
    admission_ = shared_.app->admit(request_);
    if (admission_.answer || parser_->content_length().value_or(0) > admission_.body_limit) {
      respond(admission_.answer.value_or(admission_.too_large));
      return;
    }
    if (boost::beast::iequals(header[http::field::expect], "100-continue"))
      send(std::make_shared<const std::string>("HTTP/1.1 100 Continue\r\n\r\n"));
    parser_->body_limit(admission_.body_limit);
    stream_.expires_after(transfer_time);
    http::async_read(stream_, buffer_, *parser_, then(&Connection::on_body));
  }

  void refuse(error_code error) {
    const bool is_malformed =
        error.category() == make_error_code(http::error::bad_target).category() &&
        error != http::error::end_of_stream && error != http::error::partial_message;
    if (error == http::error::body_limit) {
      respond(admission_.too_large);
    } else if (is_malformed) {
      respond({.status = error == http::error::header_limit ? 431 : 400});
    }
  }

  void on_body(error_code error) {
    if (error) {
      refuse(error);
      return;
    }
    request_.body = std::move(parser_->get().body());
    sink_ = std::make_shared<EventSink>(
        [weak = weak_from_this(), network = stream_.get_executor()](Bytes event) {
          asio::post(network, [weak, event = std::move(event)] {
            if (const auto self = weak.lock()) self->on_event(event);
          });
        });
    // `self` moves there and back, so that a connection is only ever destroyed on this thread.
    asio::post(*queues_.at(static_cast<std::size_t>(admission_.queue)),
               [self = shared_from_this(), network = stream_.get_executor()]() mutable {
                 Response response = self->shared_.app->handle(self->request_, self->sink_);
                 asio::post(network, [self = std::move(self), response = std::move(response)] {
                   self->respond(response);
                 });
               });
  }

  void respond(const Response& response) {
    const bool keep_alive = parser_->is_done() && parser_->keep_alive() && !response.stream;
    state_ = keep_alive ? State::answering : State::closing;
    const bool with_body = std::exchange(request_, {}).method != "HEAD";
    send(serialise(response, keep_alive, with_body));
    if (!response.stream || !with_body) return;
    state_ = State::streaming;
    for (Bytes& event : std::exchange(early_events_, {})) send(std::move(event));
    stream_.expires_never();
    discard_input({});
    beat({});
  }

  void on_event(const Bytes& event) {
    state_ == State::streaming ? send(event) : early_events_.push_back(event);
  }

  /// A client that has gone shows only at a write, and the page takes silence for a lost link.
  void beat(error_code error) {
    static const Bytes comment = std::make_shared<const std::string>(":\n\n");
    if (error || !stream_.socket().is_open()) return;
    heartbeat_.expires_after(heartbeat_time);
    heartbeat_.async_wait([self = shared_from_this()](error_code cancelled) {
      if (!cancelled) self->send(comment);
      self->beat(cancelled);
    });
  }

  /// Closing with input unread would reset the connection, and could lose the answer.
  void discard_input(error_code error) {
    error ? close()
          : stream_.async_read_some(buffer_.prepare(512), then(&Connection::discard_input));
  }

  void send(Bytes bytes) {
    unsent_.push_back(std::move(bytes));
    if (unsent_.size() == 1) write_next();
    if (unsent_.size() > most_events_unsent) close();
  }

  void write_next() {
    if (state_ != State::streaming) stream_.expires_after(transfer_time);
    asio::async_write(stream_, asio::buffer(*unsent_.front()), then(&Connection::on_written));
  }

  void on_written(error_code error) {
    unsent_.pop_front();
    if (error) {
      close();
    } else if (!unsent_.empty()) {
      write_next();
    } else if (state_ == State::answering) {
      state_ = State::reading;
      read_header();
    } else if (state_ == State::closing) {
      set_idle(true);
      ::shutdown(stream_.socket().native_handle(), SHUT_WR);
      stream_.expires_after(2s);
      buffer_.clear();
      discard_input({});
    }
  }

  enum class State : std::uint8_t { reading, answering, closing, streaming };

  boost::beast::tcp_stream stream_;
  asio::steady_timer heartbeat_;
  Shared& shared_;
  Queues& queues_;
  std::optional<std::list<Connection*>::iterator> place_in_idle_;
  boost::beast::flat_buffer buffer_{std::size_t{128} * 1024};
  std::optional<http::request_parser<http::string_body>> parser_;
  Request request_;
  Admission admission_;
  std::shared_ptr<EventSink> sink_;
  std::vector<Bytes> early_events_;
  std::deque<Bytes> unsent_;
  State state_ = State::reading;
};

struct Server::Network {
  Shared shared;
  asio::io_context context{1};
  asio::signal_set signals{context, SIGINT, SIGTERM};
  tcp::acceptor acceptor{context};
  asio::steady_timer pause{context};
  Queues queues;
  std::size_t limit = connection_limit();

  void accept() {
    acceptor.async_accept([this](error_code error, tcp::socket socket) {
      if (error) {
        pause.expires_after(50ms);
        pause.async_wait([this](error_code) { accept(); });
        return;
      }
      const bool full = shared.connections >= limit;
      if (!full || !shared.idle.empty()) {
        if (full) shared.idle.front()->close();
        const int on = 1;
        ::setsockopt(socket.native_handle(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        std::make_shared<Connection>(std::move(socket), shared, queues)->read_header();
      }
      accept();
    });
  }
};

Server::Server(const std::string& host, int port) : network_(std::make_unique<Network>()) {
  try {
    const tcp::endpoint endpoint =
        *tcp::resolver(network_->context).resolve(host, std::to_string(port)).begin();
    network_->acceptor = tcp::acceptor(network_->context, endpoint);
  } catch (const boost::system::system_error& error) {
    fail(error.code() == asio::error::address_in_use ? "cannot_listen.in_use"
                                                     : "cannot_listen.other",
         host, port, error.code().message());
  }
}

Server::~Server() = default;

bool Server::is_loopback() const {
  return network_->acceptor.local_endpoint().address().is_loopback();
}

std::string Server::url() const {
  const tcp::endpoint bound = network_->acceptor.local_endpoint();
  const asio::ip::address address =
      bound.address().is_unspecified() ? network_address() : bound.address();
  return "http://" + (address.is_v6() ? '[' + address.to_string() + ']' : address.to_string()) +
         ':' + std::to_string(bound.port());
}

void Server::run(App& app) {
  Network& network = *network_;
  network.shared.app = &app;
  network.queues = {std::make_unique<asio::thread_pool>(3), std::make_unique<asio::thread_pool>(1),
                    std::make_unique<asio::thread_pool>(1)};
  // Under `nohup` it serves on.
  if (struct sigaction now{}; ::sigaction(SIGHUP, nullptr, &now) == 0 && now.sa_handler != SIG_IGN)
    network.signals.add(SIGHUP);
  network.signals.async_wait([&](error_code, int) { network.context.stop(); });
  network.accept();
  network.context.run();
  app.stop();
  for (const auto& queue : network.queues) queue->stop();
  for (const auto& queue : network.queues) queue->join();
}

}  // namespace scorebook::server
