/* A still picture of a board at tick 0, for previews and for samples of themes.
 *
 * Unless it has a content height, it asks for the one that suits its width. It centres the board
 * in whatever it gets.
 */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-game.h"

#include <gtk/gtk.h>

#define SP_TYPE_BOARD_PICTURE (sp_board_picture_get_type ())
G_DECLARE_FINAL_TYPE (SpBoardPicture, sp_board_picture, SP, BOARD_PICTURE, GtkDrawingArea)

GtkWidget *sp_board_picture_new (void);

/* Takes a reference. NULL shows nothing. */
void sp_board_picture_set_rules (SpBoardPicture *self, const SpRules *rules);
/* Shows a small scene with one of most things, in place of rules: a sample of the theme. */
void sp_board_picture_set_sample (SpBoardPicture *self);
/* The same with nothing but a large snake. */
void sp_board_picture_set_snake_sample (SpBoardPicture *self);
/* Copies the colours and style, so the theme need not outlive the call. */
void sp_board_picture_set_theme (SpBoardPicture *self, const SpTheme *theme);
