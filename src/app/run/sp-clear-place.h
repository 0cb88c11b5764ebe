/* Where something can lie over a board and hide the least. */

#pragma once

#include "app/board/sp-board-view.h"

/* The best y for this rectangle, in the view's coordinates; its own y is ignored. */
int sp_find_clear_place (SpBoardView *view, const SpGame *game, const GdkRectangle *rectangle);
