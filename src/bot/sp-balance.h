/* How bots with human hands fare under some rules. The same rules and seed give the same figures.
 */

#pragma once

#include "bot/sp-skill.h"
#include "bot/sp-watcher.h"
#include "engine/sp-game.h"

typedef struct
{
  SpStatus status; /* still playing if the game was cut short */
  SpCause cause;
  guint score;
  guint eaten;
  guint length;
  guint ticks;
} SpBotGame;

typedef struct
{
  guint n_games;
  guint max_ticks;                  /* at which a game is cut short */
  SpBotGame *outcomes[SP_N_SKILLS]; /* n_games of each */
} SpBalance;

/* Plays @n_games with each skill, on every core. The rules must have one snake and no gravity. NULL
 * if cancelled.
 */
SpBalance *sp_balance_new (const SpRules *rules, guint n_games, guint32 seed,
                           const SpWatcher *watcher);
/* The same, but it stops after about this long, unless that is 0. Its n_games are then the first
 * that every skill finished, and it is NULL if there are none. */
SpBalance *sp_balance_new_within (const SpRules *rules, guint n_games, guint32 seed,
                                  guint milliseconds, const SpWatcher *watcher);
void sp_balance_free (SpBalance *balance);

guint sp_balance_count_wins (const SpBalance *balance, SpSkill skill);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpBalance, sp_balance_free)
