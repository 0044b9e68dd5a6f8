#include "workbook.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <array>
#include <cstring>
#include <memory>
#include <utility>

namespace parlour::sheet {
namespace {

struct PrefixRemover : pugi::xml_tree_walker {
    bool for_each(pugi::xml_node& node) override {
        const auto shorten = [](auto named) {
            if (const char* colon = std::strchr(named.name(), ':')) {
                named.set_name(std::string(colon + 1).c_str());
            }
        };
        shorten(node);
        std::for_each(node.attributes_begin(), node.attributes_end(), shorten);
        // Whatever reads the tree may then recurse.
        constexpr int deepest = 64;
        return depth() < deepest;
    }
};

} // namespace

Parts::Parts(std::string_view zip) {
    const std::unique_ptr<archive, int (*)(archive*)> reader(archive_read_new(), archive_read_free);
    archive_read_support_format_zip_seekable(reader.get());
    int status = archive_read_open_memory(reader.get(), zip.data(), zip.size());
    std::size_t unpacked = 0;
    std::array<char, 65'536> block{};
    archive_entry* entry = nullptr;
    while (status >= ARCHIVE_WARN &&
           (status = archive_read_next_header(reader.get(), &entry)) >= ARCHIVE_WARN) {
        if (status == ARCHIVE_EOF) {
            return;
        }
        const char* name = archive_entry_pathname(entry);
        std::string& text = texts_[name == nullptr ? "" : name];
        // What is counted is what comes out, whatever size the zip declares.
        la_ssize_t size = 0;
        while ((size = archive_read_data(reader.get(), block.data(), block.size())) > 0) {
            unpacked += static_cast<std::size_t>(size);
            if (unpacked > most_unpacked_bytes) {
                throw Refused(Workbook::too_large);
            }
            text.append(block.data(), static_cast<std::size_t>(size));
        }
        status = size < 0 ? ARCHIVE_FATAL : ARCHIVE_OK;
    }
    throw Refused(Workbook::damaged);
}

pugi::xml_node Parts::open(const std::string& name) {
    if (!has(name) || opened_.contains(name)) {
        throw Refused(Workbook::damaged);
    }
    std::string& text = texts_.at(name);
    pugi::xml_document& document = opened_[name];
    PrefixRemover remover;
    if (!document.load_buffer_inplace(text.data(), text.size(),
                                      pugi::parse_default | pugi::parse_ws_pcdata) ||
        !document.traverse(remover)) {
        throw Refused(Workbook::damaged);
    }
    return document.document_element();
}

void CellTaker::put(std::size_t row, std::size_t column, const std::string& text) {
    if (text.empty()) {
        return;
    }
    if (row > most_cells || column >= most_columns) {
        throw Refused(Workbook::too_many_cells);
    }
    Rows& rows = book_.sheets.back().rows;
    if (rows.empty() || std::cmp_not_equal(rows.back().line, row)) {
        rows.push_back({static_cast<int>(row)});
    }
    std::vector<std::string>& cells = rows.back().cells;
    cells_ += column < cells.size() ? 1 : column + 1 - cells.size();
    // One long text can be in any number of cells.
    bytes_ += text.size();
    if (cells_ > most_cells || bytes_ > most_unpacked_bytes) {
        throw Refused(cells_ > most_cells ? Workbook::too_many_cells : Workbook::too_large);
    }
    cells.resize(std::max(cells.size(), column + 1));
    cells[column] = text;
}

Workbook CellTaker::finish() {
    std::erase_if(book_.sheets, [](const Workbook::Sheet& one) { return one.rows.empty(); });
    return std::move(book_);
}

Workbook read_workbook(std::string_view bytes) {
    try {
        Parts parts(bytes);
        CellTaker taker;
        if (parts.has("xl/workbook.xml")) {
            read_xlsx(parts, taker);
        } else if (parts.has("content.xml")) {
            read_ods(parts, taker);
        } else {
            return {Workbook::unknown};
        }
        return taker.finish();
    } catch (const Refused& refused) {
        return {refused.verdict};
    }
}

} // namespace parlour::sheet
