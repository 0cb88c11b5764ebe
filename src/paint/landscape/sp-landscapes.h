/* What each landscape of the map is made of: its colours and its props. */

#pragma once

#include "content/sp-world.h"
#include "paint/landscape/sp-prop.h"

#define SP_MAX_PROP_CHOICES 6

/* One is drawn at random from those before the first NULL. Naming one twice makes it common. */
typedef const SpProp *SpPropChoice[SP_MAX_PROP_CHOICES + 1];

typedef struct
{
  guint32 top; /* 0xrrggbb */
  guint32 horizon;
} SpSky;

typedef struct
{
  SpSky day;
  SpSky night;
  gboolean is_dusk; /* even by day, so that lamps are lit and stars show */
  gboolean has_aurora;
  gboolean has_fireflies;
  gboolean has_sea;
  SpInks inks;
  guint32 trail;

  const SpProp *far; /* two rows along the horizon */
  const SpProp *near;
  const SpProp *landmarks[2]; /* in turn */
  const SpProp *footing;      /* optional: lies under each stop */
  SpPropChoice large;
  SpPropChoice small;
  double crowding; /* the share of the ground that tries for a large prop */
} SpLandscapeLook;

const SpLandscapeLook *sp_landscape_get_look (SpLandscape landscape);
SpLandscapeLook sp_world_get_look (const SpWorld *world);
SpLighting sp_landscape_get_lighting (const SpLandscapeLook *look, gboolean is_night);
