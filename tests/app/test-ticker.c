/* The one timer, on a real main loop. The linker sends its clock_gettime() here, so that the
 * machine can seem to have slept. */

#include "app/sp-ticker.h"
#include "play/sp-test-session.h"

#include <time.h>

static time_t seconds_asleep;

int __real_clock_gettime (clockid_t clock, struct timespec *time);
int __wrap_clock_gettime (clockid_t clock, struct timespec *time);

int
__wrap_clock_gettime (clockid_t clock, struct timespec *time)
{
  int result = __real_clock_gettime (clock, time);

  if (clock == CLOCK_BOOTTIME)
    time->tv_sec += seconds_asleep;
  return result;
}

static SpPhase
get_phase (Play *play)
{
  return sp_run_get_phase (sp_session_get_run (play->session));
}

static void
start_loop (Play *play)
{
  play->now = g_get_monotonic_time ();
  play_press (play, " ");
}

static void
wait_for_tick_or_pause (Play *play)
{
  guint tick = play_game (play)->tick;

  while (play_game (play)->tick == tick && get_phase (play) == SP_PHASE_PLAYING)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_sleep_pauses (Play *play, gconstpointer data)
{
  SpTicker *ticker = sp_ticker_new (play->session);

  play_start (play, "loop");
  start_loop (play);
  seconds_asleep++;
  wait_for_tick_or_pause (play);
  assert_at (play, "game paused loop");
  sp_ticker_free (ticker);
}

static void
test_earlier_sleep_is_forgotten (Play *play, gconstpointer data)
{
  SpTicker *ticker = sp_ticker_new (play->session);

  play_start (play, "loop");
  seconds_asleep++;
  start_loop (play);
  wait_for_tick_or_pause (play);
  assert_at (play, "game playing loop");
  sp_ticker_free (ticker);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  play_add ("/ticker/sleep-pauses", test_sleep_pauses);
  play_add ("/ticker/earlier-sleep-is-forgotten", test_earlier_sleep_is_forgotten);
  return g_test_run ();
}
