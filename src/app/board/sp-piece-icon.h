/* One piece of the board as an icon, for legends and palettes.
 *
 * It is 24 pixels square unless content-width and content-height say otherwise, and is
 * decoration to a screen reader: put a label beside it.
 */

#pragma once

#include "paint/sp-paint.h"

#include <gtk/gtk.h>

#define SP_TYPE_PIECE_ICON (sp_piece_icon_get_type ())
G_DECLARE_FINAL_TYPE (SpPieceIcon, sp_piece_icon, SP, PIECE_ICON, GtkDrawingArea)

/* Both are copied, here and below, so neither need outlive the call. Either may be NULL. */
GtkWidget *sp_piece_icon_new (const SpPiece *piece, const SpTheme *theme);

void sp_piece_icon_set_piece (SpPieceIcon *self, const SpPiece *piece);
void sp_piece_icon_set_theme (SpPieceIcon *self, const SpTheme *theme);
