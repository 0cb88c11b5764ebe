#include "app/run/sp-run-panel.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-legend.h"
#include "app/common/sp-widgets.h"
#include "app/run/sp-meter-list.h"
#include "app/run/sp-scoreboard.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define LEFT_TO_RIGHT_MARK "\u200e"
#define COMPACT_DESCRIPTION_LINES 4

struct _SpRunPanel
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  SpRun *run; /* borrowed from the session */
  gboolean compact;

  GtkOrientable *top;
  GtkLabel *name;
  SpStars *stars;
  GtkLabel *kind;
  GtkLabel *description;
  GtkWidget *score_box;
  GtkWidget *score_caption;
  GtkLabel *score;
  GtkLabel *lead;
  SpScoreboard *scoreboard;
  SpMeterList *meters;
  GtkWidget *figures;
  GtkLabel *length;
  GtkLabel *best;
  GtkLabel *size;
  GtkLabel *speed;
  SpLegend *legend;
};

G_DEFINE_FINAL_TYPE (SpRunPanel, sp_run_panel, ADW_TYPE_BIN)

static void
show_lead (SpRunPanel *self)
{
  gint64 lead = sp_run_get_ghost (self->run) != NULL ? sp_run_get_lead (self->run) : 0;
  guint gap = (guint) ABS (lead);
  char *text = NULL;

  if (lead > 0)
    text = g_strdup_printf (_ ("%u ahead of the ghost"), gap);
  else if (lead < 0)
    text = g_strdup_printf (_ ("%u behind the ghost"), gap);
  else if (sp_run_get_ghost (self->run) != NULL)
    text = g_strdup (_ ("Level with the ghost"));

  sp_label_take_text (self->lead, text);
  sp_widget_set_css_class (GTK_WIDGET (self->lead), "success", lead > 0);
  sp_widget_set_css_class (GTK_WIDGET (self->lead), "error", lead < 0);
}

static void
show_standings (SpRunPanel *self)
{
  sp_scoreboard_show (self->scoreboard, self->run, sp_context_get_theme (self->context),
                      self->compact);
}

static void
show_figures (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);

  if (game->n_players > 1)
    return;

  sp_label_take_text (self->score, sp_describe_score (game->rules, game->snakes[0].score));
  sp_label_take_text (self->length, g_strdup_printf ("%u", game->snakes[0].length));
  sp_label_take_text (self->speed, sp_describe_speed (sp_game_get_interval_us (game)));
  sp_meter_list_show (self->meters, game);
  sp_legend_show_costs (self->legend, game);
  show_lead (self);
}

static void
on_ticked (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);

  show_figures (self);
  for (guint i = 0; game->n_players > 1 && i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_DIED)
      show_standings (self);
}

static char *
word_kind (SpRunPanel *self, const SpGame *game)
{
  const SpMatch *match = sp_run_get_match (self->run);
  GString *words = g_string_new (NULL);

  if (match != NULL)
    g_string_printf (words, _ ("Round %u"), match->round);
  else if (game->rules->kind == SP_KIND_CHALLENGE)
    g_string_assign (words, sp_name_category (sp_context_get_catalog (self->context), game->rules));
  else
    g_string_assign (words, game->rules->kind == SP_KIND_TRIAL ? _ ("Trial") : _ ("Arcade"));

  if (game->assists != SP_ASSIST_NONE)
    g_string_append_printf (words, " · %s", _ ("Assisted"));
  if (sp_session_get_status (self->session).unranked)
    g_string_append_printf (words, " · %s", _ ("Not ranked"));
  return g_string_free (words, FALSE);
}

static void
show_phase (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);
  g_autofree char *best =
      sp_describe_best (sp_context_get_store (self->context), game->rules, game->assists);

  gtk_label_set_text (self->best, best != NULL ? best : "—");
  sp_label_take_text (self->kind, word_kind (self, game));
  show_standings (self);
  show_figures (self);
}

/* Digits have no direction of their own, so a right-to-left window would swap the two. */
static char *
word_size (SpRunPanel *self, const SpRules *rules)
{
  gboolean mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  return g_strdup_printf ("%s%u×%u", mirrored ? LEFT_TO_RIGHT_MARK : "", rules->width,
                          rules->height);
}

static void
show_run (SpRunPanel *self)
{
  const SpRules *rules;
  gboolean alone;

  if (self->run == NULL)
    return;

  rules = sp_run_get_game (self->run)->rules;
  alone = sp_run_get_match (self->run) == NULL;
  gtk_label_set_text (self->name, sp_translate_content (rules->name));
  sp_stars_set_count (self->stars, rules->stars);
  sp_label_show_text (self->description, rules->kind == SP_KIND_CHALLENGE || !self->compact
                                             ? sp_translate_content (rules->description)
                                             : NULL);
  sp_label_take_text (self->size, word_size (self, rules));
  sp_legend_set_rules (self->legend, rules, sp_context_get_theme_for (self->context, rules), alone);

  gtk_widget_set_visible (self->score_box, alone);
  gtk_widget_set_visible (self->figures, alone);
  gtk_widget_set_visible (GTK_WIDGET (self->meters), alone);
  show_phase (self);
}

static void
follow_session (SpRunPanel *self)
{
  SpRun *run = sp_session_get_run (self->session);

  if (run != self->run)
    {
      self->run = run;
      show_run (self);
    }
  else if (run != NULL)
    show_phase (self);
}

void
sp_run_panel_set_compact (SpRunPanel *self, gboolean compact)
{
  GtkOrientation along = compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  self->compact = compact;
  gtk_orientable_set_orientation (self->top, along);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->meters), along);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->figures), along);
  gtk_widget_set_visible (self->score_caption, !compact);
  gtk_label_set_lines (self->description, compact ? COMPACT_DESCRIPTION_LINES : -1);
  gtk_label_set_ellipsize (self->description, compact ? PANGO_ELLIPSIZE_END : PANGO_ELLIPSIZE_NONE);
  gtk_label_set_xalign (self->score, compact ? 1 : 0);
  sp_legend_set_compact (self->legend, compact);
  show_run (self);
}

static void
sp_run_panel_class_init (SpRunPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_LEGEND);
  g_type_ensure (SP_TYPE_METER_LIST);
  g_type_ensure (SP_TYPE_SCOREBOARD);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-run-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, top);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, name);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, description);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, score_box);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, score_caption);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, score);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, meters);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, length);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, best);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, size);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, speed);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, legend);
}

static void
sp_run_panel_init (SpRunPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_run_panel_set_context (SpRunPanel *self, SpContext *context)
{
  self->context = context;
  self->session = sp_context_get_session (context);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "ticked", G_CALLBACK (on_ticked), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_run), self,
                           G_CONNECT_SWAPPED);
  follow_session (self);
}
