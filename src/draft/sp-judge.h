/* Works out, on another thread, whether a draft can be won and how hard it is, and offers it the
 * lines that it finds.
 *
 * Each edit that changes play cancels the search and starts another.
 *
 * Signal: "changed", after any change of the draft's and when a search ends.
 */

#pragma once

#include "bot/sp-rating.h"
#include "draft/sp-draft.h"

typedef enum
{
  SP_RULING_FLAWED,  /* see the draft's problem */
  SP_RULING_ENDLESS, /* it has no goal */
  SP_RULING_SEARCHING,
  SP_RULING_UNDECIDED, /* the search ran out of time */
  SP_RULING_UNWINNABLE,
  SP_RULING_WINNABLE, /* see the draft's proof */
} SpRuling;

#define SP_TYPE_JUDGE (sp_judge_get_type ())
G_DECLARE_FINAL_TYPE (SpJudge, sp_judge, SP, JUDGE, GObject)

/* A search gives up after @milliseconds. */
SpJudge *sp_judge_new (SpDraft *draft, guint milliseconds);

/* It searches only while active, which it is not at first. */
void sp_judge_set_active (SpJudge *self, gboolean active);

SpRuling sp_judge_get_ruling (SpJudge *self);
/* Whether it has more to do, such as shortening a line. */
gboolean sp_judge_is_busy (SpJudge *self);
/* NULL until a winnable level has been rated. It holds until the next "changed". */
const SpRating *sp_judge_get_rating (SpJudge *self);

/* "Winnable in 34 moves", and a sentence to go under it. Both are translated, and the caller's. */
char *sp_judge_get_title (SpJudge *self);
char *sp_judge_get_detail (SpJudge *self);
