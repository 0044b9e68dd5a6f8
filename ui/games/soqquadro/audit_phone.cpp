#include "ui/games/soqquadro/audit_phone.hpp"

#include "ui/games/soqquadro/audit_words.hpp"
#include "ui/games/soqquadro/card_face.hpp"
#include "ui/games/soqquadro/words.hpp"
#include "ui/party/guest_chip.hpp"

#include <QResource>

namespace parlour::ui::soqquadro {
namespace {

/// It travels in the sealed view, since fetching a drawing would name it in the clear.
QString emblem_url(const PhoneView::Feature& look) {
    if (look.picture.startsWith("data:")) {
        return look.picture;
    }
    const QString shape =
        look.swatch.isValid()
            ? QString("<circle cx='50' cy='50' r='44' fill='%1' stroke='#23201b' stroke-width='5'/>")
                  .arg(look.swatch.name())
            : QString("<rect x='6' y='6' width='88' height='88' rx='14' fill='#e8c896' stroke='#23201b' "
                      "stroke-width='5'/>"
                      "<text x='50' y='75' text-anchor='middle' font-family='sans-serif' font-weight='700' "
                      "font-size='70'>%1</text>")
                  .arg(look.letter.toHtmlEscaped());
    const QByteArray drawing =
        look.picture.isEmpty()
            ? "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 100 100'>" + shape.toUtf8() + "</svg>"
            : QResource(look.picture + ".svg").uncompressedData();
    return "data:image/svg+xml;base64," + QString::fromLatin1(drawing.toBase64());
}

class JurorsPhone {
public:
    JurorsPhone(const TableView& view, const party::Roster& roster, party::GuestId guest, const Send& send)
        : view_(view), roster_(roster), guest_(guest), send_(send) {
        const auto own = std::ranges::find(view.audit.voters, guest, &rules::Voter::guest);
        choice_ = own == view.audit.voters.end() ? std::nullopt : own->choice;
    }

    PhoneView finds() {
        const rules::SeatView& seat = view_.seats[view_.audit.seat];
        PhoneView::Row list{PhoneView::Row::list, {}, QObject::tr("Does one not fit? Tap it to object.")};
        for (const rules::SeatView::FoundCard& find : seat.found) {
            const std::size_t index = list.buttons.size();
            list.buttons.push_back(card_button(find_id(index), find.card, rules::command::Object{index}));
            if (find.rejected || find.survived) {
                list.buttons.back().pictures
                    << (find.rejected ? "soqquadro/art/wrong" : "soqquadro/art/found");
            }
        }
        return {.message = call_for_finds(seat),
                .rows = std::vector(seat.found.empty() ? 0 : 1, list),
                .aloud = std::ranges::count(seat.guests, guest_) > 0 ? call_for_finds(seat) : QString()};
    }

    PhoneView objection() const {
        PhoneView phone{.message = objection_words(view_, roster_)};
        if (view_.audit.decided) {
            phone.picture = doubted_find(view_).rejected ? "soqquadro/art/wrong" : "soqquadro/art/found";
            return phone;
        }
        phone.card = card_for_phones(doubted_find(view_).card);
        PhoneView::Row votes{PhoneView::Row::large};
        for (const std::size_t choice : {rules::it_fits, rules::it_is_wrong}) {
            const bool fits = choice == rules::it_fits;
            Offer& vote = votes.buttons.emplace_back(
                button(fits ? "fits" : "wrong", fits ? QObject::tr("It fits") : QObject::tr("No way!"),
                       rules::command::Vote{guest_, choice}));
            vote.pictures = {fits ? "soqquadro/art/found" : "soqquadro/art/wrong"};
            vote.colour = theme::card;
            vote.chosen = choice_ == choice;
        }
        phone.rows = {votes};
        phone.aloud = phone.message + ' ' + card_words(as_spoken(doubted_find(view_).card));
        phone.message = choice_ ? waiting(phone.message) : phone.message;
        return phone;
    }

    PhoneView favourite() {
        if (view_.audit.decided) {
            return {.message = favourite_words(view_), .picture = "shell/art/star"};
        }
        const QString question = QObject::tr("Which is the find of the night?");
        PhoneView phone{.message = choice_ ? waiting(question) : question,
                        .rows = {{PhoneView::Row::list, {}, QObject::tr("Tap your favourite.")}},
                        .aloud = question};
        for (rules::SeatId id = 0; id < view_.seats.size(); ++id) {
            const rules::SeatView& seat = view_.seats[id];
            if (!seat.entry) {
                continue;
            }
            Offer& vote = phone.rows.front().buttons.emplace_back(
                card_button(pick_id(id), seat.found[*seat.entry].card, rules::command::Vote{guest_, id}));
            vote.label.prepend(short_name(seat) + '\n');
            vote.chosen = choice_ == id;
            if (const party::Guest* owner =
                    seat.guests.empty() ? nullptr : roster_.find(seat.guests.front())) {
                vote.pictures.prepend(animal_of(owner));
            }
            if (const rules::command::EnterAnother another{id}; view_.offers.has(another)) {
                phone.rows.push_back(
                    {PhoneView::Row::small,
                     {button("another", QObject::tr("Enter another of my finds"), another)}});
            }
        }
        return phone;
    }

private:
    QString waiting(const QString& otherwise) const {
        const QString awaited = awaited_voters(view_, roster_);
        return awaited.isEmpty() ? otherwise : awaited;
    }

    Offer button(const QString& id, const QString& label, const rules::Command& command) const {
        return {.id = id,
                .label = label,
                .take = [send = send_, command] { send(command); },
                .dimmed = !view_.offers.has(command)};
    }

    Offer card_button(const QString& id, const rules::Card& card, const rules::Command& command) {
        Offer offer = button(id, card_words(as_spoken(card)), command);
        for (const PhoneView::Feature& feature : card_for_phones(card).features) {
            const QString emblem = emblem_url(feature);
            room_for_pictures_ -= emblem.size();
            offer.pictures << (room_for_pictures_ >= 0 ? emblem : "soqquadro/art/magnifier");
        }
        return offer;
    }

    const TableView& view_;
    const party::Roster& roster_;
    party::GuestId guest_;
    const Send& send_;
    std::optional<std::size_t> choice_;
    /// A table full of the host's photos would be more than the server holds for a phone.
    qsizetype room_for_pictures_ = 100'000;
};

} // namespace

PhoneView audit_for_phone(const TableView& view, const party::Roster& roster, party::GuestId guest,
                          const Send& send) {
    const rules::AuditView& audit = view.audit;
    JurorsPhone juror(view, roster, roster.listed_id(guest), send);
    PhoneView phone = audit.kind == rules::AuditStep::favourite
                          ? juror.favourite()
                          : (audit.doubted ? juror.objection() : juror.finds());
    phone.moment = QString("audit %1 %2 %3 %4")
                       .arg(static_cast<int>(audit.kind))
                       .arg(audit.seat)
                       .arg(audit.doubted ? *audit.doubted + 1 : 0)
                       .arg(audit.decided ? 1 : 0);
    phone.has_alarm = true;
    return phone;
}

} // namespace parlour::ui::soqquadro
