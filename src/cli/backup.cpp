#include "cli/backup.hpp"

#include "catalogue/catalogue.hpp"
#include "party/backup.hpp"

namespace parlour {

Json check_backup(std::string_view text) {
    const party::Backup backup = party::read_backup(text, open_table);
    return {{"kind", "backup"},
            {"guests", backup.book.roster().listed().size()},
            {"results", backup.book.ledger().rounds().size()},
            {"saves", backup.saves.size()},
            {"workshop", backup.works.size()}};
}

} // namespace parlour
