#include "app/editor/sp-random-food-row.h"

#include "app/board/sp-piece-icon.h"
#include "app/editor/sp-number-row.h"
#include "codec/sp-rules-keys.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>
#include <math.h>

#define PERCENT (SP_MILLION / 100.0)

struct _SpRandomFoodRow
{
  AdwExpanderRow parent_instance;

  SpPieceIcon *icon;
  SpNumberRow *count;
  SpNumberRow *chance;

  SpContext *context;
  SpDraft *draft;
  char *id;
};

G_DEFINE_FINAL_TYPE (SpRandomFoodRow, sp_random_food_row, ADW_TYPE_EXPANDER_ROW)

static char *
describe (guint count, guint chance)
{
  g_autofree char *kept =
      g_strdup_printf (ngettext ("%u on the board", "%u on the board", count), count);
  /* Translators: how likely a food is to appear, such as "12.5% chance". */
  g_autofree char *drawn = g_strdup_printf (_ ("%g%% chance"), chance / PERCENT);

  if (count > 0 && chance > 0)
    return g_strjoin (" · ", kept, drawn, NULL);
  return g_strdup (count > 0 ? kept : chance > 0 ? drawn : "");
}

static void
show_look (SpRandomFoodRow *self)
{
  const SpFoodType *food = sp_level_find_food (sp_draft_get_level (self->draft),
                                               sp_context_get_catalog (self->context), self->id);

  if (food == NULL)
    return;

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), sp_translate_name (food->look.name));
  sp_piece_icon_set_piece (self->icon, &(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look });
  sp_piece_icon_set_theme (self->icon, sp_context_get_theme (self->context));
}

static void
refresh (SpRandomFoodRow *self)
{
  const SpRules *level = sp_draft_get_level (self->draft);
  const SpFoodType *food = sp_rules_find_food (level, self->id);
  guint count = food != NULL ? food->count : 0;
  guint chance = food != NULL ? food->chance : 0;
  g_autofree char *subtitle = describe (count, chance);

  adw_expander_row_set_subtitle (ADW_EXPANDER_ROW (self), subtitle);
  sp_number_row_set_value (self->count, count);
  sp_number_row_set_value (self->chance, chance / PERCENT);
}

/* All the chances together may not pass 100%. */
static guint
get_spare_chance (const SpRules *level, const SpFoodType *food)
{
  guint spare = SP_MILLION;

  for (guint i = 0; i < level->n_foods; i++)
    if (&level->foods[i] != food)
      spare -= MIN (spare, level->foods[i].chance);
  return spare;
}

static void
on_edited (SpRandomFoodRow *self, SpNumberRow *row)
{
  g_autoptr (SpRules) level = sp_rules_copy (sp_draft_get_level (self->draft));
  const SpFoodType *known =
      sp_level_find_food (level, sp_context_get_catalog (self->context), self->id);
  double value = sp_number_row_get_value (row);
  SpFoodType *food;

  if (known == NULL)
    return;

  food = sp_level_ensure_food (level, known);
  if (row == self->count)
    food->count = (guint) value;
  else
    food->chance = MIN ((guint) lround (value * PERCENT), get_spare_chance (level, food));
  sp_draft_edit (self->draft, level, row);
  refresh (self);
}

static void
sp_random_food_row_finalize (GObject *object)
{
  g_free (SP_RANDOM_FOOD_ROW (object)->id);

  G_OBJECT_CLASS (sp_random_food_row_parent_class)->finalize (object);
}

static void
sp_random_food_row_class_init (SpRandomFoodRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_random_food_row_finalize;

  g_type_ensure (SP_TYPE_NUMBER_ROW);
  g_type_ensure (SP_TYPE_PIECE_ICON);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-random-food-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRandomFoodRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpRandomFoodRow, count);
  gtk_widget_class_bind_template_child (widget_class, SpRandomFoodRow, chance);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
}

static void
sp_random_food_row_init (SpRandomFoodRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_number_row_set_range (self->count, 0, sp_key_find (&sp_rules_food_key, "count")->max, 0);
  sp_number_row_set_range (self->chance, 0,
                           sp_key_find (&sp_rules_food_key, "chance")->max / PERCENT, 0);
  sp_number_row_set_optional (self->count, TRUE);
  sp_number_row_set_optional (self->chance, TRUE);
}

GtkWidget *
sp_random_food_row_new (SpContext *context, SpDraft *draft, const char *id)
{
  SpRandomFoodRow *self = g_object_new (SP_TYPE_RANDOM_FOOD_ROW, NULL);

  self->context = context;
  self->draft = draft;
  self->id = g_strdup (id);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_look), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "loaded", G_CALLBACK (show_look), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (draft, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  show_look (self);
  refresh (self);
  return GTK_WIDGET (self);
}
