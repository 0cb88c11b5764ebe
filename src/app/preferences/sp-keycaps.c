#include "app/preferences/sp-keycaps.h"

#include "app/common/sp-keys.h"

#include <glib/gi18n.h>

GtkWidget *
sp_keycap_new (const char *text)
{
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (cap, "cap");
  return cap;
}

static char *
name_key (const char *key)
{
  SpKeyPress press = sp_key_find_on_layout (key);
  guint keyval = press.keyval;

  /* GTK calls these by names that few keyboards bear. */
  if (keyval == GDK_KEY_Return)
    return g_strdup (C_ ("key", "Enter"));
  if (keyval == GDK_KEY_BackSpace)
    return g_strdup (C_ ("key", "Backspace"));
  if (keyval == GDK_KEY_Escape)
    return g_strdup (C_ ("key", "Esc"));
  return gtk_accelerator_get_label (keyval, press.state);
}

static const char *
get_arrow (const char *key)
{
  static const char *const arrows[][2] = {
    { "Up", "↑" }, { "Down", "↓" }, { "Left", "←" }, { "Right", "→" }
  };

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++)
    if (g_str_equal (key, arrows[i][0]))
      return arrows[i][1];
  return NULL;
}

char *
sp_keycaps_fill (GtkBox *box, const char *keys)
{
  g_auto (GStrv) each = g_strsplit (keys, " ", -1);

  for (char **key = each; *key != NULL; key++)
    {
      const char *arrow = get_arrow (*key);
      char *name = name_key (*key);

      gtk_box_append (box, sp_keycap_new (arrow != NULL ? arrow : name));
      g_free (*key);
      *key = name;
    }
  return g_strjoinv (", ", each);
}

guint
sp_get_chosen_key (GSettings *settings, const char *action)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "keys");
  const char *name;
  guint keyval = g_variant_lookup (chosen, action, "&s", &name) ? gdk_keyval_from_name (name) : 0;

  return keyval == GDK_KEY_VoidSymbol ? 0 : gdk_keyval_to_lower (keyval);
}
