#include "app/common/sp-badges.h"

#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

#define MAX_STARS 3

struct _SpStars
{
  GtkBox parent_instance;

  GtkWidget *bars[MAX_STARS];
  guint count;
};

G_DEFINE_FINAL_TYPE (SpStars, sp_stars, GTK_TYPE_BOX)

static void
sp_stars_class_init (SpStarsClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "stars");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_stars_init (SpStars *self)
{
  self->count = G_MAXUINT;
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  for (guint i = 0; i < MAX_STARS; i++)
    {
      self->bars[i] = g_object_new (ADW_TYPE_BIN, "valign", GTK_ALIGN_END, "accessible-role",
                                    GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
      gtk_box_append (GTK_BOX (self), self->bars[i]);
    }
}

void
sp_stars_set_count (SpStars *self, guint count)
{
  g_autofree char *label = NULL;

  if (count == self->count)
    return;

  self->count = count;
  label = g_strdup_printf (_ ("Difficulty %u of %u"), count, MAX_STARS);
  for (guint i = 0; i < MAX_STARS; i++)
    sp_widget_set_css_class (self->bars[i], "lit", i < count);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

static const struct
{
  const char *style;
  const char *icon;
} medals[] = {
  [SP_MEDAL_NONE] = { NULL, NULL },
  [SP_MEDAL_BRONZE] = { "bronze", "sp-medal-bronze-symbolic" },
  [SP_MEDAL_SILVER] = { "silver", "sp-medal-silver-symbolic" },
  [SP_MEDAL_GOLD] = { "gold", "sp-medal-gold-symbolic" },
};

struct _SpMedalIcon
{
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (SpMedalIcon, sp_medal_icon, ADW_TYPE_BIN)

static void
sp_medal_icon_class_init (SpMedalIconClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "medal");
}

static void
sp_medal_icon_init (SpMedalIcon *self)
{
  adw_bin_set_child (ADW_BIN (self), gtk_image_new ());
}

GtkWidget *
sp_medal_icon_new (SpMedal medal)
{
  SpMedalIcon *self = g_object_new (SP_TYPE_MEDAL_ICON, NULL);

  sp_medal_icon_set_medal (self, medal);
  return GTK_WIDGET (self);
}

void
sp_medal_icon_set_medal (SpMedalIcon *self, SpMedal medal)
{
  GtkWidget *image = adw_bin_get_child (ADW_BIN (self));
  const char *label = sp_medal_get_label (medal);

  gtk_image_set_from_icon_name (GTK_IMAGE (image), medals[medal].icon);
  gtk_widget_set_css_classes (image, (const char *[]){ medals[medal].style, NULL });
  gtk_widget_set_tooltip_text (image, label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (image), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  label != NULL ? label : _ ("No medal"), -1);
}
