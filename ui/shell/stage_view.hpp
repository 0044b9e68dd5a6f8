#pragma once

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
    bool focusNextPrevChild(bool) override { return false; }
};

} // namespace parlour::ui
