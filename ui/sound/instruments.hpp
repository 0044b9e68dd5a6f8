#pragma once

#include "ui/sound/track.hpp"

/// Things to strike. Each is played on a track at `start` seconds, and a little differently each time.
namespace parlour::ui::sound {

/// The pitch of a degree of C major, counted from the C above middle C. One key lets tunes overlap.
double degree(int number);

/// A hollow block is pitched. A short `decay` makes it a solid one.
void wood_block(Track& track, double start, double hertz, double gain, double decay = 0.014);
/// A board, whose modes lie too close together to have a pitch.
void plank(Track& track, double start, double hertz, double gain, double decay = 0.012);
/// Something soft, or something that lands on felt.
void thud(Track& track, double start, double hertz, double gain, double decay = 0.014);
/// A grain of noise: a tooth, a spark, the edge of a card.
void crackle(Track& track, double start, double hertz, double gain, double length = 0.008);
void marimba(Track& track, double start, double hertz, double gain, double decay = 0.09);
void music_box(Track& track, double start, double hertz, double gain, double decay = 0.12);
/// A coin, or with a lower pitch a blade.
void metal(Track& track, double start, double hertz, double gain, double decay = 0.03);
/// A steel dome, as on a kitchen timer or a shop's counter.
void bell(Track& track, double start, double hertz, double decay, Strikes strikes = {});

} // namespace parlour::ui::sound
