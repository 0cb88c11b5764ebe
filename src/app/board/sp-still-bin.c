#include "app/board/sp-still-bin.h"

#include "app/toolkit/sp-renderer.h"
#include "paint/sp-ink.h"

struct _SpStillBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SpStillBin, sp_still_bin, ADW_TYPE_BIN)

/* A recording alone would not know the screen's scale, and icons would come out coarse. */
static void
append_as_image (GtkSnapshot *snapshot, GskRenderNode *node, int scale)
{
  g_autoptr (cairo_t) canvas = NULL;
  g_autoptr (cairo_t) cr = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  graphene_rect_t bounds;

  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) bounds.size.width * scale,
                                      (int) bounds.size.height * scale);
  cairo_surface_set_device_scale (image, scale, scale);
  canvas = cairo_create (image);
  cairo_translate (canvas, -bounds.origin.x, -bounds.origin.y);
  gsk_render_node_draw (node, canvas);

  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  cairo_set_source_surface (cr, image, bounds.origin.x, bounds.origin.y);
  cairo_paint (cr);
}

static void
sp_still_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (sp_still_bin_parent_class);
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *inner;

  if (!sp_widget_has_cairo_renderer (widget))
    {
      parent_class->snapshot (widget, snapshot);
      return;
    }

  inner = gtk_snapshot_new ();
  parent_class->snapshot (widget, inner);
  node = gtk_snapshot_free_to_node (inner);
  if (node != NULL)
    append_as_image (snapshot, node, gtk_widget_get_scale_factor (widget));
}

static void
sp_still_bin_class_init (SpStillBinClass *klass)
{
  GTK_WIDGET_CLASS (klass)->snapshot = sp_still_bin_snapshot;
}

static void
sp_still_bin_init (SpStillBin *self)
{
}
