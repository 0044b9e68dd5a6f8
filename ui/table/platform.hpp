#pragma once

/// All that differs between systems.
namespace parlour::ui::platform {

/// Whether there is anywhere to show a window. Qt aborts if there is not, so this is asked first.
bool has_display();

/// To be called before the application object is made.
void prepare();

} // namespace parlour::ui::platform
