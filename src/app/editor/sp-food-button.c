#include "app/editor/sp-food-button.h"

#include "app/board/sp-piece-icon.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

struct _SpFoodButton
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkListBox *list;

  SpContext *context;
  SpDraft *draft;
  GStrv ids; /* one for each row of the list */
  guint chosen;
};

static guint chosen_signal;

G_DEFINE_FINAL_TYPE (SpFoodButton, sp_food_button, ADW_TYPE_BIN)

static const SpFoodType *
find_food (SpFoodButton *self, const char *id)
{
  return id != NULL ? sp_level_find_food (sp_draft_get_level (self->draft),
                                          sp_context_get_catalog (self->context), id)
                    : NULL;
}

static guint
find_index (SpFoodButton *self, const char *id)
{
  for (guint i = 0; self->ids[i] != NULL; i++)
    if (g_strcmp0 (self->ids[i], id) == 0)
      return i;
  return 0;
}

static void
choose (SpFoodButton *self, guint index)
{
  self->chosen = index;
  g_signal_emit (self, chosen_signal, 0);
}

static void
on_row_activated (SpFoodButton *self, GtkListBoxRow *row)
{
  gtk_menu_button_popdown (self->button);
  choose (self, gtk_list_box_row_get_index (row));
}

static GtkWidget *
make_row (SpFoodButton *self, const SpFoodType *food)
{
  g_autofree char *description = sp_describe_food (food);
  AdwActionRow *row = sp_text_row_new (sp_translate_name (food->look.name), description);

  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  adw_action_row_add_prefix (
      row, sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look },
                              sp_context_get_theme (self->context)));
  return GTK_WIDGET (row);
}

static void
list_foods (SpFoodButton *self)
{
  g_auto (GStrv) old_ids = self->ids;

  self->ids = sp_level_list_foods (sp_draft_get_level (self->draft),
                                   sp_context_get_catalog (self->context));
  self->chosen = find_index (self, old_ids != NULL ? old_ids[self->chosen] : NULL);
  sp_widget_remove_children (GTK_WIDGET (self->list));
  for (guint i = 0; self->ids[i] != NULL; i++)
    gtk_list_box_append (self->list, make_row (self, find_food (self, self->ids[i])));
}

static void
sp_food_button_finalize (GObject *object)
{
  g_strfreev (SP_FOOD_BUTTON (object)->ids);

  G_OBJECT_CLASS (sp_food_button_parent_class)->finalize (object);
}

static void
sp_food_button_class_init (SpFoodButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_food_button_finalize;
  chosen_signal = g_signal_new ("chosen", SP_TYPE_FOOD_BUTTON, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-food-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SpFoodButton, button);
  gtk_widget_class_bind_template_child (widget_class, SpFoodButton, list);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sp_food_button_init (SpFoodButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_food_button_bind (SpFoodButton *self, SpContext *context, SpDraft *draft)
{
  self->context = context;
  self->draft = draft;
  g_signal_connect_object (draft, "loaded", G_CALLBACK (list_foods), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (list_foods), self,
                           G_CONNECT_SWAPPED);
  list_foods (self);
}

const SpFoodType *
sp_food_button_get_food (SpFoodButton *self)
{
  return find_food (self, self->ids[self->chosen]);
}

void
sp_food_button_choose (SpFoodButton *self, const char *id)
{
  choose (self, find_index (self, id));
}

void
sp_food_button_choose_next (SpFoodButton *self)
{
  choose (self, (self->chosen + 1) % MAX (g_strv_length (self->ids), 1));
}
