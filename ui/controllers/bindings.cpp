#include "ui/controllers/bindings.hpp"

namespace parlour::ui::controllers {
namespace {

/// As many as one thumb has.
using Cluster = std::vector<Binding>;
constexpr std::size_t cluster_size = 4;

Binding binding_of(const Offer& offer) {
    const QString picture = offer.pictures.value(0);
    return {.label = offer.label.section('\n', 0, 0),
            .take = offer.dimmed ? Callback() : offer.take,
            .picture = picture.startsWith("data:") ? QString() : picture};
}

/// Rows of one size share a cluster, unless they have labels. What stands aside is the phone's own business.
std::vector<Cluster> clusters_of(std::vector<PhoneView::Row> rows) {
    std::erase_if(rows, [](const PhoneView::Row& row) { return row.size == PhoneView::Row::aside; });
    std::ranges::stable_sort(rows, std::greater(), &PhoneView::Row::size);
    std::vector<Cluster> clusters;
    const PhoneView::Row* before = nullptr;
    for (const PhoneView::Row& row : rows) {
        bool apart =
            before == nullptr || before->size != row.size || !row.label.isEmpty() || !before->label.isEmpty();
        for (const Offer& offer : row.buttons) {
            if (offer.id == "next") {
                continue;
            }
            // A long row says its label again on each page.
            const bool is_headed =
                apart || (clusters.back().size() == cluster_size && clusters.size() % 2 == 0);
            if (std::exchange(apart, false) || clusters.back().size() == cluster_size) {
                clusters.emplace_back();
            }
            clusters.back().push_back(binding_of(offer));
            clusters.back().back().heading = is_headed ? row.label : QString();
            before = &row;
        }
    }
    return clusters;
}

/// From left to right, as the offers stand, and one alone at the bottom.
PadButton place_in(PadButton leftmost, std::size_t index, std::size_t count) {
    const std::size_t place = count == 1 ? 1 : (count == 2 ? 2 * index : index);
    return static_cast<PadButton>(static_cast<std::size_t>(leftmost) + place);
}

} // namespace

std::vector<Binding> bind_buttons(const PhoneView& view, std::size_t page, const Callback& turn_page) {
    const std::vector<Cluster> clusters = clusters_of(view.rows);
    const std::size_t pages = std::max<std::size_t>(1, (clusters.size() + 1) / 2);
    std::vector<Binding> bindings;
    for (std::size_t own = 2 * (page % pages);
         const PadButton leftmost : {PadButton::face_left, PadButton::cross_left}) {
        const Cluster cluster = own < clusters.size() ? clusters[own++] : Cluster();
        for (std::size_t index = 0; index < cluster.size(); ++index) {
            bindings.push_back(cluster[index]);
            bindings.back().button = place_in(leftmost, index, cluster.size());
        }
    }
    if (pages > 1) {
        bindings.push_back({PadButton::shoulder, QObject::tr("More"), turn_page});
    }
    for (const PhoneView::Row& row : view.rows) {
        if (const auto next = std::ranges::find(row.buttons, QString("next"), &Offer::id);
            next != row.buttons.end()) {
            bindings.push_back(binding_of(*next));
        }
    }
    return bindings;
}

} // namespace parlour::ui::controllers
