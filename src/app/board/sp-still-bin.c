#include "app/board/sp-still-bin.h"

struct _SpStillBin
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SpStillBin, sp_still_bin, ADW_TYPE_BIN)

static void
sp_still_bin_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkWidgetClass *parent_class = GTK_WIDGET_CLASS (sp_still_bin_parent_class);
  g_autoptr (GskRenderNode) node = NULL;
  GtkSnapshot *inner;
  graphene_rect_t bounds;
  cairo_t *cr;

  if (!GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      parent_class->snapshot (widget, snapshot);
      return;
    }

  inner = gtk_snapshot_new ();
  parent_class->snapshot (widget, inner);
  node = gtk_snapshot_free_to_node (inner);
  if (node == NULL)
    return;

  gsk_render_node_get_bounds (node, &bounds);
  graphene_rect_round_extents (&bounds, &bounds);
  cr = gtk_snapshot_append_cairo (snapshot, &bounds);
  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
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
