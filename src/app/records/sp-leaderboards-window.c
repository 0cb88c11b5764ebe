#include "app/records/sp-leaderboards-window.h"

#include "app/common/sp-dialogs.h"
#include "app/common/sp-grouped-list.h"
#include "app/compat/sp-compat.h"
#include "app/records/sp-records.h"
#include "app/records/sp-replay-checks.h"
#include "app/records/sp-replay-joining.h"
#include "app/records/sp-score-row.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

#define MAX_CHOICES_WITHOUT_SEARCH 12

struct _SpLeaderboardsWindow
{
  AdwWindow parent_instance;

  AdwViewStack *pages;
  GtkWidget *heading;
  GtkWidget *top;
  GtkDropDown *filter;
  SpGroupedList *best_list;
  SpGroupedList *recent_list;
  GtkButton *older_button;

  SpContext *context;
  SpRules *only;
  char *marked_run_id;
  gboolean shows_older;

  GPtrArray *boards;  /* of SpLeaderboard */
  GPtrArray *recent;  /* of SpScore */
  GPtrArray *choices; /* of SpScore: one of each difficulty in the filter, after NULL for all */
  GPtrArray *items;   /* of SpScoreItem: what the two lists show */
};

G_DEFINE_FINAL_TYPE (SpLeaderboardsWindow, sp_leaderboards_window, ADW_TYPE_WINDOW)

static const SpScore *
get_choice (SpLeaderboardsWindow *self)
{
  guint selected = gtk_drop_down_get_selected (self->filter);

  return selected < self->choices->len ? self->choices->pdata[selected] : NULL;
}

static gboolean
is_wanted (SpLeaderboardsWindow *self, const SpScore *score)
{
  const SpScore *choice = get_choice (self);

  if (self->only != NULL)
    return g_strcmp0 (score->difficulty, self->only->id) == 0;
  return choice == NULL || g_strcmp0 (score->difficulty, choice->difficulty) == 0;
}

static void
add_score (SpLeaderboardsWindow *self, SpGroupedList *list, const SpScore *score, guint rank)
{
  SpScoreItem *item = g_new (SpScoreItem, 1);

  *item = (SpScoreItem){ score, rank, g_strcmp0 (score->run_id, self->marked_run_id) == 0 };
  g_ptr_array_add (self->items, item);
  sp_grouped_list_add (list, item);
}

static void
add_board (SpLeaderboardsWindow *self, const SpLeaderboard *board)
{
  const SpScore *latest = board->latest;
  gboolean earlier = sp_score_has_earlier_rules (latest, sp_context_get_catalog (self->context));
  g_autofree char *note = SP_JOIN_PARTS (latest->modified ? _ ("Modified") : NULL,
                                         latest->assisted ? _ ("Assisted") : NULL,
                                         earlier ? _ ("Earlier rules") : NULL);

  sp_grouped_list_add_group (self->best_list, sp_name_difficulty (latest->difficulty_name), note);
  for (guint i = 0; i < board->scores->len; i++)
    add_score (self, self->best_list, board->scores->pdata[i], i + 1);
}

static void
add_recent_runs (SpLeaderboardsWindow *self)
{
  g_autofree char *last_day = NULL;

  for (guint i = 0; i < self->recent->len; i++)
    {
      const SpScore *score = self->recent->pdata[i];
      g_autofree char *day = NULL;

      if (!is_wanted (self, score))
        continue;

      day = sp_format_day (score->date);
      if (g_strcmp0 (day, last_day) != 0)
        sp_grouped_list_add_group (self->recent_list, day, NULL);
      add_score (self, self->recent_list, score, 0);
      g_free (last_day);
      last_day = g_steal_pointer (&day);
    }
}

static void
fill_lists (SpLeaderboardsWindow *self)
{
  sp_grouped_list_begin (self->best_list);
  sp_grouped_list_begin (self->recent_list);
  g_ptr_array_set_size (self->items, 0);

  for (guint i = 0; i < self->boards->len; i++)
    if (is_wanted (self, ((const SpLeaderboard *) self->boards->pdata[i])->latest))
      add_board (self, self->boards->pdata[i]);
  add_recent_runs (self);
  sp_grouped_list_end (self->best_list);
  sp_grouped_list_end (self->recent_list);
}

static void
on_filter_changed (SpLeaderboardsWindow *self)
{
  sp_grouped_list_scroll_to_top (self->best_list);
  sp_grouped_list_scroll_to_top (self->recent_list);
  fill_lists (self);
}

/* A narrow window has its heading in the header bar, which may leave this bar with nothing. */
static void
update_top (SpLeaderboardsWindow *self)
{
  gtk_widget_set_visible (self->top, gtk_widget_get_visible (self->heading)
                                         || gtk_widget_get_visible (GTK_WIDGET (self->filter)));
}

/* Offers each difficulty that has an entry, and keeps the one that was chosen. */
static void
fill_filter (SpLeaderboardsWindow *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ _ ("All Difficulties"), NULL });
  const SpScore *choice = get_choice (self);
  guint selected = 0;

  g_ptr_array_set_size (self->choices, 1);
  for (guint i = 0; i < self->boards->len + self->recent->len; i++)
    {
      const SpScore *score = i < self->boards->len
                                 ? ((const SpLeaderboard *) self->boards->pdata[i])->latest
                                 : self->recent->pdata[i - self->boards->len];

      if (!g_hash_table_add (seen, (gpointer) (score->difficulty != NULL ? score->difficulty : "")))
        continue;
      if (choice != NULL && g_strcmp0 (choice->difficulty, score->difficulty) == 0)
        selected = self->choices->len;
      g_ptr_array_add (self->choices, (gpointer) score);
      gtk_string_list_append (names, sp_name_difficulty (score->difficulty_name));
    }

  g_signal_handlers_block_by_func (self->filter, on_filter_changed, self);
  gtk_drop_down_set_model (self->filter, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->filter, selected);
  g_signal_handlers_unblock_by_func (self->filter, on_filter_changed, self);
  gtk_widget_set_visible (GTK_WIDGET (self->filter), self->only == NULL && self->choices->len > 1);
  gtk_drop_down_set_enable_search (self->filter, self->choices->len > MAX_CHOICES_WITHOUT_SEARCH);
  update_top (self);
}

static GPtrArray *
list_boards (SpLeaderboardsWindow *self)
{
  SpStore *store = sp_context_get_store (self->context);
  const SpCatalog *catalog = sp_context_get_catalog (self->context);
  guint n_older = 0;
  GPtrArray *boards =
      self->only != NULL || self->shows_older
          ? sp_store_list_leaderboards (store, self->only != NULL ? self->only->id : NULL)
          : sp_store_list_current_leaderboards (store, catalog, &n_older);
  g_autofree char *count = sp_format_count (n_older);
  g_autofree char *label = g_strdup_printf (
      ngettext ("Show %s _Older Leaderboard", "Show %s _Older Leaderboards", n_older), count);

  gtk_button_set_label (self->older_button, label);
  gtk_widget_set_visible (GTK_WIDGET (self->older_button), n_older > 0);
  sp_leaderboards_sort_as_menus (boards, catalog);
  return boards;
}

static void
reload (SpLeaderboardsWindow *self)
{
  SpStore *store = sp_context_get_store (self->context);
  g_autoptr (GPtrArray) old_boards = self->boards;
  g_autoptr (GPtrArray) old_recent = self->recent;

  self->boards = list_boards (self);
  self->recent = sp_store_list_recent_runs (store);
  fill_filter (self);
  fill_lists (self);
}

static void
on_older_clicked (SpLeaderboardsWindow *self)
{
  self->shows_older = TRUE;
  reload (self);
  gtk_widget_child_focus (GTK_WIDGET (self->best_list), GTK_DIR_TAB_FORWARD);
}

/* NULL if the list has no such run. */
static const SpScore *
find_run (SpGroupedList *list, const char *run_id, guint *position)
{
  const SpScoreItem *item;

  for (*position = 0; (item = sp_grouped_list_get_item (list, *position)) != NULL; ++*position)
    if (g_strcmp0 (item->score->run_id, run_id) == 0)
      return item->score;
  return NULL;
}

static void
go_to_marked_run (SpLeaderboardsWindow *self)
{
  guint position;

  if (find_run (self->best_list, self->marked_run_id, &position) != NULL)
    sp_grouped_list_open_at (self->best_list, position);
  else if (find_run (self->recent_list, self->marked_run_id, &position) != NULL)
    {
      adw_view_stack_set_visible_child_name (self->pages, "recent");
      sp_grouped_list_open_at (self->recent_list, position);
    }
  else
    sp_grouped_list_open_at (self->best_list, 0);
}

static void
open_replay (SpLeaderboardsWindow *self, GVariant *run_id, SpReplayFunc use)
{
  const char *id = g_variant_get_string (run_id, NULL);
  guint position;
  const SpScore *found = find_run (self->best_list, id, &position);
  g_autoptr (SpScore) score = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (SpReplay) replay = NULL;

  if (found == NULL)
    found = find_run (self->recent_list, id, &position);
  if (found == NULL)
    return;

  score = sp_score_ref (found);
  replay = sp_store_read_replay (sp_context_get_store (self->context), score, &error);
  if (replay != NULL)
    sp_check_replay (self->context, GTK_WINDOW (self), replay, _ ("Cannot Open Replay"), use);
  else
    sp_show_failure (GTK_WINDOW (self), _ ("Cannot Open Replay"), error->message);
}

static void
watch_and_close (SpContext *context, GtkWindow *window, const SpReplay *replay)
{
  sp_watch_replay (context, window, replay);
  gtk_window_close (window);
}

static void
race_and_close (SpContext *context, GtkWindow *window, const SpReplay *replay)
{
  sp_race_replay (context, window, replay, gtk_window_close);
}

static void
watch (GtkWidget *widget, const char *action, GVariant *run_id)
{
  open_replay (SP_LEADERBOARDS_WINDOW (widget), run_id, watch_and_close);
}

static void
race (GtkWidget *widget, const char *action, GVariant *run_id)
{
  open_replay (SP_LEADERBOARDS_WINDOW (widget), run_id, race_and_close);
}

static void
on_row_activated (SpGroupedList *list, guint position)
{
  const SpScoreItem *item = sp_grouped_list_get_item (list, position);

  if (item->score->replay_path != NULL)
    gtk_widget_activate_action (GTK_WIDGET (list), "scores.watch", "s", item->score->run_id);
}

static void
sp_leaderboards_window_finalize (GObject *object)
{
  SpLeaderboardsWindow *self = SP_LEADERBOARDS_WINDOW (object);

  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->choices);
  g_clear_pointer (&self->boards, g_ptr_array_unref);
  g_clear_pointer (&self->recent, g_ptr_array_unref);
  g_clear_pointer (&self->only, sp_rules_unref);
  g_free (self->marked_run_id);
  G_OBJECT_CLASS (sp_leaderboards_window_parent_class)->finalize (object);
}

static void
sp_leaderboards_window_class_init (SpLeaderboardsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_leaderboards_window_finalize;
  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_install_action (widget_class, "scores.watch", "s", watch);
  gtk_widget_class_install_action (widget_class, "scores.race", "s", race);

  g_type_ensure (SP_TYPE_GROUPED_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH
                                               "/records/sp-leaderboards-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, top);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, filter);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, best_list);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, recent_list);
  gtk_widget_class_bind_template_child (widget_class, SpLeaderboardsWindow, older_button);
  gtk_widget_class_bind_template_callback (widget_class, on_older_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_filter_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
sp_leaderboards_window_init (SpLeaderboardsWindow *self)
{
  self->items = g_ptr_array_new_with_free_func (g_free);
  self->choices = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_view_stack_hide_covered_pages (self->pages);
  sp_view_switchers_take_clicks (GTK_WIDGET (self));
  sp_drop_down_keep_named (self->filter);
  sp_records_add_list_keys (GTK_WIDGET (self->best_list), sp_grouped_list_move_focus);
  sp_records_add_list_keys (GTK_WIDGET (self->recent_list), sp_grouped_list_move_focus);
  sp_grouped_list_set_up (self->best_list, _ ("Leaderboards"), SP_TYPE_SCORE_ROW, sp_score_row_show,
                          NULL);
  sp_grouped_list_set_up (self->recent_list, _ ("Recent Runs"), SP_TYPE_SCORE_ROW,
                          sp_score_row_show, NULL);
  sp_grouped_list_grow_on_scrolling (self->best_list);
  sp_grouped_list_grow_on_scrolling (self->recent_list);
  sp_grouped_list_set_placeholder (self->best_list, "sp-podium-symbolic",
                                   _ ("The Top Spot Is Free"),
                                   _ ("Finish a run, and your name will be the first one here."));
  sp_grouped_list_set_placeholder (
      self->recent_list, "sp-achievement-film-symbolic", _ ("No Recent Runs"),
      _ ("Every run is recorded. Play one, then watch it here or race its ghost."));
}

static void
limit_to (SpLeaderboardsWindow *self, const SpRules *only)
{
  /* Translators: %s is the name of a difficulty or a challenge. */
  g_autofree char *title = g_strdup_printf (_ ("Leaderboard: %s"), sp_name_difficulty (only->name));

  self->only = sp_rules_ref (only);
  gtk_window_set_title (GTK_WINDOW (self), title);
}

GtkWindow *
sp_leaderboards_window_new (SpContext *context, const SpRules *only, const char *marked_run_id)
{
  SpLeaderboardsWindow *self = g_object_new (SP_TYPE_LEADERBOARDS_WINDOW, NULL);

  self->context = context;
  g_signal_connect_object (self->heading, "notify::visible", G_CALLBACK (update_top), self,
                           G_CONNECT_SWAPPED);
  self->marked_run_id = g_strdup (marked_run_id);
  if (only != NULL)
    limit_to (self, only);
  reload (self);
  go_to_marked_run (self);
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (reload), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (reload),
                           self, G_CONNECT_SWAPPED);
  return GTK_WINDOW (self);
}
