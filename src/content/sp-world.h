/* A world of the Path: a stretch of the trail, and the stops on it. The catalogue owns it. */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-rules.h"

typedef struct
{
  char *id;
  char *name;
  char *story;
  char *ending;
  SpLandscape landscape;
  gboolean open; /* from the start */
  gboolean shipped;
  const SpTheme *theme; /* NULL if it names none that can be used */
  const SpTheme *dark_theme;
  GPtrArray *stops; /* of SpRules: those that can be played and won, so it may be empty */
} SpWorld;
