// A helper's message and a lane's code are read, or refused with a known message.
#include "base/packing.hpp"
#include "base/unicode.hpp"
#include "require.hpp"
#include "show/json/links.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string text(as_text(data, size));
  const auto is_read_or_refused = [](const auto& read) {
    try {
      read();
    } catch (const Failure& failure) {
      require(Messages().has(failure.error().reason));
    }
  };
  // The checks are made to pass, or nothing behind them would be reached.
  const std::string lines = "[Scorebook] " + text;
  is_read_or_refused([&] { files::read_lane_messages(lines + "\n#" + check_digits(fold(lines))); });
  is_read_or_refused([&] { files::read_lane_messages(text); });
  is_read_or_refused([&] { require(!lane_code_in(packed_for_link(text)).bowlers.empty()); });
  is_read_or_refused([&] { lane_code_in("1." + text); });
  require(unpacked_link(packed_for_link(text)) == text);
  return 0;
}
