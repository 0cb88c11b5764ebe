#include "app/sp-notice-bar.h"

#include "app/common/sp-context.h"
#include "app/compat/sp-compat.h"

#include <glib/gi18n.h>

struct _SpNoticeBar
{
  GtkBox parent_instance;

  SpStore *store;

  GtkLabel *message;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (SpNoticeBar, sp_notice_bar, GTK_TYPE_BOX)

static void
update (SpNoticeBar *self)
{
  const GPtrArray *notices = sp_store_get_notices (self->store);
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean can_retry = FALSE;
  gboolean can_dismiss = FALSE;

  for (guint i = 0; i < notices->len; i++)
    {
      const SpNotice *notice = notices->pdata[i];

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", notice->message);
      can_retry |= notice->type == SP_NOTICE_CANNOT_SAVE;
      can_dismiss |= notice->type == SP_NOTICE_RESTORED || notice->type == SP_NOTICE_DAMAGED;
    }

  if (text->len > 0 && !g_str_equal (text->str, gtk_label_get_text (self->message)))
    sp_announce (GTK_WIDGET (self), text->str);
  gtk_label_set_text (self->message, text->str);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->message), text->str);
  gtk_button_set_label (self->button, can_retry ? _ ("_Try Again") : _ ("_Dismiss"));
  gtk_widget_set_visible (GTK_WIDGET (self->button), can_retry || can_dismiss);
  gtk_widget_set_visible (GTK_WIDGET (self), notices->len > 0);
}

static void
on_button_clicked (SpNoticeBar *self)
{
  sp_store_dismiss_notices (self->store);
  sp_store_sync (self->store);
}

static void
sp_notice_bar_class_init (SpNoticeBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/sp-notice-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SpNoticeBar, message);
  gtk_widget_class_bind_template_child (widget_class, SpNoticeBar, button);
  gtk_widget_class_bind_template_callback (widget_class, on_button_clicked);
}

static void
sp_notice_bar_init (SpNoticeBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_notice_bar_new (SpStore *store)
{
  SpNoticeBar *self = g_object_new (SP_TYPE_NOTICE_BAR, NULL);

  self->store = store;
  g_signal_connect_object (store, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
