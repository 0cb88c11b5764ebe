/* A bot for versus. It sees what a player sees: no queued turns, and no food before it appears. */

#pragma once

#include "bot/sp-skill.h"
#include "engine/sp-game.h"

typedef struct _SpRival SpRival;

/* For games on the same board as @game. The seed is for the bot's own whims. */
SpRival *sp_rival_new (const SpGame *game, SpSkill skill, guint32 seed);
void sp_rival_free (SpRival *rival);

/* The key for this player to press before the next tick, to give to sp_game_steer(). */
SpDirection sp_rival_choose (SpRival *rival, const SpGame *game, guint snake);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRival, sp_rival_free)
