#include "app/common/sp-legend.h"

#include "app/board/sp-piece-icon.h"
#include "app/common/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-features.h"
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
  const SpFoodType *food; /* or NULL */
  SpMechanicId feature;   /* or 0 */
  GtkWidget *child;
  GtkWidget *icon;
  GtkLabel *name;
  GtkLabel *detail;
  gboolean shows_cost;
} Entry;

struct _SpLegend
{
  AdwBin parent_instance;

  GtkFlowBox *features; /* one a line, for each has a sentence */
  GtkFlowBox *pieces;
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

static GtkFlowBox *
add_list (GtkBox *lists, const char *label, int max_a_line)
{
  GtkWidget *list = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                                  "max-children-per-line", max_a_line, "can-focus", FALSE,
                                  "can-target", FALSE, NULL);

  sp_widget_set_accessible_name (list, label);
  gtk_box_append (lists, list);
  return GTK_FLOW_BOX (list);
}

static void
sp_legend_init (SpLegend *self)
{
  GtkWidget *lists = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->features = add_list (GTK_BOX (lists), _ ("On This Board"), 1);
  self->pieces = add_list (GTK_BOX (lists), _ ("Legend"), MAX_A_LINE);
  adw_bin_set_child (ADW_BIN (self), lists);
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

static Entry *
add_entry (SpLegend *self, GtkFlowBox *list, const SpPiece *piece, const SpTheme *theme,
           const char *name, const char *detail)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, NULL);
  Entry entry = { .child = gtk_flow_box_child_new (), .icon = sp_piece_icon_new (piece, theme) };

  entry.name = add_label (words, name, "name");
  entry.detail = add_label (words, detail, "detail");
  gtk_label_set_max_width_chars (entry.name, MAX_NAME_CHARS);
  gtk_widget_set_valign (entry.icon, GTK_ALIGN_CENTER);
  gtk_box_append (row, entry.icon);
  gtk_box_append (row, GTK_WIDGET (words));
  gtk_flow_box_child_set_child (GTK_FLOW_BOX_CHILD (entry.child), GTK_WIDGET (row));
  gtk_accessible_update_property (GTK_ACCESSIBLE (entry.child), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (entry.detail), -1);
  gtk_flow_box_append (list, entry.child);
  arrange_entry (self, &entry);
  g_array_append_val (self->entries, entry);
  return &g_array_index (self->entries, Entry, self->entries->len - 1);
}

static void
add_features (SpLegend *self, const SpTheme *theme)
{
  g_autoptr (GArray) features = sp_list_features (self->rules);
  SpMechanicSet blended = sp_rules_get_blended_twists (self->rules);

  for (guint i = 0; i < features->len; i++)
    {
      const SpFeature *feature = &g_array_index (features, SpFeature, i);
      SpPiece piece = { .kind = feature->id >= SP_FIRST_TWIST ? SP_PIECE_TWIST : SP_PIECE_TILE,
                        .number = feature->id,
                        .tile = feature->tile,
                        .viewer = sp_rules_has_gravity (self->rules) ? SP_TWIST_GRAVITY : 0 };
      Entry *entry = add_entry (self, self->features, &piece, theme, feature->name, feature->help);

      entry->feature = feature->id;
      g_object_set (entry->detail, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "hexpand", TRUE, NULL);
      gtk_widget_set_visible (entry->child, (blended & SP_BIT (feature->id)) == 0);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->features), features->len > 0);
}

static void
add_foods (SpLegend *self, const SpTheme *theme)
{
  g_autoptr (GPtrArray) foods = sp_list_foods_in_play (self->rules);

  for (guint i = 0; i < MIN (foods->len, MAX_FOODS); i++)
    {
      const SpFoodType *food = foods->pdata[i];
      g_autofree char *detail = sp_rules_are_for_a_match (self->rules)
                                    ? sp_describe_food_in_match (food)
                                    : sp_describe_food (food);

      add_entry (self, self->pieces, &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look },
                 theme, sp_translate_content (food->look.name), detail)
          ->food = food;
    }
}

void
sp_legend_set_rules (SpLegend *self, const SpRules *rules, const SpTheme *theme,
                     gboolean with_snake)
{
  SpRules *old_rules = self->rules;

  sp_widget_remove_children (GTK_WIDGET (self->features));
  sp_widget_remove_children (GTK_WIDGET (self->pieces));
  g_array_set_size (self->entries, 0);
  self->rules = sp_rules_ref (rules);
  g_clear_pointer (&old_rules, sp_rules_unref);

  add_features (self, theme);
  if (with_snake)
    {
      add_entry (self, self->pieces, &(SpPiece){ .kind = SP_PIECE_HEAD }, theme, _ ("Head"), NULL);
      add_entry (self, self->pieces, &(SpPiece){ .kind = SP_PIECE_BODY }, theme, _ ("Body"), NULL);
    }
  add_foods (self, theme);
}

static void
show_cost (SpLegend *self, Entry *entry, const SpGame *game)
{
  SpFoodCost cost = sp_game_get_food_cost (game, 0, entry->food);

  entry->shows_cost = TRUE;
  sp_label_take_text (entry->detail, sp_describe_cost (entry->food, &cost));
  sp_widget_set_css_class (GTK_WIDGET (entry->detail), "warning", !cost.fatal);
  sp_widget_set_css_class (GTK_WIDGET (entry->detail), "error", cost.fatal);
  arrange_entry (self, entry);
}

void
sp_legend_follow_game (SpLegend *self, const SpGame *game)
{
  for (guint i = 0; i < self->entries->len; i++)
    {
      Entry *entry = &g_array_index (self->entries, Entry, i);

      if (entry->feature >= SP_FIRST_TWIST)
        gtk_widget_set_visible (entry->child, sp_game_has (game, entry->feature));
      else if (entry->food != NULL && sp_food_type_is_hazard (entry->food) && !entry->food->lethal
               && game->n_players == 1)
        show_cost (self, entry, game);
    }
}

void
sp_legend_set_compact (SpLegend *self, gboolean compact)
{
  self->compact = compact;
  gtk_flow_box_set_max_children_per_line (self->features, compact ? MAX_A_LINE : 1);
  for (guint i = 0; i < self->entries->len; i++)
    arrange_entry (self, &g_array_index (self->entries, Entry, i));
}
