#include "app/run/sp-run-page-private.h"

#include "app/board/sp-still-bin.h"
#include "app/common/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-remark.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SpRunPage, sp_run_page, ADW_TYPE_BIN)

static const char *
word_status (SpRun *run, gboolean can_undo)
{
  gboolean has_clock = sp_game_has_clock (sp_run_get_game (run));

  switch (sp_run_get_phase (run))
    {
    case SP_PHASE_READY:
      return has_clock ? _ ("Ready · Space Start · Esc Back")
                       : _ ("Ready · Arrows Move · Esc Back");
    case SP_PHASE_PLAYING:
      return sp_run_is_puzzle (run) ? _ ("Arrows Move · R Restart · Esc Forfeit")
                                    : _ ("Slither! · Arrows Move · P Pause · Esc Forfeit");
    case SP_PHASE_CONFIRM_FORFEIT:
      return _ ("Forfeit game? · Esc Confirm · any key Cancel");
    case SP_PHASE_PAUSED:
      return _ ("Paused");
    case SP_PHASE_OVER:
      if (sp_run_is_in_progress (run))
        return _ ("Ready · Space Start · Esc Back");
      return can_undo ? _ ("Backspace Undo · R Restart · Esc Back") : "";
    default:
      return "";
    }
}

static void
show_status (SpRunPage *self, SpRun *run)
{
  g_autofree char *remark = sp_remark_on_run (run);
  SpPhase phase = sp_run_get_phase (run);
  gboolean can_undo = sp_session_get_status (self->session).can_undo;
  gboolean is_stuck =
      (can_undo && phase == SP_PHASE_OVER) || sp_run_get_dead_end (run) != SP_DEAD_END_NONE;
  gboolean warns = is_stuck || phase == SP_PHASE_CONFIRM_FORFEIT;

  gtk_label_set_text (self->status, remark != NULL ? remark : word_status (run, can_undo));
  sp_widget_set_css_class (GTK_WIDGET (self->status), "error", warns);
  sp_widget_set_css_class (GTK_WIDGET (self->status), "accent", !warns && remark != NULL);
  sp_widget_set_css_class (GTK_WIDGET (self->status), "success", !warns && remark == NULL);
  sp_widget_set_css_class (self->undo_button, "suggested-action", is_stuck);
}

static void
show_tools (SpRunPage *self, SpRun *run)
{
  const SpRules *rules = sp_run_get_game (run)->rules;
  SpRunStatus status = sp_session_get_status (self->session);
  const SpRules *retry = status.retry;

  if (retry != NULL)
    {
      g_autofree char *tooltip =
          g_strdup_printf (_ ("Play “%s” Again (R)"), sp_translate_content (retry->name));

      gtk_widget_set_tooltip_text (self->retry_button, tooltip);
      gtk_button_set_label (GTK_BUTTON (self->retry_button),
                            retry == rules ? _ ("Retry") : _ ("Retry Last"));
    }
  gtk_widget_set_visible (self->retry_button, retry != NULL);
  /* A result card has an Undo of its own. */
  gtk_widget_set_visible (self->undo_button,
                          status.can_undo
                              && (status.in_series || sp_run_get_phase (run) != SP_PHASE_OVER));
  gtk_widget_set_visible (self->solution_button, status.in_series && status.can_show_solution);
}

static void
on_ticked (SpRunPage *self)
{
  SpRun *run = sp_session_get_run (self->session);
  const SpGame *game = sp_run_get_game (run);

  if (!sp_game_has_clock (game) || (game->n_events > 0 && sp_game_has (game, SP_TWIST_BLENDER)))
    show_status (self, run);
  if (sp_game_has_clock (game))
    return;

  sp_run_page_update_actions (self);
  show_tools (self, run);
}

static GtkWidget *
show_result (SpRunPage *self)
{
  if (self->result == NULL)
    {
      self->result = g_object_new (SP_TYPE_RESULT_CARD, NULL);
      sp_result_card_set_compact (self->result, sp_width_bin_is_narrow (self->width_bin));
      gtk_box_append (self->side, GTK_WIDGET (self->result));
    }
  /* Only once, or a name that is being typed would be lost. */
  if (self->front != GTK_WIDGET (self->result))
    sp_result_card_show (self->result, self->context);
  return GTK_WIDGET (self->result);
}

static gboolean
sp_run_page_grab_focus (GtkWidget *widget)
{
  SpRunPage *self = SP_RUN_PAGE (widget);

  return self->front != NULL
         && gtk_widget_grab_focus (self->front == self->pause_card ? self->resume_button
                                                                   : self->front);
}

static void
show_front (SpRunPage *self, SpPhase phase)
{
  gboolean has_result = sp_session_get_report (self->session) != NULL
                        && !sp_session_get_status (self->session).in_series;
  GtkWidget *front = phase == SP_PHASE_PAUSED ? self->pause_card : GTK_WIDGET (self->stage);
  GtkWidget *old_front = self->front;

  self->front = has_result ? show_result (self) : front;
  /* The focus moves before its old holder is hidden, or GTK would move it somewhere else. */
  gtk_widget_set_visible (self->front, TRUE);
  gtk_widget_set_can_focus (GTK_WIDGET (self->columns), phase != SP_PHASE_PAUSED);
  if (gtk_widget_get_child_visible (GTK_WIDGET (self))
      && (self->front != old_front || self->front == GTK_WIDGET (self->stage)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (self->pause_card, phase == SP_PHASE_PAUSED);
  gtk_widget_set_visible (GTK_WIDGET (self->panel_bin), !has_result);
  if (self->result != NULL)
    gtk_widget_set_visible (GTK_WIDGET (self->result), has_result);
}

static void
follow_session (SpRunPage *self)
{
  SpRun *run = sp_session_get_run (self->session);

  sp_run_page_stop_looking (self);
  sp_run_page_update_actions (self);
  if (run == NULL)
    {
      self->front = NULL;
      return;
    }

  show_status (self, run);
  show_tools (self, run);
  show_front (self, sp_run_get_phase (run));
}

/* A scrolled window cannot ask for the height that wrapped text needs, so above the board the panel
 * does without one. */
static void
house_panel (SpRunPage *self, gboolean narrow)
{
  GtkWidget *scroller =
      narrow ? NULL
             : g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  GtkWidget *old_scroller = gtk_widget_get_ancestor (GTK_WIDGET (self->panel), GTK_TYPE_VIEWPORT);

  if (old_scroller != NULL)
    gtk_viewport_set_child (GTK_VIEWPORT (old_scroller), NULL);
  adw_bin_set_child (self->panel_bin, scroller != NULL ? scroller : GTK_WIDGET (self->panel));
  if (scroller != NULL)
    gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), GTK_WIDGET (self->panel));
}

static void
on_narrow_changed (SpRunPage *self)
{
  gboolean narrow = sp_width_bin_is_narrow (self->width_bin);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_reorder_child_after (self->columns, GTK_WIDGET (self->side),
                               narrow ? NULL : self->board_column);
  gtk_widget_set_vexpand (GTK_WIDGET (self->side), !narrow);
  house_panel (self, narrow);
  sp_run_panel_set_compact (self->panel, narrow);
  if (self->result != NULL)
    sp_result_card_set_compact (self->result, narrow);
}

void
sp_run_page_move_focus (SpRunPage *self, gboolean forward)
{
  GtkDirectionType direction = forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* Twice if need be: steering must not land in the name, where its keys would be typed. */
  for (guint tries = 0; tries < 2 && (tries == 0 || GTK_IS_TEXT (gtk_root_get_focus (root)));
       tries++)
    if (!gtk_widget_child_focus (self->front, direction))
      {
        gtk_root_set_focus (root, NULL);
        gtk_widget_child_focus (self->front, direction);
      }
}

static void
sp_run_page_dispose (GObject *object)
{
  sp_run_page_stop_looking (SP_RUN_PAGE (object));

  G_OBJECT_CLASS (sp_run_page_parent_class)->dispose (object);
}

static void
sp_run_page_class_init (SpRunPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_run_page_dispose;
  widget_class->grab_focus = sp_run_page_grab_focus;
  sp_run_page_install_actions (widget_class);

  g_type_ensure (SP_TYPE_RUN_PANEL);
  g_type_ensure (SP_TYPE_STAGE);
  g_type_ensure (SP_TYPE_STILL_BIN);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-run-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, width_bin);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, columns);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, board_column);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, status);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, side);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, panel_bin);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, resume_button);
  gtk_widget_class_bind_template_callback (widget_class, on_narrow_changed);
}

static void
sp_run_page_init (SpRunPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_run_page_new (SpContext *context)
{
  SpRunPage *self = g_object_new (SP_TYPE_RUN_PAGE, NULL);

  self->context = context;
  self->session = sp_context_get_session (context);
  sp_stage_set_context (self->stage, context);
  sp_run_panel_set_context (self->panel, context);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "ticked", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);
  return GTK_WIDGET (self);
}
