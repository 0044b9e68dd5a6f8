#pragma once

#include "ui/platform/platform.hpp"
#include "ui/shell/accessible/narrator.hpp"
#include <QGraphicsView>

namespace parlour::ui {

/// The felt table: shows a screen's stage as large as fits, with felt all round it.
class StageView : public QGraphicsView {
    Q_OBJECT

public:
    StageView();

    const Narrator& narrator() const { return narrator_; }

protected:
    /// Keeps the screen from dimming and locking.
    void keep_awake(bool awake);
    /// Brings the window back where saveGeometry() had it, or else gives it a first size that fits the
    /// screen.
    void take_place(const QByteArray& geometry);

    void changeEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Narrator narrator_{*this};
    bool wants_awake_ = false;
    std::optional<platform::WakeLock> awake_;
    bool focusNextPrevChild(bool) override { return false; }
};

} // namespace parlour::ui
