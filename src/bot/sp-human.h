/* A bot that plays alone as a person would: it sees late, and its fingers miss their moment. */

#pragma once

#include "bot/sp-skill.h"
#include "engine/sp-game.h"

typedef struct _SpHuman SpHuman;

/* For one game, from tick 0. @line wins it, or is NULL: with one, the bot has it by heart, follows
 * it until it slips, and then still takes the placed food in the same order. */
SpHuman *sp_human_new (const SpGame *game, SpSkill skill, const char *line, guint32 seed);
void sp_human_free (SpHuman *human);

/* Presses whatever keys fall before the next tick, and plays that tick. */
void sp_human_play_tick (SpHuman *human, SpGame *game);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpHuman, sp_human_free)
