#include "play/sp-demo.h"

#define REST (1200 * G_TIME_SPAN_MILLISECOND)
#define BETWEEN_MOVES (170 * G_TIME_SPAN_MILLISECOND)
/* Most twists show nothing until the snake has eaten. */
#define MEALS_SKIPPED 4
#define MOST_TICKS_SKIPPED 150
/* A lesson stops at the first of these, which also keeps a long solution's end a secret. */
#define LESSON_TIME (5 * G_TIME_SPAN_SECOND)
#define LESSON_MOVES_WITHOUT_CLOCK 16

SpDemo *
sp_demo_new (const SpRules *rules, SpDemoKind kind)
{
  guint32 seed = kind == SP_DEMO_BOT ? g_random_int () : rules->seed;
  SpGame *game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  SpDemo *demo = g_new (SpDemo, 1);

  *demo = (SpDemo){ .game = game, .line.rest = game->rules->solution };
  if (kind == SP_DEMO_LESSON)
    return demo;

  demo->bot = sp_human_new (game, SP_SKILL_EXPERT, NULL, seed);
  while (game->status == SP_STATUS_PLAYING && game->snakes[0].eaten < MEALS_SKIPPED
         && game->tick < MOST_TICKS_SKIPPED)
    sp_human_play_tick (demo->bot, game);
  return demo;
}

void
sp_demo_free (SpDemo *demo)
{
  g_clear_pointer (&demo->bot, sp_human_free);
  sp_game_free (demo->game);
  g_free (demo);
}

static gboolean
is_over (const SpDemo *demo)
{
  const SpGame *game = demo->game;
  gboolean is_long = sp_game_has_clock (game) ? game->elapsed_us >= LESSON_TIME
                                              : game->tick >= LESSON_MOVES_WITHOUT_CLOCK;

  return game->status != SP_STATUS_PLAYING
         || (demo->bot == NULL && (is_long || *demo->line.rest == '\0'));
}

gint64
sp_demo_get_wait (const SpDemo *demo, gint64 move_us)
{
  const SpGame *game = demo->game;

  if (game->tick == 0 || is_over (demo))
    return REST;
  if (sp_game_has_clock (game))
    return sp_game_get_interval_us (game);
  return demo->bot != NULL ? sp_speed_get_interval_us (&game->rules->speed, 0)
                           : BETWEEN_MOVES + move_us;
}

gboolean
sp_demo_step (SpDemo *demo)
{
  if (is_over (demo))
    return FALSE;
  if (demo->bot == NULL)
    return sp_line_play_move (&demo->line, demo->game);
  sp_human_play_tick (demo->bot, demo->game);
  return TRUE;
}
