#include "app/editor/sp-rating-button.h"

#include "app/common/sp-context.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpRatingButton
{
  AdwBin parent_instance;

  GtkWidget *button;
  GtkLabel *number;
  GtkLabel *heading;
  GtkLevelBar *bar;
  GtkLabel *figures;
};

G_DEFINE_FINAL_TYPE (SpRatingButton, sp_rating_button, ADW_TYPE_BIN)

static void
refresh (SpRatingButton *self, SpJudge *judge)
{
  const SpRating *rating = sp_judge_get_rating (judge);

  gtk_widget_set_visible (GTK_WIDGET (self), rating != NULL);
  if (rating == NULL)
    return;

  sp_label_take_text (self->number, g_strdup_printf ("%u", rating->difficulty));
  sp_label_take_text (self->heading,
                      g_strdup_printf (_ ("Difficulty %u of 100"), rating->difficulty));
  sp_label_take_text (
      self->figures, g_strdup_printf (_ ("Moves in the best line: %u\n"
                                         "Moves that lead away from the goal: %u\n"
                                         "Positions that cannot be won: %.0f%%\n"
                                         "Positions searched: %'.0f\n"
                                         "Difficulty bars that suit it: %u"),
                                      rating->shortest, rating->away_moves, 100 * rating->dead_ends,
                                      (double) rating->states, sp_rating_get_stars (rating)));
  gtk_level_bar_set_value (self->bar, rating->difficulty);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  gtk_label_get_text (self->heading),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->figures), -1);
}

static void
sp_rating_button_class_init (SpRatingButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/editor/sp-rating-button.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRatingButton, button);
  gtk_widget_class_bind_template_child (widget_class, SpRatingButton, number);
  gtk_widget_class_bind_template_child (widget_class, SpRatingButton, heading);
  gtk_widget_class_bind_template_child (widget_class, SpRatingButton, bar);
  gtk_widget_class_bind_template_child (widget_class, SpRatingButton, figures);
}

static void
sp_rating_button_init (SpRatingButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_rating_button_bind (SpRatingButton *self, SpJudge *judge)
{
  g_signal_connect_object (judge, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self, judge);
}
