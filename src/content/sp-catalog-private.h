/* The fields of a catalogue. */

#pragma once

#include "content/sp-content-file.h"

/* The progression is a section with this one entry. */
#define SP_PROGRESSION_ID "progression"

struct _SpCatalog
{
  GPtrArray *files; /* of SpContentFile, lowest first */
  GHashTable *files_by_path;
  SpCatalog *shipped; /* NULL if this is it */
  GPtrArray *diagnostics;
  GPtrArray *items[SP_N_SECTIONS];
  GHashTable *items_by_id[SP_N_SECTIONS]; /* by id space; NULL for what is broken or removed */
  GHashTable *recipes[SP_N_SECTIONS];     /* by id, the SpSetting that an item was built from */
  GHashTable *taken_over[SP_N_SECTIONS];  /* by id space; see sp-takeover.h */
  GKeyFile *first_ids;                    /* only in the shipped catalogue */
  GHashTable *worlds_by_stop;
  SpTheme *plain_theme;
};

/* Difficulties, challenges and arenas share their ids. */
static inline SpSection
sp_section_get_id_space (SpSection section)
{
  return section == SP_SECTION_CHALLENGES || section == SP_SECTION_ARENAS ? SP_SECTION_DIFFICULTIES
                                                                          : section;
}

static inline SpSection
sp_kind_get_section (SpKind kind)
{
  if (kind == SP_KIND_CHALLENGE)
    return SP_SECTION_CHALLENGES;
  return kind == SP_KIND_ARENA ? SP_SECTION_ARENAS : SP_SECTION_DIFFICULTIES;
}

/* As sp_catalog_lay_text(), but over only the sections before @end. */
SpCatalog *sp_catalog_lay_text_over (const SpCatalog *catalog, SpSection end, const char *path,
                                     const char *text, gsize length);
