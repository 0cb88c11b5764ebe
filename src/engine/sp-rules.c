#include "engine/sp-rules.h"

#include <string.h>

/* A list of foods is a counted box. This one has the first @n_copied of @foods, strings and all. */
static SpFoodType *
new_foods (guint length, const SpFoodType *foods, guint n_copied)
{
  SpFoodType *list = length > 0 ? g_atomic_rc_box_alloc0 (length * sizeof (SpFoodType)) : NULL;

  if (list != NULL && n_copied > 0)
    memcpy (list, foods, n_copied * sizeof (SpFoodType));
  return list;
}

static void
clear_foods (gpointer list)
{
  SpFoodType *foods = list;

  for (gsize i = g_atomic_rc_box_get_size (list) / sizeof (SpFoodType); i-- > 0;)
    {
      g_free (foods[i].id);
      g_free (foods[i].look.name);
      g_free (foods[i].look.color);
    }
}

void
sp_rules_share_foods (SpRules *rules, const SpRules *model)
{
  rules->foods = model->foods != NULL ? g_atomic_rc_box_acquire (model->foods) : NULL;
  rules->n_foods = model->n_foods;
  memcpy (rules->legend, model->legend, sizeof rules->legend);
}

SpRules *
sp_rules_new (void)
{
  SpRules *rules = g_atomic_rc_box_new0 (SpRules);

  rules->limit = (SpLimit){ .ticks = SP_UNLIMITED, .turns = SP_UNLIMITED };
  return rules;
}

SpRules *
sp_rules_copy (const SpRules *rules)
{
  SpRules *copy = g_atomic_rc_box_dup (sizeof (SpRules), (SpRules *) rules);

  copy->id = g_strdup (rules->id);
  copy->name = g_strdup (rules->name);
  copy->description = g_strdup (rules->description);
  copy->category = g_strdup (rules->category);
  copy->solution = g_strdup (rules->solution);
  copy->map = rules->map != NULL ? g_ref_string_acquire (rules->map) : NULL;
  copy->bodies = g_strdupv (rules->bodies);
  copy->foods = new_foods (rules->n_foods, rules->foods, rules->n_foods);
  for (guint i = 0; i < copy->n_foods; i++)
    {
      SpFoodType *food = &copy->foods[i];

      food->id = g_strdup (food->id);
      food->look.name = g_strdup (food->look.name);
      food->look.color = g_strdup (food->look.color);
    }
  return copy;
}

SpRules *
sp_rules_ref (const SpRules *rules)
{
  return g_atomic_rc_box_acquire ((SpRules *) rules);
}

static void
clear_rules (gpointer data)
{
  SpRules *rules = data;

  if (rules->foods != NULL)
    g_atomic_rc_box_release_full (rules->foods, clear_foods);
  g_clear_pointer (&rules->map, g_ref_string_release);
  g_strfreev (rules->bodies);
  g_free (rules->solution);
  g_free (rules->category);
  g_free (rules->description);
  g_free (rules->name);
  g_free (rules->id);
}

void
sp_rules_unref (SpRules *rules)
{
  g_atomic_rc_box_release_full (rules, clear_rules);
}

SpFoodType *
sp_rules_add_food (SpRules *rules, const char *id)
{
  guint index = rules->n_foods;
  SpFoodType *shorter = rules->foods;

  rules->foods = new_foods (++rules->n_foods, shorter, index);
  g_clear_pointer (&shorter, g_atomic_rc_box_release);
  for (; index > 0 && strcmp (rules->foods[index - 1].id, id) > 0; index--)
    rules->foods[index] = rules->foods[index - 1];
  rules->foods[index] = (SpFoodType){ .id = g_strdup (id) };

  for (gsize letter = 0; letter < G_N_ELEMENTS (rules->legend); letter++)
    if (rules->legend[letter].kind == SP_TILE_FOOD && rules->legend[letter].food >= index)
      rules->legend[letter].food++;
  return &rules->foods[index];
}

const SpFoodType *
sp_rules_find_food (const SpRules *rules, const char *id)
{
  for (guint i = 0; i < rules->n_foods; i++)
    if (g_str_equal (rules->foods[i].id, id))
      return &rules->foods[i];
  return NULL;
}

gboolean
sp_rules_has_gravity (const SpRules *rules)
{
  return rules->twists[sp_twist_index (SP_TWIST_GRAVITY)].on;
}

gboolean
sp_rules_has_goal (const SpRules *rules)
{
  const SpGoal *goal = &rules->goal;

  return goal->eat > 0 || goal->score > 0 || goal->length > 0 || goal->survive_ticks > 0
         || goal->clear || goal->plates || goal->exit;
}

guint
sp_rules_get_start_length (const SpRules *rules, guint snake)
{
  if (rules->bodies != NULL && snake < g_strv_length (rules->bodies))
    return strlen (rules->bodies[snake]) + 1;
  return rules->start_length;
}

/* Turns a rate in millionths into microseconds a tick, and the other way. */
static guint
invert (guint64 value)
{
  return (guint) (((guint64) SP_MILLION * SP_MILLION + value / 2) / value);
}

guint
sp_speed_get_interval_us (const SpSpeed *speed, guint score)
{
  guint64 start = speed->rate > 0 ? speed->rate : invert (speed->interval_us);
  guint64 gain =
      speed->every_points > 0 ? (guint64) speed->step * (score / speed->every_points) : 0;

  if (gain > 0 && start < speed->max)
    return invert (MIN (start + gain, speed->max));
  return speed->rate > 0 ? invert (speed->rate) : speed->interval_us;
}

gboolean
sp_food_type_is_hazard (const SpFoodType *food)
{
  return food->lethal || food->penalty.points > 0 || food->shrink.min > 0
         || food->shrink.divisor > 0;
}

guint
sp_food_type_get_penalty (const SpFoodType *food, guint score)
{
  guint64 per_score = food->penalty.per_score;
  guint64 times = per_score > 0 ? (score + per_score - 1) / per_score : 1;

  return (guint) MIN (food->penalty.points * MAX (times, 1), score);
}

guint
sp_food_type_get_cut (const SpFoodType *food, guint length)
{
  return MAX (food->shrink.min, food->shrink.divisor > 0 ? length / food->shrink.divisor : 0);
}
