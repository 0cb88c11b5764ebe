#include "paint/sp-test-picture.h"

#include "support/sp-test-files.h"

#include <string.h>

#define PLAIN_CONTRAST 1.25

const SpCatalog *
sp_test_get_catalog (void)
{
  static SpCatalog *catalog;

  if (catalog == NULL)
    {
      g_autofree char *shipped = sp_test_source_path ("data/content");

      catalog = sp_catalog_load (&(SpContentSources){ .shipped = shipped }, NULL);
    }
  return catalog;
}

const SpTheme *
sp_test_get_theme (SpThemeStyle style)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_test_get_catalog ());

  for (guint i = 0; i < themes->len; i++)
    if (((const SpTheme *) themes->pdata[i])->style == style)
      return themes->pdata[i];
  g_assert_not_reached ();
}

SpTestPicture
sp_test_picture_new (SpLayout layout)
{
  const int margin = 4;
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, layout.frame.x + layout.frame.width + margin,
                                  layout.frame.y + layout.frame.height + margin);

  cairo_surface_set_device_scale (image, layout.scale, layout.scale);
  return (SpTestPicture){ image, layout };
}

SpTestPicture
sp_test_paint (const SpScene *scene, const SpTheme *theme, SpLayout layout)
{
  SpTestPicture picture = sp_test_picture_new (layout);
  g_autoptr (SpPainter) painter = sp_painter_new (&layout, theme, scene->game->rules);
  g_autoptr (cairo_t) cr = cairo_create (picture.image);

  sp_painter_set_scene (painter, scene);
  sp_painter_paint (painter, cr);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

void
sp_test_picture_clear (SpTestPicture *picture)
{
  g_clear_pointer (&picture->image, cairo_surface_destroy);
}

SpLayout
sp_test_layout (const SpGame *game, int cell)
{
  const SpBoard *board = game->board;

  return sp_layout_fit (board->width, board->height, (board->width + 1) * cell,
                        (board->height + 1) * cell, 1);
}

SpColor
sp_test_get_pixel (const SpTestPicture *picture, int x, int y)
{
  const guchar *data = cairo_image_surface_get_data (picture->image);
  guint32 pixel;

  memcpy (&pixel,
          data + (gsize) y * cairo_image_surface_get_stride (picture->image) + x * sizeof pixel,
          sizeof pixel);
  return sp_color_unpack (pixel);
}

double
sp_test_compare_cells (const SpTestPicture *one, const SpTestPicture *other,
                       cairo_rectangle_int_t cells)
{
  const SpLayout *layout = &one->layout;
  int left = layout->field.x + cells.x * layout->cell;
  int top = layout->field.y + cells.y * layout->cell;
  int width = cells.width * layout->cell;
  int height = cells.height * layout->cell;
  int n_different = 0;

  for (int y = top; y < top + height; y++)
    for (int x = left; x < left + width; x++)
      {
        SpColor first = sp_test_get_pixel (one, x, y);
        SpColor second = sp_test_get_pixel (other, x, y);

        n_different += sp_color_pack (first) != sp_color_pack (second)
                       && sp_color_get_contrast (first, second) > PLAIN_CONTRAST;
      }
  return (double) n_different / (width * height);
}

gboolean
sp_test_pictures_are_equal (const SpTestPicture *one, const SpTestPicture *other)
{
  gsize size = (gsize) cairo_image_surface_get_stride (one->image)
               * cairo_image_surface_get_height (one->image);

  return memcmp (cairo_image_surface_get_data (one->image),
                 cairo_image_surface_get_data (other->image), size)
         == 0;
}

guint
sp_test_update_panes (SpPainter *painter, SpTestPicture *picture)
{
  double scale = picture->layout.scale;
  guint n_stale = 0;

  for (guint i = 0; i < sp_painter_count_panes (painter); i++)
    if (sp_painter_pane_is_stale (painter, i))
      {
        cairo_rectangle_int_t pane = sp_painter_get_pane (painter, i);
        g_autoptr (cairo_t) cr = cairo_create (picture->image);

        cairo_translate (cr, pane.x / scale, pane.y / scale);
        cairo_rectangle (cr, 0, 0, pane.width / scale, pane.height / scale);
        cairo_clip (cr);
        cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
        sp_painter_paint_pane (painter, cr, i);
        n_stale++;
      }
  return n_stale;
}

int
sp_test_find_largest_difference (const SpTestPicture *one, const SpTestPicture *other)
{
  const guchar *bytes[] = { cairo_image_surface_get_data (one->image),
                            cairo_image_surface_get_data (other->image) };
  int n_bytes =
      cairo_image_surface_get_stride (one->image) * cairo_image_surface_get_height (one->image);
  int largest = 0;

  for (int i = 0; i < n_bytes; i++)
    largest = MAX (largest, ABS (bytes[0][i] - bytes[1][i]));
  return largest;
}
