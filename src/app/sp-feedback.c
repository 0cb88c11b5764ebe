#include "app/sp-feedback.h"

#include "app/sound/sp-sound-player.h"
#include "content/sp-locations.h"

struct _SpFeedback
{
  GObject parent_instance;

  SpSoundPlayer *player;
  GSignalGroup *run_signals;
};

G_DEFINE_FINAL_TYPE (SpFeedback, sp_feedback, G_TYPE_OBJECT)

static SpSound
get_food_sound (const SpFoodType *food)
{
  if (sp_food_type_is_hazard (food))
    return SP_SOUND_HAZARD;
  return food->chance > 0 || food->effect.type != SP_EFFECT_NONE ? SP_SOUND_BONUS : SP_SOUND_EAT;
}

static void
on_ticked (SpFeedback *self, gint64 due, SpRun *run)
{
  const SpGame *game = sp_run_get_game (run);

  if (game->status != SP_STATUS_PLAYING)
    {
      sp_sound_player_play (self->player, sp_run_ended_well (run) ? SP_SOUND_WIN : SP_SOUND_LOSS);
      return;
    }

  for (guint i = 0; i < game->n_events; i++)
    {
      const SpEvent *event = &game->events[i];

      if (event->type == SP_EVENT_ATE)
        sp_sound_player_play (self->player, get_food_sound (&game->rules->foods[event->food_type]));
      else if (event->type == SP_EVENT_DIED)
        sp_sound_player_play (self->player, SP_SOUND_HAZARD);
      else if (event->type == SP_EVENT_EXIT_OPENED)
        sp_sound_player_play (self->player, SP_SOUND_BONUS);
    }
}

static void
on_rewarded (SpFeedback *self, const SpOutcome *outcome)
{
  if (outcome->achievements->len > 0 || outcome->themes->len > 0)
    sp_sound_player_play (self->player, SP_SOUND_UNLOCK);
}

static void
follow_run (SpFeedback *self, SpSession *session)
{
  g_signal_group_set_target (self->run_signals, sp_session_get_run (session));
}

static void
sp_feedback_dispose (GObject *object)
{
  SpFeedback *self = SP_FEEDBACK (object);

  g_clear_object (&self->run_signals);
  g_clear_object (&self->player);

  G_OBJECT_CLASS (sp_feedback_parent_class)->dispose (object);
}

static void
sp_feedback_class_init (SpFeedbackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_feedback_dispose;
}

static void
sp_feedback_init (SpFeedback *self)
{
  g_autofree char *folder = sp_locate_built ("sounds");

  self->player = sp_sound_player_new (folder);
  self->run_signals = g_signal_group_new (SP_TYPE_RUN);
  g_signal_group_connect_swapped (self->run_signals, "ticked", G_CALLBACK (on_ticked), self);
}

SpFeedback *
sp_feedback_new (SpContext *context)
{
  SpFeedback *self = g_object_new (SP_TYPE_FEEDBACK, NULL);
  SpSession *session = sp_context_get_session (context);

  g_settings_bind (sp_context_get_settings (context), "sound", self->player, "enabled",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_object (session, "changed", G_CALLBACK (follow_run), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "rewarded", G_CALLBACK (on_rewarded), self, G_CONNECT_SWAPPED);
  follow_run (self, session);
  return self;
}
