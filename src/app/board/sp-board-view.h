/* The board of a run: it shows a game, moves it smoothly, and turns swipes and clicks into turns.
 *
 * Games and the theme are borrowed: replace them, or set NULL, before they are freed. The board
 * is centred in whatever room it gets, and is never mirrored.
 *
 * Signals:
 *   "steer" (guint direction)       an SpDirection for the pointer's snake
 *   "clicked" (double x, double y)  a handler that returns TRUE keeps the click from steering
 */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-game.h"

#include <gtk/gtk.h>

#define SP_TYPE_BOARD_VIEW (sp_board_view_get_type ())
G_DECLARE_FINAL_TYPE (SpBoardView, sp_board_view, SP, BOARD_VIEW, GtkWidget)

GtkWidget *sp_board_view_new (void);

/* Shows the game as it stands. Call it again whenever the game changes by anything but a tick or
 * a turn: a forfeit, an undo, a seek. */
void sp_board_view_set_game (SpBoardView *self, const SpGame *game);
/* A second game on a board of the same size, whose snakes show through. Tick it first. */
void sp_board_view_set_ghost (SpBoardView *self, const SpGame *ghost);
void sp_board_view_set_theme (SpBoardView *self, const SpTheme *theme);

/* The player's preference. The system's is obeyed as well. */
void sp_board_view_set_animate (SpBoardView *self, gboolean animate);
/* TRUE while ticks flow. Otherwise the view lets the last move or a death play out, for under a
 * second, and then neither wakes nor draws. */
void sp_board_view_set_running (SpBoardView *self, gboolean running);
/* How many times as fast as the game's own clock the ticks come, as in a replay. 1 at first. */
void sp_board_view_set_pace (SpBoardView *self, double pace);

/* After every tick, with the time on the monotonic clock at which it was due. */
void sp_board_view_ticked (SpBoardView *self, gint64 tick_time_us);
/* After a turn was queued, or the queue was emptied. */
void sp_board_view_steered (SpBoardView *self);
/* After a move was refused. */
void sp_board_view_bump (SpBoardView *self, guint snake, SpDirection direction);

/* The snake beside whose head a click steers. Setting a game makes it the first. */
void sp_board_view_set_pointer_snake (SpBoardView *self, guint snake);
/* Of several that one player moves in turn; the others doze. Until this is called, and after
 * setting a game, it is the last that moved. */
void sp_board_view_set_chosen_snake (SpBoardView *self, guint snake);
/* Rings each living head and points the way that it will go. */
void sp_board_view_set_mark_head (SpBoardView *self, gboolean mark_head);
/* Draws @moves, one of U D L R a tick, from where the first snake is now; ticks use them up. The
 * text is copied. NULL, or setting a game, removes the path. */
void sp_board_view_set_path (SpBoardView *self, const char *moves);

/* In the widget's coordinates. FALSE while there is no game, theme or size. */
gboolean sp_board_view_get_board_bounds (SpBoardView *self, graphene_rect_t *bounds);
gboolean sp_board_view_get_cell_bounds (SpBoardView *self, SpCell cell, graphene_rect_t *bounds);
