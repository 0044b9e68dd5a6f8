#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

namespace {

constexpr std::array animals{"fox",    "frog",    "panda", "owl",   "pig",   "lion",
                             "rabbit", "penguin", "bear",  "chick", "koala", "dog"};

} // namespace

QString avatar_art(const party::Guest& guest) {
    return QString("shell/art/avatars/") +
           animals.at(static_cast<std::size_t>(guest.avatar) % animals.size());
}

void draw_avatar(QPainter& painter, const QRectF& box, const party::Guest* guest) {
    constexpr std::array grounds{theme::pale_blue, theme::pale_yellow, theme::pale_violet, theme::pale_green};
    static_assert(animals.size() * grounds.size() == party::avatar_count);
    const QRectF disc = square_at(box.center(), std::min(box.width(), box.height()));
    if (guest == nullptr) {
        draw_art(painter, "shell/art/avatars/nobody", disc);
        return;
    }
    const auto number = static_cast<std::size_t>(guest->avatar);
    fill_disc(painter, disc.center(), disc.width() / 2,
              grounds.at((number + (number / animals.size())) % grounds.size()));
    draw_art(painter, avatar_art(*guest), disc);
}

Artist avatar_picture(const party::Guest* guest) {
    // A copy, because the roster may change before it is drawn.
    return [kept = guest != nullptr ? std::optional(*guest) : std::nullopt](
               QPainter& painter, const QRectF& box) { draw_avatar(painter, box, kept ? &*kept : nullptr); };
}

QString guest_name(const party::Roster& roster, party::GuestId guest, const QString& nameless) {
    const std::string name = roster.name_of(guest);
    return name.empty() ? nameless : isolated(to_qt(name));
}

QString names_at(const party::Seating& seating, std::size_t seat, const party::Attend& attendance) {
    QStringList names;
    for (const party::GuestId guest :
         seat < seating.seats().size() ? seating.named(seat) : std::vector<party::GuestId>()) {
        const QString name = guest_name(seating.roster(), guest, {});
        names << (has_dropped(attendance.reach_of(guest)) ? QObject::tr("%1 (away)").arg(name) : name);
    }
    return names.join(" & ");
}

GuestChip::GuestChip(Ground ground, QString prompt, int key, Callback action)
    : Control(key, std::move(action)), ground_(ground), prompt_(std::move(prompt)) {}

GuestChip* GuestChip::show_guest(const party::Roster& roster, party::GuestId guest) {
    const party::Guest* found = roster.find(guest);
    const auto look = [this] { return std::pair(caption(), guest_ ? guest_->avatar : -1); };
    const auto before = look();
    guest_ = found == nullptr ? std::nullopt : std::optional(*found);
    if (look() != before) {
        rearrange();
        update();
    }
    return this;
}

GuestChip* GuestChip::set_chosen(bool chosen) {
    chosen_ = chosen;
    update();
    return this;
}

Lettering GuestChip::lettering() const {
    const QColor quiet = ground_ == on_felt ? theme::on_felt : theme::soft_ink;
    return {guest_ ? 22 : 19, guest_ ? (ground_ == on_felt ? theme::chalk : theme::ink) : quiet, true, left};
}

qreal GuestChip::cap_room() const {
    return key() == 0 ? 0 : keycap_width(key_legend(), keycap_height()) + 8;
}

qreal GuestChip::natural_width() const {
    return natural_height(0) + std::min(240.0, text_size(caption(), lettering()).width()) + cap_room() + 16;
}

void GuestChip::draw(QPainter& painter) const {
    const qreal side = std::min(box().height(), natural_height(0) * 1.3);
    const QColor ink = ground_ == on_felt ? theme::chalk : theme::ink;
    fill_rounded(painter, box(), side / 2,
                 checked() ? theme::pale_yellow : theme::faded(ink, hovered() ? 0.17 : 0.08));
    if (checked() || theme::chosen == theme::Kind::contrast) {
        outline_rounded(painter, inset(box(), 1), side / 2, QPen(ink, 2));
    }
    draw_avatar(painter, square_at({side / 2, box().center().y()}, side - 6), guest_ ? &*guest_ : nullptr);
    draw_line(painter, box().adjusted(side + 4, 0, -cap_room() - 10, 0), caption(), lettering());
    if (key() != 0) {
        draw_keycap(painter,
                    {box().right() - cap_room() - 4, box().center().y() - (keycap_height() / 2),
                     cap_room() - 8, keycap_height()},
                    key_legend(), ink);
    }
    draw_focus(painter, side / 2);
}

} // namespace parlour::ui
