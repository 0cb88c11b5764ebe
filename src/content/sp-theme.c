#include "content/sp-theme.h"

#include "codec/sp-rules-keys.h"
#include "content/sp-content-keys.h"
#include "content/sp-loader.h"

#include <string.h>

static double
parse_channel (const char *hex, gsize index)
{
  gsize width = strlen (hex) / 3;
  const char *digits = hex + index * width;

  return (g_ascii_xdigit_value (digits[0]) * 16 + g_ascii_xdigit_value (digits[width - 1])) / 255.0;
}

static SpColor
parse_color (const char *color)
{
  return (SpColor){ parse_channel (color + 1, 0), parse_channel (color + 1, 1),
                    parse_channel (color + 1, 2) };
}

SpTheme *
sp_theme_new (const char *id, const SpSetting *setting)
{
  const SpKey *key = sp_section_get_key (SP_SECTION_THEMES)->children;
  const SpKey *color_keys = sp_key_find (key, "colors")->children;
  const SpSetting *colors = sp_setting_get (setting, "colors");
  SpTheme *theme = g_new0 (SpTheme, 1);

  theme->id = g_strdup (id);
  sp_setting_fill (setting, key, theme);
  if (theme->name == NULL)
    theme->name = g_strdup (id);
  for (SpColorRole role = 0; role < SP_N_COLORS; role++)
    {
      const SpSetting *color = sp_setting_get (colors, color_keys[role].name);

      theme->colors[role] =
          parse_color (color != NULL ? color->text : color_keys[role].fallback_text);
    }
  return theme;
}

void
sp_theme_free (SpTheme *theme)
{
  g_clear_pointer (&theme->unlock, sp_condition_free);
  g_free (theme->id);
  g_free (theme->name);
  g_free (theme->description);
  g_free (theme);
}

SpColor
sp_theme_resolve_color (const SpTheme *theme, const char *color)
{
  if (*color == '#' && (strlen (color) == 4 || strlen (color) == 7))
    return parse_color (color);
  for (SpColorRole role = 0; role < SP_N_COLORS; role++)
    if (g_str_equal (color, sp_color_keys[role]))
      return theme->colors[role];
  return theme->colors[SP_COLOR_FOOD];
}
