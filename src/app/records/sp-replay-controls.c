#include "app/records/sp-replay-controls.h"

#include "app/compat/sp-compat.h"
#include "app/records/sp-records.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define LEAP_TICKS 25

static const double paces[] = { 0.25, 0.5, 1, 2, 4, 8 };

struct _SpReplayControls
{
  GtkBox parent_instance;

  GtkWidget *timeline;
  GtkLabel *position;
  GtkRange *scrubber;
  GtkLabel *duration;
  GtkWidget *transport;
  GtkButton *play;
  GtkDropDown *speed;
  GtkMenuButton *more;

  SpPlayback *playback;
};

G_DEFINE_FINAL_TYPE (SpReplayControls, sp_replay_controls, GTK_TYPE_BOX)

static guint
get_tick (SpReplayControls *self)
{
  return sp_playback_get_game (self->playback)->tick;
}

static char *
describe_place (const SpGame *game, guint tick, guint64 elapsed_us)
{
  return sp_game_has_clock (game) ? sp_describe_time (elapsed_us) : sp_format_count (tick);
}

static void
show_position (SpReplayControls *self)
{
  const SpGame *game = sp_playback_get_game (self->playback);

  sp_label_take_text (self->position, describe_place (game, game->tick, game->elapsed_us));
  gtk_range_set_value (self->scrubber, game->tick);
}

static void
show_round (SpReplayControls *self)
{
  const SpResult *result = &sp_playback_get_replay (self->playback)
                                ->rounds[sp_playback_get_round (self->playback)]
                                .result;
  g_autofree char *duration =
      describe_place (sp_playback_get_game (self->playback), result->ticks, result->elapsed_us);

  gtk_label_set_text (self->duration, duration);
  /* So that the scrubber does not shift as the digits come. */
  gtk_label_set_width_chars (self->position, (int) g_utf8_strlen (duration, -1));
  gtk_range_set_range (self->scrubber, 0, MAX (result->ticks, 1));
  show_position (self);
}

static void
show_motion (SpReplayControls *self)
{
  gboolean playing = sp_playback_is_playing (self->playback);
  const char *label = playing ? _ ("Pause") : C_ ("replay", "Play");
  guint speed = 0;

  while (speed + 1 < G_N_ELEMENTS (paces) && paces[speed] < sp_playback_get_pace (self->playback))
    speed++;
  gtk_drop_down_set_selected (self->speed, speed);
  gtk_button_set_icon_name (self->play, playing ? "media-playback-pause-symbolic"
                                                : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->play), label);
  sp_widget_set_accessible_name (GTK_WIDGET (self->play), label);
}

static void
seek (SpReplayControls *self, gint64 tick)
{
  sp_playback_seek (self->playback,
                    (guint) CLAMP (tick, 0, sp_playback_get_length (self->playback)),
                    g_get_monotonic_time ());
}

static void
toggle (SpReplayControls *self, int way)
{
  sp_playback_set_playing (self->playback, !sp_playback_is_playing (self->playback),
                           g_get_monotonic_time ());
}

static void
step (SpReplayControls *self, int way)
{
  sp_playback_step (self->playback, way > 0, g_get_monotonic_time ());
}

static void
leap (SpReplayControls *self, int way)
{
  seek (self, (gint64) get_tick (self) + way * LEAP_TICKS);
}

static void
change_round (SpReplayControls *self, int way)
{
  guint round = sp_playback_get_round (self->playback) + way;

  if (round < sp_playback_get_replay (self->playback)->n_rounds)
    sp_playback_set_round (self->playback, round, g_get_monotonic_time ());
}

/* To that end of the round, and from there to the next round that way. */
static void
skip (SpReplayControls *self, int way)
{
  guint end = way > 0 ? sp_playback_get_length (self->playback) : 0;

  if (sp_playback_is_playing (self->playback))
    toggle (self, way);
  if (get_tick (self) == end)
    change_round (self, way);
  else
    seek (self, end);
}

static void
change_speed (SpReplayControls *self, int way)
{
  guint speed = gtk_drop_down_get_selected (self->speed) + way;

  if (speed < G_N_ELEMENTS (paces))
    gtk_drop_down_set_selected (self->speed, speed);
}

typedef void (*Command) (SpReplayControls *self, int way);

static const struct
{
  const char *name;
  Command command;
  int way;
} actions[] = {
  { "playback.toggle", toggle, 0 },     { "playback.step-back", step, -1 },
  { "playback.step-forward", step, 1 }, { "playback.skip-back", skip, -1 },
  { "playback.skip-forward", skip, 1 },
};

static const struct
{
  guint key;
  guint other_key;
  Command command;
  int way;
} keys[] = {
  { GDK_KEY_space, GDK_KEY_KP_Space, toggle, 0 },
  { GDK_KEY_p, GDK_KEY_AudioPlay, toggle, 0 },
  { GDK_KEY_Left, GDK_KEY_KP_Left, step, -1 },
  { GDK_KEY_Right, GDK_KEY_KP_Right, step, 1 },
  { GDK_KEY_Home, GDK_KEY_KP_Home, skip, -1 },
  { GDK_KEY_End, GDK_KEY_KP_End, skip, 1 },
  { GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up, change_round, -1 },
  { GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down, change_round, 1 },
  { GDK_KEY_Down, GDK_KEY_KP_Down, change_speed, -1 },
  { GDK_KEY_Up, GDK_KEY_KP_Up, change_speed, 1 },
  { GDK_KEY_minus, GDK_KEY_KP_Subtract, change_speed, -1 },
  { GDK_KEY_plus, GDK_KEY_KP_Add, change_speed, 1 },
};

static void
activate (GtkWidget *widget, const char *name, GVariant *parameter)
{
  SpReplayControls *self = SP_REPLAY_CONTROLS (widget);

  for (guint i = 0; i < G_N_ELEMENTS (actions) && self->playback != NULL; i++)
    if (g_str_equal (actions[i].name, name))
      actions[i].command (self, actions[i].way);
}

static gboolean
on_scrubbed (SpReplayControls *self, GtkScrollType scroll, double value)
{
  if (self->playback != NULL)
    seek (self, (gint64) (value + 0.5));
  return TRUE;
}

static void
on_speed_chosen (SpReplayControls *self)
{
  guint speed = gtk_drop_down_get_selected (self->speed);

  if (self->playback != NULL && speed < G_N_ELEMENTS (paces)
      && paces[speed] != sp_playback_get_pace (self->playback))
    sp_playback_set_pace (self->playback, paces[speed]);
}

static gboolean
sp_replay_controls_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_REPLAY_CONTROLS (widget)->play));
}

static void
sp_replay_controls_dispose (GObject *object)
{
  sp_replay_controls_set_playback (SP_REPLAY_CONTROLS (object), NULL);
  G_OBJECT_CLASS (sp_replay_controls_parent_class)->dispose (object);
}

static void
sp_replay_controls_class_init (SpReplayControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_replay_controls_dispose;
  widget_class->grab_focus = sp_replay_controls_grab_focus;
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_class_install_action (widget_class, actions[i].name, NULL, activate);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-replay-controls.ui");
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, timeline);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, position);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, scrubber);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, duration);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, transport);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, play);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, speed);
  gtk_widget_class_bind_template_child (widget_class, SpReplayControls, more);
  gtk_widget_class_bind_template_callback (widget_class, on_scrubbed);
  gtk_widget_class_bind_template_callback (widget_class, on_speed_chosen);
}

static void
sp_replay_controls_init (SpReplayControls *self)
{
  g_autoptr (GtkStringList) speeds = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (paces); i++)
    /* Translators: the speed of a replay, as in “0.5×”. */
    gtk_string_list_take (speeds, g_strdup_printf (_ ("%g×"), paces[i]));
  sp_drop_down_keep_named (self->speed);
  gtk_drop_down_set_model (self->speed, G_LIST_MODEL (speeds));
  sp_widget_keep_left_to_right (self->timeline);
  sp_widget_keep_left_to_right (self->transport);
}

void
sp_replay_controls_set_playback (SpReplayControls *self, SpPlayback *playback)
{
  if (self->playback != NULL)
    g_signal_handlers_disconnect_by_data (self->playback, self);
  g_set_object (&self->playback, playback);
  if (playback == NULL)
    return;

  g_signal_connect_swapped (playback, "ticked", G_CALLBACK (show_position), self);
  g_signal_connect_swapped (playback, "jumped", G_CALLBACK (show_round), self);
  g_signal_connect_swapped (playback, "changed", G_CALLBACK (show_motion), self);
  show_round (self);
  show_motion (self);
}

gboolean
sp_replay_controls_handle_key (SpReplayControls *self, guint key, GdkModifierType modifiers,
                               gboolean is_repeat)
{
  if (self->playback == NULL
      || (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return FALSE;

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].key == gdk_keyval_to_lower (key) || keys[i].other_key == key)
      {
        Command command = keys[i].command;

        if (command == step && (modifiers & GDK_SHIFT_MASK) != 0)
          command = leap;
        if (command != toggle || !is_repeat)
          command (self, keys[i].way);
        return TRUE;
      }
  return FALSE;
}

void
sp_replay_controls_set_menu (SpReplayControls *self, GMenuModel *menu)
{
  gtk_menu_button_set_menu_model (self->more, menu);
  gtk_widget_set_visible (GTK_WIDGET (self->more), menu != NULL);
}
