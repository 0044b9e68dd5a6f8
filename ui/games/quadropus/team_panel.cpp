#include "ui/games/quadropus/team_panel.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/table/button.hpp"
#include "ui/table/keyboard.hpp"

#include <QPainter>

namespace parlour::ui::quadropus {
namespace {

/// A picture over its key.
class PictureKey : public Control {
public:
    PictureKey(QGraphicsItem* parent, const QRectF& place, QString caption, Artist picture, bool marked,
               Callback action)
        : Control(parent, place, 0, std::move(action)), caption_(std::move(caption)),
          picture_(std::move(picture)), marked_(marked) {
        setToolTip(caption_);
    }

    QString caption() const override { return caption_; }

protected:
    void draw(QPainter& painter) const override {
        fill_rounded(painter, box(), 10,
                     marked_ ? theme::brass : theme::card_shade.darker(hovered() ? 106 : 100));
        picture_(painter, box().adjusted(2, 4, -2, -38));
        draw_keycap(painter, square_at({box().center().x(), box().bottom() - 19}, 30), key_legend(),
                    theme::ink);
        draw_focus(painter, 10);
    }

private:
    QString caption_;
    Artist picture_;
    bool marked_;
};

/// The four hands as they would be after a swap, top to bottom as in the arena.
void draw_swap(QPainter& painter, const QRectF& box, const rules::Hands& hands, const rules::Pairs& pairs,
               Team team) {
    const qreal pitch = box.height() / rules::hand_count;
    const auto centre = [&](std::size_t hand) {
        return QPointF(box.center().x(), box.top() + (pitch * (static_cast<qreal>(hand) + 0.5)));
    };
    // Many columns are narrow, and then the hands shrink to leave room for the links.
    const qreal side = std::min(pitch - 1, box.width() * 0.72);
    qreal reach = std::min(box.width() * 0.62, 46.0);
    for (const auto& [first, second] : pairs) {
        QPainterPath link(centre(first));
        link.cubicTo(centre(first) + QPointF(reach, 0), centre(second) + QPointF(reach, 0), centre(second));
        painter.strokePath(link, QPen(theme::ink, 3));
        reach = -reach;
    }
    const rules::Hands after = rules::swapped(hands, pairs);
    for (std::size_t hand = 0; hand < rules::hand_count; ++hand) {
        painter.setOpacity(pairs.empty() || after[hand] != hands[hand] ? 1 : 0.4);
        draw_hand(painter, square_at(centre(hand), side), after[hand], team);
    }
    painter.setOpacity(1);
}

} // namespace

TeamPanel::TeamPanel(QGraphicsItem* parent, const Match& match, Team team, std::string keys, Press press)
    : Item(parent, {team == Team::red ? 24.0 : 826.0, 564, 430, 224}), match_(match), team_(team),
      keys_(std::move(keys)), press_(std::move(press)), contents_(new Group(this)) {}

void TeamPanel::draw(QPainter& painter) const {
    draw_card(painter, box());
    outline_rounded(painter, inset(box(), 2), 14, QPen(colour_of(team_), 4));
}

void TeamPanel::add_heading(const QString& text, qreal width) {
    new Label(contents_, {16, 6, width, 34}, text, {23, colour_of(team_), true, left});
}

void TeamPanel::add_key(const QRectF& place, std::size_t key, const QString& caption, Artist picture,
                        bool marked) {
    auto* control =
        new PictureKey(contents_, place, caption, std::move(picture), marked, [this, key] { press_(key); });
    control->set_key_legend(keyboard::legend_at(keys_.at(key)));
}

void TeamPanel::present(bool secret) {
    contents_->clear();
    if (match_.is_computer(team_)) {
        new Drawing(contents_, {16, 36, 150, 150}, art(picture_of(match_.way())));
        new Label(contents_, {180, 34, 236, 44}, name_of(match_.way()), {32, theme::ink, true, left});
        new Label(contents_, {180, 82, 236, 120}, description_of(match_.way()),
                  {22, theme::ink, false, top_left});
    } else if (!match_.is_open(team_)) {
        new Label(contents_, inset(box(), 20), tr("%1 has chosen.").arg(name_of(team_)),
                  {32, theme::ink, true});
    } else if (match_.state().phase == rules::Phase::swap) {
        offer_swaps(secret);
    } else {
        offer_symbols();
    }
}

void TeamPanel::offer_symbols() {
    const std::size_t next = match_.next_hand(team_);
    const bool full = next == rules::hand_count;
    // Keys for the next round already work while the last one's result is shown.
    const bool untouched = next == 0 && !match_.state().rounds.empty();
    auto* undo = new Button(contents_, {290, 12, 128, 40}, Button::on_card, tr("Undo"), 0,
                            [this] { press_(undo_key); });
    undo->set_key_legend(keyboard::legend_at(keys_.at(undo_key)));
    undo->setEnabled(match_.hands(team_) != PartHands());
    const QString question = untouched ? tr("%1, next round: %2?") : tr("%1: %2?");
    new Label(contents_, {16, 12, 268, 40},
              full ? tr("%1 is ready").arg(name_of(team_))
                   : question.arg(name_of(team_), hand_name(next).toLower()),
              {27, colour_of(team_), true, left});
    QRectF place(12, 60, 97, 152);
    for (const Symbol symbol : rules::all_symbols) {
        add_key(
            place, static_cast<std::size_t>(symbol), name_of(symbol),
            [symbol, team = team_](QPainter& painter, const QRectF& box) {
                draw_hand(painter, box.adjusted(0, 2, 0, -28), symbol, team);
                draw_line(painter, {box.left(), box.bottom() - 26, box.width(), 26}, name_of(symbol),
                          {20, theme::ink, true});
            },
            false);
        place.translate(103, 0);
    }
}

void TeamPanel::offer_swaps(bool secret) {
    const std::vector<const rules::Pairs*> swaps = match_.swaps(team_);
    const std::optional<std::size_t> chosen = match_.chosen_swap(team_);
    QString heading = tr("%1: keep, or swap?").arg(name_of(team_));
    if (swaps.size() == 1) {
        heading = tr("%1 has nothing to swap").arg(name_of(team_));
    } else if (chosen) {
        heading = secret ? tr("%1 has chosen. Another key changes it.").arg(name_of(team_))
                         : swap_words(*swaps[*chosen]);
    }
    add_heading(heading, 400);
    const qreal pitch = std::min(103.0, 410 / static_cast<qreal>(swaps.size()));
    for (std::size_t index = 0; index < swaps.size(); ++index) {
        add_key(
            {12 + (pitch * static_cast<qreal>(index)), 42, pitch - (swaps.size() > 6 ? 2 : 6), 174}, index,
            swap_words(*swaps[index]),
            [hands = *match_.state().hands[team_], pairs = *swaps[index], team = team_](QPainter& painter,
                                                                                        const QRectF& box) {
                if (pairs.empty() && box.width() > 60) {
                    draw_line(painter, box, tr("Keep"), {26, theme::ink, true});
                } else {
                    draw_swap(painter, box, hands, pairs, team);
                }
            },
            !secret && chosen == index);
    }
}

std::vector<KeyCluster> team_clusters() {
    QStringList meanings;
    for (const Symbol symbol : rules::all_symbols) {
        meanings << name_of(symbol);
    }
    meanings << TeamPanel::tr("Undo");
    while (meanings.size() < std::ssize(usual_team_keys[0])) {
        meanings << TeamPanel::tr("Swap %1").arg(meanings.size());
    }
    return {{name_of(Team::red), std::string(usual_team_keys[0]), meanings},
            {name_of(Team::green), std::string(usual_team_keys[1]), meanings}};
}

} // namespace parlour::ui::quadropus
