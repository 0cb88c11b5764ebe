/* A map as flat dots of colour, cheap enough for every row of a list. It needs no game. */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-rules.h"

#include <cairo.h>

/* As large as fits, centred in @width by @height units. */
void sp_paint_thumbnail (cairo_t *cr, double width, double height, const SpTheme *theme,
                         const SpRules *rules);
