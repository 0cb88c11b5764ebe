#include "engine/sp-cause.h"

#include <glib/gi18n.h>

const char *const sp_cause_nicks[SP_N_CAUSES + 1] = {
  [SP_CAUSE_GOAL] = "goal",       [SP_CAUSE_FULL] = "full",       [SP_CAUSE_EDGE] = "edge",
  [SP_CAUSE_WALL] = "wall",       [SP_CAUSE_SELF] = "self",       [SP_CAUSE_RIVAL] = "rival",
  [SP_CAUSE_LETHAL] = "lethal",   [SP_CAUSE_POISON] = "poison",   [SP_CAUSE_LIMIT] = "limit",
  [SP_CAUSE_FORFEIT] = "forfeit", [SP_CAUSE_FELL] = "fell",       [SP_CAUSE_SPIKES] = "spikes",
  [SP_CAUSE_MINE] = "mine",       [SP_CAUSE_TRAPPED] = "trapped", [SP_CAUSE_STARVED] = "starved",
};

static const char *const labels[SP_N_CAUSES] = {
  [SP_CAUSE_NONE] = N_ ("Unfinished"),
  [SP_CAUSE_GOAL] = N_ ("Reached the goal"),
  [SP_CAUSE_FULL] = N_ ("Filled the whole board"),
  [SP_CAUSE_EDGE] = N_ ("Ran into the edge"),
  [SP_CAUSE_WALL] = N_ ("Hit a wall"),
  [SP_CAUSE_SELF] = N_ ("Bit its own body"),
  [SP_CAUSE_RIVAL] = N_ ("Crashed into a rival"),
  [SP_CAUSE_LETHAL] = N_ ("Ate lethal food"),
  [SP_CAUSE_POISON] = N_ ("Wasted away from poison"),
  [SP_CAUSE_LIMIT] = N_ ("Went over the limit"),
  [SP_CAUSE_FORFEIT] = N_ ("Forfeited"),
  [SP_CAUSE_FELL] = N_ ("Fell into the depths"),
  [SP_CAUSE_SPIKES] = N_ ("Met the spikes"),
  [SP_CAUSE_MINE] = N_ ("Caught in a blast"),
  [SP_CAUSE_TRAPPED] = N_ ("Had no move left"),
  [SP_CAUSE_STARVED] = N_ ("Starved"),
};

const char *
sp_cause_to_nick (SpCause cause)
{
  return sp_cause_nicks[cause];
}

gboolean
sp_cause_from_nick (const char *nick, SpCause *cause)
{
  for (SpCause each = SP_CAUSE_NONE; each < SP_N_CAUSES; each++)
    if (g_strcmp0 (nick, sp_cause_nicks[each]) == 0)
      {
        *cause = each;
        return TRUE;
      }
  return FALSE;
}

const char *
sp_cause_get_label (SpCause cause)
{
  return _ (labels[cause]);
}
