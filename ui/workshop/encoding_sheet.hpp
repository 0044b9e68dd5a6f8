#pragma once

#include "engine/code_pages.hpp"
#include "ui/kit/sheet.hpp"

namespace parlour::ui {

/// Shows a file's accented words under a guess at its encoding, and lets the user pick another.
class EncodingSheet : public Sheet {
    Q_OBJECT

public:
    EncodingSheet(Screen& screen, const QString& file_name, std::string bytes, const CodePage& guess,
                  const std::function<void(const CodePage&)>& chosen);

private:
    void preview(const CodePage& page);

    std::string bytes_;
    const CodePage* page_ = nullptr;
    Label* words_;
};

} // namespace parlour::ui
