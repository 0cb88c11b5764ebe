#include "app/run/sp-run-page-private.h"

#include "app/board/sp-still-bin.h"
#include "app/common/sp-settings.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"
#include "paint/sp-motion.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (SpRunPage, sp_run_page, ADW_TYPE_BIN)

/* They have a place of their own, so that one which starts moves nothing in the panel. */
static void
show_effects (SpRunPage *self, const SpGame *game)
{
  SpMeter meters[SP_MAX_METERS];
  guint n_meters = game->n_players == 1 ? sp_read_meters (game, meters) : 0;
  guint first = 0;

  while (first < n_meters && meters[first].type != SP_METER_EFFECT)
    first++;
  sp_meter_list_show (self->effects, meters + first, n_meters - first);
}

static void follow_session (SpRunPage *self);

static void
on_fall_shown (gpointer data)
{
  SpRunPage *self = data;

  self->result_delay = 0;
  follow_session (self);
}

/* The card would give away the end of a fall that is still to be seen. */
static void
delay_result (SpRunPage *self, const SpGame *game)
{
  g_clear_handle_id (&self->result_delay, g_source_remove);
  if (game->gravity != NULL && game->status != SP_STATUS_PLAYING
      && sp_settings_want_animations (sp_context_get_settings (self->context)))
    self->result_delay = g_timeout_add_once (sp_motion_get_move_us (game) / G_TIME_SPAN_MILLISECOND,
                                             on_fall_shown, self);
}

static void
on_ticked (SpRunPage *self)
{
  const SpGame *game = sp_run_get_game (sp_session_get_run (self->session));

  show_effects (self, game);
  delay_result (self, game);
  if (!sp_game_has_clock (game))
    {
      g_clear_pointer (&self->message, g_free);
      sp_run_page_update_actions (self);
    }
  if (!sp_game_has_clock (game) || (game->n_events > 0 && sp_game_has (game, SP_TWIST_BLENDER)))
    sp_run_page_show_status (self);
}

static GtkWidget *
show_result (SpRunPage *self)
{
  const SpReplay *replay = sp_session_get_report (self->session)->replay;

  if (self->result == NULL)
    {
      self->result = g_object_new (SP_TYPE_RESULT_CARD, NULL);
      sp_result_card_set_compact (self->result, sp_width_bin_is_narrow (self->width_bin));
      gtk_box_append (self->side, GTK_WIDGET (self->result));
    }
  /* Only once, or a name that is being typed would be lost. */
  if (self->front != GTK_WIDGET (self->result) || self->result_of != replay)
    {
      self->front = NULL;
      self->result_of = replay;
      sp_result_card_show (self->result, self->context, sp_run_panel_get_splits (self->panel));
    }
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
  gboolean has_result = sp_session_get_report (self->session) != NULL && self->result_delay == 0
                        && !sp_session_get_status (self->session).in_series;
  GtkWidget *front = phase == SP_PHASE_PAUSED ? self->pause_card : GTK_WIDGET (self->stage);
  GtkWidget *old_front;

  if (has_result)
    front = show_result (self);
  old_front = self->front;
  self->front = front;
  /* The focus moves before its old holder is hidden, or GTK would move it somewhere else. */
  gtk_widget_set_visible (self->front, TRUE);
  gtk_widget_set_can_focus (GTK_WIDGET (self->columns), phase != SP_PHASE_PAUSED);
  if (gtk_widget_get_visible (GTK_WIDGET (self))
      && (self->front != old_front || self->front == GTK_WIDGET (self->stage)))
    gtk_widget_grab_focus (GTK_WIDGET (self));

  gtk_widget_set_visible (self->pause_card, phase == SP_PHASE_PAUSED);
  gtk_widget_set_visible (GTK_WIDGET (self->panel_bin), !has_result);
  gtk_widget_set_visible (self->effects_bin, !has_result);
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
      g_clear_pointer (&self->message, g_free);
      return;
    }

  sp_run_page_show_status (self);
  show_effects (self, sp_run_get_game (run));
  gtk_button_set_label (self->quit_button, sp_session_get_status (self->session).goes_back
                                               ? _ ("Back")
                                               : _ ("Quit to Menu"));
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
  GtkWidget *old_scroller = gtk_widget_get_ancestor (self->still_panel, GTK_TYPE_VIEWPORT);

  if (old_scroller != NULL)
    gtk_viewport_set_child (GTK_VIEWPORT (old_scroller), NULL);
  adw_bin_set_child (self->panel_bin, scroller != NULL ? scroller : self->still_panel);
  if (scroller != NULL)
    gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), self->still_panel);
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
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->effects),
                                  narrow ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  sp_run_panel_set_compact (self->panel, narrow);
  sp_run_page_arrange_status (self);
  if (self->result != NULL)
    sp_result_card_set_compact (self->result, narrow);
}

void
sp_run_page_move_focus (SpRunPage *self, gboolean forward)
{
  GtkDirectionType direction = forward ? GTK_DIR_TAB_FORWARD : GTK_DIR_TAB_BACKWARD;
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  /* Twice if need be: steering is for the buttons, and in the name its keys would be typed. */
  for (guint tries = 0; tries < 2 && (tries == 0 || !GTK_IS_BUTTON (gtk_root_get_focus (root)));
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
  g_clear_handle_id (&SP_RUN_PAGE (object)->result_delay, g_source_remove);
  g_clear_pointer (&SP_RUN_PAGE (object)->message, g_free);

  G_OBJECT_CLASS (sp_run_page_parent_class)->dispose (object);
}

static void
sp_run_page_class_init (SpRunPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_run_page_dispose;
  widget_class->grab_focus = sp_run_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;
  sp_run_page_install_actions (widget_class);

  g_type_ensure (SP_TYPE_METER_LIST);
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
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, status_line);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, status);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, solution_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, side);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, panel_bin);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, still_panel);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, pause_card);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, resume_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, quit_button);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, effects_bin);
  gtk_widget_class_bind_template_child (widget_class, SpRunPage, effects);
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
  sp_run_page_take_messages (self);
  follow_session (self);
  return GTK_WIDGET (self);
}
