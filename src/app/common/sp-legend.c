#include "app/common/sp-legend.h"

#include "app/board/sp-piece-icon.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-features.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

/* Content may have thousands of foods, which no legend could help with. */
#define MAX_FOODS 24
#define MAX_A_LINE 6
#define MAX_NAME_CHARS 24
/* A compact legend has room to explain this many tiles and twists. It only names more. */
#define MAX_COMPACT_SENTENCES 2
#define ICON_SIZE 26
#define COMPACT_ICON_SIZE 16

typedef struct
{
  const SpFoodType *food; /* or NULL */
  SpMechanicId feature;   /* or 0 */
  gboolean explains;      /* it has a line of its own, for a sentence */
  gboolean in_play;
  GtkWidget *row;
  GtkWidget *icon;
  GtkLabel *name;
  GtkLabel *detail;
  gboolean shows_cost;
} Entry;

struct _SpLegend
{
  AdwBin parent_instance;

  GtkBox *sentences;
  GtkFlowBox *pieces;
  SpRules *rules;
  GArray *entries;
  guint n_features;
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
  GtkBox *lists = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->sentences = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  self->pieces = g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE,
                               "max-children-per-line", MAX_A_LINE, "can-focus", FALSE,
                               "can-target", FALSE, NULL);
  sp_widget_set_accessible_name (GTK_WIDGET (self->pieces), _ ("Legend"));
  gtk_box_append (lists, GTK_WIDGET (self->sentences));
  gtk_box_append (lists, GTK_WIDGET (self->pieces));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (lists));
}

static void
arrange_entry (SpLegend *self, const Entry *entry)
{
  int size = self->compact ? COMPACT_ICON_SIZE : ICON_SIZE;
  gboolean explains = !self->compact || self->n_features <= MAX_COMPACT_SENTENCES;

  gtk_widget_set_visible (entry->row,
                          entry->feature == 0 || (entry->in_play && entry->explains == explains));
  g_object_set (entry->icon, "content-width", size, "content-height", size, NULL);
  gtk_widget_set_visible (GTK_WIDGET (entry->name), !self->compact || !entry->shows_cost);
  gtk_widget_set_visible (GTK_WIDGET (entry->detail),
                          entry->shows_cost || entry->explains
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

/* @entry says what it is about, and gets its widgets here. */
static void
add_entry (SpLegend *self, Entry entry, const SpPiece *piece, const SpTheme *theme,
           const char *name, const char *detail)
{
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));
  GtkBox *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "hexpand", entry.explains, NULL);

  entry.icon = sp_piece_icon_new (piece, theme);
  entry.name = add_label (words, name, "name");
  entry.detail = add_label (words, detail, "detail");
  gtk_label_set_max_width_chars (entry.name, MAX_NAME_CHARS);
  gtk_widget_set_valign (entry.icon, GTK_ALIGN_CENTER);
  gtk_box_append (row, entry.icon);
  gtk_box_append (row, GTK_WIDGET (words));
  if (entry.explains)
    {
      entry.row = GTK_WIDGET (row);
      g_object_set (entry.detail, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", MAX_NAME_CHARS, NULL);
      gtk_widget_add_css_class (entry.row, "sentence");
      gtk_box_append (self->sentences, entry.row);
    }
  else
    {
      entry.row = g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", row, NULL);
      gtk_accessible_update_property (GTK_ACCESSIBLE (entry.row), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                      name, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      gtk_label_get_text (entry.detail), -1);
      gtk_flow_box_append (self->pieces, entry.row);
    }
  arrange_entry (self, &entry);
  g_array_append_val (self->entries, entry);
}

/* Each gets two entries, of which one shows. */
static void
add_features (SpLegend *self, const SpTheme *theme)
{
  g_autoptr (GArray) features = sp_list_features (self->rules);
  SpMechanicSet blended = sp_rules_get_blended_twists (self->rules);

  self->n_features = features->len;
  for (guint i = 0; i < features->len; i++)
    {
      const SpFeature *feature = &g_array_index (features, SpFeature, i);
      SpPiece piece = { .kind = feature->id >= SP_FIRST_TWIST ? SP_PIECE_TWIST : SP_PIECE_TILE,
                        .number = feature->id,
                        .tile = feature->tile,
                        .viewer = sp_rules_has_gravity (self->rules) ? SP_TWIST_GRAVITY : 0 };
      Entry entry = { .feature = feature->id, .in_play = (blended & SP_BIT (feature->id)) == 0 };

      add_entry (self, entry, &piece, theme, feature->name, feature->help);
      entry.explains = TRUE;
      add_entry (self, entry, &piece, theme, feature->name, feature->help);
    }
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

      add_entry (self, (Entry){ .food = food },
                 &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look }, theme,
                 sp_translate_name (food->look.name), detail);
    }
}

void
sp_legend_set_rules (SpLegend *self, const SpRules *rules, const SpTheme *theme,
                     gboolean with_snake)
{
  SpRules *old_rules = self->rules;

  sp_widget_remove_children (GTK_WIDGET (self->sentences));
  sp_widget_remove_children (GTK_WIDGET (self->pieces));
  g_array_set_size (self->entries, 0);
  self->rules = sp_rules_ref (rules);
  g_clear_pointer (&old_rules, sp_rules_unref);

  add_features (self, theme);
  if (with_snake)
    {
      add_entry (self, (Entry){ 0 }, &(SpPiece){ .kind = SP_PIECE_HEAD }, theme, _ ("Head"), NULL);
      add_entry (self, (Entry){ 0 }, &(SpPiece){ .kind = SP_PIECE_BODY }, theme, _ ("Body"), NULL);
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

      if (entry->feature >= SP_FIRST_TWIST && entry->in_play != sp_game_has (game, entry->feature))
        {
          entry->in_play = !entry->in_play;
          arrange_entry (self, entry);
        }
      else if (entry->food != NULL && sp_food_type_is_hazard (entry->food) && !entry->food->lethal
               && game->n_players == 1)
        show_cost (self, entry, game);
    }
}

void
sp_legend_set_compact (SpLegend *self, gboolean compact)
{
  self->compact = compact;
  for (guint i = 0; i < self->entries->len; i++)
    arrange_entry (self, &g_array_index (self->entries, Entry, i));
}
