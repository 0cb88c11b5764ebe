/* A colour or a pattern that the player can give their snake. The catalogue owns it. */

#pragma once

#include "content/sp-catalog.h"

typedef struct
{
  char *id;
  char *name;
  gboolean hidden;
  SpSection section;   /* SP_SECTION_SNAKE_COLORS or SP_SECTION_SNAKE_PATTERNS */
  SpCondition *unlock; /* NULL when it is never locked */

  /* Of a colour. */
  SpColor head;
  SpColor body;
  SpColor tail;

  /* Of a pattern. */
  SpMarking marking;
} SpSnakeStyle;

/* Of SpSnakeStyle, from one of those two sections. */
const GPtrArray *sp_catalog_get_snake_styles (const SpCatalog *catalog, SpSection section);
const SpSnakeStyle *sp_catalog_find_snake_style (const SpCatalog *catalog, SpSection section,
                                                 const char *id);
