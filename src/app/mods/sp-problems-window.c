#include "app/mods/sp-problems-window.h"

#include "app/common/sp-context.h"
#include "app/mods/sp-problem-row.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpProblemsWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkWidget *problems;
  GtkListBox *list;
};

G_DEFINE_FINAL_TYPE (SpProblemsWindow, sp_problems_window, ADW_TYPE_WINDOW)

char *
sp_count_problems_in_words (guint n_problems)
{
  return g_strdup_printf (
      ngettext ("%u problem in your files", "%u problems in your files", n_problems), n_problems);
}

static void
update (SpProblemsWindow *self, SpContentWatcher *watcher)
{
  const GPtrArray *diagnostics =
      sp_catalog_get_diagnostics (sp_content_watcher_get_catalog (watcher));
  g_autofree char *count =
      diagnostics->len > 0 ? sp_count_problems_in_words (diagnostics->len) : g_strdup ("");

  adw_window_title_set_subtitle (self->heading, count);
  sp_problem_row_fill_list (self->list, diagnostics);
  gtk_widget_set_visible (self->problems, diagnostics->len > 0);
}

static void
sp_problems_window_class_init (SpProblemsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/mods/sp-problems-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpProblemsWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SpProblemsWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, SpProblemsWindow, list);
  sp_window_class_add_closing_keys (widget_class);
}

static void
sp_problems_window_init (SpProblemsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sp_problems_window_new (GtkWindow *parent, SpContentWatcher *watcher)
{
  SpProblemsWindow *self = g_object_new (SP_TYPE_PROBLEMS_WINDOW, "transient-for", parent, NULL);

  g_signal_connect_object (watcher, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, watcher);
  return GTK_WINDOW (self);
}
