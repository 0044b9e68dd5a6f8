#pragma once

#include <Qt>

/// The keys that mean the same all over Parlour. A game's own are in its presenter.
namespace parlour::ui::shortcut {

inline constexpr int next = Qt::Key_Space;
/// What a presenter's clicker sends. Screens get it as `next`.
inline constexpr int clicker = Qt::Key_PageDown;
inline constexpr int back = Qt::Key_Escape;
inline constexpr int enter = Qt::Key_Return;
inline constexpr int erase = Qt::Key_Backspace;
inline constexpr int left = Qt::Key_Left;
inline constexpr int right = Qt::Key_Right;
inline constexpr int up = Qt::Key_Up;
inline constexpr int down = Qt::Key_Down;
/// The others in a row of choices count on from it.
inline constexpr int first_choice = Qt::Key_1;

inline constexpr int rules = Qt::Key_F1;
inline constexpr int settings = Qt::Key_F2;
inline constexpr int mute = Qt::Key_F3;
inline constexpr int phones = Qt::Key_F4;
inline constexpr int full_screen = Qt::Key_F11;
/// With Ctrl.
inline constexpr int quit = Qt::Key_Q;

// Places.
inline constexpr int guests = Qt::Key_G;
inline constexpr int tonight = Qt::Key_S;
inline constexpr int saved_games = Qt::Key_P;
inline constexpr int workshop = Qt::Key_W;
inline constexpr int party_night = Qt::Key_N;
inline constexpr int programme = Qt::Key_E;
inline constexpr int about = Qt::Key_A;
inline constexpr int finale = Qt::Key_F;

// On sheets, and round a game.
inline constexpr int add = Qt::Key_A;
inline constexpr int remove = Qt::Key_R;
inline constexpr int undo = Qt::Key_Z;
inline constexpr int redo = Qt::Key_Y;
inline constexpr int yes = Qt::Key_Y;
inline constexpr int cancel = Qt::Key_C;
inline constexpr int give_up = Qt::Key_X;
inline constexpr int skip = Qt::Key_K;
inline constexpr int start_anew = Qt::Key_N;
inline constexpr int player = Qt::Key_N;
inline constexpr int claim = Qt::Key_C;
inline constexpr int lock = Qt::Key_L;
inline constexpr int swap_teams = Qt::Key_T;

// Files, and the workshop.
inline constexpr int open = Qt::Key_O;
inline constexpr int save = Qt::Key_S;
inline constexpr int back_up = Qt::Key_B;
inline constexpr int certificates = Qt::Key_C;
inline constexpr int import_file = Qt::Key_I;
/// With Ctrl it works anywhere.
inline constexpr int paste = Qt::Key_V;
inline constexpr int edit = Qt::Key_E;
inline constexpr int notes = Qt::Key_N;
inline constexpr int export_file = Qt::Key_E;
inline constexpr int as_json = Qt::Key_J;
inline constexpr int print = Qt::Key_P;
inline constexpr int discard = Qt::Key_D;
inline constexpr int invent = Qt::Key_M;
inline constexpr int usual_picture = Qt::Key_W;

constexpr bool is_arrow(int key) {
    return key >= left && key <= down;
}

} // namespace parlour::ui::shortcut
