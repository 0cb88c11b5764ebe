#include "window/sp-test-playing.h"

#include "bot/sp-solver.h"
#include "play/sp-lookup.h"
#include "support/sp-test-files.h"
#include "support/sp-test-pilot.h"

#define MAX_LOSSES 8
#define MAX_PILOT_TICKS 2000
#define MAX_SOLVER_STATES 2000000
#define QUEUE_LENGTH 3
#define GUARD_MS 400

typedef struct
{
  SpTestApp *app;
  SpGame *game; /* the real one, as last seen */
  char *line;   /* wins from line_tick on; NULL when there is no plan */
  guint line_tick;
  guint busy_until; /* the tick that takes the last of the turns that were pressed */
} Player;

void
sp_test_steer (const char *moves)
{
  static const char *const names[] = { "Up", "Right", "Down", "Left" };
  g_autoptr (GString) keys = g_string_new (NULL);
  SpDirection direction;

  for (const char *move = moves; sp_direction_from_letter (*move, &direction); move++)
    g_string_append_printf (keys, "%s%s", move == moves ? "" : " ", names[direction]);
  if (keys->len > 0)
    sp_test_press (keys->str);
}

void
sp_test_wait_for_result (SpTestApp *app)
{
  sp_test_app_wait_for (app, "phase", "over");
  sp_test_pass_time (GUARD_MS);
}

static guint
get_number (JsonNode *state, const char *path)
{
  return (guint) json_node_get_int (sp_test_json_find (state, path));
}

static gboolean
has_text (JsonNode *state, const char *path, const char *text)
{
  return g_strcmp0 (json_node_get_string (sp_test_json_find (state, path)), text) == 0;
}

static char *
ask_pilot (const SpGame *start)
{
  g_autoptr (SpGame) game = sp_game_copy (start);
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);
  g_autoptr (GString) line = g_string_new (NULL);

  while (game->status == SP_STATUS_PLAYING && line->len < MAX_PILOT_TICKS)
    {
      sp_game_steer (game, 0, sp_test_pilot_choose (pilot, game));
      sp_game_tick (game);
      g_string_append_c (line, sp_direction_to_letter (game->snakes[0].direction));
    }
  return game->status == SP_STATUS_WON ? g_strdup (line->str) : NULL;
}

static char *
find_line (const SpGame *game)
{
  const SpSolverBudget budget = { .states = MAX_SOLVER_STATES, .any_line = TRUE };
  g_autoptr (SpSolution) solution = NULL;
  char *line = ask_pilot (game);

  if (line != NULL)
    return line;
  solution = sp_solve (game, &budget);
  return g_strdup (solution->moves);
}

static gboolean
looks_like (const SpGame *game, JsonNode *state)
{
  const SpSnake *snake = &game->snakes[0];
  SpCell head = sp_snake_get_segment (snake, 0)->cell;

  return game->tick == get_number (state, "game.tick")
         && (guint) sp_board_x (game->board, head) == get_number (state, "game.snakes.0.body.0.0")
         && (guint) sp_board_y (game->board, head) == get_number (state, "game.snakes.0.body.0.1")
         && has_text (state, "game.snakes.0.direction", sp_direction_to_nick (snake->direction));
}

static void
play_until (SpGame *game, guint tick)
{
  while (game->tick < tick && game->status == SP_STATUS_PLAYING)
    sp_game_tick (game);
}

/* Works out before which tick the turns arrived. FALSE if no answer fits what is on screen. */
static gboolean
catch_up (Player *player, const char *turns, JsonNode *state)
{
  guint now = get_number (state, "game.tick");

  for (guint arrival = player->game->tick; arrival <= now; arrival++)
    {
      g_autoptr (SpGame) game = sp_game_copy (player->game);
      SpDirection direction;

      play_until (game, arrival);
      for (const char *turn = turns; sp_direction_from_letter (*turn, &direction); turn++)
        sp_game_steer (game, 0, direction);
      play_until (game, now);
      if (!looks_like (game, state))
        continue;

      if (arrival > player->game->tick)
        g_clear_pointer (&player->line, g_free);
      if (*turns != '\0')
        player->busy_until = arrival + (guint) strlen (turns);
      sp_game_assign (player->game, game);
      return TRUE;
    }
  return FALSE;
}

/* Whether the snake has only gone straight on where the line does. */
static gboolean
is_on_line (const Player *player)
{
  guint done = player->game->tick - player->line_tick;
  char facing = sp_direction_to_letter (player->game->snakes[0].direction);

  if (player->line == NULL || done >= strlen (player->line))
    return FALSE;
  for (guint tick = MAX (player->busy_until, player->line_tick); tick < player->game->tick; tick++)
    if (player->line[tick - player->line_tick] != facing)
      return FALSE;
  return TRUE;
}

/* The turns of the next ticks, as far as they follow one another. NULL if no line wins. */
static char *
choose_turns (Player *player)
{
  char facing = sp_direction_to_letter (player->game->snakes[0].direction);
  const char *next;
  gsize count = 0;

  if (player->game->tick < player->busy_until)
    return g_strdup ("");

  if (!is_on_line (player))
    {
      g_free (player->line);
      player->line = find_line (player->game);
      player->line_tick = player->game->tick;
    }
  if (player->line == NULL)
    return NULL;

  next = player->line + (player->game->tick - player->line_tick);
  while (count < QUEUE_LENGTH && next[count] != '\0' && next[count] != facing)
    facing = next[count++];
  return g_strndup (next, count);
}

static gboolean
race_the_clock (Player *player)
{
  for (;;)
    {
      g_autofree char *turns = choose_turns (player);
      g_autoptr (JsonNode) state = NULL;

      if (turns == NULL)
        return FALSE;
      if (*turns == '\0')
        sp_test_pass_time (8);
      sp_test_steer (turns);

      state = sp_test_app_get_state (player->app);
      if (!catch_up (player, turns, state) || player->game->status != SP_STATUS_PLAYING)
        return has_text (state, "game.status", "won");

      /* The game pauses itself when it was kept waiting for a second, and forgets its turns. */
      if (has_text (state, "phase", "paused"))
        {
          sp_game_clear_turns (player->game);
          g_clear_pointer (&player->line, g_free);
          player->busy_until = 0;
          sp_test_press ("space");
        }
    }
}

static SpAssists
get_assists (SpTestApp *app)
{
  g_autofree char *long_timers = sp_test_app_get_setting (app, "assist-long-timers");

  return g_strcmp0 (long_timers, "true") == 0 ? SP_ASSIST_LONG_TIMERS : SP_ASSIST_NONE;
}

static gboolean
try_to_win (SpTestApp *app, const SpRules *rules)
{
  g_autoptr (JsonNode) state = sp_test_app_get_state (app);
  g_autoptr (SpGame) game = sp_game_new (rules, get_number (state, "game.seed"), get_assists (app));
  Player player = { .app = app, .game = game };
  gboolean won = TRUE;

  g_assert_true (catch_up (&player, "", state));
  player.line = find_line (game);
  player.line_tick = game->tick;
  g_assert_nonnull (player.line);

  if (has_text (state, "phase", "ready") || has_text (state, "phase", "paused"))
    sp_test_press ("space");
  if (JSON_NODE_HOLDS_NULL (sp_test_json_find (state, "game.interval_us")))
    sp_test_steer (player.line);
  else
    won = race_the_clock (&player);
  g_free (player.line);
  return won;
}

guint
sp_test_win_rules (SpTestApp *app, const SpRules *rules)
{
  guint losses = 0;

  for (; !try_to_win (app, rules); losses++)
    {
      g_assert_cmpuint (losses, <, MAX_LOSSES);
      sp_test_pass_time (GUARD_MS);
      sp_test_wait_until (
          (sp_test_press ("ctrl+r"), g_str_equal (sp_test_app_query (app, "phase"), "ready")));
    }
  return losses;
}

guint
sp_test_win (SpTestApp *app)
{
  g_autofree char *shipped = sp_test_source_path ("data/content");
  const SpContentSources sources = { shipped, sp_test_app_get_content_folder (app), NULL };
  g_autoptr (SpCatalog) catalog = sp_catalog_load (&sources, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) rules = sp_look_up_rules (catalog, sp_test_app_query (app, "id"), &error);

  g_assert_no_error (error);
  return sp_test_win_rules (app, rules);
}
