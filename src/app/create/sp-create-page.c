#include "app/create/sp-create-page.h"

struct _SpCreatePage
{
  AdwBin parent_instance;

  SpContext *context;

  GtkWidget *editor_button;
};

G_DEFINE_FINAL_TYPE (SpCreatePage, sp_create_page, ADW_TYPE_BIN)

static void
on_open_editor (SpCreatePage *self)
{
  sp_context_open (self->context, SP_SCREEN_EDITOR);
}

static void
sp_create_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_create_page_parent_class)->map (widget);

  sp_session_set_cursor (sp_context_get_session (SP_CREATE_PAGE (widget)->context), SP_SCREEN_MENU,
                         NULL);
}

static gboolean
sp_create_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SP_CREATE_PAGE (widget)->editor_button);
}

static void
sp_create_page_class_init (SpCreatePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sp_create_page_map;
  widget_class->grab_focus = sp_create_page_grab_focus;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/create/sp-create-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, editor_button);
  gtk_widget_class_bind_template_callback (widget_class, on_open_editor);
}

static void
sp_create_page_init (SpCreatePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_create_page_new (SpContext *context)
{
  SpCreatePage *self = g_object_new (SP_TYPE_CREATE_PAGE, NULL);

  self->context = context;
  return GTK_WIDGET (self);
}
