/* How each mechanic looks. The look of NAME is `const SpLook sp_look_NAME`, alone in
 * paint/mechanics/NAME.c.
 *
 * A look never draws on the board. It has two parts:
 *
 * - Kinds of sprite (sp-sprite.h), each with its art for the smooth and outlined styles and for
 *   the style of pixels. Art may read only the sprite and the theme, as its picture is kept.
 * - Hooks, which lay those sprites as stamps (sp-stamps.h) for every frame. They keep nothing.
 *
 * Whatever moves follows sp_scene_get_glide(), sp_scene_get_wave(), sp_scene_get_progress() or a
 * cue. All stand still with animation off, so the still picture must say all that the player needs.
 * Pass what changes smoothly through sp_quantize() before it goes into a sprite, or no picture is
 * used twice.
 *
 * docs/mechanics.md has an example.
 */

#pragma once

#include "paint/art/sp-art.h"
#include "paint/scene/sp-cues.h"
#include "paint/scene/sp-pose.h"

/* A tile where it lies. */
typedef struct
{
  SpTile tile;
  SpTile was; /* before the tick that is being shown; the same at rest */
  SpPoint at;
  double presence;  /* 1, but while it comes or goes */
  gboolean covered; /* by a snake or a crate */
  /* Which neighbours are one thing with it: SP_SIDE() and SP_CORNER(). */
  guint8 joins;
  guint8 walls; /* SP_SIDE() for each that has a wall */
  SpCell cell;
} SpSpot;

/* A food as it is about to be laid. */
typedef struct
{
  const SpFood *food;
  SpSprite sprite;
  SpAnimation animation;
  SpPoint at;
  double size;
  double opacity; /* at 0 it is left out, and so is what lies under and over it */
} SpFoodPose;

/* What shows for a moment after an event of this name. */
typedef struct
{
  const char *event;
  int duration_us; /* at most SP_LONGEST_CUE_US */
  /* @part runs from 0 to 1. */
  void (*stamp) (const SpScene *scene, SpStamps *stamps, SpCell cell, double part);
} SpCue;

#define SP_MAX_CUES 3

/* The scene has no game on a map in the editor, in an icon, or for a wall. */
typedef void SpTileHook (const SpScene *scene, SpStamps *stamps, const SpSpot *spot);
typedef void SpSceneHook (const SpScene *scene, SpStamps *stamps);
typedef void SpFoodHook (const SpScene *scene, SpStamps *stamps, const SpFoodPose *pose);

/* For a twist that shows the whole board another way. Its `wall` and `tile` then get the map's. */
typedef struct
{
  /* In the layout's pixels: over the usual border, and in place of the floor. */
  void (*border) (cairo_t *cr, const SpLayout *layout, const SpTheme *theme);
  void (*floor) (cairo_t *cr, const SpLayout *layout, const SpTheme *theme);
  void (*snake) (const SpScene *scene, SpStamps *stamps, SpPose *pose); /* for sp_pose_stamp() */
  SpSceneHook *front; /* over the snakes, on a map too */
} SpView;

/* Every hook is optional, and is called while its mechanic is in force. They are listed from the
 * bottom of the picture to the top. */
typedef struct
{
  const SpView *view;
  /* A twist's own look for the walls that it placed. It must not move, or reach past the cells
   * round it, since it is kept with the ground. */
  SpTileHook *wall;
  /* A tile's look; or a twist's own for the other tiles that it placed, which may pass some on to
   * sp_looks[spot->tile.kind]. */
  SpTileHook *tile;
  SpSceneHook *under;  /* over the tiles, and under food and snakes */
  SpSceneHook *pieces; /* solid things that move, over all that lies flat */

  void (*dress_food) (const SpScene *scene, SpFoodPose *pose);
  SpFoodHook *under_food;
  SpFoodHook *over_food;

  /* These three are called for a ghost too, so the game is the pose's. */
  void (*dress_snake) (const SpScene *scene, SpPose *pose);
  /* May change the piece of body on a segment's cell, even to a kind of its own. */
  void (*dress_segment) (const SpPose *pose, const SpSegment *segment, SpSprite *body,
                         double *opacity);
  void (*over_snake) (const SpScene *scene, SpStamps *stamps, const SpPose *pose);

  SpTileHook *over_tile; /* what must show of a tile even through a snake or a crate */
  SpSceneHook *over;
  SpSceneHook *top; /* over everything but cues */
  SpCue cues[SP_MAX_CUES];

  /* Stands for a twist, on the cell at 0, 0. With SP_STAMP_ABOVE it may reach an eighth of a cell
   * further. A tile needs one only if it is not well shown by how it starts. */
  void (*icon) (SpStamps *stamps);
  SpBitmap dotted_icon; /* a twist's in the style of pixels, where a shrunk sprite would blur */
} SpLook;

extern const SpLook *const sp_looks[SP_N_MECHANICS];

#define SP_TILE(NAME, name) extern const SpLook sp_look_##name;
#define SP_TWIST SP_TILE
#include "engine/sp-mechanic-list.h"

/* Calls a hook of each mechanic that is in force in @game. */
#define SP_CALL_LOOKS(game, hook, ...)                                                             \
  for (SpMechanicSet left_ = (game)->in_force; left_ != 0;)                                        \
    {                                                                                              \
      const SpLook *look_ = sp_looks[sp_mechanic_set_pop (&left_)];                                \
                                                                                                   \
      if (look_->hook != NULL)                                                                     \
        look_->hook (__VA_ARGS__);                                                                 \
    }

/* The twist whose look has a view, or else SP_TILE_FLOOR. */
SpMechanicId sp_rules_find_viewer (const SpRules *rules);

/* Lays one whole crate, whose cells are in reading order. */
void sp_crate_stamp (SpStamps *stamps, const SpCellList *cells, guint joined, double opacity,
                     SpStampFlags flags);

/* The tile on @cell of @tiles, at rest. */
SpSpot sp_spot_new (const SpLayout *layout, const SpTile *tiles, SpCell cell);
gboolean sp_spot_is_under_head (const SpSpot *spot, const SpScene *scene);
/* Lays it by its look, or by that of the twist that placed it. */
SpTileHook sp_spot_stamp;
/* Lays a sprite on it, as faint as the tile is while it comes or goes. */
void sp_spot_add (const SpSpot *spot, SpStamps *stamps, SpSprite sprite);

/* All of a game's tiles but those that are kept with the ground. */
SpSceneHook sp_tiles_stamp, sp_tiles_stamp_over;
