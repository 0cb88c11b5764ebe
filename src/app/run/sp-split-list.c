#include "app/run/sp-split-list.h"

#include "app/toolkit/sp-widgets.h"
#include "bot/sp-job.h"
#include "play/sp-splits.h"
#include "play/sp-words.h"
#include "progress/sp-leaderboards.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SpSplitList
{
  GtkBox parent_instance;

  SpSplits splits;
  SpSplits best;
  GCancellable *reading_own;
  GCancellable *reading_best;
  GtkLabel *times[SP_N_SPLITS];
  GtkLabel *gaps[SP_N_SPLITS];
};

G_DEFINE_FINAL_TYPE (SpSplitList, sp_split_list, GTK_TYPE_BOX)

static char *
word_gap (guint64 time, guint64 best)
{
  g_autofree char *gap = sp_describe_time (MAX (time, best) - MIN (time, best));

  return g_strconcat (time > best ? "+" : "−", gap, NULL);
}

/* Until it is reached, a split shows the time to beat. */
static void
show_split (SpSplitList *self, guint index)
{
  gboolean is_reached = index < self->splits.n_reached;
  gboolean has_best = index < self->best.n_reached;
  guint64 time = self->splits.times_us[index];
  guint64 best = self->best.times_us[index];
  g_autofree char *gap = is_reached && has_best ? word_gap (time, best) : NULL;

  sp_label_take_text (self->times[index], is_reached || has_best
                                              ? sp_describe_time (is_reached ? time : best)
                                              : g_strdup ("—"));
  sp_widget_set_css_class (GTK_WIDGET (self->times[index]), "dim-label", !is_reached);
  gtk_label_set_text (self->gaps[index], gap != NULL ? gap : "");
  sp_widget_set_css_class (GTK_WIDGET (self->gaps[index]), "success", time <= best);
  sp_widget_set_css_class (GTK_WIDGET (self->gaps[index]), "error", time > best);
}

static void
show_splits (SpSplitList *self)
{
  for (guint i = 0; i < SP_N_SPLITS; i++)
    show_split (self, i);
}

static gpointer
read_splits (gconstpointer replay, const SpWatcher *watcher)
{
  SpSplits splits = sp_splits_from_replay (replay, watcher);

  return g_memdup2 (&splits, sizeof splits);
}

static const SpJob reading = { read_splits, (GDestroyNotify) sp_replay_unref, g_free };

/* The run may have reached later splits meanwhile. */
static void
on_own_read (gpointer list, gpointer answer)
{
  g_autofree SpSplits *found = answer;
  SpSplitList *self = list;

  memcpy (self->splits.times_us, found->times_us, found->n_reached * sizeof *found->times_us);
  self->splits.n_reached = MAX (self->splits.n_reached, found->n_reached);
  show_splits (self);
}

static void
on_best_read (gpointer self, gpointer answer)
{
  g_autofree SpSplits *found = answer;

  SP_SPLIT_LIST (self)->best = *found;
  show_splits (self);
}

static void
stop_reading (SpSplitList *self)
{
  sp_job_stop (&self->reading_own);
  sp_job_stop (&self->reading_best);
}

void
sp_split_list_set_run (SpSplitList *self, SpRun *run, SpStore *store)
{
  const SpGame *game = run != NULL ? sp_run_get_game (run) : NULL;
  gboolean applies = game != NULL && sp_game_has_splits (game);
  g_autoptr (SpScore) best = NULL;
  SpReplay *replay;

  stop_reading (self);
  self->splits = self->best = (SpSplits){ 0 };
  gtk_widget_set_visible (GTK_WIDGET (self), applies);
  if (!applies)
    return;

  best = sp_store_get_best (store, game->rules, game->assists != SP_ASSIST_NONE);
  replay = best != NULL ? sp_store_read_replay (store, best, NULL) : NULL;
  if (replay != NULL)
    sp_job_start (&self->reading_best, &reading, replay, on_best_read, self);
  if (game->tick > 0)
    sp_job_start (&self->reading_own, &reading, sp_run_to_replay (run, NULL), on_own_read, self);
  show_splits (self);
}

void
sp_split_list_note_tick (SpSplitList *self, const SpGame *game)
{
  if (gtk_widget_get_visible (GTK_WIDGET (self)) && sp_splits_note_tick (&self->splits, game))
    show_splits (self);
}

void
sp_split_list_show_reached (SpSplitList *self, SpSplitList *other)
{
  self->splits = other->splits;
  self->best = other->best;
  show_splits (self);
  gtk_widget_set_visible (GTK_WIDGET (self), self->splits.n_reached > 0);
  for (guint i = 0; i < SP_N_SPLITS; i++)
    {
      GtkWidget *gap = GTK_WIDGET (self->gaps[i]);

      gtk_widget_set_visible (gtk_widget_get_parent (gap), i < self->splits.n_reached);
      gtk_widget_set_visible (gap, i < self->best.n_reached);
    }
}

static void
sp_split_list_dispose (GObject *object)
{
  stop_reading (SP_SPLIT_LIST (object));
  G_OBJECT_CLASS (sp_split_list_parent_class)->dispose (object);
}

static void
sp_split_list_class_init (SpSplitListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_split_list_dispose;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "splits");
}

static GtkLabel *
add_label (GtkWidget *column, const char *text, const char *style)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                  PANGO_ELLIPSIZE_END, "max-width-chars", 1, "css-classes",
                                  (const char *[]){ "numeric", style, NULL }, NULL);

  gtk_box_append (GTK_BOX (column), GTK_WIDGET (label));
  return label;
}

static void
sp_split_list_init (SpSplitList *self)
{
  gtk_box_set_homogeneous (GTK_BOX (self), TRUE);
  for (guint i = 0; i < SP_N_SPLITS; i++)
    {
      GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
      guint foods = sp_split_get_foods (i);
      g_autofree char *name = g_strdup_printf (ngettext ("%u food", "%u food", foods), foods);

      add_label (column, name, "fact-caption");
      self->times[i] = add_label (column, "", "heading");
      self->gaps[i] = add_label (column, "", "caption-heading");
      gtk_box_append (GTK_BOX (self), column);
    }
}
