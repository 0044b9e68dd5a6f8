#include "ui/workshop/encoding_sheet.hpp"

#include "engine/encoding.hpp"
#include "ui/kit/choice.hpp"

#include <QRegularExpression>

namespace parlour::ui {

EncodingSheet::EncodingSheet(Screen& screen, const QString& file_name, std::string bytes,
                             const CodePage& guess, const std::function<void(const CodePage&)>& chosen)
    : Sheet(screen, tr("Do these words look right?"), {900, 0}), bytes_(std::move(bytes)),
      words_(new Label({}, {30, theme::ink, true})) {
    QStringList names;
    std::ranges::transform(code_pages(), std::back_inserter(names),
                           [](const CodePage& page) { return to_qt(page.name); });
    auto* choice = new Choice(tr("Read it as"), names, static_cast<int>(&guess - code_pages().data()),
                              [this](int index) { preview(code_pages()[static_cast<std::size_t>(index)]); });
    offer_focus(choice);
    add_main_button(tr("Import it"), [this, chosen] {
        const CodePage& page = *page_;
        const auto go_on = chosen;
        close();
        go_on(page);
    });
    lay(column(
        {new Label(tr("%1 does not say how its accents are stored. If they are wrong here, try another way.")
                       .arg(isolated(file_name)),
                   {22, theme::soft_ink, false, left}),
         new Panel(strip_ground(), Box(words_).tall(4 * line_height(30)).padded(12)), choice}));
    preview(guess);
}

void EncodingSheet::preview(const CodePage& page) {
    static const QRegularExpression accented(R"([^,;\t\n"]{0,20}[^\x00-\x7F][^,;\t\n"]{0,20})");
    constexpr qsizetype enough_letters = 110;
    page_ = &page;
    const QString text = to_qt(decode(bytes_, &page).text);
    QStringList cells;
    auto matches = accented.globalMatch(text);
    for (int looked = 0; looked < 200 && matches.hasNext() && cells.join(' ').size() < enough_letters;
         ++looked) {
        cells << matches.next().captured().trimmed();
        cells.removeDuplicates();
    }
    words_->set_text(cells.join("  ·  "));
}

} // namespace parlour::ui
