/* Whether a food that keeps a distance has anywhere to go. A food with no room is asked for again
 * on every tick, so the answer must cost far less than measuring the distance to every cell. */

#pragma once

#include "engine/sp-game.h"

/* Whether there is good food, and none of the @allowed cells is within @type's distance of it. */
gboolean sp_game_lacks_room_at_distance (const SpGame *game, const SpFoodType *type,
                                         const SpCellWord *allowed);
