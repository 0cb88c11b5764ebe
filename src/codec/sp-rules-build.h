/* Makes foods and rules from their settings, and finds what is wrong with rules as a whole. */

#pragma once

#include "codec/sp-checking.h"
#include "codec/sp-setting.h"
#include "engine/sp-board.h"

/* Fills a food that has only its id. @setting may be NULL. */
void sp_food_type_fill (SpFoodType *food, const SpSetting *setting);
void sp_food_type_clear (SpFoodType *food);

/* A food that rules list with a name and a shape needs no entry of its own. @listed may be NULL. */
gboolean sp_setting_defines_food (const SpSetting *listed);

/* The settings of the food with this id, or NULL to leave it out of the rules. */
typedef const SpSetting *(*SpFoodLookup) (const char *id, gpointer data);

/* The rules have each food that @setting names, its own keys laid over what @lookup gives; without
 * a @lookup, just its own keys. They may not be safe to play until they have been checked. */
SpRules *sp_rules_build (const SpSetting *setting, const char *id, SpKind kind, SpFoodLookup lookup,
                         gpointer data);

/* Whether all that decides the foods and the legend of rules is the very same in both, as when one
 * inherits it from the other. Then the rules of one can be the @model for those of the other. */
gboolean sp_settings_share_foods (const SpSetting *one, const SpSetting *other);
SpRules *sp_rules_build_with_foods_of (const SpSetting *setting, const char *id, SpKind kind,
                                       const SpRules *model);

const SpKey *sp_kind_get_key (SpKind kind);

/* For those whose message speaks of keys and letters, so that the editor can word them its way. */
typedef enum
{
  SP_PROBLEM_OTHER,
  SP_PROBLEM_BODY_MISFITS,
  SP_PROBLEM_FACES_WALL,
  SP_PROBLEM_UNREACHABLE,
  SP_PROBLEM_IDLE_EXIT,
  SP_PROBLEM_NO_EXIT,
  SP_PROBLEM_LITTLE_FOOD,
  SP_PROBLEM_LITTLE_ROOM,
  SP_PROBLEM_FEW_TICKS,
  SP_PROBLEM_UNSUPPORTED_TILE,
  SP_N_PROBLEM_KINDS,
} SpProblemKind;

typedef struct
{
  SpSeverity severity;
  gboolean unsafe;   /* the engine must not be given these rules */
  const char *paths; /* the keys that have a part in it, likeliest first, separated by spaces */
  SpCell cell;       /* the cell of the map that it is about, or SP_NO_CELL */
  char *message;
  SpProblemKind kind;
} SpRulesProblem;

/* A new array of SpRulesProblem. Each value of the rules is already within its own range. */
GArray *sp_rules_find_problems (const SpRules *rules);
/* The same, for a caller that has their board already. */
GArray *sp_rules_find_problems_on (const SpRules *rules, const SpBoard *board);

/* Whether the rules have a solution, and it wins with their own seed. */
gboolean sp_rules_solution_wins (const SpRules *rules);
/* The same, on a thread that can be followed. FALSE if it is cancelled. */
gboolean sp_rules_check_solution (const SpRules *rules, SpChecking *checking);
/* The same for a window, which cannot wait: a line that takes much work to play is trusted. */
gboolean sp_rules_solution_seems_to_win (const SpRules *rules);
