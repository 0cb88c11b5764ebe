#include "app/preferences/sp-snake-pickers.h"

#include "app/preferences/sp-theme-card.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

/* Stands in the list for no colour at all. */
static SpSnakeStyle theme_color = { .section = SP_SECTION_SNAKE_COLORS };

static void
list_section (SpContext *context, SpSection section, GPtrArray *items)
{
  const GPtrArray *styles = sp_catalog_get_snake_styles (sp_context_get_catalog (context), section);

  for (guint i = 0; i < styles->len; i++)
    if (!((const SpSnakeStyle *) styles->pdata[i])->hidden)
      g_ptr_array_add (items, styles->pdata[i]);
}

static void
list_colors (SpContext *context, GPtrArray *items)
{
  g_ptr_array_add (items, &theme_color);
  list_section (context, SP_SECTION_SNAKE_COLORS, items);
}

static void
list_patterns (SpContext *context, GPtrArray *items)
{
  list_section (context, SP_SECTION_SNAKE_PATTERNS, items);
}

static const char *
get_id (gconstpointer style)
{
  return style == &theme_color ? "" : ((const SpSnakeStyle *) style)->id;
}

static const char *
get_name (gconstpointer style)
{
  /* Translators: the snake has whatever color the board's theme gives it. */
  return style == &theme_color ? _ ("Theme’s Own")
                               : sp_translate_name (((const SpSnakeStyle *) style)->name);
}

static SpUnlockState
get_state (SpContext *context, const SpSnakeStyle *style)
{
  return sp_store_get_snake_style_state (sp_context_get_store (context),
                                         sp_context_get_catalog (context), style);
}

static gboolean
is_locked (SpContext *context, gconstpointer style)
{
  return !get_state (context, style).unlocked;
}

static void
show (GtkWidget *button, SpContext *context, gconstpointer item)
{
  const SpSnakeStyle *style = item;
  SpTheme theme =
      sp_context_try_snake_style (context, style->section, style == &theme_color ? NULL : style);

  sp_theme_card_show (SP_THEME_CARD (button), context,
                      &(SpThemeOffer){ .theme = &theme,
                                       .is_of_snake = TRUE,
                                       .name = get_name (style),
                                       .unlock = style->unlock,
                                       .state = get_state (context, style) });
}

const SpPickerKind sp_snake_color_picker_kind = {
  "snake-color", sp_theme_card_get_type, list_colors, get_id, get_name, is_locked, show,
};

const SpPickerKind sp_snake_pattern_picker_kind = {
  "snake-pattern", sp_theme_card_get_type, list_patterns, get_id, get_name, is_locked, show,
};
