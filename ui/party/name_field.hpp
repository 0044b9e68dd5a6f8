#pragma once

#include "ui/kit/text_field.hpp"
#include <QKeyEvent>

namespace parlour::ui {

class RoomScreen;

/// Where guests are typed into a room. Typing goes on after Enter, and Space in an empty field is still the
/// next thing.
class NameField : public TextField {
    Q_OBJECT
public:
    explicit NameField(RoomScreen& room);

    /// Brings in whoever has been typed so far.
    void welcome();
    /// Starts a name with a letter that was pressed elsewhere. Says whether it was one.
    bool take_letter(const QKeyEvent& event);

private:
    void follow_typing(const QString& typed);

    RoomScreen& room_;
    QString typed_;
};

} // namespace parlour::ui
