#include "app/common/sp-ranks-bar.h"

#include "app/common/sp-context.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpRanksBar
{
  GtkBox parent_instance;

  GtkLabel *level;
  GtkLabel *xp;
  GtkProgressBar *bar;
  GtkLabel *prestige;
  GtkLabel *fishing;
};

G_DEFINE_FINAL_TYPE (SpRanksBar, sp_ranks_bar, GTK_TYPE_BOX)

static void
sp_ranks_bar_class_init (SpRanksBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-ranks-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRanksBar, level);
  gtk_widget_class_bind_template_child (widget_class, SpRanksBar, xp);
  gtk_widget_class_bind_template_child (widget_class, SpRanksBar, bar);
  gtk_widget_class_bind_template_child (widget_class, SpRanksBar, prestige);
  gtk_widget_class_bind_template_child (widget_class, SpRanksBar, fishing);
}

static void
sp_ranks_bar_init (SpRanksBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_ranks_bar_show (SpRanksBar *self, const SpRanks *ranks, const SpCatalog *catalog)
{
  guint needed = sp_get_xp_needed (sp_catalog_get_progression (catalog), ranks->player_level);

  sp_label_take_text (self->level, g_strdup_printf (_ ("Level %u"), ranks->player_level));
  sp_label_take_text (self->xp,
                      g_strdup_printf (_ ("%u/%u XP"), (guint) MIN (ranks->xp, needed), needed));
  gtk_progress_bar_set_fraction (self->bar, (double) ranks->xp / needed);
  sp_label_take_text (self->prestige, g_strdup_printf ("%u", ranks->prestige));
  sp_label_take_text (self->fishing, g_strdup_printf ("%u", ranks->fishing));
}
