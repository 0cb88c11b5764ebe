/* What conditions can ask about one finished run or match, found by playing its replay. */

#pragma once

#include "content/sp-facts.h"
#include "progress/sp-rewards.h"
#include "replay/sp-replay.h"

typedef enum
{
  SP_MODE_PLAIN,
  SP_MODE_CHALLENGE,
  SP_MODE_PRACTICE,
  SP_MODE_DAILY,
  SP_MODE_VERSUS,
  SP_MODE_CUSTOM,
  SP_MODE_PATH,
} SpMode;

/* What a replay does not say about its run. All zero is a plain, new run. */
typedef struct
{
  SpMode mode;
  guint streak; /* SP_MODE_CHALLENGE: wins in a row, with this run if it was won */
  gboolean beat_ghost;
  gboolean unranked;           /* rewound or taken over: pays and ranks nothing */
  gboolean hinted;             /* a win is bronze at most */
  guint first_day;             /* on which it began; 0 for that of the replay's date */
  guint seats[SP_MAX_PLAYERS]; /* who steers each snake; only kept for a suspended run */
  SpReplay *ghost;             /* that is being raced, or NULL; only kept for a suspended run */
  const char *continues;       /* the id of the suspended run that this one went on from, or NULL */
} SpRunContext;

typedef struct
{
  const SpRules *rules;          /* the replay's, which must outlive this */
  guint64 numbers[SP_N_FACTS];   /* and flags */
  const char *words[SP_N_FACTS]; /* for facts that are ids; may be NULL */
  guint *ate;                    /* for each of the rules' foods */
  guint eaten_with[SP_N_TWISTS]; /* from SP_FIRST_TWIST on */
  gboolean needs_naming;         /* counts only for a condition that names its mode */
} SpRunFacts;

/* From 1 January of the year 1, in the date's own time zone. */
guint sp_get_day_number (GDateTime *date);

SpRunFacts *sp_run_facts_new (const SpReplay *replay, const SpRunContext *context);
SpRunFacts *sp_run_facts_new_for_match (const SpReplay *replay, const guint skills[SP_MAX_PLAYERS]);
void sp_run_facts_free (SpRunFacts *facts);
