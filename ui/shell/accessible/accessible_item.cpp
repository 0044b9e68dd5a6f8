#include "ui/shell/accessible/accessible_item.hpp"

#include "ui/kit/choice.hpp"
#include "ui/kit/screen.hpp"
#include "ui/shell/screen_view.hpp"

namespace parlour::ui {

QGraphicsView* AccessibleItem::view() const {
    return !item_ || item_->scene() == nullptr ? nullptr : item_->scene()->views().value(0);
}

QAccessibleInterface* AccessibleItem::parent() const {
    return QAccessible::queryAccessibleInterface(view());
}

QWindow* AccessibleItem::window() const {
    return view() == nullptr ? nullptr : view()->windowHandle();
}

QString AccessibleItem::text(QAccessible::Text kind) const {
    const auto* shown_in = qobject_cast<ScreenView*>(view());
    if (shown_in == nullptr) {
        return {};
    }
    const auto* choice = qobject_cast<Choice*>(item_.data());
    switch (kind) {
    case QAccessible::Name: return item_->caption();
    case QAccessible::Value: return choice == nullptr ? QString() : choice->answer();
    case QAccessible::Accelerator: return control() == nullptr ? QString() : control()->key_legend();
    case QAccessible::Description: return shown_in->narrator().news_on(object()).value_or(item_->toolTip());
    default: return {};
    }
}

QAccessible::Role AccessibleItem::role() const {
    return control() == nullptr ? QAccessible::StaticText : control()->role();
}

QAccessible::State AccessibleItem::state() const {
    QAccessible::State state;
    state.invisible = view() == nullptr || !item_->isVisible();
    if (control() != nullptr) {
        state.disabled = !control()->isEnabled();
        state.focusable = true;
        // Not sooner, or a reader would follow a field's caret there in silence.
        const auto* shown_in = qobject_cast<ScreenView*>(view());
        state.focused =
            control()->focused() && shown_in != nullptr && shown_in->narrator().has_turned_to(object());
        state.checkable = role() == QAccessible::RadioButton || role() == QAccessible::CheckBox;
        state.checked = control()->checked();
    }
    return state;
}

QRect AccessibleItem::rect() const {
    if (view() == nullptr) {
        return {};
    }
    const QRect box = view()->mapFromScene(item_->mapToScene(item_->box())).boundingRect();
    return {view()->viewport()->mapToGlobal(box.topLeft()), box.size()};
}

void* AccessibleItem::interface_cast(QAccessible::InterfaceType type) {
    return type == QAccessible::ActionInterface && control() != nullptr
               ? static_cast<QAccessibleActionInterface*>(this)
               : nullptr;
}

QStringList AccessibleItem::actionNames() const {
    QStringList names{pressAction(), setFocusAction()};
    if (role() == QAccessible::ComboBox) {
        names << increaseAction() << decreaseAction();
    }
    return names;
}

QStringList AccessibleItem::keyBindingsForAction(const QString& action) const {
    return action == pressAction() ? QStringList{text(QAccessible::Accelerator)} : QStringList();
}

void AccessibleItem::doAction(const QString& action) {
    auto* screen = view() == nullptr ? nullptr : qobject_cast<Screen*>(item_->scene());
    if (screen == nullptr || !item_->isEnabled() || !screen->readable_items().contains(item_)) {
        return;
    }
    if (action == pressAction()) {
        control()->activate();
    } else if (action == setFocusAction()) {
        screen->focus(control());
    } else {
        control()->step(action == increaseAction() ? 1 : -1);
    }
}

} // namespace parlour::ui
