/* All content, after layers, extends and defaults. Immutable, and safe to share between threads.
 *
 * What a getter returns belongs to the catalogue. Lists are in file order and include hidden
 * entries.
 */

#pragma once

#include "content/sp-world.h"
#include "json/sp-diagnostics.h"

typedef struct _SpCatalog SpCatalog;
typedef struct _SpAchievement SpAchievement;

typedef struct
{
  char *id;
  char *name;
  char *description;
} SpCategory;

/* What player levels cost and what medals ask for. sp-content-keys.c describes each field. */
typedef struct
{
  guint first_level_xp;
  guint xp_exponent; /* in hundredths */
  guint arcade_points_per_xp;
  guint max_fishing;
  guint gold_percent;
  guint silver_percent;
} SpProgression;

/* The sections of a file, in the order in which they are resolved. */
typedef enum
{
  SP_SECTION_FOODS,
  SP_SECTION_DIFFICULTIES,
  SP_SECTION_CHALLENGES,
  SP_SECTION_ARENAS,
  SP_SECTION_CATEGORIES,
  SP_SECTION_WORLDS,
  SP_SECTION_ACHIEVEMENTS,
  SP_SECTION_THEMES,
  SP_SECTION_SNAKE_COLORS,
  SP_SECTION_SNAKE_PATTERNS,
  SP_SECTION_CUSTOM_GAME,
  SP_SECTION_PROGRESSION,
  SP_N_SECTIONS,
} SpSection;

/* The layers, lowest first. */
typedef struct
{
  const char *shipped;      /* a folder */
  const char *player;       /* a folder, which need not exist; or NULL */
  const char *const *extra; /* files or folders, ending in NULL; or NULL */
} SpContentSources;

/* Never fails: what is wrong is left out and listed in the diagnostics. Where @previous, which may
 * be NULL, had a good version of a file or entry that is now broken, that version stands. Only
 * what has changed since @previous is read and built; if nothing has, that is what comes back. */
SpCatalog *sp_catalog_load (const SpContentSources *sources, const SpCatalog *previous);
/* A new catalogue with one more file on top, given as its bytes; -1 for a string. Its diagnostics
 * are only those that this file brings, under the name @path. */
SpCatalog *sp_catalog_lay_text (const SpCatalog *catalog, const char *path, const char *text,
                                gssize length);
SpCatalog *sp_catalog_ref (const SpCatalog *catalog);
void sp_catalog_unref (SpCatalog *catalog);

/* Of SpDiagnostic. */
const GPtrArray *sp_catalog_get_diagnostics (const SpCatalog *catalog);

/* A new array: the same, and in its place a warning for each solution that does not win. That means
 * playing them all, which loading leaves out; sp_rules_solution_wins() tries just one. */
GPtrArray *sp_catalog_check (const SpCatalog *catalog);

/* The shipped content alone. */
const SpCatalog *sp_catalog_get_shipped (const SpCatalog *catalog);

/* Of SpRules. */
const GPtrArray *sp_catalog_get_difficulties (const SpCatalog *catalog);
const GPtrArray *sp_catalog_get_challenges (const SpCatalog *catalog);
const GPtrArray *sp_catalog_get_arenas (const SpCatalog *catalog);
/* A difficulty, challenge or arena, or NULL. Letter case and spaces around the id do not matter. */
const SpRules *sp_catalog_find_rules (const SpCatalog *catalog, const char *id);
/* The id of rules that is nearest to a mistyped one, or NULL. */
const char *sp_catalog_suggest_rules (const SpCatalog *catalog, const char *id);

typedef enum
{
  SP_ORIGIN_SHIPPED,
  SP_ORIGIN_MODIFIED, /* a shipped id whose play the player changed */
  SP_ORIGIN_PLAYER,
} SpOrigin;

/* Judges by id and fingerprint, so @rules may also come from a replay. */
SpOrigin sp_catalog_get_origin (const SpCatalog *catalog, const SpRules *rules);

/* Of SpFoodType, as the foods section gives them. */
const GPtrArray *sp_catalog_get_foods (const SpCatalog *catalog);
const SpFoodType *sp_catalog_find_food (const SpCatalog *catalog, const char *id);

/* Of SpCategory: those that are described, then those that challenges only name. */
const GPtrArray *sp_catalog_get_categories (const SpCatalog *catalog);
const SpCategory *sp_catalog_find_category (const SpCatalog *catalog, const char *id);

/* Of SpWorld, in the order of the Path. */
const GPtrArray *sp_catalog_get_worlds (const SpCatalog *catalog);
const SpWorld *sp_catalog_find_world (const SpCatalog *catalog, const char *id);
/* The world that has these rules as a stop, or NULL. */
const SpWorld *sp_catalog_find_world_of (const SpCatalog *catalog, const char *rules_id);

/* Of SpAchievement. */
const GPtrArray *sp_catalog_get_achievements (const SpCatalog *catalog);

/* Of SpTheme. */
const GPtrArray *sp_catalog_get_themes (const SpCatalog *catalog);
const SpTheme *sp_catalog_find_theme (const SpCatalog *catalog, const char *id);
/* Never NULL: with no theme at all, it is one of the format's default colours. */
const SpTheme *sp_catalog_get_system_theme (const SpCatalog *catalog, SpSystemLook look);

/* Never NULL: if even the shipped one is missing, it is all zero. */
const SpProgression *sp_catalog_get_progression (const SpCatalog *catalog);

typedef struct
{
  SpSection section;
  const char *id;
  const char *name; /* the id, if the entry is gone */
  gboolean is_new;  /* no earlier file has this id */
  gboolean removes;
} SpContribution;

/* A new array of SpContribution: the entries of a file that are in force. */
GArray *sp_catalog_list_contributions (const SpCatalog *catalog, const char *path);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpCatalog, sp_catalog_unref)
