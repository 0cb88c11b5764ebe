#include "engine/gravity/sp-gravity-level.h"

#include <string.h>

static guint
count_bits (guint64 largest)
{
  return largest == 0 ? 0 : g_bit_storage (largest);
}

/* One column of border serves both sides, since the end of a row is next to the start of the next.
 */
static void
lay_ground (SpGravityLevel *level, const SpGravityDescription *description)
{
  level->stride = (int) level->width + 1;
  /* Two rows of water, since even a snake that has fallen in is asked what lies below it. */
  level->n_spots = (level->height + 3) * level->stride + 1;
  for (SpDirection way = 0; way < SP_N_DIRECTIONS; way++)
    level->steps[way] = sp_direction_dy (way) * level->stride + sp_direction_dx (way);

  level->ground = g_new (guint16, level->n_spots);
  for (guint spot = 0; spot < level->n_spots; spot++)
    level->ground[spot] =
        spot > (level->height + 1) * level->stride ? SP_GRAVITY_WATER : SP_GRAVITY_SOLID;

  for (guint cell = 0; cell < level->width * level->height; cell++)
    {
      SpGravityTileKind kind = description->tiles[cell].kind;
      int spot = sp_gravity_level_spot (level, cell);

      if (kind != SP_GRAVITY_TILE_WALL)
        level->ground[spot] = kind == SP_GRAVITY_TILE_SPIKES ? SP_GRAVITY_SPIKES : SP_GRAVITY_EMPTY;
      if (kind == SP_GRAVITY_TILE_EXIT)
        level->exit = spot;
    }
}

static SpGravityFixtures
gather (SpGravityLevel *level, const SpGravityTile *tiles, SpGravityTileKind kind, guint *n_so_far)
{
  SpGravityFixture *first = level->fixtures + *n_so_far;
  guint n = 0;

  for (guint cell = 0; cell < level->width * level->height; cell++)
    if (tiles[cell].kind == kind)
      {
        first[n] = (SpGravityFixture){ tiles[cell], sp_gravity_level_spot (level, cell), 0 };
        level->fixture_at[first[n].spot] = &first[n];
        n++;
      }

  for (guint i = 0; kind == SP_GRAVITY_TILE_PORTAL && i < n; i++)
    for (guint j = 0; j < n; j++)
      if (i != j && first[i].tile.group == first[j].tile.group)
        first[i].twin = first[j].spot;

  *n_so_far += n;
  return (SpGravityFixtures){ first, n };
}

static void
gather_fixtures (SpGravityLevel *level, const SpGravityTile *tiles)
{
  guint n = 0;

  for (guint cell = 0; cell < level->width * level->height; cell++)
    n += tiles[cell].kind >= SP_GRAVITY_TILE_PORTAL;
  level->fixtures = g_new (SpGravityFixture, n + 1);
  level->fixture_at = g_new0 (const SpGravityFixture *, level->n_spots);

  n = 0;
  level->foods = gather (level, tiles, SP_GRAVITY_TILE_FOOD, &n);
  level->keys = gather (level, tiles, SP_GRAVITY_TILE_KEY, &n);
  level->crumbles = gather (level, tiles, SP_GRAVITY_TILE_CRUMBLE, &n);
  level->n_items = n;
  level->plates = gather (level, tiles, SP_GRAVITY_TILE_PLATE, &n);
  level->doors = gather (level, tiles, SP_GRAVITY_TILE_DOOR, &n);
  level->portals = gather (level, tiles, SP_GRAVITY_TILE_PORTAL, &n);
  level->is_plain = n == level->foods.n;
}

static void
place_pieces (SpGravityLevel *level, const SpGravityShape *shapes)
{
  level->pieces = g_new (SpGravityPieceStart, level->n_pieces);
  for (guint i = 0; i < level->n_pieces; i++)
    {
      SpGravityPieceStart *piece = &level->pieces[i];

      piece->length = shapes[i].length;
      piece->start = sp_gravity_level_spot (level, shapes[i].cells[0]);
      piece->offsets = g_new (int, piece->length);
      for (guint j = 0; j < piece->length; j++)
        piece->offsets[j] = sp_gravity_level_spot (level, shapes[i].cells[j]) - piece->start;
    }
}

static int
compare_shapes (gconstpointer a, gconstpointer b, gpointer data)
{
  const SpGravityLevel *level = data;
  const SpGravityPieceStart *first = &level->pieces[*(const guint *) a];
  const SpGravityPieceStart *second = &level->pieces[*(const guint *) b];

  if (first->length != second->length)
    return first->length < second->length ? -1 : 1;
  return memcmp (first->offsets, second->offsets, first->length * sizeof (int));
}

/* Pieces arrive in the order of their numbers, which matters only when one makes or takes the room
 * that another needs to come through a portal. Two crates cannot do that at one pair of portals. */
static void
find_like_pieces (SpGravityLevel *level)
{
  guint n_crates = level->n_pieces - level->n_snakes;
  GArray *order = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = level->n_snakes; i < level->n_pieces; i++)
    g_array_append_val (order, i);
  g_array_sort_with_data (order, compare_shapes, level);
  level->crate_order = (guint *) g_array_free (order, FALSE);

  level->snakes_are_alike = level->portals.n == 0;
  level->follows_like = g_new0 (gboolean, n_crates);
  for (guint i = 1; i < n_crates && level->portals.n <= 2; i++)
    level->follows_like[i] =
        compare_shapes (&level->crate_order[i - 1], &level->crate_order[i], level) == 0;
}

static void
measure_positions (SpGravityLevel *level)
{
  guint64 growth = 0;
  guint64 owed = 0;
  guint64 points = 0;
  guint longest = 0;
  guint snake_bits;
  guint n_bits;

  for (guint i = 0; i < level->foods.n; i++)
    {
      const SpFoodType *food = level->foods.all[i].tile.food;

      growth += food->grow;
      owed += MAX (food->grow, 1) - 1;
      points += food->points;
      level->n_good_foods += !sp_food_type_is_hazard (food);
    }
  for (guint i = 0; i < level->n_snakes; i++)
    longest = MAX (longest, level->pieces[i].length);
  level->max_length = MIN (longest + growth, (guint64) level->width * level->height);

  level->bits.spot = count_bits (level->n_spots - level->stride - 1);
  level->bits.length = count_bits (level->max_length);
  level->bits.owed = count_bits (MIN (owed, G_MAXUINT));
  level->bits.score = level->goal.score > 0 ? count_bits (MIN (points, G_MAXUINT)) : 0;
  level->bits.moves = count_bits (level->goal.moves);

  snake_bits = level->bits.length + level->bits.owed + 2 * (level->max_length - 1);
  n_bits = level->n_pieces * level->bits.spot + level->n_snakes * snake_bits + level->n_items
           + level->bits.score + level->bits.moves;
  level->position_words = (n_bits + 63) / 64;
}

SpGravityLevel *
sp_gravity_level_new (const SpGravityDescription *description)
{
  SpGravityLevel *level = g_atomic_rc_box_new0 (SpGravityLevel);

  level->width = description->width;
  level->height = description->height;
  level->n_snakes = description->n_snakes;
  level->n_pieces = description->n_snakes + description->n_crates;
  level->goal = description->goal;
  lay_ground (level, description);
  gather_fixtures (level, description->tiles);
  place_pieces (level, description->pieces);
  find_like_pieces (level);
  measure_positions (level);
  if (level->goal.clear)
    level->goal.eat = MAX (level->goal.eat, level->n_good_foods);
  return level;
}

SpGravityLevel *
sp_gravity_level_ref (const SpGravityLevel *level)
{
  return g_atomic_rc_box_acquire ((SpGravityLevel *) level);
}

static void
clear_level (gpointer data)
{
  SpGravityLevel *level = data;

  for (guint i = 0; i < level->n_pieces; i++)
    g_free (level->pieces[i].offsets);
  g_free (level->pieces);
  g_free (level->ground);
  g_free (level->fixtures);
  g_free (level->fixture_at);
  g_free (level->crate_order);
  g_free (level->follows_like);
}

void
sp_gravity_level_unref (SpGravityLevel *level)
{
  g_atomic_rc_box_release_full (level, clear_level);
}
