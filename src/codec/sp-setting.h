/* What a file says about a key, checked and in the key's own units, with the place where it says
 * so.
 *
 * Settings form trees. They are counted and never change once read, so merged trees share them.
 */

#pragma once

#include "codec/sp-key.h"
#include "json/sp-document.h"

struct _SpSetting
{
  const SpKey *key;
  char *id;      /* in a table */
  SpPlace place; /* of a value; of its key if it is an object or a list */

  guint removed : 1; /* null: it stays in the tree, to remove what would be inherited */
  guint undoes : 1;  /* a null that has met the value that it removes */
  guint broken : 1;  /* it, or something in it, had an error */

  guint number;       /* also a flag, a keyword, the least of a span and the width of a map */
  guint second;       /* the most of a span, and the height of a map */
  char *text;         /* a GRefString for a map, with its rows run together */
  guint *row_offsets; /* of a map */

  SpSetting **children;
  guint n_children;
};

/* Reports every problem. What had an error is in the tree, marked as broken. */
SpSetting *sp_setting_read (const SpKey *key, const SpValue *value, SpReport *report);
/* The same for a whole text. NULL if it is not JSON. */
SpSetting *sp_setting_parse (const SpKey *key, SpSource *source, SpReport *report);
SpSetting *sp_setting_ref (const SpSetting *setting);
void sp_setting_unref (SpSetting *setting);
/* Whether they say the same, wherever they stand. NULL is equal to nothing. */
gboolean sp_setting_equal (const SpSetting *one, const SpSetting *other);

/* Lays @over on @base, which may be NULL: objects merge key by key and anything else replaces.
 * Keys of @base itself that have a flag of @omit are left behind. */
SpSetting *sp_setting_merge (const SpSetting *base, const SpSetting *over, SpKeyFlags omit);
/* Lays what rules change about a food on that food. As a merge, but a null that undid such a change
 * is spent, and lets the food's own value show. */
SpSetting *sp_setting_override (const SpSetting *base, const SpSetting *changes);

/* Follows keys or ids joined by dots, where * is any id. Takes NULL. Finds what is removed or
 * broken too. */
const SpSetting *sp_setting_find (const SpSetting *setting, const char *path);
/* The same, but NULL unless it has a value to use. */
const SpSetting *sp_setting_get (const SpSetting *setting, const char *path);
gboolean sp_setting_is_usable (const SpSetting *setting);
/* Where a map has this cell. */
SpPlace sp_setting_get_cell_place (const SpSetting *map, guint cell);

/* Fills every field of a zeroed struct from @setting, which may be NULL, or else its default. */
void sp_setting_fill (const SpSetting *setting, const SpKey *group, gpointer data);
/* Reports each required key that is missing from a group that is given, and runs its check. */
void sp_setting_check_required (const SpSetting *setting, SpReport *report);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpSetting, sp_setting_unref)
