#include "ui/phones/page.hpp"

#include "engine/json.hpp"
#include "engine/limits.hpp"
#include "ui/kit/text.hpp"

#include <QCoreApplication>
#include <QDirIterator>
#include <QHash>

namespace parlour::ui::phones {
namespace {

/// From each path that is served to its resource.
QHash<QByteArray, QString> served_resources() {
    QHash<QByteArray, QString> resources{{"/", ":/page/index.html"},
                                         {"/font.otf", ":/shell/fonts/Cabin-Bold.otf"}};
    for (QDirIterator files(":/", {"*.svg", "*.js", "*.css", "*.mp4"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QString resource = files.next();
        if (resource.startsWith(":/page/") || resource.contains("/art/")) {
            resources.insert(resource.mid(1).toUtf8(), resource);
        }
    }
    return resources;
}

std::vector<std::pair<QByteArray, QString>> page_words() {
    return {
        {"language", spoken_language().replace('_', '-')},
        {"offline", QCoreApplication::translate("Page", "Offline. Looking for the laptop…")},
        {"code", QCoreApplication::translate("Page", "Room code, as on the laptop")},
        {"join", QCoreApplication::translate("Page", "Join")},
        {"name", QCoreApplication::translate("Page", "Your name, if you like")},
        {"late", QCoreApplication::translate("Page", "The game had moved on, so that tap did not count.")},
        {"longest_name", QString::number(parlour::limits::name_characters)},
    };
}

QByteArray words_as_json() {
    Json words;
    for (const auto& [key, text] : page_words()) {
        words[key.toStdString()] = text.toStdString();
    }
    return QByteArray::fromStdString(words.dump());
}

QByteArray with_words(QByteArray html) {
    for (const auto& [key, text] : page_words()) {
        html.replace(QByteArray("{{" + key + "}}"), text.toHtmlEscaped().toUtf8());
    }
    return html;
}

} // namespace

std::optional<PageFile> page_file(const QByteArray& path) {
    static const QHash<QByteArray, QString> resources = served_resources();
    static const QHash<QString, QByteArray> types{{"html", "text/html; charset=utf-8"},
                                                  {"css", "text/css; charset=utf-8"},
                                                  {"js", "text/javascript; charset=utf-8"},
                                                  {"svg", "image/svg+xml"},
                                                  {"mp4", "video/mp4"},
                                                  {"otf", "font/otf"}};
    if (path == "/words.json" || path.startsWith("/words/")) {
        const Speaking phones(best_language(QString::fromLatin1(path).section('/', 2).split(',')));
        return PageFile{"application/json", words_as_json()};
    }
    QFile file(resources.value(path));
    if (!resources.contains(path) || !file.open(QIODevice::ReadOnly)) {
        return std::nullopt;
    }
    return PageFile{types.value(file.fileName().section('.', -1)),
                    path == "/" ? with_words(file.readAll()) : file.readAll()};
}

} // namespace parlour::ui::phones
