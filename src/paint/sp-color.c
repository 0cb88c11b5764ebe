#include "paint/sp-color.h"

#include "engine/sp-rules.h"

#include <string.h>

/* The least contrast with the floor of a material's rim. */
#define PLAIN_CONTRAST 3.2

SpColor
sp_color_mix (SpColor from, SpColor to, double amount)
{
  return (SpColor){ sp_lerp (from.red, to.red, amount), sp_lerp (from.green, to.green, amount),
                    sp_lerp (from.blue, to.blue, amount) };
}

/* Light is warm and shade is cool, which keeps both from looking grey. */
SpColor
sp_color_lighten (SpColor color, double amount)
{
  return sp_color_mix (color, (SpColor){ 1, 1, 0.9 }, amount);
}

SpColor
sp_color_brighten (SpColor color, double amount)
{
  double peak = MAX (MAX (color.red, color.green), MAX (color.blue, 0.01));

  return sp_color_mix (color, (SpColor){ color.red / peak, color.green / peak, color.blue / peak },
                       amount);
}

SpColor
sp_color_darken (SpColor color, double amount)
{
  return sp_color_mix (color, (SpColor){ 0.02, 0.03, 0.09 }, amount);
}

SpColor
sp_color_turn_hue (SpColor color, double angle)
{
  /* A rotation in the YIQ colour space. */
  double y = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
  double i = 0.596 * color.red - 0.274 * color.green - 0.322 * color.blue;
  double q = 0.211 * color.red - 0.523 * color.green + 0.312 * color.blue;
  double new_i = i * cos (angle) - q * sin (angle);
  double new_q = i * sin (angle) + q * cos (angle);

  return (SpColor){ sp_saturate (y + 0.956 * new_i + 0.621 * new_q),
                    sp_saturate (y - 0.272 * new_i - 0.647 * new_q),
                    sp_saturate (y - 1.106 * new_i + 1.703 * new_q) };
}

SpColor
sp_color_drain (SpColor color)
{
  double grey = sqrt (0.2126 * color.red * color.red + 0.7152 * color.green * color.green
                      + 0.0722 * color.blue * color.blue);

  return (SpColor){ grey, grey, grey };
}

static double
to_linear (double channel)
{
  return channel <= 0.04045 ? channel / 12.92 : pow ((channel + 0.055) / 1.055, 2.4);
}

static double
get_luminance (SpColor color)
{
  return 0.2126 * to_linear (color.red) + 0.7152 * to_linear (color.green)
         + 0.0722 * to_linear (color.blue);
}

double
sp_color_get_contrast (SpColor one, SpColor other)
{
  double ratio = (get_luminance (one) + 0.05) / (get_luminance (other) + 0.05);

  return MAX (ratio, 1 / ratio);
}

SpColor
sp_color_get_legible (SpColor color)
{
  return sp_color_get_contrast (color, SP_WHITE) >= 3.5 ? SP_WHITE : sp_color_darken (color, 0.88);
}

guint32
sp_color_pack (SpColor color)
{
  return (guint32) (lround (color.red * 255) << 16 | lround (color.green * 255) << 8
                    | lround (color.blue * 255));
}

SpColor
sp_color_unpack (guint32 packed)
{
  return (SpColor){ (packed >> 16 & 255) / 255.0, (packed >> 8 & 255) / 255.0,
                    (packed & 255) / 255.0 };
}

SpTheme
sp_theme_copy_look (const SpTheme *theme)
{
  SpTheme look = { .style = theme->style, .decor = theme->decor, .marking = theme->marking };

  for (int role = 0; role < SP_N_COLORS; role++)
    look.colors[role] = theme->colors[role];
  return look;
}

gboolean
sp_themes_look_alike (const SpTheme *one, const SpTheme *other)
{
  for (int role = 0; role < SP_N_COLORS; role++)
    if (sp_color_pack (one->colors[role]) != sp_color_pack (other->colors[role]))
      return FALSE;
  return one->style == other->style && memcmp (&one->decor, &other->decor, sizeof one->decor) == 0
         && memcmp (&one->marking, &other->marking, sizeof one->marking) == 0;
}

gboolean
sp_theme_is_dark (const SpTheme *theme)
{
  return get_luminance (theme->colors[SP_COLOR_FLOOR]) < 0.2;
}

SpColor
sp_theme_get_rim (const SpTheme *theme, SpColor color)
{
  return theme->style == SP_THEME_STYLE_SMOOTH ? sp_color_darken (color, 0.45)
                                               : theme->colors[SP_COLOR_TEXT];
}

SpColor
sp_theme_get_material (const SpTheme *theme, guint32 packed)
{
  SpColor color = sp_color_unpack (packed);

  if (theme->style == SP_THEME_STYLE_PIXELS)
    return theme->colors[SP_COLOR_BODY];
  for (int step = 0;
       step < 10 && sp_theme_is_dark (theme)
       && sp_color_get_contrast (color, theme->colors[SP_COLOR_FLOOR_ALT]) < PLAIN_CONTRAST;
       step++)
    color = sp_color_lighten (color, 0.1);
  return color;
}

SpColor
sp_theme_make_visible (const SpTheme *theme, SpColor color)
{
  for (int step = 0;
       step < 20
       && sp_color_get_contrast (color, theme->colors[SP_COLOR_FLOOR_ALT]) < PLAIN_CONTRAST;
       step++)
    color = (sp_theme_is_dark (theme) ? sp_color_lighten : sp_color_darken) (color, 0.08);
  return color;
}

SpColor
sp_theme_soften (const SpTheme *theme, guint32 packed, double contrast)
{
  SpColor ground = theme->colors[SP_COLOR_FLOOR];
  SpColor color = sp_color_unpack (packed);

  while (sp_color_get_contrast (color, ground) > contrast)
    color = sp_color_mix (color, ground, 0.1);
  return color;
}

SpColor
sp_theme_get_group_color (const SpTheme *theme, guint group)
{
  static const guint32 colors[SP_MAX_GROUPS] = { 0xf6c026, 0x3d8bf0, 0xe5489c, 0x2fd0bd };

  return sp_theme_get_material (theme, colors[(group - 1) % SP_MAX_GROUPS]);
}

SpColor
sp_theme_get_portal_color (const SpTheme *theme, int number)
{
  /* It keeps any number of hues apart. */
  const double golden_angle = 2.4;

  return sp_color_turn_hue (theme->colors[SP_COLOR_PORTAL], (number - 1) * golden_angle);
}
