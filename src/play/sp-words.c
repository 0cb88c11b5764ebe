#include "play/sp-words.h"

#include "content/sp-translate.h"
#include "daily/sp-daily.h"
#include "progress/sp-leaderboards.h"
#include "progress/sp-rewards.h"

#include <glib/gi18n.h>

/* Adds a translated phrase about a number, unless the number is 0. */
#define ADD_COUNT(parts, count, format)                                                            \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((count) > 0)                                                                               \
      g_ptr_array_add (parts, g_strdup_printf (format, count));                                    \
  }                                                                                                \
  G_STMT_END

static GPtrArray *
new_parts (void)
{
  return g_ptr_array_new_null_terminated (1, g_free, TRUE);
}

/* Frees the parts. NULL if there are none. */
static char *
join (GPtrArray *parts, const char *separator)
{
  char *joined = parts->len > 0 ? g_strjoinv (separator, (char **) parts->pdata) : NULL;

  g_ptr_array_unref (parts);
  return joined;
}

char *
sp_describe_summary (const SpRules *rules)
{
  GPtrArray *parts = new_parts ();
  const SpSpeed *speed = &rules->speed;
  double start = (double) SP_MILLION / sp_speed_get_interval_us (speed, 0);
  double top = (double) SP_MILLION / sp_speed_get_interval_us (speed, G_MAXUINT);

  g_ptr_array_add (parts, g_strdup_printf ("%u×%u", rules->width, rules->height));
  ADD_COUNT (parts, rules->goal.eat, ngettext ("%u food", "%u food", rules->goal.eat));
  if (speed->on_key)
    g_ptr_array_add (parts, g_strdup (_ ("no clock")));
  else if (top > start)
    g_ptr_array_add (parts, g_strdup_printf (_ ("%.3g to %.3g moves/s"), start, top));
  else
    g_ptr_array_add (parts, sp_describe_speed (sp_speed_get_interval_us (speed, 0)));
  return join (parts, ", ");
}

char *
sp_describe_goal (const SpRules *rules)
{
  const SpGoal *goal = &rules->goal;
  GPtrArray *parts = new_parts ();

  ADD_COUNT (parts, goal->eat, ngettext ("Eat %u food.", "Eat %u food.", goal->eat));
  if (goal->clear)
    g_ptr_array_add (parts, g_strdup (_ ("Clear the board of good food.")));
  ADD_COUNT (parts, goal->score, ngettext ("Score %u point.", "Score %u points.", goal->score));
  ADD_COUNT (parts, goal->length, _ ("Reach a length of %u."));
  ADD_COUNT (parts, goal->survive_ticks,
             ngettext ("Survive %u move.", "Survive %u moves.", goal->survive_ticks));
  if (goal->plates)
    g_ptr_array_add (parts, g_strdup (_ ("Have every plate pressed.")));
  if (goal->exit)
    g_ptr_array_add (
        parts, g_strdup (parts->len > 0 ? _ ("Then leave by the exit.") : _ ("Reach the exit.")));
  return join (parts, " ");
}

char *
sp_describe_limit (const SpRules *rules)
{
  const SpLimit *limit = &rules->limit;
  GPtrArray *parts = new_parts ();

  if (limit->ticks != SP_UNLIMITED)
    ADD_COUNT (parts, limit->ticks, ngettext ("Within %u move.", "Within %u moves.", limit->ticks));
  if (limit->turns == 0)
    g_ptr_array_add (parts, g_strdup (_ ("Without turning.")));
  else if (limit->turns != SP_UNLIMITED)
    ADD_COUNT (parts, limit->turns,
               ngettext ("With at most %u turn.", "With at most %u turns.", limit->turns));
  return join (parts, " ");
}

char *
sp_describe_reward (const SpRules *rules, const SpProgression *progression, guint player_level)
{
  const SpReward *reward = &rules->reward;
  guint xp = (guint) MIN (sp_reward_get_xp (*reward, progression, player_level), G_MAXUINT);
  GPtrArray *parts = new_parts ();

  if (rules->kind == SP_KIND_ARCADE)
    g_ptr_array_add (parts, g_strdup (_ ("A tenth of the score as XP")));
  ADD_COUNT (parts, xp, _ ("%u XP"));
  ADD_COUNT (parts, reward->prestige,
             ngettext ("%u prestige rank", "%u prestige ranks", reward->prestige));
  ADD_COUNT (parts, reward->fishing,
             ngettext ("%u fishing rank", "%u fishing ranks", reward->fishing));
  return join (parts, ", ");
}

static char *
describe_effect (SpEffect effect)
{
  static const char *const words[SP_N_EFFECTS] = {
    [SP_EFFECT_NONE] = N_ ("No effect"),           [SP_EFFECT_SLOW] = N_ ("Slow motion"),
    [SP_EFFECT_FAST] = N_ ("Burst of speed"),      [SP_EFFECT_PHASE] = N_ ("Pass through yourself"),
    [SP_EFFECT_DOUBLE] = N_ ("Multiplied points"),
  };

  return g_strdup (_ (words[effect]));
}

char *
sp_describe_food (const SpFoodType *food)
{
  GPtrArray *parts = new_parts ();

  if (food->lethal)
    g_ptr_array_add (parts, g_strdup (_ ("Ends the run")));
  else
    {
      ADD_COUNT (parts, food->points, ngettext ("+%u point", "+%u points", food->points));
      /* One segment is what any food is expected to give. */
      if (food->grow > 1)
        ADD_COUNT (parts, food->grow, ngettext ("+%u segment", "+%u segments", food->grow));
      if (food->penalty.points > 0)
        g_ptr_array_add (parts, g_strdup (_ ("Costs points")));
      if (sp_food_type_get_cut (food, G_MAXUINT) > 0)
        g_ptr_array_add (parts, g_strdup (_ ("Cuts the tail")));
      if (food->effect.type != SP_EFFECT_NONE)
        g_ptr_array_add (parts, describe_effect (food->effect.type));
    }
  return join (parts, " · ");
}

char *
sp_describe_cost (const SpFoodType *food, const SpFoodCost *cost)
{
  GPtrArray *parts = new_parts ();

  if (cost->fatal)
    g_ptr_array_add (parts, g_strdup (_ ("Fatal now")));
  else
    {
      ADD_COUNT (parts, cost->points, ngettext ("−%u point", "−%u points", cost->points));
      if (cost->points == 0 && (food->penalty.points > 0 || cost->segments == 0))
        /* Translators: what a food would cost a snake that has no points to lose. */
        g_ptr_array_add (parts, g_strdup (_ ("0 points")));
      ADD_COUNT (parts, cost->segments, ngettext ("−%u segment", "−%u segments", cost->segments));
    }
  return join (parts, ", ");
}

char *
sp_describe_speed (guint interval_us)
{
  guint tenths;

  if (interval_us == 0)
    return g_strdup (_ ("No clock"));

  tenths = (10 * SP_MILLION + interval_us / 2) / interval_us;
  return g_strdup_printf (_ ("%.3g moves/s"), tenths / 10.0);
}

char *
sp_describe_time (guint64 microseconds)
{
  guint tenths = (guint) (microseconds / (G_USEC_PER_SEC / 10));

  if (tenths < 600)
    return g_strdup_printf (_ ("%.1f s"), tenths / 10.0);
  return g_strdup_printf ("%u:%04.1f", tenths / 600, tenths % 600 / 10.0);
}

char *
sp_describe_moves (guint ticks)
{
  return g_strdup_printf (ngettext ("%u move", "%u moves", ticks), ticks);
}

gboolean
sp_game_ended_well (const SpGame *game)
{
  return game->status == SP_STATUS_WON
         || (game->rules->kind == SP_KIND_ARCADE && game->cause == SP_CAUSE_LIMIT
             && game->snakes[0].turns <= game->rules->limit.turns);
}

const char *
sp_name_ending (const SpGame *game)
{
  if (game->status == SP_STATUS_WON && game->rules->kind == SP_KIND_TRIAL)
    return _ ("Serpent's Path Conquered!");
  if (game->status == SP_STATUS_WON && game->rules->kind == SP_KIND_CHALLENGE)
    return game->rules->speed.on_key ? _ ("Solved!") : _ ("Challenge Won!");
  if (game->status == SP_STATUS_WON)
    return _ ("The Serpent Triumphs!");
  return sp_game_ended_well (game) ? _ ("The Serpent Rests") : _ ("The Serpent Falls");
}

char *
sp_describe_ending (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];

  if (game->n_players == 1 && game->cause == SP_CAUSE_WALL
      && snake->fatal_cell == game->board->exit)
    return g_strdup (_ ("Ran into the closed exit"));
  if (game->cause == SP_CAUSE_LIMIT)
    return g_strdup (snake->turns > game->rules->limit.turns ? _ ("Took one turn too many")
                                                             : _ ("Ran out of moves"));
  return g_strdup (sp_cause_get_label (game->cause));
}

char *
sp_describe_best (SpStore *store, const SpRules *rules, SpAssists assists)
{
  g_autoptr (SpScore) best = sp_store_get_best (store, rules, assists != SP_ASSIST_NONE);

  if (best == NULL)
    return NULL;
  if (!sp_rules_has_goal (rules))
    return g_strdup_printf ("%u", best->score);
  if (best->won)
    return rules->kind == SP_KIND_CHALLENGE || best->time_us == 0
               ? sp_describe_moves (best->ticks)
               : sp_describe_time (best->time_us);
  return rules->kind == SP_KIND_TRIAL ? sp_describe_score (rules, best->score) : NULL;
}

/* Whether each food is one point, so that a number to eat is a target for the score. */
static gboolean
score_counts_food (const SpRules *rules)
{
  for (guint i = 0; i < rules->n_foods; i++)
    {
      const SpFoodType *food = &rules->foods[i];

      if (sp_rules_uses_food (rules, food)
          && (food->points != 1 || sp_food_type_is_hazard (food)
              || food->effect.type == SP_EFFECT_DOUBLE))
        return FALSE;
    }
  return TRUE;
}

char *
sp_describe_score (const SpRules *rules, guint score)
{
  guint target = MAX (score_counts_food (rules) ? rules->goal.eat : 0, rules->goal.score);

  return target > 0 ? g_strdup_printf ("%u/%u", score, target) : g_strdup_printf ("%u", score);
}

char *
sp_describe_suspended_run (const SpSuspendedRun *run)
{
  const char *name = sp_translate_name (run->replay->rules->name);
  guint score = sp_replay_get_result (run->replay)->snakes[0].score;
  g_autofree char *detail = NULL;

  if (run->context.streak > 0)
    return g_strdup_printf (_ ("Streak: %u"), run->context.streak);
  if (run->replay->n_snakes == 1 && run->replay->rules->kind != SP_KIND_CHALLENGE)
    /* Translators: a difficulty and the score of a run that can be continued. */
    return g_strdup_printf (ngettext ("%s, %u point", "%s, %u points", score), name, score);

  detail = run->replay->n_snakes == 1
               ? sp_describe_moves (sp_replay_get_result (run->replay)->ticks)
               : g_strdup_printf (_ ("Round %u"), run->replay->n_rounds);
  return g_strjoin (" · ", name, detail, NULL);
}

const char *
sp_name_category (const SpCatalog *catalog, const SpRules *challenge)
{
  const SpCategory *category = sp_catalog_find_category (catalog, challenge->category);

  if (sp_daily_parse_id (challenge->id, NULL))
    return _ ("Daily Challenge");
  return category != NULL ? sp_translate_name (category->name) : challenge->category;
}

static int
get_place_in_legend (const SpFoodType *food)
{
  if (sp_food_type_is_hazard (food))
    return food->lethal ? 4 : 3;
  return (food->chance > 0) + (food->effect.type != SP_EFFECT_NONE);
}

static int
compare_foods (gconstpointer a, gconstpointer b)
{
  return get_place_in_legend (*(const SpFoodType *const *) a)
         - get_place_in_legend (*(const SpFoodType *const *) b);
}

GPtrArray *
sp_list_foods_in_play (const SpRules *rules)
{
  GPtrArray *foods = g_ptr_array_new ();

  for (guint i = 0; i < rules->n_foods; i++)
    if (sp_rules_uses_food (rules, &rules->foods[i]))
      g_ptr_array_add (foods, &rules->foods[i]);
  g_ptr_array_sort (foods, compare_foods);
  return foods;
}
