#include "app/path/sp-stop-card.h"

#include "app/board/sp-board-picture.h"
#include "app/common/sp-badges.h"
#include "app/common/sp-demo-board.h"
#include "app/common/sp-settings.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "engine/sp-line.h"
#include "play/sp-stop-words.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

struct _SpStopCard
{
  AdwBin parent_instance;

  SpContext *context;

  SpBoardPicture *picture;
  SpDemoBoard *lesson_board;
  GtkLabel *place;
  GtkLabel *lesson;
  SpStars *stars;
  GtkLabel *title;
  GtkLabel *description;
  SpMedalIcon *medal;
  GtkLabel *figures;
  GtkButton *button;
};

G_DEFINE_FINAL_TYPE (SpStopCard, sp_stop_card, ADW_TYPE_BIN)

static void
show_board (SpStopCard *self, const SpRules *rules, gboolean teaches)
{
  gboolean plays = teaches && rules->solution != NULL
                   && sp_settings_want_animations (sp_context_get_settings (self->context));

  gtk_widget_set_visible (GTK_WIDGET (self->picture), !plays);
  gtk_widget_set_visible (GTK_WIDGET (self->lesson_board), plays);
  sp_board_picture_set_rules (self->picture, rules);
  sp_board_picture_set_theme (self->picture, sp_context_get_theme_for (self->context, rules));
  if (plays)
    sp_demo_board_set_rules (self->lesson_board, rules, SP_DEMO_LESSON);
}

static char *
describe_figures (SpContext *context, const SpRules *rules)
{
  g_autofree char *best =
      sp_describe_best (sp_context_get_store (context), rules,
                        sp_session_get_assists (sp_context_get_session (context)));
  guint par = sp_line_count_moves (rules->solution);

  if (best != NULL && par > 0)
    return g_strdup_printf (_ ("Best %s · par %u"), best, par);
  if (best != NULL)
    return g_strdup_printf (_ ("Best %s"), best);
  return par > 0 ? g_strdup_printf (ngettext ("Par %u move", "Par %u moves", par), par)
                 : sp_describe_goal (rules);
}

void
sp_stop_card_set_context (SpStopCard *self, SpContext *context)
{
  self->context = context;
  sp_demo_board_set_context (self->lesson_board, context);
}

void
sp_stop_card_show (SpStopCard *self, const SpJourney *journey, const SpStop *stop)
{
  const SpRules *rules = stop->rules;
  SpLesson lesson = sp_journey_find_lesson (journey, stop);
  g_autofree char *lock = sp_describe_lock (journey, stop);
  const char *words = lock != NULL ? lock
                      : lesson.name != NULL && stop->state != SP_STOP_WON
                          ? lesson.help
                          : sp_translate_content (rules->description);

  show_board (self, rules, lesson.name != NULL && lock == NULL);
  sp_label_take_text (self->place, lesson.name == NULL ? sp_describe_stop_place (stop) : NULL);
  /* Translators: a tile or a twist that the player has not met before, such as "Ice". */
  sp_label_take_text (self->lesson,
                      lesson.name != NULL ? g_strdup_printf (_ ("New: %s"), lesson.name) : NULL);
  sp_stars_set_count (self->stars, rules->stars);
  gtk_label_set_text (self->title, sp_translate_name (rules->name));
  gtk_label_set_text (self->description, words);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->description), words);
  sp_medal_icon_set_medal (self->medal, stop->medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), stop->medal != SP_MEDAL_NONE);
  sp_label_take_text (self->figures, describe_figures (self->context, rules));
  gtk_button_set_label (self->button, lock != NULL ? C_ ("button", "Locked") : _ ("Play"));
  sp_widget_set_css_class (GTK_WIDGET (self), "locked", lock != NULL);
}

static void
sp_stop_card_class_init (SpStopCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_BOARD_PICTURE);
  g_type_ensure (SP_TYPE_DEMO_BOARD);
  g_type_ensure (SP_TYPE_MEDAL_ICON);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/path/sp-stop-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, lesson_board);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, place);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, lesson);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, stars);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, title);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, description);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, medal);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, figures);
  gtk_widget_class_bind_template_child (widget_class, SpStopCard, button);
}

static void
sp_stop_card_init (SpStopCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
