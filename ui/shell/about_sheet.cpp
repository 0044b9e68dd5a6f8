#include "ui/shell/about_sheet.hpp"

#include "engine/built_in.hpp"
#include "ui/kit/pager.hpp"
#include "ui/party/parts.hpp"
#include <parlour_install.hpp>

#include <QCoreApplication>
#include <QDesktopServices>
#include <QDir>
#include <QUrl>

namespace parlour::ui {
namespace {

Item* library_line(const Json& library) {
    const auto words = [&](const char* key) { return to_qt(library.at(key).get<std::string>()); };
    return new Panel(strip_ground(),
                     column({row({one_line(words("name"), {21, theme::ink, true, left}),
                                  Box(one_line(words("licence"), {19, theme::ink, false, right})).fill()}),
                             one_line("© " + words("by"), {18, theme::soft_ink, false, left})})
                         .spaced(0)
                         .padded(10, 3));
}

} // namespace

AboutSheet::AboutSheet(PartyScreen& screen) : PartySheet(screen, "Parlour " PARLOUR_VERSION, {1240, 740}) {
    if (const QDir terms(QCoreApplication::applicationDirPath() + "/" PARLOUR_LICENCES); terms.exists()) {
        add_foot_button(tr("Read the licences"), shortcut::open,
                        [terms] { QDesktopServices::openUrl(QUrl::fromLocalFile(terms.canonicalPath())); });
        add_foot_note(QDir::toNativeSeparators(terms.canonicalPath()));
    }
    add_main_button(tr("Back"));
    const Json libraries = built_in("shell/libraries.json").at("libraries");
    lay(column(
        {new Label(tr("Parlour is free, under the MIT licence. It is made with the work below. The sources "
                      "of the LGPL libraries are offered beside each download."),
                   {22, theme::ink, false, left}),
         Box(new Pager({.size = {370, 58}, .gap = 6}, libraries.size(), [libraries](std::size_t index) {
             return library_line(libraries[index]);
         })).fill()}));
}

} // namespace parlour::ui
