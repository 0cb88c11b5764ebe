#include "bot/sp-skill.h"

const char *
sp_skill_to_nick (SpSkill skill)
{
  static const char *const nicks[SP_N_SKILLS] = { "beginner", "intermediate", "expert" };

  return nicks[skill];
}
