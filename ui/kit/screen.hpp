#pragma once

#include "ui/kit/button.hpp"
#include "ui/kit/notice.hpp"
#include "ui/kit/panel.hpp"
#include "ui/kit/tip.hpp"

#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QKeyEvent>

namespace parlour::ui {

class Sheet;

/// One screen. It arranges itself in the size that it is given, routes keys to controls, and shows tips,
/// notices and sheets over its items.
class Screen : public QGraphicsScene {
    Q_OBJECT

public:
    Screen();

    void set_size(QSizeF size);
    /// Arranges everything before it is next painted, pressed or read.
    void arrange_soon();
    void arrange_if_needed();

    /// The topmost, which takes the keys.
    Sheet* sheet() const;
    /// Lays a sheet over the screen, and over any other, which comes back when this one is closed.
    void push_sheet(Sheet* sheet);
    void close_sheet();
    void close_sheets();

    void focus(Control* control);
    Control* focused() const;
    /// The items with words that no sheet covers, in reading order.
    QList<Item*> readable_items() const;

    /// Shows a message until it is dismissed, or play has gone on for a while.
    void notify(const QString& message, Notice::Tone tone = Notice::trouble);

    /// The hue of its felt, if that is not the theme's.
    std::optional<int> felt_hue() const { return felt_hue_; }
    /// The window is about to show something else, or to close.
    virtual void leave() {}
    /// A move is still being shown, so the words on the screen are not its last.
    virtual bool is_moving() const { return false; }

protected:
    void lay(const Box& layout) { root_->lay(layout); }
    void dye_felt(std::optional<int> hue);
    /// Their keys work under a sheet too.
    void set_lasting_controls(QList<Control*> controls) { lasting_controls_ = std::move(controls); }
    /// A key that no sheet took. Says whether the screen used it; if not, it goes to the controls.
    virtual bool take_key(const QKeyEvent&) { return false; }
    /// A sheet has been laid over the screen, or the last one has gone.
    virtual void covered() {}
    virtual void uncovered() {}

    bool event(QEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void helpEvent(QGraphicsSceneHelpEvent*) override {}

private:
    struct Layer {
        Sheet* sheet;
        QPointer<Control> focus_beneath;
    };

    const Item& top_layer() const;
    QRectF room_for_notice() const;
    void route(const QKeyEvent& event);
    bool dismiss_notice(bool at_once);

    Panel* root_;
    Tip* tip_;
    std::vector<Layer> sheets_;
    QList<Control*> lasting_controls_;
    QPointer<Item> notice_;
    QPointer<Control> focus_;
    QElapsedTimer notice_age_;
    Notice::Tone notice_tone_ = Notice::trouble;
    std::optional<int> felt_hue_;
    bool needs_arranging_ = false;
};

} // namespace parlour::ui
