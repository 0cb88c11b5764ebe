/* The keys of foods, difficulties, challenges and arenas. */

#pragma once

#include "codec/sp-key.h"

/* The food that rules get when they name no other. */
#define SP_DEFAULT_FOOD "regular"
#define SP_MAX_FOODS_IN_RULES 200
#define SP_N_COLOR_KEYS 20

/* Groups that fill an SpFoodType: an entry of the foods section, and a food within rules. */
extern const SpKey sp_food_key;
extern const SpKey sp_rules_food_key;

/* Groups that fill an SpRules. An arena has the keys of a difficulty. */
extern const SpKey sp_difficulty_key;
extern const SpKey sp_challenge_key;

/* The colours of a theme, which a food may name; ending in NULL. */
extern const char *const sp_color_keys[SP_N_COLOR_KEYS + 1];

/* clang-format off */

/* Keys that the entries of several sections have, given the struct that they fill. */
#define SP_EXTENDS_KEY \
  { "extends", SP_KEY_ID, SP_KEY_BY_HAND | SP_KEY_NOT_INHERITED, \
    .description = "The id of an entry to start from, so that this one says only what differs." }
#define SP_NAME_KEY(type, field) \
  { "name", SP_KEY_TEXT, SP_KEY_NOT_PLAY | SP_KEY_NOT_INHERITED, \
    "The name that players see. Without one, they see the id.", .offset = offsetof (type, field) }
#define SP_DESCRIPTION_KEY(type) \
  { "description", SP_KEY_TEXT, SP_KEY_NOT_PLAY | SP_KEY_NOT_INHERITED, \
    "A line or two shown with the name.", offsetof (type, description), .fallback_text = "" }
#define SP_HIDDEN_KEY(type, text) \
  { "hidden", SP_KEY_FLAG, SP_KEY_NOT_PLAY | SP_KEY_NOT_INHERITED, text, \
    .offset = offsetof (type, hidden) }

/* clang-format on */
