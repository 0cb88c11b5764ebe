/* What any libadwaita program costs: a window with a header bar and nothing else. With an argument,
 * a square of the size of one pane changes colour on every frame. */

#include "app/toolkit/sp-renderer.h"

#include <adwaita.h>

#define WIDTH 740
#define HEIGHT 686
#define SQUARE 80

static void
draw_square (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  cairo_set_source_rgb (cr, g_random_double (), 0, 0);
  cairo_paint (cr);
}

static gboolean
on_frame (GtkWidget *square, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_draw (square);
  return G_SOURCE_CONTINUE;
}

static void
on_activate (GtkApplication *application, gpointer moves)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  gtk_box_append (box, adw_header_bar_new ());
  if (GPOINTER_TO_INT (moves))
    {
      GtkWidget *square = g_object_new (GTK_TYPE_DRAWING_AREA, "content-width", SQUARE,
                                        "content-height", SQUARE, "halign", GTK_ALIGN_CENTER, NULL);

      gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (square), draw_square, NULL, NULL);
      gtk_widget_add_tick_callback (square, on_frame, NULL, NULL);
      gtk_box_append (box, square);
    }
  gtk_window_present (g_object_new (ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                    "title", "An Empty Window", "default-width", WIDTH,
                                    "default-height", HEIGHT, "content", box, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (AdwApplication) application = NULL;

  sp_choose_renderer ();
  application = adw_application_new ("org.serpentspath.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect (application, "activate", G_CALLBACK (on_activate), GINT_TO_POINTER (argc > 1));
  return g_application_run (G_APPLICATION (application), 1, argv);
}
