#pragma once

#include "ui/kit/button.hpp"

namespace parlour::ui {

/// One thing that a guest can do now, in words. A button, a key, a phone and a screen reader are ways to take
/// it.
struct Offer {
    /// Stable: phones and tests name it.
    QString id;
    QString label;
    /// With none, it is shown but cannot be taken.
    Callback take = {};
    QColor colour = {};
    QStringList pictures = {};
    bool chosen = false;
    /// A shortcut, or for a seat's key its place on the keyboard.
    int key = 0;
    char place = 0;
    /// It would be refused just now. The laptop still takes it, so as to say why.
    bool dimmed = false;
    /// A halo points it out.
    bool lit = false;
};

struct Offers : std::vector<Offer> {
    const Offer* find(const QString& id) const {
        const auto found = std::ranges::find(*this, id, &Offer::id);
        return found == end() ? nullptr : &*found;
    }
    /// Adds it only if it is `due`.
    void add(const QString& id, const QString& label, int key, Callback take, bool due = true) {
        if (due) {
            push_back({.id = id, .label = label, .take = std::move(take), .key = key});
        }
    }
};

/// Shows the offer of its id, and is hidden while there is none.
class OfferButton : public Button {
public:
    OfferButton(Look look, QString id, Callback take)
        : Button(look, {}, 0, std::move(take)), id_(std::move(id)) {}

    void present(const Offers& offers);

private:
    QString id_;
};

} // namespace parlour::ui
