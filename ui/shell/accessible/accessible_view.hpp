#pragma once

namespace parlour::ui {

/// Lets screen readers see a ScreenView: each item with a caption is one of its children.
void install_accessible_view();

} // namespace parlour::ui
