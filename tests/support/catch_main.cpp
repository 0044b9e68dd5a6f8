#define CATCH_CONFIG_RUNNER
#include "tests/support/catch.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): an exception here is to fail the run
int main(int argc, char** argv) {
    return Catch::Session().run(argc, argv);
}
