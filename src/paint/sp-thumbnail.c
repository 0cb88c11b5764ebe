#include "paint/sp-thumbnail.h"

#include "engine/sp-map.h"
#include "paint/sp-ink.h"

#define BORDER 1.5

static SpColor
get_color (const SpTheme *theme, const SpRules *rules, SpTile tile)
{
  const SpColor *colors = theme->colors;

  switch (tile.kind)
    {
    case SP_TILE_WALL:
      return colors[SP_COLOR_WALL];
    case SP_TILE_PORTAL:
      return colors[SP_COLOR_PORTAL];
    case SP_TILE_EXIT:
      return colors[SP_COLOR_EXIT];
    case SP_TILE_HEAD:
      return colors[SP_COLOR_BODY];
    case SP_TILE_FOOD:
      return sp_theme_resolve_color (theme, rules->foods[tile.food].look.color);
    case SP_TILE_KEY:
    case SP_TILE_PLATE:
    case SP_TILE_DOOR:
      return sp_theme_get_group_color (theme, tile.group);
    case SP_TILE_CRATE:
      return sp_theme_get_material (theme, 0xd09a52);
    case SP_TILE_ICE:
      return sp_theme_get_material (theme, 0x8fd0f5);
    default:
      return sp_color_mix (colors[SP_COLOR_FLOOR], colors[SP_COLOR_TEXT], 0.35);
    }
}

/* A pixel to a cell. */
static cairo_surface_t *
new_image (const SpTheme *theme, const SpRules *rules)
{
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) rules->width, (int) rules->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  gsize stride = cairo_image_surface_get_stride (image) / sizeof *pixels;
  g_autofree SpTile *tiles = sp_map_read (rules);
  guint32 floor_pixel = sp_color_pack (theme->colors[SP_COLOR_FLOOR]);

  for (guint cell = 0; cell < rules->width * rules->height; cell++)
    pixels[cell / rules->width * stride + cell % rules->width] =
        tiles[cell].kind == SP_TILE_FLOOR ? floor_pixel
                                          : sp_color_pack (get_color (theme, rules, tiles[cell]));
  cairo_surface_mark_dirty (image);
  return image;
}

void
sp_paint_thumbnail (cairo_t *cr, double width, double height, const SpTheme *theme,
                    const SpRules *rules)
{
  double cell = MIN ((width - 2 * BORDER) / rules->width, (height - 2 * BORDER) / rules->height);
  g_autoptr (cairo_surface_t) image = new_image (theme, rules);
  SpPoint size = { MAX (1, round (cell * rules->width)), MAX (1, round (cell * rules->height)) };

  cairo_save (cr);
  cairo_translate (cr, round ((width - size.x) / 2), round ((height - size.y) / 2));
  sp_ink_rounded (
      cr, (cairo_rectangle_t){ -BORDER, -BORDER, size.x + 2 * BORDER, size.y + 2 * BORDER }, 2.5);
  sp_ink_fill (cr, theme->colors[SP_COLOR_BORDER], 1);
  cairo_scale (cr, size.x / rules->width, size.y / rules->height);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            cell >= 1 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_rectangle (cr, 0, 0, rules->width, rules->height);
  cairo_fill (cr);
  cairo_restore (cr);
}
