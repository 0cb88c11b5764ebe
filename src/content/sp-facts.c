#include "content/sp-facts.h"

static const SpFactInfo facts[SP_N_FACTS] = {
  [SP_FACT_PLAYED] = { "played", SP_FACT_TYPE_ID, TRUE, "The difficulty or challenge of the run.",
                       SP_FACT_IDS_RULES, NULL },
  [SP_FACT_WON] = { "won", SP_FACT_TYPE_FLAG, TRUE, "Whether the run was won.", SP_FACT_IDS_NONE,
                    NULL },
  [SP_FACT_SCORE] = { "score", SP_FACT_TYPE_NUMBER, TRUE, "The run's final score.",
                      SP_FACT_IDS_NONE, NULL },
  [SP_FACT_LEVEL] = { "level", SP_FACT_TYPE_NUMBER, FALSE, "The player's level.", SP_FACT_IDS_NONE,
                      NULL },
  [SP_FACT_PRESTIGE] = { "prestige", SP_FACT_TYPE_NUMBER, FALSE, "The player's prestige rank.",
                         SP_FACT_IDS_NONE, NULL },
  [SP_FACT_FISHING] = { "fishing", SP_FACT_TYPE_NUMBER, FALSE, "The player's fishing rank.",
                        SP_FACT_IDS_NONE, NULL },
};

const SpFactInfo *
sp_fact_get_info (SpFact fact)
{
  return &facts[fact];
}

const char *const *
sp_list_achievement_icons (void)
{
  static const char *const icons[] = { "trophy", NULL };

  return icons;
}
