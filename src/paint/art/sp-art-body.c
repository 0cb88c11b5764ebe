/* A snake's body, one cell at a time.
 *
 * The pattern belongs to the cell and not to the segment, so a body looks the same from one tick
 * to the next, but near its ends.
 */

#include "paint/art/sp-art.h"

#define BODY_RADIUS 0.345
#define TIP_RADIUS 0.085
#define BULGE 0.14
#define BULGE_REACH 0.95
#define RIM 0.05
/* Of the shadow or aura round a body. */
#define RING 0.04
#define MOST_RIBS 13

SpSkin
sp_theme_get_skin (const SpTheme *theme, int snake)
{
  const SpColor *colors = theme->colors;
  SpColor own;

  if (snake == 0)
    return (SpSkin){ colors[SP_COLOR_HEAD], colors[SP_COLOR_BODY], colors[SP_COLOR_TAIL] };

  own = colors[snake % SP_MAX_PLAYERS > 0 ? SP_COLOR_SNAKE_2 + snake % SP_MAX_PLAYERS - 1
                                          : SP_COLOR_BODY];
  /* A theme has four colours of snake. A twin's is nearer to its player's than to any other. */
  if (snake >= SP_MAX_PLAYERS && theme->style != SP_THEME_STYLE_PIXELS)
    own = sp_color_turn_hue (own, 0.3);
  if (theme->style == SP_THEME_STYLE_PIXELS)
    return (SpSkin){ own, own, own };
  return (SpSkin){ sp_color_mix (own, SP_WHITE, 0.22), own, sp_color_darken (own, 0.22) };
}

SpPoint
sp_track_get_point (SpDirection in, SpDirection out, double along, double aside)
{
  double bend = sp_direction_get_turn (in, out);
  double forward = along - 0.5;
  double right = aside;

  if (bend != 0 && along > 0)
    {
      double angle = MIN (along, 1) * G_PI_2;
      double radius = MAX (0, 0.5 - bend * aside);

      forward = radius * sin (angle) - 0.5;
      right = bend * (0.5 - radius * cos (angle) + MAX (0, along - 1));
    }
  return (SpPoint){ forward * sp_direction_dx (in) - right * sp_direction_dy (in),
                    forward * sp_direction_dy (in) + right * sp_direction_dx (in) };
}

double
sp_body_get_start (const SpSprite *body)
{
  return MAX (body->tail, body->state & SP_BODY_RISES ? 0.5 : 0);
}

double
sp_body_get_depth (guint flags, double along)
{
  if ((flags & (SP_BODY_SINKS | SP_BODY_RISES)) == 0)
    return 1;
  return sqrt (sp_ease_out (2 * fabs (along - 0.5)));
}

static double
get_bulge (const SpSprite *body, double along)
{
  static const SpBodyFlags meals[] = { SP_BODY_FED_BEHIND, SP_BODY_FED, SP_BODY_FED_AHEAD };
  /* In a long taper a meal is gone a cell before the tip, which spares the tip many pictures. */
  double undigested =
      body->taper > 1 ? sp_ease_out ((along - body->tail - 1) / (body->taper - 1)) : 1;
  double bulge = 0;

  for (int i = 0; i < 3; i++)
    {
      double distance = fabs (along + 0.5 - i) / BULGE_REACH;

      if (body->state & meals[i] && distance < 1)
        bulge += (1 + cos (distance * G_PI)) / 2;
    }
  return BULGE * MIN (bulge, 1) * undigested;
}

double
sp_body_get_radius (const SpSprite *body, double along)
{
  double grown = sp_ease_out ((along - body->tail) / body->taper);

  return sp_lerp (TIP_RADIUS, BODY_RADIUS + get_bulge (body, along), grown)
         * sp_body_get_depth (body->state, along);
}

static int
count_surround_rings (const SpSprite *body)
{
  return body->state & SP_BODY_AURA ? 4 : 2;
}

static void
add_cap (const SpSprite *body, double along, SpExtent *extent)
{
  double radius = sp_body_get_radius (body, along) + count_surround_rings (body) * RING;

  sp_extent_add_circle (extent, sp_track_get_point (body->in, body->out, along, 0),
                        MIN (radius, 0.5));
}

void
sp_body_add_ends (const SpSprite *body, SpExtent *extent)
{
  if (body->state & SP_BODY_TIP)
    add_cap (body, sp_body_get_start (body), extent);
  if (body->state & SP_BODY_NECK)
    add_cap (body, body->end, extent);
}

static void
line_to (cairo_t *cr, const SpSprite *body, double along, double aside)
{
  SpPoint point = sp_track_get_point (body->in, body->out, along, aside);

  cairo_line_to (cr, point.x, point.y);
}

/* A line across the body. */
typedef struct
{
  SpPoint centre;
  SpPoint right; /* one cell long */
  double radius;
} Rib;

/* The shape of a piece, worked out once for all its outlines. */
typedef struct
{
  const SpSprite *body;
  Rib ribs[MOST_RIBS];
  int n_ribs;
} Spine;

static Spine
build_spine (cairo_t *cr, const SpSprite *body)
{
  Spine spine = { body, .n_ribs = (int) CLAMP (1 + 1 / (4 * sp_ink_get_pixel (cr)), 6, MOST_RIBS) };

  for (int i = 0; i < spine.n_ribs; i++)
    {
      double along = sp_lerp (sp_body_get_start (body), body->end, i / (spine.n_ribs - 1.0));
      SpPoint centre = sp_track_get_point (body->in, body->out, along, 0);
      SpPoint side = sp_track_get_point (body->in, body->out, along, 0.5);

      spine.ribs[i] = (Rib){ centre,
                             { 2 * (side.x - centre.x), 2 * (side.y - centre.y) },
                             sp_body_get_radius (body, along) };
    }
  return spine;
}

/* The outline of the piece at @share of its width, and then wider by @more on each side. It goes
 * forward on the left and back on the right, with half a circle round the neck or the tip. */
static void
trace_ribbon (cairo_t *cr, const Spine *spine, double share, double more)
{
  cairo_new_sub_path (cr);
  for (int way = 1; way >= -1; way -= 2)
    for (int i = 0; i < spine->n_ribs; i++)
      {
        const Rib *rib = &spine->ribs[way > 0 ? i : spine->n_ribs - 1 - i];
        double radius = CLAMP (rib->radius * share + more, 0, 0.5);
        SpPoint outward = { -way * rib->right.x, -way * rib->right.y };

        cairo_line_to (cr, rib->centre.x + radius * outward.x, rib->centre.y + radius * outward.y);
        if (i == spine->n_ribs - 1 && spine->body->state & (way > 0 ? SP_BODY_NECK : SP_BODY_TIP))
          {
            double angle = atan2 (outward.y, outward.x);

            cairo_arc (cr, rib->centre.x, rib->centre.y, radius, angle, angle + G_PI);
          }
      }
  cairo_close_path (cr);
}

static double
get_tail_shade (const SpSprite *body, double along)
{
  return sp_ease_in_out (1 - sp_saturate ((along - body->tail) / body->taper));
}

static double
get_portal_shade (const SpSprite *body, double along)
{
  return sp_saturate (1.2 - 3 * fabs (along - 0.5));
}

/* Cairo has no gradient that follows a bend, so this lays thin slices edge to edge. */
static void
shade (cairo_t *cr, const SpSprite *body, SpColor color,
       double (*get_alpha) (const SpSprite *, double))
{
  int n_slices = (int) CLAMP (1 / (3 * sp_ink_get_pixel (cr)), 4, 32);

  cairo_save (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  for (int i = body->state & SP_BODY_TIP ? -n_slices / 4 : 0; i < n_slices; i++)
    {
      double from = (double) i / n_slices;
      double to = (double) (i + 1) / n_slices;
      double alpha = get_alpha (body, (from + to) / 2);

      if (alpha == 0)
        continue;
      line_to (cr, body, from, -0.6);
      line_to (cr, body, to, -0.6);
      line_to (cr, body, to, 0.6);
      line_to (cr, body, from, 0.6);
      sp_ink_fill (cr, color, alpha);
    }
  cairo_restore (cr);
}

/* Ribbons on one another make a soft edge. Each adds this @share of the width, and @more. */
typedef struct
{
  int count;
  double share;
  double more;
  double alpha;
} Layers;

static void
draw_layers (cairo_t *cr, const Spine *spine, double share, Layers layers, SpColor color)
{
  double spread = layers.count * (layers.share * BODY_RADIUS + layers.more);
  /* Edges less than a pixel apart look like one. */
  int n_drawn = (int) CLAMP (spread / sp_ink_get_pixel (cr), 1, layers.count);
  double merged = (double) layers.count / n_drawn;

  cairo_save (cr);
  /* So faint an edge looks the same with the quicker kind of smoothing. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  for (int i = 0; i < n_drawn; i++)
    {
      double place = (i + 0.5) * merged + 0.5;

      trace_ribbon (cr, spine, share + place * layers.share, place * layers.more);
      sp_ink_fill (cr, color, 1 - pow (1 - layers.alpha, merged));
    }
  cairo_restore (cr);
}

static void
draw_surround (cairo_t *cr, const SpTheme *theme, const Spine *spine)
{
  gboolean aura = (spine->body->state & SP_BODY_AURA) != 0;
  Layers rings = { count_surround_rings (spine->body), .more = RING, .alpha = aura ? 0.24 : 0.07 };

  if (aura || theme->style == SP_THEME_STYLE_SMOOTH)
    draw_layers (cr, spine, 1, rings, aura ? sp_color_unpack (spine->body->color) : SP_BLACK);
}

/* Covers more than the piece, which is then cut out of it. */
static void
draw_back (cairo_t *cr, const SpTheme *theme, const Spine *spine, SpSkin skin)
{
  sp_ink_set (cr, skin.body, 1);
  cairo_paint (cr);
  if (theme->style == SP_THEME_STYLE_SMOOTH)
    draw_layers (cr, spine, 0.15, (Layers){ 3, .share = 0.18, .alpha = 0.16 },
                 sp_color_brighten (skin.head, 0.5));
  sp_art_draw_marking (cr, theme, spine->body);
  shade (cr, spine->body, skin.tail, get_tail_shade);
}

static void
draw_body (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);
  Spine spine = build_spine (cr, body);

  draw_surround (cr, theme, &spine);
  trace_ribbon (cr, &spine, 1, 0.01);
  sp_ink_fill (cr, sp_theme_get_rim (theme, skin.body), 1);

  cairo_push_group (cr);
  draw_back (cr, theme, &spine, skin);
  cairo_pop_group_to_source (cr);
  trace_ribbon (cr, &spine, 1, -RIM);
  cairo_fill (cr);

  if (body->state & (SP_BODY_SINKS | SP_BODY_RISES))
    {
      cairo_set_operator (cr, CAIRO_OPERATOR_DEST_OUT);
      shade (cr, body, SP_BLACK, get_portal_shade);
    }
}

/* The dots that are left out of a body that runs to the right. */
static const SpBitmap patterns[SP_MAX_PLAYERS] = {
  { 0x00, 0x00, 0x00, 0x44, 0x22, 0x00, 0x00, 0x00 },
  { 0x00, 0x00, 0x55, 0x55, 0x55, 0x55, 0x00, 0x00 },
  { 0x00, 0x00, 0x18, 0x3c, 0x3c, 0x18, 0x00, 0x00 },
  { 0x00, 0x00, 0x00, 0xff, 0xff, 0x00, 0x00, 0x00 },
};

static gboolean
body_has_dot (const SpSprite *body, int column, int row)
{
  double x = (column + 0.5) * SP_DOT - 0.5;
  double y = (row + 0.5) * SP_DOT - 0.5;
  double inward = x * sp_direction_dx (body->in) + y * sp_direction_dy (body->in);
  double outward = x * sp_direction_dx (body->out) + y * sp_direction_dy (body->out);
  SpDirection leg = inward + outward < 0 ? body->in : body->out;
  double forward = leg == body->in ? inward : outward;
  double aside = y * sp_direction_dx (leg) - x * sp_direction_dy (leg);
  double along = 0.5 + (inward + outward < 0 ? MIN (inward, 0) : MAX (outward, 0));
  double radius = sp_body_get_radius (body, along) + SP_DOT / 4;
  gboolean is_corner = inward > radius - SP_DOT && -outward > radius - SP_DOT;

  if (along < sp_body_get_start (body) || along > body->end || fabs (aside) > radius || is_corner)
    return FALSE;
  return fabs (aside) > radius - SP_DOT
         || !sp_bitmap_has_dot (patterns[body->number % SP_MAX_PLAYERS],
                                (int) ((forward + 0.5) * SP_DOTS), (int) ((aside + 0.5) * SP_DOTS));
}

static void
draw_body_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *body)
{
  SpSkin skin = sp_theme_get_skin (theme, body->number);

  for (int row = 0; row < SP_DOTS; row++)
    for (int column = 0; column < SP_DOTS; column++)
      if (body_has_dot (body, column, row))
        sp_pixels_dot (cr, column, row);
  sp_ink_fill (
      cr, sp_color_mix (skin.tail, skin.body, sp_saturate ((0.5 - body->tail) / body->taper)), 1);
}

const SpSpriteKind sp_sprite_body = { draw_body, draw_body_pixels, 0.5 };
