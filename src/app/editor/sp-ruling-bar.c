#include "app/editor/sp-ruling-bar.h"

#include "app/common/sp-context.h"
#include "app/compat/sp-compat.h"
#include "app/toolkit/sp-widgets.h"

struct _SpRulingBar
{
  GtkBox parent_instance;

  SpRuling spoken;

  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (SpRulingBar, sp_ruling_bar, GTK_TYPE_BOX)

static void
refresh (SpRulingBar *self, SpJudge *judge)
{
  static const struct
  {
    const char *icon_name;
    const char *css_class;
  } looks[] = {
    [SP_RULING_FLAWED] = { "document-edit-symbolic", "flawed" },
    [SP_RULING_ENDLESS] = { "media-playlist-repeat-symbolic", "endless" },
    [SP_RULING_SEARCHING] = { "content-loading-symbolic", "searching" },
    [SP_RULING_UNDECIDED] = { "dialog-question-symbolic", "undecided" },
    [SP_RULING_UNWINNABLE] = { "action-unavailable-symbolic", "unwinnable" },
    [SP_RULING_WINNABLE] = { "object-select-symbolic", "winnable" },
  };
  SpRuling ruling = sp_judge_get_ruling (judge);
  g_autofree char *title = sp_judge_get_title (judge);
  g_autofree char *detail = sp_judge_get_detail (judge);

  for (SpRuling other = 0; other < G_N_ELEMENTS (looks); other++)
    sp_widget_set_css_class (GTK_WIDGET (self), looks[other].css_class, other == ruling);
  gtk_image_set_from_icon_name (self->icon, looks[ruling].icon_name);
  if (ruling != SP_RULING_SEARCHING && ruling != self->spoken
      && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      self->spoken = ruling;
      sp_announce (GTK_WIDGET (self), title);
    }
  gtk_label_set_text (self->title, title);
  gtk_label_set_text (self->detail, detail);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->detail), detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, detail, -1);
}

static void
sp_ruling_bar_class_init (SpRulingBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-ruling-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRulingBar, icon);
  gtk_widget_class_bind_template_child (widget_class, SpRulingBar, title);
  gtk_widget_class_bind_template_child (widget_class, SpRulingBar, detail);
}

static void
sp_ruling_bar_init (SpRulingBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_ruling_bar_bind (SpRulingBar *self, SpJudge *judge)
{
  g_signal_connect_object (judge, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self, judge);
}
