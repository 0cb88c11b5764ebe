/* The finished rules of a difficulty, challenge or arena: what is left after layers and defaults.
 *
 * Whoever makes an SpRules fills in its fields and then shares it as const; it never changes after
 * that. It owns its strings and its foods. The engine trusts the ranges, which codec/ checks.
 */

#pragma once

#include "engine/sp-tile.h"

/* Names the generator, the order of its draws and the tick. A replay states the one it needs. */
#define SP_ENGINE_VERSION 2

#define SP_MAX_PLAYERS 4
/* A twist can give each player a second snake. */
#define SP_MAX_SNAKES (2 * SP_MAX_PLAYERS)
#define SP_MAX_TWIST_SETTINGS 3
#define SP_MAX_BOARD_SIDE 200

/* Chances, rates and factors are whole millionths, so that every machine plays the same game. */
#define SP_MILLION 1000000u

#define SP_LEGEND_SIZE ('z' - 'A' + 1)

typedef enum
{
  SP_KIND_TRIAL,
  SP_KIND_ARCADE,
  SP_KIND_CHALLENGE,
  SP_KIND_ARENA,
} SpKind;

typedef enum
{
  SP_EDGES_KILL,
  SP_EDGES_WRAP,
} SpEdges;

typedef enum
{
  SP_EFFECT_NONE,
  SP_EFFECT_SLOW,   /* a tick lasts factor times as long */
  SP_EFFECT_FAST,   /* the rate is factor times as high */
  SP_EFFECT_PHASE,  /* the head passes through its own body */
  SP_EFFECT_DOUBLE, /* food gives factor times its points */
  SP_N_EFFECTS,
} SpEffect;

typedef enum
{
  SP_SHAPE_CIRCLE,
  SP_SHAPE_APPLE,
  SP_SHAPE_STAR,
  SP_SHAPE_DIAMOND,
  SP_SHAPE_SKULL,
  SP_SHAPE_HOURGLASS,
  SP_SHAPE_BOLT,
  SP_SHAPE_GHOST,
  SP_SHAPE_CHERRIES,
  SP_N_SHAPES,
} SpShape;

typedef enum
{
  SP_ANIMATION_NONE,
  SP_ANIMATION_GLOW,
  SP_ANIMATION_PULSE,
} SpAnimation;

/* How a food is shown. It travels with the rules so that a replay outlives its content. */
typedef struct
{
  char *name;
  SpShape shape;
  char *color; /* a theme colour's key, or #rgb or #rrggbb */
  SpAnimation animation;
} SpFoodLook;

typedef struct
{
  char *id;
  SpFoodLook look;

  guint points;
  guint grow;
  guint lifetime_ticks; /* 0: for ever */
  gboolean lethal;
  struct
  {
    guint points;
    guint per_score; /* 0: the same at any score */
  } penalty;
  struct
  {
    guint min;
    guint divisor; /* 0: the same at any length */
  } shrink;
  struct
  {
    SpEffect type;
    guint ticks;
    guint factor; /* millionths, at least SP_MILLION */
  } effect;

  guint count;
  guint chance; /* millionths */
  struct
  {
    guint nearest;
    guint farthest; /* 0: anywhere */
  } distance;
} SpFoodType;

typedef struct
{
  guint rate;         /* millionths of a move a second; 0 when interval_us gives the start */
  guint interval_us;  /* 0 when rate gives the start */
  guint every_points; /* 0: no speed-up */
  guint step;         /* as rate */
  guint max;          /* as rate */
  gboolean on_key;
} SpSpeed;

/* Zero asks for nothing. */
typedef struct
{
  guint eat;
  guint score;
  guint length;
  guint survive_ticks;
  gboolean clear;
  gboolean plates;
  gboolean exit;
} SpGoal;

#define SP_UNLIMITED G_MAXUINT

/* Each may be SP_UNLIMITED; a limit of no turns at all is a real one. */
typedef struct
{
  guint ticks;
  guint turns;
} SpLimit;

typedef struct
{
  guint xp_percent;
  guint prestige;
  guint fishing;
} SpReward;

typedef struct
{
  gboolean on;
  guint settings[SP_MAX_TWIST_SETTINGS]; /* in the order of its parameters */
} SpTwistSettings;

typedef struct
{
  /* The tick reads nothing in this group. */
  char *id;
  SpKind kind;
  char *name;
  char *description;
  guint stars;
  gboolean hidden;
  SpReward reward;
  char *category; /* challenges only, as are the next three */
  guint weight;
  guint32 seed;
  char *solution; /* NULL, or a line as in sp-line.h */

  guint width;
  guint height;
  SpEdges edges;
  char *map; /* a GRefString of the rows run together, or NULL; read it through sp-map.h */
  SpTile legend[SP_LEGEND_SIZE];
  GStrv bodies; /* NULL, or for each head the steps from there to its tail */
  guint start_length;
  SpSpeed speed;
  SpFoodType *foods; /* sorted by id, since their order decides the order of draws */
  guint n_foods;
  guint special_every_ticks;
  SpGoal goal;
  SpLimit limit;
  SpTwistSettings twists[SP_N_TWISTS]; /* by sp_twist_index() */
} SpRules;

static inline guint
sp_twist_index (SpMechanicId twist)
{
  return twist - SP_FIRST_TWIST;
}

/* All zero but for the limits, which are unlimited. The defaults of the format are codec/'s. */
SpRules *sp_rules_new (void);
/* A deep copy that the caller may change before sharing it. */
SpRules *sp_rules_copy (const SpRules *rules);
SpRules *sp_rules_ref (const SpRules *rules);
void sp_rules_unref (SpRules *rules);

/* Adds a zeroed food in its sorted place and keeps the legend right. The pointer holds until the
 * next one is added. */
SpFoodType *sp_rules_add_food (SpRules *rules, const char *id);
/* Gives @rules, which have no food yet, the foods and the legend of @model, so that thousands hold
 * one list between them. Neither may be changed after that; a copy has a list of its own. */
void sp_rules_share_foods (SpRules *rules, const SpRules *model);
const SpFoodType *sp_rules_find_food (const SpRules *rules, const char *id);

gboolean sp_rules_has_goal (const SpRules *rules);
gboolean sp_rules_has_gravity (const SpRules *rules);
guint sp_rules_get_start_length (const SpRules *rules, guint snake);

/* The length of a tick at this score, before effects and assists. */
guint sp_speed_get_interval_us (const SpSpeed *speed, guint score);

gboolean sp_food_type_is_hazard (const SpFoodType *food);
/* What eating it takes from a snake with this score, or of this length. */
guint sp_food_type_get_penalty (const SpFoodType *food, guint score);
guint sp_food_type_get_cut (const SpFoodType *food, guint length);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpRules, sp_rules_unref)
