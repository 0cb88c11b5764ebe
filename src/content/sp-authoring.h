/* Writes content for the player: ordinary files that they can read, change and share. */

#pragma once

#include "content/sp-catalog.h"

/* A whole content file with these rules as its one entry: only what differs from the defaults and
 * from the foods of @catalog, one map row a line. A food that @catalog lacks is defined in the
 * file, so with sp_catalog_get_shipped() the file plays the same for anyone. */
char *sp_rules_to_file_text (const SpRules *rules, const SpCatalog *catalog);

/* A "my-" id made from any text, such as a name, that no rules of @catalog have. */
char *sp_catalog_make_id (const SpCatalog *catalog, const char *text);

/* Writes a new file in @folder, which it makes if need be: STEM.json, or STEM-2.json and so on if
 * that is taken; .jsonc if it is not strict JSON. It never replaces a file. Only letters, digits
 * and hyphens of @stem are used. Returns the path. */
char *sp_create_content_file (const char *folder, const char *stem, const char *text, gsize length,
                              GError **error);

/* Copies a file into @folder in that way, unless it was kept before. Foods and rules whose ids the
 * player's own have taken get new ones. Returns the path of the one that is there afterwards. */
char *sp_keep_content_file (const char *path, const SpCatalog *catalog, const char *folder,
                            GError **error);
/* The path of a copy with those new ids, alone in a new temporary folder, so that trying the file
 * does not mix it with the player's own. NULL if it needs none, or none can be made. */
char *sp_copy_if_ids_are_taken (const char *path, const SpCatalog *catalog, const char *folder);

/* The file that "Edit Difficulties" opens, which is made with comments and examples if it is
 * missing. Returns its path. */
char *sp_ensure_starter_file (const char *folder, GError **error);

/* Adds a commented copy of a preset to @folder under a new id and name, and returns the file's
 * path. */
char *sp_copy_to_presets (const SpCatalog *catalog, const SpRules *rules, const char *folder,
                          char **new_id, GError **error);
