#include "ui/workshop/printer.hpp"

#include "ui/kit/materials.hpp"
#include "ui/kit/text.hpp"

namespace parlour::ui {

Printer::Paper Printer::usual_paper() {
    const QLocale::Territory here = QLocale::system().territory();
    const bool letter = here == QLocale::UnitedStates || here == QLocale::Canada || here == QLocale::Mexico;
    return {letter ? QPageSize::Letter : QPageSize::A4};
}

Printer::Printer(QIODevice& out, const QString& title, Paper paper) : paper_(paper), writer_(&out) {
    writer_.setTitle(title);
    writer_.setCreator("Parlour");
    // Five dots to a millimetre.
    writer_.setResolution(127);
    writer_.setPageLayout({QPageSize(paper.size), QPageLayout::Portrait, {}});
    painter_.begin(&writer_);
}

QPainter& Printer::page(const QString& advice) {
    if (std::exchange(started_, true)) {
        writer_.newPage();
    }
    const QSizeF spare = (writer_.pageLayout().fullRect(QPageLayout::Millimeter).size() * 5) - area.size();
    painter_.setTransform(QTransform::fromTranslate(spare.width() / 2, spare.height() / 2));
    draw_line(painter_, {0, area.bottom() + 8, area.width(), 24}, advice, {16, theme::soft_ink});
    return painter_;
}

void Printer::print_rules(const QString& game, const Rulebook& book) {
    std::vector<Rule> rules;
    for (const RulePage& chapter : book) {
        std::ranges::copy_if(chapter.rules, std::back_inserter(rules),
                             [](const Rule& rule) { return !rule.on_paper.value_or(rule.text).isEmpty(); });
    }
    QPainter& painter = page();
    draw_line(painter, {0, 0, area.width(), 70}, game, {56, theme::ink, true, left});
    draw_text(painter, {0, 74, area.width(), 70}, book.front().lead, {22, theme::ink, false, top_left});
    const std::size_t rows = (rules.size() + 1) / 2;
    const QSizeF cell(area.width() / 2, (area.height() - 160) / static_cast<qreal>(rows));
    for (std::size_t index = 0; index < rules.size(); ++index) {
        const std::size_t column = index / rows;
        const QPointF corner(static_cast<qreal>(column) * cell.width(),
                             160 + (static_cast<qreal>(index % rows) * cell.height()));
        const qreal indent = saves_ink() ? 0 : 104;
        if (!saves_ink()) {
            painter.save();
            painter.translate(corner + QPointF(0, 4));
            rules[index].picture(painter, {0, 0, 90, 90});
            painter.restore();
        }
        const QRectF heading(corner + QPointF(indent, 0), QSizeF(cell.width() - indent - 20, 30));
        draw_line(painter, heading, rules[index].heading, {22, theme::ink, true, left});
        draw_text(painter, {heading.bottomLeft(), QSizeF(heading.width(), cell.height() - 38)},
                  rules[index].on_paper.value_or(rules[index].text), {21, theme::ink, false, top_left});
    }
}

void Printer::print_token(const QRectF& box, const Artist& picture) {
    painter_.setPen(QPen(theme::soft_ink, 1, Qt::DashLine));
    painter_.setBrush(Qt::NoBrush);
    painter_.drawEllipse(box);
    picture(painter_, inset(box, box.width() * 0.15));
}

} // namespace parlour::ui
