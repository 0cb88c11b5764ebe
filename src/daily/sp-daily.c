/* Boards are drawn from the date's own stream of random numbers until one is sound and has a line.
 */

#include "daily/sp-daily.h"

#include "daily/sp-par.h"
#include "daily/sp-weekdays.h"

#include <glib/gi18n.h>
#include <string.h>

#define ID_PREFIX "daily-"
#define START_LENGTH 3
#define XP_PERCENT_A_STAR 10
/* With no clock, the limit is par and this part of it. */
#define SLACK_DIVISOR 6

typedef struct
{
  char letter;
  const char *id;
  const char *name;
  SpShape shape;
  const char *color;
  SpAnimation animation;
  guint points;
  guint grow;
} Food;

/* Its own, so that no content can change a daily challenge. */
static const Food foods[] = {
  { SP_SKETCH_APPLE, "regular", NC_ ("content", "Apple"), SP_SHAPE_APPLE, "food", SP_ANIMATION_GLOW,
    10, 1 },
  { SP_SKETCH_STAR, "bonus", NC_ ("content", "Bonus Star"), SP_SHAPE_STAR, "bonus_food",
    SP_ANIMATION_PULSE, 25, 1 },
  { SP_SKETCH_SKULL, "lethal", NC_ ("content", "Lethal Skull"), SP_SHAPE_SKULL, "poison_food",
    SP_ANIMATION_PULSE, 0, 0 },
  { SP_SKETCH_MELON, "melon", NC_ ("content", "Melon"), SP_SHAPE_CIRCLE, "#2a9d6a",
    SP_ANIMATION_GLOW, 20, 3 },
};

gboolean
sp_daily_parse_id (const char *id, GDate *date)
{
  static const char pattern[] = ID_PREFIX "0000-00-00";
  guint fields[3] = { 0 }; /* year, month, day */
  guint *field = fields;

  if (!g_str_has_prefix (id, ID_PREFIX) || strlen (id) != strlen (pattern))
    return FALSE;

  for (gsize i = strlen (ID_PREFIX); id[i] != '\0'; i++)
    if (pattern[i] == '0' && g_ascii_isdigit (id[i]))
      *field = *field * 10 + g_ascii_digit_value (id[i]);
    else if (pattern[i] == '-' && id[i] == '-')
      field++;
    else
      return FALSE;

  if (!g_date_valid_dmy (fields[2], fields[1], fields[0]))
    return FALSE;
  if (date != NULL)
    {
      g_date_clear (date, 1);
      g_date_set_dmy (date, fields[2], fields[1], fields[0]);
    }
  return TRUE;
}

char *
sp_daily_make_id (const GDate *date)
{
  return g_strdup_printf (ID_PREFIX "%04u-%02u-%02u", g_date_get_year (date),
                          g_date_get_month (date), g_date_get_day (date));
}

static void
add_food (SpRules *rules, const Food *food)
{
  SpFoodType *type = sp_rules_add_food (rules, food->id);

  type->look =
      (SpFoodLook){ g_strdup (food->name), food->shape, g_strdup (food->color), food->animation };
  type->points = food->points;
  type->grow = food->grow;
  type->lethal = food->letter == SP_SKETCH_SKULL;
  type->effect.factor = 2 * SP_MILLION;
  sp_map_set_food_letter (rules, food->letter, type);
}

static SpRules *
make_rules (const GDate *date, const SpWeekday *day, const SpSketch *sketch)
{
  SpRules *rules = sp_rules_new ();

  rules->id = sp_daily_make_id (date);
  rules->kind = SP_KIND_CHALLENGE;
  rules->name = g_strdup (day->name);
  rules->description = g_strdup (day->description);
  rules->stars = day->stars;
  rules->reward.xp_percent = day->stars * XP_PERCENT_A_STAR;
  rules->category = g_strdup (SP_DAILY_CATEGORY);
  rules->weight = 20;
  rules->seed = 1;

  rules->width = sketch->width;
  rules->height = sketch->height;
  rules->edges = day->edges;
  rules->map = g_ref_string_new (sketch->cells);
  rules->start_length = START_LENGTH;
  rules->speed = (SpSpeed){
    .rate = day->interval_ms == 0 ? 8 * SP_MILLION : 0,
    .interval_us = day->interval_ms * 1000,
    .step = SP_MILLION,
    .max = 60 * SP_MILLION,
    .on_key = day->interval_ms == 0,
  };
  rules->special_every_ticks = 10;
  rules->goal = (SpGoal){ .clear = TRUE, .exit = strchr (sketch->cells, SP_MAP_EXIT) != NULL };
  for (gsize i = 0; i < G_N_ELEMENTS (foods); i++)
    if (strchr (sketch->cells, foods[i].letter) != NULL)
      add_food (rules, &foods[i]);
  return rules;
}

static gboolean
draw_map (SpSketch *sketch, const SpWeekday *day)
{
  day->draw (sketch);
  for (const char *food = day->foods; *food != '\0'; food++)
    if (!sp_sketch_scatter (sketch, *food))
      return FALSE;
  return sp_sketch_place_head (sketch, START_LENGTH);
}

static gboolean
has_sealed_floor (const SpBoard *board)
{
  for (guint cell = 0; cell < board->n_cells; cell++)
    if (board->tiles[cell].kind == SP_TILE_FLOOR && !sp_cell_set_contains (board->reachable, cell))
      return TRUE;
  return FALSE;
}

static char *
find_line (const SpRules *rules, SpRandom *random)
{
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);

  return has_sealed_floor (game->board) ? NULL : sp_par_find_line (game, random);
}

SpRules *
sp_daily_new_rules (const GDate *date)
{
  const SpWeekday *day = sp_weekday_get (g_date_get_weekday (date));
  SpRandom random = { g_date_get_julian (date) };
  SpSketch sketch = { .random = &random };

  for (;;)
    {
      g_autoptr (SpRules) rules = NULL;

      if (!draw_map (&sketch, day))
        continue;

      rules = make_rules (date, day, &sketch);
      rules->solution = find_line (rules, &random);
      if (rules->solution == NULL)
        continue;

      if (rules->speed.on_key)
        rules->limit.ticks = strlen (rules->solution) + strlen (rules->solution) / SLACK_DIVISOR;
      return g_steal_pointer (&rules);
    }
}
