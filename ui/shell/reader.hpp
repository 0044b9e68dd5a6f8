#pragma once

#include "ui/shell/screen_view.hpp"
#include "ui/voice/voice.hpp"

#include <QTimer>

#include <set>

namespace parlour::ui {

/// Says aloud, for guests who cannot read and have no phone, what a phone would say to them.
class Reader : public QObject {
public:
    Reader(ScreenView& view, host::GameHost& host, Speaker& speaker);

    /// What is in play has changed.
    void notice();
    /// For tests, in place of the system's.
    void use_voice(std::unique_ptr<Voice> voice) { voice_ = std::move(voice); }

private:
    struct Line {
        QString language;
        QString words;
        /// Whose it is, unless it is for the whole room.
        QString name;
        QString moment;
        bool operator<(const Line& other) const {
            return std::tie(language, words, name, moment) <
                   std::tie(other.language, other.words, other.name, other.moment);
        }
    };

    std::vector<party::GuestId> listeners() const;
    std::set<Line> lines_for(const std::vector<party::GuestId>& guests) const;
    void read_on();
    /// Loads the module, once. It is null if there is none.
    Voice* voice();

    ScreenView& view_;
    host::GameHost& host_;
    Speaker& speaker_;
    std::optional<std::unique_ptr<Voice>> voice_;
    std::set<Line> said_;
    QTimer pause_;
};

} // namespace parlour::ui
