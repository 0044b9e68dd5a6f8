#pragma once

#include "ui/shell/narrator.hpp"
#include <QGraphicsView>

namespace parlour::ui {

/// The felt table: shows a screen's stage as large as fits, with felt all round it.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    StageView();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Narrator narrator_{*this};
    bool focusNextPrevChild(bool) override { return false; }
};

} // namespace parlour::ui
