#include "app/create/sp-create-page.h"

#include "app/common/sp-twist-icon.h"
#include "app/compat/sp-compat.h"
#include "app/create/sp-gallery.h"
#include "app/toolkit/sp-widgets.h"
#include "app/toolkit/sp-wrap-box.h"

#include <glib/gi18n.h>

#define SAMPLE_SIZE 44

struct _SpCreatePage
{
  AdwBin parent_instance;

  SpContext *context;
  char *left_at; /* the id of the card that had the focus when the page went, or NULL */

  GtkWidget *custom_button;
  GtkBox *samples;
  SpGallery *gallery;
  GtkWidget *undo_bar;
  GtkLabel *undo_label;
  GtkWidget *undo_button;
};

G_DEFINE_FINAL_TYPE (SpCreatePage, sp_create_page, ADW_TYPE_BIN)

static void
on_open_custom_game (SpCreatePage *self)
{
  sp_context_open (self->context, SP_SCREEN_CUSTOM_GAME);
}

static void
on_open_editor (SpCreatePage *self)
{
  sp_context_open (self->context, SP_SCREEN_EDITOR);
}

static void
clear_cursor (SpCreatePage *self)
{
  sp_session_set_cursor (sp_context_get_session (self->context), SP_SCREEN_MENU, NULL);
}

static void
on_deleted (SpCreatePage *self, const char *name)
{
  gtk_widget_set_visible (self->undo_bar, name != NULL);
  if (name == NULL)
    return;

  sp_label_take_text (self->undo_label, g_strdup_printf (_ ("Moved to the trash: %s"), name));
  gtk_widget_grab_focus (self->undo_button);
  clear_cursor (self);
}

static void
undo (GtkWidget *widget, const char *action, GVariant *parameter)
{
  sp_gallery_undo (SP_CREATE_PAGE (widget)->gallery);
}

static void
show_samples (SpCreatePage *self)
{
  static const SpMechanicId twists[] = { SP_TWIST_WINGS, SP_TWIST_WORMHOLES, SP_TWIST_MIRROR,
                                         SP_TWIST_MAGNET, SP_TWIST_LANTERN };

  for (gsize i = 0; i < G_N_ELEMENTS (twists); i++)
    gtk_box_append (self->samples, sp_twist_icon_new (self->context, twists[i], SAMPLE_SIZE));
}

static void
sp_create_page_map (GtkWidget *widget)
{
  clear_cursor (SP_CREATE_PAGE (widget));

  GTK_WIDGET_CLASS (sp_create_page_parent_class)->map (widget);
}

static void
sp_create_page_unmap (GtkWidget *widget)
{
  SpCreatePage *self = SP_CREATE_PAGE (widget);

  g_free (self->left_at);
  self->left_at =
      g_strdup (sp_session_get_cursor (sp_context_get_session (self->context), SP_SCREEN_MENU));

  GTK_WIDGET_CLASS (sp_create_page_parent_class)->unmap (widget);
}

static gboolean
sp_create_page_grab_focus (GtkWidget *widget)
{
  SpCreatePage *self = SP_CREATE_PAGE (widget);

  return sp_gallery_focus_card (self->gallery, self->left_at)
         || gtk_widget_grab_focus (self->custom_button);
}

static void
sp_create_page_finalize (GObject *object)
{
  g_free (SP_CREATE_PAGE (object)->left_at);

  G_OBJECT_CLASS (sp_create_page_parent_class)->finalize (object);
}

static void
sp_create_page_class_init (SpCreatePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_create_page_finalize;
  widget_class->map = sp_create_page_map;
  widget_class->unmap = sp_create_page_unmap;
  widget_class->grab_focus = sp_create_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  gtk_widget_class_install_action (widget_class, "create.undo", NULL, undo);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "create.undo",
                                       NULL);

  g_type_ensure (SP_TYPE_GALLERY);
  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/create/sp-create-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, custom_button);
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, samples);
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, gallery);
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, undo_bar);
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, undo_label);
  gtk_widget_class_bind_template_child (widget_class, SpCreatePage, undo_button);
  gtk_widget_class_bind_template_callback (widget_class, on_deleted);
  gtk_widget_class_bind_template_callback (widget_class, on_open_custom_game);
  gtk_widget_class_bind_template_callback (widget_class, on_open_editor);
  gtk_widget_class_bind_template_callback (widget_class, clear_cursor);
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
  sp_gallery_set_context (self->gallery, context);
  show_samples (self);
  return GTK_WIDGET (self);
}
