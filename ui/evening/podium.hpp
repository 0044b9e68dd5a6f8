#pragma once

#include "ui/evening/honours.hpp"

namespace parlour::ui {

/// Where everything stands on a podium. It has a step for each of the first three places that somebody has.
struct PodiumStep {
    int place = 1;
    QRectF block;
    /// The first of those who stand on it, among the honours.
    std::size_t first = 0;
    /// For each of them, room for a face over a name.
    std::vector<QRectF> spots = {};
};

/// The best first. Equals share a step, which is as wide as they need.
std::vector<PodiumStep> podium_steps(const QRectF& box, const std::vector<Honour>& honours);
void draw_podium(QPainter& painter, const QRectF& box, const std::vector<Honour>& honours);

} // namespace parlour::ui
