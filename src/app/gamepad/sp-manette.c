/* All that knows of libmanette. */

#include "app/gamepad/sp-gamepads-private.h"

#include <libmanette.h>

static void
on_button (ManetteDevice *device, ManetteEvent *event, SpGamepads *gamepads)
{
  guint16 button;

  if (!manette_event_get_button (event, &button))
    return;

  if (manette_event_get_event_type (event) == MANETTE_EVENT_BUTTON_PRESS)
    sp_gamepads_press_button (gamepads, device, button);
  else
    sp_gamepads_release_button (gamepads, device, button);
}

static void
on_hat (ManetteDevice *device, ManetteEvent *event, SpGamepads *gamepads)
{
  guint16 axis;
  gint8 value;

  if (manette_event_get_hat (event, &axis, &value))
    sp_gamepads_move_hat (gamepads, device, axis, value);
}

static void
on_axis (ManetteDevice *device, ManetteEvent *event, SpGamepads *gamepads)
{
  guint16 axis;
  double value;

  if (manette_event_get_absolute (event, &axis, &value))
    sp_gamepads_move_stick (gamepads, device, axis, value);
}

static void
add_device (SpGamepads *gamepads, ManetteDevice *device)
{
  sp_gamepads_plug (gamepads, device);
  g_signal_connect_object (device, "button-press-event", G_CALLBACK (on_button), gamepads, 0);
  g_signal_connect_object (device, "button-release-event", G_CALLBACK (on_button), gamepads, 0);
  g_signal_connect_object (device, "hat-axis-event", G_CALLBACK (on_hat), gamepads, 0);
  g_signal_connect_object (device, "absolute-axis-event", G_CALLBACK (on_axis), gamepads, 0);
}

/* libmanette watches this folder for the player's own mappings, and GLib looks for a watched folder
 * that is missing every four seconds. */
static void
make_mappings_folder (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_config_dir (), "libmanette", NULL);

  g_mkdir_with_parents (folder, 0700);
}

GObject *
sp_manette_watch (SpGamepads *gamepads)
{
  g_autoptr (ManetteMonitorIter) iter = NULL;
  ManetteMonitor *monitor;
  ManetteDevice *device;

  make_mappings_folder ();
  monitor = manette_monitor_new ();
  iter = manette_monitor_iterate (monitor);
  while (manette_monitor_iter_next (iter, &device))
    add_device (gamepads, device);

  g_signal_connect_object (monitor, "device-connected", G_CALLBACK (add_device), gamepads,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (monitor, "device-disconnected", G_CALLBACK (sp_gamepads_unplug),
                           gamepads, G_CONNECT_SWAPPED);
  return G_OBJECT (monitor);
}
