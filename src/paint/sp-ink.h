/* What all of the art is drawn with: colours, outlines written as text, and figures. */

#pragma once

#include "content/sp-theme.h"
#include "engine/sp-direction.h"

#include <cairo.h>
#include <math.h>

#define SP_TURN (2 * G_PI)
#define SP_BLACK ((SpColor){ 0, 0, 0 })
#define SP_WHITE ((SpColor){ 1, 1, 1 })

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)

typedef struct
{
  double x;
  double y;
} SpPoint;

static inline double
sp_lerp (double from, double to, double amount)
{
  return from + (to - from) * amount;
}

static inline double
sp_saturate (double amount)
{
  return CLAMP (amount, 0, 1);
}

/* From 0 to 1, fast at first. */
static inline double
sp_ease_out (double amount)
{
  double left = 1 - sp_saturate (amount);

  return 1 - left * left;
}

/* The nearest multiple of one over @steps. */
static inline float
sp_quantize (double value, double steps)
{
  return (float) (floor (value * steps + 0.5) / steps);
}

/* As Cairo has it: clockwise from the right. */
static inline double
sp_direction_to_angle (SpDirection direction)
{
  return ((int) direction - SP_DIRECTION_RIGHT) * SP_TURN / SP_N_DIRECTIONS;
}

SpColor sp_color_mix (SpColor from, SpColor to, double amount);
SpColor sp_color_lighten (SpColor color, double amount);
/* Stronger rather than paler, which lets a colour that is dark enough for a light floor shine. */
SpColor sp_color_brighten (SpColor color, double amount);
SpColor sp_color_darken (SpColor color, double amount);
/* Another hue, about as bright. */
SpColor sp_color_turn_hue (SpColor color, double angle);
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

/* A context whose lines have round ends and corners. */
cairo_t *sp_ink_begin (cairo_surface_t *surface);
/* The width of a pixel, on a context that is not rotated. */
double sp_ink_get_pixel (cairo_t *cr);
void sp_ink_set (cairo_t *cr, SpColor color, double alpha);
void sp_ink_fill (cairo_t *cr, SpColor color, double alpha);
void sp_ink_stroke (cairo_t *cr, SpColor color, double alpha, double width);
/* Strokes with a margin of the floor's colour, so that the line shows on anything. */
void sp_ink_stroke_clear (cairo_t *cr, const SpTheme *theme, SpColor color, double width);
void sp_ink_add_stop (cairo_pattern_t *gradient, double offset, SpColor color, double alpha);

/* These add to the path. @outline has SVG's M, L, C and Z; O and E for the centre and radii of
 * a circle or an ellipse; and R for a rectangle's corner and size. All are in whole hundredths. */
void sp_ink_trace (cairo_t *cr, const char *outline);
void sp_ink_circle (cairo_t *cr, double x, double y, double radius);
void sp_ink_ellipse (cairo_t *cr, double x, double y, double across, double down);
void sp_ink_rounded (cairo_t *cr, cairo_rectangle_t box, double radius);
void sp_ink_spikes (cairo_t *cr, int n_points, double inner, double outer);
/* Digits, + - and ? as lines to stroke, centred on the origin. */
void sp_ink_figures (cairo_t *cr, const char *text, double height);

/* The place of one of those characters in a font that has them in this order. */
#define SP_FIGURES "0123456789+-?"
gsize sp_ink_find_figure (char figure);
