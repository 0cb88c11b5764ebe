#include "app/sp-feedback.h"

#include "app/common/sp-settings.h"
#include "content/sp-locations.h"
#include "paint/sp-motion.h"
#include "play/sp-sounds.h"

#include <gtk/gtk.h>

/* It belongs to its player. */
typedef struct
{
  SpSoundPlayer *player;
  GSettings *settings;
  SpSounds waiting; /* for a fall to be shown */
  guint wait_source;
} Feedback;

static void
free_feedback (gpointer data)
{
  Feedback *feedback = data;

  g_clear_handle_id (&feedback->wait_source, g_source_remove);
  g_object_unref (feedback->settings);
  g_free (feedback);
}

static void
play_all (SpSoundPlayer *player, const SpSounds *sounds)
{
  for (const char *const *name = sounds->names; *name != NULL; name++)
    sp_sound_player_play (player, *name);
}

static gboolean
play_waiting (gpointer data)
{
  Feedback *feedback = data;

  g_clear_handle_id (&feedback->wait_source, g_source_remove);
  play_all (feedback->player, &feedback->waiting);
  feedback->waiting = (SpSounds){ 0 };
  return G_SOURCE_REMOVE;
}

static void
on_ticked (SpSoundPlayer *player, gint64 due, SpSession *session)
{
  Feedback *feedback = g_object_get_data (G_OBJECT (player), "feedback");
  SpRun *run = sp_session_get_run (session);
  const SpGame *game = sp_run_get_game (run);
  SpTickSounds sounds = sp_list_sounds (game, sp_run_ended_well (run));

  /* A move cuts the last fall short. */
  play_waiting (feedback);
  play_all (player, &sounds.at_once);
  feedback->waiting = sounds.after_fall;
  if (feedback->waiting.names[0] != NULL && sp_settings_want_animations (feedback->settings))
    feedback->wait_source = g_timeout_add (sp_motion_get_move_us (game) / G_TIME_SPAN_MILLISECOND,
                                           play_waiting, feedback);
  else
    play_waiting (feedback);
}

static void
on_bumped (SpSoundPlayer *player)
{
  sp_sound_player_play (player, "bumped");
}

static void
on_chose (SpSoundPlayer *player)
{
  sp_sound_player_play (player, "chose");
}

static void
on_rewarded (SpSoundPlayer *player, const SpOutcome *outcome)
{
  if (outcome->achievements->len > 0 || outcome->themes->len > 0 || outcome->snake_styles->len > 0)
    sp_sound_player_play (player, "unlock");
}

SpSoundPlayer *
sp_feedback_new (SpContext *context)
{
  g_autofree char *folder = sp_locate_built ("sounds");
  SpSoundPlayer *player = sp_sound_player_new (folder);
  Feedback *feedback = g_new0 (Feedback, 1);

  feedback->player = player;
  feedback->settings = g_object_ref (sp_context_get_settings (context));
  g_object_set_data_full (G_OBJECT (player), "feedback", feedback, free_feedback);
  g_settings_bind (feedback->settings, "sound", player, "enabled", G_SETTINGS_BIND_GET);
  g_object_connect (sp_context_get_session (context), "swapped-object-signal::ticked",
                    G_CALLBACK (on_ticked), player, "swapped-object-signal::bumped",
                    G_CALLBACK (on_bumped), player, "swapped-object-signal::chose",
                    G_CALLBACK (on_chose), player, "swapped-object-signal::rewarded",
                    G_CALLBACK (on_rewarded), player, NULL);
  return player;
}
