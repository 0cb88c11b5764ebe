#include "app/board/sp-piece-icon.h"

#include "paint/sp-ink.h"

#define USUAL_SIZE 24

struct _SpPieceIcon
{
  GtkDrawingArea parent_instance;

  SpPiece piece;
  SpFoodLook food; /* owns its colour, and has no name */
  SpTheme theme;
  gboolean has_theme;
};

G_DEFINE_FINAL_TYPE (SpPieceIcon, sp_piece_icon, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SpPieceIcon *self = SP_PIECE_ICON (area);
  int size = MIN (width, height);

  if (!self->has_theme)
    return;

  cairo_translate (cr, floor ((width - size) / 2.0), floor ((height - size) / 2.0));
  sp_paint_piece (cr, size, gtk_widget_get_scale_factor (GTK_WIDGET (self)), &self->theme,
                  &self->piece);
}

static void
sp_piece_icon_finalize (GObject *object)
{
  g_free (SP_PIECE_ICON (object)->food.color);

  G_OBJECT_CLASS (sp_piece_icon_parent_class)->finalize (object);
}

static void
sp_piece_icon_class_init (SpPieceIconClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_piece_icon_finalize;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_piece_icon_init (SpPieceIcon *self)
{
  GtkDrawingArea *area = GTK_DRAWING_AREA (self);

  self->piece.kind = SP_PIECE_FLOOR;
  gtk_drawing_area_set_content_width (area, USUAL_SIZE);
  gtk_drawing_area_set_content_height (area, USUAL_SIZE);
  gtk_drawing_area_set_draw_func (area, draw, NULL, NULL);
}

GtkWidget *
sp_piece_icon_new (const SpPiece *piece, const SpTheme *theme)
{
  SpPieceIcon *self = g_object_new (SP_TYPE_PIECE_ICON, NULL);

  sp_piece_icon_set_piece (self, piece);
  sp_piece_icon_set_theme (self, theme);
  return GTK_WIDGET (self);
}

void
sp_piece_icon_set_piece (SpPieceIcon *self, const SpPiece *piece)
{
  g_return_if_fail (SP_IS_PIECE_ICON (self));

  g_clear_pointer (&self->food.color, g_free);
  self->piece = piece != NULL ? *piece : (SpPiece){ .kind = SP_PIECE_FLOOR };
  if (self->piece.kind == SP_PIECE_FOOD)
    {
      self->food.shape = self->piece.food->shape;
      self->food.color = g_strdup (self->piece.food->color);
      self->piece.food = &self->food;
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
sp_piece_icon_set_theme (SpPieceIcon *self, const SpTheme *theme)
{
  g_return_if_fail (SP_IS_PIECE_ICON (self));

  self->has_theme = theme != NULL;
  if (theme != NULL)
    self->theme = sp_theme_copy_look (theme);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
