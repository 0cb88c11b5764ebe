/* Achievements, and the conditions that they share with themes. The catalogue owns both. */

#pragma once

#include "content/sp-catalog.h"
#include "content/sp-facts.h"

typedef struct
{
  SpFact fact;
  char *subject;    /* NUMBER_BY_ID: the id */
  guint64 at_least; /* numbers; a flag is 0 or 1 */
  guint64 at_most;  /* G_MAXUINT64 when there is no upper end */
  GStrv ids;        /* ID */
} SpConditionTest;

/* Holds when every test does and, if there are alternatives, one of those does too. */
struct _SpCondition
{
  GArray *tests;  /* of SpConditionTest, in file order */
  GPtrArray *any; /* of SpCondition; may be empty */
};

struct _SpAchievement
{
  char *id;
  char *name;
  char *description;
  char *category; /* its heading, as text */
  char *icon;
  gboolean hidden;
  gboolean shipped; /* the id is a shipped one, so only shipped, unmodified rules count */
  SpCondition *when;
};
