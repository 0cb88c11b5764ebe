#include "bot/sp-comparison.h"

#include "bot/sp-balance.h"

#define GAMES 200
#define SEED 1
/* Rules whose ease is within this factor are about as hard as each other. */
#define LIKENESS 1.3
/* Added to wins and losses alike, so that one lucky game in a hopeless trial counts for little. */
#define PRIOR_GAMES 6.0

struct _SpScale
{
  GPtrArray *references;
  GMutex mutex;
  double *eases; /* of the references; 0 until measured */
};

SpScale *
sp_scale_new (const GPtrArray *references)
{
  SpScale *scale = g_atomic_rc_box_new0 (SpScale);

  scale->references = g_ptr_array_new_with_free_func ((GDestroyNotify) sp_rules_unref);
  for (guint i = 0; i < references->len; i++)
    g_ptr_array_add (scale->references, sp_rules_ref (references->pdata[i]));
  g_mutex_init (&scale->mutex);
  scale->eases = g_new0 (double, references->len);
  return scale;
}

SpScale *
sp_scale_ref (SpScale *scale)
{
  return g_atomic_rc_box_acquire (scale);
}

static void
clear_scale (gpointer data)
{
  SpScale *scale = data;

  g_free (scale->eases);
  g_mutex_clear (&scale->mutex);
  g_ptr_array_unref (scale->references);
}

void
sp_scale_unref (SpScale *scale)
{
  g_atomic_rc_box_release_full (scale, clear_scale);
}

/* With a goal, the odds of winning. With none, the product over the skills of how much is eaten,
 * which unlike the score does not depend on what a food is worth. 0 if cancelled or too slow. */
static double
measure_ease (const SpRules *rules, guint milliseconds, const SpWatcher *watcher)
{
  g_autoptr (SpBalance) balance = sp_balance_new_within (rules, GAMES, SEED, milliseconds, watcher);
  double product = 1;
  double n_wins = 0;

  if (balance == NULL)
    return 0;

  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    {
      double eaten = 0;

      for (guint i = 0; i < balance->n_games; i++)
        eaten += balance->outcomes[skill][i].eaten;
      product *= 1 + eaten / balance->n_games;
      n_wins += (double) sp_balance_count_wins (balance, skill) * GAMES / balance->n_games;
    }
  return sp_rules_has_goal (rules)
             ? (n_wins + PRIOR_GAMES) / (GAMES * SP_N_SKILLS - n_wins + PRIOR_GAMES)
             : product;
}

/* The lock is not held while measuring, so that a thread that is cancelled never waits for one that
 * is not. At worst two find the same figure. */
static double
get_reference_ease (SpScale *scale, guint index, const SpWatcher *watcher)
{
  double ease;

  g_mutex_lock (&scale->mutex);
  ease = scale->eases[index];
  g_mutex_unlock (&scale->mutex);
  if (ease > 0)
    return ease;

  ease = measure_ease (scale->references->pdata[index], 0, watcher);
  g_mutex_lock (&scale->mutex);
  scale->eases[index] = MAX (scale->eases[index], ease);
  g_mutex_unlock (&scale->mutex);
  return ease;
}

/* The nearest reference on one side, and by what factor its ease differs. */
typedef struct
{
  const SpRules *rules;
  double factor;
} Neighbor;

static SpComparison
conclude (Neighbor easier, Neighbor harder)
{
  Neighbor nearest = easier.factor < harder.factor ? easier : harder;

  if (nearest.factor <= LIKENESS)
    return (SpComparison){ SP_STANDING_LIKE, nearest.rules, nearest.rules };
  if (easier.rules == NULL)
    return (SpComparison){ SP_STANDING_EASIER, NULL, harder.rules };
  return (SpComparison){ harder.rules != NULL ? SP_STANDING_BETWEEN : SP_STANDING_HARDER,
                         easier.rules, harder.rules };
}

gboolean
sp_scale_place (SpScale *scale, const SpRules *rules, guint milliseconds, const SpWatcher *watcher,
                SpComparison *comparison)
{
  Neighbor easier = { NULL, G_MAXDOUBLE };
  Neighbor harder = easier;
  double ease = sp_rules_count_snakes (rules) == 1 && !sp_rules_has_gravity (rules)
                    ? measure_ease (rules, milliseconds, watcher)
                    : 0;

  for (guint i = 0; i < scale->references->len && ease > 0; i++)
    {
      const SpRules *reference = scale->references->pdata[i];
      Neighbor *side;
      double other;

      if (sp_rules_has_goal (reference) != sp_rules_has_goal (rules))
        continue;

      other = get_reference_ease (scale, i, watcher);
      if (other == 0)
        return FALSE;
      side = other > ease ? &easier : &harder;
      if (MAX (other / ease, ease / other) < side->factor)
        *side = (Neighbor){ reference, MAX (other / ease, ease / other) };
    }
  *comparison = conclude (easier, harder);
  return easier.rules != NULL || harder.rules != NULL;
}
