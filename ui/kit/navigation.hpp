#pragma once

#include "ui/kit/control.hpp"

/// Which control a key leads to.
namespace parlour::ui {

/// The controls below `parent` that can be used now, in the order in which they were added.
QList<Control*> controls_in(const QGraphicsItem& parent);

/// The control that `key` activates, if any. Space and Enter stand in for each other.
Control* control_for_key(const QList<Control*>& controls, Control* focused, int key);

Control* next_in_order(const QList<Control*>& controls, Control* from, int direction);

/// The control that an arrow key reaches, or `from` if there is none that way.
Control* nearest_towards(const QList<Control*>& controls, Control* from, int arrow);

} // namespace parlour::ui
