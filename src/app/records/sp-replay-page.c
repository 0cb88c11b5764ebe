#include "app/records/sp-replay-page.h"

#include "app/board/sp-board-view.h"
#include "app/common/sp-keys.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/records/sp-records.h"
#include "app/records/sp-replay-controls.h"
#include "app/records/sp-replay-files.h"
#include "app/records/sp-replay-joining.h"
#include "app/records/sp-replay-panel.h"
#include "app/records/sp-replay-words.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

struct _SpReplayPage
{
  AdwBin parent_instance;

  GtkBox *layout;
  GtkWidget *stage;
  GtkWidget *side;
  SpReplayPanel *panel;
  GtkWidget *actions;
  GtkWidget *race_button;
  GMenuModel *actions_menu;
  SpBoardView *board;
  GtkLabel *status;
  SpReplayControls *controls;

  SpContext *context;
  SpPlayback *playback;
  guint held_keycode;
};

G_DEFINE_FINAL_TYPE (SpReplayPage, sp_replay_page, ADW_TYPE_BIN)

static void
show_status (SpReplayPage *self)
{
  const SpGame *game = sp_playback_get_game (self->playback);
  g_autofree char *end = sp_describe_playback_end (self->playback);
  const char *hint = sp_playback_is_playing (self->playback)
                         ? _ ("Space Pause · ← → Step · ↑ ↓ Speed")
                         : _ ("Space Play · ← → Step · ↑ ↓ Speed");
  const char *style = sp_game_ended_well (game)        ? "success"
                      : game->status == SP_STATUS_LOST ? "error"
                                                       : NULL;

  gtk_label_set_text (self->status, end != NULL ? end : hint);
  gtk_widget_set_css_classes (
      GTK_WIDGET (self->status),
      (const char *[]){ end != NULL ? "heading" : "dim-label", style, NULL });
}

static void
show_figures (SpReplayPage *self)
{
  sp_replay_panel_follow (self->panel, self->playback);
  show_status (self);
}

static void
on_ticked (SpReplayPage *self, gint64 due)
{
  sp_board_view_ticked (self->board, due);
  show_figures (self);
}

static void
on_jumped (SpReplayPage *self)
{
  sp_board_view_set_game (self->board, sp_playback_get_game (self->playback));
  show_figures (self);
}

static void
on_motion_changed (SpReplayPage *self)
{
  sp_board_view_set_pace (self->board, sp_playback_get_pace (self->playback));
  sp_board_view_set_running (self->board, sp_playback_is_playing (self->playback));
  show_status (self);
}

static void
show_looks (SpReplayPage *self)
{
  const SpTheme *theme = sp_context_get_theme_for (
      self->context, self->playback != NULL ? sp_playback_get_game (self->playback)->rules : NULL);

  sp_board_view_set_theme (self->board, theme);
  sp_board_view_set_animate (
      self->board, g_settings_get_boolean (sp_context_get_settings (self->context), "animations"));
  if (self->playback == NULL)
    return;

  sp_replay_panel_introduce (self->panel, sp_playback_get_replay (self->playback),
                             sp_context_get_catalog (self->context), theme);
  show_figures (self);
}

static void
update_actions (SpReplayPage *self)
{
  gboolean can_race =
      self->playback != NULL && sp_playback_get_replay (self->playback)->n_snakes == 1;

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.save-as", self->playback != NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.race", can_race);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "replay.take-over", self->playback != NULL);
  gtk_widget_set_visible (self->race_button, can_race);
}

static void
release_playback (SpReplayPage *self)
{
  if (self->playback == NULL)
    return;

  g_signal_handlers_disconnect_by_data (self->playback, self);
  sp_board_view_set_running (self->board, FALSE);
  sp_board_view_set_game (self->board, NULL);
  g_clear_object (&self->playback);
}

static void
on_session_changed (SpReplayPage *self)
{
  SpPlayback *playback = sp_session_get_playback (sp_context_get_session (self->context));

  if (playback == self->playback)
    return;

  release_playback (self);
  g_set_object (&self->playback, playback);
  sp_replay_controls_set_playback (self->controls, playback);
  update_actions (self);
  if (playback == NULL)
    return;

  g_signal_connect_swapped (playback, "ticked", G_CALLBACK (on_ticked), self);
  g_signal_connect_swapped (playback, "jumped", G_CALLBACK (on_jumped), self);
  g_signal_connect_swapped (playback, "changed", G_CALLBACK (on_motion_changed), self);
  show_looks (self);
  on_jumped (self);
  on_motion_changed (self);
}

static GtkWindow *
get_window (SpReplayPage *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

/* Every action may open a dialog, behind which the replay should not run on. */
static const SpReplay *
hold_replay (SpReplayPage *self)
{
  sp_playback_set_playing (self->playback, FALSE, g_get_monotonic_time ());
  return sp_playback_get_replay (self->playback);
}

static void
save_as (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpReplayPage *self = SP_REPLAY_PAGE (widget);

  sp_save_replay_as (self->context, get_window (self), hold_replay (self));
}

static void
race (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpReplayPage *self = SP_REPLAY_PAGE (widget);

  sp_race_replay (self->context, get_window (self), hold_replay (self), NULL);
}

static void
take_over (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpReplayPage *self = SP_REPLAY_PAGE (widget);

  hold_replay (self);
  sp_take_over_playback (self->context, get_window (self), self->playback);
}

/* Comes before the focused widget, which would take Space and the arrows, but not before a menu. */
static gboolean
on_key_pressed (SpReplayPage *self, guint key, guint keycode, GdkModifierType modifiers)
{
  GtkWidget *focus = gtk_window_get_focus (get_window (self));
  guint letter = sp_key_get_letter (&(SpKeyPress){ key, keycode, modifiers });
  gboolean is_repeat = keycode == self->held_keycode;

  if (focus != NULL && GTK_IS_POPOVER (gtk_widget_get_native (focus)))
    return FALSE;
  if (!sp_replay_controls_handle_key (self->controls, letter, modifiers, is_repeat))
    return FALSE;

  self->held_keycode = keycode;
  return TRUE;
}

static void
forget_held_key (SpReplayPage *self)
{
  self->held_keycode = 0;
}

static void
on_width_changed (SpReplayPage *self, GParamSpec *pspec, SpWidthBin *bin)
{
  gboolean narrow = sp_width_bin_is_narrow (bin);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->layout),
                                  narrow ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  gtk_box_reorder_child_after (self->layout, self->side, narrow ? NULL : self->stage);
  gtk_widget_set_visible (self->actions, !narrow);
  g_object_set (self->side, "propagate-natural-height", narrow, "vscrollbar-policy",
                narrow ? GTK_POLICY_NEVER : GTK_POLICY_AUTOMATIC, NULL);
  sp_replay_panel_set_compact (self->panel, narrow);
  sp_replay_controls_set_menu (self->controls, narrow ? self->actions_menu : NULL);
}

static gboolean
sp_replay_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_REPLAY_PAGE (widget)->controls));
}

static void
sp_replay_page_dispose (GObject *object)
{
  release_playback (SP_REPLAY_PAGE (object));
  G_OBJECT_CLASS (sp_replay_page_parent_class)->dispose (object);
}

static void
sp_replay_page_class_init (SpReplayPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_replay_page_dispose;
  widget_class->grab_focus = sp_replay_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;
  gtk_widget_class_install_action (widget_class, "replay.save-as", NULL, save_as);
  gtk_widget_class_install_action (widget_class, "replay.race", NULL, race);
  gtk_widget_class_install_action (widget_class, "replay.take-over", NULL, take_over);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "replay.save-as",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_g, 0, "replay.race", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, 0, "replay.take-over", NULL);

  g_type_ensure (SP_TYPE_BOARD_VIEW);
  g_type_ensure (SP_TYPE_REPLAY_CONTROLS);
  g_type_ensure (SP_TYPE_REPLAY_PANEL);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-replay-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, layout);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, stage);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, side);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, panel);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, actions);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, race_button);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, actions_menu);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, board);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, status);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPage, controls);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, forget_held_key);
  gtk_widget_class_bind_template_callback (widget_class, on_width_changed);
}

static void
sp_replay_page_init (SpReplayPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  update_actions (self);
}

GtkWidget *
sp_replay_page_new (SpContext *context)
{
  SpReplayPage *self = g_object_new (SP_TYPE_REPLAY_PAGE, NULL);

  self->context = context;
  g_signal_connect_object (sp_context_get_session (context), "changed",
                           G_CALLBACK (on_session_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_looks), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::animations",
                           G_CALLBACK (show_looks), self, G_CONNECT_SWAPPED);
  on_session_changed (self);
  return GTK_WIDGET (self);
}
