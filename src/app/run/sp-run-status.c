/* The line under the board: what the keys do or what has just happened, and a puzzle's buttons. */

#include "app/run/sp-run-page-private.h"

#include "app/common/sp-keys.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-remark.h"
#include "play/sp-result-words.h"

#include <glib/gi18n.h>

static const char *
word_keys_of_phase (SpRun *run, const SpRunStatus *status)
{
  switch (sp_run_get_phase (run))
    {
    case SP_PHASE_READY:
      return sp_game_has_clock (sp_run_get_game (run)) ? _ ("Ready · Space Start · Esc Back")
                                                       : _ ("Ready · Arrows Move · Esc Back");
    case SP_PHASE_CONFIRM_FORFEIT:
      return _ ("Forfeit game? · Esc Confirm · any key Cancel");
    case SP_PHASE_PAUSED:
      return _ ("Paused");
    case SP_PHASE_OVER:
      if (sp_run_is_in_progress (run))
        return _ ("Ready · Space Start · Esc Back");
      return status->retry != NULL ? _ ("Space Retry · Esc Back") : "";
    default:
      return "";
    }
}

static char *
word_keys (SpRunPage *self, SpRun *run, const SpRunStatus *status)
{
  GSettings *settings = sp_context_get_settings (self->context);
  SpPhase phase = sp_run_get_phase (run);

  if (sp_run_has_choice_of_snakes (run) && (phase == SP_PHASE_READY || phase == SP_PHASE_PLAYING))
    return g_strdup (_ ("Arrows Move · Tab Next Snake"));
  /* A restart would end the streak, so it is not suggested. */
  if (phase == SP_PHASE_PLAYING && sp_run_is_puzzle (run) && status->mode->counts_streak)
    return g_strdup (_ ("Arrows Move · Esc Forfeit"));
  if (phase == SP_PHASE_PLAYING && sp_run_is_puzzle (run))
    /* Translators: %s is a key, such as "R". */
    return g_strdup_printf (_ ("Arrows Move · %s Restart"), sp_key_name_retry (settings));
  if (phase == SP_PHASE_PLAYING)
    /* Translators: %s is a key, such as "P". */
    return g_strdup_printf (_ ("Slither! · Arrows Move · %s Pause · Esc Forfeit"),
                            sp_key_name_pause (settings));
  if (phase == SP_PHASE_OVER && status->can_undo)
    /* Translators: %s is a key, such as "R". */
    return g_strdup_printf (_ ("Backspace Undo · %s Restart · Esc Back"),
                            sp_key_name_retry (settings));
  return g_strdup (word_keys_of_phase (run, status));
}

/* After a failure in practice, the buttons fill a narrow line by themselves. */
void
sp_run_page_arrange_status (SpRunPage *self)
{
  gboolean is_crowded =
      sp_width_bin_is_narrow (self->width_bin) && gtk_widget_get_visible (self->solution_button);

  gtk_orientable_set_orientation (self->status_line, is_crowded ? GTK_ORIENTATION_VERTICAL
                                                                : GTK_ORIENTATION_HORIZONTAL);
}

static void
show_tools (SpRunPage *self, SpRun *run, const SpRunStatus *status)
{
  const SpRules *retry = status->retry;
  /* They keep their places while they do not apply. A result card has its own. */
  gboolean is_puzzle =
      sp_run_is_puzzle (run)
      && (sp_run_get_phase (run) != SP_PHASE_OVER || (status->in_series && status->can_undo));

  if (retry != NULL)
    {
      g_autofree char *tooltip =
          g_strdup_printf (_ ("Play “%s” Again (%s)"), sp_translate_name (retry->name),
                           sp_key_name_retry (sp_context_get_settings (self->context)));

      gtk_widget_set_tooltip_text (self->retry_button, tooltip);
      gtk_button_set_label (GTK_BUTTON (self->retry_button),
                            retry == sp_run_get_game (run)->rules ? _ ("Retry") : _ ("Retry Last"));
    }
  gtk_widget_set_visible (self->retry_button, retry != NULL);
  gtk_widget_set_visible (self->undo_button, is_puzzle && (status->can_undo || retry == NULL));
  gtk_widget_set_visible (self->hint_button, is_puzzle);
  gtk_widget_set_visible (self->solution_button, status->in_series && status->can_show_solution);
  sp_run_page_arrange_status (self);
}

/* In a series it stays while the next challenge loads. */
static void
drop_old_message (SpRunPage *self, SpPhase phase, const SpRunStatus *status)
{
  gboolean next_has_loaded = status->in_series && phase == SP_PHASE_READY;

  if (phase != self->message_phase && !next_has_loaded)
    g_clear_pointer (&self->message, g_free);
}

void
sp_run_page_show_status (SpRunPage *self)
{
  SpRun *run = sp_session_get_run (self->session);
  SpRunStatus status = sp_session_get_status (self->session);
  SpPhase phase = sp_run_get_phase (run);
  const SpHint *hint = sp_run_get_hint (run);
  g_autofree char *remark = sp_remark_on_run (run);
  gboolean is_stuck = (status.can_undo && phase == SP_PHASE_OVER)
                      || sp_run_get_dead_end (run) != SP_DEAD_END_NONE
                      || (hint != NULL && hint->n_undos > 0);
  gboolean warns = is_stuck || phase == SP_PHASE_CONFIRM_FORFEIT;
  g_autofree char *keys = word_keys (self, run, &status);
  const char *news;

  drop_old_message (self, phase, &status);
  news = remark != NULL ? remark : self->message;
  gtk_label_set_text (self->status, news != NULL ? news : keys);
  sp_widget_set_css_class (GTK_WIDGET (self->status), "error", warns);
  sp_widget_set_css_class (GTK_WIDGET (self->status), "success", !warns);
  sp_widget_set_css_class (GTK_WIDGET (self->status), "news", news != NULL);
  sp_widget_set_css_class (self->undo_button, "suggested-action", is_stuck);
  show_tools (self, run, &status);
}

static void
on_message (SpRunPage *self, const char *text)
{
  SpRun *run = sp_session_get_run (self->session);

  if (run == NULL || sp_session_get_playback (self->session) != NULL)
    return;

  g_free (self->message);
  self->message = g_strdup (text);
  self->message_phase = sp_run_get_phase (run);
  sp_run_page_show_status (self);
  if (self->message_phase != SP_PHASE_OVER)
    sp_stage_say (self->stage, text);
  else
    sp_announce (GTK_WIDGET (self), text);
}

static void
on_rewarded (SpRunPage *self, const SpOutcome *outcome)
{
  const SpRunReport *report = sp_session_get_report (self->session);
  gboolean is_on_the_card = report != NULL && report->outcome == outcome
                            && !sp_session_get_status (self->session).in_series;
  g_autofree char *unlocks = is_on_the_card ? NULL : sp_describe_unlocks (outcome);

  if (unlocks != NULL)
    on_message (self, unlocks);
}

void
sp_run_page_take_messages (SpRunPage *self)
{
  g_signal_connect_object (self->context, "message", G_CALLBACK (on_message), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "rewarded", G_CALLBACK (on_rewarded), self,
                           G_CONNECT_SWAPPED);
}
