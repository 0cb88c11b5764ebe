#include "app/records/sp-achievements-window.h"

#include "app/common/sp-grouped-list.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/records/sp-achievement-row.h"
#include "app/records/sp-records.h"
#include "app/records/sp-statistics-page.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

struct _SpAchievementsWindow
{
  AdwWindow parent_instance;

  AdwViewStack *pages;
  GtkWidget *search_button;
  GtkSearchBar *search_bar;
  GtkEditable *search;
  GtkOrientable *summary;
  GtkLabel *total;
  GtkProgressBar *total_bar;
  GtkLabel *nearest;
  GtkToggleButton *only_won;
  GtkToggleButton *only_to_win;
  SpGroupedList *list;
  SpStatisticsPage *statistics;

  SpContext *context;
  SpCatalog *catalog; /* owns what the items point to */
  GArray *items;      /* of SpAchievementItem, by category in the order of the content */
};

G_DEFINE_FINAL_TYPE (SpAchievementsWindow, sp_achievements_window, ADW_TYPE_WINDOW)

static const SpAchievementItem *
get_item (SpAchievementsWindow *self, guint index)
{
  return &g_array_index (self->items, SpAchievementItem, index);
}

static int
compare_categories (gconstpointer a, gconstpointer b, gpointer places)
{
  const SpAchievementItem *first = a;
  const SpAchievementItem *second = b;

  return GPOINTER_TO_INT (g_hash_table_lookup (places, first->achievement->category))
         - GPOINTER_TO_INT (g_hash_table_lookup (places, second->achievement->category));
}

static GArray *
list_items (SpStore *store, const SpCatalog *catalog)
{
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  g_autoptr (GHashTable) places = g_hash_table_new (g_str_hash, g_str_equal);
  GArray *items = g_array_new (FALSE, FALSE, sizeof (SpAchievementItem));

  for (guint i = 0; i < achievements->len; i++)
    {
      const SpAchievement *achievement = achievements->pdata[i];
      SpAchievementItem item = { achievement,
                                 sp_store_get_achievement_state (store, catalog, achievement) };

      if (!g_hash_table_contains (places, achievement->category))
        g_hash_table_insert (places, achievement->category, GUINT_TO_POINTER (i));
      g_array_append_val (items, item);
    }
  g_array_sort_with_data (items, compare_categories, places);
  return items;
}

static char *
describe_nearest (const SpAchievementItem *nearest)
{
  g_autofree char *count = sp_achievement_item_describe_progress (nearest);

  /* Translators: the achievement that is nearest to being won, as in “Nearest: Glutton, 8 of 10”.
   */
  return g_strdup_printf (_ ("Nearest: %s, %s"), sp_achievement_item_get_name (nearest), count);
}

static void
show_summary (SpAchievementsWindow *self)
{
  const SpAchievementItem *nearest = NULL;
  double best = 0;
  guint n_won = 0;

  for (guint i = 0; i < self->items->len; i++)
    {
      double fraction = sp_achievement_item_get_fraction (get_item (self, i));

      n_won += get_item (self, i)->state.unlocked;
      if (fraction > best && fraction < 1)
        {
          best = fraction;
          nearest = get_item (self, i);
        }
    }
  sp_label_take_text (self->total, sp_format_share (n_won, self->items->len));
  gtk_progress_bar_set_fraction (self->total_bar, (double) n_won / MAX (self->items->len, 1));
  sp_label_take_text (self->nearest, nearest != NULL ? describe_nearest (nearest) : NULL);
}

static gboolean
is_wanted (SpAchievementsWindow *self, const SpAchievementItem *item)
{
  const char *query = gtk_editable_get_text (self->search);
  g_autofree char *words = NULL;

  if (gtk_toggle_button_get_active (item->state.unlocked ? self->only_to_win : self->only_won))
    return FALSE;
  if (*query == '\0')
    return TRUE;

  words = SP_JOIN_PARTS (sp_achievement_item_get_name (item),
                         sp_achievement_item_get_description (item),
                         sp_translate_name (item->achievement->category));
  return g_str_match_string (query, words, TRUE);
}

static void
choose_placeholder (SpAchievementsWindow *self)
{
  if (*gtk_editable_get_text (self->search) != '\0')
    sp_grouped_list_set_placeholder (self->list, "system-search-symbolic", _ ("No Results Found"),
                                     _ ("Try other words, or another filter."));
  else if (gtk_toggle_button_get_active (self->only_to_win) && self->items->len > 0)
    sp_grouped_list_set_placeholder (self->list, "sp-achievement-crown-symbolic",
                                     _ ("You Have Won Them All"), _ ("The serpent bows to you."));
  else
    sp_grouped_list_set_placeholder (self->list, "sp-achievement-trophy-symbolic",
                                     _ ("Nothing Won Yet"),
                                     _ ("Win a trial, and your first badge will be here."));
}

/* Adds the category that begins at @start, and returns where the next begins. */
static guint
add_category (SpAchievementsWindow *self, guint start)
{
  const char *category = get_item (self, start)->achievement->category;
  g_autofree char *note = NULL;
  guint end = start;
  guint n_won = 0;

  while (end < self->items->len
         && g_str_equal (get_item (self, end)->achievement->category, category))
    n_won += get_item (self, end++)->state.unlocked;

  note = sp_format_share (n_won, end - start);
  sp_grouped_list_add_group (self->list, sp_translate_name (category), note);
  for (guint i = start; i < end; i++)
    if (is_wanted (self, get_item (self, i)))
      sp_grouped_list_add (self->list, get_item (self, i));
  return end;
}

static void
fill_list (SpAchievementsWindow *self)
{
  sp_grouped_list_begin (self->list);
  for (guint i = 0; i < self->items->len;)
    i = add_category (self, i);
  sp_grouped_list_end (self->list);
  choose_placeholder (self);
}

static void
reload (SpAchievementsWindow *self)
{
  g_autoptr (SpCatalog) old_catalog = self->catalog;
  g_autoptr (GArray) old_items = self->items;

  self->catalog = sp_catalog_ref (sp_context_get_catalog (self->context));
  self->items = list_items (sp_context_get_store (self->context), self->catalog);
  show_summary (self);
  fill_list (self);
}

static void
on_filter_changed (SpAchievementsWindow *self)
{
  sp_grouped_list_scroll_to_top (self->list);
  fill_list (self);
}

static void
on_search_activated (SpAchievementsWindow *self)
{
  fill_list (self);
  sp_grouped_list_open_at (self->list, 0);
}

/* The entry would keep the focus while it slides away, and take the next Esc too. */
static void
on_search_toggled (SpAchievementsWindow *self)
{
  if (gtk_search_bar_get_search_mode (self->search_bar))
    return;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  on_search_activated (self);
}

static void
on_page_changed (SpAchievementsWindow *self)
{
  gtk_widget_set_visible (self->search_button, adw_view_stack_get_visible_child (self->pages)
                                                   != GTK_WIDGET (self->statistics));
}

static void
on_width_changed (SpAchievementsWindow *self, GParamSpec *pspec, SpWidthBin *bin)
{
  gtk_orientable_set_orientation (self->summary, sp_width_bin_is_narrow (bin)
                                                     ? GTK_ORIENTATION_VERTICAL
                                                     : GTK_ORIENTATION_HORIZONTAL);
}

static void
start_search (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpAchievementsWindow *self = SP_ACHIEVEMENTS_WINDOW (widget);

  adw_view_stack_set_visible_child_name (self->pages, "achievements");
  gtk_search_bar_set_search_mode (self->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

/* Space presses a button, and j, k and / have a use of their own. */
static gboolean
starts_search (guint keyval, GdkModifierType state)
{
  return (state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) == 0
         && g_unichar_isalnum (gdk_keyval_to_unicode (keyval)) && keyval != GDK_KEY_j
         && keyval != GDK_KEY_k;
}

/* For keys that the focused widget has passed over. */
static gboolean
on_key_pressed (SpAchievementsWindow *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventControllerKey *controller)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self->search_bar)))
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_Escape && gtk_search_bar_get_search_mode (self->search_bar))
    {
      gtk_search_bar_set_search_mode (self->search_bar, FALSE);
      return GDK_EVENT_STOP;
    }
  if (!starts_search (keyval, state))
    return GDK_EVENT_PROPAGATE;

  start_search (GTK_WIDGET (self), NULL, NULL);
  gtk_editable_set_position (self->search, -1);
  return gtk_event_controller_key_forward (controller,
                                           GTK_WIDGET (gtk_editable_get_delegate (self->search)));
}

static void
sp_achievements_window_finalize (GObject *object)
{
  SpAchievementsWindow *self = SP_ACHIEVEMENTS_WINDOW (object);

  g_clear_pointer (&self->items, g_array_unref);
  g_clear_pointer (&self->catalog, sp_catalog_unref);
  G_OBJECT_CLASS (sp_achievements_window_parent_class)->finalize (object);
}

static void
sp_achievements_window_class_init (SpAchievementsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_achievements_window_finalize;
  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_install_action (widget_class, "achievements.search", NULL, start_search);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_slash, 0, "achievements.search", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                       "achievements.search", NULL);

  g_type_ensure (SP_TYPE_GROUPED_LIST);
  g_type_ensure (SP_TYPE_STATISTICS_PAGE);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH
                                               "/records/sp-achievements-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, search_button);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, search_bar);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, search);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, total);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, total_bar);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, nearest);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, only_won);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, only_to_win);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementsWindow, statistics);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
sp_achievements_window_init (SpAchievementsWindow *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  sp_view_stack_hide_covered_pages (self->pages);
  sp_view_switchers_take_clicks (GTK_WIDGET (self));
  sp_records_add_list_keys (GTK_WIDGET (self->list), sp_grouped_list_move_focus);
  gtk_search_bar_connect_entry (self->search_bar, self->search);
  sp_grouped_list_set_up (self->list, _ ("Achievements"), SP_TYPE_ACHIEVEMENT_ROW,
                          sp_achievement_row_show, NULL);
  g_signal_connect_object (self->pages, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
}

GtkWindow *
sp_achievements_window_new (SpContext *context)
{
  SpAchievementsWindow *self = g_object_new (SP_TYPE_ACHIEVEMENTS_WINDOW, NULL);

  self->context = context;
  sp_statistics_page_set_store (self->statistics, sp_context_get_store (context));
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (reload), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (reload),
                           self, G_CONNECT_SWAPPED);
  reload (self);
  sp_grouped_list_open_at (self->list, 0);
  return GTK_WINDOW (self);
}
