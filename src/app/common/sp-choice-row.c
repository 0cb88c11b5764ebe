#include "app/common/sp-choice-row.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-context.h"

struct _SpChoiceRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  SpMedalIcon *medal;
  SpStars *stars;
};

G_DEFINE_FINAL_TYPE (SpChoiceRow, sp_choice_row, GTK_TYPE_BOX)

static void
sp_choice_row_class_init (SpChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_MEDAL_ICON);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, title);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, medal);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, stars);
}

static void
sp_choice_row_init (SpChoiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_choice_row_show (SpChoiceRow *self, const SpChoice *choice, SpMedal medal)
{
  gtk_label_set_text (self->title, choice->title);
  gtk_image_set_from_icon_name (self->icon, choice->icon_name);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), choice->icon_name != NULL);
  if (medal != SP_MEDAL_NONE)
    sp_medal_icon_set_medal (self->medal, medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), medal != SP_MEDAL_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->stars), choice->rules != NULL);
  if (choice->rules != NULL)
    sp_stars_set_count (self->stars, choice->rules->stars);
}
