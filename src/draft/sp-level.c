#include "draft/sp-level.h"

#include "codec/sp-rules-build.h"
#include "codec/sp-rules-codec.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>
#include <string.h>

#define UNSAVED_ID "my-level"
#define HEADS "><^v"
#define FOOD_LETTERS "abcdefghijklmnopqrstuwxyzABCDEFGHIJKLMNOPQRSTUVWYZ"
#define NEW_WIDTH 15
#define NEW_HEIGHT 11
#define NEW_MOVES_A_SECOND 6

static void
take_text (char **field, char *text)
{
  g_free (*field);
  *field = text;
}

static void
replace_map (SpRules *level, const char *map)
{
  g_clear_pointer (&level->map, g_ref_string_release);
  level->map = g_ref_string_new (map);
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
  g_autofree char *map = g_strnfill (NEW_WIDTH * NEW_HEIGHT, SP_MAP_FLOOR);

  level->width = NEW_WIDTH;
  level->height = NEW_HEIGHT;
  level->speed.rate = NEW_MOVES_A_SECOND * SP_MILLION;
  take_text (&level->name, g_strdup (_ ("My Level")));
  map[NEW_HEIGHT / 2 * NEW_WIDTH + level->start_length] =
      sp_direction_to_arrow (SP_DIRECTION_RIGHT);
  replace_map (level, map);
  return level;
}

static char *
draw_with_one_head (const SpRules *rules)
{
  char *map = rules->map != NULL ? g_strdelimit (g_strdup (rules->map), " ", SP_MAP_FLOOR)
                                 : g_strnfill ((gsize) rules->width * rules->height, SP_MAP_FLOOR);
  char *head = strpbrk (map, HEADS);

  if (head != NULL)
    g_strdelimit (head + 1, HEADS, SP_MAP_FLOOR);
  else
    map[rules->height / 2 * rules->width + rules->width / 2] =
        sp_direction_to_arrow (SP_DIRECTION_RIGHT);
  return map;
}

SpRules *
sp_level_new_from_rules (const SpRules *rules)
{
  g_autoptr (SpRules) defaults = make_defaults ();
  g_autofree char *map = draw_with_one_head (rules);
  SpRules *level = sp_rules_copy (rules);

  take_text (&level->id, g_strdup (defaults->id));
  take_text (&level->category, g_strdup (defaults->category));
  take_text (&level->solution, NULL);
  level->kind = defaults->kind;
  level->hidden = defaults->hidden;
  level->reward = defaults->reward;
  level->weight = defaults->weight;
  if (rules->kind != SP_KIND_CHALLENGE)
    level->seed = defaults->seed;
  level->goal.exit = strchr (map, SP_MAP_EXIT) != NULL;
  replace_map (level, map);
  return level;
}

SpRules *
sp_level_new_copy (const SpRules *rules)
{
  SpRules *level = sp_level_new_from_rules (rules);

  take_text (&level->name, g_strdup_printf (_ ("%s (Copy)"), sp_translate_content (rules->name)));
  take_text (&level->description, g_strdup (sp_translate_content (
                                      rules->description != NULL ? rules->description : "")));
  return level;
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
is_frame (const char *cells, gsize stride, guint length)
{
  for (guint i = 0; i < length; i++)
    {
      char cell = cells[i * stride];

      if (cell != SP_MAP_WALL && cell != SP_MAP_EXIT && !g_ascii_isdigit (cell))
        return FALSE;
    }
  return TRUE;
}

static Axis
measure_axis (const char *map, guint size, guint new_size, gsize step, gsize across, guint length)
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

static guint
keep_inside (const Axis *axis, guint index)
{
  return MIN (index, axis->new_size - 1 - (axis->last_is_frame && axis->new_size > 1));
}

SpRules *
sp_level_new_resized (const SpRules *level, guint width, guint height)
{
  Axis columns = measure_axis (level->map, level->width, width, 1, level->width, level->height);
  Axis rows = measure_axis (level->map, level->height, height, level->width, 1, level->width);
  g_autofree char *map = g_strnfill ((gsize) width * height, SP_MAP_FLOOR);
  SpCell head = sp_level_get_start (level).head;
  SpRules *resized = sp_rules_copy (level);

  for (guint y = 0; y < height; y++)
    for (guint x = 0; x < width; x++)
      {
        int column = find_source (&columns, x);
        int row = find_source (&rows, y);

        if (column >= 0 && row >= 0)
          map[y * width + x] = level->map[row * level->width + column];
        else if (is_on_frame (&columns, x) || is_on_frame (&rows, y))
          map[y * width + x] = SP_MAP_WALL;
      }
  map[keep_inside (&rows, head / level->width) * width
      + keep_inside (&columns, head % level->width)] = level->map[head];

  resized->width = width;
  resized->height = height;
  sp_level_set_map (resized, map);
  return resized;
}

gboolean
sp_level_equal (const SpRules *one, const SpRules *other)
{
  g_autoptr (JsonNode) first = sp_rules_to_short_json (one, NULL, NULL);
  g_autoptr (JsonNode) second = sp_rules_to_short_json (other, NULL, NULL);

  return json_node_equal (first, second);
}

void
sp_level_set_map (SpRules *level, const char *map)
{
  SpGoal *goal = &level->goal;
  gboolean had_food = sp_level_places_good_food (level);

  replace_map (level, map);
  goal->exit = strchr (map, SP_MAP_EXIT) != NULL;
  if (!sp_level_places_good_food (level))
    goal->clear = FALSE;
  else if (!had_food)
    goal->clear = goal->eat == 0 && goal->score == 0 && goal->length == 0;
}

SpStart
sp_level_get_start (const SpRules *level)
{
  SpStart start = { .head = (SpCell) strcspn (level->map, HEADS) };

  sp_direction_from_arrow (level->map[start.head], &start.direction);
  return start;
}

gboolean
sp_level_places_good_food (const SpRules *level)
{
  for (const char *letter = FOOD_LETTERS; *letter != '\0'; letter++)
    {
      const SpFoodType *food = sp_rules_get_legend_food (level, *letter);

      if (food != NULL && !sp_food_type_is_hazard (food) && strchr (level->map, *letter) != NULL)
        return TRUE;
    }
  return FALSE;
}

SpCell
sp_map_find_lone_portal (const char *map)
{
  for (int digit = '0'; digit <= '9'; digit++)
    {
      const char *end = strchr (map, digit);

      if (end != NULL && strchr (end + 1, digit) == NULL)
        return (SpCell) (end - map);
    }
  return SP_NO_CELL;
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

char
sp_level_ensure_letter (SpRules *level, const SpFoodType *food)
{
  const SpFoodType *own = sp_level_ensure_food (level, food);
  /* A letter of its name keeps the saved map readable. */
  g_autofree char *name = g_ascii_strdown (own->look.name, -1);
  g_autofree char *letters = g_strconcat (name, FOOD_LETTERS, NULL);

  for (const char *letter = FOOD_LETTERS; *letter != '\0'; letter++)
    if (sp_rules_get_legend_food (level, *letter) == own)
      return *letter;

  for (const char *letter = letters; *letter != '\0'; letter++)
    if (strchr (FOOD_LETTERS, *letter) != NULL && strchr (level->map, *letter) == NULL)
      {
        sp_map_set_food_letter (level, *letter, own);
        return *letter;
      }
  return '\0';
}
