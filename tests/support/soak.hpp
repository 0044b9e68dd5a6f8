#pragma once

#include <cstdlib>

namespace parlour::test {

/// How much a [soak] test does: a little in CI, and a lot under `./run soak`.
inline int short_or_long(int short_run, int long_run) {
    return std::getenv("PARLOUR_SOAK") == nullptr ? short_run : long_run; // NOLINT(concurrency-mt-unsafe)
}

} // namespace parlour::test
