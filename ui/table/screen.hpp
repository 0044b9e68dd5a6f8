#pragma once

#include "ui/table/button.hpp"
#include "ui/table/host.hpp"
#include "ui/table/notice.hpp"
#include "ui/table/tip.hpp"

#include "ui/table/motion.hpp"
#include <QElapsedTimer>
#include <QGraphicsScene>
#include <QPointer>

namespace parlour::ui {

class Sheet;

/// One screen of Parlour. It routes keys to controls, and shows tips, notices and sheets over its items.
class Screen : public QGraphicsScene {
    Q_OBJECT

public:
    explicit Screen(Host& host);

    Host& host() const { return host_; }
    /// The parent of the screen's own items.
    Item* root() const { return root_; }
    Sheet* sheet() const;

    /// Lays a sheet over the screen, in place of any other. It takes the keys until it is closed.
    template <class Kind, class... Arguments>
    Kind* open(Arguments&&... arguments) {
        close_sheet();
        auto* opened = new Kind(*this, std::forward<Arguments>(arguments)...);
        adopt_sheet(opened);
        return opened;
    }
    void close_sheet();

    void focus(Control* control);
    Control* focused() const;
    /// The items with words that no sheet covers, in reading order.
    QList<Item*> readable_items() const;

    /// Shows a message until it is dismissed, or play has gone on for a while.
    void notify(const QString& message, Notice::Tone tone = Notice::trouble);

    /// The window is about to show something else, or to close.
    virtual void leave() {}
    /// A move is still being shown, so the words on the screen are not its last.
    virtual bool is_moving() const { return false; }
    /// A game is running that nobody need touch for minutes, so neither screen nor sound may go to sleep.
    bool is_live() const { return live_; }

Q_SIGNALS:
    void liveChanged();

protected:
    struct Link {
        QString text;
        int key;
        Callback action;
    };

    /// The bar along the top: the way back, the title, and `links` on the right.
    QList<Button*> add_bar(const QString& title, const std::vector<Link>& links);
    /// A row of quiet buttons that starts, ends or is centred at `anchor`.
    QList<Button*> add_links(const std::vector<Link>& links, QPointF anchor, Qt::AlignmentFlag align);
    /// Mute and full screen, at the top right.
    void add_corner_buttons();
    void set_live(bool live);
    Link phones_link();
    /// Where the bar's first button leads.
    virtual Link way_back();

    /// A key that no sheet took. Says whether the screen used it; if not, it goes to the controls.
    virtual bool take_key(const QKeyEvent&) { return false; }
    /// A sheet has been laid over the screen.
    virtual void covered() {}

    bool event(QEvent* event) override;
    void mouseMoveEvent(QGraphicsSceneMouseEvent* event) override;
    void mousePressEvent(QGraphicsSceneMouseEvent* event) override;
    void helpEvent(QGraphicsSceneHelpEvent*) override {}

private:
    void adopt_sheet(Sheet* sheet);
    void route(const QKeyEvent& event);
    bool dismiss_notice(bool at_once);

    Host& host_;
    bool live_ = false;
    /// They work under a sheet too.
    QList<Control*> corner_buttons_;
    Item* root_;
    Tip* tip_;
    QPointer<Item> sheet_;
    QPointer<Item> notice_;
    QPointer<Control> focus_;
    QPointer<Control> focus_under_sheet_;
    QElapsedTimer notice_age_;
    Notice::Tone notice_tone_ = Notice::trouble;
};

/// Queues a sound for an item on a screen. A motion that is skipped is silent.
void cue_sound(const Item& item, Tune tune, Motion& motion);

} // namespace parlour::ui
