/* What steers the solver's choice among positions. No proof rests on any of it. */

#pragma once

#include "bot/sp-survey.h"

/* Added to the guess for a position that looks lost. */
#define SP_TRAP_TICKS 100000

/* Not if a meal can take the head out of a dead end, or it can pass through its body. */
gboolean sp_can_be_shut_in (const SpRules *rules);
/* Ticks to add to the guess, if the surveyed snake lacks room for @ticks_needed more moves. */
guint64 sp_judge_room (SpSurvey *survey, guint64 ticks_needed);
/* As in SpEstimate. @turns is 0 where they do not matter. */
guint sp_hash_kind (const SpGame *game, guint turns);
guint sp_hash_family (const SpGame *game);
