#include "daily/sp-canvas.h"

#include "engine/sp-direction.h"

#include <string.h>

#define FOOD_SPACING 3
#define SCATTER_TRIES 200
#define CLEAR_RUN 4

void
sp_canvas_clear (SpCanvas *canvas, int width, int height, SpSymmetry symmetry)
{
  *canvas = (SpCanvas){
    .width = width, .height = height, .symmetry = symmetry, .random = canvas->random
  };
  memset (canvas->cells, SP_MAP_FLOOR, (gsize) width * height);
}

int
sp_canvas_draw (SpCanvas *canvas, int least, int most)
{
  return least + (int) sp_random_below (canvas->random, most - least + 1);
}

static gboolean
contains (const SpCanvas *canvas, int x, int y)
{
  return x >= 0 && y >= 0 && x < canvas->width && y < canvas->height;
}

char
sp_canvas_get (const SpCanvas *canvas, int x, int y)
{
  if (!contains (canvas, x, y))
    return SP_MAP_WALL;
  return canvas->cells[y * canvas->width + x];
}

static void
put_opposites (SpCanvas *canvas, int x, int y, char tile)
{
  int cell = y * canvas->width + x;

  if (contains (canvas, x, y))
    canvas->cells[cell] = canvas->cells[canvas->width * canvas->height - 1 - cell] = tile;
}

static void
put_images (SpCanvas *canvas, int x, int y, char tile, char other_tile)
{
  if (canvas->symmetry == SP_SYMMETRY_MIRRORS)
    put_opposites (canvas, canvas->width - 1 - x, y, other_tile);
  put_opposites (canvas, x, y, tile);
}

void
sp_canvas_put (SpCanvas *canvas, int x, int y, char tile)
{
  put_images (canvas, x, y, tile, tile);
}

void
sp_canvas_put_portals (SpCanvas *canvas, int x, int y, char first_digit)
{
  put_images (canvas, x, y, first_digit, (char) (first_digit + 1));
}

void
sp_canvas_fill (SpCanvas *canvas, int x, int y, int width, int height, char tile)
{
  for (int row = y; row < y + height; row++)
    for (int column = x; column < x + width; column++)
      sp_canvas_put (canvas, column, row, tile);
}

void
sp_canvas_ring (SpCanvas *canvas, int inset)
{
  sp_canvas_fill (canvas, inset, inset, canvas->width - 2 * inset, 1, SP_MAP_WALL);
  sp_canvas_fill (canvas, inset, inset, 1, canvas->height - 2 * inset, SP_MAP_WALL);
}

void
sp_canvas_stamp (SpCanvas *canvas, int x, int y, const char *pattern)
{
  int width = (int) strcspn (pattern, "/");
  int height = ((int) strlen (pattern) + 1) / (width + 1);

  for (int i = 0; pattern[i] != '\0'; i++)
    if (pattern[i] != SP_MAP_FLOOR && pattern[i] != '/')
      sp_canvas_put (canvas, x - width / 2 + i % (width + 1), y - height / 2 + i / (width + 1),
                     pattern[i]);
}

static gboolean
is_floor (const SpCanvas *canvas, int x, int y)
{
  return sp_canvas_get (canvas, x, y) == SP_MAP_FLOOR;
}

/* A snake can run straight through it, and it crowds nothing: not even its own image. */
static gboolean
suits_food (const SpCanvas *canvas, int x, int y)
{
  int across = ABS (canvas->width - 1 - 2 * x);
  int down = ABS (canvas->height - 1 - 2 * y);

  if (!is_floor (canvas, x, y) || across == 1 || across == 2 || down == 1 || down == 2
      || across + down == 0)
    return FALSE;

  for (int dy = 1 - FOOD_SPACING; dy < FOOD_SPACING; dy++)
    for (int dx = 1 - FOOD_SPACING; dx < FOOD_SPACING; dx++)
      {
        char tile = sp_canvas_get (canvas, x + dx, y + dy);

        if (g_ascii_isalnum (tile) && (tile != SP_CANVAS_SKULL || ABS (dx) + ABS (dy) == 1))
          return FALSE;
      }
  return (is_floor (canvas, x - 1, y) && is_floor (canvas, x + 1, y))
         || (is_floor (canvas, x, y - 1) && is_floor (canvas, x, y + 1));
}

gboolean
sp_canvas_scatter (SpCanvas *canvas, char food)
{
  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      int x = sp_canvas_draw (canvas, 1, canvas->width - 2);
      int y = sp_canvas_draw (canvas, 1, canvas->height - 2);

      if (suits_food (canvas, x, y))
        {
          sp_canvas_put (canvas, x, y, food);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
suits_head (const SpCanvas *canvas, int x, int y, SpDirection direction, int length)
{
  for (int i = 1 - length; i <= CLEAR_RUN; i++)
    if (!is_floor (canvas, x + i * sp_direction_dx (direction),
                   y + i * sp_direction_dy (direction)))
      return FALSE;
  return TRUE;
}

gboolean
sp_canvas_place_head (SpCanvas *canvas, int length)
{
  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      int x = sp_canvas_draw (canvas, 1, canvas->width - 2);
      int y = sp_canvas_draw (canvas, 1, canvas->height - 2);
      SpDirection direction = sp_canvas_draw (canvas, SP_DIRECTION_UP, SP_DIRECTION_LEFT);

      if (suits_head (canvas, x, y, direction, length))
        {
          canvas->cells[y * canvas->width + x] = sp_direction_to_arrow (direction);
          return TRUE;
        }
    }
  return FALSE;
}
