#include "app/board/sp-board-picture.h"

#include "paint/sp-ink.h"
#include "paint/sp-paint.h"
#include "paint/sp-sample.h"

#define MINIMUM_SIZE 32
#define NATURAL_WIDTH 240
/* However narrow a board is, it asks for no more than this many times its width. */
#define TALLEST 1.25
/* With cells smaller than this, drawing at twice the size fills the room more exactly. */
#define COARSE_CELL 12

struct _SpBoardPicture
{
  GtkDrawingArea parent_instance;

  SpGame *game;
  SpTheme theme;
  gboolean has_theme;
};

G_DEFINE_FINAL_TYPE (SpBoardPicture, sp_board_picture, GTK_TYPE_DRAWING_AREA)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  SpBoardPicture *self = SP_BOARD_PICTURE (area);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (self));
  const SpBoard *board;
  SpLayout layout;

  if (self->game == NULL || !self->has_theme)
    return;

  board = self->game->board;
  layout = sp_layout_fit (board->width, board->height, width, height, scale);
  if (layout.cell < COARSE_CELL)
    layout = sp_layout_fit (board->width, board->height, width, height, 2 * scale);
  sp_paint_game (cr, &layout, &self->theme, self->game);
}

static GtkSizeRequestMode
sp_board_picture_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sp_board_picture_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  const SpGame *game = SP_BOARD_PICTURE (widget)->game;
  GtkDrawingArea *area = GTK_DRAWING_AREA (widget);
  int wanted_width = gtk_drawing_area_get_content_width (area);
  int wanted_height = gtk_drawing_area_get_content_height (area);
  int width = wanted_width > 0 ? wanted_width : NATURAL_WIDTH;
  double aspect = game != NULL ? sp_layout_get_aspect (game->board->width, game->board->height) : 1;

  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    {
      *minimum = MAX (MINIMUM_SIZE, wanted_width);
      *natural = MAX (*minimum, width);
    }
  else
    {
      *minimum = MAX (MINIMUM_SIZE, wanted_height);
      *natural = wanted_height > 0 ? *minimum
                                   : MAX (*minimum, (int) ceil ((for_size > 0 ? for_size : width)
                                                                * MIN (1 / aspect, TALLEST)));
    }
}

static void
sp_board_picture_finalize (GObject *object)
{
  g_clear_pointer (&SP_BOARD_PICTURE (object)->game, sp_game_free);

  G_OBJECT_CLASS (sp_board_picture_parent_class)->finalize (object);
}

static void
sp_board_picture_class_init (SpBoardPictureClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_board_picture_finalize;
  widget_class->get_request_mode = sp_board_picture_get_request_mode;
  widget_class->measure = sp_board_picture_measure;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_board_picture_init (SpBoardPicture *self)
{
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self), draw, NULL, NULL);
}

GtkWidget *
sp_board_picture_new (void)
{
  return g_object_new (SP_TYPE_BOARD_PICTURE, NULL);
}

static void
take_game (SpBoardPicture *self, SpGame *game)
{
  g_clear_pointer (&self->game, sp_game_free);
  self->game = game;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sp_board_picture_set_rules (SpBoardPicture *self, const SpRules *rules)
{
  g_return_if_fail (SP_IS_BOARD_PICTURE (self));

  take_game (self, rules != NULL ? sp_game_new (rules, rules->seed, SP_ASSIST_NONE) : NULL);
}

void
sp_board_picture_set_sample (SpBoardPicture *self)
{
  g_return_if_fail (SP_IS_BOARD_PICTURE (self));

  take_game (self, sp_sample_game_new ());
}

void
sp_board_picture_set_snake_sample (SpBoardPicture *self)
{
  g_return_if_fail (SP_IS_BOARD_PICTURE (self));

  take_game (self, sp_sample_snake_new ());
}

void
sp_board_picture_set_theme (SpBoardPicture *self, const SpTheme *theme)
{
  g_return_if_fail (SP_IS_BOARD_PICTURE (self));

  self->has_theme = theme != NULL;
  if (theme != NULL)
    self->theme = sp_theme_copy_look (theme);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
