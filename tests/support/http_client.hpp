// A plain socket to the server under test, on loopback.
#pragma once

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <string>
#include <utility>

namespace scorebook::test {

class Client {
 public:
  explicit Client(int port) : socket_(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const sockaddr_in address{
        AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    const timeval patience{.tv_sec = 60};
    ::setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
      throw std::runtime_error("cannot connect");
    }
  }
  Client(const Client&) = delete;
  Client& operator=(const Client&) = delete;
  ~Client() { ::close(socket_); }

  void send(std::string_view bytes) const {
    ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
  }

  /// Everything up to and including `text`, or up to the connection's end.
  std::string read_until(std::string_view text) {
    std::array<char, 4096> chunk{};
    while (unread_.find(text) == std::string::npos) {
      const ssize_t count = ::read(socket_, chunk.data(), chunk.size());
      if (count <= 0) return std::exchange(unread_, "");
      unread_.append(chunk.data(), count);
    }
    std::string seen = unread_.substr(0, unread_.find(text) + text.size());
    unread_.erase(0, seen.size());
    return seen;
  }

 private:
  int socket_;
  std::string unread_;
};

}  // namespace scorebook::test
