#include "app/common/sp-choice-list.h"

#include "app/common/sp-choice-row.h"
#include "app/common/sp-widgets.h"
#include "progress/sp-standing.h"

struct _SpChoiceList
{
  AdwBin parent_instance;

  SpContext *context;

  GtkWidget *view;
  GListStore *choices;
  GtkSingleSelection *selection;
};

enum
{
  MOVED,
  ACTIVATED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpChoiceList, sp_choice_list, ADW_TYPE_BIN)

SpChoice *
sp_choice_list_get_choice (SpChoiceList *self)
{
  return gtk_single_selection_get_selected_item (self->selection);
}

static void
show_choice (SpChoiceList *self, SpChoiceRow *row, SpChoice *choice)
{
  SpMedal medal = SP_MEDAL_NONE;

  if (choice != NULL && choice->rules != NULL && choice->rules->kind == SP_KIND_CHALLENGE)
    medal = sp_store_get_medal (sp_context_get_store (self->context),
                                sp_context_get_catalog (self->context), choice->rules);
  sp_choice_row_show (row, choice, medal);
}

static void
on_setup (SpChoiceList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (SP_TYPE_CHOICE_ROW, NULL));
}

static void
on_bind (SpChoiceList *self, GtkListItem *item)
{
  show_choice (self, SP_CHOICE_ROW (gtk_list_item_get_child (item)), gtk_list_item_get_item (item));
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  sp_choice_row_show (SP_CHOICE_ROW (gtk_list_item_get_child (item)), NULL, SP_MEDAL_NONE);
}

/* The row in one of the view's children, or NULL. */
static SpChoiceRow *
get_row (GtkWidget *item)
{
  GtkWidget *row = gtk_widget_get_first_child (item);

  return SP_IS_CHOICE_ROW (row) ? SP_CHOICE_ROW (row) : NULL;
}

static void
refresh_rows (SpChoiceList *self)
{
  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL)
      show_choice (self, get_row (item), sp_choice_row_get_choice (get_row (item)));
}

static gboolean
has_focus (SpChoiceList *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

static void
scroll_to_cursor (SpChoiceList *self)
{
  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u",
                              gtk_single_selection_get_selected (self->selection));
}

static gboolean
scroll_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpChoiceList *self = SP_CHOICE_LIST (widget);

  if (gtk_widget_get_height (self->view) == 0)
    return gtk_widget_get_mapped (widget);

  if (sp_choice_list_get_choice (self) != NULL)
    scroll_to_cursor (self);
  if (has_focus (self))
    gtk_widget_grab_focus (widget);
  return G_SOURCE_REMOVE;
}

/* A view that has no height yet cannot tell how far to scroll. */
static void
sp_choice_list_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_choice_list_parent_class)->map (widget);
  gtk_widget_add_tick_callback (widget, scroll_once_laid_out, NULL, NULL);
}

static gboolean
sp_choice_list_grab_focus (GtkWidget *widget)
{
  SpChoiceList *self = SP_CHOICE_LIST (widget);
  SpChoice *choice = sp_choice_list_get_choice (self);

  if (choice == NULL)
    return FALSE;

  /* GTK 4.8 cannot be asked to focus a position, but it makes the item that it scrolls to. */
  scroll_to_cursor (self);
  for (GtkWidget *item = gtk_widget_get_first_child (self->view); item != NULL;
       item = gtk_widget_get_next_sibling (item))
    if (get_row (item) != NULL && sp_choice_row_get_choice (get_row (item)) == choice)
      return gtk_widget_grab_focus (item);
  return gtk_widget_grab_focus (self->view);
}

static void
move_cursor (SpChoiceList *self, guint position, gboolean take_focus)
{
  gtk_single_selection_set_selected (self->selection, position);
  if (take_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (gtk_widget_get_mapped (self->view))
    scroll_to_cursor (self);
}

void
sp_choice_list_move_to_position (SpChoiceList *self, guint position)
{
  move_cursor (self, position, has_focus (self));
}

gboolean
sp_choice_list_move_by (SpChoiceList *self, int rows)
{
  gint64 position = (gint64) gtk_single_selection_get_selected (self->selection) + rows;

  if (position < 0 || position >= g_list_model_get_n_items (G_LIST_MODEL (self->choices)))
    return FALSE;

  move_cursor (self, (guint) position, has_focus (self));
  return TRUE;
}

/* The list is one stop for Tab, however long, and a gamepad's Up and Down move the cursor. */
static gboolean
sp_choice_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  SpChoiceList *self = SP_CHOICE_LIST (widget);

  if (!has_focus (self))
    return gtk_widget_grab_focus (widget);
  return (direction == GTK_DIR_UP || direction == GTK_DIR_DOWN)
         && sp_choice_list_move_by (self, direction == GTK_DIR_UP ? -1 : 1);
}

static gboolean
find_rules (SpChoiceList *self, const char *id, guint *position)
{
  for (guint i = 0; id != NULL && i < g_list_model_get_n_items (G_LIST_MODEL (self->choices)); i++)
    {
      g_autoptr (SpChoice) choice = g_list_model_get_item (G_LIST_MODEL (self->choices), i);

      if (choice->rules != NULL && g_str_equal (choice->rules->id, id))
        {
          *position = i;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
sp_choice_list_move_to (SpChoiceList *self, const char *id)
{
  guint position;

  if (!find_rules (self, id, &position))
    return FALSE;
  move_cursor (self, position, has_focus (self));
  return TRUE;
}

static void
on_moved (SpChoiceList *self)
{
  g_signal_emit (self, signals[MOVED], 0);
}

static void
on_activate (SpChoiceList *self, guint position)
{
  gtk_single_selection_set_selected (self->selection, position);
  g_signal_emit (self, signals[ACTIVATED], 0);
}

/* The view builds its 200 rows anew for new items, which is too slow for each letter of a search.
 * So the items that it has are kept, and say something else. */
static void
replace_choices (SpChoiceList *self, GPtrArray *choices)
{
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->choices));
  guint n_kept = MIN (n_before, choices->len);

  sp_scrollable_stop (GTK_SCROLLABLE (self->view));
  for (guint i = 0; i < n_kept; i++)
    {
      g_autoptr (SpChoice) kept = g_list_model_get_item (G_LIST_MODEL (self->choices), i);

      sp_choice_assign (kept, choices->pdata[i]);
    }
  g_list_store_splice (self->choices, n_kept, n_before - n_kept,
                       choices->len > 0 ? choices->pdata + n_kept : NULL, choices->len - n_kept);
  refresh_rows (self);
}

void
sp_choice_list_set_choices (SpChoiceList *self, GPtrArray *choices, const char *id)
{
  guint position = gtk_single_selection_get_selected (self->selection);
  gboolean had_focus = has_focus (self);

  g_signal_handlers_block_by_func (self->selection, on_moved, self);
  replace_choices (self, choices);
  if (!find_rules (self, id, &position))
    position = position == GTK_INVALID_LIST_POSITION ? 0 : MIN (position, choices->len - 1);
  if (choices->len > 0)
    move_cursor (self, position, had_focus);
  g_signal_handlers_unblock_by_func (self->selection, on_moved, self);
  on_moved (self);
}

void
sp_choice_list_set_up (SpChoiceList *self, SpContext *context, const char *name)
{
  self->context = context;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_PROPERTY_LABEL, name,
                                  -1);
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (refresh_rows),
                           self, G_CONNECT_SWAPPED);
}

static void
sp_choice_list_dispose (GObject *object)
{
  SpChoiceList *self = SP_CHOICE_LIST (object);

  if (self->selection != NULL)
    g_signal_handlers_disconnect_by_data (self->selection, self);
  gtk_widget_dispose_template (GTK_WIDGET (object), SP_TYPE_CHOICE_LIST);

  G_OBJECT_CLASS (sp_choice_list_parent_class)->dispose (object);
}

static void
sp_choice_list_class_init (SpChoiceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_choice_list_dispose;
  widget_class->map = sp_choice_list_map;
  widget_class->grab_focus = sp_choice_list_grab_focus;
  widget_class->focus = sp_choice_list_focus;

  signals[MOVED] = g_signal_new ("moved", SP_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[ACTIVATED] = g_signal_new ("activated", SP_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                     NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (SP_TYPE_CHOICE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-choice-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SpChoiceList, view);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceList, choices);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceList, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
sp_choice_list_init (SpChoiceList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
