// Any text, as a file of either game, is checked or refused with a known message.
#include "base/dates.hpp"
#include "base/failure.hpp"
#include "files/report.hpp"
#include "require.hpp"
#include "show/words/messages.hpp"

using namespace scorebook;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  const std::string_view text = as_text(data, size).substr(1);
  (void)find_date(text);
  ByteSource file("fuzz", std::string(text));
  const files::Listener listener{.finding = [](const files::Finding& found) {
    require(Messages().has(found.error.reason) && found.line > 0);
  }};
  try {
    const files::Counts counts =
        data[0] % 2 == 0 ? check_bowling(file, *bowling::Rules::named("tenpin", 2), {}, listener)
                         : check_shootouts(file, shootout::Rules(), {}, listener);
    require(counts.checked > 0);
  } catch (const Failure& failure) {
    require(Messages().has(failure.error().reason));
  }
  return 0;
}
