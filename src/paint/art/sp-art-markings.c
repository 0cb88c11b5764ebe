/* The patterns on snakes' backs. Each is drawn flat for one cell, and then bent along the track. */

#include "paint/art/sp-art.h"

/* The longest straight step along the track that still follows a bend, in cells or else pixels. */
#define STEP 0.06
#define STEP_PIXELS 3

/* The first number runs along the cell, and the second across from one flank to the other. */
static const char *const outlines[SP_N_MARK_SHAPES] = {
  [SP_MARK_DIAMONDS] = "M0 0 L25 56 L50 0 L25 -56 Z M50 0 L75 56 L100 0 L75 -56 Z",
  [SP_MARK_BANDS] = "R15 -100 20 200 R65 -100 20 200",
  [SP_MARK_SPOTS] = "E50 0 18 50",
  [SP_MARK_STRIPE] = "R0 -24 100 48",
  [SP_MARK_NONE] = "",
  [SP_MARK_CHEVRONS] = "M3 -72 L19 -72 L47 0 L19 72 L3 72 L29 0 Z "
                       "M53 -72 L69 -72 L97 0 L69 72 L53 72 L79 0 Z",
  [SP_MARK_ZIGZAG] = "M0 -28 L25 -72 L75 16 L100 -28 L100 28 L75 72 L25 -16 L0 28 Z",
  [SP_MARK_SCALES] = "M46 -34 C-4 -40 -4 40 46 34 C18 22 18 -22 46 -34 Z "
                     "M96 -76 C46 -82 46 -2 96 -8 C68 -20 68 -64 96 -76 Z "
                     "M96 76 C46 82 46 2 96 8 C68 20 68 64 96 76 Z",
  [SP_MARK_HEARTS] = "M24 0 C38 -30 50 -66 64 -64 C78 -62 80 -16 66 0 "
                     "C80 16 78 62 64 64 C50 66 38 30 24 0 Z",
  [SP_MARK_STARS] = "M78 0 L59 18 L59 72 L46 30 L28 45 L39 0 L28 -45 L46 -30 L59 -72 L59 -18 Z",
};

/* At speed, these are only spots. */
static SpMarkShape
get_kin (SpMarkShape shape)
{
  return shape == SP_MARK_HEARTS || shape == SP_MARK_STARS ? SP_MARK_SPOTS : shape;
}

/* No two of the four players have the same marks, whichever the first has chosen. */
static SpMarking
get_marking (const SpTheme *theme, guint snake)
{
  static const SpMarking usual[SP_MAX_PLAYERS] = {
    { SP_MARK_DIAMONDS, SP_MARK_SHADE_LIGHT },
    { SP_MARK_BANDS, SP_MARK_SHADE_DARK },
    { SP_MARK_SPOTS, SP_MARK_SHADE_CONTRASTING },
    { SP_MARK_STRIPE, SP_MARK_SHADE_DARK },
  };
  guint player = snake % SP_MAX_PLAYERS;

  if (player == 0)
    return theme->marking;
  return usual[get_kin (theme->marking.shape) == usual[player].shape ? 0 : player];
}

static void
bend_line (cairo_t *cr, const SpSprite *body, SpPoint from, SpPoint to, double step)
{
  int n_steps = 1 + (int) (fabs (to.x - from.x) / step);

  for (int i = 1; i <= n_steps; i++)
    {
      double along = sp_lerp (from.x, to.x, (double) i / n_steps);
      double aside = sp_lerp (from.y, to.y, (double) i / n_steps);
      SpPoint point;

      along = MIN (MAX (along, sp_body_get_start (body)), body->end);
      point =
          sp_track_get_point (body->in, body->out, along, aside * sp_body_get_radius (body, along));
      cairo_line_to (cr, point.x, point.y);
    }
}

static void
trace_bent (cairo_t *cr, const SpSprite *body, const char *outline)
{
  double step = MAX (STEP, STEP_PIXELS * sp_ink_get_pixel (cr));
  SpPoint first = { 0 };
  SpPoint last = { 0 };
  cairo_path_t *flat;

  sp_ink_trace (cr, outline);
  flat = cairo_copy_path_flat (cr);
  cairo_new_path (cr);
  for (int i = 0; i < flat->num_data; i += flat->data[i].header.length)
    {
      cairo_path_data_type_t type = flat->data[i].header.type;
      SpPoint next = type == CAIRO_PATH_CLOSE_PATH
                         ? first
                         : (SpPoint){ flat->data[i + 1].point.x, flat->data[i + 1].point.y };

      if (type == CAIRO_PATH_MOVE_TO)
        {
          cairo_new_sub_path (cr);
          first = last = next;
        }
      bend_line (cr, body, last, next, step);
      last = next;
    }
  cairo_path_destroy (flat);
}

void
sp_art_draw_marking (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);
  SpMarking marking = get_marking (theme, body->number);
  gboolean smooth = theme->style == SP_THEME_STYLE_SMOOTH;
  SpColor dark = sp_color_darken (skin.body, smooth ? 0.5 : 0.8);

  trace_bent (cr, body, outlines[marking.shape]);
  if (marking.shade == SP_MARK_SHADE_DARK)
    sp_ink_fill (cr, dark, 0.85);
  else if (marking.shade == SP_MARK_SHADE_CONTRASTING)
    sp_ink_fill (cr, sp_color_get_contrast (skin.body, SP_WHITE) < 2 ? dark : SP_WHITE, 1);
  else if (smooth)
    sp_ink_fill (cr, sp_color_lighten (sp_color_brighten (skin.head, 0.7), 0.45), 0.62);
  else
    sp_ink_fill (cr, sp_color_get_legible (skin.body), 1);
}
