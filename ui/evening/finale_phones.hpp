#pragma once

#include "host/finale.hpp"
#include "ui/evening/honours.hpp"
#include "ui/party/phone_view.hpp"

namespace parlour::ui {

/// The finale on phones. They are sent nothing that the big screen has not shown.
class FinalePhones {
public:
    FinalePhones(App& app, const Honours& honours) : app_(app), honours_(honours) {}

    /// What the big screen has revealed. During a drum roll, that is nothing.
    void tell(std::optional<host::FinaleView> told);
    /// In the language that is being spoken.
    PhoneView view(party::GuestId guest);

private:
    static PhoneView presentation(const AwardWords& words, const std::vector<Honour>& winners,
                                  party::GuestId guest);
    PhoneView whole_picture(const Honour& own);
    PhoneView certificate(const Honour& own);
    Callback turn_to_certificate(party::GuestId guest, bool shown);

    App& app_;
    const Honours& honours_;
    std::optional<host::FinaleView> told_;

    /// Those who are looking at their certificate. Each is drawn when it is asked for, by language.
    std::map<party::GuestId, std::map<QString, QString>> certificates_;
};

} // namespace parlour::ui
