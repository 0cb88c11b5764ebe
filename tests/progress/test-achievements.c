/* One player earns every shipped achievement, by real games that are filed in a store.
 *
 * A feat is tried on one seed after another, so that the tests outlast changes to the bots.
 */

#include "bot/sp-rival.h"
#include "daily/sp-daily.h"
#include "progress/sp-test-progress.h"
#include "support/sp-test-pilot.h"

#define MAX_TRIES 300
#define ROUNDS_TO_WIN 3
#define FAR G_MAXUINT16

typedef struct
{
  SpCatalog *catalog;
  SpStore *store;
  int day;
} Career;

/* Overrides the pilot's choice, or returns it. */
typedef SpDirection (*Style) (const SpGame *game, SpDirection choice);

static gboolean
is_safe (const SpGame *game, SpCell cell)
{
  return cell != SP_NO_CELL && game->board->tiles[cell].kind == SP_TILE_FLOOR
         && game->cells[cell].segments == 0;
}

/* The first step of a shortest way there, and its length. Searches cells and directions. */
static guint
find_way (const SpGame *game, SpCell target, gboolean may_turn_left, SpDirection *first)
{
  typedef struct
  {
    SpCell cell;
    SpDirection direction;
    SpDirection first;
    guint length;
  } Step;
  gsize n_states = (gsize) game->board->n_cells * SP_N_DIRECTIONS;
  g_autofree Step *queue = g_new (Step, n_states + 1);
  g_autofree guint8 *seen = g_new0 (guint8, n_states);
  guint n_queued = 1;

  queue[0] = (Step){ sp_snake_get_head (&game->snakes[0]), game->snakes[0].direction, *first, 0 };
  for (const Step *at = queue; at < queue + n_queued; at++)
    {
      const SpDirection ways[] = { at->direction, sp_direction_clockwise (at->direction),
                                   sp_direction_anticlockwise (at->direction) };

      if (at->cell == target && at->length > 0)
        {
          *first = at->first;
          return at->length;
        }
      for (guint i = 0; i < (may_turn_left ? 3 : 2); i++)
        {
          SpCell cell = sp_board_step (game->board, at->cell, ways[i]);

          if (is_safe (game, cell) && !seen[cell * SP_N_DIRECTIONS + ways[i]])
            {
              seen[cell * SP_N_DIRECTIONS + ways[i]] = TRUE;
              queue[n_queued++] =
                  (Step){ cell, ways[i], at->length > 0 ? at->first : ways[i], at->length + 1 };
            }
        }
    }
  return FAR;
}

static const SpFood *
find_food (const SpGame *game, const char *id)
{
  for (guint i = 0; i < game->n_foods; i++)
    if (g_str_equal (game->rules->foods[game->foods[i].type].id, id))
      return &game->foods[i];
  return NULL;
}

static SpDirection
go_for (const SpGame *game, const char *id, SpDirection choice)
{
  if (find_food (game, id) != NULL)
    find_way (game, find_food (game, id)->cell, TRUE, &choice);
  return choice;
}

static SpDirection
eat_gems (const SpGame *game, SpDirection choice)
{
  return game->snakes[0].length > 30 ? go_for (game, "toxic", choice) : choice;
}

static SpDirection
eat_skulls (const SpGame *game, SpDirection choice)
{
  return go_for (game, "lethal", choice);
}

static SpDirection
circle (const SpGame *game, SpDirection choice)
{
  return sp_direction_clockwise (game->snakes[0].direction);
}

static SpDirection
waste_away (const SpGame *game, SpDirection choice)
{
  return go_for (game, "toxic", circle (game, choice));
}

static SpDirection
go_straight (const SpGame *game, SpDirection choice)
{
  return game->snakes[0].direction;
}

static SpDirection
circle_when_fed (const SpGame *game, SpDirection choice)
{
  return game->snakes[0].length >= 4 ? circle (game, choice) : choice;
}

static SpDirection
circle_when_long (const SpGame *game, SpDirection choice)
{
  return game->snakes[0].length >= 6 ? circle (game, choice) : choice;
}

static SpDirection
circle_as_ghost (const SpGame *game, SpDirection choice)
{
  return sp_game_get_effect_ticks_left (game, 0, SP_EFFECT_PHASE) > 0
             ? circle (game, choice)
             : go_for (game, "phase", choice);
}

static SpDirection
turn_only_right (const SpGame *game, SpDirection choice)
{
  find_way (game, game->foods[0].cell, FALSE, &choice);
  return choice;
}

static SpDirection
follow_the_edge (const SpGame *game, SpDirection choice)
{
  SpCell ahead =
      sp_board_step (game->board, sp_snake_get_head (&game->snakes[0]), game->snakes[0].direction);

  return is_safe (game, ahead) ? go_straight (game, choice) : circle (game, choice);
}

static SpDirection
dawdle (const SpGame *game, SpDirection choice)
{
  const SpFood *apple = find_food (game, "regular");

  return find_way (game, apple->cell, TRUE, &choice) + 1 < sp_game_get_food_ticks_left (game, apple)
             ? circle (game, choice)
             : choice;
}

static SpReplay *
record (const Career *career, const SpRules *rules, guint32 seed, Style style, guint ticks)
{
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
  g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);
  g_autoptr (GDateTime) date = sp_test_date_new (career->day);

  while (game->status == SP_STATUS_PLAYING && game->tick < ticks)
    {
      SpDirection choice = sp_test_pilot_choose (pilot, game);

      sp_game_steer (game, 0, style != NULL ? style (game, choice) : choice);
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
  sp_game_forfeit (game);
  return sp_recorder_to_replay (recorder, game, NULL, date);
}

static void
file_run (const Career *career, const SpReplay *replay, SpRunContext context)
{
  sp_outcome_free (sp_store_file_run (career->store, career->catalog, replay, &context));
}

static gboolean
has_won (const Career *career, const char *id)
{
  g_auto (GStrv) won = sp_store_list_won_achievements (career->store);

  return g_strv_contains ((const char *const *) won, id);
}

static void
perform_feats (Career *career)
{
  static const struct
  {
    const char *achievement;
    const char *rules;
    Style style;
    guint ticks;
  } feats[] = {
    { "snake-novice", "novice", NULL, 1000 },
    { "snake-apprentice", "apprentice", NULL, 1000 },
    { "snake-journeyman", "journeyman", NULL, 1000 },
    { "snake-master", "master", NULL, 1000 },
    { "quick-study", "novice", NULL, 120 },
    { "clockwise", "novice", turn_only_right, 500 },
    { "tail-chaser", "novice", circle_when_fed, 60 },
    { "four-corners", "medium", follow_the_edge, 120 },
    { "nick-of-time", "easy", dawdle, 220 },
    { "iron-stomach", "hard", eat_gems, 2500 },
    { "shed-skin", "hard", eat_gems, 2500 },
    { "curiosity", "hard", eat_skulls, 500 },
    { "wasted-away", "hard", waste_away, 500 },
    { "gordian-knot", "carnival", circle_as_ghost, 150 },
    { "hard-1000", "hard", NULL, 3000 },
    { "medium-1200", "medium", NULL, 6000 },
    { "long-haul", "medium", NULL, 6000 },
    { "easy-1500", "easy", NULL, 4000 },
    { "carnival-1500", "carnival", NULL, 1500 },
    { "labyrinth-600", "labyrinth", NULL, 1500 },
    { "zen-800", "zen", NULL, 300 },
    { "world-serpent", "zen", NULL, 300 },
    { "feeding-frenzy", "zen", NULL, 300 },
    { "twist-lantern", "fireflies", NULL, 1000 },
    { "twist-statues", "catacombs", NULL, 1000 },
    { "twist-hunger", "avalanche", NULL, 600 },
    { "twist-rockfall", "avalanche", NULL, 600 },
    { "twist-mirror", "kaleidoscope", NULL, 1000 },
    { "twist-sampler", "kaleidoscope", NULL, 1000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (feats); i++)
    for (guint32 seed = 0; seed < MAX_TRIES && !has_won (career, feats[i].achievement); seed++)
      {
        g_autoptr (SpReplay) replay =
            record (career, sp_catalog_find_rules (career->catalog, feats[i].rules), seed,
                    feats[i].style, feats[i].ticks);

        file_run (career, replay, (SpRunContext){ 0 });
      }
}

/* What only takes persistence: the same games over again, day after day. */
static void
persist (Career *career)
{
  static const struct
  {
    const char *rules;
    Style style;
    guint times;
    SpRunContext context;
  } habits[] = {
    { "novice", go_straight, 1, { 0 } },
    { "novice", circle_when_long, 1, { 0 } },
    { "novice", NULL, 1, { .unranked = TRUE } },
    { "labyrinth", NULL, 30, { .beat_ghost = TRUE } },
    { "master", NULL, 30, { 0 } },
    { "zen", NULL, 100, { 0 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (habits); i++)
    {
      g_autoptr (SpReplay) replay =
          record (career, sp_catalog_find_rules (career->catalog, habits[i].rules), 1,
                  habits[i].style, 1000);

      for (guint time = 0; time < habits[i].times; time++)
        file_run (career, replay, habits[i].context);
    }
}

static void
file_line (const Career *career, const SpRules *rules, const char *line, SpRunContext context)
{
  g_autoptr (SpReplay) replay =
      sp_test_record_keys (rules, SP_ASSIST_NONE, line, career->day, FALSE);

  file_run (career, replay, context);
}

static void
play_challenges (Career *career)
{
  const GPtrArray *challenges = sp_catalog_get_challenges (career->catalog);

  file_line (career, sp_catalog_find_rules (career->catalog, "labyrinth"), "U.........",
             (SpRunContext){ 0 });
  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *rules = challenges->pdata[i];

      file_line (career, rules, rules->solution,
                 (SpRunContext){ .mode = SP_MODE_CHALLENGE, .streak = i + 1 });
    }
}

static void
play_dailies (Career *career)
{
  for (; career->day < 30; career->day++)
    {
      g_autoptr (GDate) day = g_date_new_dmy (career->day + 1, G_DATE_MARCH, 2030);
      g_autoptr (SpRules) rules = sp_daily_new_rules (day);

      file_line (career, rules, rules->solution, (SpRunContext){ .mode = SP_MODE_DAILY });
    }
}

/* The first seat plays as well as an expert does. The others are experts too, or never turn. */
static void
play_round (SpGame *game, SpRecorder *recorder, gboolean opposed, guint32 whim)
{
  g_autoptr (SpRival) person = sp_rival_new (game, SP_SKILL_EXPERT, whim);
  g_autoptr (SpRival) bots = sp_rival_new (game, SP_SKILL_EXPERT, ~whim);

  while (game->status == SP_STATUS_PLAYING)
    {
      for (guint i = 0; i < (opposed ? game->n_snakes : 1); i++)
        sp_game_steer (game, i, sp_rival_choose (i == 0 ? person : bots, game, i));
      sp_game_tick (game);
      sp_recorder_note_tick (recorder, game);
    }
}

/* The first match that the first seat wins. */
static SpReplay *
record_match (const Career *career, const SpRules *arena, gboolean opposed)
{
  g_autoptr (GDateTime) date = sp_test_date_new (career->day);

  for (guint32 seed = 0; seed < MAX_TRIES; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (arena, seed, SP_ASSIST_NONE);
      g_autoptr (SpRecorder) recorder = sp_recorder_new (game);
      guint wins[SP_MAX_PLAYERS] = { 0 };

      play_round (game, recorder, opposed, seed);
      while (game->winner < 0 || ++wins[game->winner] < ROUNDS_TO_WIN)
        {
          g_autoptr (SpGame) ended = game;

          game = sp_game_new (arena, ++seed, SP_ASSIST_NONE);
          sp_recorder_next_round (recorder, ended, game);
          play_round (game, recorder, opposed, seed);
        }
      if (game->winner == 0)
        return sp_recorder_to_replay (recorder, game, NULL, date);
    }
  g_assert_not_reached ();
}

/* Leaves the first and the last head, as a match of two does. */
static SpRules *
seat_two (const SpRules *arena)
{
  SpRules *seated = sp_rules_copy (arena);
  g_autoptr (SpBoard) board = sp_board_new (arena);

  g_ref_string_release (seated->map);
  seated->map = g_ref_string_new (arena->map);
  seated->map[board->starts[1].head] = seated->map[board->starts[2].head] = SP_MAP_FLOOR;
  return seated;
}

static void
play_versus (Career *career)
{
  const SpRules *arena = sp_catalog_get_arenas (career->catalog)->pdata[0];
  g_autoptr (SpRules) for_two = seat_two (arena);
  g_autoptr (SpReplay) duel = record_match (career, for_two, TRUE);
  g_autoptr (SpReplay) party = record_match (career, arena, FALSE);

  sp_outcome_free (sp_store_file_match (career->store, career->catalog, duel,
                                        (guint[SP_MAX_PLAYERS]){ 3, 0 }, NULL));
  g_assert_false (has_won (career, "first-duel"));
  sp_outcome_free (sp_store_file_match (career->store, career->catalog, duel,
                                        (guint[SP_MAX_PLAYERS]){ 0, 3 }, NULL));
  for (guint i = 0; i < 19; i++)
    sp_outcome_free (sp_store_file_match (career->store, career->catalog, party,
                                          (guint[SP_MAX_PLAYERS]){ 0 }, NULL));
}

static void
do_deeds (Career *career)
{
  g_autoptr (GDateTime) date = sp_test_date_new (career->day);

  for (guint i = 0; i < 10; i++)
    for (SpDeed deed = SP_DEED_LEVEL_SAVED; deed <= SP_DEED_REWOUND; deed++)
      sp_outcome_free (sp_store_note_deed (career->store, career->catalog, deed, date));
}

static void
test_all_can_be_earned (void)
{
  static void (*const stages[]) (Career * career) = { perform_feats, persist,     play_challenges,
                                                      play_dailies,  play_versus, do_deeds };
  g_autoptr (SpCatalog) catalog = sp_test_catalog_new (NULL);
  g_autoptr (SpStore) store = sp_store_new_read_only (g_get_user_data_dir ());
  const GPtrArray *achievements = sp_catalog_get_achievements (catalog);
  Career career = { catalog, store, 0 };
  g_autoptr (GString) missing = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (stages); i++)
    stages[i](&career);

  g_assert_cmpuint (achievements->len, >=, 50);
  for (guint i = 0; i < achievements->len; i++)
    {
      const SpAchievement *achievement = achievements->pdata[i];
      SpUnlockState state = sp_store_get_achievement_state (store, catalog, achievement);

      if (!state.unlocked)
        g_string_append_printf (missing, "%s (%u of %u) ", achievement->id, (guint) state.current,
                                (guint) state.target);
    }
  g_assert_cmpstr (missing->str, ==, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/achievements/all-can-be-earned", test_all_can_be_earned);
  return g_test_run ();
}
