#include "play/sp-playback.h"

#include "play/sp-clock.h"
#include "replay/sp-cursor.h"

/* A game with no clock is shown at a pace that the eye can follow. */
#define UNCLOCKED_INTERVAL (220 * G_TIME_SPAN_MILLISECOND)
#define REST_BETWEEN_ROUNDS G_TIME_SPAN_SECOND

struct _SpPlayback
{
  GObject parent_instance;

  SpReplay *replay;
  guint round;
  SpCursor *cursor;
  gboolean playing;
  double pace;
  SpClock clock;
};

enum
{
  TICKED,
  JUMPED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpPlayback, sp_playback, G_TYPE_OBJECT)

static void
sp_playback_finalize (GObject *object)
{
  SpPlayback *self = SP_PLAYBACK (object);

  sp_cursor_free (self->cursor);
  sp_replay_unref (self->replay);

  G_OBJECT_CLASS (sp_playback_parent_class)->finalize (object);
}

static void
sp_playback_class_init (SpPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_playback_finalize;

  signals[TICKED] = g_signal_new ("ticked", SP_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_INT64);
  signals[JUMPED] = g_signal_new ("jumped", SP_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", SP_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 0);
}

static void
sp_playback_init (SpPlayback *self)
{
  self->pace = 1;
}

SpPlayback *
sp_playback_new (const SpReplay *replay)
{
  SpPlayback *self = g_object_new (SP_TYPE_PLAYBACK, NULL);

  self->replay = sp_replay_ref (replay);
  self->cursor = sp_cursor_new (replay, 0);
  return self;
}

const SpReplay *
sp_playback_get_replay (SpPlayback *self)
{
  return self->replay;
}

const SpGame *
sp_playback_get_game (SpPlayback *self)
{
  return sp_cursor_get_game (self->cursor);
}

guint
sp_playback_get_length (SpPlayback *self)
{
  return sp_cursor_get_length (self->cursor);
}

guint
sp_playback_get_round (SpPlayback *self)
{
  return self->round;
}

gboolean
sp_playback_is_playing (SpPlayback *self)
{
  return self->playing;
}

double
sp_playback_get_pace (SpPlayback *self)
{
  return self->pace;
}

static gboolean
is_at_end_of_round (SpPlayback *self)
{
  return sp_playback_get_game (self)->tick == sp_playback_get_length (self);
}

static gboolean
is_at_end (SpPlayback *self)
{
  return is_at_end_of_round (self) && self->round + 1 == self->replay->n_rounds;
}

static gint64
get_interval (SpPlayback *self)
{
  gint64 interval = sp_game_get_interval_us (sp_playback_get_game (self));

  if (is_at_end_of_round (self))
    return REST_BETWEEN_ROUNDS;
  return (gint64) ((double) (interval > 0 ? interval : UNCLOCKED_INTERVAL) / self->pace);
}

static void
jumped (SpPlayback *self, gint64 now)
{
  self->clock.due = now + get_interval (self);
  g_signal_emit (self, signals[JUMPED], 0);
}

void
sp_playback_set_round (SpPlayback *self, guint round, gint64 now)
{
  SpCursor *old = self->cursor;

  g_return_if_fail (round < self->replay->n_rounds);

  self->round = round;
  self->cursor = sp_cursor_new (self->replay, round);
  jumped (self, now);
  sp_cursor_free (old);
}

void
sp_playback_seek (SpPlayback *self, guint tick, gint64 now)
{
  sp_cursor_seek (self->cursor, tick);
  jumped (self, now);
}

void
sp_playback_set_playing (SpPlayback *self, gboolean playing, gint64 now)
{
  if (self->playing == playing)
    return;

  if (playing && is_at_end (self))
    sp_playback_set_round (self, 0, now);
  self->playing = playing;
  self->clock.due = now + get_interval (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

void
sp_playback_set_pace (SpPlayback *self, double pace)
{
  g_return_if_fail (pace > 0);

  self->pace = pace;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
sp_playback_step (SpPlayback *self, gboolean forward, gint64 now)
{
  sp_playback_set_playing (self, FALSE, now);
  if (forward && sp_cursor_step (self->cursor))
    g_signal_emit (self, signals[TICKED], 0, now);
  else if (!forward && sp_cursor_step_back (self->cursor))
    jumped (self, now);
}

gint64
sp_playback_get_deadline (SpPlayback *self)
{
  return self->playing ? self->clock.due : SP_NO_DEADLINE;
}

void
sp_playback_advance (SpPlayback *self, gint64 now)
{
  if (!self->playing || !sp_clock_wake (&self->clock, now, get_interval (self)))
    return;

  while (self->playing && self->clock.due <= now)
    {
      gint64 due = self->clock.due;

      if (sp_cursor_step (self->cursor))
        {
          self->clock.due += get_interval (self);
          g_signal_emit (self, signals[TICKED], 0, due);
        }
      else if (!is_at_end (self))
        sp_playback_set_round (self, self->round + 1, now);

      if (is_at_end (self))
        sp_playback_set_playing (self, FALSE, now);
    }
}
