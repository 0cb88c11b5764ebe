/* A theme: the colours and manner of the board, and what unlocks it. The catalogue owns it. */

#pragma once

#include "content/sp-decor.h"

#include <glib.h>

typedef struct _SpCondition SpCondition;

typedef struct
{
  double red;
  double green;
  double blue;
} SpColor;

/* Their keys in a file are these names in lower case: "bonus_food". */
typedef enum
{
  SP_COLOR_FLOOR,
  SP_COLOR_FLOOR_ALT,
  SP_COLOR_BORDER,
  SP_COLOR_WALL,
  SP_COLOR_PORTAL,
  SP_COLOR_EXIT,
  SP_COLOR_HEAD,
  SP_COLOR_BODY,
  SP_COLOR_TAIL,
  SP_COLOR_EYE,
  SP_COLOR_SNAKE_2,
  SP_COLOR_SNAKE_3,
  SP_COLOR_SNAKE_4,
  SP_COLOR_FOOD,
  SP_COLOR_BONUS_FOOD,
  SP_COLOR_POISON_FOOD,
  SP_COLOR_EFFECT_FOOD,
  SP_COLOR_LEAF,
  SP_COLOR_TEXT,
  SP_COLOR_DANGER,
  SP_N_COLORS,
} SpColorRole;

typedef enum
{
  SP_THEME_STYLE_SMOOTH,
  SP_THEME_STYLE_OUTLINED, /* flat colours with strong outlines */
  SP_THEME_STYLE_PIXELS,   /* square, as on a small liquid-crystal screen */
} SpThemeStyle;

/* The look of the system that a theme stands in for while the player has chosen none. */
typedef enum
{
  SP_SYSTEM_LOOK_NONE,
  SP_SYSTEM_LOOK_LIGHT,
  SP_SYSTEM_LOOK_DARK,
  SP_SYSTEM_LOOK_HIGH_CONTRAST,
} SpSystemLook;

/* The first four are those of the four players. */
typedef enum
{
  SP_MARK_DIAMONDS,
  SP_MARK_BANDS,
  SP_MARK_SPOTS,
  SP_MARK_STRIPE,
  SP_MARK_NONE,
  SP_MARK_CHEVRONS,
  SP_MARK_ZIGZAG,
  SP_MARK_SCALES,
  SP_MARK_HEARTS,
  SP_MARK_STARS,
  SP_N_MARK_SHAPES,
} SpMarkShape;

typedef enum
{
  SP_MARK_SHADE_LIGHT,
  SP_MARK_SHADE_DARK,
  SP_MARK_SHADE_CONTRASTING, /* white, or dark on a pale snake */
} SpMarkShade;

/* The pattern on a snake's back. All zero is the usual one. */
typedef struct
{
  SpMarkShape shape;
  SpMarkShade shade;
} SpMarking;

typedef struct
{
  char *id;
  char *name;
  char *description;
  gboolean hidden;
  SpThemeStyle style;
  SpSystemLook system_look;
  SpColor colors[SP_N_COLORS];
  SpDecor decor;
  SpMarking marking;   /* of the first snake; see sp_theme_dress() */
  SpCondition *unlock; /* NULL when it is never locked */
} SpTheme;

/* @hex is #rgb or #rrggbb. */
SpColor sp_color_parse (const char *hex);
/* Resolves a food's colour: the key of one of the theme's, or #rgb or #rrggbb. */
SpColor sp_theme_resolve_color (const SpTheme *theme, const char *color);
