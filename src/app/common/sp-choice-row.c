#include "app/common/sp-choice-row.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-context.h"
#include "paint/sp-ink.h"
#include "paint/sp-thumbnail.h"

struct _SpChoiceRow
{
  GtkBox parent_instance;

  SpRules *pictured;
  SpTheme theme;

  GtkImage *icon;
  GtkDrawingArea *picture;
  GtkLabel *title;
  SpMedalIcon *medal;
  SpStars *stars;
};

G_DEFINE_FINAL_TYPE (SpChoiceRow, sp_choice_row, GTK_TYPE_BOX)

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer user_data)
{
  const SpChoiceRow *self = user_data;

  sp_paint_thumbnail (cr, width, height, &self->theme, self->pictured);
}

static void
sp_choice_row_finalize (GObject *object)
{
  g_clear_pointer (&SP_CHOICE_ROW (object)->pictured, sp_rules_unref);

  G_OBJECT_CLASS (sp_choice_row_parent_class)->finalize (object);
}

static void
sp_choice_row_class_init (SpChoiceRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_choice_row_finalize;

  g_type_ensure (SP_TYPE_MEDAL_ICON);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/common/sp-choice-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, icon);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, picture);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, title);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, medal);
  gtk_widget_class_bind_template_child (widget_class, SpChoiceRow, stars);
}

static void
sp_choice_row_init (SpChoiceRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
}

void
sp_choice_row_show (SpChoiceRow *self, const SpChoice *choice, SpMedal medal, const SpTheme *theme)
{
  if (theme != NULL)
    {
      g_clear_pointer (&self->pictured, sp_rules_unref);
      self->pictured = sp_rules_ref (choice->rules);
      self->theme = sp_theme_copy_look (theme);
      gtk_widget_queue_draw (GTK_WIDGET (self->picture));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->picture), theme != NULL);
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
