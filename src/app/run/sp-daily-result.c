#include "app/run/sp-daily-result.h"

#include "app/toolkit/sp-widgets.h"
#include "play/sp-lookup.h"
#include "play/sp-result-words.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

struct _SpDailyResult
{
  GtkBox parent_instance;

  GtkLabel *streak;
  GtkLabel *tomorrow;
  GtkButton *copy_button;
};

G_DEFINE_FINAL_TYPE (SpDailyResult, sp_daily_result, GTK_TYPE_BOX)

/* The button's tooltip is the line. */
static void
copy_line (SpDailyResult *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_widget_get_tooltip_text (GTK_WIDGET (self->copy_button)));
  gtk_button_set_label (self->copy_button, _ ("Copied"));
}

void
sp_daily_result_show (SpDailyResult *self, SpContext *context)
{
  SpSession *session = sp_context_get_session (context);
  const SpGame *game = sp_run_get_game (sp_session_get_run (session));
  const SpOutcome *outcome = sp_session_get_report (session)->outcome;
  SpMedal medal = outcome != NULL ? outcome->medal : SP_MEDAL_NONE;
  gboolean is_daily = sp_rules_are_daily (game->rules, sp_context_get_catalog (context));
  g_autofree char *line = NULL;
  GDate today;
  guint streak;

  gtk_widget_set_visible (GTK_WIDGET (self), is_daily);
  if (!is_daily)
    return;

  sp_get_today (&today);
  streak = sp_store_get_daily_streak (sp_context_get_store (context), &today);
  sp_label_take_text (
      self->streak,
      g_strdup_printf (ngettext ("Streak: %u day", "Streak: %u days", streak), streak));
  sp_label_take_text (self->tomorrow, sp_describe_tomorrow (&today));
  line = medal != SP_MEDAL_NONE ? sp_describe_daily_win (game, medal, streak) : NULL;
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->copy_button), line);
  gtk_button_set_label (self->copy_button, _ ("Copy Result"));
  gtk_widget_set_visible (GTK_WIDGET (self->copy_button), medal != SP_MEDAL_NONE);
}

static void
sp_daily_result_class_init (SpDailyResultClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-daily-result.ui");
  gtk_widget_class_bind_template_child (widget_class, SpDailyResult, streak);
  gtk_widget_class_bind_template_child (widget_class, SpDailyResult, tomorrow);
  gtk_widget_class_bind_template_child (widget_class, SpDailyResult, copy_button);
  gtk_widget_class_bind_template_callback (widget_class, copy_line);
}

static void
sp_daily_result_init (SpDailyResult *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
