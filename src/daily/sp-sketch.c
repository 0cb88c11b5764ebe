#include "daily/sp-sketch.h"

#include "engine/sp-direction.h"

#include <string.h>

#define FOOD_SPACING 3
#define SCATTER_TRIES 200
#define CLEAR_RUN 4

void
sp_sketch_clear (SpSketch *sketch, int width, int height, SpSymmetry symmetry)
{
  *sketch = (SpSketch){
    .width = width, .height = height, .symmetry = symmetry, .random = sketch->random
  };
  memset (sketch->cells, SP_MAP_FLOOR, (gsize) width * height);
}

int
sp_sketch_draw (SpSketch *sketch, int least, int most)
{
  return least + (int) sp_random_below (sketch->random, most - least + 1);
}

static gboolean
contains (const SpSketch *sketch, int x, int y)
{
  return x >= 0 && y >= 0 && x < sketch->width && y < sketch->height;
}

char
sp_sketch_get (const SpSketch *sketch, int x, int y)
{
  if (!contains (sketch, x, y))
    return SP_MAP_WALL;
  return sketch->cells[y * sketch->width + x];
}

static void
put_opposites (SpSketch *sketch, int x, int y, char letter)
{
  int cell = y * sketch->width + x;

  if (contains (sketch, x, y))
    sketch->cells[cell] = sketch->cells[sketch->width * sketch->height - 1 - cell] = letter;
}

static void
put_images (SpSketch *sketch, int x, int y, char letter, char other_tile)
{
  if (sketch->symmetry == SP_SYMMETRY_MIRRORS)
    put_opposites (sketch, sketch->width - 1 - x, y, other_tile);
  put_opposites (sketch, x, y, letter);
}

void
sp_sketch_put (SpSketch *sketch, int x, int y, char letter)
{
  put_images (sketch, x, y, letter, letter);
}

void
sp_sketch_put_portals (SpSketch *sketch, int x, int y, char first_digit)
{
  put_images (sketch, x, y, first_digit, (char) (first_digit + 1));
}

void
sp_sketch_fill (SpSketch *sketch, int x, int y, int width, int height, char letter)
{
  for (int row = y; row < y + height; row++)
    for (int column = x; column < x + width; column++)
      sp_sketch_put (sketch, column, row, letter);
}

void
sp_sketch_ring (SpSketch *sketch, int inset)
{
  sp_sketch_fill (sketch, inset, inset, sketch->width - 2 * inset, 1, SP_MAP_WALL);
  sp_sketch_fill (sketch, inset, inset, 1, sketch->height - 2 * inset, SP_MAP_WALL);
}

void
sp_sketch_stamp (SpSketch *sketch, int x, int y, const char *pattern)
{
  int width = (int) strcspn (pattern, "/");
  int height = ((int) strlen (pattern) + 1) / (width + 1);

  for (int i = 0; pattern[i] != '\0'; i++)
    if (pattern[i] != SP_MAP_FLOOR && pattern[i] != '/')
      sp_sketch_put (sketch, x - width / 2 + i % (width + 1), y - height / 2 + i / (width + 1),
                     pattern[i]);
}

static gboolean
is_floor (const SpSketch *sketch, int x, int y)
{
  return sp_sketch_get (sketch, x, y) == SP_MAP_FLOOR;
}

/* A snake can run straight through it, and it crowds nothing: not even its own image. */
static gboolean
suits_food (const SpSketch *sketch, int x, int y)
{
  int across = ABS (sketch->width - 1 - 2 * x);
  int down = ABS (sketch->height - 1 - 2 * y);

  if (!is_floor (sketch, x, y) || across == 1 || across == 2 || down == 1 || down == 2
      || across + down == 0)
    return FALSE;

  for (int dy = 1 - FOOD_SPACING; dy < FOOD_SPACING; dy++)
    for (int dx = 1 - FOOD_SPACING; dx < FOOD_SPACING; dx++)
      {
        char letter = sp_sketch_get (sketch, x + dx, y + dy);

        if (g_ascii_isalnum (letter) && (letter != SP_SKETCH_SKULL || ABS (dx) + ABS (dy) == 1))
          return FALSE;
      }
  return (is_floor (sketch, x - 1, y) && is_floor (sketch, x + 1, y))
         || (is_floor (sketch, x, y - 1) && is_floor (sketch, x, y + 1));
}

gboolean
sp_sketch_scatter (SpSketch *sketch, char food)
{
  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      int x = sp_sketch_draw (sketch, 1, sketch->width - 2);
      int y = sp_sketch_draw (sketch, 1, sketch->height - 2);

      if (suits_food (sketch, x, y))
        {
          sp_sketch_put (sketch, x, y, food);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
suits_head (const SpSketch *sketch, int x, int y, SpDirection direction, int length)
{
  for (int i = 1 - length; i <= CLEAR_RUN; i++)
    if (!is_floor (sketch, x + i * sp_direction_dx (direction),
                   y + i * sp_direction_dy (direction)))
      return FALSE;
  return TRUE;
}

gboolean
sp_sketch_place_head (SpSketch *sketch, int length)
{
  for (int i = 0; i < SCATTER_TRIES; i++)
    {
      int x = sp_sketch_draw (sketch, 1, sketch->width - 2);
      int y = sp_sketch_draw (sketch, 1, sketch->height - 2);
      SpDirection direction = sp_sketch_draw (sketch, SP_DIRECTION_UP, SP_DIRECTION_LEFT);

      if (suits_head (sketch, x, y, direction, length))
        {
          sketch->cells[y * sketch->width + x] = sp_direction_to_arrow (direction);
          return TRUE;
        }
    }
  return FALSE;
}
