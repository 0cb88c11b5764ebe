#include "app/preferences/sp-guide-window.h"

#include "app/toolkit/sp-widgets.h"

struct _SpGuideWindow
{
  AdwWindow parent_instance;

  SpContext *context;
  SpGuideWriter writer;
  AdwPreferencesGroup *section; /* the last */

  AdwBin *bin;
};

G_DEFINE_FINAL_TYPE (SpGuideWindow, sp_guide_window, ADW_TYPE_WINDOW)

void
sp_guide_window_begin_section (SpGuideWindow *self, const char *title, const char *description)
{
  self->section = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title != NULL ? title : "",
                                "description", description, NULL);

  adw_preferences_page_add (ADW_PREFERENCES_PAGE (adw_bin_get_child (self->bin)), self->section);
}

void
sp_guide_window_add (SpGuideWindow *self, GtkWidget *widget)
{
  adw_preferences_group_add (self->section, widget);
}

static void
rewrite (SpGuideWindow *self)
{
  adw_bin_set_child (self->bin, adw_preferences_page_new ());
  self->writer (self, self->context);
}

static void
sp_guide_window_class_init (SpGuideWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/preferences/sp-guide-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGuideWindow, bin);
}

static void
sp_guide_window_init (SpGuideWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sp_guide_window_new (SpContext *context, const char *title, SpGuideWriter writer)
{
  SpGuideWindow *self = g_object_new (SP_TYPE_GUIDE_WINDOW, "title", title, NULL);

  self->context = context;
  self->writer = writer;
  /* New content changes the theme too. */
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (rewrite), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::keys", G_CALLBACK (rewrite),
                           self, G_CONNECT_SWAPPED);
  rewrite (self);
  return GTK_WINDOW (self);
}
