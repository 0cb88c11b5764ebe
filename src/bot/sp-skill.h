/* The three skills of the bots, in versus and in balance alike. */

#pragma once

typedef enum
{
  SP_SKILL_BEGINNER,
  SP_SKILL_INTERMEDIATE,
  SP_SKILL_EXPERT,
  SP_N_SKILLS,
} SpSkill;

/* "beginner", "intermediate" or "expert". */
const char *sp_skill_to_nick (SpSkill skill);
