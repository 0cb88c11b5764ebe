#include "app/records/sp-achievement-row.h"

#include "app/records/sp-achievement-badge.h"
#include "app/records/sp-records.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

struct _SpAchievementRow
{
  GtkBox parent_instance;

  GtkImage *badge;
  GtkLabel *name;
  GtkLabel *description;
  GtkLabel *won;
  GtkWidget *progress;
  GtkProgressBar *bar;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (SpAchievementRow, sp_achievement_row, GTK_TYPE_BOX)

static gboolean
is_secret (const SpAchievementItem *item)
{
  return item->achievement->hidden && !item->state.unlocked;
}

const char *
sp_achievement_item_get_name (const SpAchievementItem *item)
{
  return is_secret (item) ? _ ("Secret Achievement") : sp_translate_name (item->achievement->name);
}

const char *
sp_achievement_item_get_description (const SpAchievementItem *item)
{
  return is_secret (item) ? _ ("Keep playing to find out")
                          : sp_translate_content (item->achievement->description);
}

static gboolean
has_progress (const SpAchievementItem *item)
{
  return !item->state.unlocked && !item->achievement->hidden && item->state.target > 1;
}

double
sp_achievement_item_get_fraction (const SpAchievementItem *item)
{
  return has_progress (item) ? (double) item->state.current / (double) item->state.target : 0;
}

static gboolean
counts_percent (const SpAchievementItem *item)
{
  const GArray *tests = item->achievement->when->tests;

  for (guint i = 0; i < tests->len; i++)
    {
      const SpConditionTest *test = &g_array_index (tests, SpConditionTest, i);

      if ((test->fact == SP_FACT_CATEGORY_WON || test->fact == SP_FACT_WORLD_WON
           || test->fact == SP_FACT_PATH_WON || test->fact == SP_FACT_COVERAGE)
          && test->at_least == item->state.target)
        return TRUE;
    }
  return FALSE;
}

char *
sp_achievement_item_describe_progress (const SpAchievementItem *item)
{
  if (!has_progress (item))
    return NULL;
  if (!counts_percent (item))
    return sp_format_share (item->state.current, item->state.target);
  if (item->state.target == 100)
    /* Translators: how much is done, as in “20%”. */
    return g_strdup_printf (_ ("%u%%"), (guint) item->state.current);
  /* Translators: what is done and what it takes, as in “20% of 50%”. */
  return g_strdup_printf (_ ("%u%% of %u%%"), (guint) item->state.current,
                          (guint) item->state.target);
}

static void
sp_achievement_row_class_init (SpAchievementRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-achievement-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, badge);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, name);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, description);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, won);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, progress);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, bar);
  gtk_widget_class_bind_template_child (widget_class, SpAchievementRow, count);
}

static void
sp_achievement_row_init (SpAchievementRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static char *
describe_win (const SpUnlockState *state)
{
  g_autofree char *day = sp_format_time (state->time, sp_format_day);

  if (state->time == 0 || *day == '\0')
    return g_strdup (C_ ("achievement", "Won"));
  /* Translators: %s is the date on which an achievement was won. */
  return g_strdup_printf (_ ("Won on %s"), day);
}

char *
sp_achievement_row_show (GtkWidget *row, gconstpointer data, gpointer unused)
{
  SpAchievementRow *self = SP_ACHIEVEMENT_ROW (row);
  const SpAchievementItem *item = data;
  const char *name = sp_achievement_item_get_name (item);
  const char *description = sp_achievement_item_get_description (item);
  g_autofree char *won = item->state.unlocked ? describe_win (&item->state) : NULL;
  g_autofree char *count = sp_achievement_item_describe_progress (item);

  sp_achievement_badge_set (self->badge, item->achievement, item->state.unlocked);
  gtk_label_set_text (self->name, name);
  sp_label_show_text (self->description, description);
  sp_label_show_text (self->won, won);
  sp_label_show_text (self->count, count);
  gtk_widget_set_visible (self->progress, count != NULL);
  gtk_progress_bar_set_fraction (self->bar, sp_achievement_item_get_fraction (item));
  return SP_JOIN_PARTS (name, won != NULL ? won : _ ("Not won yet"), count, description);
}
