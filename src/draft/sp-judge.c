#include "draft/sp-judge.h"

#include "bot/sp-job.h"
#include "bot/sp-rating.h"
#include "codec/sp-rules-codec.h"
#include "engine/sp-line.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

/* So that a stroke does not start a search for every cell. */
#define SETTLE_MS 120

/* Any line is found much sooner than a good one, so the player hears of it first. */
typedef enum
{
  STAGE_FINDING,
  STAGE_SHORTENING,
  STAGE_RATING,
  STAGE_DONE,
} Stage;

typedef struct
{
  SpRules *level;
  SpSolverBudget budget;
} Search;

struct _SpJudge
{
  GObject parent_instance;

  SpDraft *draft;
  guint milliseconds;
  gboolean active;

  char *fingerprint; /* of the level that the next four are about; NULL with nothing to prove */
  Stage stage;
  gboolean unwinnable;
  gboolean shortest;
  SpRating *rating; /* or NULL */

  guint settle_source;
  GCancellable *search; /* while one runs */
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (SpJudge, sp_judge, G_TYPE_OBJECT)

static void follow_draft (SpJudge *self);

static void
search_free (gpointer search)
{
  sp_rules_unref (((Search *) search)->level);
  g_free (search);
}

static gpointer
solve (gconstpointer question, const SpWatcher *watcher)
{
  Search search = *(const Search *) question;
  g_autoptr (SpGame) game = sp_game_new (search.level, search.level->seed, SP_ASSIST_NONE);

  search.budget.watcher = watcher;
  return sp_solve (game, &search.budget);
}

static gpointer
rate (gconstpointer question, const SpWatcher *watcher)
{
  Search search = *(const Search *) question;
  SpRating *rating = g_new (SpRating, 1);

  search.budget.watcher = watcher;
  sp_rate (search.level, &search.budget, rating);
  return rating;
}

static void
on_rated (gpointer judge, gpointer rating)
{
  SpJudge *self = judge;

  self->rating = rating;
  self->stage = STAGE_DONE;
  follow_draft (self);
}

static void
on_solved (gpointer judge, gpointer answer)
{
  g_autoptr (SpSolution) solution = answer;
  SpJudge *self = judge;
  gboolean can_improve =
      self->stage == STAGE_FINDING && solution->moves != NULL && !solution->shortest;

  self->stage = can_improve ? STAGE_SHORTENING : STAGE_RATING;
  self->unwinnable = solution->verdict == SP_VERDICT_UNSOLVABLE;
  self->shortest = solution->shortest;
  sp_draft_offer_line (self->draft, solution->moves);
  follow_draft (self);
}

static void
start_search (gpointer data)
{
  static const SpJob solving = { solve, search_free, (GDestroyNotify) sp_solution_free };
  static const SpJob rating = { rate, search_free, g_free };
  SpJudge *self = data;
  Search *search = g_new0 (Search, 1);
  gboolean rates = self->stage == STAGE_RATING;

  search->level = sp_rules_copy (sp_draft_get_level (self->draft));
  search->level->solution = rates ? g_strdup (sp_draft_get_proof (self->draft)) : NULL;
  search->budget.milliseconds = self->milliseconds;
  search->budget.any_line = self->stage == STAGE_FINDING;

  self->settle_source = 0;
  sp_job_start (&self->search, rates ? &rating : &solving, search, rates ? on_rated : on_solved,
                self);
}

static void
stop_search (SpJudge *self)
{
  g_clear_handle_id (&self->settle_source, g_source_remove);
  sp_job_stop (&self->search);
}

static void
follow_draft (SpJudge *self)
{
  SpRuling ruling = sp_judge_get_ruling (self);
  g_autofree char *fingerprint = ruling != SP_RULING_FLAWED && ruling != SP_RULING_ENDLESS
                                     ? sp_rules_get_fingerprint (sp_draft_get_level (self->draft))
                                     : NULL;

  if (g_strcmp0 (fingerprint, self->fingerprint) != 0)
    {
      stop_search (self);
      g_free (self->fingerprint);
      self->fingerprint = g_steal_pointer (&fingerprint);
      self->stage = STAGE_FINDING;
      self->unwinnable = FALSE;
      self->shortest = FALSE;
      g_clear_pointer (&self->rating, g_free);
    }

  if (!self->active)
    stop_search (self);
  else if (sp_judge_is_busy (self) && self->settle_source == 0 && self->search == NULL)
    self->settle_source = g_timeout_add_once (SETTLE_MS, start_search, self);
  g_signal_emit (self, changed_signal, 0);
}

static void
sp_judge_finalize (GObject *object)
{
  SpJudge *self = SP_JUDGE (object);

  stop_search (self);
  g_object_unref (self->draft);
  g_free (self->fingerprint);
  g_free (self->rating);

  G_OBJECT_CLASS (sp_judge_parent_class)->finalize (object);
}

static void
sp_judge_class_init (SpJudgeClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_judge_finalize;

  changed_signal = g_signal_new ("changed", SP_TYPE_JUDGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
sp_judge_init (SpJudge *self)
{
}

SpJudge *
sp_judge_new (SpDraft *draft, guint milliseconds)
{
  SpJudge *self = g_object_new (SP_TYPE_JUDGE, NULL);

  self->draft = g_object_ref (draft);
  self->milliseconds = milliseconds;
  g_signal_connect_object (draft, "changed", G_CALLBACK (follow_draft), self, G_CONNECT_SWAPPED);
  follow_draft (self);
  return self;
}

void
sp_judge_set_active (SpJudge *self, gboolean active)
{
  self->active = active;
  follow_draft (self);
}

SpRuling
sp_judge_get_ruling (SpJudge *self)
{
  if (sp_level_problem_is (sp_draft_get_problem (self->draft), SP_FLAW_UNFINISHED))
    return SP_RULING_FLAWED;
  if (!sp_rules_has_goal (sp_draft_get_level (self->draft)))
    return SP_RULING_ENDLESS;
  if (sp_draft_get_proof (self->draft) != NULL)
    return SP_RULING_WINNABLE;
  if (self->unwinnable)
    return SP_RULING_UNWINNABLE;
  return self->stage >= STAGE_RATING ? SP_RULING_UNDECIDED : SP_RULING_SEARCHING;
}

gboolean
sp_judge_is_busy (SpJudge *self)
{
  if (self->stage == STAGE_RATING)
    return sp_draft_get_proof (self->draft) != NULL;
  return self->fingerprint != NULL && self->stage != STAGE_DONE;
}

const SpRating *
sp_judge_get_rating (SpJudge *self)
{
  return self->rating != NULL && self->rating->verdict == SP_VERDICT_SOLVED ? self->rating : NULL;
}

char *
sp_judge_get_title (SpJudge *self)
{
  guint moves;

  switch (sp_judge_get_ruling (self))
    {
    case SP_RULING_FLAWED:
      return g_strdup (sp_draft_get_problem (self->draft)->title);
    case SP_RULING_ENDLESS:
      return g_strdup (_ ("No goal yet"));
    case SP_RULING_WINNABLE:
      moves = sp_line_count_moves (sp_draft_get_proof (self->draft));
      return g_strdup_printf (ngettext ("Winnable in %u move", "Winnable in %u moves", moves),
                              moves);
    case SP_RULING_UNWINNABLE:
      return g_strdup (_ ("Cannot be won"));
    default:
      return g_strdup (_ ("Not known yet"));
    }
}

static char *
describe_problem (const SpLevelProblem *problem, const SpRules *level)
{
  SpSheetSpot spot = sp_sheet_spot_from_cell (level, problem->cell);

  if (problem->cell == SP_NO_CELL)
    return g_strdup (problem->advice);
  /* Translators: advice on a problem of a level, and then its cell. */
  return g_strdup_printf (_ ("%s (Column %d, row %d)"), problem->advice, spot.x + 1, spot.y + 1);
}

char *
sp_judge_get_detail (SpJudge *self)
{
  const SpLevelProblem *problem = sp_draft_get_problem (self->draft);

  if (problem != NULL)
    return describe_problem (problem, sp_draft_get_level (self->draft));

  switch (sp_judge_get_ruling (self))
    {
    case SP_RULING_ENDLESS:
      return g_strdup (_ ("Place food or an exit, or save it as an endless preset."));
    case SP_RULING_SEARCHING:
      return g_strdup (_ ("Looking for a way to win…"));
    case SP_RULING_UNDECIDED:
      return g_strdup (_ ("The search gave up. Win a test to prove it yourself."));
    case SP_RULING_UNWINNABLE:
      return g_strdup (_ ("The solver ruled out every way. Look for dead ends and tight limits."));
    default:
      return g_strdup (self->shortest ? _ ("There is no shorter way.")
                                      : _ ("There may be a shorter way."));
    }
}
