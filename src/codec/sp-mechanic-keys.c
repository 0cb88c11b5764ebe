#include "codec/sp-mechanic-keys.h"

#include <glib/gi18n.h>

#define MAX_TILE_KEYS (1 + SP_FIRST_TWIST * SP_MAX_TILE_SETTINGS)

SpKey sp_legend_item_key;
SpKey sp_twist_keys[SP_N_TWISTS];

static const char *directions[SP_N_DIRECTIONS + 1];
static const char *tile_ids[SP_FIRST_TWIST + 1];
static const char *blendable_ids[SP_N_TWISTS + 1];
static SpKey tile_keys[MAX_TILE_KEYS];
static SpKey twist_setting_keys[SP_N_TWISTS][SP_MAX_TWIST_SETTINGS];

static const SpKey blendable_key = { NULL, SP_KEY_KEYWORD, .description = "A twist.",
                                     .keywords = blendable_ids };

static SpMechanicId
find_mechanic (const char *id)
{
  for (SpMechanicId each = SP_FIRST_TILE; each < SP_N_MECHANICS; each++)
    if (g_str_equal (id, sp_mechanics[each]->id))
      return each;
  return SP_TILE_UNKNOWN;
}

SpMechanicId
sp_find_tile_kind (const char *id)
{
  SpMechanicId kind = find_mechanic (id);

  return sp_mechanics[kind]->letter != 0 ? kind : SP_TILE_UNKNOWN;
}

static SpKey
make_key (const SpParameter *parameter)
{
  static const SpKeyType types[] = {
    [SP_PARAMETER_NUMBER] = SP_KEY_NUMBER,
    [SP_PARAMETER_FLAG] = SP_KEY_FLAG,
    [SP_PARAMETER_DIRECTION] = SP_KEY_KEYWORD,
    [SP_PARAMETER_TWISTS] = SP_KEY_LIST,
  };
  SpKey key = {
    parameter->key,        types[parameter->type], .description = parameter->description,
    .min = parameter->min, .max = parameter->max,  .fallback = parameter->fallback
  };

  if (parameter->type == SP_PARAMETER_DIRECTION)
    key.keywords = directions;
  if (parameter->type == SP_PARAMETER_TWISTS)
    {
      key.children = &blendable_key;
      key.n_children = 1;
    }
  return key;
}

static const SpParameter *
find_parameter (const SpMechanic *mechanic, const char *key)
{
  for (guint i = 0; i < sp_mechanic_count_parameters (mechanic); i++)
    if (g_str_equal (key, mechanic->parameters[i].key))
      return &mechanic->parameters[i];
  return NULL;
}

/* The keys of all tiles are one group, so which of them belong is known only now. */
static void
check_tile (const SpSetting *item, SpReport *report)
{
  const SpMechanic *kind;
  SpTile tile;

  if (item->broken || !sp_tile_from_setting (item, &tile))
    return;

  kind = sp_mechanics[tile.kind];
  for (guint i = 0; i < item->n_children; i++)
    {
      const SpSetting *child = item->children[i];

      if (!child->removed && child->key != tile_keys && !find_parameter (kind, child->key->name))
        sp_report_warning (report, child->place, _ ("The tile “%s” has no “%s”. Remove it."),
                           kind->id, child->key->name);
    }
  for (guint i = 0; i < sp_mechanic_count_parameters (kind); i++)
    if (kind->parameters[i].type == SP_PARAMETER_DIRECTION
        && sp_setting_get (item, kind->parameters[i].key) == NULL)
      sp_report_error (report, item->place,
                       _ ("The tile “%s” needs a “direction”: up, down, left or right."), kind->id);
}

static void
make_tile_keys (void)
{
  guint n_ids = 0;

  tile_keys[0] =
      (SpKey){ "tile", SP_KEY_KEYWORD, SP_KEY_REQUIRED, "The kind of tile.", .keywords = tile_ids };
  sp_legend_item_key = (SpKey){ NULL,
                                SP_KEY_GROUP,
                                SP_KEY_OR_ID,
                                "The id of the food that this letter places, or a tile.",
                                .children = tile_keys,
                                .n_children = 1,
                                .check = check_tile };
  for (SpMechanicId id = SP_FIRST_TILE; id < SP_FIRST_TWIST; id++)
    {
      const SpMechanic *kind = sp_mechanics[id];

      if (kind->letter != 0)
        tile_ids[n_ids++] = kind->id;
      for (guint i = 0; i < sp_mechanic_count_parameters (kind); i++)
        if (sp_key_find (&sp_legend_item_key, kind->parameters[i].key) == NULL)
          tile_keys[sp_legend_item_key.n_children++] = make_key (&kind->parameters[i]);
    }
}

static void
make_twist_keys (void)
{
  guint n_ids = 0;

  for (guint index = 0; index < SP_N_TWISTS; index++)
    {
      const SpMechanic *twist = sp_mechanics[SP_FIRST_TWIST + index];
      guint n_settings = sp_mechanic_count_parameters (twist);

      for (guint i = 0; i < n_settings; i++)
        twist_setting_keys[index][i] = make_key (&twist->parameters[i]);
      sp_twist_keys[index] = (SpKey){ twist->id,
                                      SP_KEY_GROUP,
                                      SP_KEY_SWITCH,
                                      twist->help,
                                      .children = twist_setting_keys[index],
                                      .n_children = n_settings };
      if (!twist->lasts_all_run)
        blendable_ids[n_ids++] = twist->id;
    }
}

/* Before main(), because constant tables of keys point to these. */
__attribute__ ((constructor)) static void
make_keys (void)
{
  for (SpDirection direction = 0; direction < SP_N_DIRECTIONS; direction++)
    directions[direction] = sp_direction_to_nick (direction);
  make_tile_keys ();
  make_twist_keys ();
}

static guint
read_parameter (const SpSetting *group, const SpParameter *parameter)
{
  const SpSetting *setting = parameter->key != NULL ? sp_setting_get (group, parameter->key) : NULL;
  guint twists = 0;

  if (setting == NULL)
    return parameter->fallback;
  if (parameter->type != SP_PARAMETER_TWISTS)
    return setting->number;

  for (guint i = 0; i < setting->n_children; i++)
    twists |= 1u << (find_mechanic (blendable_ids[setting->children[i]->number]) - SP_FIRST_TWIST);
  return twists;
}

static void
write_parameter (JsonObject *object, const SpParameter *parameter, guint value)
{
  JsonArray *twists;

  switch (parameter->type)
    {
    case SP_PARAMETER_NUMBER:
      json_object_set_int_member (object, parameter->key, value);
      break;
    case SP_PARAMETER_FLAG:
      json_object_set_boolean_member (object, parameter->key, value != 0);
      break;
    case SP_PARAMETER_DIRECTION:
      json_object_set_string_member (object, parameter->key, sp_direction_to_nick (value));
      break;
    case SP_PARAMETER_TWISTS:
      twists = value != 0 ? json_array_new () : NULL;
      for (SpMechanicSet left = (SpMechanicSet) value << SP_FIRST_TWIST; left != 0;)
        json_array_add_string_element (twists, sp_mechanics[sp_mechanic_set_pop (&left)]->id);
      json_object_set_array_member (object, parameter->key, twists);
      break;
    }
}

gboolean
sp_tile_from_setting (const SpSetting *item, SpTile *tile)
{
  const SpSetting *kind = sp_setting_get (item, "tile");

  if (kind == NULL)
    return FALSE;

  *tile = (SpTile){ .kind = find_mechanic (tile_ids[kind->number]) };
  for (guint i = 0; i < SP_MAX_TILE_SETTINGS; i++)
    tile->settings[i] = read_parameter (item, &sp_mechanics[tile->kind]->parameters[i]);
  return TRUE;
}

JsonObject *
sp_tile_to_json (const SpTile *tile)
{
  const SpMechanic *kind = sp_mechanics[tile->kind];
  JsonObject *object = json_object_new ();

  json_object_set_string_member (object, "tile", kind->id);
  for (guint i = 0; i < sp_mechanic_count_parameters (kind); i++)
    if (tile->settings[i] != 0 || kind->parameters[i].fallback != 0)
      write_parameter (object, &kind->parameters[i], tile->settings[i]);
  return object;
}

void
sp_rules_fill_twists (SpRules *rules, const SpSetting *twists)
{
  for (guint i = 0; twists != NULL && i < twists->n_children; i++)
    {
      const SpSetting *setting = twists->children[i];
      gsize index = setting->key - sp_twist_keys;

      rules->twists[index].on = sp_setting_is_usable (setting);
      for (guint j = 0; j < SP_MAX_TWIST_SETTINGS; j++)
        rules->twists[index].settings[j] =
            read_parameter (setting, &sp_mechanics[SP_FIRST_TWIST + index]->parameters[j]);
    }
}

JsonObject *
sp_rules_write_twists (const SpRules *rules, gboolean differences_only)
{
  JsonObject *twists = json_object_new ();

  for (SpMechanicSet left = sp_rules_get_twists (rules); left != 0;)
    {
      SpMechanicId id = sp_mechanic_set_pop (&left);
      const SpMechanic *twist = sp_mechanics[id];
      const guint *values = rules->twists[sp_twist_index (id)].settings;
      g_autoptr (JsonObject) settings = json_object_new ();

      for (guint i = 0; i < sp_mechanic_count_parameters (twist); i++)
        if (!differences_only || values[i] != twist->parameters[i].fallback)
          write_parameter (settings, &twist->parameters[i], values[i]);
      if (json_object_get_size (settings) > 0)
        json_object_set_object_member (twists, twist->id, g_steal_pointer (&settings));
      else
        json_object_set_boolean_member (twists, twist->id, TRUE);
    }
  return twists;
}
