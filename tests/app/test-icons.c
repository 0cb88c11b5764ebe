/* The icons that the build draws from their SVGs. */

#include "app/common/sp-context.h"

#define ICONS SP_RESOURCE_PATH "/icons"

/* GTK takes red, green and blue in such a picture for success, warning and error. */
static void
check_symbolic (const char *name, int size)
{
  g_autofree char *path =
      g_strdup_printf (ICONS "/%dx%d/actions/%s.symbolic.png", size, size, name);
  g_autoptr (GdkTexture) texture = gdk_texture_new_from_resource (path);
  gsize n_pixels = (gsize) size * size;
  g_autofree guint32 *pixels = g_new (guint32, n_pixels);
  guint32 all = 0;

  g_assert_cmpint (gdk_texture_get_width (texture), ==, size);
  g_assert_cmpint (gdk_texture_get_height (texture), ==, size);
  gdk_texture_download (texture, (guchar *) pixels, size * sizeof *pixels);
  for (gsize i = 0; i < n_pixels; i++)
    all |= pixels[i];
  if (all != 0xff000000)
    g_test_fail_printf ("%s is empty, or has a colour other than black", path);
}

static void
test_symbolic_icons_are_black (void)
{
  g_auto (GStrv) files = g_resources_enumerate_children (ICONS "/scalable/actions", 0, NULL);

  g_assert_nonnull (files);
  for (GStrv file = files; *file != NULL; file++)
    {
      g_autofree char *name = g_strndup (*file, strcspn (*file, "."));

      check_symbolic (name, 16);
      check_symbolic (name, 32);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/icons/symbolic-icons-are-black", test_symbolic_icons_are_black);
  return g_test_run ();
}
