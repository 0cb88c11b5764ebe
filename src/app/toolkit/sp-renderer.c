#include "app/toolkit/sp-renderer.h"

static gboolean
has_graphics_device (void)
{
  g_autoptr (GDir) devices = g_dir_open ("/dev/dri", 0, NULL);
  const char *name;

  while (devices != NULL && (name = g_dir_read_name (devices)) != NULL)
    if (g_str_has_prefix (name, "renderD"))
      return TRUE;
  return g_file_test ("/dev/nvidiactl", G_FILE_TEST_EXISTS);
}

/* The variables that the player had not set, and the game has. */
static const char *own_variables[3];

static void
set_unless_chosen (const char *name, const char *value)
{
  if (g_getenv (name) != NULL)
    return;
  g_setenv (name, value, TRUE);
  own_variables[g_strv_length ((char **) own_variables)] = name;
}

void
sp_choose_renderer (void)
{
  if (!has_graphics_device ())
    set_unless_chosen ("GSK_RENDERER", "cairo");
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return;

  /* GDK would still load the GL drivers, which cost more memory than the whole game. */
  if (gtk_check_version (4, 16, 0) == NULL)
    set_unless_chosen ("GDK_DISABLE", "gl,vulkan");
  else
    set_unless_chosen ("GDK_DEBUG", "gl-disable");
}

GAppLaunchContext *
sp_new_launch_context (GdkDisplay *display)
{
  GAppLaunchContext *context = G_APP_LAUNCH_CONTEXT (gdk_display_get_app_launch_context (display));

  for (const char *const *name = own_variables; *name != NULL; name++)
    g_app_launch_context_unsetenv (context, *name);
  return context;
}

gboolean
sp_widget_has_cairo_renderer (GtkWidget *widget)
{
  return GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget)));
}
