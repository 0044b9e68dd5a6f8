#include "ui/shell/menu.hpp"

#include <QGraphicsSceneMouseEvent>

namespace parlour::ui {
namespace {

class Tile : public Control {
public:
    Tile(QGraphicsItem* parent, const QRectF& place, Menu::Entry entry, int key, Callback action)
        : Control(parent, place, key, std::move(action)), entry_(entry) {
        setObjectName(to_qt(entry.game->name));
    }

    QString caption() const override { return entry_.game->title + ": " + verb(); }

protected:
    void draw(QPainter& painter) const override {
        const GameListing& game = *entry_.game;
        const qreal width = box().width();
        const QRectF picture(12, 12, width - 24, (width - 24) * 0.75);
        draw_card(painter, box(), 22);
        draw_art(painter, game.tile(), picture);
        // A frame of card stock rounds the picture's corners.
        outline_rounded(painter, inset(picture, -3), 16, QPen(theme::card, 8));

        const qreal top = picture.bottom() + 8;
        draw_line(painter, {20, top, width - 40, 52}, game.title, {42, theme::ink, true});
        draw_text(painter, {20, top + 52, width - 40, box().height() - top - 174}, game.tagline, {22});
        draw_line(painter, {14, box().bottom() - 118, width - 28, 30}, game.players + "  ·  " + game.length,
                  {21, theme::soft_ink, true});

        const QRectF button(20, box().bottom() - 76, width - 40, 56);
        const QString cap = key_name(focused() ? Qt::Key_Space : key());
        const qreal words = text_width(verb(), enlarged(27, button.height()), true) + 12;
        const qreal start = button.center().x() - ((words + keycap_width(cap, 28)) / 2);
        fill_rounded(painter, button, 14,
                     focused() ? QBrush(top_lit(button, theme::brass, 108)) : QBrush(theme::card_shade));
        draw_line(painter, {start, button.top(), words, button.height()}, verb(),
                  {27, theme::ink, true, left});
        draw_keycap(painter, {start + words, button.center().y() - 14, keycap_width(cap, 28), 28}, cap,
                    theme::ink);
        if (focused()) {
            outline_rounded(painter, inset(box(), -6), 27, QPen(theme::brass, 4));
        }
    }

private:
    QString verb() const { return entry_.unfinished ? Menu::tr("Continue") : Menu::tr("Play"); }

    Menu::Entry entry_;
};

} // namespace

Menu::Menu(Host& host, const std::vector<Entry>& entries, std::string_view last, const Chooser& choose)
    : Screen(host), entries_(entries) {
    new Label(root(), {240, 34, 800, 100}, "Parlour", {84, theme::chalk, true});
    new Label(root(), {240, 128, 800, 36}, tr("Pick a game. It explains itself."), {26, theme::on_felt});

    constexpr qreal gap = 26;
    const auto count = static_cast<qreal>(entries.size());
    const qreal width = std::min(372.0, (theme::stage.width() - 72 - (gap * (count - 1))) / count);
    const qreal height = (width * 0.75) + 240;
    QRectF place((theme::stage.width() - (count * width) - (gap * (count - 1))) / 2, 440 - (height / 2),
                 width, height);
    for (const Entry& entry : entries) {
        tiles_.append(new Tile(root(), place, entry, Qt::Key_1 + static_cast<int>(tiles_.size()),
                               [choose, entry] { choose(*entry.game); }));
        if (tiles_.size() == 1 || entry.game->name == last) {
            focus(tiles_.last());
        }
        place.translate(width + gap, 0);
    }
    add_links({{tr("Rules"), Qt::Key_F1, [this] { open_rules(); }},
               {tr("Tonight"), Qt::Key_S, [&host] { host.show_statistics(); }},
               {tr("Settings"), Qt::Key_F2, [&host] { host.show_settings(); }},
               phones_link(),
               {tr("Workshop"), Qt::Key_W, [&host] { host.show_workshop(); }},
               {tr("Open a saved game"), Qt::Key_P, [&host] { host.ask_to_open(); }}},
              {theme::stage.center().x(), 732}, Qt::AlignHCenter);
    // A chord, because a plain Q is a seat's key, and may be pressed just after a game has been left.
    auto* quit = new Button(root(), {0, 0, 0, 42}, Button::on_felt, tr("Quit"), 0,
                            [this] { views().first()->close(); });
    quit->set_key_legend(tr("Ctrl+Q"));
    quit->place({24, 14, quit->natural_width(), 42});
    add_corner_buttons();
}

void Menu::open_rules() {
    const auto index = static_cast<std::size_t>(std::max<qsizetype>(0, tiles_.indexOf(focused())));
    open<RulebookSheet>(entries_[index].game->rulebook());
}

void Menu::mouseMoveEvent(QGraphicsSceneMouseEvent* event) {
    Screen::mouseMoveEvent(event);
    for (Control* tile : tiles_) {
        if (sheet() == nullptr && !tile->focused() && event->scenePos() != event->lastScenePos() &&
            tile->contains(tile->mapFromScene(event->scenePos()))) {
            focus(tile);
        }
    }
}

} // namespace parlour::ui
