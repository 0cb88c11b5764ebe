#include "app/custom/sp-twists-window.h"

#include "app/custom/sp-twist-grid.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-mix.h"

struct _SpTwistsWindow
{
  AdwWindow parent_instance;

  SpContext *context;

  SpTwistGrid *grid;
};

G_DEFINE_FINAL_TYPE (SpTwistsWindow, sp_twists_window, ADW_TYPE_WINDOW)

SpMechanicSet
sp_get_versus_twists (SpContext *context)
{
  g_auto (GStrv) ids = g_settings_get_strv (sp_context_get_settings (context), "versus-twists");

  return sp_twists_from_ids ((const char *const *) ids);
}

static void
on_changed (SpTwistsWindow *self)
{
  g_auto (GStrv) ids = sp_twists_to_ids (sp_twist_grid_get_twists (self->grid));

  g_settings_set_strv (sp_context_get_settings (self->context), "versus-twists",
                       (const char *const *) ids);
}

static void
sp_twists_window_class_init (SpTwistsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_TWIST_GRID);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/custom/sp-twists-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpTwistsWindow, grid);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  sp_window_class_add_closing_keys (widget_class);
}

static void
sp_twists_window_init (SpTwistsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sp_twists_window_new (SpContext *context)
{
  SpTwistsWindow *self = g_object_new (SP_TYPE_TWISTS_WINDOW, NULL);

  self->context = context;
  sp_twist_grid_set_context (self->grid, context);
  sp_twist_grid_set_twists (self->grid, sp_get_versus_twists (context));
  return GTK_WINDOW (self);
}
