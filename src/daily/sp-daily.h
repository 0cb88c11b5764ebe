/* The daily challenge: rules made from a date alone, the same for everyone and in every release. */

#pragma once

#include "engine/sp-rules.h"

#define SP_DAILY_CATEGORY "daily"

/* Reads exactly daily-YYYY-MM-DD, for a day that exists. @date may be NULL. */
gboolean sp_daily_parse_id (const char *id, GDate *date);
char *sp_daily_make_id (const GDate *date);

/* The day's challenge, with a solution that the engine has played to a win. The date's year is at
 * most 9999. Its name and description are in English, like those of shipped content. */
SpRules *sp_daily_new_rules (const GDate *date);
