/* The player's own colour and pattern, put on the first snake of a theme. */

#pragma once

#include "content/sp-snake-style.h"

/* A copy that shares the theme's strings. Where @color or @pattern is NULL, the theme's own stays.
 * Colours are made to show on its floor, and a rival that would look alike gets another. The style
 * of pixels has one ink and too few dots for either. */
SpTheme sp_theme_dress (const SpTheme *theme, const SpSnakeStyle *color,
                        const SpSnakeStyle *pattern);
