/* Why a run ended, or a snake died. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_CAUSE_NONE,
  SP_CAUSE_GOAL,
  SP_CAUSE_FULL,
  SP_CAUSE_EDGE, /* the first of the losses */
  SP_CAUSE_WALL,
  SP_CAUSE_SELF,
  SP_CAUSE_RIVAL,
  SP_CAUSE_LETHAL,
  SP_CAUSE_POISON,
  SP_CAUSE_LIMIT,
  SP_CAUSE_FORFEIT,
  SP_CAUSE_FELL,
  SP_CAUSE_SPIKES,
  SP_CAUSE_MINE,
  SP_CAUSE_TRAPPED,
  SP_CAUSE_STARVED,
  SP_N_CAUSES,
} SpCause;

/* "goal", "edge" and so on; NULL for SP_CAUSE_NONE, and after the last. */
extern const char *const sp_cause_nicks[SP_N_CAUSES + 1];

const char *sp_cause_to_nick (SpCause cause);
gboolean sp_cause_from_nick (const char *nick, SpCause *cause);
/* "Hit a wall" and so on, in the player's language. */
const char *sp_cause_get_label (SpCause cause);
