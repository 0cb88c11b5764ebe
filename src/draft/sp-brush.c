#include "draft/sp-brush.h"

static SpDirection
find_direction (SpSheetSpot from, SpSheetSpot to)
{
  if (ABS (to.x - from.x) >= ABS (to.y - from.y))
    return to.x >= from.x ? SP_DIRECTION_RIGHT : SP_DIRECTION_LEFT;
  return to.y >= from.y ? SP_DIRECTION_DOWN : SP_DIRECTION_UP;
}

/* Steps across or down, never both at once, so that walls join. */
static void
extend_path (GArray *path, SpSheetSpot to)
{
  SpSheetSpot from = g_array_index (path, SpSheetSpot, path->len - 1);
  int width = ABS (to.x - from.x);
  int height = ABS (to.y - from.y);
  int across = 0;
  int down = 0;

  while (across < width || down < height)
    {
      SpSheetSpot spot;

      if ((2 * across + 1) * height < (2 * down + 1) * width)
        across++;
      else
        down++;
      spot = (SpSheetSpot){ from.x + (to.x < from.x ? -across : across),
                            from.y + (to.y < from.y ? -down : down) };
      g_array_append_val (path, spot);
    }
}

/* Every spot that the stroke covers, each next to the one before. */
static GArray *
trace_stroke (const SpBrush *brush, const SpSheetSpot *spots, guint n_spots)
{
  GArray *path = g_array_new (FALSE, FALSE, sizeof (SpSheetSpot));
  SpSheetSpot first = spots[0];
  SpSheetSpot last = spots[n_spots - 1];
  const SpSheetSpot corners[] = { { last.x, first.y }, last, { first.x, last.y }, first };

  g_array_append_val (path, first);
  if (brush->tool == SP_TOOL_BOX)
    for (gsize i = 0; i < G_N_ELEMENTS (corners); i++)
      extend_path (path, corners[i]);
  else if (brush->straight)
    extend_path (path, corners[sp_direction_dx (find_direction (first, last)) != 0 ? 0 : 2]);
  else
    for (guint i = 1; i < n_spots; i++)
      extend_path (path, spots[i]);
  return path;
}

static gboolean
uses_mirror (const SpBrush *brush, SpMirror flip)
{
  gboolean is_single =
      brush->tool == SP_TOOL_PORTAL || brush->tool == SP_TOOL_SNAKE || brush->tool == SP_TOOL_EXIT;

  return is_single ? flip == SP_MIRROR_NONE : (flip & brush->mirror) == flip;
}

static SpSheetSpot
reflect_spot (const SpRules *level, SpSheetSpot spot, SpMirror flip)
{
  return (SpSheetSpot){ flip & SP_MIRROR_LEFT_RIGHT ? (int) level->width - 1 - spot.x : spot.x,
                        flip & SP_MIRROR_TOP_BOTTOM ? (int) level->height - 1 - spot.y : spot.y };
}

guint
sp_brush_reflect (const SpBrush *brush, const SpRules *level, SpSheetSpot spot,
                  SpSheetSpot images[SP_MAX_REFLECTIONS])
{
  guint n_images = 0;

  for (SpMirror flip = SP_MIRROR_NONE; flip <= SP_MIRROR_BOTH; flip++)
    if (uses_mirror (brush, flip))
      images[n_images++] = reflect_spot (level, spot, flip);
  return n_images;
}

static gboolean
is_joined_crate (const SpTile *tile)
{
  return tile->kind == SP_TILE_CRATE && tile->joined;
}

gboolean
sp_brush_needs_drag (const SpBrush *brush)
{
  return brush->tool == SP_TOOL_BOX || brush->tool == SP_TOOL_SNAKE
         || (brush->tool == SP_TOOL_TILE && is_joined_crate (&brush->tile));
}

/* The tile for one image of a stroke, which starts on @under. */
static SpTile
reflect_tile (SpTile tile, SpMirror flip, const SpTile *under)
{
  if (sp_mechanics[tile.kind]->parameters[0].type == SP_PARAMETER_DIRECTION
      && flip & (sp_direction_dx (tile.direction) ? SP_MIRROR_LEFT_RIGHT : SP_MIRROR_TOP_BOTTOM))
    tile.direction = sp_direction_opposite (tile.direction);
  /* No crate of a map has so low a number. */
  if (is_joined_crate (&tile))
    tile.joined = is_joined_crate (under) ? under->joined : 1 + flip;
  return tile;
}

/* Returns whether the snakes let it. */
static gboolean
put (SpSheet *sheet, SpSheetSpot spot, SpTile tile)
{
  SpSheetSnake *snake = sp_sheet_find_snake (sheet, spot);
  gboolean is_head = snake != NULL && sp_sheet_spot_equal (snake->head, spot);

  if (is_head && tile.kind == SP_TILE_FLOOR && sheet->n_snakes > 1)
    sp_sheet_remove_snake (sheet, snake);
  else if (is_head || (snake != NULL && !sp_mechanics[tile.kind]->bears_start))
    return FALSE;
  *sp_sheet_get_tile (sheet, spot) = tile;
  return TRUE;
}

static void
paint (SpSheet *sheet, const SpBrush *brush, const SpRules *level, const GArray *path, SpTile tile)
{
  const SpSheetSpot *spots = &g_array_index (path, SpSheetSpot, 0);

  /* The stroke itself goes last, so that it wins where it meets an image. */
  for (int flip = SP_MIRROR_BOTH; flip >= SP_MIRROR_NONE; flip--)
    {
      SpTile image =
          reflect_tile (tile, flip, sp_sheet_get_tile (sheet, reflect_spot (level, *spots, flip)));

      for (guint i = 0; uses_mirror (brush, flip) && i < path->len; i++)
        put (sheet, reflect_spot (level, spots[i], flip), image);
    }
}

static void
place_portal_end (SpSheet *sheet, SpSheetSpot spot)
{
  SpCell lone = sp_sheet_find_lone_portal (sheet);
  SpTile end = sp_tile_new (SP_TILE_PORTAL);
  guint number = 1; /* the tenth has the digit 0 */

  while (number <= SP_MAX_PORTALS && sp_sheet_has_portal (sheet, number % SP_MAX_PORTALS))
    number++;
  end.digit = lone != SP_NO_CELL ? sheet->tiles[lone].digit : number % SP_MAX_PORTALS;
  if ((lone != SP_NO_CELL || number <= SP_MAX_PORTALS)
      && sp_sheet_get_tile (sheet, spot)->kind != SP_TILE_PORTAL)
    put (sheet, spot, end);
}

static void
place_portal (SpSheet *sheet, SpSheetSpot first, SpSheetSpot last)
{
  place_portal_end (sheet, first);
  if (sp_sheet_find_lone_portal (sheet) != SP_NO_CELL)
    place_portal_end (sheet, last);
}

static void
place_exit (SpSheet *sheet, SpSheetSpot spot)
{
  if (!put (sheet, spot, sp_tile_new (SP_TILE_EXIT)))
    return;

  for (SpTile *tile = sheet->tiles; tile < sheet->tiles + sheet->width * sheet->height; tile++)
    if (tile->kind == SP_TILE_EXIT && tile != sp_sheet_get_tile (sheet, spot))
      *tile = sp_tile_new (SP_TILE_FLOOR);
}

static gboolean
body_fits (const SpSheet *sheet, const SpSheetSnake *snake)
{
  g_autoptr (GArray) spots = sp_sheet_trace_snake (sheet, snake);
  SpSheet others = *sheet;

  others.snakes[snake - sheet->snakes] = others.snakes[--others.n_snakes];
  for (guint i = 1; i < spots->len; i++)
    {
      SpSheetSpot spot = g_array_index (spots, SpSheetSpot, i);

      if (!sp_mechanics[sp_sheet_get_tile (sheet, spot)->kind]->bears_start
          || sp_sheet_find_snake (&others, spot) != NULL)
        return FALSE;
    }
  return spots->len > snake->steps->len;
}

static void
turn_snake (SpSheetSnake *snake)
{
  SpDirection *steps = (SpDirection *) snake->steps->data;

  snake->direction = sp_direction_clockwise (snake->direction);
  for (guint i = 0; i < snake->steps->len; i++)
    steps[i] = sp_direction_clockwise (steps[i]);
}

/* Going back over the body takes it back to there. */
static void
draw_body (SpSheetSnake *snake, GArray *path)
{
  SpSheetSpot *spots = &g_array_index (path, SpSheetSpot, 0);
  guint length = 0;

  for (guint i = 0; i < path->len; i++)
    {
      guint place = 0;

      while (place < length && !sp_sheet_spot_equal (spots[place], spots[i]))
        place++;
      spots[place] = spots[i];
      length = place + 1;
    }

  g_array_set_size (snake->steps, length - 1);
  for (guint i = 1; i < length; i++)
    g_array_index (snake->steps, SpDirection, i - 1) = find_direction (spots[i - 1], spots[i]);
  if (length > 1)
    snake->direction = find_direction (spots[1], spots[0]);
}

static void
place_snake (SpSheet *sheet, const SpRules *level, GArray *path)
{
  SpSheetSpot head = g_array_index (path, SpSheetSpot, 0);
  SpSheetSnake *snake = sp_sheet_find_snake (sheet, head);

  if (snake != NULL && path->len == 1 && sp_sheet_spot_equal (snake->head, head))
    turn_snake (snake);
  else if (snake == NULL && sheet->n_snakes < sp_level_get_most_snakes (level))
    snake = sp_sheet_add_snake (sheet, head, SP_DIRECTION_RIGHT, level->start_length);
  else if (snake == NULL)
    snake = &sheet->snakes[sheet->n_snakes - 1];

  snake->head = head;
  *sp_sheet_get_tile (sheet, head) = sp_tile_new (SP_TILE_FLOOR);
  if (path->len > 1)
    draw_body (snake, path);
  else
    for (guint i = 0; i < SP_N_DIRECTIONS && !body_fits (sheet, snake); i++)
      turn_snake (snake);
}

static SpTile
choose_tile (const SpBrush *brush, SpRules *level)
{
  SpTile tile = sp_tile_new (brush->tool == SP_TOOL_ERASER ? SP_TILE_FLOOR : SP_TILE_WALL);

  if (brush->tool == SP_TOOL_FOOD && brush->food != NULL)
    {
      const SpFoodType *food = sp_level_ensure_food (level, brush->food);

      tile = (SpTile){ .kind = SP_TILE_FOOD, .settings = { food - level->foods } };
    }
  return brush->tool == SP_TOOL_TILE ? brush->tile : tile;
}

SpRules *
sp_brush_apply (const SpBrush *brush, const SpRules *level, const SpSheetSpot *spots, guint n_spots)
{
  g_autoptr (SpRules) result = sp_rules_copy (level);
  /* Before the sheet, since a new food changes the numbers of the others. */
  SpTile tile = choose_tile (brush, result);
  g_autoptr (SpSheet) sheet = sp_sheet_new (result);
  g_autoptr (GArray) path = trace_stroke (brush, spots, n_spots);

  if (brush->tool == SP_TOOL_PORTAL)
    place_portal (sheet, spots[0], spots[n_spots - 1]);
  else if (brush->tool == SP_TOOL_SNAKE)
    place_snake (sheet, level, path);
  else if (brush->tool == SP_TOOL_EXIT)
    place_exit (sheet, spots[n_spots - 1]);
  else if (brush->tool != SP_TOOL_FOOD || brush->food != NULL)
    paint (sheet, brush, level, path, tile);

  return sp_level_set_sheet (result, sheet) ? g_steal_pointer (&result) : NULL;
}

SpBrush
sp_brush_pick (const SpRules *level, SpSheetSpot spot)
{
  g_autoptr (SpSheet) sheet = sp_sheet_new (level);
  SpTile tile = *sp_sheet_get_tile (sheet, spot);

  switch (tile.kind)
    {
    case SP_TILE_FLOOR:
    case SP_TILE_UNKNOWN:
      return (SpBrush){ .tool = sp_sheet_find_snake (sheet, spot) != NULL ? SP_TOOL_SNAKE
                                                                          : SP_TOOL_ERASER };
    case SP_TILE_WALL:
      return (SpBrush){ .tool = SP_TOOL_WALL };
    case SP_TILE_PORTAL:
      return (SpBrush){ .tool = SP_TOOL_PORTAL };
    case SP_TILE_EXIT:
      return (SpBrush){ .tool = SP_TOOL_EXIT };
    case SP_TILE_FOOD:
      return (SpBrush){ .tool = SP_TOOL_FOOD, .food = &level->foods[tile.food] };
    default:
      return (SpBrush){ .tool = SP_TOOL_TILE, .tile = tile };
    }
}
