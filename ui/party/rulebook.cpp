#include "ui/party/rulebook.hpp"

namespace parlour::ui {

RulePage rulings_page(std::vector<Rule> rules) {
    return {QObject::tr("Parlour’s rulings"),
            QObject::tr(
                "The first page is the game’s own rules. These are the details that Parlour had to settle."),
            std::move(rules)};
}

Artist key_picture(int key) {
    return [key](QPainter& painter, const QRectF& box) {
        const qreal width = std::min(box.width(), keycap_width(key_name(key), 40));
        draw_keycap(painter, {box.center().x() - (width / 2), box.center().y() - 20, width, 40},
                    key_name(key), theme::ink);
    };
}

namespace {

constexpr qreal rule_picture = 96;
constexpr qreal rule_gap = 16;

Lettering rule_heading() {
    return {24, theme::ink, true, left};
}

Lettering rule_text() {
    return {20, theme::ink, false, top_left};
}

} // namespace

RulebookSheet::RulebookSheet(Screen& screen, Rulebook book, const Callback& demonstrate)
    : Sheet(screen, {}, {1180, 760}), book_(std::move(book)),
      lead_(new Label({}, {22, theme::soft_ink, false, top_left})),
      rules_(new Pager({.size = {420, 0},
                        .height_for = [this](qreal width) { return rule_height(width); },
                        .stretch = true,
                        .turns_itself = false,
                        .gap = 14},
                       0, [this](std::size_t index) { return make_rule(index); })) {
    Button* back = add_foot_button(tr("Back"), shortcut::left, [this] { turn(-1); });
    if (demonstrate) {
        add_foot_button(tr("Watch it played"), Qt::Key_W, demonstrate);
    }
    Button* next = add_main_button(tr("Next page"), [this] { is_at_end() ? close() : turn(1); });
    connect(rules_, &Pager::arranged, this, [this, back, next] {
        back->setEnabled(chapter_ > 0 || rules_->has_page(-1));
        next->set_text(is_at_end() ? tr("Got it") : tr("Next page"));
    });
    lay(column({lead_, Box(rules_).fill()}).spaced(18));
    open_chapter(0);
}

qreal RulebookSheet::rule_height(qreal width) const {
    const qreal words = width - rule_picture - rule_gap - 1;
    qreal height = rule_picture;
    for (const Rule& rule : chapter().rules) {
        height = std::max(height, text_size(rule.heading, rule_heading(), words).height() +
                                      text_size(rule.text, rule_text(), words).height() + 3);
    }
    return height;
}

Item* RulebookSheet::make_rule(std::size_t index) const {
    const Rule& rule = chapter().rules.at(index);
    const Artist picture = [artist = rule.picture](QPainter& painter, const QRectF& box) {
        const PictureText small_print;
        artist(painter, box);
    };
    return new Panel(
        {},
        row({icon(picture, rule_picture).aligned(Qt::AlignTop),
             column({new Label(rule.heading, rule_heading()), Box(new Label(rule.text, rule_text())).grow()})
                 .spaced(0)
                 .fill()})
            .spaced(rule_gap));
}

bool RulebookSheet::take_key(const QKeyEvent& event) {
    if (event.key() == shortcut::rules) {
        close();
    } else if (event.key() == shortcut::right) {
        turn(1);
    } else {
        return false;
    }
    return true;
}

void RulebookSheet::turn(int direction) {
    if (!rules_->turn(direction) && (direction < 0 ? chapter_ > 0 : !is_at_end())) {
        open_chapter(direction < 0 ? chapter_ - 1 : chapter_ + 1);
    }
}

void RulebookSheet::open_chapter(std::size_t number) {
    chapter_ = number;
    set_title(chapter().title);
    lead_->set_text(chapter().lead);
    rules_->set_count(chapter().rules.size());
    rules_->show_index(0);
}

} // namespace parlour::ui
