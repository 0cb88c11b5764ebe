#include "support/sp-test-gravity.h"

#include <string.h>

static SpGravityTile
read_tile (char letter)
{
  static const SpFoodType apple = { .points = 10, .grow = 1 };
  static const SpFoodType large = { .points = 10, .grow = 3 };
  static const SpFoodType light = { .points = 10 };
  static const SpFoodType toxic = { .penalty.points = 15, .shrink.min = 1 };
  static const SpFoodType lethal = { .lethal = TRUE };
  static const SpGravityTile tiles[128] = {
    ['#'] = { SP_GRAVITY_TILE_WALL, 0, NULL },    ['^'] = { SP_GRAVITY_TILE_SPIKES, 0, NULL },
    ['X'] = { SP_GRAVITY_TILE_EXIT, 0, NULL },    ['%'] = { SP_GRAVITY_TILE_CRUMBLE, 0, NULL },
    ['k'] = { SP_GRAVITY_TILE_KEY, 0, NULL },     ['d'] = { SP_GRAVITY_TILE_DOOR, 0, NULL },
    ['p'] = { SP_GRAVITY_TILE_PLATE, 1, NULL },   ['q'] = { SP_GRAVITY_TILE_DOOR, 1, NULL },
    ['a'] = { SP_GRAVITY_TILE_FOOD, 0, &apple },  ['g'] = { SP_GRAVITY_TILE_FOOD, 0, &large },
    ['n'] = { SP_GRAVITY_TILE_FOOD, 0, &light },  ['t'] = { SP_GRAVITY_TILE_FOOD, 0, &toxic },
    ['!'] = { SP_GRAVITY_TILE_FOOD, 0, &lethal },
  };

  if (g_ascii_isdigit (letter))
    return (SpGravityTile){ SP_GRAVITY_TILE_PORTAL, letter - '0', NULL };
  return tiles[(guchar) letter];
}

SpGravityState *
sp_test_gravity_new (const char *rows, const char *bodies, const SpGravityGoal *goal)
{
  g_auto (GStrv) lines = g_strsplit (rows, " ", -1);
  g_autofree char *map = g_strjoinv ("", lines);
  guint n_cells = strlen (map);
  g_autofree SpGravityTile *tiles = g_new (SpGravityTile, n_cells);
  g_autofree SpGravityShape *pieces = g_new (SpGravityShape, n_cells);
  g_autofree guint *cells = g_new (guint, n_cells);
  g_autoptr (SpGravityLevel) level = NULL;
  SpGravityDescription description = {
    .width = strlen (lines[0]),
    .height = g_strv_length (lines),
    .tiles = tiles,
    .pieces = pieces,
    .goal = goal != NULL ? *goal : (SpGravityGoal){ .clear = TRUE },
  };
  guint *next = cells;

  g_assert_cmpuint (n_cells, ==, description.width * description.height);
  for (guint cell = 0; cell < n_cells; cell++)
    {
      guint *first = next;
      SpDirection way;

      tiles[cell] = read_tile (map[cell]);
      if (map[cell] != '@')
        continue;
      for (*next++ = cell; sp_direction_from_letter (*bodies, &way); bodies++, next++)
        *next = next[-1] + sp_direction_dy (way) * description.width + sp_direction_dx (way);
      bodies += *bodies == ',';
      pieces[description.n_snakes++] = (SpGravityShape){ first, next - first };
    }

  for (guint cell = 0; cell < n_cells; cell++)
    {
      char letter = map[cell];
      guint *first = next;

      if (letter == 'o')
        *next++ = cell;
      for (guint other = cell; letter >= 'A' && letter <= 'H' && other < n_cells; other++)
        if (map[other] == letter)
          {
            *next++ = other;
            map[other] = '.';
          }
      if (next > first)
        pieces[description.n_snakes + description.n_crates++] =
            (SpGravityShape){ first, next - first };
    }

  level = sp_gravity_level_new (&description);
  return sp_gravity_state_new (level);
}

SpGravityOutcome
sp_test_gravity_play (SpGravityState *state, const char *line)
{
  SpGravityOutcome outcome = SP_GRAVITY_SETTLED;
  SpGravityTrace trace;
  guint snake = 0;

  for (; *line != '\0'; line++)
    {
      SpDirection way;

      g_assert_cmpint (outcome, ==, SP_GRAVITY_SETTLED);
      if (sp_direction_from_letter (*line, &way))
        outcome = sp_gravity_state_move (state, snake, way, &trace);
      else
        snake = *line - '1';
    }
  return outcome;
}

char *
sp_test_gravity_draw (const SpGravityState *state)
{
  const SpGravityLevel *level = state->level;
  GString *rows = g_string_new (NULL);

  for (guint cell = 0; cell < level->width * level->height; cell++)
    {
      guint filling = state->filling[sp_gravity_level_spot (level, cell)];

      if (cell > 0 && cell % level->width == 0)
        g_string_append_c (rows, ' ');
      g_string_append_c (
          rows, filling < SP_GRAVITY_FIRST_PIECE + level->n_snakes ? ".a#^~1234"[filling] : 'o');
    }
  return g_string_free (rows, FALSE);
}

typedef struct
{
  GRand *random;
  char *rows;
  int stride;
  int size;
} Sketch;

static int
roll (Sketch *sketch, int below)
{
  return g_rand_int_range (sketch->random, 0, below);
}

/* Puts each letter on a free cell, and returns where the last went. */
static int
scatter (Sketch *sketch, const char *letters)
{
  int at = 0;

  for (; *letters != '\0'; letters++)
    {
      do
        at = roll (sketch, sketch->size);
      while (sketch->rows[at] != '.');
      sketch->rows[at] = *letters;
    }
  return at;
}

static void
grow_body (Sketch *sketch, int at, GString *bodies)
{
  for (int tries = roll (sketch, 4); tries > 0; tries--)
    {
      SpDirection way = roll (sketch, SP_N_DIRECTIONS);
      int next = at + sp_direction_dy (way) * sketch->stride + sp_direction_dx (way);

      if (next < 0 || next >= sketch->size || sketch->rows[next] != '.')
        continue;
      at = next;
      sketch->rows[at] = '+';
      g_string_append_c (bodies, sp_direction_to_letter (way));
    }
  g_string_append_c (bodies, ',');
}

SpGravityState *
sp_test_gravity_new_random (GRand *random, char **text)
{
  static const char *const extras[] = { "a",  "aa", "g",  "n",  "at", "!",  "^",  "o", "oo", "AA",
                                        "11", "22", "kd", "pq", "%",  "%%", "##", "#", "ppq" };
  static const SpGravityGoal goals[] = {
    { .clear = TRUE }, { .clear = TRUE }, { .clear = TRUE },  { 0 },          { .eat = 1 },
    { .score = 10 },   { .length = 3 },   { .plates = TRUE }, { .moves = 5 },
  };
  int width = g_rand_int_range (random, 5, 7);
  int height = g_rand_int_range (random, 5, 7);
  Sketch sketch = { random, NULL, width + 1, (width + 1) * height - 1 };
  g_autofree char *rows = g_strnfill (sketch.size, '.');
  g_autoptr (GString) bodies = g_string_new (NULL);
  guint first_extra = roll (&sketch, G_N_ELEMENTS (extras));
  guint gap = 1 + roll (&sketch, G_N_ELEMENTS (extras) - 1);
  guint goal = roll (&sketch, G_N_ELEMENTS (goals));

  sketch.rows = rows;
  for (int y = 1; y < height; y++)
    rows[y * sketch.stride - 1] = ' ';
  for (int x = 0; x < width; x++)
    rows[sketch.size - 1 - x] = roll (&sketch, 6) == 0 ? '.' : '#';
  scatter (&sketch, &"@@@X#"[2 - roll (&sketch, 8) / 3]);
  /* There is a prime number of extras, so none comes twice. */
  for (guint i = roll (&sketch, 4); i > 0; i--)
    scatter (&sketch, extras[(first_extra + i * gap) % G_N_ELEMENTS (extras)]);
  for (int at = 0; at < sketch.size; at++)
    if (rows[at] == '@')
      grow_body (&sketch, at, bodies);

  *text = g_strdup_printf ("\"%s\", \"%s\", goal %u", rows, bodies->str, goal);
  return sp_test_gravity_new (rows, bodies->str, &goals[goal]);
}
