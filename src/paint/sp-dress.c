#include "paint/sp-dress.h"

#include "paint/sp-color.h"

/* Colours nearer than this, once equally bright, could be taken for each other. */
#define ALIKE 0.42

static double
get_distance (SpColor one, SpColor other)
{
  one = sp_color_brighten (one, 1);
  other = sp_color_brighten (other, 1);
  return hypot (hypot (one.red - other.red, one.green - other.green), one.blue - other.blue);
}

/* On a dark floor it is first made stronger, which keeps more of it than making it paler. */
static SpColor
fit (const SpTheme *theme, SpColor color)
{
  for (int step = 0; step < 10 && sp_theme_is_dark (theme)
                     && sp_color_get_contrast (color, theme->colors[SP_COLOR_FLOOR_ALT]) < 3;
       step++)
    color = sp_color_brighten (color, 0.12);
  return sp_theme_make_visible (theme, color);
}

/* The rival that is most like the first snake gets the colour that the first gave up. */
static void
keep_rivals_apart (SpTheme *theme, SpColor spare)
{
  SpColor own = theme->colors[SP_COLOR_BODY];
  SpColor *nearest = &theme->colors[SP_COLOR_SNAKE_2];

  for (SpColorRole role = SP_COLOR_SNAKE_3; role <= SP_COLOR_SNAKE_4; role++)
    if (get_distance (own, theme->colors[role]) < get_distance (own, *nearest))
      nearest = &theme->colors[role];
  if (get_distance (own, *nearest) < MIN (ALIKE, get_distance (own, spare)))
    *nearest = spare;
}

SpTheme
sp_theme_dress (const SpTheme *theme, const SpSnakeStyle *color, const SpSnakeStyle *pattern)
{
  SpTheme dressed = *theme;

  if (theme->style == SP_THEME_STYLE_PIXELS)
    return dressed;

  if (pattern != NULL)
    dressed.marking = pattern->marking;
  if (color != NULL)
    {
      dressed.colors[SP_COLOR_HEAD] = fit (theme, color->head);
      dressed.colors[SP_COLOR_BODY] = fit (theme, color->body);
      dressed.colors[SP_COLOR_TAIL] = fit (theme, color->tail);
      keep_rivals_apart (&dressed, theme->colors[SP_COLOR_BODY]);
    }
  return dressed;
}
