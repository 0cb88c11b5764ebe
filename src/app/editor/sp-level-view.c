#include "app/editor/sp-level-view.h"

#include "engine/sp-line.h"
#include "paint/sp-ink.h"
#include "paint/sp-paint.h"
#include "paint/sp-painter.h"

/* So that a mark on a tiny cell can still be seen. */
#define SMALLEST_MARK 9.0
#define ZOOMED_CELL 36
/* The whole board is painted again for each cell of a stroke. */
#define LONGEST_ZOOMED_SIDE 2000

struct _SpLevelView
{
  GtkWidget parent_instance;

  SpContext *context;
  SpDraft *draft;
  gboolean show_line;
  guint n_played;
  gboolean zoomed;
  SpBrush brush; /* without its food */
  SpSheetSpot spot;
  SpCursorStyle style;

  GskRenderNode *board; /* kept, so that moving the cursor does not paint it again */
};

G_DEFINE_FINAL_TYPE (SpLevelView, sp_level_view, GTK_TYPE_WIDGET)

static SpLayout
get_layout (SpLevelView *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  GtkWidget *widget = GTK_WIDGET (self);

  return sp_layout_fit (level->width, level->height, gtk_widget_get_width (widget),
                        gtk_widget_get_height (widget), gtk_widget_get_scale_factor (widget));
}

static graphene_rect_t
to_rect (cairo_rectangle_t box)
{
  return GRAPHENE_RECT_INIT (box.x, box.y, box.width, box.height);
}

static GdkRGBA
get_color (SpLevelView *self, SpColorRole role, float alpha)
{
  SpColor color = sp_context_get_theme (self->context)->colors[role];

  return (GdkRGBA){ (float) color.red, (float) color.green, (float) color.blue, alpha };
}

static void
forget_board (SpLevelView *self)
{
  g_clear_pointer (&self->board, gsk_render_node_unref);
  if (self->zoomed)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  else
    gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Falls and switches of snake would make nonsense of the rest, so this has only the next move. */
static SpPath
lay_gravity_path (const SpGame *game, SpLineReader reader, char move[2])
{
  const SpSnake *snake;

  if (!sp_line_read (&reader))
    return (SpPath){ 0 };
  snake = &game->snakes[reader.snake];
  move[0] = sp_direction_to_letter (reader.direction);
  return (SpPath){ move, sp_snake_get_head (snake), snake->direction, game->tick };
}

static void
paint_line (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpRules *level,
            const char *line, guint n_played)
{
  g_autoptr (SpGame) game = sp_game_new (level, level->seed, SP_ASSIST_NONE);
  g_autoptr (SpPainter) painter = sp_painter_new (layout, theme, level);
  SpLineReader reader = { .rest = line };
  char move[2] = "";

  for (guint i = 0; i < n_played; i++)
    sp_line_play_move (&reader, game);
  sp_painter_set_scene (painter, &(SpScene){ .game = game,
                                             .path = sp_rules_has_gravity (level)
                                                         ? lay_gravity_path (game, reader, move)
                                                         : sp_path_from_game (game, reader.rest) });
  sp_painter_paint (painter, cr);
}

static GskRenderNode *
paint_board (SpLevelView *self, const SpLayout *layout)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  const SpTheme *theme = sp_context_get_theme (self->context);
  const char *proof = sp_draft_get_proof (self->draft);
  graphene_rect_t frame = to_rect (sp_layout_get_frame (layout));
  GskRenderNode *node = gsk_cairo_node_new (&frame);
  g_autoptr (cairo_t) cr = gsk_cairo_node_get_draw_context (node);

  if (self->show_line && proof != NULL)
    paint_line (cr, layout, theme, level, proof, self->n_played);
  else
    sp_paint_map (cr, layout, theme, level);
  return node;
}

static void
append_ring (GtkSnapshot *snapshot, graphene_rect_t bounds, float outset, float width,
             GdkRGBA color)
{
  GskRoundedRect ring;

  graphene_rect_inset (&bounds, -outset, -outset);
  gsk_rounded_rect_init_from_rect (&ring, &bounds, bounds.size.width / 5);
  gtk_snapshot_append_border (snapshot, &ring, (float[]){ width, width, width, width },
                              (GdkRGBA[]){ color, color, color, color });
}

/* With a margin of the floor's colour, so that it shows on anything. */
static void
append_mark (SpLevelView *self, GtkSnapshot *snapshot, const SpLayout *layout, SpSheetSpot spot,
             float width, GdkRGBA color)
{
  graphene_rect_t cell = to_rect (sp_layout_get_cell (layout, spot.x, spot.y));
  float outset = (float) MAX (1, (SMALLEST_MARK - cell.size.width) / 2);

  append_ring (snapshot, cell, outset + 1, width + 2,
               get_color (self, SP_COLOR_FLOOR, color.alpha));
  append_ring (snapshot, cell, outset, width, color);
}

static void
append_mirrors (SpLevelView *self, GtkSnapshot *snapshot, const SpLayout *layout)
{
  graphene_rect_t frame = to_rect (sp_layout_get_frame (layout));
  GdkRGBA color = get_color (self, SP_COLOR_TEXT, 0.3f);
  graphene_rect_t axis;

  graphene_rect_inset_r (&frame, frame.size.width / 2 - 1, 0, &axis);
  if (self->brush.mirror & SP_MIRROR_LEFT_RIGHT)
    gtk_snapshot_append_color (snapshot, &color, &axis);
  graphene_rect_inset_r (&frame, 0, frame.size.height / 2 - 1, &axis);
  if (self->brush.mirror & SP_MIRROR_TOP_BOTTOM)
    gtk_snapshot_append_color (snapshot, &color, &axis);
}

static void
append_cursor (SpLevelView *self, GtkSnapshot *snapshot, const SpLayout *layout)
{
  SpSheetSpot images[SP_MAX_REFLECTIONS];
  guint n_images =
      sp_brush_reflect (&self->brush, sp_draft_get_level (self->draft), self->spot, images);
  gboolean bold = self->style == SP_CURSOR_KEYBOARD;

  for (guint i = 1; i < n_images; i++)
    append_mark (self, snapshot, layout, images[i], 2, get_color (self, SP_COLOR_TEXT, 0.35f));
  if (bold && sp_draft_is_in_stroke (self->draft))
    {
      graphene_rect_t cell = to_rect (sp_layout_get_cell (layout, self->spot.x, self->spot.y));
      GdkRGBA shade = get_color (self, SP_COLOR_TEXT, 0.25f);

      gtk_snapshot_append_color (snapshot, &shade, &cell);
    }
  append_mark (self, snapshot, layout, self->spot, bold ? 3 : 2,
               get_color (self, SP_COLOR_TEXT, bold ? 1 : 0.7f));
}

static void
sp_level_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SpLevelView *self = SP_LEVEL_VIEW (widget);
  const SpLevelProblem *problem = sp_draft_get_problem (self->draft);
  SpLayout layout = get_layout (self);

  if (self->board == NULL)
    self->board = paint_board (self, &layout);
  gtk_snapshot_append_node (snapshot, self->board);

  append_mirrors (self, snapshot, &layout);
  if (self->style != SP_CURSOR_HIDDEN)
    append_cursor (self, snapshot, &layout);
  if (problem != NULL && problem->cell != SP_NO_CELL)
    append_mark (self, snapshot, &layout,
                 sp_sheet_spot_from_cell (sp_draft_get_level (self->draft), problem->cell), 2,
                 get_color (self, SP_COLOR_DANGER, 1));
}

static void
sp_level_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  SpLevelView *self = SP_LEVEL_VIEW (widget);
  const SpRules *level = sp_draft_get_level (self->draft);
  guint cell = MIN (ZOOMED_CELL, LONGEST_ZOOMED_SIDE / MAX (level->width, level->height));
  guint n_cells = orientation == GTK_ORIENTATION_HORIZONTAL ? level->width : level->height;

  *minimum = *natural = self->zoomed ? (int) (cell * (n_cells + 1)) : 0;
}

static void
sp_level_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_clear_pointer (&SP_LEVEL_VIEW (widget)->board, gsk_render_node_unref);
}

static void
sp_level_view_finalize (GObject *object)
{
  g_clear_pointer (&SP_LEVEL_VIEW (object)->board, gsk_render_node_unref);

  G_OBJECT_CLASS (sp_level_view_parent_class)->finalize (object);
}

static void
sp_level_view_class_init (SpLevelViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_level_view_finalize;
  widget_class->measure = sp_level_view_measure;
  widget_class->size_allocate = sp_level_view_size_allocate;
  widget_class->snapshot = sp_level_view_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_level_view_init (SpLevelView *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (forget_board), NULL);
}

GtkWidget *
sp_level_view_new (SpContext *context, SpDraft *draft)
{
  SpLevelView *self = g_object_new (SP_TYPE_LEVEL_VIEW, NULL);

  self->context = context;
  self->draft = draft;
  g_signal_connect_object (draft, "changed", G_CALLBACK (forget_board), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (forget_board), self,
                           G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
sp_level_view_set_show_line (SpLevelView *self, gboolean show_line, guint n_played)
{
  self->n_played = n_played;
  self->show_line = show_line;
  forget_board (self);
}

void
sp_level_view_set_zoomed (SpLevelView *self, gboolean zoomed)
{
  self->zoomed = zoomed;
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

void
sp_level_view_set_cursor (SpLevelView *self, const SpBrush *brush, SpSheetSpot spot,
                          SpCursorStyle style)
{
  self->brush = (SpBrush){ .tool = brush->tool, .mirror = brush->mirror };
  self->spot = spot;
  self->style = style;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

gboolean
sp_level_view_find_spot (SpLevelView *self, double x, double y, SpSheetSpot *spot)
{
  SpLayout layout = get_layout (self);

  return sp_layout_find_cell (&layout, x, y, &spot->x, &spot->y);
}

cairo_rectangle_t
sp_level_view_get_cell (SpLevelView *self, SpSheetSpot spot)
{
  SpLayout layout = get_layout (self);

  return sp_layout_get_cell (&layout, spot.x, spot.y);
}
