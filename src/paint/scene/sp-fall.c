#include "paint/scene/sp-fall.h"

#define FIRST_DROP_US 130000
#define FASTEST_DROP_US 28000
#define CARRY_US 170000
#define SWALLOW_CELL_US 65000
#define LONGEST_SWALLOW_US 480000
#define LONGEST_FALL_US 2000000
#define SQUASH_US 190000
/* How far below its last row a snake floats in the water, in cells. */
#define AFLOAT 0.2

static const SpGravityStep *
get_steps_end (const SpGame *game)
{
  return game->gravity->trace.steps + game->gravity->trace.n_steps;
}

static int
get_pause (const SpFall *fall, const SpGravityStep *step)
{
  guint length = fall->game->gravity->before->pieces[step->piece].length;

  if (step->kind == SP_GRAVITY_STEP_LEAVE)
    return (int) MIN ((length + 1) * SWALLOW_CELL_US, LONGEST_SWALLOW_US);
  return step->kind == SP_GRAVITY_STEP_CARRY ? CARRY_US : 0;
}

SpFall
sp_fall_plan (const SpGame *game)
{
  SpFall fall = { .game = game };
  guint last = MIN (game->gravity->trace.n_drops, SP_FALL_MOST_BEATS - 1);

  for (guint beat = 0; beat <= last && fall.starts[beat] < LONGEST_FALL_US; beat++)
    {
      /* The distance fallen grows with the square of the time. */
      double span = beat == 0 ? SP_FALL_MOVE_US : FIRST_DROP_US * (sqrt (beat) - sqrt (beat - 1));
      int pause = 0;

      for (const SpGravityStep *step = game->gravity->trace.steps; step < get_steps_end (game);
           step++)
        if (step->beat == beat)
          pause = MAX (pause, get_pause (&fall, step));
      fall.ends[beat] = fall.starts[beat] + (int) MAX (span, FASTEST_DROP_US);
      fall.starts[beat + 1] = fall.ends[beat + 1] = fall.ends[beat] + pause;
      fall.n_beats++;
    }
  return fall;
}

int
sp_fall_get_length (const SpFall *fall)
{
  return fall->starts[fall->n_beats];
}

static int
get_end (const SpFall *fall, guint beat)
{
  return fall->ends[MIN (beat, fall->n_beats)];
}

int
sp_fall_get_time (const SpFall *fall, const SpGravityStep *step)
{
  return get_end (fall, step->beat);
}

/* Whether the pieces are still shown by the trace, rather than as the game has them. */
static gboolean
is_playing (const SpFall *fall, gint64 time)
{
  const SpGravityTrace *trace = &fall->game->gravity->trace;
  gboolean is_whole = !trace->cut_short && trace->n_drops < fall->n_beats;

  return time < sp_fall_get_length (fall) + (is_whole ? SP_FALL_AFTERMATH_US : 0);
}

static int
get_lowest_row (const SpGravityLevel *level, const SpGravityPiece *piece)
{
  int lowest = 0;

  for (guint i = 0; i < piece->length; i++)
    lowest = MAX (lowest, sp_gravity_level_y (level, sp_gravity_piece_get_spot (piece, i)));
  return lowest;
}

static gboolean
is_afloat (const SpGame *game, guint piece)
{
  const SpGravityState *state = game->gravity->state;

  return get_lowest_row (state->level, &state->pieces[piece]) >= (int) game->board->height;
}

GArray *
sp_fall_list_cells (const SpFall *fall, guint piece, gint64 time)
{
  const SpGame *game = fall->game;
  gboolean playing = is_playing (fall, time);
  const SpGravityState *state = playing ? game->gravity->before : game->gravity->state;
  int lift = !playing && is_afloat (game, piece) ? state->level->stride : 0;
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (SpCell));

  for (guint i = 0; i < state->pieces[piece].length; i++)
    {
      SpCell cell = sp_gravity_level_cell (
          state->level, sp_gravity_piece_get_spot (&state->pieces[piece], i) - lift);

      g_array_append_val (cells, cell);
    }
  for (const SpGravityStep *step = game->gravity->trace.steps; step < get_steps_end (game); step++)
    if (playing && step->piece == piece && step->kind == SP_GRAVITY_STEP_MOVE)
      {
        SpCell head = sp_board_get_neighbor (game->board, g_array_index (cells, SpCell, 0),
                                             game->snakes[piece].direction);

        g_array_set_size (g_array_prepend_val (cells, head), step->count);
      }
    else if (playing && step->piece == piece && step->kind == SP_GRAVITY_STEP_EAT)
      g_array_set_size (cells, step->count);
  return cells;
}

/* How many beats have been played, with a part of one. */
static double
count_beats (const SpFall *fall, gint64 time)
{
  double beats = 0;

  for (guint beat = 0; beat < fall->n_beats; beat++)
    {
      double part = sp_saturate ((double) (time - fall->starts[beat])
                                 / (fall->ends[beat] - fall->starts[beat]));

      beats += beat == 1 ? part * part : part;
    }
  return beats;
}

/* How much of the pause after a step has passed; below 0 before it, and over 1 after it. */
static double
get_pause_part (const SpFall *fall, const SpGravityStep *step, gint64 time)
{
  return (double) (time - sp_fall_get_time (fall, step)) / get_pause (fall, step);
}

/* It goes under, and a snake comes up again. */
static void
plunge (SpFallPose *pose, double part, gboolean floats)
{
  double under = sp_saturate (part);

  pose->splash = part < 1 ? under : 0;
  if (floats)
    pose->shift.by.y += (AFLOAT - 1) * sp_ease_in_out (under)
                        + 0.5 * sin (G_PI * sp_ease_out (under)) * (1 - under);
  else
    {
      pose->shift.by.y += 2 * sp_ease_out (under);
      pose->opacity *= 1 - sp_ease_out (under);
    }
}

SpFallPose
sp_fall_get_pose (const SpFall *fall, guint piece, gint64 time)
{
  const SpGame *game = fall->game;
  double beats = count_beats (fall, time);
  SpFallPose pose = { .opacity = 1 };
  guint n_drops = 0;
  int landing = 0;

  if (!is_playing (fall, time))
    return (SpFallPose){ .shift.by.y = is_afloat (game, piece) ? AFLOAT : 0, .opacity = 1 };

  for (const SpGravityStep *step = game->gravity->trace.steps; step < get_steps_end (game); step++)
    {
      double since = (double) (time - sp_fall_get_time (fall, step));
      double share = 0;

      if (step->piece != piece)
        continue;

      switch (step->kind)
        {
        case SP_GRAVITY_STEP_PUSH:
          share = sp_saturate (beats);
          break;
        case SP_GRAVITY_STEP_DROP:
          share = CLAMP (beats - step->beat, 0, step->count);
          n_drops += step->count;
          landing = get_end (fall, step->beat + step->count - 1);
          break;
        case SP_GRAVITY_STEP_CARRY:
          share = get_pause_part (fall, step, time) >= 0.5;
          pose.opacity *= sp_saturate (fabs (2 * get_pause_part (fall, step, time) - 1));
          break;
        case SP_GRAVITY_STEP_LEAVE:
          pose.swallowed = sp_saturate (get_pause_part (fall, step, time))
                           * (game->gravity->before->pieces[piece].length + 1);
          n_drops = 0;
          break;
        case SP_GRAVITY_STEP_SINK:
        case SP_GRAVITY_STEP_LOSE:
          if (step->kind == SP_GRAVITY_STEP_SINK || is_afloat (game, piece))
            plunge (&pose, since / SP_FALL_AFTERMATH_US, step->kind == SP_GRAVITY_STEP_LOSE);
          n_drops = 0;
          break;
        default:
          break;
        }
      pose.shift.by.x += share * step->dx;
      pose.shift.by.y += share * step->dy;
    }

  if (n_drops > 0 && time > landing && time < landing + SQUASH_US)
    pose.shift.squash = MIN (0.24, 0.09 + 0.035 * n_drops)
                        * sin (G_PI * sp_ease_out ((double) (time - landing) / SQUASH_US));
  pose.opacity = sp_quantize (pose.opacity, 16);
  return pose;
}
