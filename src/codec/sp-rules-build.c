#include "codec/sp-rules-build.h"

#include "codec/sp-mechanic-keys.h"
#include "codec/sp-rules-keys.h"

void
sp_food_type_fill (SpFoodType *food, const SpSetting *setting)
{
  sp_setting_fill (setting, &sp_rules_food_key, food);
  if (food->look.name == NULL)
    food->look.name = g_strdup (food->id);
}

void
sp_food_type_clear (SpFoodType *food)
{
  g_clear_pointer (&food->id, g_free);
  g_clear_pointer (&food->look.name, g_free);
  g_clear_pointer (&food->look.color, g_free);
}

gboolean
sp_setting_defines_food (const SpSetting *listed)
{
  return sp_setting_get (listed, "name") != NULL && sp_setting_get (listed, "shape") != NULL;
}

const SpKey *
sp_kind_get_key (SpKind kind)
{
  return kind == SP_KIND_CHALLENGE ? &sp_challenge_key : &sp_difficulty_key;
}

typedef struct
{
  SpRules *rules;
  const SpSetting *foods;
  SpFoodLookup lookup;
  gpointer data;
} Builder;

static SpFoodType *
ensure_food (const Builder *builder, const char *id)
{
  SpFoodType *food = (SpFoodType *) sp_rules_find_food (builder->rules, id);
  const SpSetting *own = sp_setting_get (builder->foods, id);
  const SpSetting *base = builder->lookup != NULL ? builder->lookup (id, builder->data) : own;
  g_autoptr (SpSetting) merged = NULL;

  if (base == NULL && sp_setting_defines_food (own))
    base = own;
  if (food != NULL || base == NULL)
    return food;

  merged = own != NULL && own != base ? sp_setting_override (base, own) : sp_setting_ref (base);
  food = sp_rules_add_food (builder->rules, id);
  sp_food_type_fill (food, merged);
  return food;
}

/* Returns whether any has a count, even one of 0. */
static gboolean
add_listed_foods (const Builder *builder)
{
  gboolean any_count = FALSE;

  for (guint i = 0; builder->foods != NULL && i < builder->foods->n_children; i++)
    {
      const SpSetting *food = builder->foods->children[i];

      if (sp_setting_is_usable (food) && ensure_food (builder, food->id) != NULL)
        any_count |= sp_setting_get (food, "count") != NULL;
    }
  return any_count;
}

/* Returns whether the map places any food. */
static gboolean
add_legend (const Builder *builder, const SpSetting *legend)
{
  SpRules *rules = builder->rules;
  gboolean any_placed = FALSE;

  for (guint i = 0; rules->map != NULL && legend != NULL && i < legend->n_children; i++)
    {
      const SpSetting *item = legend->children[i];
      const SpFoodType *food = NULL;
      SpTile tile;

      if (!sp_setting_is_usable (item) || !sp_map_uses_letter (rules, *item->id))
        continue;
      if (sp_tile_from_setting (item, &tile))
        sp_map_set_letter (rules, *item->id, tile);
      else if (item->text != NULL)
        food = ensure_food (builder, item->text);
      if (food != NULL)
        sp_map_set_food_letter (rules, *item->id, food);
      any_placed |= food != NULL;
    }
  return any_placed;
}

static GStrv
list_bodies (const SpSetting *bodies)
{
  GStrv steps = g_new0 (char *, bodies->n_children + 1);

  for (guint i = 0; i < bodies->n_children; i++)
    steps[i] = g_strdup (bodies->children[i]->text != NULL ? bodies->children[i]->text : "");
  return steps;
}

static SpRules *
build_without_foods (const SpSetting *setting, const char *id, SpKind kind)
{
  SpRules *rules = sp_rules_new ();
  const SpSetting *map = sp_setting_get (setting, "board.map");
  const SpSetting *bodies = sp_setting_get (setting, "board.bodies");

  rules->id = g_strdup (id);
  rules->kind = kind;
  sp_setting_fill (setting, sp_kind_get_key (kind), rules);
  if (rules->name == NULL)
    rules->name = g_strdup (id);
  if (rules->speed.interval_us > 0)
    rules->speed.rate = 0;
  if (map != NULL)
    {
      rules->map = g_ref_string_acquire (map->text);
      rules->width = map->number;
      rules->height = map->second;
    }
  if (bodies != NULL)
    rules->bodies = list_bodies (bodies);
  sp_rules_fill_twists (rules, sp_setting_get (setting, "twists"));
  return rules;
}

gboolean
sp_settings_share_foods (const SpSetting *one, const SpSetting *other)
{
  static const char *const paths[] = { "foods", "board.map", "board.legend", "twists.gravity" };

  for (gsize i = 0; i < G_N_ELEMENTS (paths); i++)
    if (sp_setting_get (one, paths[i]) != sp_setting_get (other, paths[i]))
      return FALSE;
  return TRUE;
}

SpRules *
sp_rules_build_with_foods_of (const SpSetting *setting, const char *id, SpKind kind,
                              const SpRules *model)
{
  SpRules *rules = build_without_foods (setting, id, kind);

  sp_rules_share_foods (rules, model);
  return rules;
}

SpRules *
sp_rules_build (const SpSetting *setting, const char *id, SpKind kind, SpFoodLookup lookup,
                gpointer data)
{
  SpRules *rules = build_without_foods (setting, id, kind);
  const Builder builder = { rules, sp_setting_get (setting, "foods"), lookup, data };
  gboolean has_food = add_listed_foods (&builder);

  has_food |= add_legend (&builder, sp_setting_get (setting, "board.legend"));
  if (!has_food && !sp_rules_has_gravity (rules))
    {
      SpFoodType *food = ensure_food (&builder, SP_DEFAULT_FOOD);

      if (food != NULL)
        food->count = 1;
    }
  return rules;
}
