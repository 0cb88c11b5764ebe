/* What a condition can ask about a finished run and the profile. progress/ gives the answers. */

#pragma once

#include <glib.h>

typedef enum
{
  SP_FACT_TYPE_NUMBER,       /* 10 for at least 10, or {"at_least": 1, "at_most": 10} */
  SP_FACT_TYPE_FLAG,         /* true or false */
  SP_FACT_TYPE_ID,           /* "novice", or a list of which one must match */
  SP_FACT_TYPE_NUMBER_BY_ID, /* {"bonus": 3}: a number, as above, for each id */
} SpFactType;

/* What the ids of a fact name, so that a mistyped one can be reported. */
typedef enum
{
  SP_FACT_IDS_NONE,
  SP_FACT_IDS_KEYWORDS,
  SP_FACT_IDS_RULES,
  SP_FACT_IDS_FOODS,
  SP_FACT_IDS_CATEGORIES,
} SpFactIds;

typedef enum
{
  SP_FACT_PLAYED,
  SP_FACT_WON,
  SP_FACT_SCORE,
  SP_FACT_LEVEL,
  SP_FACT_PRESTIGE,
  SP_FACT_FISHING,
  SP_N_FACTS,
} SpFact;

typedef struct
{
  const char *key;
  SpFactType type;
  gboolean of_run; /* otherwise of the profile */
  const char *description;
  SpFactIds ids;
  const char *const *keywords; /* ending in NULL */
} SpFactInfo;

const SpFactInfo *sp_fact_get_info (SpFact fact);

/* The keywords for an achievement's icon, ending in NULL. The first is the default. */
const char *const *sp_list_achievement_icons (void);
