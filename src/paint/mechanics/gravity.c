/* The board from the side, and its pieces as sp-fall.h moves them. */

#include "paint/art/sp-art-side.h"
#include "paint/scene/sp-fall.h"
#include "paint/scene/sp-twist-look.h"

#define SHATTER_US 450000
#define RIPPLE_US 420000

static gint64
get_time (const SpScene *scene)
{
  return scene->motion != NULL && scene->motion->glide_us > 0
             ? scene->now - scene->motion->tick_time
             : G_MAXINT32;
}

/* Ground runs on past the sides and the bottom. */
static void
stamp_earth (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  const gboolean outside[] = { FALSE, spot->at.x == layout->columns - 1,
                               spot->at.y == layout->rows - 1, spot->at.x == 0 };
  guint joins = spot->joins;

  for (SpDirection side = 0; side < SP_N_DIRECTIONS; side++)
    if (outside[side])
      joins |= SP_SIDE (side) | SP_CORNER (side) | SP_CORNER (sp_direction_anticlockwise (side));
  sp_spot_add (spot, stamps,
               (SpSprite){ .kind = &sp_sprite_earth,
                           .state = joins,
                           .in = (int) (spot->at.x + spot->at.y) % 2,
                           .number = (gint32) (sp_hash_mix (3, spot->cell) >> 8 & 3) });
}

static void
stamp_spikes (SpStamps *stamps, const SpSpot *spot)
{
  static const SpDirection footings[] = { SP_DIRECTION_DOWN, SP_DIRECTION_UP, SP_DIRECTION_LEFT,
                                          SP_DIRECTION_RIGHT };
  SpSprite spikes = { .kind = &sp_sprite_stakes };

  for (gsize i = 0; i < G_N_ELEMENTS (footings) && !spikes.state; i++)
    if (spot->walls & SP_SIDE (footings[i]))
      {
        spikes.state = TRUE;
        spikes.out = sp_direction_opposite (footings[i]);
      }
  sp_spot_add (spot, stamps, spikes);
}

static void
stamp_tile (const SpScene *scene, SpStamps *stamps, const SpSpot *spot)
{
  SpTileHook *usual = sp_looks[spot->tile.kind]->tile;

  if (spot->tile.kind == SP_TILE_SPIKES)
    stamp_spikes (stamps, spot);
  else if (usual != NULL && spot->presence == 1)
    usual (scene, stamps, spot);
}

/* The game has already lost the keys and blocks that the fall has yet to get to. */
static void
stamp_doomed_tiles (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  const SpGravityTrace *trace = &game->gravity->trace;
  SpFall fall = sp_fall_plan (game);

  for (const SpGravityStep *step = trace->steps; step < trace->steps + trace->n_steps; step++)
    if ((step->kind == SP_GRAVITY_STEP_KEY || step->kind == SP_GRAVITY_STEP_CRUMBLE)
        && get_time (scene) < sp_fall_get_time (&fall, step))
      {
        SpSpot spot = sp_spot_new (sp_stamps_get_layout (stamps), game->board->tiles,
                                   sp_board_cell (game->board, step->x, step->y));

        stamp_tile (scene, stamps, &spot);
      }
}

static void
shift_piece (SpStamps *stamps, const GArray *cells, SpShift shift)
{
  for (guint i = 0; i < cells->len; i++)
    shift.base = MAX (shift.base, sp_stamps_locate (stamps, g_array_index (cells, SpCell, i)).y);
  sp_stamps_shift (stamps, shift);
}

static void
stamp_crates (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  const SpGravityLevel *level = game->gravity->state->level;
  SpFall fall = sp_fall_plan (game);

  for (guint piece = level->n_snakes; piece < level->n_pieces; piece++)
    {
      g_autoptr (GArray) cells = sp_fall_list_cells (&fall, piece, get_time (scene));
      SpFallPose pose = sp_fall_get_pose (&fall, piece, get_time (scene));
      SpCell start = sp_gravity_level_cell (level, level->pieces[piece].start);

      shift_piece (stamps, cells, pose.shift);
      sp_crate_stamp (stamps, &(SpCellList){ (SpCell *) cells->data, cells->len },
                      sp_map_get_tile (game->rules, start).joined, pose.opacity, SP_STAMP_IN_FIELD);
    }
  sp_stamps_shift (stamps, (SpShift){ 0 });
}

static void
draw_snores (cairo_t *cr, const SpTheme *theme, const SpSprite *snores)
{
  sp_ink_trace (cr, "M-26 10 L-10 10 L-26 28 L-10 28 M4 -26 L30 -26 L4 2 L30 2");
  sp_ink_stroke_clear (cr, theme, theme->colors[SP_COLOR_TEXT], 0.065);
}

static void
draw_snores_pixels (cairo_t *cr, const SpTheme *theme, const SpSprite *snores)
{
  static const SpBitmap letter = { 0x00, 0x1e, 0x04, 0x08, 0x1e };

  sp_pixels_draw (cr, letter, theme->colors[SP_COLOR_TEXT], 1);
}

static const SpSpriteKind snores_kind = { draw_snores, draw_snores_pixels, 0.5 };

static gboolean
dozes (const SpScene *scene, guint snake)
{
  const SpGame *game = scene->game;
  guint chosen = scene->chosen_snake > 0 ? scene->chosen_snake - 1 : game->gravity->mover;

  return game->status == SP_STATUS_PLAYING && snake != chosen && game->snakes[snake].length > 0
         && game->snakes[chosen].length > 0;
}

/* Lays a stand-in that has the snake's shape, on the cells that the fall shifts it from. */
static void
stamp_snake (const SpScene *scene, SpStamps *stamps, SpPose *pose)
{
  const SpSnake *own = pose->snake;
  gint64 time = pose->game == scene->game ? get_time (scene) : G_MAXINT32;
  SpFall fall = sp_fall_plan (pose->game);
  g_autoptr (GArray) cells = sp_fall_list_cells (&fall, pose->number, time);
  SpFallPose falling = sp_fall_get_pose (&fall, pose->number, time);
  const SpGravityState *before = pose->game->gravity->before;
  guint length_before = before->pieces[pose->number].length;
  guint size = 1u << g_bit_storage (cells->len + 1);
  g_autofree SpSegment *ring = g_new0 (SpSegment, size);
  SpSnake snake = {
    .ring = ring, .ring_mask = size - 1, .length = cells->len, .direction = own->direction
  };
  gboolean asleep = pose->game == scene->game && dozes (scene, pose->number);

  if (cells->len == 0 || falling.swallowed >= cells->len)
    return;

  snake.moved = time < SP_FALL_MOVE_US && pose->number == pose->game->gravity->mover;
  snake.tail_moved = snake.moved && cells->len <= length_before;
  for (guint i = 0; i < cells->len + snake.tail_moved; i++)
    {
      ring[-i & snake.ring_mask] = *sp_snake_get_segment (own, i);
      ring[-i & snake.ring_mask].cell =
          i < cells->len
              ? g_array_index (cells, SpCell, i)
              : sp_gravity_level_cell (
                  before->level, sp_gravity_piece_get_spot (&before->pieces[pose->number], i - 1));
    }

  pose->snake = &snake;
  pose->glide = snake.moved ? sp_scene_get_glide (scene) : 1;
  pose->lunge = 0;
  pose->stout = TRUE;
  pose->opacity *= falling.opacity;
  pose->swallowed = falling.swallowed;
  if (asleep)
    {
      pose->mood = SP_MOOD_SHUT;
      pose->tongue = 0;
    }
  shift_piece (stamps, cells, falling.shift);
  sp_pose_stamp (pose, stamps);
  if (asleep)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &snores_kind },
                   sp_point_shift (pose->head_at, 0.375, -0.625), falling.opacity, SP_STAMP_ABOVE);
  sp_stamps_shift (stamps, (SpShift){ 0 });
  pose->snake = own;
}

static void
stamp_splash (SpStamps *stamps, const GArray *cells, const SpFallPose *pose)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);
  SpSprite spray = { &sp_sprite_spray, .state = TRUE, .part = sp_quantize (pose->splash, 20) };
  int lowest = 0;

  for (guint i = 0; i < cells->len; i++)
    lowest = MAX (lowest, g_array_index (cells, SpCell, i) / layout->columns);
  for (guint i = 0; i < cells->len; i++)
    {
      SpPoint at = sp_layout_locate (layout, g_array_index (cells, SpCell, i));

      if (at.y == lowest)
        sp_stamps_add (stamps, &spray, (SpPoint){ at.x + pose->shift.by.x, layout->rows - 0.75 }, 1,
                       SP_STAMP_IN_FIELD);
    }
}

static void
stamp_splashes (const SpScene *scene, SpStamps *stamps)
{
  SpFall fall = sp_fall_plan (scene->game);

  for (guint piece = 0; piece < scene->game->gravity->state->level->n_pieces; piece++)
    {
      SpFallPose pose = sp_fall_get_pose (&fall, piece, get_time (scene));
      g_autoptr (GArray) cells = sp_fall_list_cells (&fall, piece, get_time (scene));

      if (pose.splash > 0)
        stamp_splash (stamps, cells, &pose);
    }
}

static void
draw_patch (cairo_t *cr, const SpTheme *theme, const SpSprite *patch)
{
  sp_ink_rounded (cr, (cairo_rectangle_t){ -0.56, -0.56, 1.12, 1.12 }, 0.36);
  sp_ink_fill (cr, theme->colors[SP_COLOR_FLOOR], 0.9);
}

static const SpSpriteKind patch_kind = { draw_patch, NULL, 0.56 };

/* A piece can lie on a portal, a key or the exit, which then shows small on top of it. */
static void
stamp_covered_tiles (const SpScene *scene, SpStamps *stamps)
{
  const SpGame *game = scene->game;
  const SpGravityState *before = game->gravity->before;
  gboolean settled = get_time (scene) >= sp_motion_get_move_us (game);

  for (guint cell = 0; cell < game->board->n_cells; cell++)
    {
      SpMechanicId kind = game->tiles[cell].kind;
      SpSpot spot;

      if ((kind != SP_TILE_PORTAL && kind != SP_TILE_EXIT && kind != SP_TILE_KEY)
          || (game->cells[cell].crate == 0 && game->cells[cell].segments == 0)
          || (!settled
              && !sp_gravity_state_has_piece_at (before,
                                                 sp_gravity_level_spot (before->level, cell))))
        continue;
      spot = sp_spot_new (sp_stamps_get_layout (stamps), game->tiles, cell);
      spot.tile.active = kind == SP_TILE_EXIT && sp_game_exit_is_open (game, 0);
      sp_stamps_shift (stamps, (SpShift){ .by = { 0.25, 0.25 }, .shrink = 0.5 });
      sp_spot_add (&spot, stamps, (SpSprite){ .kind = &patch_kind });
      sp_looks[kind]->tile (scene, stamps, &spot);
    }
  sp_stamps_shift (stamps, (SpShift){ 0 });
}

static void
stamp_waves (const SpScene *scene, SpStamps *stamps)
{
  const SpLayout *layout = sp_stamps_get_layout (stamps);

  for (int column = 0; column < layout->columns; column++)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &sp_sprite_waves },
                   (SpPoint){ column, layout->rows - 1 }, 1, SP_STAMP_IN_FIELD);
}

static void
stamp_shards (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  if (scene->game->gravity != NULL)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &sp_sprite_spray, .part = sp_quantize (part, 16) },
                   sp_stamps_locate (stamps, cell), 1, SP_STAMP_IN_FIELD);
}

static void
stamp_carried (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  const SpPortal *portal = sp_board_find_portal (scene->game->board, cell);

  for (int end = 0; portal != NULL && end < 2; end++)
    sp_cue_add_sparks (stamps, portal->ends[end],
                       sp_stamps_get_theme (stamps)->colors[SP_COLOR_PORTAL], part);
}

static void
stamp_left (const SpScene *scene, SpStamps *stamps, SpCell cell, double part)
{
  sp_cue_add_sparks (stamps, cell, sp_stamps_get_theme (stamps)->colors[SP_COLOR_EXIT], part);
}

static void
draw_streaks (cairo_t *cr, const SpTheme *theme, const SpSprite *streaks)
{
  sp_ink_stroke_outline (cr, "M-40 -46 L-40 -12 M40 -46 L40 -12", theme->colors[SP_COLOR_TEXT], 0.8,
                         0.07);
}

/* An apple that drops onto the ground. */
static void
stamp_icon (SpStamps *stamps)
{
  static const SpSpriteKind streaks = { draw_streaks, NULL, 0.5 };

  sp_stamps_add (stamps,
                 &(SpSprite){ .kind = &sp_sprite_earth,
                              .state = SP_JOINS_ALL_BUT (SP_SIDE (SP_DIRECTION_UP)) },
                 (SpPoint){ 0, 0.7 }, 1, SP_STAMP_ABOVE);
  sp_stamps_add_scaled (stamps, (SpSprite){ .kind = &streaks }, SP_ORIGIN, 1);
  sp_stamps_add_scaled (stamps, sp_stamps_get_apple (stamps), (SpPoint){ 0, -0.22 }, 0.62);
}

static const SpView side_view = { sp_art_sea, sp_art_sky, stamp_snake, stamp_waves };

const SpLook sp_look_gravity = {
  .view = &side_view,
  .wall = stamp_earth,
  .tile = stamp_tile,
  .under = stamp_doomed_tiles,
  .pieces = stamp_crates,
  .over = stamp_covered_tiles,
  .top = stamp_splashes,
  .cues = { { "crumble-fell", SHATTER_US, stamp_shards },
            { "carried", RIPPLE_US, stamp_carried },
            { "snake-left", SP_LONGEST_CUE_US, stamp_left } },
  .icon = stamp_icon,
  .dotted_icon = { 0x18, 0x18, 0x7e, 0x3c, 0x18, 0x00, 0xff, 0xaa },
};
