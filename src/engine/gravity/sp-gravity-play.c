#include "engine/gravity/sp-gravity-play.h"

#include "engine/sp-game-private.h"

#include <string.h>

SpGravityPlay *
sp_gravity_play_new (const SpGravityLevel *level)
{
  SpGravityPlay *play = g_new0 (SpGravityPlay, 1);

  play->state = sp_gravity_state_new (level);
  play->before = sp_gravity_state_new (level);
  return play;
}

void
sp_gravity_play_assign (SpGravityPlay *play, const SpGravityPlay *source)
{
  sp_gravity_state_copy_into (play->state, source->state);
  sp_gravity_state_copy_into (play->before, source->before);
  memcpy (&play->trace, &source->trace,
          offsetof (SpGravityTrace, steps) + source->trace.n_steps * sizeof (SpGravityStep));
  play->mover = source->mover;
}

void
sp_gravity_play_free (SpGravityPlay *play)
{
  sp_gravity_state_free (play->state);
  sp_gravity_state_free (play->before);
  g_free (play);
}

static gboolean
is_in_water (const SpGravityLevel *level, const SpGravityPiece *piece)
{
  for (guint i = 0; i < piece->length; i++)
    if (level->ground[sp_gravity_piece_get_spot (piece, i)] == SP_GRAVITY_WATER)
      return TRUE;
  return FALSE;
}

/* The ring has already been turned for the snake that moved. */
static void
show_snake (SpGame *game, guint index)
{
  const SpGravityLevel *level = game->gravity->state->level;
  const SpGravityPiece *piece = &game->gravity->state->pieces[index];
  int lift = is_in_water (level, piece) ? level->stride : 0;
  SpSnake *snake = &game->snakes[index];

  snake->length = piece->length;
  snake->growth_owed = piece->owed;
  sp_snake_edit_segment (snake, 0)->cell = game->board->exit;
  for (guint i = 0; i < piece->length; i++)
    {
      SpCell cell = sp_gravity_level_cell (level, sp_gravity_piece_get_spot (piece, i) - lift);

      sp_snake_edit_segment (snake, i)->cell = cell;
      sp_game_cover_cell (game, index, cell);
    }
  snake->came_from = sp_snake_get_head (snake);
}

static void
mark_crate (SpGame *game, const SpGravityState *state, guint index, guint number)
{
  const SpGravityLevel *level = state->level;
  SpCell start = sp_gravity_level_cell (level, level->pieces[index].start);
  guint joined = number > 0 ? sp_map_get_tile (game->rules, start).joined : 0;

  for (guint i = 0; i < state->pieces[index].length; i++)
    sp_game_set_crate (
        game, sp_gravity_level_cell (level, sp_gravity_piece_get_spot (&state->pieces[index], i)),
        number, joined);
}

static void
show_crates (SpGame *game)
{
  const SpGravityState *state = game->gravity->state;
  const SpGravityState *before = game->gravity->before;

  for (guint i = game->n_snakes; i < state->level->n_pieces; i++)
    if (state->pieces[i].first != before->pieces[i].first)
      mark_crate (game, before, i, 0);
  for (guint i = game->n_snakes; i < state->level->n_pieces; i++)
    if (state->pieces[i].first != before->pieces[i].first)
      mark_crate (game, state, i, i - game->n_snakes + 1);
}

static void
press_plate (SpGame *game, SpCell cell, gboolean is_pressed)
{
  if (game->tiles[cell].active != is_pressed)
    sp_game_announce (game, is_pressed ? "plate-pressed" : "plate-released", cell);
  game->tiles[cell].active = is_pressed;
}

static void
show_tiles (SpGame *game)
{
  const SpGravityState *state = game->gravity->state;
  const SpGravityLevel *level = state->level;

  for (const SpGravityFixture *it = level->keys.all; it < level->portals.all; it++)
    {
      SpCell cell = sp_gravity_level_cell (level, it->spot);

      if (it->tile.kind == SP_GRAVITY_TILE_PLATE)
        press_plate (game, cell, sp_gravity_state_has_piece_at (state, it->spot));
      else if (it->tile.kind == SP_GRAVITY_TILE_DOOR)
        game->tiles[cell].active = state->filling[it->spot] != SP_GRAVITY_SOLID;
      else if (sp_gravity_state_is_gone (state, it))
        sp_game_clear_tile (game, cell);
    }
}

static SpCell
get_step_cell (const SpGame *game, const SpGravityStep *step)
{
  return (guint) step->y < game->board->height ? sp_board_cell (game->board, step->x, step->y)
                                               : SP_NO_CELL;
}

/* Each kind of thing once, however often it happened. */
static void
announce_steps (SpGame *game)
{
  static const char *const names[SP_GRAVITY_STEP_LOSE + 1] = {
    [SP_GRAVITY_STEP_PUSH] = "crate-pushed",    [SP_GRAVITY_STEP_DROP] = "dropped",
    [SP_GRAVITY_STEP_CARRY] = "carried",        [SP_GRAVITY_STEP_LEAVE] = "snake-left",
    [SP_GRAVITY_STEP_SINK] = "crate-sank",      [SP_GRAVITY_STEP_KEY] = "key-taken",
    [SP_GRAVITY_STEP_OPEN] = "door-opened",     [SP_GRAVITY_STEP_CLOSE] = "door-closed",
    [SP_GRAVITY_STEP_CRUMBLE] = "crumble-fell",
  };
  const SpGravityTrace *trace = &game->gravity->trace;
  guint announced = 0;

  for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
    if (names[step->kind] != NULL && (announced & 1U << step->kind) == 0)
      {
        SpCell cell = get_step_cell (game, step);

        announced |= 1U << step->kind;
        sp_game_announce (game, names[step->kind],
                          cell != SP_NO_CELL ? cell
                                             : sp_board_cell (game->board, step->x, step->y - 1));
      }
}

/* Where no one snake is to blame, the first that is still on the board takes it. */
static void
lose (SpGame *game, SpCause cause)
{
  const SpGravityTrace *trace = &game->gravity->trace;

  for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
    if (step->kind == SP_GRAVITY_STEP_LOSE && step->piece < game->n_snakes)
      sp_game_kill (game, step->piece, cause, get_step_cell (game, step));
  for (guint i = 0; i < game->n_snakes && game->cause == SP_CAUSE_NONE; i++)
    if (game->snakes[i].length > 0)
      sp_game_kill (game, i, cause, SP_NO_CELL);
  game->cause = cause;
  game->status = SP_STATUS_LOST;
}

static void
judge (SpGame *game, SpGravityOutcome outcome)
{
  static const SpCause causes[] = {
    [SP_GRAVITY_LOST_SPIKES] = SP_CAUSE_SPIKES,
    [SP_GRAVITY_LOST_FELL] = SP_CAUSE_FELL,
    [SP_GRAVITY_LOST_LETHAL] = SP_CAUSE_LETHAL,
    [SP_GRAVITY_LOST_POISON] = SP_CAUSE_POISON,
  };

  if (outcome == SP_GRAVITY_WON)
    {
      game->status = SP_STATUS_WON;
      game->cause = SP_CAUSE_GOAL;
      game->winner = 0;
    }
  else if (outcome != SP_GRAVITY_SETTLED)
    lose (game, causes[outcome]);
  else if (game->tick >= game->rules->limit.ticks)
    lose (game, SP_CAUSE_LIMIT);
}

static void
lift_snakes (SpGame *game)
{
  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    for (guint i = 0; i < snake->length; i++)
      sp_game_uncover_cell (game, sp_snake_get_segment (snake, i)->cell);
}

static void
show_outcome (SpGame *game, SpGravityOutcome outcome)
{
  for (guint i = 0; i < game->n_snakes; i++)
    show_snake (game, i);
  show_crates (game);
  show_tiles (game);
  announce_steps (game);
  judge (game, outcome);
}

void
sp_gravity_play_start (SpGame *game)
{
  g_autoptr (SpGravityLevel) level = sp_gravity_level_new_for_game (game);
  const SpCellList *spikes = sp_game_list_tiles (game, SP_TILE_SPIKES);

  for (guint i = 0; i < spikes->count; i++)
    game->tiles[spikes->cells[i]].active = TRUE;
  game->gravity = sp_gravity_play_new (level);
  lift_snakes (game);
  show_outcome (game, sp_gravity_state_settle (game->gravity->state, &game->gravity->trace));
}

gboolean
sp_gravity_play_steer (SpGame *game, guint snake, SpDirection direction)
{
  sp_game_clear_turns (game);
  if (!sp_gravity_state_allows (game->gravity->state, snake, direction))
    return FALSE;

  game->snakes[snake].queue[game->snakes[snake].n_queued++] = direction;
  return TRUE;
}

SpProbe
sp_gravity_play_probe (const SpGame *game, guint snake, SpDirection direction)
{
  SpCell head = sp_snake_get_head (&game->snakes[snake]);
  SpCell cell = sp_board_get_neighbor (game->board, head, direction);

  if (!sp_gravity_state_allows (game->gravity->state, snake, direction))
    return (SpProbe){ cell, cell == SP_NO_CELL ? SP_CAUSE_EDGE : SP_CAUSE_WALL, TRUE };
  return (SpProbe){ cell, sp_game_meet_danger (game, snake, cell, 1), FALSE };
}

static void
note_meal (SpGame *game, guint snake, SpCell cell)
{
  const SpGravityState *state = game->gravity->state;
  const SpGravityPiece *before = &game->gravity->before->pieces[snake];
  guint type = sp_game_get_food_at (game, cell)->type;
  const SpFoodType *food = &game->rules->foods[type];
  guint length = before->length + (before->owed + food->grow > 0);
  SpEvent *event = sp_game_add_event (game, SP_EVENT_ATE, snake, cell);

  event->food_type = type;
  event->points = (gint64) state->counts.score - game->snakes[0].score;
  event->segments_lost = MIN (sp_food_type_get_cut (food, length), length - 1);
  sp_snake_edit_segment (&game->snakes[snake], 0)->fed = !sp_food_type_is_hazard (food);
  sp_game_remove_food (game, cell);
  game->snakes[0].score = state->counts.score;
  game->snakes[0].eaten = state->counts.eaten;
}

static void
make_move (SpGame *game, guint index, SpDirection direction)
{
  SpGravityPlay *play = game->gravity;
  SpSnake *snake = &game->snakes[index];
  SpCell next = sp_board_get_neighbor (game->board, sp_snake_get_head (snake), direction);
  gboolean exit_was_open = sp_gravity_state_is_exit_open (play->state);
  SpGravityOutcome outcome;

  sp_gravity_state_copy_into (play->before, play->state);
  outcome = sp_gravity_state_move (play->state, index, direction, &play->trace);
  play->mover = index;
  game->tick++;
  game->n_events = 0;

  /* Every move is an event, since none happens without a key. */
  sp_game_add_event (game, SP_EVENT_TURNED, index, sp_snake_get_head (snake));
  game->snakes[0].turns += direction != snake->direction;
  snake->key = snake->direction = direction;
  lift_snakes (game);
  snake->ring_head++;
  *sp_snake_edit_segment (snake, 0) = (SpSegment){ .direction = direction };
  if (game->cells[next].food > 0)
    note_meal (game, index, next);
  if (!exit_was_open && outcome == SP_GRAVITY_SETTLED && game->board->exit != SP_NO_CELL
      && sp_gravity_state_is_exit_open (play->state))
    sp_game_add_event (game, SP_EVENT_EXIT_OPENED, 0, game->board->exit);
  show_outcome (game, outcome);
}

void
sp_gravity_play_tick (SpGame *game)
{
  for (guint i = 0; i < game->n_snakes; i++)
    if (game->snakes[i].n_queued > 0)
      {
        game->snakes[i].n_queued = 0;
        make_move (game, i, game->snakes[i].queue[0]);
      }
}
