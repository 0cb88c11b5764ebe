/* What the files that read settings share. Private to codec/. */

#pragma once

#include "codec/sp-setting.h"

typedef struct
{
  SpSetting *setting; /* to fill in */
  const SpValue *value;
  const char *name; /* what to call it in a message */
  SpReport *report;
} SpReading;

/* Reports an error at the value. */
#define sp_reading_fail(reading, ...)                                                              \
  sp_report_error ((reading)->report, sp_value_get_place ((reading)->value), __VA_ARGS__)

/* sp-read-values.c */
void sp_read_number (const SpReading *reading);
void sp_read_flag (const SpReading *reading);
void sp_read_keyword (const SpReading *reading);
void sp_read_text (const SpReading *reading);
void sp_read_id (const SpReading *reading);
void sp_read_color (const SpReading *reading);
void sp_read_moves (const SpReading *reading);
void sp_read_span (const SpReading *reading);
/* NULL after reporting that it cannot be an id. */
char *sp_parse_id (const char *typed, SpPlace place, SpReport *report);

/* sp-read-map.c */
void sp_read_map (const SpReading *reading);
