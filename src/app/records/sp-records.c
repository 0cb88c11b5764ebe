#include "app/records/sp-records.h"

#include "content/sp-translate.h"

#include <glib/gi18n.h>

static void
add_list_key (GtkEventController *controller, guint key, GtkShortcutFunc move, int step)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (controller),
      gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (key, 0),
                                       gtk_callback_action_new (move, NULL, NULL), "i", step));
}

void
sp_records_add_list_keys (GtkWidget *widget, GtkShortcutFunc move)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_set_scope (GTK_SHORTCUT_CONTROLLER (controller),
                                     GTK_SHORTCUT_SCOPE_MANAGED);
  add_list_key (controller, GDK_KEY_j, move, 1);
  add_list_key (controller, GDK_KEY_k, move, -1);
  gtk_widget_add_controller (widget, controller);
}

char *
sp_format_count (guint64 count)
{
  return g_strdup_printf ("%'" G_GUINT64_FORMAT, count);
}

char *
sp_format_share (guint64 part, guint64 whole)
{
  g_autofree char *part_text = sp_format_count (part);
  g_autofree char *whole_text = sp_format_count (whole);

  /* Translators: how many are done, as in “12 of 40”. */
  return g_strdup_printf (_ ("%s of %s"), part_text, whole_text);
}

char *
sp_format_day (GDateTime *date)
{
  /* Translators: a format for g_date_time_format(), as in “25 Dec 2026”. xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b %Y"));
}

char *
sp_format_moment (GDateTime *date)
{
  /* Translators: as in “25 Dec 2026, 14:03”. xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b %Y, %H:%M"));
}

char *
sp_format_time (gint64 time, char *(*format) (GDateTime *date))
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time);

  return date != NULL ? format (date) : g_strdup ("");
}

char *
sp_join_parts (const char *const *parts, gsize n_parts)
{
  GString *text = g_string_new (NULL);

  for (gsize i = 0; i < n_parts; i++)
    if (parts[i] != NULL && *parts[i] != '\0')
      g_string_append_printf (text, "%s%s", text->len > 0 ? SP_PART_SEPARATOR : "", parts[i]);
  return g_string_free (text, FALSE);
}

const char *
sp_name_difficulty (const char *name)
{
  return name != NULL ? sp_translate_name (name) : "—";
}
