#pragma once

#include "ui/phones/transport.hpp"

namespace parlour::ui::phones {

/// A file of the phone page. The path is looked up in a fixed list of what is compiled in, and never opened.
std::optional<PageFile> page_file(const QByteArray& path);

} // namespace parlour::ui::phones
