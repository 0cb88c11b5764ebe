/* What the files that look for mistakes in rules share. */

#pragma once

#include "codec/sp-rules-build.h"
#include "engine/sp-board.h"

#define SP_LAYOUT_PATHS "board.map board.edges"

typedef struct
{
  const SpRules *rules;
  const SpBoard *board;
  GArray *problems;
  SpProblemKind kind; /* of the problems that are added through it */
} SpCheck;

#define SP_CHECK_FOR(check, kind)                                                                  \
  (&(const SpCheck){ (check)->rules, (check)->board, (check)->problems, kind })

typedef enum
{
  SP_WEIGHT_WARNING,
  SP_WEIGHT_ERROR,
  SP_WEIGHT_UNSAFE,
} SpWeight;

void sp_check_add (const SpCheck *check, SpWeight weight, const char *paths, SpCell cell,
                   const char *format, ...) G_GNUC_PRINTF (5, 6);

void sp_check_goal (const SpCheck *check);
void sp_check_gravity (const SpCheck *check);
/* Only for rules under gravity with no other problem, which are safe to start. */
void sp_check_first_fall (const SpCheck *check);
