#include "play/sp-verdict.h"

#include "content/sp-translate.h"
#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

#define BUDGET_MS 1000
/* For a second try, where not one game ended in that time. */
#define LONG_BUDGET_MS 6000

typedef struct
{
  SpScale *scale;
  SpRules *rules;
} Question;

/* Presets with a map, effects, twists or no clock are different games rather than easier or harder
 * ones. */
static gboolean
is_plain (const SpRules *rules)
{
  for (guint i = 0; i < rules->n_foods; i++)
    if (rules->foods[i].effect.type != SP_EFFECT_NONE)
      return FALSE;
  return rules->map == NULL && !rules->speed.on_key && sp_rules_get_twists (rules) == 0;
}

SpScale *
sp_scale_new_shipped (const SpCatalog *catalog)
{
  const GPtrArray *presets = sp_catalog_get_difficulties (sp_catalog_get_shipped (catalog));
  g_autoptr (GPtrArray) plain = g_ptr_array_new ();

  for (guint i = 0; i < presets->len; i++)
    if (is_plain (presets->pdata[i]))
      g_ptr_array_add (plain, presets->pdata[i]);
  return sp_scale_new (plain);
}

static char *
describe (const SpComparison *comparison)
{
  const char *easier =
      comparison->easier != NULL ? sp_translate_name (comparison->easier->name) : NULL;
  const char *harder =
      comparison->harder != NULL ? sp_translate_name (comparison->harder->name) : NULL;

  switch (comparison->standing)
    {
    case SP_STANDING_EASIER:
      return g_strdup_printf (_ ("Bots find it easier than %s"), harder);
    case SP_STANDING_LIKE:
      return g_strdup_printf (_ ("Bots find it about as hard as %s"), harder);
    case SP_STANDING_BETWEEN:
      return g_strdup_printf (_ ("Bots place it between %s and %s"), easier, harder);
    default:
      return g_strdup_printf (_ ("Bots find it harder than %s"), easier);
    }
}

static gpointer
compare (gconstpointer data, const SpWatcher *watcher)
{
  const Question *question = data;
  SpComparison comparison;
  gboolean placed =
      sp_scale_place (question->scale, question->rules, BUDGET_MS, watcher, &comparison)
      || sp_scale_place (question->scale, question->rules, LONG_BUDGET_MS, watcher, &comparison);

  return placed ? describe (&comparison) : NULL;
}

static void
free_question (gpointer data)
{
  Question *question = data;

  sp_rules_unref (question->rules);
  sp_scale_unref (question->scale);
  g_free (question);
}

void
sp_ask_for_verdict (GCancellable **running, SpScale *scale, const SpRules *rules,
                    SpJobDoneFunc done, gpointer owner)
{
  static const SpJob job = { compare, free_question, g_free };
  const Question question = { sp_scale_ref (scale), sp_rules_ref (rules) };

  sp_job_start (running, &job, g_memdup2 (&question, sizeof question), done, owner);
}
