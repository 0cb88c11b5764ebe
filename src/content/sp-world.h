/* A world of the Path: a stretch of the trail, and the stops on it. The catalogue owns it. */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-rules.h"

/* What the map draws round the trail. */
typedef enum
{
  SP_LANDSCAPE_THEME, /* hills and trees in the colours of the world's theme */
  SP_LANDSCAPE_MEADOW,
  SP_LANDSCAPE_GATEHOUSE,
  SP_LANDSCAPE_HEDGES,
  SP_LANDSCAPE_CLIFFS,
  SP_LANDSCAPE_FAIR,
  SP_LANDSCAPE_HARBOR,
  SP_LANDSCAPE_OBSERVATORY,
  SP_LANDSCAPE_GLACIER,
  SP_LANDSCAPE_MARSH,
  SP_LANDSCAPE_ISLES,
  SP_LANDSCAPE_DUNES,
  SP_LANDSCAPE_TEMPLE,
  SP_LANDSCAPE_VOLCANO,
  SP_LANDSCAPE_MIDNIGHT,
  SP_LANDSCAPE_PEAKS,
  SP_LANDSCAPE_SUMMIT,
  SP_N_LANDSCAPES,
} SpLandscape;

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
