/* The map draws its stops itself. These buttons show nothing: they take the focus and the pointer,
 * and they are the items that a screen reader finds. */

#include "app/path/sp-path-map-private.h"

#include "content/sp-translate.h"
#include "play/sp-stop-words.h"

#define BUTTON_SIZE 72
#define LEAST_BUTTON_SIZE 44

static guint
get_index (GtkWidget *button)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (button), "stop"));
}

static void
on_clicked (SpPathMap *self, GtkWidget *button)
{
  gboolean was_chosen = get_index (button) == self->chosen;

  if (!was_chosen)
    sp_path_map_choose (self, &self->journey->stops[get_index (button)]);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (was_chosen)
    sp_path_map_activate (self);
}

static GtkWidget *
new_button (SpPathMap *self, guint index)
{
  const SpStop *stop = &self->journey->stops[index];
  g_autofree char *label = sp_describe_stop (stop);
  g_autofree char *lock = sp_describe_lock (self->journey, stop);
  const char *about =
      sp_stop_ends_world (stop) ? stop->world->world->ending : stop->rules->description;
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "css-name", "stop", "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_LIST_ITEM, "focus-on-click", FALSE,
                                    "tooltip-text", sp_translate_name (stop->rules->name), NULL);

  g_object_set_data (G_OBJECT (button), "stop", GUINT_TO_POINTER (index));
  gtk_widget_set_cursor_from_name (button, "pointer");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  lock != NULL ? lock : sp_translate_content (about), -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_POS_IN_SET,
                                  (int) index + 1, GTK_ACCESSIBLE_RELATION_SET_SIZE,
                                  (int) self->journey->n_stops, -1);
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_SELECTED,
                               index == self->chosen, -1);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_clicked), self);
  return button;
}

/* They are kept in the order of the Path. */
static GtkWidget *
ensure_button (SpPathMap *self, guint index)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self));
  GtkWidget *button;

  while (next != NULL && get_index (next) < index)
    next = gtk_widget_get_next_sibling (next);
  if (next != NULL && get_index (next) == index)
    return next;

  button = new_button (self, index);
  gtk_widget_insert_before (button, GTK_WIDGET (self), next);
  return button;
}

GtkWidget *
sp_path_map_select_button (SpPathMap *self)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_SELECTED,
                                 get_index (button) == self->chosen, -1);
  return ensure_button (self, self->chosen);
}

static void
place_button (SpPathMap *self, GtkWidget *button, int scroll)
{
  SpPoint at = sp_trail_locate_stop (self->trail, get_index (button));
  int size = MAX (LEAST_BUTTON_SIZE, (int) (BUTTON_SIZE * self->fit.zoom));
  GtkAllocation place = { (int) lround (at.x * self->fit.zoom) - scroll - size / 2,
                          (int) lround ((at.y - self->fit.top) * self->fit.zoom) - size / 2, size,
                          size };

  /* GTK wants to be asked before it is told. */
  gtk_widget_get_preferred_size (button, NULL, NULL);
  gtk_widget_size_allocate (button, &place, -1);
}

void
sp_path_map_lay_buttons (SpPathMap *self)
{
  int scroll = sp_path_map_get_scroll (self);
  SpSpan span =
      sp_trail_find_stops (self->trail, scroll / self->fit.zoom,
                           (scroll + gtk_widget_get_width (GTK_WIDGET (self))) / self->fit.zoom);
  GtkWidget *next;

  for (guint i = span.first; i < span.end; i++)
    ensure_button (self, i);
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self)); button != NULL;
       button = next)
    {
      guint index = get_index (button);

      next = gtk_widget_get_next_sibling (button);
      if (index == self->chosen || (index >= span.first && index < span.end))
        place_button (self, button, scroll);
      else
        gtk_widget_unparent (button);
    }
}

void
sp_path_map_remove_buttons (SpPathMap *self)
{
  for (GtkWidget *button; (button = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL;)
    gtk_widget_unparent (button);
}
