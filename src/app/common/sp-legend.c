#include "app/common/sp-legend.h"

#include "app/board/sp-piece-icon.h"
#include "app/common/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

/* Content may have thousands of foods, which no legend could help with. */
#define MAX_FOODS 24
#define MAX_A_LINE 6
#define MAX_NAME_CHARS 24
#define ICON_SIZE 26
#define COMPACT_ICON_SIZE 16

typedef struct
{
  const SpFoodType *food;
  GtkWidget *icon;
  GtkLabel *name;
  GtkLabel *detail;
  gboolean shows_cost;
} Entry;

struct _SpLegend
{
  AdwBin parent_instance;

  GtkFlowBox *box;
  SpRules *rules;
  GArray *entries;
  gboolean compact;
};

G_DEFINE_FINAL_TYPE (SpLegend, sp_legend, ADW_TYPE_BIN)

static void
sp_legend_finalize (GObject *object)
{
  SpLegend *self = SP_LEGEND (object);

  g_array_unref (self->entries);
  g_clear_pointer (&self->rules, sp_rules_unref);

  G_OBJECT_CLASS (sp_legend_parent_class)->finalize (object);
}

static void
sp_legend_class_init (SpLegendClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_legend_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "legend");
}

static void
sp_legend_init (SpLegend *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->box = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                            "max-children-per-line", MAX_A_LINE, "can-focus", FALSE, "can-target",
                            FALSE, NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->box), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Legend"), -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->box));
}

static void
arrange_entry (SpLegend *self, const Entry *entry)
{
  int size = self->compact ? COMPACT_ICON_SIZE : ICON_SIZE;

  g_object_set (entry->icon, "content-width", size, "content-height", size, NULL);
  gtk_widget_set_visible (GTK_WIDGET (entry->name), !self->compact || !entry->shows_cost);
  gtk_widget_set_visible (GTK_WIDGET (entry->detail),
                          entry->shows_cost
                              || (!self->compact && *gtk_label_get_text (entry->detail) != '\0'));
}

static GtkLabel *
add_label (GtkBox *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text != NULL ? text : "", "xalign", 0.0,
                                   "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

static void
add_entry (SpLegend *self, const SpPiece *piece, const SpTheme *theme, const char *name,
           const SpFoodType *food)
{
  g_autofree char *detail = food != NULL ? sp_describe_food (food) : NULL;
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  GtkWidget *icon = sp_piece_icon_new (piece, theme);
  GtkWidget *child = gtk_flow_box_child_new ();
  Entry entry = { .food = food, .icon = icon };

  entry.name = add_label (words, name, "name");
  entry.detail = add_label (words, detail, "detail");
  gtk_label_set_max_width_chars (entry.name, MAX_NAME_CHARS);
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_box_append (row, icon);
  gtk_box_append (row, GTK_WIDGET (words));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (child), GTK_WIDGET (row));
  gtk_accessible_update_property (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  gtk_flow_box_append (self->box, child);
  arrange_entry (self, &entry);
  g_array_append_val (self->entries, entry);
}

void
sp_legend_set_rules (SpLegend *self, const SpRules *rules, const SpTheme *theme,
                     gboolean with_snake)
{
  g_autoptr (GPtrArray) foods = sp_list_foods_in_play (rules);
  SpRules *old_rules = self->rules;

  sp_widget_remove_children (GTK_WIDGET (self->box));
  g_array_set_size (self->entries, 0);
  self->rules = sp_rules_ref (rules);
  g_clear_pointer (&old_rules, sp_rules_unref);

  if (with_snake)
    {
      add_entry (self, &(SpPiece){ .kind = SP_PIECE_HEAD }, theme, _ ("Head"), NULL);
      add_entry (self, &(SpPiece){ .kind = SP_PIECE_BODY }, theme, _ ("Body"), NULL);
    }
  for (guint i = 0; i < MIN (foods->len, MAX_FOODS); i++)
    {
      const SpFoodType *food = foods->pdata[i];

      add_entry (self, &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look }, theme,
                 sp_translate_content (food->look.name), food);
    }
}

void
sp_legend_show_costs (SpLegend *self, const SpGame *game)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);
      SpFoodCost cost;

      if (entry->food == NULL || !sp_food_type_is_hazard (entry->food) || entry->food->lethal)
        continue;

      cost = sp_game_get_food_cost (game, 0, entry->food);
      entry->shows_cost = TRUE;
      sp_label_take_text (entry->detail, sp_describe_cost (entry->food, &cost));
      sp_widget_set_css_class (GTK_WIDGET (entry->detail), "warning", !cost.fatal);
      sp_widget_set_css_class (GTK_WIDGET (entry->detail), "error", cost.fatal);
      arrange_entry (self, entry);
    }
}

void
sp_legend_set_compact (SpLegend *self, gboolean compact)
{
  self->compact = compact;
  for (guint i = 0; i < self->entries->len; i++)
    arrange_entry (self, &g_array_index (self->entries, Entry, i));
}
