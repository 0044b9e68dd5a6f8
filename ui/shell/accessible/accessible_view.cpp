#include "ui/shell/accessible/accessible_view.hpp"

#include "ui/kit/screen.hpp"
#include "ui/shell/accessible/accessible_field.hpp"
#include "ui/shell/screen_view.hpp"

#include <QAccessibleWidget>

namespace parlour::ui {
namespace {

class AccessibleHerald : public QAccessibleObject {
public:
    using QAccessibleObject::QAccessibleObject;

    QAccessibleInterface* parent() const override { return QAccessible::queryAccessibleInterface(&view()); }
    QWindow* window() const override { return view().windowHandle(); }
    QRect rect() const override { return parent()->rect(); }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QAccessible::Role role() const override { return QAccessible::StaticText; }

    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? view().narrator().news_on(object()).value_or(QString())
                                         : QString();
    }

    QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = true;
        state.focused = view().narrator().news_on(object()).has_value();
        return state;
    }

private:
    ScreenView& view() const { return *static_cast<ScreenView*>(object()->parent()); }
};

class AccessibleView : public QAccessibleWidget {
public:
    explicit AccessibleView(QWidget* view) : QAccessibleWidget(view, QAccessible::Window) {}

    int childCount() const override { return static_cast<int>(children().size()); }
    QAccessibleInterface* child(int index) const override {
        return QAccessible::queryAccessibleInterface(children().value(index));
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        return child == nullptr ? -1 : static_cast<int>(children().indexOf(child->object()));
    }
    QAccessibleInterface* focusChild() const override {
        Control* focused = screen() == nullptr ? nullptr : screen()->focused();
        return focused == nullptr ? nullptr
                                  : QAccessible::queryAccessibleInterface(focused->accessible_object());
    }

private:
    ScreenView& view() const { return *static_cast<ScreenView*>(widget()); }
    Screen* screen() const { return qobject_cast<Screen*>(view().scene()); }

    QObjectList children() const {
        QObjectList objects;
        for (Item* item : screen() == nullptr ? QList<Item*>() : screen()->readable_items()) {
            auto* control = qobject_cast<Control*>(item);
            objects << (control == nullptr ? item : control->accessible_object());
        }
        if (QObject* herald = view().narrator().herald()) {
            objects << herald;
        }
        return objects;
    }
};

QAccessibleInterface* make_accessible(const QString& /*class_name*/, QObject* object) {
    if (auto* view = dynamic_cast<ScreenView*>(object)) {
        return new AccessibleView(view);
    }
    if (TextField* field = TextField::holding(object)) {
        return new AccessibleField(object, field);
    }
    if (qobject_cast<Herald*>(object) != nullptr) {
        return new AccessibleHerald(object);
    }
    auto* item = qobject_cast<Item*>(object);
    return item == nullptr ? nullptr : new AccessibleItem(item, item);
}

} // namespace

void install_accessible_view() {
    QAccessible::installFactory(make_accessible);
}

} // namespace parlour::ui
