/* The sounds, and their player against a file that stands for the speakers, no server and a frozen
 * one. Each setting is a process of its own, since the sound libraries read theirs once. */

#include "app/sound/sp-sound-player.h"
#include "support/sp-test-files.h"

#include <gio/gio.h>
#include <math.h>
#include <string.h>

#define WAV_HEADER_SIZE 44
#define RATE 44100
/* Less than the 30 s after which PulseAudio's client gives up on a server. */
#define TIMEOUT_US ((guint64) 25 * G_USEC_PER_SEC)

static const char *const names[SP_N_SOUNDS] = { "eat", "bonus", "hazard", "win", "loss", "unlock" };

static char *
get_folder (void)
{
  return g_test_build_filename (G_TEST_BUILT, "..", "data", "sounds", NULL);
}

static GBytes *
read_samples (SpSound sound)
{
  g_autofree char *folder = get_folder ();
  g_autofree char *path = g_strdup_printf ("%s/%s.wav", folder, names[sound]);
  g_autofree char *wav = NULL;
  gsize size;

  g_assert_true (g_file_get_contents (path, &wav, &size, NULL));
  g_assert_cmpuint (size, >, WAV_HEADER_SIZE);
  return g_bytes_new (wav + WAV_HEADER_SIZE, size - WAV_HEADER_SIZE);
}

static void
test_short_and_quiet (void)
{
  for (SpSound sound = 0; sound < SP_N_SOUNDS; sound++)
    {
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
      g_test_message ("%s: %.2f s, peak %.1f dBFS, RMS %.1f dBFS", names[sound], seconds,
                      20 * log10 (peak), 10 * log10 (energy / n_samples));
      g_assert_cmpfloat (seconds, <, sound == SP_SOUND_EAT ? 0.15 : 1);
      g_assert_cmpfloat_with_epsilon (20 * log10 (peak), -16, 4);
      /* Any other start or end is a click. */
      g_assert_cmpint (samples[0], ==, 0);
      g_assert_cmpint (ABS (GINT16_FROM_LE (samples[n_samples - 1])), <=, 1);
    }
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
was_heard (const char *capture, SpSound sound)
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

  for (SpSound sound = 0; player != NULL && sound < SP_N_SOUNDS; sound++)
    {
      sp_sound_player_play (player, sound);
      while (!was_heard (capture, sound))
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
  sp_sound_player_play (player, SP_SOUND_LOSS);
  g_object_set (player, "enabled", TRUE, NULL);
  sp_sound_player_play (player, SP_SOUND_WIN);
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

  sp_sound_player_play (player, SP_SOUND_EAT);
  g_assert_true (g_socket_condition_wait (server, G_IO_IN, NULL, NULL));
  for (guint i = 0; i < 1000; i++)
    sp_sound_player_play (player, SP_SOUND_EAT);
}

int
main (int argc, char **argv)
{
  /* Meson has malloc() fill all that it returns, and ALSA's null device asks for a gigabyte. */
  g_unsetenv ("MALLOC_PERTURB_");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/sound/short-and-quiet", test_short_and_quiet);
  g_test_add_func ("/sound/output", test_output);
  g_test_add_func ("/sound/no-device-and-mute", test_no_device_and_mute);
  g_test_add_func ("/sound/frozen", test_frozen_server);
  return g_test_run ();
}
