/* A control of Custom Game, such as the size of the board, and its choices. The catalogue owns it.
 */

#pragma once

#include "codec/sp-setting.h"
#include "content/sp-catalog.h"

typedef struct
{
  const char *id;
  const char *name;         /* for sp_translate_name(), as is the next */
  const char *phrase;       /* what it adds to the name of a mix */
  const SpSetting *changes; /* keys of a difficulty */
} SpControlChoice;

typedef struct
{
  char *id;
  char *name;
  SpControlChoice *choices; /* at least one */
  guint n_choices;
  const SpControlChoice *start;
  SpSetting *setting; /* owns what the choices point to */
} SpControl;

/* Of SpControl. */
const GPtrArray *sp_catalog_get_controls (const SpCatalog *catalog);

/* New rules: the choice laid over @rules as a later file would lay it, or over the format's
 * defaults if they are NULL. They keep their id and words. They may not be safe to play until they
 * have been checked. */
SpRules *sp_control_choice_apply (const SpControlChoice *choice, const SpRules *rules,
                                  const SpCatalog *catalog);
