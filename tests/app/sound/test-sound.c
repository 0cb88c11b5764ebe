/* The sounds, and their player against a file that stands for the speakers, no server and a frozen
 * one. Each setting is a process of its own, since the sound libraries read theirs once. */

#include "app/sound/sp-sound-player.h"
#include "engine/sp-mechanic.h"
#include "play/sp-sounds.h"
#include "support/sp-test-board.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

#define WAV_HEADER_SIZE 44
#define RATE 44100
/* Less than the 30 s after which PulseAudio's client gives up on a server. */
#define TIMEOUT_US ((guint64) 25 * G_USEC_PER_SEC)

/* Those of every game. */
static const char *const plain_names[] = {
  "eat", "bonus", "hazard", "win", "loss", "unlock", NULL
};

static char *
get_folder (void)
{
  return g_test_build_filename (G_TEST_BUILT, "..", "data", "sounds", NULL);
}

static GBytes *
read_samples (const char *sound)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, sound);
  g_autofree char *wav = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &wav, &size, NULL));
  g_assert_cmpuint (size, >, WAV_HEADER_SIZE);
  return g_bytes_new (wav + WAV_HEADER_SIZE, size - WAV_HEADER_SIZE);
}

/* The names of all that were built. */
static GStrv
list_sounds (void)
{
  g_autofree char *folder = get_folder ();
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (const char *file; (file = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (file, ".wav"))
      {
        g_autofree char *name = g_strndup (file, strlen (file) - strlen (".wav"));

        g_strv_builder_add (names, name);
      }
  return g_strv_builder_end (names);
}

static void
test_short_and_quiet (void)
{
  g_auto (GStrv) names = list_sounds ();
  g_autoptr (GHashTable) seen =
      g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

  for (char **name = names; *name != NULL; name++)
    {
      const char *sound = *name;
      g_autoptr (GBytes) bytes = read_samples (sound);
      const gint16 *samples = g_bytes_get_data (bytes, NULL);
      gsize n_samples = g_bytes_get_size (bytes) / sizeof *samples;
      double seconds = (double) n_samples / RATE, peak = 0, energy = 0;

      for (gsize i = 0; i < n_samples; i++)
        {
          double level = GINT16_FROM_LE (samples[i]) / 32768.0;

          peak = MAX (peak, fabs (level));
          energy += level * level;
        }
      g_test_message ("%s: %.2f s, peak %.1f dBFS, RMS %.1f dBFS", sound, seconds,
                      20 * log10 (peak), 10 * log10 (energy / n_samples));
      g_assert_cmpfloat (seconds, <, g_str_equal (sound, "eat") ? 0.15 : 1);
      g_assert_cmpfloat (20 * log10 (peak), <, -12);
      /* A mechanic's may come on every move, so it may be softer. */
      g_assert_cmpfloat (20 * log10 (peak), >, g_strv_contains (plain_names, sound) ? -20 : -30);
      g_assert_true (g_hash_table_add (seen, g_bytes_ref (bytes)));
      /* Any other start or end is a click. */
      g_assert_cmpint (samples[0], ==, 0);
      g_assert_cmpint (ABS (GINT16_FROM_LE (samples[n_samples - 1])), <=, 1);
    }
}

static void
note_sounds (GHashTable *heard, const SpGame *game)
{
  SpTickSounds sounds = sp_list_sounds (game, game->status == SP_STATUS_WON);

  for (guint i = 0; i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_MECHANIC)
      g_hash_table_add (heard, (gpointer) game->events[i].name);
  for (const char **name = sounds.at_once.names; *name != NULL; name++)
    g_hash_table_add (heard, (gpointer) *name);
  for (const char **name = sounds.after_fall.names; *name != NULL; name++)
    g_hash_table_add (heard, (gpointer) *name);
}

/* The pilot plays. Later seeds have more food, and a wrong key now and then. */
static void
listen_to_twist (GHashTable *heard, SpMechanicId twist, guint32 seed)
{
  g_autoptr (SpRules) rules = sp_test_rules_new_open (9, 9);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  g_autoptr (SpGame) game = NULL;
  g_autoptr (SpTestPilot) pilot = NULL;

  sp_test_food (rules, 'a')->count = seed - 1;
  sp_rules_add_twist (rules, twist);
  game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  pilot = sp_test_pilot_new (game);
  while (game->status == SP_STATUS_PLAYING && game->tick < 120)
    {
      sp_game_steer (game, 0,
                     seed > 2 && g_rand_int_range (random, 0, 8) == 0
                         ? (SpDirection) g_rand_int_range (random, 0, SP_N_DIRECTIONS)
                         : sp_test_pilot_choose (pilot, game));
      sp_game_tick (game);
      note_sounds (heard, game);
    }
}

static SpGame *
new_game (const char *map, gboolean has_gravity)
{
  g_autoptr (SpRules) rules = sp_test_rules_new (map);

  rules->start_length = 2;
  rules->goal.exit = strchr (map, 'X') != NULL;
  if (has_gravity)
    {
      rules->speed.on_key = TRUE;
      sp_rules_add_twist (rules, SP_TWIST_GRAVITY);
    }
  return sp_game_new (rules, 1, SP_ASSIST_NONE);
}

static void
listen_to_moves (GHashTable *heard, SpGame *game)
{
  for (int move = 0; move < 20 && game->status == SP_STATUS_PLAYING; move++)
    {
      sp_test_play (game, "R");
      note_sounds (heard, game);
    }
}

static void
listen_to_map (GHashTable *heard, const char *map, gboolean has_gravity)
{
  g_autoptr (SpGame) game = new_game (map, has_gravity);

  listen_to_moves (heard, game);
}

static void
listen_to_tile (GHashTable *heard, SpMechanicId kind)
{
  g_autoptr (SpRules) rules = sp_test_rules_new ("..>z......");
  g_autoptr (SpGame) game = NULL;

  sp_map_set_letter (rules, 'z', sp_tile_new (kind));
  game = sp_game_new (rules, 1, SP_ASSIST_NONE);
  listen_to_moves (heard, game);
}

/* Both ways: what is announced has a file, and each file is announced. So no event is missed. */
static void
test_every_event_has_its_sound (void)
{
  static const char *const not_from_ticks[] = { "bumped", "chose", "unlock", NULL };
  g_autoptr (GHashTable) heard = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) names = list_sounds ();

  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (twist != SP_TWIST_GRAVITY)
      {
        for (guint32 seed = 1; seed <= 8; seed++)
          listen_to_twist (heard, twist, seed);
        if (!g_hash_table_contains (heard, sp_mechanics[twist]->id))
          g_test_fail_printf ("%s makes no sound", sp_mechanics[twist]->id);
      }
  for (SpMechanicId kind = SP_FIRST_TILE; kind < SP_FIRST_TWIST; kind++)
    if (sp_mechanics[kind]->letter != '\0')
      listen_to_tile (heard, kind);
  listen_to_map (heard, ".>KQieBu.....c../D.E.Y.M.........", FALSE);
  listen_to_map (heard, ".>c.../###.##/......", TRUE);
  listen_to_map (heard, ".>.../##.../...../#####", TRUE);
  listen_to_map (heard, ".>1./###./..1./####", TRUE);
  listen_to_map (heard, ".>X/###", TRUE);
  listen_to_map (heard, ".>.../##.../.....", TRUE);

  for (char **name = names; *name != NULL; name++)
    if (!g_hash_table_remove (heard, *name) && !g_strv_contains (not_from_ticks, *name)
        && !g_strv_contains (plain_names, *name))
      g_test_fail_printf ("Nothing announced %s", *name);
  for (const char *const *name = not_from_ticks; *name != NULL; name++)
    g_assert_true (g_strv_contains ((const char **) names, *name));
  if (g_hash_table_size (heard) > 0)
    {
      g_autofree char **silent = (char **) g_hash_table_get_keys_as_array (heard, NULL);

      g_test_fail_printf ("There is no sound for %s", silent[0]);
    }
}

static void
assert_sounds (const char *map, const char *keys, const char *at_once, const char *after_fall)
{
  g_autoptr (SpGame) game = new_game (map, after_fall != NULL);
  SpTickSounds sounds;
  g_autofree char *early = NULL;
  g_autofree char *late = NULL;

  sp_test_play (game, keys);
  sounds = sp_list_sounds (game, FALSE);
  early = g_strjoinv (" ", (char **) sounds.at_once.names);
  late = g_strjoinv (" ", (char **) sounds.after_fall.names);
  g_assert_cmpstr (early, ==, at_once);
  g_assert_cmpstr (late, ==, after_fall != NULL ? after_fall : "");
}

static void
test_sounds_of_a_tick (void)
{
  assert_sounds (".>a.", "R", "eat", NULL);
  assert_sounds (".>k.", "R", "loss", NULL);
  assert_sounds (".>K./DD..", "R", "key-taken door-opened", NULL);
  assert_sounds (".>.../##.../...../#####", "RR", "dropped", "landed");
  assert_sounds (".>.../##.../.....", "RR", "dropped", "splashed loss");
  assert_sounds (".>c../###../.....", "R", "crate-pushed dropped", "crate-sank");
}

/* Points the sound libraries at this test's folder alone. In the parent, which gets NULL, it runs
 * the test in a child, and that must pass in silence. */
static SpSoundPlayer *
new_isolated_player (const char *driver, const char *alsa_config)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *config = NULL;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, TIMEOUT_US, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stderr ("");
      return NULL;
    }

  config = sp_test_write_file (g_get_user_runtime_dir (), "alsa.conf", alsa_config);
  g_setenv ("ALSA_CONFIG_PATH", config, TRUE);
  g_setenv ("HOME", g_get_user_runtime_dir (), TRUE);
  g_setenv ("XDG_CONFIG_HOME", g_get_user_runtime_dir (), TRUE);
  g_setenv ("XDG_RUNTIME_DIR", g_get_user_runtime_dir (), TRUE);
  g_setenv ("CANBERRA_DRIVER", driver, TRUE);
  g_unsetenv ("DISPLAY");
  return sp_sound_player_new (folder);
}

static gboolean
was_heard (const char *capture, const char *sound)
{
  g_autoptr (GBytes) samples = read_samples (sound);
  g_autofree char *heard = NULL;
  gsize size = 0;

  return g_file_get_contents (capture, &heard, &size, NULL)
         && memmem (heard, size, g_bytes_get_data (samples, NULL), g_bytes_get_size (samples))
                != NULL;
}

static void
test_output (void)
{
  g_autofree char *capture = g_build_filename (g_get_user_runtime_dir (), "heard.raw", NULL);
  g_autofree char *config = g_strdup_printf (
      "pcm.default { type file; slave.pcm { type null } file \"%s\"; format raw }", capture);
  g_autoptr (SpSoundPlayer) player = new_isolated_player ("alsa", config);

  for (const char *const *sound = plain_names; player != NULL && *sound != NULL; sound++)
    {
      sp_sound_player_play (player, *sound);
      while (!was_heard (capture, *sound))
        g_usleep (2000);
    }
}

static void
note_failure (const char *domain, GLogLevelFlags level, const char *message, gpointer failures)
{
  g_async_queue_push (failures, g_strdup (message));
}

/* Failures also tell what the player tried, and in which order. */
static void
test_no_device_and_mute (void)
{
  g_autoptr (SpSoundPlayer) player = new_isolated_player ("alsa", "");
  g_autoptr (GAsyncQueue) failures = g_async_queue_new ();
  g_autofree char *failure = NULL;

  if (player == NULL)
    return;
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, note_failure, g_async_queue_ref (failures));

  g_object_set (player, "enabled", FALSE, NULL);
  sp_sound_player_play (player, "loss");
  g_object_set (player, "enabled", TRUE, NULL);
  sp_sound_player_play (player, "win");
  failure = g_async_queue_pop (failures);
  g_assert_nonnull (strstr (failure, "win.wav"));
}

static void
test_frozen_server (void)
{
  g_autoptr (SpSoundPlayer) player = new_isolated_player ("pulse", "");
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "s", NULL);
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (path);
  /* Never closed: the server stays frozen while the process exits. */
  static GSocket *server;

  if (player == NULL)
    return;
  server = g_socket_new (G_SOCKET_FAMILY_UNIX, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_assert_true (g_socket_bind (server, address, FALSE, NULL));
  g_assert_true (g_socket_listen (server, NULL));
  g_setenv ("PULSE_SERVER", path, TRUE);

  sp_sound_player_play (player, "eat");
  g_assert_true (g_socket_condition_wait (server, G_IO_IN, NULL, NULL));
  for (guint i = 0; i < 1000; i++)
    sp_sound_player_play (player, "eat");
}

int
main (int argc, char **argv)
{
  /* Meson has malloc() fill all that it returns, and ALSA's null device asks for a gigabyte. */
  g_unsetenv ("MALLOC_PERTURB_");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sound/short-and-quiet", test_short_and_quiet);
  g_test_add_func ("/sound/every-event", test_every_event_has_its_sound);
  g_test_add_func ("/sound/of-a-tick", test_sounds_of_a_tick);
  g_test_add_func ("/sound/output", test_output);
  g_test_add_func ("/sound/no-device-and-mute", test_no_device_and_mute);
  g_test_add_func ("/sound/frozen", test_frozen_server);
  return g_test_run ();
}
