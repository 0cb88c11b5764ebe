/* Finished rules to and from JSON, strictly, and their fingerprint. */

#pragma once

#include "engine/sp-rules.h"

#include <json-glib/json-glib.h>

/* One object with the keys of an entry. It is whole: each food has all of its own keys. */
JsonNode *sp_rules_to_json (const SpRules *rules);

/* Finds the food of this id that rules would have if they changed none of its keys. */
typedef const SpFoodType *(*SpBaseFoodFunc) (const char *id, gpointer data);

/* The same entry as a person would write it: only what differs from the defaults and those foods.
 */
JsonNode *sp_rules_to_short_json (const SpRules *rules, SpBaseFoodFunc find_food, gpointer data);
/* An entry of the foods section, with only what differs from the defaults. */
JsonNode *sp_food_type_to_short_json (const SpFoodType *food);

/* Reads what sp_rules_to_json() wrote, in this release or an earlier one. The node is untrusted:
 * rules that come back are within every limit and safe to give to the engine. */
SpRules *sp_rules_from_json (JsonNode *node, const char *id, SpKind kind, GError **error);

/* A short hexadecimal digest of what affects play. A name or a colour does not change it, and nor
 * does a later release that adds a key with a default. */
char *sp_rules_get_fingerprint (const SpRules *rules);
/* Whether their fingerprints are the same. */
gboolean sp_rules_play_alike (const SpRules *one, const SpRules *other);

/* "trial", "arcade", "challenge" or "arena". */
const char *sp_kind_to_nick (SpKind kind);
gboolean sp_kind_from_nick (const char *nick, SpKind *kind);
