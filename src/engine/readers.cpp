#include "engine/readers.hpp"

#include "engine/fault.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace parlour {

const Readers& readers() {
    // From the program's folder.
    constexpr auto path =
#include "readers_path.inc"
        ;
    try {
        static const boost::dll::shared_library module(boost::dll::program_location().parent_path() / path);
        return *module.get<const Readers*()>("parlour_readers")();
    } catch (const std::system_error& error) {
        throw Fault(Cause::of("a part of Parlour is missing: %1").with(error.what()));
    }
}

} // namespace parlour
