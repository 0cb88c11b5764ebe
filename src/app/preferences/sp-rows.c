#include "app/preferences/sp-rows.h"

#include "app/common/sp-widgets.h"

#include <glib/gi18n.h>

void
sp_set_up_window_class (GtkWidgetClass *window_class, const char *template_path)
{
  static gboolean has_style;

  if (!has_style)
    sp_add_style_sheet (SP_PREFERENCES_RESOURCE ("preferences.css"));
  has_style = TRUE;

  gtk_widget_class_set_template_from_resource (window_class, template_path);
  sp_window_class_add_closing_keys (window_class);
}

AdwActionRow *
sp_text_row_new (const char *title, const char *subtitle)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);

  /* Only now: during construction, the labels would still take these for markup. */
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle != NULL ? subtitle : "");
  return row;
}

GtkWidget *
sp_keycap_new (const char *text)
{
  GtkWidget *cap = g_object_new (GTK_TYPE_LABEL, "label", text, "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_add_css_class (cap, "cap");
  return cap;
}

/* What the player's own layout has at this place. */
static guint
get_key_at (guint keycode)
{
  g_autofree guint *keyvals = NULL;
  int n_keyvals;

  return gdk_display_map_keycode (gdk_display_get_default (), keycode, NULL, &keyvals, &n_keyvals)
             ? keyvals[0]
             : GDK_KEY_question;
}

static char *
name_key (const char *key)
{
  guint keyval = 0;
  GdkModifierType modifiers = 0;

  if (key[0] == '#')
    keyval = get_key_at ((guint) g_ascii_strtoull (key + 1, NULL, 10));
  else
    gtk_accelerator_parse (key, &keyval, &modifiers);

  /* GTK calls these by names that few keyboards bear. */
  if (keyval == GDK_KEY_Return)
    return g_strdup (C_ ("key", "Enter"));
  if (keyval == GDK_KEY_BackSpace)
    return g_strdup (C_ ("key", "Backspace"));
  if (keyval == GDK_KEY_Escape)
    return g_strdup (C_ ("key", "Esc"));
  return gtk_accelerator_get_label (keyval, modifiers);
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
