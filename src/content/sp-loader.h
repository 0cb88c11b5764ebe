/* The state of a catalogue while sp-catalog-load.c makes it. Private to content/.
 *
 * Each file gives a layer for each of its entries (sp-layers.c). The layers of an id are merged,
 * laid over what they extend and built into an item (sp-resolve.c, sp-items.c). A layer that has an
 * error gives way to its last good version, or is dropped, and its entry is tried again.
 */

#pragma once

#include "content/sp-achievement.h"
#include "content/sp-catalog-private.h"
#include "engine/sp-board.h"

typedef enum
{
  SP_ENTRY_WAITING,
  SP_ENTRY_RESOLVING,
  SP_ENTRY_GOOD,
  SP_ENTRY_REMOVED,
  SP_ENTRY_BROKEN,
} SpEntryState;

typedef struct _SpEntry SpEntry;

struct _SpEntry
{
  char *id;
  SpSection section;
  GPtrArray *layers; /* of SpLayer, lowest first */
  SpEntryState state;
  SpSetting *merged;  /* with what it extends */
  gboolean has_basis; /* FALSE if what it extends is unknown, so that it cannot be judged whole */
  const SpEntry *parent; /* what it inherits from, or NULL */
  gpointer item;
  gboolean is_spared;   /* its rules are the shipped ones, and not what merged says */
  gboolean is_flawless; /* its rules were built from merged without even a warning */
};

typedef struct
{
  SpCatalog *catalog;
  const SpCatalog *previous; /* or NULL */
  const SpCatalog *donor;    /* whose rules may be used again, or NULL */
  SpReport *report;
  GPtrArray *entries[SP_N_SECTIONS];
  GHashTable *entries_by_id[SP_N_SECTIONS];
  guint n_own_entries[SP_N_SECTIONS]; /* what is shipped does not count toward the limit */
  GPtrArray *dailies;                 /* of SpEntry: those that something extends */
  guint n_ids_compared;               /* in search of suggestions */
  SpBoard *board; /* the last that was checked, and the rules that it was made for */
  SpRules *board_rules;
} SpLoader;

static inline gboolean
sp_entry_is_shipped (const SpEntry *entry)
{
  return ((const SpLayer *) entry->layers->pdata[0])->shipped;
}

SpEntry *sp_loader_find_entry (const SpLoader *loader, SpSection section, const char *id);
/* Reports that an id names nothing that can be used. */
void sp_loader_report_bad_id (SpLoader *loader, SpSection section, const char *id, SpPlace place);
