#include "engine/sp-snake.h"

static const char *const cause_nicks[SP_N_CAUSES] = {
  [SP_CAUSE_GOAL] = "goal",       [SP_CAUSE_FULL] = "full",     [SP_CAUSE_EDGE] = "edge",
  [SP_CAUSE_WALL] = "wall",       [SP_CAUSE_SELF] = "self",     [SP_CAUSE_RIVAL] = "rival",
  [SP_CAUSE_LETHAL] = "lethal",   [SP_CAUSE_POISON] = "poison", [SP_CAUSE_LIMIT] = "limit",
  [SP_CAUSE_FORFEIT] = "forfeit",
};

const char *
sp_cause_to_nick (SpCause cause)
{
  return cause_nicks[cause];
}

gboolean
sp_cause_from_nick (const char *nick, SpCause *cause)
{
  for (SpCause each = SP_CAUSE_NONE; each < SP_N_CAUSES; each++)
    if (g_strcmp0 (nick, cause_nicks[each]) == 0)
      {
        *cause = each;
        return TRUE;
      }
  return FALSE;
}
