#include "app/records/sp-achievement-badge.h"

#include "app/records/sp-records.h"

struct _SpAchievementBadge
{
  AdwBin parent_instance;

  GtkWidget *image;
};

G_DEFINE_FINAL_TYPE (SpAchievementBadge, sp_achievement_badge, ADW_TYPE_BIN)

static void
sp_achievement_badge_class_init (SpAchievementBadgeClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "badge");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
sp_achievement_badge_init (SpAchievementBadge *self)
{
  self->image =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  adw_bin_set_child (ADW_BIN (self), self->image);
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
sp_achievement_badge_new (const SpAchievement *achievement, gboolean won)
{
  SpAchievementBadge *self = g_object_new (SP_TYPE_ACHIEVEMENT_BADGE, NULL);

  sp_achievement_badge_set (self, achievement, won);
  return GTK_WIDGET (self);
}

void
sp_achievement_badge_set (SpAchievementBadge *self, const SpAchievement *achievement, gboolean won)
{
  const char *keyword = achievement->hidden && !won ? "secret" : achievement->icon;
  g_autofree char *icon = g_strdup_printf ("sp-achievement-%s-symbolic", keyword);

  gtk_image_set_from_icon_name (GTK_IMAGE (self->image), icon);
  /* The style sheet gives each keyword its colour. */
  gtk_widget_set_css_classes (self->image, (const char *[]){ won ? "won" : NULL, keyword, NULL });
}
