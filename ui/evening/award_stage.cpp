#include "ui/evening/award_stage.hpp"

#include "ui/evening/finale_pictures.hpp"
#include "ui/kit/durations.hpp"
#include "ui/party/parts.hpp"
#include "ui/party/party_screen.hpp"

namespace parlour::ui {

AwardStage::AwardStage()
    : title_(one_line({}, {72, theme::warning, true})), deed_(new Label({}, {38, theme::chalk})),
      name_(one_line({}, {92, theme::chalk, true})), own_words_(new Label({}, {30, theme::on_felt})) {
    const Box award = column({Box(medal_).tall(190), title_, Box(deed_).tall(104)}).spaced(4);
    const Box winner = column({Box(faces_).fill(), Box(name_).kept()}).spaced(0);
    const Box own_words = Box(own_words_).tall(84).kept();
    lay(stack(
        {by_width(row({column({space(), award, own_words, space(0.4)}).fill(), winner.fill()}).spaced(20),
                  column({award, winner.fill(), own_words})),
         effects_}));
}

void AwardStage::announce(const AwardWords& words, const std::vector<Honour>& everybody) {
    medal_->redraw(drawn(draw_medal, words.picture));
    title_->set_text(words.title);
    deed_->set_text(words.deed);
    faces_->redraw(drawn(draw_faces, everybody, false));
    name_->hide();
    own_words_->hide();
}

void AwardStage::roll_drums(Motion& motion, const std::vector<Honour>& everybody, int beats) {
    motion.wait(duration::read);
    for (int beat = 0; beat < beats; ++beat) {
        const std::vector<Honour> passing{everybody.at(static_cast<std::size_t>(beat) % everybody.size())};
        motion.cue([this, passing] { faces_->redraw(drawn(draw_faces, passing, false)); });
        cue_sound(*this, {Tune::hop, beat * 12 / beats}, motion);
        motion.wait(duration::hop + (duration::beat * beat * beat / (beats * beats)));
    }
}

void AwardStage::reveal(const std::vector<Honour>& winners, const QString& own_words) {
    faces_->redraw(drawn(draw_faces, winners, true));
    name_->set_text(winners_names(winners));
    name_->show();
    own_words_->set_text(own_words);
    own_words_->setVisible(!own_words.isEmpty());
}

void AwardStage::cheer(Motion& motion) {
    const QRectF place = faces_->mapRectToScene(faces_->box());
    effects_->burst(motion, 0, place.center(),
                    {.picture = "shell/art/star", .count = 14, .size = 64, .reach = place.height() * 0.6});
    motion.during(duration::flight, [this](qreal progress) {
        faces_->setTransform(QTransform::fromTranslate(0, -36 * arc(progress)));
    });
}

QString winners_names(const std::vector<Honour>& winners) {
    QStringList names;
    std::ranges::transform(winners, std::back_inserter(names), &Honour::name);
    return names.size() > 3 ? QObject::tr("All %1 of them").arg(names.size()) : names.join(" & ");
}

} // namespace parlour::ui
