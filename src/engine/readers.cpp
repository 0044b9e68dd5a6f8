#include "engine/readers.hpp"

#include "engine/fault.hpp"

#define BOOST_DLL_USE_STD_FS
#include <boost/dll/runtime_symbol_info.hpp>
#include <boost/dll/shared_library.hpp>

namespace parlour {

const Readers& readers() {
    try {
        static const boost::dll::shared_library module(boost::dll::program_location().parent_path() /
                                                       PARLOUR_READERS);
        return *module.get<const Readers*()>("parlour_readers")();
    } catch (const std::system_error& error) {
        throw Fault(Cause::of("a part of Parlour is missing: %1").with(error.what()));
    }
}

} // namespace parlour
