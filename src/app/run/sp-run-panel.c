#include "app/run/sp-run-panel.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-legend.h"
#include "app/compat/sp-figure.h"
#include "app/run/sp-meter-list.h"
#include "app/run/sp-scoreboard.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "engine/sp-map.h"
#include "play/sp-result-words.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define DESCRIPTION_LINES 8
#define COMPACT_DESCRIPTION_LINES 4

struct _SpRunPanel
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  SpRun *run; /* borrowed from the session */
  gboolean compact;

  GtkBox *column;
  GtkOrientable *top;
  GtkLabel *name;
  SpStars *stars;
  GtkLabel *kind;
  GtkLabel *description;
  GtkWidget *headline;
  GtkLabel *caption;
  SpFigure *figure;
  GtkWidget *exit_goal;
  GtkProgressBar *progress;
  GtkWidget *details; /* the next four */
  GtkOrientable *tallies;
  SpFigure *tally;
  GtkLabel *best;
  GtkLabel *lead;
  SpScoreboard *scoreboard;
  SpMeterList *meters;
  SpSplitList *splits;
  SpLegend *legend;
};

G_DEFINE_FINAL_TYPE (SpRunPanel, sp_run_panel, ADW_TYPE_BIN)

static void
show_lead (SpRunPanel *self)
{
  const SpGame *ghost = sp_run_get_ghost (self->run);
  gint64 lead = ghost != NULL ? sp_run_get_lead (self->run) : 0;
  guint gap = (guint) ABS (lead);
  char *text = NULL;

  if (lead > 0)
    text = g_strdup_printf (_ ("%u ahead of the ghost"), gap);
  else if (lead < 0)
    text = g_strdup_printf (_ ("%u behind the ghost"), gap);
  else if (ghost != NULL && sp_rules_has_points (ghost->rules))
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

/* The first goal, or with NULL the score. */
static void
show_headline (SpRunPanel *self, const SpGame *game, const SpMeter *goal)
{
  gboolean is_a_count = goal != NULL && goal->state == NULL;
  gboolean is_worded = goal != NULL && !is_a_count;

  gtk_widget_set_visible (GTK_WIDGET (self->progress), is_a_count);
  gtk_widget_set_visible (GTK_WIDGET (self->figure), !is_worded);
  gtk_widget_set_visible (self->exit_goal, is_worded);
  if (goal == NULL)
    {
      gtk_label_set_text (self->caption, _ ("Score"));
      sp_figure_take_text (self->figure, sp_describe_score (game->rules, game->snakes[0].score));
    }
  else if (is_a_count)
    {
      gtk_label_set_text (self->caption, goal->label);
      sp_figure_take_text (self->figure, g_strdup_printf ("%u/%u", goal->value, goal->full));
      sp_progress_bar_show_meter (self->progress, goal);
    }
  else
    gtk_label_set_text (self->caption, _ ("Goal"));
}

static gboolean
is_measured_in_moves (const SpRules *rules)
{
  return rules->kind == SP_KIND_CHALLENGE || sp_rules_has_gravity (rules);
}

static char *
word_tally (const SpGame *game)
{
  g_autofree char *speed = NULL;

  if (is_measured_in_moves (game->rules))
    return sp_describe_moves_and_par (game);

  speed = sp_describe_speed (
      sp_game_has_clock (game) ? sp_game_get_interval_us (game) - game->pause_us : 0);
  /* Translators: the snake's length and its speed. */
  return g_strdup_printf (_ ("Length %u · %s"), game->snakes[0].length, speed);
}

static void
show_figures (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);
  SpMeter meters[SP_MAX_METERS];
  guint n_meters;
  gboolean has_goal;

  sp_legend_follow_game (self->legend, game);
  if (game->n_players > 1)
    return;

  n_meters = sp_read_meters (game, meters);
  has_goal = n_meters > 0 && meters[0].type == SP_METER_GOAL;
  while (n_meters > 0 && meters[n_meters - 1].type == SP_METER_EFFECT)
    n_meters--;

  show_headline (self, game, has_goal ? meters : NULL);
  sp_figure_take_text (self->tally, word_tally (game));
  sp_meter_list_show (self->meters, meters + has_goal, n_meters - has_goal);
  show_lead (self);
}

static void
on_ticked (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);

  show_figures (self);
  sp_split_list_note_tick (self->splits, game);
  for (guint i = 0; game->n_players > 1 && i < game->n_events; i++)
    if (game->events[i].type == SP_EVENT_DIED)
      show_standings (self);
}

static char *
word_kind (SpRunPanel *self, const SpGame *game)
{
  const SpMatch *match = sp_run_get_match (self->run);
  const SpWorld *world =
      sp_catalog_find_world_of (sp_context_get_catalog (self->context), game->rules->id);
  GString *words = g_string_new (NULL);

  if (match != NULL)
    g_string_printf (words, _ ("Round %u"), match->round);
  else if (world != NULL && sp_session_get_status (self->session).mode == &sp_path_mode)
    g_string_assign (words, sp_translate_name (world->name));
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

  sp_label_take_text (self->kind, word_kind (self, game));
  show_standings (self);
  show_figures (self);
}

/* Only as the run begins, since a line that appeared later would move the rest. */
static void
show_best (SpRunPanel *self)
{
  const SpGame *game = sp_run_get_game (self->run);
  SpStore *store = sp_context_get_store (self->context);
  g_autofree char *best = sp_describe_best (store, game->rules, game->assists);
  gboolean wants_splits =
      g_settings_get_boolean (sp_context_get_settings (self->context), "splits");

  sp_label_take_text (self->best, best != NULL ? g_strdup_printf (_ ("Best: %s"), best) : NULL);
  sp_split_list_set_run (self->splits, wants_splits ? self->run : NULL, store);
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
  gtk_label_set_text (self->name, sp_translate_name (rules->name));
  sp_stars_set_count (self->stars, rules->stars);
  sp_label_show_text (self->description, rules->kind == SP_KIND_CHALLENGE || !self->compact
                                             ? sp_translate_content (rules->description)
                                             : NULL);
  sp_legend_set_rules (self->legend, rules, sp_context_get_theme_for (self->context, rules), alone);

  gtk_widget_set_visible (self->headline, alone);
  gtk_widget_set_visible (self->details, alone);
  sp_widget_set_css_class (GTK_WIDGET (self->tally), "in-moves", is_measured_in_moves (rules));
  sp_meter_list_show (self->meters, NULL, 0);
  show_best (self);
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

/* These lines change during a run, so wrapping them would move the board. Above the board the
 * headline is too narrow for them, and they take the panel's whole width instead. */
static void
place_details (SpRunPanel *self)
{
  g_autoptr (GtkWidget) details = g_object_ref (self->details);

  gtk_box_remove (GTK_BOX (gtk_widget_get_parent (details)), details);
  if (self->compact)
    gtk_box_insert_child_after (self->column, details, GTK_WIDGET (self->top));
  else
    gtk_box_append (GTK_BOX (self->headline), details);
  gtk_label_set_max_width_chars (self->best, self->compact ? -1 : 1);
}

void
sp_run_panel_set_compact (SpRunPanel *self, gboolean compact)
{
  GtkOrientation along = compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;

  self->compact = compact;
  gtk_orientable_set_orientation (self->top, along);
  gtk_orientable_set_orientation (self->tallies, along);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->meters), along);
  gtk_box_set_homogeneous (GTK_BOX (self->top), compact);
  gtk_label_set_lines (self->description, compact ? COMPACT_DESCRIPTION_LINES : DESCRIPTION_LINES);
  sp_legend_set_compact (self->legend, compact);
  place_details (self);
  show_run (self);
}

SpSplitList *
sp_run_panel_get_splits (SpRunPanel *self)
{
  return self->splits;
}

static void
sp_run_panel_class_init (SpRunPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_FIGURE);
  g_type_ensure (SP_TYPE_LEGEND);
  g_type_ensure (SP_TYPE_METER_LIST);
  g_type_ensure (SP_TYPE_SCOREBOARD);
  g_type_ensure (SP_TYPE_SPLIT_LIST);
  g_type_ensure (SP_TYPE_STARS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-run-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, top);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, column);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, details);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, tallies);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, name);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, stars);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, kind);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, description);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, headline);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, caption);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, figure);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, exit_goal);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, progress);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, tally);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, best);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, lead);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, meters);
  gtk_widget_class_bind_template_child (widget_class, SpRunPanel, splits);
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
  g_signal_connect_object (sp_context_get_settings (context), "changed::splits",
                           G_CALLBACK (show_run), self, G_CONNECT_SWAPPED);
  follow_session (self);
}
