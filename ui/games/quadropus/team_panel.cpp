#include "ui/games/quadropus/team_panel.hpp"

#include "ui/games/quadropus/look.hpp"
#include "ui/games/quadropus/words.hpp"
#include "ui/kit/button.hpp"
#include "ui/kit/keyboard.hpp"

#include <QPainter>

namespace parlour::ui::quadropus {
namespace {

/// A picture over its key.
class PictureKey : public Control {
public:
    PictureKey(QString caption, Artist picture, bool marked, Callback action)
        : Control(0, std::move(action)), caption_(std::move(caption)), picture_(std::move(picture)),
          marked_(marked) {
        setToolTip(caption_);
    }

    QString caption() const override { return caption_; }

protected:
    void draw(QPainter& painter) const override {
        const qreal cap = std::max(30.0, std::min(keycap_height(), box().width() - 4));
        fill_rounded(painter, box(), 10,
                     marked_ ? theme::brass : theme::card_shade.darker(hovered() ? 106 : 100));
        picture_(painter, box().adjusted(2, 4, -2, -cap - 8));
        draw_keycap(painter, square_at({box().center().x(), box().bottom() - 4 - (cap / 2)}, cap),
                    key_legend(), theme::ink);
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

TeamPanel::TeamPanel(Team team, std::string keys, Press press)
    : Panel([team](QPainter& painter, const QRectF& box) {
          draw_card(painter, box);
          outline_rounded(painter, inset(box, 2), 14, QPen(colour_of(team), 4));
      }),
      team_(team), keys_(std::move(keys)), press_(std::move(press)) {}

Label* TeamPanel::heading(const QString& text) const {
    return new Label(text, {22, colour_of(team_), true, left});
}

Box TeamPanel::key(std::size_t index, const QString& caption, Artist picture, bool marked) {
    auto* control = new PictureKey(caption, std::move(picture), marked, [this, index] { press_(index); });
    control->set_key_legend(keyboard::legend_at(keys_.at(index)));
    return Box(control).fill().at_most(140);
}

void TeamPanel::present(const TableView& view) {
    const TableView::Side& side = view.sides[team_];
    Box contents;
    if (side.computer) {
        contents = row({Box(new Drawing(art(picture_of(view.way)))).fill(2),
                        column({new Label(name_of(view.way), {29, theme::ink, true, left}),
                                new Label(description_of(view.way), {20, theme::ink, false, left})})
                            .spaced(4)
                            .fill(3)});
    } else if (!side.open) {
        contents = new Label(tr("%1 has chosen.").arg(name_of(team_)), {32, theme::ink, true});
    } else {
        contents = view.tied ? swaps(view) : symbols(view);
    }
    replace(contents.padded(12, 10));
}

Box TeamPanel::symbols(const TableView& view) {
    const TableView::Side& side = view.sides[team_];
    auto* undo = new Button(Button::on_card, tr("Undo"), 0, [this] { press_(undo_key); });
    undo->set_key_legend(keyboard::legend_at(keys_.at(undo_key)));
    undo->setEnabled(std::ranges::count(side.chosen, true) > 0);
    // Keys for the next round already work while the last one's result is shown.
    const QString question = view.step == TableView::Step::result ? tr("%1, next round: %2?") : tr("%1: %2?");
    Label* asked = heading(side.ready ? tr("%1 is ready").arg(name_of(team_))
                                      : question.arg(name_of(team_), hand_name(side.next_hand()).toLower()));
    std::vector<Box> keys;
    for (const Symbol symbol : rules::all_symbols) {
        const Artist picture = [symbol, team = team_](QPainter& painter, const QRectF& box) {
            const qreal line = line_height(19);
            draw_hand(painter, box.adjusted(0, 0, 0, -line), symbol, team);
            draw_line(painter, {box.left(), box.bottom() - line, box.width(), line}, name_of(symbol),
                      {19, theme::ink, true});
        };
        keys.push_back(key(static_cast<std::size_t>(symbol), name_of(symbol), picture, false));
    }
    return column(
               {row({Box(asked).fill(), Box(undo).aligned(Qt::AlignVCenter)}).tall(2 * line_height(22) - 2),
                row(keys).spaced(6).fill()})
        .spaced(4);
}

Box TeamPanel::swaps(const TableView& view) {
    const TableView::Side& side = view.sides[team_];
    QString words = tr("%1: keep, or swap?").arg(name_of(team_));
    if (side.swaps.size() == 1) {
        words = tr("%1 has nothing to swap").arg(name_of(team_));
    } else if (side.swap_chosen) {
        words = side.swap ? swap_words(*side.swaps[*side.swap])
                          : tr("%1 has chosen. Another key changes it.").arg(name_of(team_));
    }
    std::vector<Box> keys;
    for (const rules::Pairs* pairs : side.swaps) {
        const Artist picture = [hands = (*view.tied)[team_], pairs, team = team_](QPainter& painter,
                                                                                  const QRectF& box) {
            if (pairs->empty() && box.width() > text_size(tr("Keep"), {22, {}, true}).width()) {
                draw_line(painter, box, tr("Keep"), {22, theme::ink, true});
            } else {
                draw_swap(painter, box, hands, *pairs, team);
            }
        };
        keys.push_back(key(keys.size(), swap_words(*pairs), picture, side.swap == keys.size()));
    }
    return column({heading(words), row(keys).spaced(keys.size() > 6 ? 2 : 6).fill()}).spaced(4);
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
