/* The latest results, rewards and unlocks. They are stored as data and worded when read. */

#pragma once

#include "progress/sp-store.h"

#define SP_JOURNAL_LENGTH 200

typedef enum
{
  SP_JOURNAL_WIN,
  SP_JOURNAL_LOSS,
  SP_JOURNAL_MATCH,
  SP_JOURNAL_XP,
  SP_JOURNAL_LEVEL,
  SP_JOURNAL_PRESTIGE,
  SP_JOURNAL_FISHING,
  SP_JOURNAL_MEDAL,
  SP_JOURNAL_ACHIEVEMENT,
  SP_JOURNAL_THEME,
} SpJournalType;

typedef struct
{
  SpJournalType type;
  gint64 time;   /* in seconds since 1970 */
  char *text;    /* a translated sentence, as plain text */
  char *subject; /* the translated name of what was played; NULL for an unlock */
} SpJournalEntry;

/* Of SpJournalEntry, newest first, for the caller to unref. */
GPtrArray *sp_store_list_journal (SpStore *self);
