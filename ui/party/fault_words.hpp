#pragma once

#include "engine/cause.hpp"

#include <QCoreApplication>

namespace parlour::ui {

/// In the language that is being spoken. Keys and values of the file stay as they are.
inline QString in_words(const Cause& cause) {
    return QString::fromStdString(cause.words(
        [](const char* pattern) { return QCoreApplication::translate("Cause", pattern).toStdString(); }));
}

} // namespace parlour::ui
