#include "paint/sp-paint.h"

#include "paint/scene/sp-ground.h"
#include "paint/scene/sp-look.h"
#include "paint/sp-offscreen.h"
#include "paint/sp-painter.h"

#include <string.h>

#define PIECE_SHARE 0.8

void
sp_paint_game (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpGame *game)
{
  g_autoptr (SpPainter) painter = sp_painter_new (layout, theme, game->rules);

  sp_painter_set_scene (painter, &(SpScene){ .game = game });
  sp_painter_paint (painter, cr);
}

static void
stamp_start (const SpRules *rules, SpStamps *stamps, const SpBoard *board, SpStart start,
             guint number)
{
  g_autoptr (GArray) body = number < board->n_starts
                                ? sp_board_trace_start (board, rules, number)
                                : g_array_new (FALSE, FALSE, sizeof (SpSegment));
  guint size = 1u << g_bit_storage (body->len);
  g_autofree SpSegment *ring = g_new (SpSegment, size);
  SpSnake snake = {
    .ring = ring, .ring_mask = size - 1, .length = MAX (1, body->len), .direction = start.direction
  };

  ring[0] = (SpSegment){ .cell = start.head, .direction = start.direction };
  for (guint i = 0; i < body->len; i++)
    ring[-i & snake.ring_mask] = g_array_index (body, SpSegment, i);
  sp_pose_stamp (&(SpPose){ .snake = &snake,
                            .skin = number % SP_MAX_SNAKES,
                            .wraps = rules->edges == SP_EDGES_WRAP,
                            .stout = sp_rules_has_gravity (rules),
                            .glide = 1,
                            .opacity = 1 },
                 stamps);
}

static void
stamp_starts (const SpRules *rules, SpStamps *stamps, SpTile *tiles)
{
  /* A map in the making may not allow a whole board, and a body needs no more than this of one. */
  SpBoard board = { rules->width, rules->height, rules->width * rules->height, rules->edges,
                    .tiles = tiles };
  guint number = 0;

  for (guint cell = 0; cell < board.n_cells; cell++)
    if (tiles[cell].kind == SP_TILE_HEAD)
      {
        SpStart start = { cell, tiles[cell].direction };

        if (board.n_starts < G_N_ELEMENTS (board.starts))
          board.starts[board.n_starts++] = start;
        stamp_start (rules, stamps, &board, start, number++);
      }
}

static gboolean
exit_starts_open (const SpRules *rules)
{
  const SpGoal *goal = &rules->goal;

  return goal->exit && !goal->clear && !goal->plates && goal->eat == 0 && goal->score == 0
         && goal->length <= sp_rules_get_start_length (rules, 0) && goal->survive_ticks <= 1;
}

void
sp_paint_map (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpRules *rules)
{
  g_autoptr (SpGround) ground = sp_ground_new (layout, theme, rules, &layout->frame);
  g_autoptr (SpStamps) stamps = sp_stamps_new (layout, theme);
  g_autoptr (cairo_t) offscreen = sp_offscreen_new_uncleared (&layout->frame);
  g_autofree SpTile *tiles = sp_map_read (rules);
  const SpScene scene = { .viewer = sp_rules_find_viewer (rules) };

  for (guint cell = 0; cell < rules->width * rules->height; cell++)
    {
      SpSpot spot = sp_spot_new (layout, tiles, cell);

      if (spot.tile.kind == SP_TILE_EXIT)
        spot.tile.active = exit_starts_open (rules);
      if (spot.tile.kind == SP_TILE_FOOD)
        sp_food_stamp (&rules->foods[spot.tile.food].look, spot.at, stamps);
      else if (spot.tile.kind != SP_TILE_WALL && spot.tile.kind != SP_TILE_PORTAL)
        sp_spot_stamp (&scene, stamps, &spot);
    }
  stamp_starts (rules, stamps, tiles);
  if (sp_looks[scene.viewer]->view != NULL)
    sp_looks[scene.viewer]->view->front (&scene, stamps);

  sp_ground_set_tiles (ground, tiles, tiles, NULL, NULL);
  sp_ground_prepare (ground, &layout->frame);
  sp_ground_paint (ground, offscreen, &layout->frame);
  sp_stamps_paint (stamps, offscreen, &layout->frame);
  sp_offscreen_show (offscreen, cr, layout->frame.x, layout->frame.y, layout->scale);
}

SpPiece
sp_piece_for_mechanic (SpMechanicId id)
{
  if (id == SP_TILE_PORTAL || id == SP_TILE_EXIT)
    return (SpPiece){ .kind = id == SP_TILE_EXIT ? SP_PIECE_EXIT : SP_PIECE_PORTAL, .number = 1 };
  return id >= SP_FIRST_TWIST ? (SpPiece){ .kind = SP_PIECE_TWIST, .number = id }
                              : (SpPiece){ .kind = SP_PIECE_TILE, .tile = sp_tile_new (id) };
}

static void
stamp_tile (SpStamps *stamps, SpTile tile, SpMechanicId viewer)
{
  /* From the side, a tile stands on the ground. */
  const SpSpot spot = { tile, tile, .presence = 1, .walls = SP_SIDE (SP_DIRECTION_DOWN) };

  if (sp_looks[tile.kind]->icon != NULL)
    sp_looks[tile.kind]->icon (stamps);
  else
    sp_spot_stamp (&(SpScene){ .viewer = viewer }, stamps, &spot);
}

static void
draw_dotted_icon (cairo_t *cr, const SpTheme *theme, const SpSprite *icon)
{
  sp_pixels_draw (cr, sp_looks[icon->number]->dotted_icon, theme->colors[SP_COLOR_TEXT], 1);
}

static void
stamp_twist (SpStamps *stamps, SpMechanicId twist)
{
  static const SpSpriteKind dotted = { draw_dotted_icon, NULL, 0.5 };
  static const SpBitmap none = { 0 };
  const SpLook *look = sp_looks[twist];

  if (sp_stamps_get_theme (stamps)->style == SP_THEME_STYLE_PIXELS
      && memcmp (look->dotted_icon, none, sizeof none) != 0)
    sp_stamps_add (stamps, &(SpSprite){ .kind = &dotted, .number = (gint32) twist }, SP_ORIGIN, 1,
                   SP_STAMP_ABOVE);
  else if (look->icon != NULL)
    look->icon (stamps);
}

static void
stamp_piece (SpStamps *stamps, const SpPiece *piece)
{
  guint skin = piece->number % SP_MAX_SNAKES;
  SpSprite sprite = sp_sprite_for_body (skin);

  switch (piece->kind)
    {
    case SP_PIECE_FOOD:
      sprite = sp_sprite_for_food (sp_stamps_get_theme (stamps), piece->food);
      sp_stamps_add (stamps, &sprite, SP_ORIGIN, 1, SP_STAMP_ABOVE);
      break;
    case SP_PIECE_HEAD:
      sprite = sp_sprite_for_head (skin, SP_DIRECTION_RIGHT, SP_MOOD_AWAKE);
      sp_stamps_add (stamps, &sprite, (SpPoint){ 0.03, 0 }, 1, SP_STAMP_ABOVE);
      break;
    case SP_PIECE_BODY:
      for (int column = -1; column <= 1; column++)
        sp_stamps_add (stamps, &sprite, (SpPoint){ column, 0 }, 1, SP_STAMP_ABOVE);
      break;
    case SP_PIECE_WALL:
      stamp_tile (stamps, (SpTile){ .kind = SP_TILE_WALL }, piece->viewer);
      break;
    case SP_PIECE_PORTAL:
      stamp_tile (
          stamps,
          (SpTile){ .kind = SP_TILE_PORTAL, .settings = { piece->number % SP_MAX_PORTALS } },
          piece->viewer);
      break;
    case SP_PIECE_EXIT:
      stamp_tile (stamps, (SpTile){ .kind = SP_TILE_EXIT, .active = TRUE }, piece->viewer);
      break;
    case SP_PIECE_TILE:
      stamp_tile (stamps, piece->tile, piece->viewer);
      break;
    case SP_PIECE_TWIST:
      stamp_twist (stamps, piece->number);
      break;
    default:
      break;
    }
}

void
sp_paint_piece (cairo_t *cr, double size, double scale, const SpTheme *theme, const SpPiece *piece)
{
  int side = MAX (1, (int) (size * scale));
  int margin = (int) round (side * (1 - PIECE_SHARE) / 2);
  int cell = side - 2 * margin;
  const SpLayout layout = {
    1, 1, scale, cell, margin, { margin, margin, cell, cell }, { 0, 0, side, side }
  };
  g_autoptr (SpStamps) stamps = sp_stamps_new (&layout, theme);
  g_autoptr (cairo_t) offscreen = sp_offscreen_new (&layout.frame);

  stamp_piece (stamps, piece);
  sp_stamps_paint (stamps, offscreen, &layout.frame);

  cairo_set_operator (offscreen, CAIRO_OPERATOR_DEST_OVER);
  sp_ink_set (offscreen, theme->colors[SP_COLOR_FLOOR_ALT], 1);
  cairo_paint (offscreen);
  cairo_set_operator (offscreen, CAIRO_OPERATOR_DEST_IN);
  sp_ink_rounded (offscreen, (cairo_rectangle_t){ 0, 0, side, side }, side * 0.22);
  cairo_fill (offscreen);
  sp_offscreen_show (offscreen, cr, 0, 0, scale);
}
