/* The latest results, rewards and unlocks. They are stored as data and worded when read. */

#pragma once

#include "progress/sp-store.h"

typedef struct
{
  SpJournalType type;
  gint64 time;   /* in seconds since 1970 */
  char *text;    /* a translated sentence, as plain text */
  char *subject; /* the translated name of what was played; NULL for an unlock */
} SpJournalEntry;

/* Of SpJournalEntry, newest first, for the caller to unref. */
GPtrArray *sp_store_list_journal (SpStore *self);
