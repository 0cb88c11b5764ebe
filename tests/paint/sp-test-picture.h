/* Painting games into images, and reading the images back. */

#pragma once

#include "content/sp-catalog.h"
#include "paint/sp-painter.h"

typedef struct
{
  cairo_surface_t *image;
  SpLayout layout;
} SpTestPicture;

/* The shipped content, loaded once. */
const SpCatalog *sp_test_get_catalog (void);
/* The first shipped theme in this style. */
const SpTheme *sp_test_get_theme (SpThemeStyle style);

/* A clear image with room for the layout's frame, on which a unit is the layout's scale. */
SpTestPicture sp_test_picture_new (SpLayout layout);
/* The whole scene, by a new painter. */
SpTestPicture sp_test_paint (const SpScene *scene, const SpTheme *theme, SpLayout layout);
void sp_test_picture_clear (SpTestPicture *picture);
/* Repaints the stale panes as a window does, and returns how many there were. */
guint sp_test_update_panes (SpPainter *painter, SpTestPicture *picture);

/* A layout for the game with cells of about @cell pixels. */
SpLayout sp_test_layout (const SpGame *game, int cell);

SpColor sp_test_get_pixel (const SpTestPicture *picture, int x, int y);
/* The share of the pixels of some cells that differ plainly between two pictures, in greyscale. */
double sp_test_compare_cells (const SpTestPicture *one, const SpTestPicture *other,
                              cairo_rectangle_int_t cells);
gboolean sp_test_pictures_are_equal (const SpTestPicture *one, const SpTestPicture *other);
/* In any channel of any pixel, out of 255. */
int sp_test_find_largest_difference (const SpTestPicture *one, const SpTestPicture *other);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpTestPicture, sp_test_picture_clear)
