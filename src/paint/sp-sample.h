/* A small game in mid-run with one of most things on its board, to show a theme off. */

#pragma once

#include "engine/sp-game.h"

SpGame *sp_sample_game_new (void);
/* Nothing but a snake, large enough to show its pattern. */
SpGame *sp_sample_snake_new (void);
