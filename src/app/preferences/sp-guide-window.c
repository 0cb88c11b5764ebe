#include "app/preferences/sp-guide-window.h"

#include "app/common/sp-widgets.h"

struct _SpGuideWindow
{
  AdwWindow parent_instance;

  SpContext *context;
  SpGuideWriter writer;
  GSList *sections; /* the last first */

  AdwPreferencesPage *page;
};

G_DEFINE_FINAL_TYPE (SpGuideWindow, sp_guide_window, ADW_TYPE_WINDOW)

void
sp_guide_window_begin_section (SpGuideWindow *self, const char *title, const char *description)
{
  AdwPreferencesGroup *section =
      g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title != NULL ? title : "", "description",
                    description, NULL);

  adw_preferences_page_add (self->page, section);
  self->sections = g_slist_prepend (self->sections, section);
}

void
sp_guide_window_add (SpGuideWindow *self, GtkWidget *widget)
{
  adw_preferences_group_add (self->sections->data, widget);
}

static void
rewrite (SpGuideWindow *self)
{
  for (const GSList *section = self->sections; section != NULL; section = section->next)
    adw_preferences_page_remove (self->page, section->data);
  g_clear_slist (&self->sections, NULL);
  self->writer (self, self->context);
}

static void
sp_guide_window_finalize (GObject *object)
{
  g_slist_free (SP_GUIDE_WINDOW (object)->sections);

  G_OBJECT_CLASS (sp_guide_window_parent_class)->finalize (object);
}

static void
sp_guide_window_class_init (SpGuideWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_guide_window_finalize;
  sp_window_class_add_closing_keys (widget_class);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/preferences/sp-guide-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGuideWindow, page);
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
