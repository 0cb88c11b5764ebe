#include "app/records/sp-statistics-page.h"

#include "app/records/sp-records.h"
#include "app/records/sp-score-chart.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"
#include "progress/sp-journal.h"

#include <glib/gi18n.h>

#define JOURNAL_PAGE_LENGTH 20

struct _SpStatisticsPage
{
  AdwBin parent_instance;

  GtkWidget *scroller;
  GtkWidget *totals;
  GtkWidget *charts_section;
  GtkWidget *charts;
  GtkWidget *deaths_section;
  GtkWidget *deaths;
  GtkWidget *journal;
  GtkWidget *more;

  SpStore *store;
  gboolean stale;
  GPtrArray *entries; /* of SpJournalEntry */
  guint n_entries_shown;
};

G_DEFINE_FINAL_TYPE (SpStatisticsPage, sp_statistics_page, ADW_TYPE_BIN)

static const char *const journal_icons[] = {
  [SP_JOURNAL_WIN] = "sp-achievement-crown-symbolic",
  [SP_JOURNAL_LOSS] = "sp-achievement-skull-symbolic",
  [SP_JOURNAL_MATCH] = "sp-achievement-swords-symbolic",
  [SP_JOURNAL_XP] = "sp-achievement-bolt-symbolic",
  [SP_JOURNAL_PLAYER_LEVEL] = "sp-achievement-mountain-symbolic",
  [SP_JOURNAL_PRESTIGE] = "sp-achievement-shield-symbolic",
  [SP_JOURNAL_FISHING] = "sp-achievement-fish-symbolic",
  [SP_JOURNAL_MEDAL] = "sp-achievement-medal-symbolic",
  [SP_JOURNAL_ACHIEVEMENT] = "sp-achievement-trophy-symbolic",
  [SP_JOURNAL_THEME] = "sp-achievement-gem-symbolic",
  [SP_JOURNAL_SNAKE_STYLE] = "sp-achievement-snake-symbolic",
};

/* Makes one of the small pieces of the page. Its "root" is for a screen reader to name. */
static GtkBuilder *
build_piece (const char *template, const char *text, const char *detail)
{
  GtkBuilder *builder = gtk_builder_new_from_resource (template);
  g_autofree char *name = SP_JOIN_PARTS (text, detail);

  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "text")), text);
  gtk_label_set_text (GTK_LABEL (gtk_builder_get_object (builder, "detail")), detail);
  sp_widget_set_accessible_name (GTK_WIDGET (gtk_builder_get_object (builder, "root")), name);
  return builder;
}

static GtkWidget *
get_part (GtkBuilder *builder, const char *id)
{
  return GTK_WIDGET (gtk_builder_get_object (builder, id));
}

static void
add_total (SpStatisticsPage *self, const char *title, const char *value)
{
  g_autoptr (GtkBuilder) card =
      build_piece (SP_RESOURCE_PATH "/records/sp-total-card.ui", title, value);

  gtk_flow_box_append (GTK_FLOW_BOX (self->totals), get_part (card, "root"));
}

static char *
format_duration (guint64 seconds)
{
  guint minutes = (guint) MIN (seconds / 60, G_MAXUINT);

  if (minutes >= 60)
    /* Translators: hours and minutes, kept short. */
    return g_strdup_printf (_ ("%u h %u min"), minutes / 60, minutes % 60);
  /* Translators: minutes and seconds, kept short. */
  return g_strdup_printf (_ ("%u min %u s"), minutes, (guint) (seconds % 60));
}

static void
show_totals (SpStatisticsPage *self, const SpStatistics *statistics)
{
  g_autofree char *time = format_duration (statistics->seconds);
  const struct
  {
    const char *title;
    guint64 count;
    gboolean even_if_none;
  } totals[] = {
    { _ ("Runs"), statistics->runs, TRUE },
    { _ ("Wins"), statistics->wins, TRUE },
    { _ ("Total score"), statistics->score, TRUE },
    { _ ("Food eaten"), statistics->eaten, TRUE },
    { _ ("Longest snake"), statistics->longest, TRUE },
    { _ ("Moves"), statistics->ticks, TRUE },
    { _ ("Days played"), statistics->days_played, TRUE },
    { _ ("Challenges won"), statistics->challenges_won, FALSE },
    { _ ("Daily challenges won"), statistics->dailies_won, FALSE },
    { _ ("Best daily streak"), statistics->best_daily_streak, FALSE },
    { _ ("Matches"), statistics->matches, FALSE },
    { _ ("Matches won"), statistics->matches_won, statistics->matches > 0 },
    { _ ("Ghosts beaten"), statistics->ghosts_beaten, FALSE },
  };

  sp_widget_remove_children (self->totals);
  add_total (self, _ ("Time played"), time);
  for (guint i = 0; i < G_N_ELEMENTS (totals); i++)
    {
      g_autofree char *count = sp_format_count (totals[i].count);

      if (totals[i].count > 0 || totals[i].even_if_none)
        add_total (self, totals[i].title, count);
    }
}

static void
show_charts (SpStatisticsPage *self, const GPtrArray *histories)
{
  sp_widget_remove_children (self->charts);
  for (guint i = 0; i < histories->len; i++)
    {
      const SpHistory *history = histories->pdata[i];

      if (history->points->len > 0)
        gtk_flow_box_append (GTK_FLOW_BOX (self->charts), sp_score_chart_new (history));
    }
  gtk_widget_set_visible (self->charts_section, gtk_widget_get_first_child (self->charts) != NULL);
}

static void
add_death (SpStatisticsPage *self, SpCause cause, guint64 count, double share)
{
  const char *words = sp_cause_get_label (cause);
  g_autofree char *number = sp_format_count (count);
  /* Translators: a count and its share of the whole, as in “12 (40%)”. */
  g_autofree char *detail = g_strdup_printf (_ ("%s (%.0f%%)"), number, 100 * share);
  g_autoptr (GtkBuilder) row =
      build_piece (SP_RESOURCE_PATH "/records/sp-death-row.ui", words, detail);

  gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (get_part (row, "bar")), share);
  gtk_list_box_append (GTK_LIST_BOX (self->deaths), get_part (row, "root"));
}

static int
compare_by_deaths (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint64 *deaths = data;
  guint64 first = deaths[*(const SpCause *) a];
  guint64 second = deaths[*(const SpCause *) b];

  return (first < second) - (first > second);
}

static void
show_deaths (SpStatisticsPage *self, guint64 *deaths)
{
  g_autoptr (GArray) causes = g_array_new (FALSE, FALSE, sizeof (SpCause));
  double sum = 0;

  for (SpCause cause = SP_CAUSE_EDGE; cause < SP_N_CAUSES; cause++)
    if (deaths[cause] > 0)
      {
        g_array_append_val (causes, cause);
        sum += (double) deaths[cause];
      }
  g_array_sort_with_data (causes, compare_by_deaths, deaths);

  sp_widget_remove_children (self->deaths);
  for (guint i = 0; i < causes->len; i++)
    {
      SpCause cause = g_array_index (causes, SpCause, i);

      add_death (self, cause, deaths[cause], (double) deaths[cause] / sum);
    }
  gtk_widget_set_visible (self->deaths_section, causes->len > 0);
}

static void
extend_journal (SpStatisticsPage *self, guint length)
{
  while (self->n_entries_shown < MIN (length, self->entries->len))
    {
      const SpJournalEntry *entry = self->entries->pdata[self->n_entries_shown++];
      g_autofree char *moment = sp_format_time (entry->time, sp_format_moment);
      g_autofree char *detail = SP_JOIN_PARTS (entry->subject, moment);
      g_autoptr (GtkBuilder) row =
          build_piece (SP_RESOURCE_PATH "/records/sp-journal-row.ui", entry->text, detail);
      GtkWidget *icon = get_part (row, "icon");

      gtk_image_set_from_icon_name (GTK_IMAGE (icon), journal_icons[entry->type]);
      gtk_widget_add_css_class (icon, entry->type == SP_JOURNAL_WIN     ? "success"
                                      : entry->type <= SP_JOURNAL_MATCH ? "dim-label"
                                                                        : "warning");
      gtk_list_box_append (GTK_LIST_BOX (self->journal), get_part (row, "root"));
    }
  gtk_widget_set_visible (self->more, self->n_entries_shown < self->entries->len);
}

static void
on_more_clicked (SpStatisticsPage *self)
{
  int first_new = (int) self->n_entries_shown;

  gtk_widget_grab_focus (
      GTK_WIDGET (gtk_list_box_get_row_at_index (GTK_LIST_BOX (self->journal), first_new - 1)));
  extend_journal (self, self->n_entries_shown + 3 * JOURNAL_PAGE_LENGTH);
}

static void
show_journal (SpStatisticsPage *self)
{
  guint length = MAX (self->n_entries_shown, JOURNAL_PAGE_LENGTH);

  g_clear_pointer (&self->entries, g_ptr_array_unref);
  self->entries = sp_store_list_journal (self->store);
  self->n_entries_shown = 0;
  sp_widget_remove_children (self->journal);
  extend_journal (self, length);
}

static void
refresh (SpStatisticsPage *self)
{
  g_autoptr (SpStatistics) statistics = sp_store_get_statistics (self->store);

  self->stale = FALSE;
  show_totals (self, statistics);
  show_charts (self, statistics->histories);
  show_deaths (self, statistics->deaths);
  show_journal (self);
  gtk_widget_set_visible (self->scroller, statistics->runs > 0 || self->entries->len > 0);
}

static void
on_store_changed (SpStatisticsPage *self)
{
  self->stale = TRUE;
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static gboolean
move_focus (GtkWidget *widget, GVariant *step, gpointer data)
{
  gtk_window_set_focus_visible (GTK_WINDOW (gtk_widget_get_root (widget)), TRUE);
  gtk_widget_child_focus (widget, g_variant_get_int32 (step) > 0 ? GTK_DIR_TAB_FORWARD
                                                                 : GTK_DIR_TAB_BACKWARD);
  return TRUE;
}

static void
sp_statistics_page_map (GtkWidget *widget)
{
  if (SP_STATISTICS_PAGE (widget)->stale)
    refresh (SP_STATISTICS_PAGE (widget));
  GTK_WIDGET_CLASS (sp_statistics_page_parent_class)->map (widget);
}

static void
sp_statistics_page_finalize (GObject *object)
{
  g_clear_pointer (&SP_STATISTICS_PAGE (object)->entries, g_ptr_array_unref);
  G_OBJECT_CLASS (sp_statistics_page_parent_class)->finalize (object);
}

static void
sp_statistics_page_class_init (SpStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_statistics_page_finalize;
  widget_class->map = sp_statistics_page_map;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, totals);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, charts_section);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, charts);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, deaths_section);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, deaths);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, journal);
  gtk_widget_class_bind_template_child (widget_class, SpStatisticsPage, more);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
}

static void
sp_statistics_page_init (SpStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_records_add_list_keys (GTK_WIDGET (self), move_focus);
}

void
sp_statistics_page_set_store (SpStatisticsPage *self, SpStore *store)
{
  self->store = store;
  self->stale = TRUE;
  g_signal_connect_object (store, "changed", G_CALLBACK (on_store_changed), self,
                           G_CONNECT_SWAPPED);
}
