#include "progress/sp-run-facts.h"

#include "codec/sp-rules-codec.h"
#include "engine/sp-probe.h"

#define COMBO_TICKS 10

/* What a tick's events do not tell, noted before it. */
typedef struct
{
  SpCell head;
  SpCell tail;
  SpDirection direction;
  gboolean danger_ahead;
  SpMechanicSet twists;
  gboolean last_chance[SP_N_DIRECTIONS]; /* the food that way goes after this tick */
} Before;

typedef struct
{
  SpRunFacts *facts;
  guint combo;
  guint last_bite_tick;
  guint tail_chase;
  gboolean corners[2][2];
} Watch;

guint
sp_get_day_number (GDateTime *date)
{
  g_autoptr (GDate) day =
      g_date_new_dmy (g_date_time_get_day_of_month (date), g_date_time_get_month (date),
                      g_date_time_get_year (date));

  return g_date_get_julian (day);
}

static void
raise_to (Watch *watch, SpFact fact, guint64 value)
{
  watch->facts->numbers[fact] = MAX (watch->facts->numbers[fact], value);
}

static Before
look_before (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];
  Before before = { .head = sp_snake_get_head (snake),
                    .tail = sp_snake_get_tail (snake),
                    .direction = snake->direction,
                    .twists = game->in_force & SP_ALL_TWISTS };

  before.danger_ahead = sp_game_probe (game, 0, before.direction).cause != SP_CAUSE_NONE;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    {
      SpCell cell = sp_board_step (game->board, before.head, way);
      const SpFood *food = cell != SP_NO_CELL ? sp_game_get_food_at (game, cell) : NULL;

      before.last_chance[way] = food != NULL && food->last_tick == game->tick + 1;
    }
  return before;
}

static void
watch_turn (Watch *watch, const Before *before, const SpSnake *snake)
{
  guint64 *numbers = watch->facts->numbers;

  numbers[snake->direction == sp_direction_clockwise (before->direction) ? SP_FACT_RIGHT_TURNS
                                                                         : SP_FACT_LEFT_TURNS]++;
  numbers[SP_FACT_CLOSE_CALLS] += before->danger_ahead && snake->alive;
}

static void
watch_bite (Watch *watch, const Before *before, const SpGame *game, const SpEvent *event)
{
  guint64 *numbers = watch->facts->numbers;

  watch->facts->ate[event->food_type]++;
  if (sp_food_type_is_hazard (&game->rules->foods[event->food_type]))
    {
      numbers[SP_FACT_HAZARDS_EATEN]++;
      numbers[SP_FACT_SEGMENTS_LOST] += event->segments_lost;
      return;
    }

  for (SpMechanicSet twists = before->twists; twists != 0;)
    if (watch->facts->eaten_with[sp_mechanic_set_pop (&twists) - SP_FIRST_TWIST]++ == 0)
      numbers[SP_FACT_TWISTS]++;
  numbers[SP_FACT_LAST_MOMENT_BITES] += before->last_chance[game->snakes[0].direction];
  watch->combo = game->tick - watch->last_bite_tick <= COMBO_TICKS ? watch->combo + 1 : 1;
  watch->last_bite_tick = game->tick;
  raise_to (watch, SP_FACT_COMBO, watch->combo);
}

static void
watch_move (Watch *watch, const Before *before, const SpGame *game)
{
  const SpBoard *board = game->board;
  const SpSnake *snake = &game->snakes[0];
  guint64 *numbers = watch->facts->numbers;
  SpCell head = sp_snake_get_head (snake);
  SpCell next_door = sp_board_get_neighbor (board, before->head, snake->direction);
  guint unwrapped_x = sp_board_x (board, before->head) + sp_direction_dx (snake->direction);
  guint unwrapped_y = sp_board_y (board, before->head) + sp_direction_dy (snake->direction);
  guint x = sp_board_x (board, head);
  guint y = sp_board_y (board, head);

  numbers[SP_FACT_WRAPS] += unwrapped_x >= board->width || unwrapped_y >= board->height;
  numbers[SP_FACT_PORTALS] +=
      next_door != SP_NO_CELL && board->tiles[next_door].kind == SP_TILE_PORTAL;
  numbers[SP_FACT_CROSSINGS] += game->cells[head].segments > 1;

  watch->tail_chase = head == before->tail ? watch->tail_chase + 1 : 0;
  raise_to (watch, SP_FACT_TAIL_CHASE, watch->tail_chase);

  if ((x == 0 || x == board->width - 1) && (y == 0 || y == board->height - 1))
    {
      numbers[SP_FACT_CORNERS] += !watch->corners[x > 0][y > 0];
      watch->corners[x > 0][y > 0] = TRUE;
    }
}

static void
watch_state (Watch *watch, const SpGame *game)
{
  guint interval = sp_game_get_interval_us (game);

  raise_to (watch, SP_FACT_LONGEST, game->snakes[0].length);
  raise_to (watch, SP_FACT_COVERAGE,
            MIN (100, 100 * game->n_covered / MAX (game->board->n_reachable, 1)));
  /* An interval is rounded to the microsecond, which must not make 22 a second into 21. */
  if (interval > 0)
    raise_to (watch, SP_FACT_TOP_SPEED, G_USEC_PER_SEC / (interval - 1));
}

static void
watch_run (SpRunFacts *facts, const SpReplay *replay)
{
  const SpRound *round = &replay->rounds[0];
  g_autoptr (SpGame) game = sp_game_new (replay->rules, round->seed, replay->assists);
  const SpSnake *snake = &game->snakes[0];
  Watch watch = { .facts = facts };
  guint64 unassisted_us = 0;

  watch_state (&watch, game);
  for (guint tick = 0; tick < round->result.ticks; tick++)
    {
      Before before = look_before (game);

      unassisted_us += sp_speed_get_interval_us (&replay->rules->speed, snake->score);
      sp_round_play_tick (round, game);
      if (snake->direction != before.direction)
        watch_turn (&watch, &before, snake);
      for (guint i = 0; i < game->n_events; i++)
        if (game->events[i].type == SP_EVENT_ATE)
          watch_bite (&watch, &before, game, &game->events[i]);
      if (snake->moved)
        watch_move (&watch, &before, game);
      watch_state (&watch, game);
    }
  facts->numbers[SP_FACT_TURNS] = snake->turns;
  /* Or with the clock taken away every run would be the quickest, and none a long one. */
  if ((replay->assists & SP_ASSIST_ON_KEY) && !replay->rules->speed.on_key)
    facts->numbers[SP_FACT_SECONDS] = unassisted_us / G_USEC_PER_SEC;
}

static SpRunFacts *
make_common_facts (const SpReplay *replay, SpMode mode)
{
  SpRunFacts *facts = g_new0 (SpRunFacts, 1);
  const SpRules *rules = replay->rules;
  guint64 elapsed_us = 0;

  facts->rules = rules;
  facts->ate = g_new0 (guint, rules->n_foods);
  facts->needs_naming = mode == SP_MODE_VERSUS;
  facts->words[SP_FACT_PLAYED] = rules->id;
  facts->words[SP_FACT_KIND] = sp_kind_to_nick (rules->kind);
  facts->words[SP_FACT_CATEGORY] = rules->kind == SP_KIND_CHALLENGE ? rules->category : NULL;
  facts->words[SP_FACT_MODE] = sp_fact_get_keyword (SP_FACT_MODE, mode);
  facts->words[SP_FACT_CAUSE] = sp_cause_to_nick (sp_replay_get_result (replay)->cause);
  facts->words[SP_FACT_MEDAL] = sp_fact_get_keyword (SP_FACT_MEDAL, SP_MEDAL_NONE);
  facts->numbers[SP_FACT_STARS] = rules->stars;
  facts->numbers[SP_FACT_ASSISTED] = replay->assists != SP_ASSIST_NONE;
  facts->numbers[SP_FACT_SNAKES] = replay->n_snakes;
  for (guint i = 0; i < replay->n_rounds; i++)
    {
      facts->numbers[SP_FACT_TICKS] += replay->rounds[i].result.ticks;
      elapsed_us += replay->rounds[i].result.elapsed_us;
    }
  facts->numbers[SP_FACT_SECONDS] = elapsed_us / G_USEC_PER_SEC;
  return facts;
}

SpRunFacts *
sp_run_facts_new (const SpReplay *replay, const SpRunContext *context)
{
  SpRunFacts *facts = make_common_facts (replay, context->mode);
  const SpResult *result = sp_replay_get_result (replay);

  if (context->unranked)
    {
      facts->words[SP_FACT_MODE] = "rewound";
      facts->needs_naming = TRUE;
    }
  facts->numbers[SP_FACT_WON] = result->status == SP_STATUS_WON;
  facts->numbers[SP_FACT_BEAT_GHOST] = context->beat_ghost != FALSE;
  facts->numbers[SP_FACT_PEOPLE] = 1;
  facts->numbers[SP_FACT_SCORE] = result->snakes[0].score;
  facts->numbers[SP_FACT_LENGTH] = result->snakes[0].length;
  facts->numbers[SP_FACT_EATEN] = result->snakes[0].eaten;
  watch_run (facts, replay);
  return facts;
}

SpRunFacts *
sp_run_facts_new_for_match (const SpReplay *replay, const guint skills[SP_MAX_PLAYERS])
{
  SpRunFacts *facts = make_common_facts (replay, SP_MODE_VERSUS);
  int winner =
      sp_replay_get_result (replay)->status == SP_STATUS_WON ? sp_replay_get_winner (replay) : -1;

  facts->numbers[SP_FACT_WON] = winner >= 0 && skills[winner] == 0;
  for (guint i = 0; i < replay->n_snakes; i++)
    {
      facts->numbers[SP_FACT_PEOPLE] += skills[i] == 0;
      facts->numbers[SP_FACT_BOT_SKILL] = MAX (facts->numbers[SP_FACT_BOT_SKILL], skills[i]);
      if ((int) i != winner)
        facts->numbers[SP_FACT_ROUNDS_LOST] += sp_replay_count_wins (replay, i);
    }
  return facts;
}

void
sp_run_facts_free (SpRunFacts *facts)
{
  g_free (facts->ate);
  g_free (facts);
}
