#include "app/common/sp-choice-list.h"

#include "app/common/sp-choice-row.h"
#include "app/common/sp-grouped-list.h"
#include "progress/sp-standing.h"

struct _SpChoiceList
{
  AdwBin parent_instance;

  GPtrArray *choices;
  SpGroupedList *list;
  GtkSingleSelection *cursor;
};

static guint moved_signal;
static guint activated_signal;

G_DEFINE_FINAL_TYPE (SpChoiceList, sp_choice_list, ADW_TYPE_BIN)

static guint
get_position (SpChoiceList *self)
{
  return gtk_single_selection_get_selected (self->cursor);
}

SpChoice *
sp_choice_list_get_choice (SpChoiceList *self)
{
  return get_position (self) < self->choices->len ? self->choices->pdata[get_position (self)]
                                                  : NULL;
}

static char *
show_choice (GtkWidget *row, gconstpointer item, gpointer context)
{
  const SpChoice *choice = item;
  SpMedal medal = SP_MEDAL_NONE;
  const SpTheme *theme = NULL;

  if (choice->rules != NULL && choice->rules->kind == SP_KIND_CHALLENGE)
    {
      medal = sp_store_get_medal (sp_context_get_store (context), sp_context_get_catalog (context),
                                  choice->rules);
      theme = sp_context_get_theme_for (context, choice->rules);
    }
  sp_choice_row_show (SP_CHOICE_ROW (row), choice, medal, theme);
  return g_strdup (choice->title);
}

static gboolean
has_focus (SpChoiceList *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
}

static void
move_cursor (SpChoiceList *self, guint position, gboolean take_focus)
{
  gtk_single_selection_set_selected (self->cursor, position);
  if (take_focus)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sp_grouped_list_scroll_to (self->list, position);
}

void
sp_choice_list_move_to_position (SpChoiceList *self, guint position)
{
  move_cursor (self, position, has_focus (self));
}

gboolean
sp_choice_list_move_by (SpChoiceList *self, int rows)
{
  gint64 position = (gint64) get_position (self) + rows;

  if (position < 0 || position >= self->choices->len)
    return FALSE;

  sp_choice_list_move_to_position (self, (guint) position);
  return TRUE;
}

static gboolean
has_id (gconstpointer item, gconstpointer id)
{
  const SpChoice *choice = item;

  return choice->rules != NULL && g_strcmp0 (choice->rules->id, id) == 0;
}

gboolean
sp_choice_list_move_to (SpChoiceList *self, const char *id)
{
  guint position;

  if (!g_ptr_array_find_with_equal_func (self->choices, id, has_id, &position))
    return FALSE;

  sp_choice_list_move_to_position (self, position);
  return TRUE;
}

static void
on_moved (SpChoiceList *self)
{
  g_signal_emit (self, moved_signal, 0);
}

static void
on_activated (SpChoiceList *self, guint position)
{
  gtk_single_selection_set_selected (self->cursor, position);
  g_signal_emit (self, activated_signal, 0);
}

void
sp_choice_list_set_choices (SpChoiceList *self, GPtrArray *choices, const char *id)
{
  g_autoptr (GPtrArray) old_choices = self->choices;
  guint position = get_position (self);
  gboolean had_focus = has_focus (self);

  g_signal_handlers_block_by_func (self->cursor, on_moved, self);
  self->choices = g_ptr_array_ref (choices);
  sp_grouped_list_begin (self->list);
  for (guint i = 0; i < choices->len; i++)
    {
      const SpChoice *choice = choices->pdata[i];

      sp_grouped_list_add_group (self->list, choice->heading, NULL);
      sp_grouped_list_add (self->list, choice);
    }
  sp_grouped_list_end (self->list);

  if (!g_ptr_array_find_with_equal_func (choices, id, has_id, &position))
    position = position == GTK_INVALID_LIST_POSITION ? 0 : MIN (position, choices->len - 1);
  if (choices->len > 0)
    move_cursor (self, position, had_focus);
  g_signal_handlers_unblock_by_func (self->cursor, on_moved, self);
  on_moved (self);
}

void
sp_choice_list_set_up (SpChoiceList *self, SpContext *context, const char *name)
{
  sp_grouped_list_set_up (self->list, name, SP_TYPE_CHOICE_ROW, show_choice, context);
  g_signal_connect_object (sp_context_get_store (context), "changed",
                           G_CALLBACK (sp_grouped_list_refresh), self->list, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (sp_grouped_list_refresh),
                           self->list, G_CONNECT_SWAPPED);
}

static gboolean
scroll_once_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpChoiceList *self = SP_CHOICE_LIST (widget);

  if (gtk_widget_get_height (widget) == 0)
    return gtk_widget_get_mapped (widget);

  sp_choice_list_move_to_position (self, get_position (self));
  return G_SOURCE_REMOVE;
}

/* A list that has no height yet cannot tell how far to scroll. */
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

  return sp_grouped_list_focus_row (self->list, get_position (self));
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

static void
sp_choice_list_finalize (GObject *object)
{
  g_ptr_array_unref (SP_CHOICE_LIST (object)->choices);

  G_OBJECT_CLASS (sp_choice_list_parent_class)->finalize (object);
}

static void
sp_choice_list_class_init (SpChoiceListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_choice_list_finalize;
  widget_class->map = sp_choice_list_map;
  widget_class->grab_focus = sp_choice_list_grab_focus;
  widget_class->focus = sp_choice_list_focus;

  moved_signal = g_signal_new ("moved", SP_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
  activated_signal = g_signal_new ("activated", SP_TYPE_CHOICE_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
sp_choice_list_init (SpChoiceList *self)
{
  self->choices = g_ptr_array_new ();
  self->list = g_object_new (SP_TYPE_GROUPED_LIST, NULL);
  self->cursor = sp_grouped_list_make_menu (self->list);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->list));
  g_signal_connect_object (self->cursor, "notify::selected-item", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
}
