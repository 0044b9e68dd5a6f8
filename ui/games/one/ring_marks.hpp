#pragma once

#include "ui/games/one/ring_geometry.hpp"
#include "ui/games/one/words.hpp"
#include "ui/kit/hotspot.hpp"

#include <functional>

namespace parlour::ui::one {

/// Shows on the ring what is at stake: before a throw, where the round could end; after one, where each
/// decision leads.
class RingMarks : public Group {
public:
    using Chosen = std::function<void(const dice::Action&)>;

    /// It has the same place as the ring.
    RingMarks(QGraphicsItem* parent, const QRectF& place, Chosen chosen)
        : Group(parent, place), chosen_(std::move(chosen)) {}

    void present(const Round& round);

private:
    void mark_endings(const Round& round, const RingGeometry& shape);
    void mark_rerolls(const Round& round, const RingGeometry& shape, std::size_t die);
    void mark_decision(const Round& round, const RingGeometry& shape, const Round::Preview& preview);
    Hotspot<Drawing>* add(const QString& name, const QRectF& place, const QString& tip, const Artist& artist);

    Chosen chosen_;
};

} // namespace parlour::ui::one
