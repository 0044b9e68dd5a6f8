#include "ui/evening/finale_screen.hpp"

#include "ui/evening/finale_pictures.hpp"
#include "ui/evening/podium.hpp"
#include "ui/kit/question_sheet.hpp"
#include "ui/party/guest_chip.hpp"

namespace parlour::ui {
namespace {

using host::FinaleView;

/// A few have a row each. A crowd does without its deeds, so that everybody is on one page.
QSizeF honour_cell(std::size_t guests) {
    return guests <= 8 ? QSizeF(700, 68) : (guests <= 10 ? QSizeF(330, 112) : QSizeF(280, 62));
}

Item* honour_card(const Honour& honour, const AwardWords& words) {
    const QString points = QObject::tr("%n points", nullptr, honour.award.points);
    return new CaptionedDrawing(
        drawn(draw_honour, honour, words),
        QString("%1. %2, %3: %4. %5")
            .arg(QString::number(honour.award.place), honour.name(), points, words.title, words.deed));
}

/// The animals of those who have had their award, and a hollow for each who has not.
void draw_awarded(QPainter& painter, const QRectF& box, const std::vector<party::Guest>& awarded,
                  std::size_t all) {
    const qreal side = std::min(box.height(), box.width() / static_cast<qreal>(all));
    for (std::size_t index = 0; index < all; ++index) {
        const QRectF spot = square_at(
            {box.left() + ((static_cast<qreal>(index) + 0.5) * side), box.center().y()}, side * 0.9);
        index < awarded.size() ? draw_avatar(painter, spot, &awarded[index])
                               : draw_well(painter, spot, spot.width() / 2);
    }
}

} // namespace

FinaleScreen::FinaleScreen(App& app)
    : RoomScreen(app), finale_(app.host.watch<host::Finale>()), view_(finale_.view()), honours_(app),
      phones_(app, honours_) {
    if (view_.scene == FinaleView::whole) {
        lay_under_bar(back_link(), tr("The finale"), {}, stack({whole_picture(), confetti_}));
        confetti_->burst(app.speed());
    } else {
        Button* show_all =
            link(tr("Show it all"), shortcut::skip, [this] { finale_.send(host::FinaleCommand::show_all); });
        lay_under_bar(back_link(), tr("The finale"), {show_all}, stack({ceremony(), confetti_}));
    }
    present(false);
}

Box FinaleScreen::ceremony() {
    stage_ = new AwardStage;
    progress_ = new Drawing;
    auto* next = new Button(Button::brass, tr("Go on"), shortcut::next, [this] { go_on(); });
    return column({Box(stage_).fill(), row({Box(progress_).fill(), next})});
}

Box FinaleScreen::whole_picture() {
    podium_ = new Drawing;
    const std::size_t count = honours_.all.size();
    places_ = new Pager({.size = honour_cell(count), .stretch = true, .on_felt = true}, 0,
                        [this](std::size_t index) {
                            const Honour& honour = honours_.all.at(index);
                            return honour_card(honour, honours_.words_for(honour.award));
                        });
    const QString name = tr("Party night") + ' ' + honours_.date.toString(Qt::ISODate);
    const auto keepsake = [&](const QString& words, int key, const QString& suffix, auto make) {
        return new Button(Button::wood, words, key, [=, this] {
            app().files.ask_to_write(name, suffix, [make, honours = honours_] { return make(honours); });
        });
    };
    const Box foot = flow({keepsake(tr("Save a picture"), shortcut::save, "png", finale_picture),
                           keepsake(tr("Certificates as a PDF"), shortcut::certificates, "pdf", certificates),
                           new Button(Button::wood, tr("New evening"), shortcut::start_anew,
                                      [this] { ask_for_new_evening(); })});
    const Box places = Box(places_).at_most(Box::endless, static_cast<qreal>(count) * 112 * text_scale());
    const Box show = by_width(row({Box(podium_).fill(count > 16 ? 3 : 5), places.fill(8)}).spaced(20),
                              column({Box(podium_).fill(2), places.fill(3)}).spaced(20));
    return column({show.fill(), foot});
}

void FinaleScreen::go_on() {
    // A press during the drum roll ends it, so that no award goes unseen.
    rolling_ ? motion_.finish() : static_cast<void>(finale_.send(host::FinaleCommand::next));
}

bool FinaleScreen::follow(const party::Change& change) {
    if (!change.made) {
        return true;
    }
    const FinaleView view = finale_.view();
    const bool news = view != view_;
    if (news && view.scene == FinaleView::whole) {
        return false;
    }
    // A phone that comes or goes must not cut a drum roll short.
    if (Honours honours(app()); news || honours.all != honours_.all) {
        motion_.finish();
        view_ = view;
        honours_ = std::move(honours);
        present(news);
    }
    return true;
}

void FinaleScreen::present(bool news) {
    if (view_.scene == FinaleView::whole) {
        podium_->redraw(drawn(draw_podium, honours_.all));
        podium_->setVisible(!honours_.champions().empty());
        places_->set_count(honours_.all.size());
        phones_.tell(view_);
        return;
    }
    if (view_.scene == FinaleView::opening) {
        stage_->announce(
            {tr("The awards"), tr("One for each of you. The champion comes last."), "shell/art/star"},
            honours_.by_name());
        show_progress(0);
        phones_.tell(view_);
        app().speaker.play(Tune::go);
        return;
    }
    const bool is_last = view_.scene == FinaleView::champions;
    const std::vector<Honour> winners =
        is_last ? honours_.champions() : std::vector{honours_.presented(view_.index)};
    stage_->announce(is_last ? honours_.champions_words() : honours_.words_for(winners.front().award),
                     honours_.by_name());
    if (!news) {
        reveal(winners);
        return;
    }
    rolling_ = true;
    phones_.tell(std::nullopt);
    arrange_if_needed();
    stage_->roll_drums(motion_, honours_.by_name(), is_last ? 20 : 8);
    motion_.then([this, winners, is_last] {
        reveal(winners);
        app().speaker.play(is_last ? Tune::fanfare : Tune::score);
        if (is_last) {
            confetti_->burst(app().speed());
        }
    });
    stage_->cheer(motion_);
    motion_.play(app().speed());
}

void FinaleScreen::reveal(const std::vector<Honour>& winners) {
    const bool is_last = view_.scene == FinaleView::champions;
    const auto in_words = [&] {
        const AwardWords words =
            is_last ? honours_.champions_words() : honours_.words_for(winners.front().award);
        return words.title + '\n' + words.deed;
    };
    const QString own = [&] {
        const Speaking theirs(winners.size() == 1 ? to_qt(winners.front().guest.needs.language) : QString());
        return in_words();
    }();
    stage_->reveal(winners, own == in_words() ? QString() : own);
    show_progress(is_last ? honours_.all.size() : view_.index + 1);
    rolling_ = false;
    phones_.tell(view_);
}

void FinaleScreen::show_progress(std::size_t awarded) {
    std::vector<party::Guest> guests(awarded);
    for (std::size_t index = 0; index < awarded; ++index) {
        guests[index] = honours_.presented(index).guest;
    }
    progress_->redraw(drawn(draw_awarded, guests, honours_.all.size()));
}

void FinaleScreen::ask_for_new_evening() {
    const Callback afresh = [this] { app().host.start_evening({}, false); };
    open<QuestionSheet>(tr("Start a new evening?"),
                        tr("Tonight’s points and awards go. The guests and their records stay."),
                        QuestionSheet::Answers{{tr("New evening"), shortcut::next, afresh}});
}

} // namespace parlour::ui
