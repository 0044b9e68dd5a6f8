#pragma once

#include "ui/kit/felt.hpp"
#include "ui/party/party_screen.hpp"
#include "ui/platform/platform.hpp"
#include "ui/shell/accessible/narrator.hpp"

#include <QGraphicsView>

namespace parlour::ui {

/// The felt: shows one screen at a time, and gives it the window's whole shape.
class ScreenView : public QGraphicsView {
    Q_OBJECT

public:
    ScreenView();

    bool has_screen() const { return screen_ != nullptr; }
    PartyScreen& current() const { return *screen_; }
    /// Leaves the screen that is shown, and only then makes the next.
    void present(const std::function<std::unique_ptr<PartyScreen>()>& make);
    /// Shows a message on the screen, or else on the next one.
    void notify(const QString& message, Notice::Tone tone = Notice::trouble);
    /// Whatever the screen, as guests with phones need not touch the laptop at all.
    void stay_awake_for_phones(bool connected);
    bool is_kept_awake() const { return awake_.has_value(); }

    /// Keeps a strip under the screen for the controllers' legends. While it has one, the laptop stays awake.
    void set_rail_height(qreal height);
    qreal rail_height() const { return rail_height_; }
    const Narrator& narrator() const { return narrator_; }

    /// For `painted`: once, when the frame is on the screen.
    static constexpr auto after_first_paint =
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection);

Q_SIGNALS:
    /// Another screen is shown.
    void presented();
    void painted();
    /// The screen's is_live() may have changed.
    void liveChanged(bool live);

protected:
    /// Deletes every screen, as they hold on to what the window owns.
    void drop_screens();
    /// Brings the window back where saveGeometry() had it, or else gives it a first size that fits the
    /// screen.
    void take_place(const QByteArray& geometry);
    void fit_screen();

    void changeEvent(QEvent* event) override;
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QSize pixels() const { return size() * devicePixelRatioF(); }

    void follow_live();
    void put_off_caches();
    void hold_wake_lock();
    bool focusNextPrevChild(bool) override { return false; }

    std::unique_ptr<PartyScreen> screen_;
    Felt felt_{QSize()};
    QStringList pending_notices_;
    Narrator narrator_{*this};
    bool has_phones_ = false;
    qreal rail_height_ = 0;
    std::optional<platform::WakeLock> awake_;
};

} // namespace parlour::ui
