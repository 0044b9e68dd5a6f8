#include "ui/evening/finale_phones.hpp"

#include "ui/evening/award_stage.hpp"
#include "ui/evening/finale_pictures.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {

using host::FinaleView;

void FinalePhones::tell(std::optional<FinaleView> told) {
    told_ = told;
    // A name may have changed.
    for (auto& [guest, pictures] : certificates_) {
        pictures.clear();
    }
    app_.phones.refresh();
}

PhoneView FinalePhones::view(party::GuestId guest) {
    guest = app_.party.roster().listed_id(guest);

    const auto own =
        std::ranges::find(honours_.all, guest, [](const Honour& honour) { return honour.award.guest; });
    if (!told_ || told_->scene == FinaleView::opening || own == honours_.all.end()) {
        return {
            .moment = "finale", .message = QObject::tr("Watch the laptop!"), .picture = "shell/art/look-up"};
    }
    if (told_->scene == FinaleView::award) {
        const Honour& winner = honours_.presented(told_->index);
        return presentation(honours_.words_for(winner.award), {winner}, guest);
    }
    if (told_->scene == FinaleView::champions) {
        return presentation(honours_.champions_words(), honours_.champions(), guest);
    }
    return certificates_.contains(guest) ? certificate(*own) : whole_picture(*own);
}

PhoneView FinalePhones::presentation(const AwardWords& words, const std::vector<Honour>& winners,
                                     party::GuestId guest) {
    const auto own =
        std::ranges::find(winners, guest, [](const Honour& honour) { return honour.award.guest; });
    const bool is_own = own != winners.end();
    PhoneView view{.moment = "finale", .message = words.title + '\n' + words.deed, .lit = is_own};
    view.picture = is_own ? animal_of(&own->guest) : words.picture;
    if (is_own) {
        view.aloud = words.title + "! " + words.deed;
    } else {
        view.message.prepend(winners_names(winners) + '\n');
    }
    return view;
}

PhoneView FinalePhones::whole_picture(const Honour& own) {
    const AwardWords words = honours_.words_for(own.award);
    PhoneView view{.moment = "whole finale", .message = words.title + '\n' + words.deed};
    view.picture = own.award.is_champion() ? "shell/art/trophy" : animal_of(&own.guest);
    view.standings = {{QObject::tr("Place %1 of %2. Points: %3")
                           .arg(own.award.place)
                           .arg(honours_.all.size())
                           .arg(own.award.points),
                       {},
                       {}}};
    view.rows.push_back({.buttons = {{"certificate", QObject::tr("My certificate"),
                                      turn_to_certificate(own.award.guest, true), theme::brass}}});
    return view;
}

PhoneView FinalePhones::certificate(const Honour& own) {
    QString& picture = certificates_[own.award.guest][spoken_language()];
    if (picture.isEmpty()) {
        picture =
            "data:image/png;base64," + QString::fromLatin1(certificate_picture(honours_, own).toBase64());
    }
    PhoneView view{.moment = "certificate", .picture = picture};
    view.keepsake = {QObject::tr("Save"),
                     QObject::tr("Party night") + ' ' + honours_.date.toString(Qt::ISODate) + ".png"};
    view.rows.push_back(
        {.size = PhoneView::Row::small,
         .buttons = {{"close", QObject::tr("Back"), turn_to_certificate(own.award.guest, false)}}});
    return view;
}

Callback FinalePhones::turn_to_certificate(party::GuestId guest, bool shown) {
    return [this, guest, shown] {
        if (shown) {
            certificates_.try_emplace(guest);
        } else {
            certificates_.erase(guest);
        }
    };
}

} // namespace parlour::ui
