#pragma once

#include "engine/solo/contest.hpp"
#include "ui/table/sheet.hpp"

namespace parlour::ui {

/// The name of a contest's guest, who need not have given one.
QString guest_name(const solo::Contest& contest, std::size_t guest);

/// Who takes part in a contest.
class ContestSheet : public Sheet {
    Q_OBJECT

public:
    ContestSheet(Screen& screen, std::string game);

private:
    void start();

    std::string game_;
    std::vector<std::string> names_;
    std::size_t count_ = 0;
    QString code_;
    QList<Item*> fields_;
    Label* remark_ = nullptr;
};

/// How a contest ended.
class RankingSheet : public Sheet {
    Q_OBJECT

public:
    RankingSheet(Screen& screen, const solo::Contest& contest, const std::string& game,
                 const std::optional<std::string>& code);
};

} // namespace parlour::ui
