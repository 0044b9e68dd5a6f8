#include "ui/evening/finale_pictures.hpp"

#include "ui/kit/felt.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/workshop/printer.hpp"

#include <QBuffer>

namespace parlour::ui {
namespace {

QString name_in(const Honour& honour) {
    return isolated(to_qt(honour.guest.name));
}

QString party_date(QDate date) {
    return spoken_locale().toString(date, QObject::tr("d MMMM yyyy", "a date, in Qt’s notation"));
}

void draw_step(QPainter& painter, const QRectF& column, int rank, const std::vector<const Honour*>& there) {
    constexpr std::size_t most_faces = 4;
    const qreal unit = std::min(column.height() / 560, column.width() / 170);
    const QRectF step(column.left(), column.bottom() - ((250 - (55 * rank)) * unit), column.width(),
                      (250 - (55 * rank)) * unit);
    QPainterPath block;
    block.addRoundedRect(step, 8, 8);
    fill_wood(painter, block);
    const party::Award& award = there.front()->award;
    const auto size = [unit](int at_one) { return std::max(18, qRound(at_one * unit)); };
    draw_line(painter, {step.left(), step.top() + (6 * unit), step.width(), 76 * unit},
              QString::number(award.place), {size(66), theme::pale_yellow, true});
    draw_line(painter, {step.left() + 4, step.top() + (80 * unit), step.width() - 8, 40 * unit},
              QObject::tr("%n points", nullptr, award.points),
              {size(28), QColor(theme::palettes[0].chalk), true});

    QStringList names;
    for (const Honour* honour : std::span(there).first(std::min(there.size(), most_faces))) {
        names << name_in(*honour);
    }
    const qreal line = (names.size() > 1 ? 32 : 48) * unit;
    qreal top = step.top() - 4 - (line * static_cast<qreal>(names.size()));
    if (there.size() > most_faces) {
        names.last() = QObject::tr("and %1 more").arg(there.size() - most_faces + 1);
    }
    const qreal face =
        std::min(140 * unit, column.width() / (0.35 + (0.65 * static_cast<qreal>(names.size()))));
    for (qsizetype index = 0; index < names.size(); ++index) {
        draw_line(painter, {column.left(), top + (line * static_cast<qreal>(index)), column.width(), line},
                  names[index], {size(names.size() > 1 ? 26 : 38), theme::chalk, true});
        const qreal aside =
            (static_cast<qreal>(index) - (static_cast<qreal>(names.size() - 1) / 2)) * face * 0.65;
        draw_avatar(painter, square_at({column.center().x() + aside, top - 4 - (face / 2)}, face),
                    &there[static_cast<std::size_t>(index)]->guest);
    }
    if (rank == 0) {
        top -= face + 8;
        draw_art(painter, "shell/art/trophy", square_at({column.center().x(), top - (48 * unit)}, 96 * unit));
    }
}

void draw_certificate(QPainter& painter, const Honour& honour, std::size_t guests, QDate date) {
    const QRectF page = Printer::area;
    const AwardWords& words = honour.words;
    const auto line = [&](qreal top, qreal height) { return QRectF(70, top, page.width() - 140, height); };
    outline_rounded(painter, inset(page, 8), 30, QPen(theme::walnut, 10));
    outline_rounded(painter, inset(page, 26), 18, QPen(theme::brass, 4));
    draw_line(painter, line(80, 70), QObject::tr("Party night"), {54, theme::walnut, true});
    draw_line(painter, line(150, 44), party_date(date), {30, theme::soft_ink});
    draw_avatar(painter, square_at({page.center().x(), 390}, 300), &honour.guest);
    draw_line(painter, line(560, 130), name_in(honour), {100, theme::ink, true});
    draw_line(painter, line(720, 100), words.title, {72, theme::green, true});
    draw_line(painter, line(820, 60), words.deed, {40, theme::ink});
    draw_art(painter, honour.award.kind == party::Award::champion ? "shell/art/trophy" : "shell/art/star",
             square_at({page.center().x(), 1010}, 170));
    draw_line(painter, line(1140, 50),
              QObject::tr("Place %1 of %2. Points: %3")
                  .arg(honour.award.place)
                  .arg(guests)
                  .arg(honour.award.points),
              {32, theme::soft_ink});
}

} // namespace

std::vector<Honour> honours_of(const App& app) {
    party::Party& party = app.party;
    const std::vector<AwardKind> kinds = award_kinds(app);
    std::vector<std::string> feats;
    std::ranges::transform(kinds, std::back_inserter(feats), &AwardKind::feat);
    std::vector<Honour> honours;
    for (const party::Award& award :
         party::awards_for(party.book().tonight(party.now()), party.evening().guests(), feats)) {
        if (const party::Guest* guest = party.roster().find(award.guest)) {
            honours.push_back({award, *guest, words_for(award, kinds)});
        }
    }
    return honours;
}

void draw_podium(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours) {
    std::vector<std::vector<const Honour*>> steps;
    for (const Honour& honour : honours) {
        const bool lower = steps.empty() || steps.back().front()->award.place != honour.award.place;
        if (honour.award.points == 0 || (lower && steps.size() == 3)) {
            break;
        }
        if (lower) {
            steps.emplace_back();
        }
        steps.back().push_back(&honour);
    }
    const qreal width = std::min(box.width() / 3, box.height() * 0.45);
    for (int rank = 0; const std::vector<const Honour*>& there : steps) {
        constexpr std::array columns{-0.5, -1.5, 0.5};
        const QRectF column(box.center().x() + (columns.at(static_cast<std::size_t>(rank)) * width),
                            box.top(), width, box.height());
        draw_step(painter, column.adjusted(3, 0, -3, 0), rank++, there);
    }
}

void draw_honour(QPainter& painter, const QRectF& box, const Honour& honour) {
    const AwardWords& words = honour.words;
    draw_card(painter, box, 14,
              honour.award.kind == party::Award::champion ? theme::pale_yellow : theme::card);
    const QRectF room = inset(box, 8);
    const qreal face = std::min(room.height(), 62.0);
    draw_avatar(painter, square_at({room.left() + (face / 2), room.center().y()}, face), &honour.guest);
    const auto line = [&](qreal from, qreal to) {
        return QRectF(room.left() + face + 8, room.top() + (room.height() * from), room.width() - face - 8,
                      room.height() * (to - from));
    };
    draw_line(painter, line(0, 0.37), name_in(honour), {26, theme::ink, true, left});
    draw_line(painter, line(0.37, 0.71), words.title, {23, theme::green.darker(115), true, left});
    draw_line(painter, line(0.71, 1), words.deed, {18, theme::ink, false, left});
}

std::string finale_picture(const std::vector<Honour>& honours, QDate date) {
    constexpr QSizeF cell(400, 110);
    const std::size_t columns = honours.size() > 14 ? 3 : 2;
    const std::size_t rows = (honours.size() + columns - 1) / columns;
    const QRectF whole(0, 0, 700 + (cell.width() * static_cast<qreal>(columns)),
                       std::max(840.0, 170 + (cell.height() * static_cast<qreal>(rows))));
    constexpr qreal scale = 1.5;
    QImage image((whole.size() * scale).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.drawImage(0, 0, Felt(whole.size()).picture(image.size()));
    painter.scale(scale, scale);
    draw_line(painter, {30, 26, whole.width() - 60, 80}, QObject::tr("Party night") + ", " + party_date(date),
              {56, theme::chalk, true});
    draw_podium(painter, {30, 130, 630, 670}, honours);
    const qreal top = 130 + std::max(0.0, (670 - (cell.height() * static_cast<qreal>(rows))) / 2);
    for (std::size_t index = 0; index < honours.size(); ++index) {
        const std::size_t row = index / columns;
        const QPointF corner(680 + (cell.width() * static_cast<qreal>(index % columns)),
                             top + (cell.height() * static_cast<qreal>(row)));
        draw_honour(painter, {corner, cell - QSizeF(12, 12)}, honours[index]);
    }
    painter.end();
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    image.save(&out, "PNG");
    return out.data().toStdString();
}

std::string certificates(const std::vector<Honour>& honours, QDate date) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    {
        Printer printer(out, QObject::tr("Party night"), Printer::usual_paper());
        for (const Honour& honour : honours) {
            draw_certificate(printer.page(), honour, honours.size(), date);
        }
    }
    return out.data().toStdString();
}

} // namespace parlour::ui
