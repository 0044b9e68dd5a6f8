#include "ui/shell/accessible_stage.hpp"

#include "ui/shell/stage_view.hpp"
#include "ui/table/choice.hpp"
#include "ui/table/screen.hpp"
#include "ui/table/text_field.hpp"

#include <QAccessibleWidget>

namespace parlour::ui {
namespace {

class AccessibleItem : public QAccessibleObject, public QAccessibleActionInterface {
public:
    using QAccessibleObject::QAccessibleObject;

    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(view()); }
    QWindow* window() const override { return view() == nullptr ? nullptr : view()->windowHandle(); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Description) {
            return has_focus() && view() != nullptr ? view()->accessibleDescription() : item().toolTip();
        }
        if (kind == QAccessible::Accelerator && control() != nullptr) {
            return control()->key_legend();
        }
        return kind == QAccessible::Name ? item().caption() : QString();
    }
    QAccessible::Role role() const override {
        if (qobject_cast<TextField*>(object()) != nullptr) {
            return QAccessible::EditableText;
        }
        return control() == nullptr ? QAccessible::StaticText : QAccessible::Button;
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.invisible = !item().isVisible();
        state.disabled = !item().isEnabled();
        state.focusable = control() != nullptr;
        state.focused = has_focus();
        return state;
    }
    QRect rect() const override {
        if (view() == nullptr) {
            return {};
        }
        const QRect box = view()->mapFromScene(item().mapToScene(item().box())).boundingRect();
        return {view()->viewport()->mapToGlobal(box.topLeft()), box.size()};
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface && control() != nullptr
                   ? static_cast<QAccessibleActionInterface*>(this)
                   : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& action) const override {
        return action == pressAction() ? QStringList{control()->key_legend()} : QStringList();
    }
    void doAction(const QString& action) override {
        auto* screen = qobject_cast<Screen*>(item().scene());
        if (view() != nullptr && item().isEnabled() && screen->readable_items().contains(&item())) {
            action == pressAction() ? control()->activate() : screen->focus(control());
        }
    }

private:
    Item& item() const { return *static_cast<Item*>(object()); }
    Control* control() const { return qobject_cast<Control*>(object()); }
    bool has_focus() const { return control() != nullptr && control()->focused(); }
    QGraphicsView* view() const {
        return item().scene() == nullptr ? nullptr : item().scene()->views().value(0);
    }
};

class AccessibleStage : public QAccessibleWidget {
public:
    explicit AccessibleStage(QWidget* view) : QAccessibleWidget(view, QAccessible::Window) {}

    int childCount() const override { return static_cast<int>(items().size()); }
    QAccessibleInterface* child(int index) const override {
        return QAccessible::queryAccessibleInterface(items().value(index));
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        return child == nullptr ? -1
                                : static_cast<int>(items().indexOf(qobject_cast<Item*>(child->object())));
    }
    QAccessibleInterface* focusChild() const override {
        return screen() == nullptr ? nullptr : QAccessible::queryAccessibleInterface(screen()->focused());
    }

private:
    Screen* screen() const { return qobject_cast<Screen*>(static_cast<QGraphicsView*>(widget())->scene()); }
    QList<Item*> items() const { return screen() == nullptr ? QList<Item*>() : screen()->readable_items(); }
};

QAccessibleInterface* make_accessible(const QString& /*class_name*/, QObject* object) {
    if (auto* view = dynamic_cast<StageView*>(object)) {
        return new AccessibleStage(view);
    }
    return qobject_cast<Item*>(object) == nullptr ? nullptr : new AccessibleItem(object);
}

} // namespace

void install_accessible_stage() {
    QAccessible::installFactory(make_accessible);
}

} // namespace parlour::ui
