#include "app/common/sp-grouped-list.h"

#include "app/common/sp-context.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"

#define SLOT_KEY "sp-slot"
#define ROWS_AT_A_TIME 16
/* The view builds no more than this, however many it has. */
#define MOST_ROWS_BUILT 200

typedef struct
{
  gconstpointer item;
  char *title; /* only the first entry of a group has these two */
  char *note;
} Entry;

/* The widgets of one list item. Before GTK 4.12 a list has no sections, so an item holds the
 * heading of the group that it begins. */
typedef struct
{
  GtkListItem *list_item;
  GtkWidget *heading;
  GtkLabel *title;
  GtkLabel *note;
  GtkWidget *row;
} Slot;

struct _SpGroupedList
{
  AdwBin parent_instance;

  GtkListView *view;
  GtkWidget *scroller;
  AdwClampScrollable *clamp;
  GtkWidget *placeholder;
  /* A blank object for each entry. New objects would have the view build its 200 rows again, which
   * is too slow for each letter of a search. */
  GListStore *model;
  guint most_rows; /* in the model */
  guint growing_source;

  gboolean is_menu;
  GType row_type;
  SpRowShowFunc show;
  gpointer show_data;
  GArray *entries;
  Entry next;
  GPtrArray *slots; /* those that are bound */
  guint wanted_position;
  gboolean wants_group;
};

static guint activated_signal;

G_DEFINE_FINAL_TYPE (SpGroupedList, sp_grouped_list, ADW_TYPE_BIN)

static void
clear_entry (gpointer data)
{
  Entry *entry = data;

  g_clear_pointer (&entry->title, g_free);
  g_clear_pointer (&entry->note, g_free);
}

static Slot *
find_slot (SpGroupedList *self, guint position)
{
  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (gtk_list_item_get_position (slot->list_item) == position)
        return slot;
    }
  return NULL;
}

static void
show_slot (SpGroupedList *self, Slot *slot)
{
  guint position = gtk_list_item_get_position (slot->list_item);
  g_autofree char *name = NULL;
  const Entry *entry;

  if (position >= self->entries->len)
    return;

  entry = &g_array_index (self->entries, Entry, position);
  gtk_widget_set_visible (slot->heading, entry->title != NULL);
  sp_label_show_text (slot->title, entry->title);
  sp_label_show_text (slot->note, entry->note);
  sp_widget_set_css_class (slot->row, "first", position == 0 || entry->title != NULL);
  sp_widget_set_css_class (slot->row, "last",
                           position + 1 == self->entries->len || entry[1].title != NULL);
  name = self->show (slot->row, entry->item, self->show_data);
  sp_widget_set_accessible_name (sp_list_item_get_widget (slot->list_item), name);
}

static GtkLabel *
add_heading_label (GtkWidget *heading, const char *style, float xalign)
{
  GtkWidget *label = sp_label_new (NULL, style);

  g_object_set (label, "xalign", xalign, "hexpand", TRUE, NULL);
  gtk_box_append (GTK_BOX (heading), label);
  return GTK_LABEL (label);
}

static void
on_setup (SpGroupedList *self, GtkListItem *list_item)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  Slot *slot = g_new (Slot, 1);

  slot->list_item = list_item;
  slot->heading = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  slot->title = add_heading_label (slot->heading, "heading", 0);
  gtk_label_set_ellipsize (slot->title, self->is_menu ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  slot->note = add_heading_label (slot->heading, "dim-label", 1);
  slot->row = g_object_new (self->row_type, NULL);
  gtk_widget_add_css_class (slot->heading, "group-heading");
  gtk_box_append (GTK_BOX (box), slot->heading);
  gtk_box_append (GTK_BOX (box), slot->row);
  gtk_list_item_set_child (list_item, box);
  g_object_set_data_full (G_OBJECT (list_item), SLOT_KEY, slot, g_free);
}

static void
on_bind (SpGroupedList *self, GObject *list_item)
{
  Slot *slot = g_object_get_data (list_item, SLOT_KEY);

  g_ptr_array_add (self->slots, slot);
  show_slot (self, slot);
}

static void
on_unbind (SpGroupedList *self, GObject *list_item)
{
  g_ptr_array_remove_fast (self->slots, g_object_get_data (list_item, SLOT_KEY));
}

static void
on_activate (SpGroupedList *self, guint position)
{
  g_signal_emit (self, activated_signal, 0, position);
}

static void
resize_model (SpGroupedList *self)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);
  guint n_wanted = MIN (self->entries->len, self->most_rows);
  guint n_before = g_list_model_get_n_items (G_LIST_MODEL (self->model));
  guint n_kept = MIN (n_before, n_wanted);

  while (n_kept + added->len < n_wanted)
    g_ptr_array_add (added, g_object_new (G_TYPE_OBJECT, NULL));
  g_list_store_splice (self->model, n_kept, n_before - n_kept, added->pdata, added->len);
}

static void
grow_to_hold (SpGroupedList *self, guint position)
{
  if (position < self->most_rows || position >= self->entries->len)
    return;

  self->most_rows = position < MOST_ROWS_BUILT ? position + ROWS_AT_A_TIME : G_MAXUINT;
  resize_model (self);
}

static void
grow_if_near_end (gpointer data)
{
  SpGroupedList *self = data;
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view));
  double page = gtk_adjustment_get_page_size (scroll);

  self->growing_source = 0;
  if (page > 0
      && gtk_adjustment_get_value (scroll) + page * 1.5 > gtk_adjustment_get_upper (scroll))
    grow_to_hold (self, self->most_rows);
}

/* This can come during layout, when the model must not change. */
static void
on_scrolled (SpGroupedList *self)
{
  if (self->growing_source == 0 && self->most_rows < self->entries->len)
    self->growing_source = g_idle_add_once (grow_if_near_end, self);
}

static gboolean
on_key_pressed (SpGroupedList *self, guint keyval)
{
  if (keyval == GDK_KEY_End || keyval == GDK_KEY_KP_End)
    grow_to_hold (self, self->entries->len - 1);
  return GDK_EVENT_PROPAGATE;
}

void
sp_grouped_list_grow_on_scrolling (SpGroupedList *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->most_rows = ROWS_AT_A_TIME;
  g_object_connect (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)),
                    "swapped-object-signal::changed", G_CALLBACK (on_scrolled), self,
                    "swapped-object-signal::value-changed", G_CALLBACK (on_scrolled), self, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}

void
sp_grouped_list_scroll_to (SpGroupedList *self, guint position)
{
  grow_to_hold (self, position);
  if (position < self->entries->len)
    gtk_widget_activate_action (GTK_WIDGET (self->view), "list.scroll-to-item", "u", position);
}

gboolean
sp_grouped_list_focus_row (SpGroupedList *self, guint position)
{
  Slot *slot;

  if (position >= self->entries->len)
    return FALSE;

  /* The view binds the item that it scrolls to at once, if it is in a window. */
  sp_grouped_list_scroll_to (self, position);
  slot = find_slot (self, position);
  return gtk_widget_grab_focus (slot != NULL ? sp_list_item_get_widget (slot->list_item)
                                             : GTK_WIDGET (self->view));
}

gboolean
sp_grouped_list_move_focus (GtkWidget *widget, GVariant *step, gpointer data)
{
  SpGroupedList *self = SP_GROUPED_LIST (widget);
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->view));
  guint position = 0;

  for (guint i = 0; i < self->slots->len; i++)
    {
      Slot *slot = self->slots->pdata[i];

      if (sp_list_item_get_widget (slot->list_item) == focused)
        position = gtk_list_item_get_position (slot->list_item) + g_variant_get_int32 (step);
    }
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  sp_grouped_list_focus_row (self, position);
  return TRUE;
}

static guint
find_end_of_group (SpGroupedList *self, guint position)
{
  while (position + 1 < self->entries->len
         && g_array_index (self->entries, Entry, position + 1).title == NULL)
    position++;
  return position;
}

/* A list can scroll only once it has a height, and once a frame. Going by the end of the row's
 * group brings the rows under it into view too. */
static gboolean
open_when_laid_out (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpGroupedList *self = SP_GROUPED_LIST (widget);
  gboolean can_show = self->wanted_position < self->entries->len && gtk_widget_get_mapped (widget);

  if (can_show && gtk_widget_get_height (GTK_WIDGET (self->view)) == 0)
    return G_SOURCE_CONTINUE;
  if (can_show && self->wants_group)
    {
      self->wants_group = FALSE;
      sp_grouped_list_scroll_to (self, find_end_of_group (self, self->wanted_position));
      return G_SOURCE_CONTINUE;
    }

  if (can_show)
    sp_grouped_list_focus_row (self, self->wanted_position);
  return G_SOURCE_REMOVE;
}

static void
sp_grouped_list_dispose (GObject *object)
{
  SpGroupedList *self = SP_GROUPED_LIST (object);

  self->most_rows = G_MAXUINT;
  g_clear_handle_id (&self->growing_source, g_source_remove);
  G_OBJECT_CLASS (sp_grouped_list_parent_class)->dispose (object);
}

static void
sp_grouped_list_finalize (GObject *object)
{
  SpGroupedList *self = SP_GROUPED_LIST (object);

  clear_entry (&self->next);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->slots);
  G_OBJECT_CLASS (sp_grouped_list_parent_class)->finalize (object);
}

static void
sp_grouped_list_class_init (SpGroupedListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_grouped_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = sp_grouped_list_finalize;
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-grouped-list.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGroupedList, view);
  gtk_widget_class_bind_template_child (widget_class, SpGroupedList, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpGroupedList, clamp);
  gtk_widget_class_bind_template_child (widget_class, SpGroupedList, placeholder);
  gtk_widget_class_bind_template_child (widget_class, SpGroupedList, model);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
}

static void
sp_grouped_list_init (SpGroupedList *self)
{
  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->slots = g_ptr_array_new ();
  self->most_rows = G_MAXUINT;
  g_array_set_clear_func (self->entries, clear_entry);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_grouped_list_set_up (SpGroupedList *self, const char *name, GType type, SpRowShowFunc show,
                        gpointer data)
{
  sp_widget_set_accessible_name (GTK_WIDGET (self->view), name);
  self->row_type = type;
  self->show = show;
  self->show_data = data;
}

GtkSingleSelection *
sp_grouped_list_make_menu (SpGroupedList *self)
{
  g_autoptr (GtkSingleSelection) selection =
      gtk_single_selection_new (g_object_ref (G_LIST_MODEL (self->model)));

  self->is_menu = TRUE;
  gtk_list_view_set_model (self->view, GTK_SELECTION_MODEL (selection));
  gtk_widget_remove_css_class (GTK_WIDGET (self->view), "records");
  gtk_widget_add_css_class (GTK_WIDGET (self->view), "choices");
  g_object_set (self->clamp, "maximum-size", G_MAXSHORT, "tightening-threshold", G_MAXSHORT, NULL);
  return selection;
}

void
sp_grouped_list_set_placeholder (SpGroupedList *self, const char *icon, const char *title,
                                 const char *description)
{
  g_object_set (self->placeholder, "icon-name", icon, "title", title, "description", description,
                NULL);
}

void
sp_grouped_list_begin (SpGroupedList *self)
{
  clear_entry (&self->next);
  g_array_set_size (self->entries, 0);
}

void
sp_grouped_list_add_group (SpGroupedList *self, const char *title, const char *note)
{
  clear_entry (&self->next);
  self->next = (Entry){ .title = g_strdup (title), .note = g_strdup (note) };
}

void
sp_grouped_list_add (SpGroupedList *self, gconstpointer item)
{
  self->next.item = item;
  g_array_append_val (self->entries, self->next);
  self->next = (Entry){ 0 };
}

void
sp_grouped_list_refresh (SpGroupedList *self)
{
  for (guint i = 0; i < self->slots->len; i++)
    show_slot (self, self->slots->pdata[i]);
}

void
sp_grouped_list_end (SpGroupedList *self)
{
  sp_grouped_list_refresh (self);
  sp_scrollable_stop (GTK_SCROLLABLE (self->view));
  resize_model (self);
  gtk_widget_set_visible (self->scroller, self->entries->len > 0 || self->is_menu);
}

gconstpointer
sp_grouped_list_get_item (SpGroupedList *self, guint position)
{
  return position < self->entries->len ? g_array_index (self->entries, Entry, position).item : NULL;
}

void
sp_grouped_list_scroll_to_top (SpGroupedList *self)
{
  /* An empty view keeps its old length, and warns if it is scrolled. */
  if (self->entries->len > 0)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (self->view)), 0);
}

void
sp_grouped_list_open_at (SpGroupedList *self, guint position)
{
  self->wanted_position = position;
  self->wants_group = position > 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), open_when_laid_out, NULL, NULL);
}
