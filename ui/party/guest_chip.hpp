#pragma once

#include "party/attendance.hpp"
#include "party/roster.hpp"
#include "ui/party/parts.hpp"

namespace parlour::ui {

/// The guest's animal on its disc, or an empty chair's disc for nobody.
void draw_avatar(QPainter& painter, const QRectF& box, const party::Guest* guest);
Artist avatar_picture(const party::Guest* guest);
/// The name of the animal's drawing, which has no disc.
QString animal_of(const party::Guest* guest);
/// Safe inside a sentence. `nameless` stands for anybody who is not on the list.
QString guest_name(const party::Roster& roster, party::GuestId guest, const QString& nameless);

/// "Ada & Bo (away)", for a seat at which Bo's phone has dropped.
QString names_at(const party::Seating& seating, std::size_t seat, const party::Attend& attendance);

/// A guest's avatar and name, to press.
class GuestChip : public Control {
public:
    enum Ground : std::uint8_t { on_card, on_felt };

    /// `prompt` is shown while it has no guest.
    GuestChip(Ground ground, QString prompt, int key, Callback action);

    GuestChip* show_guest(const party::Roster& roster, party::GuestId guest);
    /// Makes it one of several, of which this one may be the chosen.
    GuestChip* set_chosen(bool chosen);

    QString caption() const override { return guest_ ? isolated(to_qt(guest_->name)) : prompt_; }
    QAccessible::Role role() const override {
        return chosen_ ? QAccessible::RadioButton : QAccessible::Button;
    }
    bool checked() const override { return chosen_.value_or(false); }
    qreal natural_width() const override;
    qreal natural_height(qreal /*width*/) const override { return line_height(22) + 18; }

protected:
    void draw(QPainter& painter) const override;

private:
    Lettering lettering() const;
    qreal cap_room() const;

    Ground ground_;
    QString prompt_;
    std::optional<party::Guest> guest_;
    std::optional<bool> chosen_;
};

} // namespace parlour::ui
