#include "app/sp-ticker.h"

#include <time.h>

/* More than the two clocks can drift between being read. */
#define SHORTEST_SLEEP (G_TIME_SPAN_SECOND / 2)

/* A source with a ready time, because g_timeout_add() counts in whole milliseconds from whenever it
 * is called, and a tick is due at an exact time. */
struct _SpTicker
{
  GSource source;

  SpSession *session;
  gulong handler;
  gint64 time_asleep;
};

/* The monotonic clock stands still while the machine is suspended; the boot clock does not. */
static gint64
get_time_asleep (void)
{
  struct timespec boot;

  clock_gettime (CLOCK_BOOTTIME, &boot);
  return boot.tv_sec * G_USEC_PER_SEC + boot.tv_nsec / 1000 - g_get_monotonic_time ();
}

static void
arm (SpTicker *ticker)
{
  if (g_source_get_ready_time (&ticker->source) == SP_NO_DEADLINE)
    ticker->time_asleep = get_time_asleep ();
  g_source_set_ready_time (&ticker->source, sp_session_get_deadline (ticker->session));
}

static gboolean
dispatch (GSource *source, GSourceFunc callback, gpointer data)
{
  SpTicker *ticker = (SpTicker *) source;
  gint64 time_asleep = get_time_asleep ();
  gboolean slept = time_asleep - ticker->time_asleep > SHORTEST_SLEEP;

  ticker->time_asleep = time_asleep;
  if (slept)
    sp_session_interrupt (ticker->session, g_get_monotonic_time ());
  sp_session_advance (ticker->session, g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

SpTicker *
sp_ticker_new (SpSession *session)
{
  static GSourceFuncs functions = { .dispatch = dispatch };
  SpTicker *ticker = (SpTicker *) g_source_new (&functions, sizeof (SpTicker));

  ticker->session = g_object_ref (session);
  ticker->handler =
      g_signal_connect_swapped (session, "deadline-changed", G_CALLBACK (arm), ticker);
  g_source_set_static_name (&ticker->source, "ticker");
  g_source_attach (&ticker->source, NULL);
  arm (ticker);
  return ticker;
}

void
sp_ticker_free (SpTicker *ticker)
{
  g_clear_signal_handler (&ticker->handler, ticker->session);
  g_clear_object (&ticker->session);
  g_source_destroy (&ticker->source);
  g_source_unref (&ticker->source);
}
