#include "app/common/sp-comparison-label.h"

#include "app/toolkit/sp-widgets.h"
#include "play/sp-verdict.h"

#include <glib/gi18n.h>

struct _SpComparisonLabel
{
  AdwBin parent_instance;

  GtkLabel *label;
  SpRules *rules;
  SpScale *scale; /* made when first needed */
  GCancellable *search;
};

G_DEFINE_FINAL_TYPE (SpComparisonLabel, sp_comparison_label, ADW_TYPE_BIN)

static void
on_compared (gpointer self, gpointer verdict)
{
  gtk_widget_set_visible (self, verdict != NULL);
  sp_label_take_text (SP_COMPARISON_LABEL (self)->label, verdict);
}

static void
stop (SpComparisonLabel *self)
{
  sp_job_stop (&self->search);
  g_clear_pointer (&self->rules, sp_rules_unref);
}

void
sp_comparison_label_set_rules (SpComparisonLabel *self, const SpCatalog *catalog,
                               const SpRules *rules)
{
  if (rules == self->rules)
    return;

  stop (self);
  gtk_widget_set_visible (GTK_WIDGET (self), rules != NULL);
  if (rules == NULL)
    return;

  if (self->scale == NULL)
    self->scale = sp_scale_new_shipped (catalog);
  self->rules = sp_rules_ref (rules);
  sp_label_show_text (self->label, _ ("Bots are trying it out…"));
  sp_ask_for_verdict (&self->search, self->scale, rules, on_compared, self);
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
