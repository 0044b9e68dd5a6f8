#pragma once

namespace parlour::ui {

/// Lets screen readers see a StageView: each item with a caption is one of its children.
void install_accessible_stage();

} // namespace parlour::ui
