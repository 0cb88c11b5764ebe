/* The snake on the map is the board's own: one straight piece of its body is laid along the trail
 * in thin slices, so it has whatever colours, pattern and style the board's has. */

#include "paint/path/sp-progress-art.h"

#include "paint/art/sp-sprite.h"

/* The size of a board's cell, in the map's units. */
#define CELL 35
#define TAPER 80
#define WIGGLE 1.1
#define WIGGLE_LENGTH 88

typedef struct
{
  SpPoint at;
  SpPoint across; /* to its right-hand edge */
} Rib;

static Rib
get_rib (const SpTrail *trail, double place)
{
  SpPoint at = sp_trail_get_point (trail, place);
  double angle = sp_trail_get_angle (trail, place);
  double aside = WIGGLE * sin (place * SP_TURN / WIGGLE_LENGTH);
  double reach = CELL * sp_lerp (0.05, 0.5, sp_ease_out (place / TAPER));

  return (Rib){ { at.x - aside * sin (angle), at.y + aside * cos (angle) },
                { -reach * sin (angle), reach * cos (angle) } };
}

static cairo_pattern_t *
new_skin (const SpTheme *theme, int size)
{
  g_autoptr (cairo_surface_t) image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size, size);
  g_autoptr (cairo_t) cr = sp_ink_begin (image);
  SpSprite body = sp_sprite_for_body (0);
  cairo_pattern_t *skin = cairo_pattern_create_for_surface (image);

  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  sp_sprite_draw (cr, theme, &body);
  cairo_pattern_set_extend (skin, CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter (skin, CAIRO_FILTER_BILINEAR);
  return skin;
}

static void
paint_slice (cairo_t *cr, cairo_pattern_t *skin, int size, const SpTrail *trail, double from,
             double to)
{
  Rib back = get_rib (trail, from);
  Rib front = get_rib (trail, to);
  double length = (to - from) * size / CELL;
  /* From the pixels of the skin to the map. */
  cairo_matrix_t matrix = { (front.at.x - back.at.x) / length,
                            (front.at.y - back.at.y) / length,
                            (back.across.x + front.across.x) / size,
                            (back.across.y + front.across.y) / size,
                            back.at.x,
                            back.at.y };

  cairo_matrix_translate (&matrix, -fmod (from, CELL) * size / CELL, -size / 2.0);
  if (cairo_matrix_invert (&matrix) != CAIRO_STATUS_SUCCESS)
    return;

  cairo_pattern_set_matrix (skin, &matrix);
  cairo_set_source (cr, skin);
  cairo_move_to (cr, back.at.x - back.across.x, back.at.y - back.across.y);
  cairo_line_to (cr, front.at.x - front.across.x, front.at.y - front.across.y);
  cairo_line_to (cr, front.at.x + front.across.x, front.at.y + front.across.y);
  cairo_line_to (cr, back.at.x + back.across.x, back.at.y + back.across.y);
  cairo_fill (cr);
}

static void
paint_head (cairo_t *cr, const SpProgressScene *scene)
{
  SpPoint at = get_rib (scene->trail, scene->head).at;
  SpSprite head = { .kind = &sp_sprite_head, .out = SP_DIRECTION_RIGHT, .part = 0.55F };

  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_rotate (cr, sp_trail_get_angle (scene->trail, scene->head));
  cairo_scale (cr, 1.12 * CELL, 1.12 * CELL);
  cairo_rectangle (cr, -1, -1, 2, 2);
  cairo_clip (cr);
  cairo_push_group (cr);
  sp_sprite_draw (cr, scene->theme, &head);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
sp_progress_paint_snake (cairo_t *cr, const SpProgressScene *scene, double left, double right)
{
  SpSpan span = sp_trail_find_points (scene->trail, left, right);
  int size = (int) ceil (1.5 * CELL / sp_ink_get_pixel (cr));
  g_autoptr (cairo_pattern_t) skin = NULL;

  if (span.first * SP_TRAIL_STEP > scene->head)
    return;

  skin = new_skin (scene->theme, size);
  /* Smooth edges would show as seams. The skin's own edges are smooth. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (guint i = span.first; i < span.end && i * SP_TRAIL_STEP + 0.1 < scene->head; i++)
    {
      double x = g_array_index (scene->trail->points, SpPoint, i).x;

      if (x > left - CELL && x < right + CELL)
        paint_slice (cr, skin, size, scene->trail, i * SP_TRAIL_STEP,
                     MIN ((i + 1) * SP_TRAIL_STEP, scene->head));
    }
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  paint_head (cr, scene);
}
