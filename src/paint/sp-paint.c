#include "paint/sp-paint.h"

#include "paint/sp-canvas.h"
#include "paint/sp-ground.h"
#include "paint/sp-painter.h"
#include "paint/sp-pose.h"

/* The longest body that fits behind a head, rounded up to a power of two. */
#define START_RING 256
#define USUAL_START_LENGTH 3
#define PIECE_SHARE 0.8

G_STATIC_ASSERT (START_RING >= SP_MAX_BOARD_SIDE);

SpMap
sp_map_from_rules (const SpRules *rules)
{
  return (SpMap){ rules->width, rules->height, rules->edges, rules->map, rules };
}

void
sp_paint_game (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpGame *game)
{
  g_autoptr (SpPainter) painter = sp_painter_new (layout, theme, game->rules);

  sp_painter_set_scene (painter, &(SpScene){ .game = game });
  sp_painter_paint (painter, cr);
}

static gboolean
is_bare (const SpMap *map, int column, int row)
{
  char letter = sp_map_get (map, column, row);

  return (guint) column < map->width && (guint) row < map->height
         && (letter == SP_MAP_FLOOR || letter == ' ');
}

static void
stamp_start (const SpMap *map, SpStamps *stamps, int column, int row, SpDirection direction,
             guint number)
{
  guint length = map->rules != NULL ? map->rules->start_length : USUAL_START_LENGTH;
  SpSegment ring[START_RING];
  SpSnake snake = { .ring = ring, .ring_mask = START_RING - 1, .direction = direction };

  do
    {
      ring[-snake.length & snake.ring_mask] =
          (SpSegment){ .cell = row * map->width + column, .direction = direction };
      column -= sp_direction_dx (direction);
      row -= sp_direction_dy (direction);
    }
  while (++snake.length < length && is_bare (map, column, row));

  sp_pose_stamp (
      &(SpPose){ .snake = &snake, .number = number % SP_MAX_PLAYERS, .glide = 1, .opacity = 1 },
      stamps);
}

static gboolean
exit_starts_open (const SpRules *rules)
{
  const SpGoal *goal = rules != NULL ? &rules->goal : NULL;

  return goal != NULL && goal->exit && !goal->clear && goal->eat == 0 && goal->score == 0
         && goal->length <= rules->start_length && goal->survive_ticks <= 1;
}

static void
stamp_letter (const SpMap *map, SpStamps *stamps, char letter, SpPoint at)
{
  const SpFoodType *food =
      map->rules != NULL ? sp_rules_get_legend_food (map->rules, letter) : NULL;

  if (letter == SP_MAP_EXIT)
    sp_stamps_add (stamps,
                   &(SpSprite){ .kind = SP_SPRITE_EXIT, .state = exit_starts_open (map->rules) },
                   at, 1, SP_STAMP_IN_FIELD);
  else if (food != NULL)
    sp_food_stamp (&food->look, at, stamps);
  else
    sp_stamps_add (stamps, &(SpSprite){ .kind = SP_SPRITE_UNKNOWN }, at, 1, SP_STAMP_IN_FIELD);
}

void
sp_paint_map (cairo_t *cr, const SpLayout *layout, const SpTheme *theme, const SpMap *map)
{
  g_autoptr (SpStamps) stamps = sp_stamps_new (layout, theme);
  g_autoptr (cairo_t) canvas = sp_canvas_new (&layout->frame);
  guint n_snakes = 0;

  for (int row = 0; row < (int) map->height; row++)
    for (int column = 0; column < (int) map->width; column++)
      {
        char letter = sp_map_get (map, column, row);
        SpDirection direction;

        if (sp_direction_from_arrow (letter, &direction))
          stamp_start (map, stamps, column, row, direction, n_snakes++);
        else if (!is_bare (map, column, row) && letter != SP_MAP_WALL && !g_ascii_isdigit (letter))
          stamp_letter (map, stamps, letter, (SpPoint){ column, row });
      }

  sp_ground_draw (canvas, layout, theme, map);
  sp_stamps_paint (stamps, canvas, &layout->frame);
  sp_canvas_show (canvas, cr, layout->frame.x, layout->frame.y, layout->scale);
}

static void
draw_body (cairo_t *cr, const SpTheme *theme, guint snake)
{
  SpSprite body = sp_sprite_for_body (snake % SP_MAX_PLAYERS);

  for (int column = -1; column <= 1; column++)
    {
      cairo_save (cr);
      cairo_translate (cr, column, 0);
      sp_sprite_draw (cr, theme, &body);
      cairo_restore (cr);
    }
}

static void
draw_piece (cairo_t *cr, const SpTheme *theme, const SpPiece *piece)
{
  SpSprite sprite;

  switch (piece->kind)
    {
    case SP_PIECE_FOOD:
      sprite = sp_sprite_for_food (theme, piece->food);
      break;
    case SP_PIECE_HEAD:
      cairo_translate (cr, 0.03, 0);
      sprite = (SpSprite){ .kind = SP_SPRITE_HEAD,
                           .number = (gint32) piece->number % SP_MAX_PLAYERS,
                           .out = SP_DIRECTION_RIGHT };
      break;
    case SP_PIECE_PORTAL:
      sprite =
          (SpSprite){ .kind = SP_SPRITE_PORTAL, .number = (gint32) piece->number % SP_MAX_PORTALS };
      break;
    case SP_PIECE_EXIT:
      sprite = (SpSprite){ .kind = SP_SPRITE_EXIT, .state = TRUE };
      break;
    case SP_PIECE_BODY:
      draw_body (cr, theme, piece->number);
      return;
    case SP_PIECE_WALL:
      cairo_translate (cr, -0.5, -0.5);
      sp_ground_draw_walls (cr, theme, &(SpMap){ .width = 1, .height = 1, .cells = "#" });
      return;
    default:
      return;
    }
  sp_sprite_draw (cr, theme, &sprite);
}

void
sp_paint_piece (cairo_t *cr, double size, double scale, const SpTheme *theme, const SpPiece *piece)
{
  int side = MAX (1, (int) (size * scale));
  int margin = (int) round (side * (1 - PIECE_SHARE) / 2);
  g_autoptr (cairo_t) canvas = sp_canvas_new (&(cairo_rectangle_int_t){ 0, 0, side, side });

  cairo_save (canvas);
  cairo_translate (canvas, side / 2.0, side / 2.0);
  cairo_scale (canvas, side - 2 * margin, side - 2 * margin);
  draw_piece (canvas, theme, piece);
  cairo_restore (canvas);

  cairo_set_operator (canvas, CAIRO_OPERATOR_DEST_OVER);
  sp_ink_set (canvas, theme->colors[SP_COLOR_FLOOR_ALT], 1);
  cairo_paint (canvas);
  cairo_set_operator (canvas, CAIRO_OPERATOR_DEST_IN);
  sp_ink_rounded (canvas, (cairo_rectangle_t){ 0, 0, side, side }, side * 0.22);
  cairo_fill (canvas);
  sp_canvas_show (canvas, cr, 0, 0, scale);
}
