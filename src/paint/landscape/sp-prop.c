#include "paint/landscape/sp-prop.h"

#define RGB 0xffffff
#define LIT_WINDOW 0xffd76e
#define DARK_WINDOW 0x41597d

static guint32
find_ink (const SpLighting *lighting, guint32 color)
{
  const SpInks *inks = &lighting->inks;
  const guint32 window = lighting->lamps_are_lit ? LIT_WINDOW | SP_SHINES : DARK_WINDOW;
  const guint32 named[] = { inks->leaf,   inks->rock,  inks->accent, inks->water,
                            inks->ground, inks->cloud, window };

  return color & SP_INK_LEAF ? named[color & RGB] | (color & (SP_SHINES | SP_GLOWS)) : color;
}

/* Moonlight picks out what is pale, and all else takes the colour of the sky. Level ground gets
 * less of it than what stands up, which keeps the two apart. */
static SpColor
see_by_night (SpColor color, SpColor sky, gboolean is_level)
{
  double moon = is_level ? 0.38 : 1;
  double glow = is_level ? 0.36 : 0.24;

  return (SpColor){ 0.01 + glow * sky.red + 0.48 * moon * pow (color.red, 1.7),
                    0.03 + glow * sky.green + 0.58 * moon * pow (color.green, 1.7),
                    0.08 + glow * sky.blue + 0.62 * moon * pow (color.blue, 1.3) };
}

SpColor
sp_lighting_get_color (const SpLighting *lighting, guint32 color, int tone)
{
  guint32 ink = find_ink (lighting, color);
  SpColor plain = sp_color_unpack (ink & RGB);
  SpColor toned = tone >= 0 ? sp_color_lighten (plain, tone / 100.0)
                            : sp_color_mix (plain, (SpColor){ 0.05, 0.09, 0.22 }, -tone / 100.0);

  if (!lighting->is_night || (ink & (SP_SHINES | SP_GLOWS)) != 0)
    return toned;
  return see_by_night (toned, lighting->haze, color == SP_INK_GROUND);
}

void
sp_draw_glow (cairo_t *cr, SpPoint at, double radius, SpColor color, double alpha)
{
  g_autoptr (cairo_pattern_t) glow =
      cairo_pattern_create_radial (at.x, at.y, 0, at.x, at.y, radius);

  sp_ink_add_stop (glow, 0, color, alpha);
  sp_ink_add_stop (glow, 0.4, color, 0.35 * alpha);
  sp_ink_add_stop (glow, 1, color, 0);
  cairo_set_source (cr, glow);
  sp_ink_circle (cr, at.x, at.y, radius);
  cairo_fill (cr);
}

static void
draw_part (cairo_t *cr, const SpPropPart *part, const SpLighting *lighting, double haze)
{
  SpColor color = sp_lighting_get_color (lighting, part->color, part->tone);
  gboolean shines = (find_ink (lighting, part->color) & SP_SHINES) != 0;

  if (part->color & SP_GLOWS && !lighting->lamps_are_lit)
    return;
  sp_ink_trace (cr, part->outline);
  if (part->color & SP_GLOWS)
    {
      SpPoint low;
      SpPoint high;

      cairo_path_extents (cr, &low.x, &low.y, &high.x, &high.y);
      cairo_new_path (cr);
      sp_draw_glow (cr, (SpPoint){ (low.x + high.x) / 2, (low.y + high.y) / 2 },
                    (high.x - low.x) / 2, color, 0.6);
      return;
    }

  if (!shines)
    color = haze > 0 ? sp_color_mix (color, lighting->haze, haze) : sp_color_darken (color, -haze);
  sp_ink_stroke_or_fill (cr, color, 1, part->line / 100);
}

void
sp_prop_draw (cairo_t *cr, const SpProp *prop, const SpLighting *lighting, SpPoint at, double size,
              double haze)
{
  cairo_save (cr);
  cairo_translate (cr, at.x, at.y);
  cairo_scale (cr, size, size);
  if (prop->casts_shadow)
    {
      sp_ink_ellipse (cr, 0.15 * prop->reach, 0, 0.95 * prop->reach, MIN (0.26 * prop->reach, 9));
      sp_ink_fill (cr, (SpColor){ 0.02, 0.06, 0.18 }, 0.17);
    }
  /* Outlines are read as hundredths. */
  cairo_scale (cr, 100, 100);
  for (const SpPropPart *part = prop->parts; part->outline != NULL; part++)
    draw_part (cr, part, lighting, haze);
  cairo_restore (cr);
}
