#include "app/common/sp-comparison-label.h"

#include "app/common/sp-widgets.h"
#include "bot/sp-comparison.h"
#include "content/sp-catalog.h"
#include "content/sp-locations.h"
#include "content/sp-translate.h"
#include "engine/sp-mechanic.h"

#include <glib/gi18n.h>

#define BUDGET_MS 1000
/* For a second try, where not one game ended in that time. */
#define LONG_BUDGET_MS 6000

struct _SpComparisonLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
  SpRules *rules;
  SpScale *scale; /* made when first needed */
  GCancellable *cancellable;
};

typedef struct
{
  SpScale *scale;
  SpRules *rules;
} Job;

G_DEFINE_FINAL_TYPE (SpComparisonLabel, sp_comparison_label, ADW_TYPE_BIN)

static void
free_job (Job *job)
{
  sp_rules_unref (job->rules);
  sp_scale_unref (job->scale);
  g_free (job);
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

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
compare_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SpWatcher watcher = { .is_cancelled = is_cancelled, .data = cancellable };
  const Job *job = data;
  SpComparison comparison;
  gboolean placed =
      sp_scale_place (job->scale, job->rules, BUDGET_MS, &watcher, &comparison)
      || sp_scale_place (job->scale, job->rules, LONG_BUDGET_MS, &watcher, &comparison);

  g_task_return_pointer (task, placed ? describe (&comparison) : NULL, g_free);
}

static void
on_compared (GObject *source, GAsyncResult *result, gpointer self)
{
  g_autoptr (GError) cancelled = NULL;
  g_autofree char *text = g_task_propagate_pointer (G_TASK (result), &cancelled);

  if (cancelled != NULL)
    return;

  gtk_label_set_text (SP_COMPARISON_LABEL (self)->label, text != NULL ? text : "");
  gtk_widget_set_visible (self, text != NULL);
}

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

/* The player's catalogue will not do: there the shipped presets may have been changed. */
static SpScale *
new_shipped_scale (void)
{
  g_autofree char *folder = sp_locate_shipped ("content");
  g_autoptr (SpCatalog) shipped = sp_catalog_load (&(SpContentSources){ .shipped = folder }, NULL);
  const GPtrArray *presets = sp_catalog_get_difficulties (shipped);
  g_autoptr (GPtrArray) plain = g_ptr_array_new ();

  for (guint i = 0; i < presets->len; i++)
    if (is_plain (presets->pdata[i]))
      g_ptr_array_add (plain, presets->pdata[i]);
  return sp_scale_new (plain);
}

static void
stop (SpComparisonLabel *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  g_clear_pointer (&self->rules, sp_rules_unref);
}

void
sp_comparison_label_set_rules (SpComparisonLabel *self, const SpRules *rules)
{
  g_autoptr (GTask) task = NULL;
  Job *job;

  if (rules == self->rules)
    return;

  stop (self);
  gtk_widget_set_visible (GTK_WIDGET (self), rules != NULL);
  if (rules == NULL)
    return;

  if (self->scale == NULL)
    self->scale = new_shipped_scale ();
  self->rules = sp_rules_ref (rules);
  self->cancellable = g_cancellable_new ();
  gtk_label_set_text (self->label, _ ("Bots are trying it out…"));

  job = g_new (Job, 1);
  *job = (Job){ sp_scale_ref (self->scale), sp_rules_ref (rules) };
  task = g_task_new (NULL, self->cancellable, on_compared, self);
  g_task_set_task_data (task, job, (GDestroyNotify) free_job);
  g_task_run_in_thread (task, compare_in_thread);
}

static void
sp_comparison_label_dispose (GObject *object)
{
  SpComparisonLabel *self = SP_COMPARISON_LABEL (object);

  stop (self);
  g_clear_pointer (&self->scale, sp_scale_unref);

  G_OBJECT_CLASS (sp_comparison_label_parent_class)->dispose (object);
}

static void
sp_comparison_label_class_init (SpComparisonLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_comparison_label_dispose;
}

static void
sp_comparison_label_init (SpComparisonLabel *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "wrap-mode",
                              PANGO_WRAP_WORD_CHAR, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->label));
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}
