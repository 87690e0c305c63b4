#include <algorithm>
#include <array>

#include <scorebook/bowling.hpp>

namespace scorebook::bowling {
namespace {

using Pin = std::size_t;

/// Pins with no gap between them, sleepers included.
constexpr std::array<std::array<Pin, 2>, 12> neighbours{{{2, 4},
                                                         {2, 5},
                                                         {3, 5},
                                                         {3, 6},
                                                         {4, 7},
                                                         {4, 8},
                                                         {5, 8},
                                                         {5, 9},
                                                         {6, 9},
                                                         {6, 10},
                                                         {2, 8},
                                                         {3, 9}}};

/// Two pins side by side, and the pin just ahead of them.
constexpr std::array<std::array<Pin, 3>, 6> triangles{
    {{2, 3, 1}, {4, 5, 2}, {5, 6, 3}, {7, 8, 4}, {8, 9, 5}, {9, 10, 6}}};

bool connected(Leave leave) {
  const unsigned long bits = leave.to_ulong();
  Leave reached(bits & (~bits + 1));
  for (Leave before; before != reached;) {
    before = reached;
    for (const auto& [a, b] : neighbours) {
      const Leave pair = Leave().set(a - 1).set(b - 1);
      if ((reached & pair).any()) reached |= pair & leave;
    }
  }
  return reached == leave;
}

}  // namespace

bool is_split(Leave leave) {
  const auto stands = [&](Pin pin) { return leave.test(pin - 1); };
  const auto open_ahead = [&](const std::array<Pin, 3>& pins) {
    return stands(pins[0]) && stands(pins[1]) && !stands(pins[2]);
  };
  return !stands(1) && (!connected(leave) || std::ranges::any_of(triangles, open_ahead));
}

}  // namespace scorebook::bowling
