#include "paint/scene/sp-stamps.h"

#include <string.h>

#define OPAQUE 255
/* Pictures are kept up to the area of this many cells, within these bounds. */
#define KEPT_CELLS 1200
#define LEAST_KEPT_BYTES (6 << 20)
#define MOST_KEPT_BYTES (24 << 20)
#define PICTURE_OVERHEAD 600

typedef struct
{
  SpSprite sprite;
  int x; /* of the picture's top left corner */
  int y;
  cairo_rectangle_int_t area; /* what shows of it */
  int opacity;
  gboolean merges;
} Stamp;

typedef struct
{
  SpSprite sprite; /* first, since the picture is its own key */
  cairo_surface_t *surface;
  gsize bytes;
  GList link; /* in SpStamps.by_use */
} Picture;

struct _SpStamps
{
  const SpLayout *layout;
  const SpTheme *theme;
  GArray *list;
  SpShift shift;
  GHashTable *pictures;
  GQueue by_use; /* the latest first */
  gsize kept_bytes;
};

static guint64
hash_words (const void *data, gsize size)
{
  guint64 hash = 0;

  for (gsize offset = 0; offset < size; offset += sizeof (gsize))
    {
      gsize word;

      memcpy (&word, (const char *) data + offset, sizeof word);
      hash = sp_hash_mix (hash, word);
    }
  return hash;
}

G_STATIC_ASSERT (sizeof (Stamp) == sizeof (SpSprite) + 8 * sizeof (int));

static guint
hash_sprite (gconstpointer sprite)
{
  return (guint) hash_words (sprite, sizeof (SpSprite));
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
  g_free (picture);
}

SpStamps *
sp_stamps_new (const SpLayout *layout, const SpTheme *theme)
{
  SpStamps *stamps = g_new0 (SpStamps, 1);

  stamps->layout = layout;
  stamps->theme = theme;
  stamps->list = g_array_new (FALSE, FALSE, sizeof (Stamp));
  stamps->pictures = g_hash_table_new_full (hash_sprite, sprites_are_equal, free_picture, NULL);
  return stamps;
}

void
sp_stamps_free (SpStamps *stamps)
{
  g_hash_table_unref (stamps->pictures);
  g_array_unref (stamps->list);
  g_free (stamps);
}

const SpLayout *
sp_stamps_get_layout (const SpStamps *stamps)
{
  return stamps->layout;
}

const SpTheme *
sp_stamps_get_theme (const SpStamps *stamps)
{
  return stamps->theme;
}

void
sp_stamps_clear (SpStamps *stamps)
{
  g_array_set_size (stamps->list, 0);
}

static gboolean
intersect (const cairo_rectangle_int_t *one, const cairo_rectangle_int_t *other,
           cairo_rectangle_int_t *both)
{
  both->x = MAX (one->x, other->x);
  both->y = MAX (one->y, other->y);
  both->width = MIN (one->x + one->width, other->x + other->width) - both->x;
  both->height = MIN (one->y + one->height, other->y + other->height) - both->y;
  return both->width > 0 && both->height > 0;
}

/* A sprite's picture, from the top left corner of its cell. */
static cairo_rectangle_int_t
get_box (const SpSprite *sprite, int cell)
{
  SpPoint reach = sp_sprite_get_reach (sprite);
  int across = (int) ceil (reach.x * cell);
  int down = (int) ceil (reach.y * cell);

  return (cairo_rectangle_int_t){ -across, -down, cell + 2 * across, cell + 2 * down };
}

void
sp_stamps_shift (SpStamps *stamps, SpShift shift)
{
  stamps->shift = shift;
  /* Dots do not stretch. */
  if (stamps->theme->style == SP_THEME_STYLE_PIXELS)
    stamps->shift.squash = 0;
}

static SpSprite
shrink (SpSprite sprite, double share)
{
  sprite.swell -= (float) share * (1 + sprite.swell);
  return sprite;
}

void
sp_stamps_add (SpStamps *stamps, const SpSprite *sprite, SpPoint at, double opacity,
               SpStampFlags flags)
{
  const SpLayout *layout = stamps->layout;
  const cairo_rectangle_int_t *bounds = flags & SP_STAMP_IN_FIELD ? &layout->field : &layout->frame;
  SpSprite shrunk = shrink (*sprite, stamps->shift.shrink);
  cairo_rectangle_int_t box = get_box (&shrunk, layout->cell);
  Stamp stamp = { .sprite = shrunk,
                  .opacity = (int) (opacity * OPAQUE),
                  .merges = (flags & SP_STAMP_MERGES) != 0 };
  int laps = flags & SP_STAMP_WRAPS && box.x < 0 ? 1 : 0;

  if (stamp.opacity <= 0)
    return;

  /* All in whole pixels, so that a piece gets no seams. */
  stamp.sprite.squash = (guint8) MIN (lround (stamps->shift.squash * layout->cell), G_MAXUINT8);
  box.x += (int) lround (stamps->shift.by.x * layout->cell);
  box.y += (int) lround (stamps->shift.by.y * layout->cell)
           + (int) lround ((stamps->shift.base - at.y) * stamp.sprite.squash);
  box.x += layout->field.x + (int) floor (at.x * layout->cell + 0.5);
  box.y += layout->field.y + (int) floor (at.y * layout->cell + 0.5);
  for (int down = -laps; down <= laps; down++)
    for (int across = -laps; across <= laps; across++)
      {
        stamp.x = box.x + across * bounds->width;
        stamp.y = box.y + down * bounds->height;
        if (intersect (&(cairo_rectangle_int_t){ stamp.x, stamp.y, box.width, box.height }, bounds,
                       &stamp.area))
          g_array_append_val (stamps->list, stamp);
      }
}

void
sp_stamps_foreach (const SpStamps *stamps, SpStampFunc *func, gpointer user_data)
{
  for (guint i = 0; i < stamps->list->len; i++)
    {
      const Stamp *stamp = &g_array_index (stamps->list, Stamp, i);

      func (&stamp->area, hash_words (stamp, sizeof *stamp), user_data);
    }
}

static void
forget_old_pictures (SpStamps *stamps)
{
  gsize cell = stamps->layout->cell;
  gsize budget =
      CLAMP (KEPT_CELLS * cell * cell * sizeof (guint32), LEAST_KEPT_BYTES, MOST_KEPT_BYTES);

  while (stamps->kept_bytes > budget)
    {
      Picture *oldest = g_queue_pop_tail_link (&stamps->by_use)->data;

      stamps->kept_bytes -= oldest->bytes;
      g_hash_table_remove (stamps->pictures, oldest);
    }
}

static cairo_surface_t *
find_picture (SpStamps *stamps, const SpSprite *sprite)
{
  Picture *picture = g_hash_table_lookup (stamps->pictures, sprite);

  if (picture == NULL)
    return NULL;

  g_queue_unlink (&stamps->by_use, &picture->link);
  g_queue_push_head_link (&stamps->by_use, &picture->link);
  return picture->surface;
}

/* Keeps a new, clear picture, and returns a context with the origin at its centre. */
static cairo_t *
add_picture (SpStamps *stamps, const SpSprite *sprite)
{
  cairo_rectangle_int_t box = get_box (sprite, stamps->layout->cell);
  Picture *picture = g_new (Picture, 1);
  cairo_t *cr;

  *picture = (Picture){ *sprite,
                        cairo_image_surface_create (CAIRO_FORMAT_ARGB32, box.width, box.height),
                        PICTURE_OVERHEAD + sizeof (guint32) * box.width * box.height,
                        { .data = picture } };
  stamps->kept_bytes += picture->bytes;
  g_hash_table_add (stamps->pictures, picture);
  g_queue_push_head_link (&stamps->by_use, &picture->link);

  cr = sp_ink_begin (picture->surface);
  cairo_translate (cr, box.width / 2.0, box.height / 2.0);
  return cr;
}

static cairo_surface_t *
draw_picture (SpStamps *stamps, const SpSprite *sprite)
{
  g_autoptr (cairo_t) cr = add_picture (stamps, sprite);

  cairo_translate (cr, 0, sprite->squash / 2.0);
  cairo_scale (cr, stamps->layout->cell, stamps->layout->cell - sprite->squash);
  sp_sprite_draw (cr, stamps->theme, sprite);
  return cairo_get_target (cr);
}

static cairo_surface_t *
turn_picture (SpStamps *stamps, const SpSprite *sprite, cairo_surface_t *original,
              const cairo_matrix_t *turn)
{
  g_autoptr (cairo_t) cr = add_picture (stamps, sprite);
  double half = cairo_image_surface_get_width (original) / 2.0;

  cairo_transform (cr, turn);
  /* Cheap to make again, so it is the first to go unless it is used again. */
  g_queue_push_tail_link (&stamps->by_use, g_queue_pop_head_link (&stamps->by_use));
  cairo_set_source_surface (cr, original, -half, -half);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
  return cairo_get_target (cr);
}

/* It lasts until the next is asked for. */
static cairo_surface_t *
get_picture (SpStamps *stamps, const SpSprite *sprite)
{
  cairo_surface_t *found = find_picture (stamps, sprite);
  SpSprite original;
  cairo_matrix_t turn;

  if (found != NULL)
    return found;

  forget_old_pictures (stamps);
  if (sprite->squash > 0 || !sp_sprite_find_original (sprite, stamps->theme, &original, &turn))
    return draw_picture (stamps, sprite);
  found = find_picture (stamps, &original);
  return turn_picture (stamps, sprite, found != NULL ? found : draw_picture (stamps, &original),
                       &turn);
}

static void
paint_stamp (SpStamps *stamps, cairo_t *cr, const Stamp *stamp, const cairo_rectangle_int_t *shown)
{
  cairo_set_source_surface (cr, get_picture (stamps, &stamp->sprite), stamp->x, stamp->y);
  cairo_rectangle (cr, shown->x, shown->y, shown->width, shown->height);
  if (stamp->merges || stamp->opacity == OPAQUE)
    {
      cairo_fill (cr);
      return;
    }

  cairo_save (cr);
  cairo_clip (cr);
  cairo_paint_with_alpha (cr, (double) stamp->opacity / OPAQUE);
  cairo_restore (cr);
}

/* Ends the group of stamps that merge, if there is one, and starts the next, if there is one. */
static void
change_group (cairo_t *cr, int old_opacity, int new_opacity)
{
  if (old_opacity == new_opacity)
    return;

  if (old_opacity != OPAQUE)
    {
      cairo_pop_group_to_source (cr);
      cairo_paint_with_alpha (cr, (double) old_opacity / OPAQUE);
    }
  if (new_opacity != OPAQUE)
    cairo_push_group (cr);
}

void
sp_stamps_paint (SpStamps *stamps, cairo_t *cr, const cairo_rectangle_int_t *area)
{
  int group = OPAQUE;

  for (guint i = 0; i < stamps->list->len; i++)
    {
      const Stamp *stamp = &g_array_index (stamps->list, Stamp, i);
      int own_group = stamp->merges ? stamp->opacity : OPAQUE;
      cairo_rectangle_int_t shown;
      gboolean shows = intersect (&stamp->area, area, &shown);

      /* A stamp ends a group even where it does not show, or a part would differ from the whole. */
      if (shows || own_group != group)
        {
          change_group (cr, group, shows ? own_group : OPAQUE);
          group = shows ? own_group : OPAQUE;
        }
      if (shows)
        paint_stamp (stamps, cr, stamp, &shown);
    }
  change_group (cr, group, OPAQUE);
}
