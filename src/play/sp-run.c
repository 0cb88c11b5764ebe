#include "play/sp-run-private.h"

#include "engine/gravity/sp-gravity-play.h"
#include "play/sp-words.h"

/* Nobody wants to wait for bots to finish a round among themselves. */
#define BOTS_ALONE_PACE 3
#define BOTS_ALONE_INTERVAL (120 * G_TIME_SPAN_MILLISECOND)

static guint signals[SP_RUN_N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpRun, sp_run, G_TYPE_OBJECT)

static void
sp_run_finalize (GObject *object)
{
  SpRun *self = SP_RUN (object);

  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    g_clear_pointer (&self->bots[i], sp_rival_free);
  sp_run_drop_hint (self);
  g_clear_pointer (&self->hint, sp_hint_free);
  g_array_unref (self->kept_keys);
  g_hash_table_unref (self->slid_over);
  g_clear_pointer (&self->ghost, sp_cursor_free);
  g_clear_pointer (&self->ghost_replay, sp_replay_unref);
  g_clear_pointer (&self->recorder, sp_recorder_free);
  g_clear_pointer (&self->game, sp_game_free);

  G_OBJECT_CLASS (sp_run_parent_class)->finalize (object);
}

static void
sp_run_class_init (SpRunClass *klass)
{
  static const struct
  {
    const char *name;
    GType argument;
  } kinds[SP_RUN_N_SIGNALS] = {
    [SP_RUN_PHASE_CHANGED] = { "phase-changed", G_TYPE_NONE },
    [SP_RUN_TICKED] = { "ticked", G_TYPE_INT64 },
    [SP_RUN_STEERED] = { "steered", G_TYPE_NONE },
    [SP_RUN_BUMPED] = { "bumped", G_TYPE_UINT },
    [SP_RUN_CHOSE] = { "chose", G_TYPE_NONE },
    [SP_RUN_HINT_CHANGED] = { "hint-changed", G_TYPE_NONE },
    [SP_RUN_JUMPED] = { "jumped", G_TYPE_NONE },
    [SP_RUN_FINISHED] = { "finished", G_TYPE_NONE },
  };

  G_OBJECT_CLASS (klass)->finalize = sp_run_finalize;
  for (guint i = 0; i < SP_RUN_N_SIGNALS; i++)
    signals[i] =
        g_signal_new (kinds[i].name, SP_TYPE_RUN, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, kinds[i].argument != G_TYPE_NONE ? 1 : 0, kinds[i].argument);
}

static void
sp_run_init (SpRun *self)
{
  self->slid_over = g_hash_table_new (NULL, NULL);
  self->kept_keys = g_array_new (FALSE, FALSE, sizeof (SpInput));
}

void
sp_run_emit (SpRun *self, SpRunSignal signal)
{
  g_signal_emit (self, signals[signal], 0);
}

void
sp_run_emit_bumped (SpRun *self, SpDirection way)
{
  g_signal_emit (self, signals[SP_RUN_BUMPED], 0, way);
}

void
sp_run_drop_hint (SpRun *self)
{
  sp_job_stop (&self->hint_search);
  self->hint_state = SP_HINT_NONE;
}

/* The snake that moved last, or if that has left the board, the next that has not. */
static void
choose_last_mover (SpRun *self)
{
  const SpGame *game = self->game;

  if (game->gravity == NULL)
    return;

  self->chosen = game->gravity->mover;
  for (guint i = 0; i < game->n_snakes && game->snakes[self->chosen].length == 0; i++)
    self->chosen = (self->chosen + 1) % game->n_snakes;
}

SpRun *
sp_run_new (const SpRules *rules, guint32 seed, SpAssists assists)
{
  SpRun *self = g_object_new (SP_TYPE_RUN, NULL);
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();

  self->first_day = sp_get_day_number (now);
  self->game = sp_game_new (rules, seed, assists);
  self->recorder = sp_recorder_new (self->game);
  choose_last_mover (self);
  sp_clock_reset (&self->clock, sp_run_get_interval (self));
  return self;
}

SpRun *
sp_run_new_continuing (const SpSuspendedRun *kept)
{
  SpRun *self = g_object_new (SP_TYPE_RUN, NULL);

  self->game = sp_game_copy (kept->game);
  self->recorder = sp_recorder_new_from_replay (kept->replay);
  self->first_day = kept->context.first_day;
  self->was_hinted = kept->context.hinted;
  self->phase = self->game->status == SP_STATUS_PLAYING ? SP_PHASE_PAUSED : SP_PHASE_OVER;
  choose_last_mover (self);
  sp_clock_reset (&self->clock, sp_run_get_interval (self));
  return self;
}

SpRun *
sp_run_new_taking_over (const SpReplay *replay, guint round, guint tick)
{
  SpRun *self = sp_run_new (replay->rules, replay->rounds[round].seed, replay->assists);
  g_autoptr (SpCursor) cursor = sp_cursor_new (replay, round);
  const SpGame *recorded = sp_cursor_get_game (cursor);

  /* It stops short of a tick that ends the game, since that would leave nothing to play. */
  while (self->game->tick < tick && sp_cursor_step (cursor)
         && (recorded->status == SP_STATUS_PLAYING || recorded->cause == SP_CAUSE_FORFEIT))
    {
      sp_round_play_tick (&replay->rounds[round], self->game);
      sp_recorder_note_tick (self->recorder, self->game);
    }
  choose_last_mover (self);
  sp_clock_reset (&self->clock, sp_run_get_interval (self));
  return self;
}

void
sp_run_set_ghost (SpRun *self, const SpReplay *ghost)
{
  g_return_if_fail (self->ghost == NULL);

  self->ghost_replay = sp_replay_ref (ghost);
  self->ghost = sp_cursor_new (ghost, 0);
  sp_cursor_seek (self->ghost, self->game->tick);
}

static void
seat_bots (SpRun *self)
{
  for (guint i = 0; i < self->game->n_players; i++)
    {
      SpSeat seat = self->match.seats[i];

      g_clear_pointer (&self->bots[i], sp_rival_free);
      if (sp_seat_is_bot (seat))
        self->bots[i] = sp_rival_new (self->game, (SpSkill) (seat - SP_SEAT_BOT_BEGINNER),
                                      self->game->seed + i);
    }
}

void
sp_run_set_match (SpRun *self, const SpMatch *match)
{
  g_return_if_fail (sp_match_count_snakes (match) == self->game->n_players);

  self->match = *match;
  seat_bots (self);
}

void
sp_run_replace_game (SpRun *self, SpGame *game)
{
  SpGame *old = self->game;

  self->game = game;
  if (self->ghost != NULL)
    sp_cursor_seek (self->ghost, game->tick);
  sp_clock_reset (&self->clock, sp_run_get_interval (self));
  sp_run_emit (self, SP_RUN_JUMPED);
  sp_game_free (old);
}

void
sp_run_open_round (SpRun *self, guint32 seed)
{
  SpGame *next = sp_game_new (self->game->rules, seed, self->game->assists);

  sp_recorder_next_round (self->recorder, self->game, next);
  self->match.round++;
  sp_run_replace_game (self, next);
  seat_bots (self);
}

void
sp_run_play_tick (SpRun *self, gint64 due)
{
  for (guint i = 0; i < self->game->n_players; i++)
    if (self->bots[i] != NULL && self->game->snakes[i].alive)
      sp_game_steer (self->game, i, sp_rival_choose (self->bots[i], self->game, i));
  if (self->ghost != NULL)
    sp_cursor_step (self->ghost);

  sp_game_tick (self->game);
  sp_recorder_note_tick (self->recorder, self->game);
  choose_last_mover (self);
  sp_run_drop_hint (self);
  if (sp_run_get_match (self) != NULL && self->game->winner >= 0)
    self->match.wins[self->game->winner]++;
  g_signal_emit (self, signals[SP_RUN_TICKED], 0, due);
}

/* The pointer means a way on the board, whatever has become of the keys. With two keys, Left and
 * Right are the snake's own and Up goes straight on. */
SpDirection
sp_run_read_direction (SpRun *self, guint snake, const SpInput *input)
{
  SpDirection key = input->direction;
  SpDirection way = sp_game_get_key (self->game, snake, key);
  gboolean is_sideways = key == SP_DIRECTION_LEFT || key == SP_DIRECTION_RIGHT;

  if (input->source == SP_SEAT_EMPTY)
    return key;
  if (!(self->game->assists & SP_ASSIST_TWO_KEYS))
    return way;
  return (sp_snake_get_intent (&self->game->snakes[snake]) + (is_sideways ? way : key))
         % SP_N_DIRECTIONS;
}

static guint
count_people (SpRun *self, gboolean living_only)
{
  guint count = 0;

  for (guint i = 0; i < self->game->n_players; i++)
    count +=
        !sp_seat_is_bot (self->match.seats[i]) && (self->game->snakes[i].alive || !living_only);
  return count;
}

guint
sp_run_get_pace (SpRun *self)
{
  gboolean people_are_out = count_people (self, TRUE) == 0 && count_people (self, FALSE) > 0;

  return people_are_out && self->game->status == SP_STATUS_PLAYING ? BOTS_ALONE_PACE : 1;
}

gint64
sp_run_get_interval (SpRun *self)
{
  gint64 interval = sp_game_get_interval_us (self->game);

  if (interval == 0 && count_people (self, TRUE) == 0)
    interval = BOTS_ALONE_INTERVAL;
  return interval / sp_run_get_pace (self);
}

const SpGame *
sp_run_get_game (SpRun *self)
{
  return self->game;
}

guint
sp_run_get_first_day (SpRun *self)
{
  return self->first_day;
}

SpPhase
sp_run_get_phase (SpRun *self)
{
  return self->phase;
}

guint
sp_run_get_chosen_snake (SpRun *self)
{
  return self->chosen;
}

guint
sp_run_get_count (SpRun *self)
{
  return self->count;
}

const SpMatch *
sp_run_get_match (SpRun *self)
{
  return self->match.seats[0] != SP_SEAT_EMPTY ? &self->match : NULL;
}

gboolean
sp_run_ended_well (SpRun *self)
{
  int winner = self->game->winner;

  if (sp_run_get_match (self) == NULL)
    return sp_game_ended_well (self->game);
  return winner >= 0 && !sp_seat_is_bot (self->match.seats[winner]);
}

const SpGame *
sp_run_get_ghost (SpRun *self)
{
  return self->ghost != NULL ? sp_cursor_get_game (self->ghost) : NULL;
}

gint64
sp_run_get_lead (SpRun *self)
{
  g_return_val_if_fail (self->ghost != NULL, 0);

  return (gint64) self->game->snakes[0].score - sp_run_get_ghost (self)->snakes[0].score;
}

gboolean
sp_run_beat_ghost (SpRun *self)
{
  const SpGame *game = self->game;
  const SpResult *ghost;

  if (self->ghost_replay == NULL)
    return FALSE;

  ghost = sp_replay_get_result (self->ghost_replay);
  if (!sp_rules_has_goal (game->rules)
      || (game->status != SP_STATUS_WON && ghost->status != SP_STATUS_WON))
    return game->snakes[0].score > ghost->snakes[0].score;
  return game->status == SP_STATUS_WON
         && (ghost->status != SP_STATUS_WON || game->tick < ghost->ticks);
}

SpReplay *
sp_run_to_replay (SpRun *self, const char *player_name)
{
  g_autoptr (GDateTime) date = g_date_time_new_now_local ();
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (SP_MAX_PLAYERS, g_free, TRUE);

  for (guint i = 0; i < self->game->n_players; i++)
    g_ptr_array_add (names, sp_run_get_match (self) != NULL
                                ? sp_match_name_snake (&self->match, i)
                                : g_strdup (player_name != NULL ? player_name : ""));
  return sp_recorder_to_replay (self->recorder, self->game, (const char *const *) names->pdata,
                                date);
}
