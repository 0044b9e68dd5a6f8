#include "ui/evening/finale_pictures.hpp"

#include "ui/evening/podium.hpp"
#include "ui/kit/felt.hpp"
#include "ui/party/guest_chip.hpp"
#include "ui/workshop/printer.hpp"

#include <QBuffer>
#include <QtMath>

namespace parlour::ui {
namespace {

/// As text, it is then half of what a phone may leave unread.
constexpr qsizetype largest_certificate = qsizetype{96} * 1024;

QString party_date(QDate date) {
    return spoken_locale().toString(date, QObject::tr("d MMMM yyyy", "a date, in Qt’s notation"));
}

QByteArray as_png(const QImage& image) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    image.save(&out, "PNG");
    return out.data();
}

QPointF toward(qreal degrees, qreal distance) {
    return QLineF::fromPolar(distance, degrees).p2();
}

void draw_rays(QPainter& painter, QPointF centre, qreal reach) {
    QPainterPath rays;
    for (int degrees = 0; degrees < 360; degrees += 20) {
        rays.addPolygon(QPolygonF() << centre << centre + toward(degrees, reach)
                                    << centre + toward(degrees + 10, reach));
    }
    QRadialGradient light(centre, reach);
    light.setStops({{0.55, theme::faded(theme::brass, 0.85)}, {1, theme::faded(theme::brass, 0)}});
    painter.fillPath(rays, light);
}

void draw_certificate(QPainter& painter, const Honours& honours, const Honour& honour) {
    const QRectF page = Printer::area;
    const AwardWords words = honours.words_for(honour.award);
    const auto line = [&](qreal top, qreal height) { return QRectF(70, top, page.width() - 140, height); };
    outline_rounded(painter, inset(page, 8), 30, QPen(theme::walnut, 10));
    outline_rounded(painter, inset(page, 26), 18, QPen(theme::brass, 4));
    draw_line(painter, line(70, 70), QObject::tr("Party night"), {54, theme::walnut, true});
    draw_line(painter, line(140, 44), party_date(honours.date), {30, theme::soft_ink});
    draw_avatar(painter, square_at({page.center().x(), 360}, 300), &honour.guest);
    draw_line(painter, line(520, 130), honour.name(), {100, theme::ink, true});
    draw_medal(painter, square_at({page.center().x(), 780}, 230), words.picture);
    draw_line(painter, line(905, 95), words.title, {72, theme::green, true});
    draw_line(painter, line(1000, 60), words.deed, {40, theme::ink});
    if (honour.award.is_champion()) {
        for (const qreal aside : {-290.0, 290.0}) {
            draw_art(painter, "shell/art/trophy", square_at({page.center().x() + aside, 380}, 190));
        }
        draw_line(painter, line(1090, 70), QObject::tr("Champion of the night"), {54, theme::walnut, true});
    }
    draw_line(painter, line(1160, 50),
              QObject::tr("Place %1 of %2. Points: %3")
                  .arg(honour.award.place)
                  .arg(honours.all.size())
                  .arg(honour.award.points),
              {32, theme::soft_ink});
}

} // namespace

void draw_medal(QPainter& painter, const QRectF& box, const QString& picture) {
    const qreal radius = std::min(box.width(), box.height()) / 2;
    for (int degrees = 0; degrees < 360; degrees += 20) {
        fill_disc(painter, box.center() + toward(degrees, radius * 0.84), radius * 0.16, theme::brass);
    }
    fill_disc(painter, box.center(), radius * 0.86, theme::brass);
    fill_disc(painter, box.center(), radius * 0.8, theme::walnut);
    fill_disc(painter, box.center(), radius * 0.77, QColor(theme::palettes[0].card));
    draw_art(painter, picture, square_at(box.center(), radius * 1.16));
}

void draw_faces(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours, bool lit) {
    const qreal side = std::min(box.width(), box.height());
    if (lit) {
        draw_rays(painter, box.center(), side / 2);
    }
    const auto across = static_cast<std::size_t>(qCeil(qSqrt(static_cast<qreal>(honours.size()))));
    for (std::size_t index = 0; index < honours.size(); ++index) {
        const qreal cell = side * (across == 1 ? 0.68 : 0.86) / static_cast<qreal>(across);
        const std::size_t rows = (honours.size() + across - 1) / across;
        const std::size_t row = index / across;
        const std::size_t in_row = std::min(across, honours.size() - (row * across));
        const QPointF offset(static_cast<qreal>(index % across) - (static_cast<qreal>(in_row - 1) / 2),
                             static_cast<qreal>(row) - (static_cast<qreal>(rows - 1) / 2));
        draw_avatar(painter, square_at(box.center() + (offset * cell), cell * 0.94), &honours[index].guest);
    }
}

void draw_honour(QPainter& painter, const QRectF& box, const Honour& honour, const AwardWords& words) {
    draw_well(painter, box, 14);
    if (honour.award.is_champion()) {
        outline_rounded(painter, inset(box, 1), 14, QPen(theme::brass, 3));
    }
    const bool deed_beside = box.width() >= 600;
    const bool deed_under = !deed_beside && box.width() >= 320 && box.height() >= 100;
    const bool large = deed_beside || deed_under;
    const QRectF room = box.adjusted(5, 4, -10, -4);
    const qreal place = large ? 40 : 30;
    const qreal face = std::min(room.height(), large ? 76.0 : 46.0);
    draw_line(painter, {room.left(), room.top(), place, room.height()}, QString::number(honour.award.place),
              {large ? 32 : 22, theme::warning, true});
    draw_avatar(painter, square_at({room.left() + place + 3 + (face / 2), room.center().y()}, face),
                &honour.guest);

    const QRectF text = room.adjusted(place + face + (large ? 14 : 9), 0, 0, 0);
    const qreal line = std::min(36.0, text.height() * (deed_under ? 0.29 : 0.5));
    const QRectF first(text.left(), deed_under ? text.top() : text.center().y() - line,
                       text.width() * (deed_beside ? 0.42 : 1), line);
    draw_line(painter, first.adjusted(0, 0, deed_beside ? 0 : -42, 0), honour.name(),
              {large ? 27 : 22, theme::chalk, true, left});
    draw_line(painter, first.translated(0, line), words.title, {large ? 24 : 19, theme::warning, true, left});
    draw_line(painter, deed_beside ? text : first, QString::number(honour.award.points),
              {deed_beside ? 30 : 22, theme::on_felt, true, right});
    if (deed_beside) {
        draw_text(painter, text.adjusted(first.width() + 12, 0, -60, 0), words.deed,
                  {23, theme::on_felt, false, left});
    } else if (deed_under) {
        draw_text(painter, text.adjusted(0, 2 * line, 0, 0), words.deed,
                  {18, theme::on_felt, false, top_left});
    }
}

std::string finale_picture(const Honours& honours) {
    constexpr QSizeF cell(420, 128);
    const std::size_t count = honours.all.size();
    const std::size_t columns = count > 12 ? 3 : 2;
    const std::size_t rows = (count + columns - 1) / columns;
    const QRectF whole(0, 0, 700 + (cell.width() * static_cast<qreal>(columns)),
                       std::max(840.0, 170 + (cell.height() * static_cast<qreal>(rows))));
    constexpr qreal scale = 1.5;
    QImage image((whole.size() * scale).toSize(), QImage::Format_RGB32);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    Felt(image.size()).draw(painter, image.rect());
    painter.scale(scale, scale);
    draw_line(painter, {30, 26, whole.width() - 60, 80},
              QObject::tr("Party night") + ", " + party_date(honours.date), {56, theme::chalk, true});
    draw_podium(painter, {30, 130, 630, whole.height() - 170}, honours.all);
    const qreal top = 130 + std::max(0.0, (670 - (cell.height() * static_cast<qreal>(rows))) / 2);
    for (std::size_t index = 0; index < count; ++index) {
        const std::size_t row = index / columns;
        const QPointF corner(680 + (cell.width() * static_cast<qreal>(index % columns)),
                             top + (cell.height() * static_cast<qreal>(row)));
        const Honour& honour = honours.all[index];
        draw_honour(painter, {corner, cell - QSizeF(12, 12)}, honour, honours.words_for(honour.award));
    }
    painter.end();
    return as_png(image).toStdString();
}

std::string certificates(const Honours& honours) {
    QBuffer out;
    out.open(QIODevice::WriteOnly);
    {
        Printer printer(out, QObject::tr("Party night"), Printer::usual_paper());
        for (const Honour& honour : honours.all) {
            const Speaking theirs(to_qt(honour.guest.needs.language));
            draw_certificate(printer.page(), honours, honour);
        }
    }
    return out.data().toStdString();
}

QByteArray certificate_picture(const Honours& honours, const Honour& honour) {
    constexpr qreal margin = 20;
    QByteArray png;
    for (qreal scale = 1; png.isEmpty() || png.size() > largest_certificate; scale *= 0.8) {
        QImage image((inset(Printer::area, -margin).size() * scale).toSize(), QImage::Format_RGB32);
        image.fill(QColor(theme::palettes[0].card));
        QPainter painter(&image);
        painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        painter.scale(scale, scale);
        painter.translate(margin, margin);
        draw_certificate(painter, honours, honour);
        painter.end();
        png = as_png(image);
    }
    return png;
}

} // namespace parlour::ui
