#include "app/records/sp-achievement-badge.h"

GtkWidget *
sp_achievement_badge_new (const SpAchievement *achievement, gboolean won)
{
  GtkImage *image =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, "halign",
                    GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);

  sp_achievement_badge_set (image, achievement, won);
  return GTK_WIDGET (image);
}

void
sp_achievement_badge_set (GtkImage *image, const SpAchievement *achievement, gboolean won)
{
  const char *keyword = achievement->hidden && !won ? "secret" : achievement->icon;
  g_autofree char *icon = g_strdup_printf ("sp-achievement-%s-symbolic", keyword);

  gtk_image_set_from_icon_name (image, icon);
  /* The style sheet gives each keyword its colour. */
  gtk_widget_set_css_classes (GTK_WIDGET (image),
                              (const char *[]){ "badge", won ? "won" : NULL, keyword, NULL });
}
