#include "app/run/sp-result-buttons.h"

#include "app/common/sp-context.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

static const struct
{
  const char *action;
  const char *icon_name;
  const char *name;
  const char *short_name;
} lesser[] = {
  /* Translators: the second of each pair stands under an icon, and is as short as may be. */
  { "run.rewind", "sp-achievement-rewind-symbolic", N_ ("Rewind Three Seconds"), N_ ("Rewind") },
  { "run.way-out", "sp-achievement-compass-symbolic", N_ ("Show the Way Out"), N_ ("Way Out") },
  { "run.hint", "sp-achievement-compass-symbolic", N_ ("Hint"), N_ ("Hint") },
  { "run.solution", "sp-achievement-scroll-symbolic", N_ ("Show Solution"), N_ ("Solution") },
  { "run.watch", "sp-achievement-film-symbolic", N_ ("Watch Replay"), N_ ("Replay") },
  { "run.race", "sp-achievement-ghost-symbolic", N_ ("Race This Ghost"), N_ ("Race") },
  { "run.leaderboards", "sp-podium-symbolic", N_ ("Leaderboard"), N_ ("Scores") },
  { "run.leave", "go-previous-symbolic", N_ ("Menu"), N_ ("Menu") },
};

#define N_LESSER G_N_ELEMENTS (lesser)
#define REWIND 0
#define LEAVE (N_LESSER - 1)

typedef struct
{
  GtkWidget *button;
  GtkWidget *content;
  GtkLabel *name;
  GtkLabel *short_name;
} Lesser;

struct _SpResultButtons
{
  GtkBox parent_instance;

  GtkWidget *first;
  Lesser lesser[N_LESSER];

  GtkLabel *next_name;
  GtkWidget *next_button;
  GtkWidget *undo_button;
  GtkWidget *again_button;
  GtkBox *others;
};

G_DEFINE_FINAL_TYPE (SpResultButtons, sp_result_buttons, GTK_TYPE_BOX)

static void
name_button (Lesser *button, const char *name, const char *short_name)
{
  gtk_label_set_text (button->name, name);
  gtk_label_set_text (button->short_name, short_name);
  sp_widget_set_accessible_name (button->button, name);
}

static void
name_leave_button (Lesser *button, const SpRunStatus *status)
{
  SpScreen back = status->mode->back_screen;

  if (back == SP_SCREEN_EDITOR && !status->goes_back)
    name_button (button, _ ("Back to the Editor"), _ ("Back"));
  else if (back != SP_SCREEN_MENU || status->goes_back)
    name_button (button, _ ("Back"), _ ("Back"));
  else if (status->mode->offers_next)
    name_button (button, _ ("Back to the Map"), _ ("Map"));
  else
    name_button (button, _ ("Menu"), _ ("Menu"));
}

static GtkWidget *
choose_first (SpResultButtons *self, const SpRunReport *report, const SpRunStatus *status)
{
  if (report->next != NULL)
    return self->next_button;
  /* The last stop of the Path, whose ending is on the map. */
  if (report->won && status->mode->offers_next && !status->unranked)
    return self->lesser[LEAVE].button;
  return status->can_undo ? self->undo_button : self->again_button;
}

static char *
name_next (const SpRunReport *report)
{
  const char *name;

  if (report->next == NULL)
    return NULL;
  name = report->next_world != NULL ? report->next_world : report->next->name;
  return g_strdup_printf (_ ("Next: %s"), sp_translate_name (name));
}

void
sp_result_buttons_show (SpResultButtons *self, SpSession *session, const char *result)
{
  const SpRunReport *report = sp_session_get_report (session);
  SpRunStatus status = sp_session_get_status (session);
  gboolean has_clock = sp_game_has_clock (sp_run_get_game (sp_session_get_run (session)));
  gboolean is_a_retry = status.can_undo || (status.mode->offers_next && !report->won);

  sp_label_take_text (self->next_name, name_next (report));
  gtk_widget_set_visible (self->next_button, report->next != NULL);
  gtk_widget_set_visible (self->undo_button, status.can_undo);
  gtk_button_set_label (GTK_BUTTON (self->again_button),
                        is_a_retry ? _ ("Retry") : _ ("Play Again"));
  name_button (&self->lesser[REWIND],
               has_clock ? _ (lesser[REWIND].name) : _ ("Rewind a Few Moves"),
               _ (lesser[REWIND].short_name));
  name_leave_button (&self->lesser[LEAVE], &status);

  gtk_widget_remove_css_class (self->first, "suggested-action");
  gtk_accessible_reset_property (GTK_ACCESSIBLE (self->first), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  self->first = choose_first (self, report, &status);
  gtk_widget_add_css_class (self->first, "suggested-action");
  /* A flat button would take the white text of that style without its background. */
  gtk_button_set_has_frame (GTK_BUTTON (self->lesser[LEAVE].button),
                            self->first == self->lesser[LEAVE].button);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->first), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  result, -1);
}

void
sp_result_buttons_set_compact (SpResultButtons *self, gboolean compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->others),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  for (Lesser *each = self->lesser; each < self->lesser + N_LESSER; each++)
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (each->content),
                                      compact ? GTK_ORIENTATION_VERTICAL
                                              : GTK_ORIENTATION_HORIZONTAL);
      gtk_widget_set_visible (GTK_WIDGET (each->name), !compact);
      gtk_widget_set_visible (GTK_WIDGET (each->short_name), compact);
    }
}

static gboolean
sp_result_buttons_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (SP_RESULT_BUTTONS (widget)->first);
}

static void
sp_result_buttons_class_init (SpResultButtonsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sp_result_buttons_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-result-buttons.ui");
  gtk_widget_class_bind_template_child (widget_class, SpResultButtons, next_name);
  gtk_widget_class_bind_template_child (widget_class, SpResultButtons, next_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultButtons, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultButtons, again_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultButtons, others);
}

static GtkLabel *
add_label (GtkWidget *content)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

  gtk_box_append (GTK_BOX (content), GTK_WIDGET (label));
  return label;
}

/* It shows only while its action applies. */
static void
add_lesser_button (SpResultButtons *self, guint index)
{
  Lesser *each = &self->lesser[index];

  each->content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append (GTK_BOX (each->content),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", lesser[index].icon_name,
                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  each->name = add_label (each->content);
  each->short_name = add_label (each->content);
  each->button = g_object_new (GTK_TYPE_BUTTON, "action-name", lesser[index].action, "child",
                               each->content, "has-frame", FALSE, "hexpand", TRUE, NULL);
  name_button (each, _ (lesser[index].name), _ (lesser[index].short_name));
  g_object_bind_property (each->button, "sensitive", each->button, "visible",
                          G_BINDING_SYNC_CREATE);
  gtk_box_append (self->others, each->button);
}

static void
sp_result_buttons_init (SpResultButtons *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->first = self->again_button;
  for (guint i = 0; i < N_LESSER; i++)
    add_lesser_button (self, i);
  sp_result_buttons_set_compact (self, FALSE);
}
