#include "ui/games/soqquadro/picture_sheet.hpp"

#include "ui/games/soqquadro/card_face.hpp"
#include "ui/kit/pager.hpp"
#include "ui/party/drawn_control.hpp"

#include <QDir>

namespace parlour::ui::soqquadro {
namespace {

QStringList pictures_on_offer() {
    QStringList names;
    for (const QString folder : {"soqquadro/art/features", "shell/art/avatars", "one/art/charms",
                                 "xob/art/charms", "one/art/rooms", "xob/art/rooms"}) {
        for (const QString& file : QDir(":/" + folder).entryList()) {
            names << folder + '/' + file.section('.', 0, 0);
        }
    }
    names.removeAll("shell/art/avatars/nobody");
    return names;
}

Item* picture_cell(const QString& name, Callback pick) {
    const std::string word = name.section('/', -1).replace('-', ' ').toStdString();
    const auto look = [name](QPainter& painter, const QRectF& box, const DrawnControl& self) {
        fill_rounded(painter, box, 12,
                     self.hovered() ? theme::pale_yellow : theme::faded(theme::card_shade, 0.5));
        draw_art(painter, name, inset(box, 6));
    };
    return new DrawnControl(card_words(as_spoken({.features = {word}, .language = "en"})), 12, look,
                            std::move(pick));
}

} // namespace

PictureSheet::PictureSheet(PartyScreen& screen, const std::function<void(const QString&)>& chosen,
                           const Callback& from_file)
    : PartySheet(screen, tr("Pick a picture, or drop in your own"), {1240, 760}) {
    const auto picks = [this, chosen](const QString& name) {
        return [this, chosen, name] {
            chosen(name);
            close();
        };
    };
    add_foot_button(tr("The word’s own"), shortcut::usual_picture, picks({}));
    add_foot_note(tr("A photo or a drawing, up to 100 MB"));
    add_main_button(tr("From a file…"), from_file);
    const QStringList names = pictures_on_offer();
    lay(new Pager({.size = {92, 92}, .gap = 8}, static_cast<std::size_t>(names.size()),
                  [names, picks](std::size_t index) {
                      const QString& name = names[static_cast<qsizetype>(index)];
                      return picture_cell(name, picks(name));
                  }));
}

} // namespace parlour::ui::soqquadro
