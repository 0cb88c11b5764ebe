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
  SP_FACT_IDS_WORLDS,
} SpFactIds;

typedef enum
{
  /* Of the run. */
  SP_FACT_PLAYED,
  SP_FACT_KIND,
  SP_FACT_CATEGORY,
  SP_FACT_STARS,
  SP_FACT_MODE,
  SP_FACT_ASSISTED,
  SP_FACT_WON,
  SP_FACT_CAUSE,
  SP_FACT_MEDAL,
  SP_FACT_BEAT_GHOST,
  SP_FACT_SCORE,
  SP_FACT_LENGTH,
  SP_FACT_LONGEST,
  SP_FACT_COVERAGE,
  SP_FACT_TICKS,
  SP_FACT_SECONDS,
  SP_FACT_TOP_SPEED,
  SP_FACT_EATEN,
  SP_FACT_ATE,
  SP_FACT_TWISTS,
  SP_FACT_EATEN_WITH,
  SP_FACT_HAZARDS_EATEN,
  SP_FACT_SEGMENTS_LOST,
  SP_FACT_COMBO,
  SP_FACT_LAST_MOMENT_BITES,
  SP_FACT_TURNS,
  SP_FACT_LEFT_TURNS,
  SP_FACT_RIGHT_TURNS,
  SP_FACT_CLOSE_CALLS,
  SP_FACT_TAIL_CHASE,
  SP_FACT_CROSSINGS,
  SP_FACT_WRAPS,
  SP_FACT_PORTALS,
  SP_FACT_CORNERS,
  SP_FACT_SNAKES,
  SP_FACT_PEOPLE,
  SP_FACT_BOT_SKILL,
  SP_FACT_ROUNDS_LOST,

  /* Of the profile. */
  SP_FACT_PLAYER_LEVEL,
  SP_FACT_PRESTIGE,
  SP_FACT_FISHING,
  SP_FACT_RUNS,
  SP_FACT_WINS,
  SP_FACT_WINS_OF,
  SP_FACT_DEATHS_BY,
  SP_FACT_TOTAL_SCORE,
  SP_FACT_TOTAL_EATEN,
  SP_FACT_TOTAL_ATE,
  SP_FACT_TOTAL_TICKS,
  SP_FACT_TOTAL_PORTALS,
  SP_FACT_DAYS_PLAYED,
  SP_FACT_CHALLENGES_WON,
  SP_FACT_SILVER_MEDALS,
  SP_FACT_GOLD_MEDALS,
  SP_FACT_CATEGORY_WON,
  SP_FACT_WORLD_WON,
  SP_FACT_WORLDS_WON,
  SP_FACT_PATH_WON,
  SP_FACT_BEST_STREAK,
  SP_FACT_DAILIES_WON,
  SP_FACT_DAILY_STREAK,
  SP_FACT_MATCHES_WON,
  SP_FACT_GHOSTS_BEATEN,
  SP_FACT_REWINDS,
  SP_FACT_REPLAYS_WATCHED,
  SP_FACT_LEVELS_SAVED,
  SP_FACT_ACHIEVEMENTS,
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
/* Conditions and saves spell modes and medals with the same keywords. */
const char *sp_fact_get_keyword (SpFact fact, guint index);
/* 0 for NULL, or a keyword that this version does not know. */
guint sp_fact_find_keyword (SpFact fact, const char *keyword);

/* The keywords for an achievement's icon, ending in NULL. The first is the default. */
const char *const *sp_list_achievement_icons (void);
