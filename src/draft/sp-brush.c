#include "draft/sp-brush.h"

#include <string.h>

typedef struct
{
  const SpBrush *brush;
  const SpRules *level;
  SpStart start;
  char *map;
  char ink;
} Sheet;

static char *
locate (const Sheet *sheet, SpSpot spot)
{
  return &sheet->map[spot.y * sheet->level->width + spot.x];
}

static gboolean
is_under_snake (const SpRules *level, const SpStart *start, SpSpot spot)
{
  SpSpot head = sp_spot_from_cell (level, start->head);
  int distance = ABS (spot.x - head.x) + ABS (spot.y - head.y);

  return (guint) distance < level->start_length
         && sp_spot_equal (sp_spot_move (head, start->direction, -distance), spot);
}

gboolean
sp_level_has_snake_at (const SpRules *level, SpSpot spot)
{
  SpStart start = sp_level_get_start (level);

  return is_under_snake (level, &start, spot);
}

guint
sp_brush_reflect (const SpBrush *brush, const SpRules *level, SpSpot spot,
                  SpSpot images[SP_MAX_REFLECTIONS])
{
  gboolean is_single =
      brush->tool == SP_TOOL_PORTAL || brush->tool == SP_TOOL_START || brush->tool == SP_TOOL_EXIT;
  SpMirror mirror = is_single ? SP_MIRROR_NONE : brush->mirror;
  guint n_images = 0;

  for (SpMirror flip = SP_MIRROR_NONE; flip <= SP_MIRROR_BOTH; flip++)
    if ((flip & mirror) == flip)
      images[n_images++] =
          (SpSpot){ flip & SP_MIRROR_LEFT_RIGHT ? (int) level->width - 1 - spot.x : spot.x,
                    flip & SP_MIRROR_TOP_BOTTOM ? (int) level->height - 1 - spot.y : spot.y };
  return n_images;
}

static void
dab (const Sheet *sheet, SpSpot spot)
{
  SpSpot images[SP_MAX_REFLECTIONS];
  guint n_images = sp_brush_reflect (sheet->brush, sheet->level, spot, images);

  for (guint i = 0; i < n_images; i++)
    {
      char *cell = locate (sheet, images[i]);
      gboolean clears_way = sheet->ink == SP_MAP_FLOOR && cell != &sheet->map[sheet->start.head];

      if (clears_way || !is_under_snake (sheet->level, &sheet->start, images[i]))
        *cell = sheet->ink;
    }
}

/* Steps across or down, never both at once, so that walls join. */
static void
draw_line (const Sheet *sheet, SpSpot from, SpSpot to)
{
  int width = ABS (to.x - from.x);
  int height = ABS (to.y - from.y);
  int across = 0;
  int down = 0;

  dab (sheet, from);
  while (across < width || down < height)
    {
      if ((2 * across + 1) * height < (2 * down + 1) * width)
        across++;
      else
        down++;
      dab (sheet, (SpSpot){ from.x + (to.x < from.x ? -across : across),
                            from.y + (to.y < from.y ? -down : down) });
    }
}

static void
draw_box (const Sheet *sheet, SpSpot from, SpSpot to)
{
  draw_line (sheet, from, (SpSpot){ to.x, from.y });
  draw_line (sheet, from, (SpSpot){ from.x, to.y });
  draw_line (sheet, to, (SpSpot){ to.x, from.y });
  draw_line (sheet, to, (SpSpot){ from.x, to.y });
}

static SpDirection
find_direction (SpSpot from, SpSpot to)
{
  if (ABS (to.x - from.x) >= ABS (to.y - from.y))
    return to.x >= from.x ? SP_DIRECTION_RIGHT : SP_DIRECTION_LEFT;
  return to.y >= from.y ? SP_DIRECTION_DOWN : SP_DIRECTION_UP;
}

static void
draw_stroke (const Sheet *sheet, const SpSpot *spots, guint n_spots)
{
  SpSpot first = spots[0];
  SpSpot last = spots[n_spots - 1];

  if (sheet->brush->tool == SP_TOOL_BOX)
    draw_box (sheet, first, last);
  else if (!sheet->brush->straight)
    for (guint i = 0; i < n_spots; i++)
      draw_line (sheet, spots[i > 0 ? i - 1 : 0], spots[i]);
  else if (sp_direction_dx (find_direction (first, last)) != 0)
    draw_line (sheet, first, (SpSpot){ last.x, first.y });
  else
    draw_line (sheet, first, (SpSpot){ first.x, last.y });
}

static char
find_free_digit (const char *map)
{
  for (const char *digit = "1234567890"; *digit != '\0'; digit++)
    if (strchr (map, *digit) == NULL)
      return *digit;
  return '\0';
}

static void
place_portal_end (Sheet *sheet, SpSpot spot)
{
  SpCell lone = sp_map_find_lone_portal (sheet->map);

  sheet->ink = lone != SP_NO_CELL ? sheet->map[lone] : find_free_digit (sheet->map);
  if (sheet->ink != '\0' && !g_ascii_isdigit (*locate (sheet, spot)))
    dab (sheet, spot);
}

static void
place_portal (Sheet *sheet, SpSpot first, SpSpot last)
{
  place_portal_end (sheet, first);
  if (sp_map_find_lone_portal (sheet->map) != SP_NO_CELL)
    place_portal_end (sheet, last);
}

static void
place_exit (Sheet *sheet, SpSpot spot)
{
  if (is_under_snake (sheet->level, &sheet->start, spot))
    return;
  g_strdelimit (sheet->map, (char[]){ SP_MAP_EXIT, '\0' }, SP_MAP_FLOOR);
  *locate (sheet, spot) = SP_MAP_EXIT;
}

static gboolean
body_fits (const Sheet *sheet, SpSpot head, SpDirection direction)
{
  for (guint i = 1; i < sheet->level->start_length; i++)
    {
      SpSpot spot = sp_spot_move (head, direction, -(int) i);

      if (!sp_level_contains (sheet->level, spot) || *locate (sheet, spot) != SP_MAP_FLOOR)
        return FALSE;
    }
  return TRUE;
}

static void
place_start (Sheet *sheet, SpSpot head, SpSpot toward)
{
  SpDirection direction = sheet->start.direction;

  sheet->map[sheet->start.head] = SP_MAP_FLOOR;
  if (locate (sheet, head) == &sheet->map[sheet->start.head])
    direction = sp_direction_clockwise (direction);
  for (guint i = 0; i < SP_N_DIRECTIONS && !body_fits (sheet, head, direction); i++)
    direction = sp_direction_clockwise (direction);

  *locate (sheet, head) = sp_direction_to_arrow (
      sp_spot_equal (head, toward) ? direction : find_direction (head, toward));
}

static char
choose_ink (const SpBrush *brush, SpRules *level)
{
  if (brush->tool == SP_TOOL_FOOD)
    return brush->food != NULL ? sp_level_ensure_letter (level, brush->food) : '\0';
  return brush->tool == SP_TOOL_ERASER ? SP_MAP_FLOOR : SP_MAP_WALL;
}

SpRules *
sp_brush_apply (const SpBrush *brush, const SpRules *level, const SpSpot *spots, guint n_spots)
{
  SpRules *result = sp_rules_copy (level);
  g_autofree char *map = g_strdup (level->map);
  Sheet sheet = { brush, level, sp_level_get_start (level), map, choose_ink (brush, result) };
  SpSpot last = spots[n_spots - 1];

  if (brush->tool == SP_TOOL_PORTAL)
    place_portal (&sheet, spots[0], last);
  else if (brush->tool == SP_TOOL_START)
    place_start (&sheet, spots[0], last);
  else if (brush->tool == SP_TOOL_EXIT)
    place_exit (&sheet, last);
  else if (sheet.ink != '\0')
    draw_stroke (&sheet, spots, n_spots);

  sp_level_set_map (result, map);
  return result;
}
