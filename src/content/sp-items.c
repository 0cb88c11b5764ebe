#include "content/sp-items.h"

#include "codec/sp-rules-build.h"
#include "content/sp-condition.h"
#include "content/sp-content-keys.h"
#include "content/sp-control-item.h"
#include "content/sp-control.h"
#include "content/sp-rules-item.h"
#include "content/sp-snake-style.h"
#include "content/sp-world-item.h"

#include <glib/gi18n.h>

static gpointer
build_food (SpLoader *loader, const SpEntry *entry)
{
  SpFoodType *food = g_new0 (SpFoodType, 1);

  food->id = g_strdup (entry->id);
  sp_food_type_fill (food, entry->merged);
  if (entry->has_basis)
    sp_setting_check_required (entry->merged, loader->report);
  return food;
}

static void
free_food (gpointer food)
{
  sp_food_type_clear (food);
  g_free (food);
}

static SpCategory *
new_category (const char *id, const SpSetting *setting)
{
  SpCategory *category = g_new0 (SpCategory, 1);

  category->id = g_strdup (id);
  sp_setting_fill (setting, sp_section_get_key (SP_SECTION_CATEGORIES)->children, category);
  if (category->name == NULL)
    category->name = g_strdup (id);
  return category;
}

static gpointer
build_category (SpLoader *loader, const SpEntry *entry)
{
  return new_category (entry->id, entry->merged);
}

static void
free_category (gpointer data)
{
  SpCategory *category = data;

  g_free (category->id);
  g_free (category->name);
  g_free (category->description);
  g_free (category);
}

void
sp_loader_add_named_categories (SpLoader *loader)
{
  SpCatalog *catalog = loader->catalog;
  const GPtrArray *challenges = catalog->items[SP_SECTION_CHALLENGES];

  for (guint i = 0; i < challenges->len; i++)
    {
      const char *id = ((const SpRules *) challenges->pdata[i])->category;

      if (g_hash_table_lookup (catalog->items_by_id[SP_SECTION_CATEGORIES], id) == NULL)
        {
          SpCategory *category = new_category (id, NULL);

          g_ptr_array_add (catalog->items[SP_SECTION_CATEGORIES], category);
          g_hash_table_insert (catalog->items_by_id[SP_SECTION_CATEGORIES], g_strdup (id),
                               category);
        }
    }
}

static gpointer
build_achievement (SpLoader *loader, const SpEntry *entry)
{
  SpAchievement *achievement = g_new0 (SpAchievement, 1);
  const SpSetting *icon = sp_setting_get (entry->merged, "icon");

  achievement->id = g_strdup (entry->id);
  sp_setting_fill (entry->merged, entry->merged->key, achievement);
  if (achievement->name == NULL)
    achievement->name = g_strdup (entry->id);
  achievement->icon = g_strdup (sp_list_achievement_icons ()[icon != NULL ? icon->number : 0]);
  achievement->shipped = sp_entry_is_shipped (entry);
  achievement->when = sp_loader_build_condition (loader, sp_setting_get (entry->merged, "when"));
  if (entry->has_basis)
    sp_setting_check_required (entry->merged, loader->report);
  return achievement;
}

static void
free_achievement (gpointer data)
{
  SpAchievement *achievement = data;

  g_clear_pointer (&achievement->when, sp_condition_free);
  g_free (achievement->id);
  g_free (achievement->name);
  g_free (achievement->description);
  g_free (achievement->category);
  g_free (achievement->icon);
  g_free (achievement);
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

      theme->colors[role] = sp_theme_resolve_color (
          theme, color != NULL ? color->text : color_keys[role].fallback_text);
    }
  return theme;
}

static void
free_theme (gpointer data)
{
  SpTheme *theme = data;

  g_clear_pointer (&theme->unlock, sp_condition_free);
  g_free (theme->id);
  g_free (theme->name);
  g_free (theme->description);
  g_free (theme);
}

static gpointer
build_theme (SpLoader *loader, const SpEntry *entry)
{
  SpTheme *theme = sp_theme_new (entry->id, entry->merged);

  theme->unlock = sp_loader_build_condition (loader, sp_setting_get (entry->merged, "unlock"));
  return theme;
}

static SpColor
get_color (const SpEntry *entry, const char *key, SpColor fallback)
{
  const SpSetting *color = sp_setting_get (entry->merged, key);

  return color != NULL ? sp_color_parse (color->text) : fallback;
}

static gpointer
build_snake_style (SpLoader *loader, const SpEntry *entry)
{
  SpSnakeStyle *style = g_new0 (SpSnakeStyle, 1);

  style->id = g_strdup (entry->id);
  style->section = entry->section;
  sp_setting_fill (entry->merged, entry->merged->key, style);
  if (style->name == NULL)
    style->name = g_strdup (entry->id);
  if (entry->section == SP_SECTION_SNAKE_COLORS)
    {
      style->body = get_color (entry, "body", style->body);
      style->head = get_color (entry, "head", style->body);
      style->tail = get_color (entry, "tail", style->body);
    }
  style->unlock = sp_loader_build_condition (loader, sp_setting_get (entry->merged, "unlock"));
  if (entry->has_basis)
    sp_setting_check_required (entry->merged, loader->report);
  return style;
}

static void
free_snake_style (gpointer data)
{
  SpSnakeStyle *style = data;

  g_clear_pointer (&style->unlock, sp_condition_free);
  g_free (style->id);
  g_free (style->name);
  g_free (style);
}

static gpointer
build_progression (SpLoader *loader, const SpEntry *entry)
{
  SpProgression *progression = g_new0 (SpProgression, 1);

  sp_setting_fill (entry->merged, entry->merged->key, progression);
  sp_setting_check_required (entry->merged, loader->report);
  if (progression->silver_percent > 0 && progression->gold_percent > progression->silver_percent)
    sp_report_error (loader->report, entry->merged->place,
                     _ ("“gold_percent” is more than “silver_percent”, so no win could be silver. "
                        "Lower the first or raise the second."));
  return progression;
}

static const struct
{
  gpointer (*build) (SpLoader *loader, const SpEntry *entry);
  GDestroyNotify free_func;
  gsize name_offset;
} kinds[SP_N_SECTIONS] = {
  [SP_SECTION_FOODS] = { build_food, free_food, offsetof (SpFoodType, look.name) },
  [SP_SECTION_DIFFICULTIES] = { NULL, (GDestroyNotify) sp_rules_unref, offsetof (SpRules, name) },
  [SP_SECTION_CATEGORIES] = { build_category, free_category, offsetof (SpCategory, name) },
  [SP_SECTION_WORLDS] = { sp_loader_build_world, sp_world_free, offsetof (SpWorld, name) },
  [SP_SECTION_ACHIEVEMENTS] = { build_achievement, free_achievement,
                                offsetof (SpAchievement, name) },
  [SP_SECTION_THEMES] = { build_theme, free_theme, offsetof (SpTheme, name) },
  [SP_SECTION_SNAKE_COLORS] = { build_snake_style, free_snake_style,
                                offsetof (SpSnakeStyle, name) },
  [SP_SECTION_SNAKE_PATTERNS] = { build_snake_style, free_snake_style,
                                  offsetof (SpSnakeStyle, name) },
  [SP_SECTION_CUSTOM_GAME] = { sp_loader_build_control, sp_control_free,
                               offsetof (SpControl, name) },
  [SP_SECTION_PROGRESSION] = { build_progression, g_free, 0 },
};

gpointer
sp_loader_build_item (SpLoader *loader, SpEntry *entry)
{
  if (sp_section_get_id_space (entry->section) == SP_SECTION_DIFFICULTIES)
    return sp_loader_build_rules (loader, entry);
  return kinds[entry->section].build (loader, entry);
}

GDestroyNotify
sp_section_get_free_func (SpSection section)
{
  return kinds[sp_section_get_id_space (section)].free_func;
}

const char *
sp_item_get_name (SpSection section, gconstpointer item)
{
  if (section == SP_SECTION_PROGRESSION)
    return _ ("XP and Medals");
  return G_STRUCT_MEMBER (char *, item, kinds[sp_section_get_id_space (section)].name_offset);
}
