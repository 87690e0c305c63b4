// All that the program may use of the library beyond its public headers. It is never installed.
// The steps are left out on purpose: the program scores only through a `Game`.
#pragma once

#include "bowling/forecast.hpp"
#include "bowling/line_scorer.hpp"
#include "bowling/rule_set.hpp"
#include "bowling/tokens.hpp"
#include "bowling/working.hpp"
#include "core/catalogue.hpp"
#include "core/error.hpp"
#include "core/glyphs.hpp"
#include "core/strings.hpp"
#include "shootout/chances.hpp"
#include "shootout/final_score.hpp"
#include "shootout/notation.hpp"
#include "shootout/rule_set.hpp"
