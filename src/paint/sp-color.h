/* Colours, and those that a theme gives to things that it does not name. */

#pragma once

#include "content/sp-theme.h"
#include "paint/sp-geometry.h"

#define SP_BLACK ((SpColor){ 0, 0, 0 })
#define SP_WHITE ((SpColor){ 1, 1, 1 })

SpColor sp_color_mix (SpColor from, SpColor to, double amount);
SpColor sp_color_lighten (SpColor color, double amount);
/* Stronger rather than paler, which lets a colour that is dark enough for a light floor shine. */
SpColor sp_color_brighten (SpColor color, double amount);
SpColor sp_color_darken (SpColor color, double amount);
/* Another hue, about as bright. */
SpColor sp_color_turn_hue (SpColor color, double angle);
/* A grey of the same brightness. */
SpColor sp_color_drain (SpColor color);
/* The ratio that WCAG defines, from 1 to 21. */
double sp_color_get_contrast (SpColor one, SpColor other);
/* Nearly black or nearly white: whichever reads better on @color. */
SpColor sp_color_get_legible (SpColor color);
guint32 sp_color_pack (SpColor color);
SpColor sp_color_unpack (guint32 packed);

/* Its look alone, which owns nothing and so outlives the catalogue. */
SpTheme sp_theme_copy_look (const SpTheme *theme);
gboolean sp_themes_look_alike (const SpTheme *one, const SpTheme *other);
gboolean sp_theme_is_dark (const SpTheme *theme);
/* The edge of a thing of this colour: a darker shade, or the theme's line. */
SpColor sp_theme_get_rim (const SpTheme *theme, SpColor color);
/* The colour of a material, such as 0xd09a52 for wood, made fit for a theme. */
SpColor sp_theme_get_material (const SpTheme *theme, guint32 packed);
/* The nearest colour in which a thin line shows on the floor. */
SpColor sp_theme_make_visible (const SpTheme *theme, SpColor color);
/* A colour, faded into the floor until it has no more than @contrast with it. */
SpColor sp_theme_soften (const SpTheme *theme, guint32 packed, double contrast);
/* Groups and portals count from 1. */
SpColor sp_theme_get_group_color (const SpTheme *theme, guint group);
SpColor sp_theme_get_portal_color (const SpTheme *theme, int number);
