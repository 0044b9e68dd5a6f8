#pragma once

#include "ui/kit/text_field.hpp"
#include "ui/shell/accessible/accessible_item.hpp"

#include <QLineEdit>

namespace parlour::ui {

/// A text field as editable text. Qt's own view of a line edit cannot find its place inside a scene.
class AccessibleField : public AccessibleItem,
                        public QAccessibleTextInterface,
                        public QAccessibleEditableTextInterface {
public:
    using AccessibleItem::AccessibleItem;

    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name || kind == QAccessible::Value) {
            return kind == QAccessible::Name ? edit().placeholderText() : edit().text();
        }
        return AccessibleItem::text(kind);
    }

    QAccessible::State state() const override {
        QAccessible::State state = AccessibleItem::state();
        state.editable = true;
        state.selectableText = true;
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        switch (type) {
        case QAccessible::TextInterface: return static_cast<QAccessibleTextInterface*>(this);
        case QAccessible::EditableTextInterface: return static_cast<QAccessibleEditableTextInterface*>(this);
        default: return AccessibleItem::interface_cast(type);
        }
    }

    QString text(int start, int end) const override { return edit().text().mid(start, end - start); }
    int characterCount() const override { return static_cast<int>(edit().text().size()); }
    int cursorPosition() const override { return edit().cursorPosition(); }
    void setCursorPosition(int position) override { edit().setCursorPosition(position); }
    QRect characterRect(int /*offset*/) const override { return rect(); }
    int offsetAtPoint(const QPoint& /*point*/) const override { return -1; }
    void scrollToSubstring(int start, int /*end*/) override { setCursorPosition(start); }

    QString attributes(int /*offset*/, int* start, int* end) const override {
        *start = 0;
        *end = characterCount();
        return {};
    }

    int selectionCount() const override { return edit().hasSelectedText() ? 1 : 0; }
    void selection(int /*index*/, int* start, int* end) const override {
        *start = std::max(0, edit().selectionStart());
        *end = std::max(0, edit().selectionEnd());
    }
    void setSelection(int /*index*/, int start, int end) override { edit().setSelection(start, end - start); }
    void addSelection(int start, int end) override { setSelection(0, start, end); }
    void removeSelection(int /*index*/) override { edit().deselect(); }

    void deleteText(int start, int end) override { replaceText(start, end, {}); }
    void insertText(int offset, const QString& text) override { replaceText(offset, offset, text); }
    void replaceText(int start, int end, const QString& text) override {
        // Unlike setText(), this counts as typing.
        setSelection(0, start, end);
        edit().insert(text);
    }

private:
    QLineEdit& edit() const { return *static_cast<QLineEdit*>(object()); }
};

} // namespace parlour::ui
