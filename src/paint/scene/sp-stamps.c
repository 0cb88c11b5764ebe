#include "paint/scene/sp-stamps.h"

#include "paint/scene/sp-sprite-cache.h"

#define OPAQUE 255

typedef struct
{
  SpSprite sprite;
  int x; /* of the picture's top left corner */
  int y;
  cairo_rectangle_int_t area; /* what shows of it */
  int opacity;
  gboolean merges;
} Stamp;

struct _SpStamps
{
  const SpLayout *layout;
  const SpTheme *theme;
  GArray *list;
  SpShift shift;
  SpSpriteCache *pictures;
};

G_STATIC_ASSERT (sizeof (Stamp) == sizeof (SpSprite) + 8 * sizeof (int));

SpStamps *
sp_stamps_new (const SpLayout *layout, const SpTheme *theme)
{
  SpStamps *stamps = g_new0 (SpStamps, 1);

  stamps->layout = layout;
  stamps->theme = theme;
  stamps->list = g_array_new (FALSE, FALSE, sizeof (Stamp));
  stamps->pictures = sp_sprite_cache_new (theme, layout->cell);
  return stamps;
}

void
sp_stamps_free (SpStamps *stamps)
{
  sp_sprite_cache_free (stamps->pictures);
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
  sp_sprite_cache_trim (stamps->pictures);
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
  cairo_rectangle_int_t box = sp_sprite_get_box (&shrunk, layout->cell);
  Stamp stamp = { .sprite = shrunk,
                  .opacity = (int) (opacity * OPAQUE),
                  .merges = (flags & SP_STAMP_MERGES) != 0 };
  int laps = flags & SP_STAMP_WRAPS && MAX (box.width, box.height) > layout->cell ? 1 : 0;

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
        if (sp_rectangle_intersect (
                &(cairo_rectangle_int_t){ stamp.x, stamp.y, box.width, box.height }, bounds,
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

      func (&stamp->area, sp_hash_words (stamp, sizeof *stamp), user_data);
    }
}

static void
paint_stamp (SpStamps *stamps, cairo_t *cr, const Stamp *stamp)
{
  cairo_surface_t *picture = sp_sprite_cache_get (stamps->pictures, &stamp->sprite);
  const cairo_rectangle_int_t *area = &stamp->area;
  gboolean is_cut = area->width < cairo_image_surface_get_width (picture)
                    || area->height < cairo_image_surface_get_height (picture);

  if (is_cut)
    {
      cairo_save (cr);
      sp_ink_clip (cr, area);
    }
  cairo_set_source_surface (cr, picture, stamp->x, stamp->y);
  cairo_paint_with_alpha (cr, stamp->merges ? 1 : (double) stamp->opacity / OPAQUE);
  if (is_cut)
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
      gboolean shows = sp_rectangle_intersect (&stamp->area, area, &shown);

      /* A stamp ends a group even where it does not show, or a part would differ from the whole. */
      if (shows || own_group != group)
        {
          change_group (cr, group, shows ? own_group : OPAQUE);
          group = shows ? own_group : OPAQUE;
        }
      if (shows)
        paint_stamp (stamps, cr, stamp);
    }
  change_group (cr, group, OPAQUE);
}
