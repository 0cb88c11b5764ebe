/* Play that is heavier than Easy. */

#include "bench/paint/sp-bench.h"
#include "engine/sp-mechanic.h"
#include "support/sp-test-pilot.h"

#include <stdio.h>

#define TRIES 2
#define SMOOTH_FRAMES 54

#define CROWD                                                                                      \
  "{ \"name\": \"Crowd\", \"board\": { \"width\": 200, \"height\": 200, \"edges\": \"wrap\" },"    \
  "  \"speed\": { \"moves_per_second\": 60 },"                                                     \
  "  \"foods\": { \"regular\": { \"count\": 30000, \"grow\": 0 } } }"

/* The first on which the bot lasts. */
static guint32
find_lasting_seed (const SpRules *rules, int seconds)
{
  for (guint32 seed = SP_BENCH_SEED;; seed++)
    {
      g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
      g_autoptr (SpTestPilot) pilot = sp_test_pilot_new (game);

      while (game->status == SP_STATUS_PLAYING)
        {
          if (game->elapsed_us > (guint64) (seconds + 2) * G_USEC_PER_SEC)
            return seed;
          sp_game_steer (game, 0, sp_game_get_key (game, 0, sp_test_pilot_choose (pilot, game)));
          sp_game_tick (game);
        }
    }
}

/* Easy with one twist, or with none for 0. FALSE if a key came late and lost the run. */
static gboolean
play_twist (SpMechanicId twist, int seconds, SpPlayFigures *figures)
{
  g_autoptr (SpRules) rules = sp_rules_copy (sp_bench_get_easy ());
  g_autofree char *preset =
      twist != 0 ? g_strdup_printf ("{ \"extends\": \"easy\", \"twists\": { \"%s\": true } }",
                                    sp_mechanics[twist]->id)
                 : g_strdup ("{ \"extends\": \"easy\" }");
  g_autoptr (SpTestApp) app = sp_bench_open (preset, NULL, NULL);
  guint32 seed;

  if (twist != 0)
    sp_rules_add_twist (rules, twist);
  seed = find_lasting_seed (rules, seconds);
  sp_bench_load (app, "my-bench", seed);
  *figures = sp_bench_measure (sp_test_app_get_pid (app), rules, seed, seconds);
  return g_str_equal (sp_test_app_query (app, "phase"), "playing");
}

/* A busy machine drops frames and keys, so it has another try. All zero if each run was lost. */
static SpPlayFigures
measure_twist (SpMechanicId twist, int seconds)
{
  SpPlayFigures best = { 0 };
  SpPlayFigures figures;

  for (int i = 0; i < TRIES && best.frames_a_second < SMOOTH_FRAMES; i++)
    if (play_twist (twist, seconds, &figures) && figures.frames_a_second > best.frames_a_second)
      best = figures;
  return best;
}

/* The ratio is of the CPU for each frame. */
void
sp_bench_twists (int seconds)
{
  SpPlayFigures plain = measure_twist (0, seconds);

  printf ("%-12s %8s %8s %s\n%-12s %8.1f %8.1f\n", "", "CPU, %", "frames/s", "to plain", "plain",
          plain.cpu_percent, plain.frames_a_second);
  for (SpMechanicId twist = SP_FIRST_TWIST; twist < SP_N_MECHANICS; twist++)
    if (twist != SP_TWIST_GRAVITY)
      {
        SpPlayFigures twisted = measure_twist (twist, seconds);

        printf ("%-12s %8.1f %8.1f %8.2f\n", sp_mechanics[twist]->id, twisted.cpu_percent,
                twisted.frames_a_second,
                twisted.cpu_percent / twisted.frames_a_second
                    / (plain.cpu_percent / plain.frames_a_second));
        fflush (stdout);
      }
}

/* The snake does not grow, so it can run straight on for ever. */
void
sp_bench_crowd (int seconds)
{
  g_autoptr (SpTestApp) app = sp_bench_open (CROWD, NULL, NULL);
  SpPlayFigures figures;

  sp_bench_load (app, "my-bench", SP_BENCH_SEED);
  sp_test_press ("space");
  figures = sp_bench_measure (sp_test_app_get_pid (app), NULL, 0, seconds);
  g_assert_cmpstr (sp_test_app_query (app, "phase"), ==, "playing");
  printf ("30,000 foods at 60 moves a second: %.1f%% of a core, %.1f frames a second\n",
          figures.cpu_percent, figures.frames_a_second);
}
