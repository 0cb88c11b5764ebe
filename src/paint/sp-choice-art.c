#include "paint/sp-choice-art.h"

#include "paint/sp-ink.h"
#include "paint/sp-paint.h"

#define MOST_PIECES 12
#define BIGGEST_BOARD 38.0
#define MOVES_PER_CHEVRON 4
#define MOST_CHEVRONS 4
#define LINE 0.075

/* Drawing is in heights of the picture, from its centre. */
typedef struct
{
  cairo_t *cr;
  double aspect;
  double height;
  double scale;
  const SpTheme *theme;
} Art;

static void
stroke (const Art *art, SpColorRole role, double alpha)
{
  sp_ink_stroke (art->cr, art->theme->colors[role], alpha, LINE);
}

static void
paint_piece (const Art *art, const SpPiece *piece, double x, double y, double side)
{
  cairo_save (art->cr);
  cairo_translate (art->cr, x - side / 2, y - side / 2);
  cairo_scale (art->cr, 1 / art->height, 1 / art->height);
  sp_paint_piece (art->cr, side * art->height, art->scale, art->theme, piece);
  cairo_restore (art->cr);
}

/* In as many rows as make them largest, with the last row centred. */
static void
paint_foods (const Art *art, const SpFoodLook **foods, guint count)
{
  guint n_rows = 1;
  guint n_columns = count;
  double side = 0;

  for (guint rows = 1; rows <= count; rows++)
    {
      guint columns = (count + rows - 1) / rows;
      double fit = MIN (0.92 / rows, 0.92 * art->aspect / columns);

      if (fit > side)
        {
          side = fit;
          n_rows = rows;
          n_columns = columns;
        }
    }
  for (guint i = 0; i < count; i++)
    {
      guint row = i / n_columns;
      guint in_row = MIN (n_columns, count - row * n_columns);

      paint_piece (art, &(SpPiece){ .kind = SP_PIECE_FOOD, .food = foods[i] },
                   (i % n_columns - (in_row - 1) / 2.0) * side, (row - (n_rows - 1) / 2.0) * side,
                   side);
    }
}

static guint
list_foods (const SpSetting *listed, const SpCatalog *catalog, const SpFoodLook **foods)
{
  guint count = 0;

  for (guint i = 0; listed != NULL && i < listed->n_children; i++)
    {
      const SpSetting *entry = listed->children[i];
      const SpFoodType *food = sp_catalog_find_food (catalog, entry->id);
      const SpSetting *kept = sp_setting_get (entry, "count");
      guint copies = kept != NULL ? kept->number : 1;

      for (; food != NULL && !entry->removed && copies > 0 && count < MOST_PIECES; copies--)
        foods[count++] = &food->look;
    }
  return count;
}

static void
paint_size (const Art *art, guint width)
{
  double half = 0.42 * CLAMP (width / BIGGEST_BOARD, 0.2, 1);

  sp_ink_rounded (art->cr, (cairo_rectangle_t){ -1.25 * half, -half, 2.5 * half, 2 * half }, 0.05);
  sp_ink_set (art->cr, art->theme->colors[SP_COLOR_BODY], 0.35);
  cairo_fill_preserve (art->cr);
  sp_ink_stroke (art->cr, art->theme->colors[SP_COLOR_BODY], 1, LINE * 0.7);
}

static void
paint_speed (const Art *art, const SpSetting *speed)
{
  const SpSetting *on_key = sp_setting_get (speed, "on_key");
  const SpSetting *rate = sp_setting_get (speed, "moves_per_second");
  guint count = rate != NULL ? rate->number / SP_MILLION / MOVES_PER_CHEVRON : 1;

  count = CLAMP (count, 1, MOST_CHEVRONS);
  if (on_key != NULL && on_key->number)
    {
      sp_ink_rounded (art->cr, (cairo_rectangle_t){ -0.3, -0.3, 0.6, 0.6 }, 0.12);
      sp_ink_trace (art->cr, "M -14 0 L 14 0 M 3 -11 L 14 0 L 3 11");
    }
  else if (sp_setting_get (speed, "every_points") != NULL)
    sp_ink_trace (art->cr, "M -38 24 L -12 -2 L 4 12 L 36 -22 M 14 -24 L 36 -24 L 36 -2");
  else
    for (guint i = 0; i < count; i++)
      {
        double x = 0.22 * (i - (count - 1) / 2.0);

        cairo_move_to (art->cr, x - 0.09, -0.22);
        cairo_line_to (art->cr, x + 0.09, 0);
        cairo_line_to (art->cr, x - 0.09, 0.22);
      }
  stroke (art, count == MOST_CHEVRONS ? SP_COLOR_FOOD : SP_COLOR_BODY, 1);
}

static void
paint_edges (const Art *art, SpEdges edges)
{
  if (edges == SP_EDGES_KILL)
    {
      paint_piece (art, &(SpPiece){ .kind = SP_PIECE_WALL }, 0, 0, 0.92);
      return;
    }
  sp_ink_trace (art->cr, "M -22 -30 L -22 -18 M -22 18 L -22 30 M 22 -30 L 22 -18 M 22 18 L 22 30");
  stroke (art, SP_COLOR_BORDER, 1);
  sp_ink_trace (art->cr, "M -44 0 L -10 0 M 10 0 L 46 0 M 35 -11 L 46 0 L 35 11");
  stroke (art, SP_COLOR_BODY, 1);
}

static void
paint_goal (const Art *art, const SpSetting *goal)
{
  const SpSetting *eat = sp_setting_get (goal, "eat");
  g_autofree char *figures = eat != NULL ? g_strdup_printf ("%u", eat->number) : NULL;

  if (goal->removed)
    {
      sp_ink_trace (art->cr, "M 0 0 C 14 -24 40 -22 40 0 C 40 22 14 24 0 0 "
                             "C -14 -24 -40 -22 -40 0 C -40 22 -14 24 0 0");
      stroke (art, SP_COLOR_BODY, 1);
      return;
    }
  sp_ink_trace (art->cr, "M -36 -34 L 46 -34 L 36 -11 L 46 12 L -36 12 Z");
  sp_ink_fill (art->cr, art->theme->colors[SP_COLOR_FOOD], 1);
  sp_ink_trace (art->cr, "M -38 -35 L -38 36");
  stroke (art, SP_COLOR_BORDER, 1);
  cairo_translate (art->cr, 0, -0.11);
  if (figures != NULL)
    sp_ink_figures (art->cr, figures, 0.25);
  else
    sp_ink_trace (art->cr, "O 0 0 14 M 0 -7 L 0 0 L 6 3");
  sp_ink_stroke (art->cr, sp_color_get_legible (art->theme->colors[SP_COLOR_FOOD]), 1, LINE * 0.7);
}

static void
paint_changes (const Art *art, const SpSetting *changes, const SpCatalog *catalog)
{
  const SpFoodLook *foods[MOST_PIECES];
  guint n_foods = list_foods (sp_setting_get (changes, "foods"), catalog, foods);
  const SpSetting *setting;

  if (n_foods > 0)
    paint_foods (art, foods, n_foods);
  else if ((setting = sp_setting_get (changes, "board.width")) != NULL)
    paint_size (art, setting->number);
  else if ((setting = sp_setting_get (changes, "board.edges")) != NULL)
    paint_edges (art, setting->number);
  else if ((setting = sp_setting_get (changes, "speed")) != NULL)
    paint_speed (art, setting);
  else if ((setting = sp_setting_find (changes, "goal")) != NULL)
    paint_goal (art, setting);
  else
    {
      sp_ink_trace (art->cr, "O 0 0 22 M -15 15 L 15 -15");
      stroke (art, SP_COLOR_BORDER, 0.55);
    }
}

void
sp_paint_choice (cairo_t *cr, double width, double height, double scale, const SpTheme *theme,
                 const SpCatalog *catalog, const SpControlChoice *choice)
{
  cairo_save (cr);
  sp_ink_rounded (cr, (cairo_rectangle_t){ 0, 0, width, height }, height / 5);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR_ALT], 1);
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, height, height);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  paint_changes (&(Art){ cr, width / height, height, scale, theme }, choice->changes, catalog);
  cairo_restore (cr);
}
