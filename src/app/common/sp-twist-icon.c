#include "app/common/sp-twist-icon.h"

#include "app/board/sp-piece-icon.h"

static void
follow_theme (SpContext *context, SpPieceIcon *icon)
{
  sp_piece_icon_set_theme (icon, sp_context_get_theme (context));
}

GtkWidget *
sp_twist_icon_new (SpContext *context, SpMechanicId twist, int size)
{
  const SpPiece piece = sp_piece_for_mechanic (twist);
  GtkWidget *icon = sp_piece_icon_new (&piece, sp_context_get_theme (context));

  g_object_set (icon, "content-width", size, "content-height", size, "valign", GTK_ALIGN_CENTER,
                NULL);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (follow_theme), icon, 0);
  return icon;
}
