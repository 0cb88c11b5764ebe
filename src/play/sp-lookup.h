/* From an id to its rules, whether content has them or a date makes them. */

#pragma once

#include "content/sp-catalog.h"

/* Stands for the id of today's challenge. */
#define SP_TODAY_ID "daily"

/* For the caller to unref. Fails with G_IO_ERROR_NOT_FOUND, naming the nearest id. */
SpRules *sp_look_up_rules (const SpCatalog *catalog, const char *id, GError **error);

/* By the local clock. */
void sp_get_today (GDate *today);
