#pragma once

#include "ui/party/rulebook.hpp"

#include <QPainter>
#include <QPdfWriter>

namespace parlour::ui {

/// Writes a vector PDF. A page is drawn in fifths of a millimetre, in an area that is centred on both A4 and
/// Letter, so that backs line up with fronts.
class Printer {
public:
    static constexpr QRectF area{0, 0, 950, 1270};

    struct Paper {
        QPageSize::PageSizeId size = QPageSize::A4;
        bool saves_ink = false;
    };

    /// Of the size that the user's country uses.
    static Paper usual_paper();

    Printer(QIODevice& out, const QString& title, Paper paper);

    bool saves_ink() const { return paper_.saves_ink; }
    /// Starts a page. `advice` goes along its foot, outside the area.
    QPainter& page(const QString& advice = {});
    /// A whole rulebook on one page.
    void print_rules(const QString& game, const Rulebook& book);
    /// A piece to cut out along a dashed circle.
    void print_token(const QRectF& box, const Artist& picture);

private:
    Paper paper_;
    QPdfWriter writer_;
    QPainter painter_;
    bool started_ = false;
};

} // namespace parlour::ui
