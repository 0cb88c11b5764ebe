#include "app/sp-feedback.h"

#include "content/sp-locations.h"

static SpSound
get_food_sound (const SpFoodType *food)
{
  if (sp_food_type_is_hazard (food))
    return SP_SOUND_HAZARD;
  return food->chance > 0 || food->effect.type != SP_EFFECT_NONE ? SP_SOUND_BONUS : SP_SOUND_EAT;
}

static void
on_ticked (SpSoundPlayer *player, gint64 due, SpSession *session)
{
  SpRun *run = sp_session_get_run (session);
  const SpGame *game = sp_run_get_game (run);

  if (game->status != SP_STATUS_PLAYING)
    {
      sp_sound_player_play (player, sp_run_ended_well (run) ? SP_SOUND_WIN : SP_SOUND_LOSS);
      return;
    }

  for (guint i = 0; i < game->n_events; i++)
    {
      const SpEvent *event = &game->events[i];

      if (event->type == SP_EVENT_ATE)
        sp_sound_player_play (player, get_food_sound (&game->rules->foods[event->food_type]));
      else if (event->type == SP_EVENT_DIED)
        sp_sound_player_play (player, SP_SOUND_HAZARD);
      else if (event->type == SP_EVENT_EXIT_OPENED)
        sp_sound_player_play (player, SP_SOUND_BONUS);
    }
}

static void
on_rewarded (SpSoundPlayer *player, const SpOutcome *outcome)
{
  if (outcome->achievements->len > 0 || outcome->themes->len > 0)
    sp_sound_player_play (player, SP_SOUND_UNLOCK);
}

SpSoundPlayer *
sp_feedback_new (SpContext *context)
{
  g_autofree char *folder = sp_locate_built ("sounds");
  SpSoundPlayer *player = sp_sound_player_new (folder);
  SpSession *session = sp_context_get_session (context);

  g_settings_bind (sp_context_get_settings (context), "sound", player, "enabled",
                   G_SETTINGS_BIND_GET);
  g_signal_connect_object (session, "ticked", G_CALLBACK (on_ticked), player, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "rewarded", G_CALLBACK (on_rewarded), player,
                           G_CONNECT_SWAPPED);
  return player;
}
