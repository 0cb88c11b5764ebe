/* The ways to play, each of which says what follows a result. The session asks a run's mode and
 * never its screen, so a new way to play is one more constant here. */

#pragma once

#include "progress/sp-store.h"

/* Versus and the editor have a run only while a match or a test is being played. */
typedef enum
{
  SP_SCREEN_MENU,
  SP_SCREEN_GAME,
  SP_SCREEN_CHALLENGE_MODE,
  SP_SCREEN_CHALLENGE_SELECTION,
  SP_SCREEN_PRACTICE,
  SP_SCREEN_REPLAY,
  SP_SCREEN_VERSUS,
  SP_SCREEN_EDITOR,
  SP_SCREEN_CUSTOM_GAME,
  SP_N_SCREENS,
} SpScreen;

/* What a mode may look at to choose the next rules. */
typedef struct
{
  const SpRules *last; /* NULL before the first */
  const SpCatalog *catalog;
  const GPtrArray *challenges; /* in the order of Challenge Selection */
  SpStore *store;
  GRand *rand;
  GQueue *recent_ids; /* of the challenges drawn lately, oldest first */
} SpNextQuery;

typedef struct
{
  SpScreen screen;
  SpScreen back_screen; /* where leaving leads */
  SpMode filed_as;
  gboolean is_test;       /* nothing is filed or kept, and no assist applies: a win is a proof */
  gboolean counts_streak; /* so a result is final: it cannot be undone or retried */
  gboolean offers_rewind;
  gboolean offers_solution;
  gboolean offers_next; /* a win leads on to what choose_next gives, and a loss to a retry */

  /* Optional. The rules that follow a result, borrowed from the catalogue, or NULL. */
  const SpRules *(*choose_next) (SpNextQuery *query);
  /* In a series they load by themselves after this delay. With 0, the result card offers them. */
  gint64 next_delay;
} SpPlayMode;

/* The trial that is listed after these rules. NULL if they are no trial, or the last. */
const SpRules *sp_find_next_trial (const SpCatalog *catalog, const SpRules *rules);

extern const SpPlayMode sp_single_mode;
extern const SpPlayMode sp_path_mode;
extern const SpPlayMode sp_streak_mode; /* Challenge Mode */
extern const SpPlayMode sp_practice_mode;
extern const SpPlayMode sp_custom_mode; /* a mix from Custom Game */
extern const SpPlayMode sp_versus_mode;
extern const SpPlayMode sp_test_mode; /* a level from the editor */

/* The mode in which a suspended run goes on. */
const SpPlayMode *sp_play_mode_find (SpMode filed_as);
