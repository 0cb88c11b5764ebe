/* What the player's level, prestige rank and fishing rank are for, and what each unlocks next. */

#pragma once

#include "progress/sp-standing.h"

/* The texts are translated. */
typedef struct
{
  char *title;               /* "Prestige rank 2" */
  char *purpose;             /* how it is earned */
  char *next;                /* "Next, at rank 5: the theme Ember" */
  const SpTheme *next_theme; /* the catalogue's; NULL if the rank has nothing left to unlock */
} SpRankWords;

/* @rank is SP_FACT_PLAYER_LEVEL, SP_FACT_PRESTIGE or SP_FACT_FISHING. */
SpRankWords sp_describe_rank (SpStore *store, const SpCatalog *catalog, SpFact rank);
void sp_rank_words_clear (SpRankWords *words);

/* The locked colour or pattern that the player is nearest to, or NULL. */
const SpSnakeStyle *sp_find_next_snake_style (SpStore *store, const SpCatalog *catalog);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpRankWords, sp_rank_words_clear)
