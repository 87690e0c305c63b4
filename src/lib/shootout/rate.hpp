#pragma once

#include <cstdint>
#include <string_view>

#include <scorebook/analysis.hpp>

namespace scorebook::shootout {

/// The rate in lowest terms, or why it is none. `written` names it in the error.
Result<Rate> checked_rate(std::int64_t numerator, std::int64_t denominator,
                          std::string_view written);

}  // namespace scorebook::shootout
