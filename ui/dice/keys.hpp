#pragma once

#include <Qt>

#include <array>

namespace parlour::ui::dice_key {

/// One for each die.
inline constexpr int first_reroll = Qt::Key_1;
inline constexpr int swap = Qt::Key_3;
/// In the order of dice::every_trick.
inline constexpr std::array tricks{Qt::Key_Q, Qt::Key_W, Qt::Key_E, Qt::Key_R,
                                   Qt::Key_Z, Qt::Key_X, Qt::Key_V, Qt::Key_B};
/// While Space does something else.
inline constexpr int keep = Qt::Key_K;
inline constexpr int hint = Qt::Key_H;
inline constexpr int take_back = Qt::Key_U;
inline constexpr int own_dice = Qt::Key_D;
inline constexpr int pass_laptop = Qt::Key_P;
inline constexpr int again = Qt::Key_A;
inline constexpr int review = Qt::Key_R;

inline constexpr int tokens = Qt::Key_T;
inline constexpr int options = Qt::Key_O;
inline constexpr int options_too = Qt::Key_M;
inline constexpr int log = Qt::Key_L;

inline constexpr int graph = Qt::Key_G;
inline constexpr int costliest = Qt::Key_C;
inline constexpr int fairness = Qt::Key_D;
/// Under Options, where D is for real dice.
inline constexpr int fairness_in_options = Qt::Key_F;
inline constexpr int code = Qt::Key_C;
inline constexpr int copy = Qt::Key_C;
inline constexpr int share = Qt::Key_S;
inline constexpr int bag = Qt::Key_C;
inline constexpr int weekly = Qt::Key_W;

} // namespace parlour::ui::dice_key
