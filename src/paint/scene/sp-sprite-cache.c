#include "paint/scene/sp-sprite-cache.h"

#include "paint/sp-noise.h"

/* Pictures are kept up to the area of this many cells, within these bounds. */
#define KEPT_CELLS 1200
#define LEAST_KEPT_BYTES (4 << 20)
#define MOST_KEPT_BYTES (24 << 20)
#define PICTURE_OVERHEAD 600

typedef struct
{
  SpSprite sprite;          /* first, since the picture is its own key */
  cairo_surface_t *surface; /* NULL until it is drawn */
  GMutex drawing;
  gsize bytes;
  GList link; /* in SpSpriteCache.by_use */
} Picture;

struct _SpSpriteCache
{
  const SpTheme *theme;
  int cell;

  GMutex lock; /* over what follows */
  GHashTable *pictures;
  GQueue by_use; /* the latest first */
  gsize kept_bytes;
};

static guint
hash_sprite (gconstpointer sprite)
{
  return (guint) sp_hash_words (sprite, sizeof (SpSprite));
}

static gboolean
sprites_are_equal (gconstpointer one, gconstpointer other)
{
  return memcmp (one, other, sizeof (SpSprite)) == 0;
}

static void
free_picture (gpointer data)
{
  Picture *picture = data;

  cairo_surface_destroy (picture->surface);
  g_mutex_clear (&picture->drawing);
  g_free (picture);
}

SpSpriteCache *
sp_sprite_cache_new (const SpTheme *theme, int cell)
{
  SpSpriteCache *cache = g_new0 (SpSpriteCache, 1);

  cache->theme = theme;
  cache->cell = cell;
  g_mutex_init (&cache->lock);
  cache->pictures = g_hash_table_new_full (hash_sprite, sprites_are_equal, free_picture, NULL);
  return cache;
}

void
sp_sprite_cache_free (SpSpriteCache *cache)
{
  g_hash_table_unref (cache->pictures);
  g_mutex_clear (&cache->lock);
  g_free (cache);
}

cairo_rectangle_int_t
sp_sprite_get_box (const SpSprite *sprite, int cell)
{
  SpExtent extent = sp_sprite_get_extent (sprite);
  int left = (int) floor ((extent.left + 0.5) * cell);
  int top = (int) floor ((extent.top + 0.5) * cell);

  return (cairo_rectangle_int_t){ left, top, (int) ceil ((extent.right + 0.5) * cell) - left,
                                  (int) ceil ((extent.bottom + 0.5) * cell) - top };
}

void
sp_sprite_cache_trim (SpSpriteCache *cache)
{
  gsize cell = cache->cell;
  gsize budget =
      CLAMP (KEPT_CELLS * cell * cell * sizeof (guint32), LEAST_KEPT_BYTES, MOST_KEPT_BYTES);

  while (cache->kept_bytes > budget)
    {
      Picture *oldest = g_queue_pop_tail_link (&cache->by_use)->data;

      cache->kept_bytes -= oldest->bytes;
      g_hash_table_remove (cache->pictures, oldest);
    }
}

/* Whether it is another sprite's picture, turned or mirrored. */
static gboolean
is_turned (const SpSpriteCache *cache, const SpSprite *sprite, SpSprite *original,
           cairo_matrix_t *turn)
{
  /* Two heads on a diagonal are each the other's original, and would wait for each other. */
  return sprite->squash == 0 && sp_sprite_find_original (sprite, cache->theme, original, turn)
         && !sp_sprite_find_original (original, cache->theme, &(SpSprite){ 0 },
                                      &(cairo_matrix_t){ 0 });
}

static Picture *
find_or_add_picture (SpSpriteCache *cache, const SpSprite *sprite)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&cache->lock);
  Picture *picture = g_hash_table_lookup (cache->pictures, sprite);
  cairo_rectangle_int_t box;

  if (picture != NULL)
    {
      g_queue_unlink (&cache->by_use, &picture->link);
      g_queue_push_head_link (&cache->by_use, &picture->link);
      return picture;
    }

  box = sp_sprite_get_box (sprite, cache->cell);
  picture = g_new (Picture, 1);
  *picture = (Picture){ .sprite = *sprite,
                        .bytes = PICTURE_OVERHEAD + sizeof (guint32) * box.width * box.height,
                        .link.data = picture };
  g_mutex_init (&picture->drawing);
  cache->kept_bytes += picture->bytes;
  g_hash_table_add (cache->pictures, picture);
  /* One that is cheap to make again is the first to go, unless it is used again. */
  if (is_turned (cache, sprite, &(SpSprite){ 0 }, &(cairo_matrix_t){ 0 }))
    g_queue_push_tail_link (&cache->by_use, &picture->link);
  else
    g_queue_push_head_link (&cache->by_use, &picture->link);
  return picture;
}

static cairo_surface_t *
draw_picture (SpSpriteCache *cache, const SpSprite *sprite)
{
  cairo_rectangle_int_t box = sp_sprite_get_box (sprite, cache->cell);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height);
  g_autoptr (cairo_t) cr = sp_ink_begin (image);
  double half = cache->cell / 2.0;
  SpSprite original;
  cairo_matrix_t turn;

  cairo_translate (cr, half - box.x, half - box.y);
  if (is_turned (cache, sprite, &original, &turn))
    {
      cairo_rectangle_int_t source = sp_sprite_get_box (&original, cache->cell);

      cairo_transform (cr, &turn);
      cairo_set_source_surface (cr, sp_sprite_cache_get (cache, &original), source.x - half,
                                source.y - half);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_paint (cr);
    }
  else
    {
      sp_ink_suit_cell (cr, cache->cell);
      cairo_translate (cr, 0, sprite->squash / 2.0);
      cairo_scale (cr, cache->cell, cache->cell - sprite->squash);
      sp_sprite_draw (cr, cache->theme, sprite);
    }
  return image;
}

cairo_surface_t *
sp_sprite_cache_get (SpSpriteCache *cache, const SpSprite *sprite)
{
  Picture *picture = find_or_add_picture (cache, sprite);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&picture->drawing);

  if (picture->surface == NULL)
    picture->surface = draw_picture (cache, sprite);
  return picture->surface;
}
