#include "content/sp-theme.h"

#include "codec/sp-rules-keys.h"

#include <string.h>

static double
parse_channel (const char *hex, gsize index)
{
  gsize width = strlen (hex) / 3;
  const char *digits = hex + index * width;

  return (g_ascii_xdigit_value (digits[0]) * 16 + g_ascii_xdigit_value (digits[width - 1])) / 255.0;
}

SpColor
sp_color_parse (const char *hex)
{
  return (SpColor){ parse_channel (hex + 1, 0), parse_channel (hex + 1, 1),
                    parse_channel (hex + 1, 2) };
}

SpColor
sp_theme_resolve_color (const SpTheme *theme, const char *color)
{
  if (*color == '#' && (strlen (color) == 4 || strlen (color) == 7))
    return sp_color_parse (color);
  for (SpColorRole role = 0; role < SP_N_COLORS; role++)
    if (g_str_equal (color, sp_color_keys[role]))
      return theme->colors[role];
  return theme->colors[SP_COLOR_FOOD];
}
