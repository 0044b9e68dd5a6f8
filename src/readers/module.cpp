#include "engine/readers.hpp"
#include "workbook.hpp"

#include <boost/config.hpp>
#include <uchardet.h>

#include <memory>

namespace {

std::string guess_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    // The guess is no better for more.
    const std::string_view start = bytes.substr(0, 200'000);
    uchardet_handle_data(detector.get(), start.data(), start.size());
    uchardet_data_end(detector.get());
    return uchardet_get_charset(detector.get());
}

} // namespace

extern "C" BOOST_SYMBOL_EXPORT const parlour::Readers* parlour_readers() {
    static const parlour::Readers all{guess_encoding, parlour::sheet::read_workbook};
    return &all;
}
