#include "app/preferences/sp-rows.h"

#include "app/common/sp-widgets.h"

void
sp_set_up_window_class (GtkWidgetClass *window_class, const char *template_path)
{
  static gboolean has_style;

  if (!has_style)
    sp_add_style_sheet (SP_RESOURCE_PATH "/preferences/preferences.css");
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
