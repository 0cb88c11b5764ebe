#include "draft/sp-level.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

#define UNSAVED_ID "my-level"
#define NEW_WIDTH 15
#define NEW_HEIGHT 11
#define NEW_MOVES_A_SECOND 6

static void
take_text (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

static SpRules *
make_defaults (void)
{
  return sp_rules_build (NULL, UNSAVED_ID, SP_KIND_CHALLENGE, NULL, NULL);
}

SpRules *
sp_level_new (void)
{
  SpRules *level = make_defaults ();
  g_autoptr (SpSheet) sheet = NULL;

  level->width = NEW_WIDTH;
  level->height = NEW_HEIGHT;
  level->speed.rate = NEW_MOVES_A_SECOND * SP_MILLION;
  take_text (&level->name, g_strdup (_ ("My Level")));
  sheet = sp_sheet_new (level);
  sheet->snakes[0].head.x = (int) level->start_length;
  sp_level_set_sheet (level, sheet);
  return level;
}

/* Rules with no map start their snake in the middle. */
static void
ensure_head (SpRules *level)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);

  if (!sp_level_has_tile (level, SP_TILE_HEAD))
    sp_level_set_sheet (level, sheet);
}

SpRules *
sp_level_new_from_rules (const SpRules *rules)
{
  g_autoptr (SpRules) defaults = make_defaults ();
  SpRules *level = sp_rules_copy (rules);

  take_text (&level->id, g_strdup (defaults->id));
  take_text (&level->solution, NULL);
  level->kind = defaults->kind;
  level->hidden = defaults->hidden;
  if (rules->kind != SP_KIND_CHALLENGE)
    {
      take_text (&level->category, g_strdup (defaults->category));
      level->seed = defaults->seed;
    }
  /* Saving takes the weight away only until there is a proof. */
  if (rules->kind != SP_KIND_CHALLENGE || (rules->weight == 0 && rules->solution == NULL))
    level->weight = defaults->weight;
  ensure_head (level);
  return level;
}

SpRules *
sp_level_new_copy (const SpRules *rules)
{
  SpRules *level = sp_level_new_from_rules (rules);

  take_text (&level->name, g_strdup_printf (_ ("%s (Copy)"), sp_translate_name (rules->name)));
  take_text (&level->description,
             g_strdup (sp_translate_whole (rules->description != NULL ? rules->description : "")));
  return level;
}

static gboolean
has_good_food (const SpRules *level)
{
  for (const SpFoodType *food = level->foods; food != NULL && food < level->foods + level->n_foods;
       food++)
    if (sp_rules_uses_food (level, food) && !sp_food_type_is_hazard (food))
      return TRUE;
  return FALSE;
}

SpRules *
sp_level_to_rules (const SpRules *level, const SpCatalog *catalog)
{
  SpRules *rules = sp_rules_copy (level);
  const SpFoodType *food = sp_level_find_food (level, catalog, SP_DEFAULT_FOOD);

  if (sp_rules_has_goal (level))
    return rules;

  rules->kind = SP_KIND_ARCADE;
  if (food != NULL && !has_good_food (level))
    sp_level_ensure_food (rules, food)->count = 1;
  return rules;
}

/* The rows or the columns of a map that is being resized. */
typedef struct
{
  guint old_size;
  guint new_size;
  gboolean first_is_frame;
  gboolean last_is_frame;
} Axis;

/* An exit or a portal may be set into a frame. */
static gboolean
is_frame (const SpTile *tiles, gsize stride, guint length)
{
  for (guint i = 0; i < length; i++)
    {
      SpMechanicId kind = tiles[i * stride].kind;

      if (kind != SP_TILE_WALL && kind != SP_TILE_EXIT && kind != SP_TILE_PORTAL)
        return FALSE;
    }
  return TRUE;
}

static Axis
measure_axis (const SpTile *map, guint size, guint new_size, gsize step, gsize across, guint length)
{
  return (Axis){ size, new_size, is_frame (map, across, length),
                 is_frame (map + (size - 1) * step, across, length) };
}

/* Where a row or column comes from, or -1 if it is new. */
static int
find_source (const Axis *axis, guint index)
{
  if (axis->last_is_frame && index == axis->new_size - 1)
    return (int) axis->old_size - 1;
  return index < axis->old_size - axis->last_is_frame ? (int) index : -1;
}

static gboolean
is_on_frame (const Axis *axis, guint index)
{
  return (index == 0 && axis->first_is_frame)
         || (index == axis->new_size - 1 && axis->last_is_frame);
}

static int
keep_inside (const Axis *axis, int index)
{
  return MIN (index, (int) axis->new_size - 1 - (axis->last_is_frame && axis->new_size > 1));
}

SpRules *
sp_level_new_resized (const SpRules *level, guint width, guint height)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);
  g_autofree SpTile *old = sheet->tiles;
  Axis columns = measure_axis (old, level->width, width, 1, level->width, level->height);
  Axis rows = measure_axis (old, level->height, height, level->width, 1, level->width);
  SpRules *resized = sp_rules_copy (level);

  sheet->tiles = g_new0 (SpTile, (gsize) width * height);
  sheet->width = width;
  sheet->height = height;
  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      {
        int column = find_source (&columns, x);
        int row = find_source (&rows, y);

        if (column >= 0 && row >= 0)
          sheet->tiles[y * width + x] = old[row * level->width + column];
        else if (is_on_frame (&columns, x) || is_on_frame (&rows, y))
          sheet->tiles[y * width + x] = sp_tile_new (SP_TILE_WALL);
      }

  for (guint i = sheet->n_snakes; i-- > 0;)
    {
      SpSheetSnake *snake = &sheet->snakes[i];
      SpSheetSpot inside = { keep_inside (&columns, snake->head.x),
                             keep_inside (&rows, snake->head.y) };

      if (sheet->n_snakes == 1)
        snake->head = inside;
      else if (!sp_sheet_spot_equal (snake->head, inside))
        sp_sheet_remove_snake (sheet, snake);
    }
  sp_level_set_sheet (resized, sheet);
  return resized;
}

gboolean
sp_level_equal (const SpRules *one, const SpRules *other)
{
  g_autoptr (JsonNode) first = sp_rules_to_short_json (one, NULL, NULL);
  g_autoptr (JsonNode) second = sp_rules_to_short_json (other, NULL, NULL);

  return json_node_equal (first, second);
}

gboolean
sp_level_set_sheet (SpRules *level, const SpSheet *sheet)
{
  SpGoal *goal = &level->goal;
  gboolean had_food = sp_level_places_good_food (level);
  gboolean had_exit = sp_level_has_tile (level, SP_TILE_EXIT);

  if (!sp_sheet_write (sheet, level))
    return FALSE;

  goal->exit = sp_level_has_tile (level, SP_TILE_EXIT) && (goal->exit || !had_exit);
  goal->plates &= sp_level_has_tile (level, SP_TILE_PLATE);
  if (!sp_level_places_good_food (level))
    goal->clear = FALSE;
  else if (!had_food)
    goal->clear = goal->eat == 0 && goal->score == 0 && goal->length == 0;
  return TRUE;
}

gboolean
sp_level_can_add_twist (const SpRules *level, SpMechanicId twist)
{
  for (SpMechanicSet left = sp_rules_get_twists (level) & ~SP_BIT (twist); left != 0;)
    if (!sp_twists_combine (twist, sp_mechanic_set_pop (&left)))
      return FALSE;
  return TRUE;
}

static void
make_fit_for_gravity (SpRules *level)
{
  for (guint i = 0; i < SP_N_TWISTS; i++)
    level->twists[i] = (SpTwistSettings){ .on = FALSE };
  for (guint i = 0; i < level->n_foods; i++)
    level->foods[i].count = level->foods[i].chance = 0;
  level->speed.on_key = TRUE;
  level->edges = SP_EDGES_KILL;
  level->limit.turns = SP_UNLIMITED;
  level->goal.exit = sp_level_has_tile (level, SP_TILE_EXIT);
}

void
sp_level_set_twist (SpRules *level, SpMechanicId twist, gboolean on)
{
  level->twists[sp_twist_index (twist)] = (SpTwistSettings){ .on = FALSE };
  if (on && twist == SP_TWIST_GRAVITY)
    make_fit_for_gravity (level);
  if (on)
    sp_rules_add_twist (level, twist);
}

gboolean
sp_level_contains (const SpRules *level, SpSheetSpot spot)
{
  return (guint) spot.x < level->width && (guint) spot.y < level->height;
}

gboolean
sp_level_has_tile (const SpRules *level, SpMechanicId kind)
{
  for (guint cell = 0; cell < level->width * level->height; cell++)
    if (sp_map_get_tile (level, cell).kind == kind)
      return TRUE;
  return FALSE;
}

gboolean
sp_level_places_good_food (const SpRules *level)
{
  for (guint cell = 0; cell < level->width * level->height; cell++)
    {
      SpTile tile = sp_map_get_tile (level, cell);

      if (tile.kind == SP_TILE_FOOD && !sp_food_type_is_hazard (&level->foods[tile.food]))
        return TRUE;
    }
  return FALSE;
}

guint
sp_level_get_most_snakes (const SpRules *level)
{
  return sp_rules_has_gravity (level) ? SP_MAX_PLAYERS : 1;
}

GStrv
sp_level_list_foods (const SpRules *level, const SpCatalog *catalog)
{
  const GPtrArray *known = sp_catalog_get_foods (catalog);
  g_autoptr (GStrvBuilder) ids = g_strv_builder_new ();

  for (guint i = 0; i < known->len; i++)
    g_strv_builder_add (ids, ((const SpFoodType *) g_ptr_array_index (known, i))->id);
  for (guint i = 0; i < level->n_foods; i++)
    if (sp_catalog_find_food (catalog, level->foods[i].id) == NULL)
      g_strv_builder_add (ids, level->foods[i].id);
  return g_strv_builder_end (ids);
}

const SpFoodType *
sp_level_find_food (const SpRules *level, const SpCatalog *catalog, const char *id)
{
  const SpFoodType *own = sp_rules_find_food (level, id);

  return own != NULL ? own : sp_catalog_find_food (catalog, id);
}

SpFoodType *
sp_level_ensure_food (SpRules *level, const SpFoodType *food)
{
  SpFoodType *own = (SpFoodType *) sp_rules_find_food (level, food->id);
  char *id;

  if (own != NULL)
    return own;

  own = sp_rules_add_food (level, food->id);
  id = own->id;
  *own = *food;
  own->id = id;
  own->look.name = g_strdup (food->look.name);
  own->look.color = g_strdup (food->look.color);
  return own;
}
