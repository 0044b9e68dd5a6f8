#pragma once

#include "ui/kit/control.hpp"

#include <QAccessibleObject>

class QGraphicsView;

namespace parlour::ui {

/// An item with a caption, as a screen reader sees it.
class AccessibleItem : public QAccessibleObject, public QAccessibleActionInterface {
public:
    /// `object` is the item, or what stands for it.
    AccessibleItem(QObject* object, Item* item) : QAccessibleObject(object), item_(item) {}

    bool isValid() const override { return QAccessibleObject::isValid() && !item_.isNull(); }
    QAccessibleInterface* parent() const override;
    QWindow* window() const override;
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    QString text(QAccessible::Text kind) const override;
    QAccessible::Role role() const override;
    QAccessible::State state() const override;
    QRect rect() const override;
    void* interface_cast(QAccessible::InterfaceType type) override;

    QStringList actionNames() const override;
    QStringList keyBindingsForAction(const QString& action) const override;
    void doAction(const QString& action) override;

private:
    Control* control() const { return qobject_cast<Control*>(item_.data()); }
    QGraphicsView* view() const;

    QPointer<Item> item_;
};

} // namespace parlour::ui
