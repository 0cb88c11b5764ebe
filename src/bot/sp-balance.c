#include "bot/sp-balance.h"

#include "bot/sp-human.h"
#include "engine/sp-line.h"

#include <string.h>

/* Over a quarter of an hour at the usual speeds. */
#define SPARE_TICKS 10000
#define TICKS_BETWEEN_CHECKS 8
/* For each skill and way of playing, to see which suits it. */
#define PRACTICE_GAMES 32

typedef struct
{
  const SpRules *rules;
  guint32 seed;
  const SpWatcher *watcher;
  SpBalance *balance;
  GThread *caller;
  const char *lines[SP_N_SKILLS]; /* that each plays by heart, or NULL */
  gint next;                      /* atomic: the next game that nobody has taken */
  gint cancelled;                 /* atomic */
  gint64 deadline;
  gboolean *is_finished; /* for each game, in the order of next */
} Job;

/* Only the thread that was called talks to the watcher. */
static const SpWatcher *
get_watcher (const Job *job)
{
  return g_thread_self () == job->caller ? job->watcher : NULL;
}

/* Also tells the watcher how far the job is, since one game can take long. */
static gboolean
must_stop (Job *job)
{
  const SpWatcher *watcher = get_watcher (job);
  guint total = job->balance->n_games * SP_N_SKILLS;

  if (watcher != NULL && watcher->on_progress != NULL)
    watcher->on_progress (CLAMP ((guint) g_atomic_int_get (&job->next), 1, total) - 1, total,
                          watcher->data);
  if (sp_watcher_is_cancelled (watcher))
    g_atomic_int_set (&job->cancelled, TRUE);
  return g_atomic_int_get (&job->cancelled)
         || (job->deadline > 0 && g_get_monotonic_time () > job->deadline);
}

static SpBotGame
play (Job *job, SpSkill skill, const char *line, guint number)
{
  const SpRules *rules = job->rules;
  SpRandom random = { (guint64) job->seed << 32 | number };
  guint32 seed = rules->kind == SP_KIND_CHALLENGE ? rules->seed : sp_random_next (&random);
  g_autoptr (SpGame) game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  g_autoptr (SpHuman) human = sp_human_new (game, skill, line, sp_random_next (&random));
  const SpSnake *snake = &game->snakes[0];

  while (game->status == SP_STATUS_PLAYING && game->tick < job->balance->max_ticks
         && (game->tick % TICKS_BETWEEN_CHECKS != 0 || !must_stop (job)))
    sp_human_play_tick (human, game);

  return (SpBotGame){ game->status, game->cause,   snake->score,
                      snake->eaten, snake->length, game->tick };
}

/* The shortest line can be harder on the hands than a lazy one, and players settle on what works.
 */
static gboolean
does_better_by_heart (Job *job, SpSkill skill, const char *line)
{
  guint losses_to_match = 0;

  for (guint i = 1; i <= PRACTICE_GAMES; i++)
    losses_to_match += play (job, skill, line, -i).status != SP_STATUS_WON;
  /* No more games than decide it: by sight, a puzzle can be circled until the game is stopped. */
  for (guint i = 1; i <= PRACTICE_GAMES && losses_to_match > 0; i++)
    losses_to_match -= play (job, skill, NULL, -i).status != SP_STATUS_WON;
  return losses_to_match == 0;
}

static gpointer
play_share (gpointer data)
{
  Job *job = data;
  guint total = job->balance->n_games * SP_N_SKILLS;

  for (guint index; (index = g_atomic_int_add (&job->next, 1)) < total && !must_stop (job);)
    {
      SpSkill skill = index % SP_N_SKILLS;
      SpBotGame outcome = play (job, skill, job->lines[skill], index / SP_N_SKILLS);

      job->balance->outcomes[skill][index / SP_N_SKILLS] = outcome;
      job->is_finished[index] =
          outcome.status != SP_STATUS_PLAYING || outcome.ticks == job->balance->max_ticks;
    }
  return NULL;
}

static void
play_on_every_core (Job *job)
{
  g_autoptr (GPtrArray) helpers = g_ptr_array_new ();

  for (guint i = 1; i < g_get_num_processors (); i++)
    g_ptr_array_add (helpers, g_thread_new ("balance", play_share, job));
  play_share (job);
  for (guint i = 0; i < helpers->len; i++)
    g_thread_join (helpers->pdata[i]);
}

static const char *
find_winning_line (const SpRules *rules)
{
  g_autoptr (SpGame) game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);

  return rules->solution != NULL && sp_play_line (game, rules->solution) ? rules->solution : NULL;
}

SpBalance *
sp_balance_new (const SpRules *rules, guint n_games, guint32 seed, const SpWatcher *watcher)
{
  return sp_balance_new_within (rules, n_games, seed, 0, watcher);
}

SpBalance *
sp_balance_new_within (const SpRules *rules, guint n_games, guint32 seed, guint milliseconds,
                       const SpWatcher *watcher)
{
  g_autoptr (SpBalance) balance = g_new0 (SpBalance, 1);
  g_autofree gboolean *is_finished = g_new0 (gboolean, (gsize) n_games * SP_N_SKILLS + 1);
  Job job = {
    .rules = rules,
    .seed = seed,
    .watcher = watcher,
    .balance = balance,
    .caller = g_thread_self (),
    .deadline =
        milliseconds > 0 ? g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND : 0,
    .is_finished = is_finished,
  };
  guint n_finished = 0;
  const char *line = find_winning_line (rules);

  balance->n_games = n_games;
  balance->max_ticks =
      SPARE_TICKS + MAX (rules->goal.survive_ticks, line != NULL ? strlen (line) : 0);
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    {
      balance->outcomes[skill] = g_new0 (SpBotGame, n_games);
      if (line != NULL && does_better_by_heart (&job, skill, line))
        job.lines[skill] = line;
    }

  play_on_every_core (&job);
  while (is_finished[n_finished])
    n_finished++;
  balance->n_games = n_finished / SP_N_SKILLS;
  return job.cancelled || balance->n_games == 0 ? NULL : g_steal_pointer (&balance);
}

void
sp_balance_free (SpBalance *balance)
{
  for (SpSkill skill = 0; skill < SP_N_SKILLS; skill++)
    g_free (balance->outcomes[skill]);
  g_free (balance);
}

guint
sp_balance_count_wins (const SpBalance *balance, SpSkill skill)
{
  guint n_wins = 0;

  for (guint i = 0; i < balance->n_games; i++)
    n_wins += balance->outcomes[skill][i].status == SP_STATUS_WON;
  return n_wins;
}
