#include "app/board/sp-board-view.h"

#include "app/board/sp-painter-view.h"
#include "app/board/sp-steering.h"
#include "app/toolkit/sp-widgets.h"

#define MINIMUM_SIZE 96
#define NATURAL_SIZE 480

struct _SpBoardView
{
  GtkWidget parent_instance;

  const SpGame *game;
  const SpGame *ghost;
  const SpTheme *theme;
  gboolean animate;
  gboolean running;
  gboolean mark_head;
  double pace;
  guint pointer_snake;
  guint chosen_snake; /* as in a scene */
  char *moves;
  SpPath path;

  SpMotion motion;
  GtkWidget *picture; /* has no painter while there is nothing to show, or a new one is due */
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (SpBoardView, sp_board_view, GTK_TYPE_WIDGET)

static guint steer_signal;
static guint clicked_signal;

static gboolean
is_animated (SpBoardView *self)
{
  gboolean enabled;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-enable-animations", &enabled,
                NULL);
  return self->animate && enabled;
}

static gboolean
is_lively (SpBoardView *self)
{
  return self->running && self->game != NULL && self->game->status == SP_STATUS_PLAYING
         && sp_game_has_clock (self->game);
}

static gboolean
get_layout (SpBoardView *self, SpLayout *layout)
{
  GtkWidget *widget = GTK_WIDGET (self);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  if (self->game == NULL || self->theme == NULL || width <= 0 || height <= 0)
    return FALSE;

  *layout = sp_layout_fit (self->game->board->width, self->game->board->height, width, height,
                           gtk_widget_get_scale_factor (widget));
  return TRUE;
}

static void
show_instant (SpBoardView *self, gint64 now, gboolean animated)
{
  const SpScene scene = {
    .game = self->game,
    .ghost = self->ghost,
    .motion = animated ? &self->motion : NULL,
    .now = now,
    .lively = animated && is_lively (self),
    .mark_heads = self->mark_head,
    .path = self->path,
    .chosen_snake = self->chosen_snake,
  };

  sp_painter_view_show (SP_PAINTER_VIEW (self->picture), &scene);
}

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  SpBoardView *self = SP_BOARD_VIEW (widget);
  gint64 now = gdk_frame_clock_get_frame_time (clock);

  show_instant (self, now, TRUE);
  if (is_lively (self) || !sp_motion_is_over (&self->motion, now))
    return G_SOURCE_CONTINUE;

  self->motion = (SpMotion){ 0 };
  self->frame_callback = 0;
  return G_SOURCE_REMOVE;
}

static void
stop_frames (SpBoardView *self)
{
  if (self->frame_callback != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->frame_callback);
  self->frame_callback = 0;
  self->motion = (SpMotion){ 0 };
}

/* After any change: shows it at once, or leaves that to the frames if the board is moving. */
static void
refresh (SpBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean animated = is_animated (self);

  if (!animated || !gtk_widget_get_mapped (widget)
      || (!is_lively (self) && self->motion.glide_us == 0 && self->motion.bump.end == 0))
    {
      stop_frames (self);
      show_instant (self, 0, animated);
    }
  else if (self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (widget, on_frame, NULL, NULL);
}

static gboolean
painter_serves (SpBoardView *self)
{
  const SpPainter *painter = sp_painter_view_get_painter (SP_PAINTER_VIEW (self->picture));
  SpLayout layout;

  return painter != NULL && get_layout (self, &layout)
         && sp_painter_serves (painter, &layout, self->theme, self->game->rules);
}

static void
restage (SpBoardView *self)
{
  if (!painter_serves (self))
    {
      sp_painter_view_take_painter (SP_PAINTER_VIEW (self->picture), NULL);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    }
  refresh (self);
}

static void
replace_painter (SpBoardView *self)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));
  SpLayout layout;

  /* The old one goes first, so that the new one can have its memory. */
  sp_painter_view_take_painter (SP_PAINTER_VIEW (self->picture), NULL);
  if (!get_layout (self, &layout))
    return;

  sp_painter_view_take_painter (SP_PAINTER_VIEW (self->picture),
                                sp_painter_new (&layout, self->theme, self->game->rules));
  show_instant (self, clock != NULL ? gdk_frame_clock_get_frame_time (clock) : 0,
                is_animated (self));
}

static void
sp_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SpBoardView *self = SP_BOARD_VIEW (widget);

  if (!painter_serves (self))
    replace_painter (self);
  sp_widget_place (self->picture, &(GtkAllocation){ 0, 0, width, height });
}

static void
sp_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MINIMUM_SIZE;
  *natural = NATURAL_SIZE;
}

static void
sp_board_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_board_view_parent_class)->map (widget);
  g_signal_connect_swapped (gtk_widget_get_settings (widget), "notify::gtk-enable-animations",
                            G_CALLBACK (refresh), widget);
  refresh (SP_BOARD_VIEW (widget));
}

static void
sp_board_view_unmap (GtkWidget *widget)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);
  stop_frames (SP_BOARD_VIEW (widget));
  GTK_WIDGET_CLASS (sp_board_view_parent_class)->unmap (widget);
}

static void
on_swipe (GtkWidget *widget, SpDirection direction)
{
  g_signal_emit (widget, steer_signal, 0, direction);
}

static void
on_click (GtkWidget *widget, double x, double y)
{
  SpBoardView *self = SP_BOARD_VIEW (widget);
  const SpSnake *snake;
  SpDirection direction;
  graphene_rect_t head;
  gboolean handled = FALSE;

  g_signal_emit (self, clicked_signal, 0, x, y, &handled);
  snake = self->game != NULL && !handled ? &self->game->snakes[self->pointer_snake] : NULL;
  if (snake != NULL && sp_board_view_get_cell_bounds (self, sp_snake_get_head (snake), &head)
      && sp_steering_for_click (
          (x - head.origin.x) / head.size.width - 0.5, (y - head.origin.y) / head.size.height - 0.5,
          sp_snake_get_intent (snake), !sp_game_has_clock (self->game), &direction))
    g_signal_emit (self, steer_signal, 0, direction);
}

static void
sp_board_view_dispose (GObject *object)
{
  SpBoardView *self = SP_BOARD_VIEW (object);

  stop_frames (self);
  g_clear_pointer (&self->picture, gtk_widget_unparent);
  g_clear_pointer (&self->moves, g_free);

  G_OBJECT_CLASS (sp_board_view_parent_class)->dispose (object);
}

static void
sp_board_view_class_init (SpBoardViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_board_view_dispose;
  widget_class->measure = sp_board_view_measure;
  widget_class->size_allocate = sp_board_view_size_allocate;
  widget_class->map = sp_board_view_map;
  widget_class->unmap = sp_board_view_unmap;

  steer_signal = g_signal_new ("steer", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  clicked_signal = g_signal_new ("clicked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 2,
                                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_board_view_init (SpBoardView *self)
{
  self->animate = TRUE;
  self->pace = 1;
  self->picture = g_object_new (SP_TYPE_PAINTER_VIEW, NULL);
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));

  sp_steering_watch (GTK_WIDGET (self), on_swipe, on_click);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (restage), NULL);
}

GtkWidget *
sp_board_view_new (void)
{
  return g_object_new (SP_TYPE_BOARD_VIEW, NULL);
}

void
sp_board_view_set_game (SpBoardView *self, const SpGame *game)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  self->game = game;
  self->pointer_snake = 0;
  self->chosen_snake = 0;
  self->path.moves = NULL;
  stop_frames (self);
  restage (self);
}

void
sp_board_view_set_ghost (SpBoardView *self, const SpGame *ghost)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  self->ghost = ghost;
  refresh (self);
}

void
sp_board_view_set_theme (SpBoardView *self, const SpTheme *theme)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  self->theme = theme;
  restage (self);
}

void
sp_board_view_set_animate (SpBoardView *self, gboolean animate)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  self->animate = animate;
  refresh (self);
}

void
sp_board_view_set_running (SpBoardView *self, gboolean running)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  /* A pause shows the snake on the very cells that it will go on from. */
  if (!running && is_lively (self))
    stop_frames (self);
  self->running = running;
  refresh (self);
}

void
sp_board_view_set_pace (SpBoardView *self, double pace)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self) && pace > 0);

  self->pace = pace;
}

void
sp_board_view_ticked (SpBoardView *self, gint64 tick_time_us)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self) && self->game != NULL);

  sp_motion_add_tick (&self->motion, self->game, tick_time_us,
                      self->running ? (gint64) (sp_game_get_interval_us (self->game) / self->pace)
                                    : 0);
  refresh (self);
}

void
sp_board_view_steered (SpBoardView *self)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  refresh (self);
}

void
sp_board_view_bump (SpBoardView *self, guint snake, SpDirection direction)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  sp_motion_add_bump (&self->motion, snake, direction, g_get_monotonic_time ());
  refresh (self);
}

void
sp_board_view_set_chosen_snake (SpBoardView *self, guint snake)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self) && self->game != NULL && snake < self->game->n_snakes);

  self->chosen_snake = snake + 1;
  refresh (self);
}

void
sp_board_view_set_pointer_snake (SpBoardView *self, guint snake)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self) && self->game != NULL && snake < self->game->n_snakes);

  self->pointer_snake = snake;
}

void
sp_board_view_set_mark_head (SpBoardView *self, gboolean mark_head)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self));

  self->mark_head = mark_head;
  refresh (self);
}

void
sp_board_view_set_path (SpBoardView *self, const char *moves)
{
  g_return_if_fail (SP_IS_BOARD_VIEW (self) && (moves == NULL || self->game != NULL));

  g_free (self->moves);
  self->moves = g_strdup (moves);
  self->path =
      moves != NULL ? sp_path_from_game (self->game, self->moves) : (SpPath){ .moves = NULL };
  refresh (self);
}

static graphene_rect_t
to_graphene (cairo_rectangle_t box)
{
  return GRAPHENE_RECT_INIT ((float) box.x, (float) box.y, (float) box.width, (float) box.height);
}

gboolean
sp_board_view_get_board_bounds (SpBoardView *self, graphene_rect_t *bounds)
{
  SpLayout layout;

  g_return_val_if_fail (SP_IS_BOARD_VIEW (self), FALSE);

  if (!get_layout (self, &layout))
    return FALSE;
  *bounds = to_graphene (sp_layout_get_frame (&layout));
  return TRUE;
}

gboolean
sp_board_view_get_cell_bounds (SpBoardView *self, SpCell cell, graphene_rect_t *bounds)
{
  SpLayout layout;

  g_return_val_if_fail (SP_IS_BOARD_VIEW (self), FALSE);

  if (!get_layout (self, &layout) || cell >= self->game->board->n_cells)
    return FALSE;
  *bounds = to_graphene (sp_layout_get_cell (&layout, sp_board_x (self->game->board, cell),
                                             sp_board_y (self->game->board, cell)));
  return TRUE;
}
