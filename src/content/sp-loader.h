/* How a catalogue is made. Private to content/.
 *
 * Each file gives a layer for each of its entries (sp-layers.c). The layers of an id are merged,
 * laid over what they extend and built into an item (sp-resolve.c, sp-items.c). A layer that has an
 * error gives way to its last good version, or is dropped, and its entry is tried again.
 */

#pragma once

#include "codec/sp-setting.h"
#include "content/sp-achievement.h"
#include "engine/sp-board.h"

typedef struct
{
  SpSetting *setting; /* NULL once dropped */
  SpSection section;
  guint shipped : 1;
  guint stale : 1; /* a last good version */
  guint first : 1; /* of its id */
} SpLayer;

typedef struct
{
  char *path;
  GArray *layers;
} SpContentFile;

struct _SpCatalog
{
  GPtrArray *files;   /* of SpContentFile, lowest first */
  SpCatalog *shipped; /* NULL if this is it */
  GPtrArray *diagnostics;
  GPtrArray *items[SP_N_SECTIONS];
  GHashTable *items_by_id[SP_N_SECTIONS]; /* by id space; NULL for what is broken or removed */
  SpTheme *plain_theme;
};

typedef enum
{
  SP_ENTRY_WAITING,
  SP_ENTRY_RESOLVING,
  SP_ENTRY_GOOD,
  SP_ENTRY_REMOVED,
  SP_ENTRY_BROKEN,
} SpEntryState;

typedef struct
{
  char *id;
  SpSection section;
  GPtrArray *layers; /* of SpLayer, lowest first */
  SpEntryState state;
  SpSetting *merged;  /* with what it extends */
  gboolean has_basis; /* FALSE if what it extends is unknown, so that it cannot be judged whole */
  gpointer item;
} SpEntry;

typedef struct
{
  SpCatalog *catalog;
  const SpCatalog *previous; /* or NULL */
  SpReport *report;
  GPtrArray *entries[SP_N_SECTIONS];
  GHashTable *entries_by_id[SP_N_SECTIONS];
  guint n_own_entries[SP_N_SECTIONS]; /* the limit spares what is shipped, since that may grow */
  GPtrArray *dailies;                 /* of SpEntry: those that something extends */
  guint n_ids_compared;               /* in search of suggestions */
  SpBoard *board; /* the last that was checked, and the rules that it was made for */
  SpRules *board_rules;
} SpLoader;

/* Difficulties, challenges and arenas share their ids. */
static inline SpSection
sp_section_get_id_space (SpSection section)
{
  return section == SP_SECTION_CHALLENGES || section == SP_SECTION_ARENAS ? SP_SECTION_DIFFICULTIES
                                                                          : section;
}

/* sp-layers.c */
void sp_content_file_free (SpContentFile *file);
const SpContentFile *sp_catalog_find_file (const SpCatalog *catalog, const char *path);
void sp_loader_read_file (SpLoader *loader, const char *path, gboolean shipped);
void sp_loader_read_text (SpLoader *loader, const char *path, const char *text, gsize length,
                          gboolean shipped);
/* Takes over the good layers of the sections before @end. */
void sp_loader_reuse_files (SpLoader *loader, const SpCatalog *catalog, SpSection end);
/* Swaps a layer that has an error for its last good version, or else drops it. */
void sp_loader_reject_layer (SpLoader *loader, SpLayer *layer);

/* sp-resolve.c */
void sp_loader_resolve (SpLoader *loader);
SpEntry *sp_loader_find_entry (const SpLoader *loader, SpSection section, const char *id);
/* Reports that an id names nothing that can be used. */
void sp_loader_report_bad_id (SpLoader *loader, SpSection section, const char *id, SpPlace place);

/* sp-items.c. Building reports the entry's problems, and gives an item all the same. */
gpointer sp_loader_build_item (SpLoader *loader, const SpEntry *entry);
GDestroyNotify sp_section_get_free_func (SpSection section);
void sp_loader_add_named_categories (SpLoader *loader);
const char *sp_item_get_name (SpSection section, gconstpointer item);

/* sp-rules-item.c */
SpRules *sp_loader_build_rules (SpLoader *loader, const SpEntry *entry);

/* sp-daily-entry.c */
SpSetting *sp_read_daily_setting (const GDate *day);

/* sp-condition.c */
SpCondition *sp_loader_build_condition (SpLoader *loader, const SpSetting *setting);
void sp_condition_free (SpCondition *condition);

/* sp-theme.c. @setting may be NULL. */
SpTheme *sp_theme_new (const char *id, const SpSetting *setting);
void sp_theme_free (SpTheme *theme);

/* sp-catalog.c */
SpCatalog *sp_catalog_lay_text_over (const SpCatalog *catalog, SpSection end, const char *path,
                                     const char *text, gsize length);
