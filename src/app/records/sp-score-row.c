#include "app/records/sp-score-row.h"

#include "app/records/sp-records.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define LONGEST_UNBROKEN_PART 24

struct _SpScoreRow
{
  GtkBox parent_instance;

  GtkLabel *rank;
  GtkImage *outcome;
  GtkLabel *name;
  GtkWidget *mark;
  GtkLabel *result;
  GtkLabel *details;
  GtkWidget *watch;
  GtkWidget *race;
};

G_DEFINE_FINAL_TYPE (SpScoreRow, sp_score_row, GTK_TYPE_BOX)

static void
sp_score_row_class_init (SpScoreRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-score-row.ui");
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, rank);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, outcome);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, name);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, mark);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, result);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, details);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, watch);
  gtk_widget_class_bind_template_child (widget_class, SpScoreRow, race);
}

static void
sp_score_row_init (SpScoreRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static gboolean
has_goal (const SpScore *score)
{
  return score->kind == SP_KIND_TRIAL || score->kind == SP_KIND_CHALLENGE;
}

/* The figure that the run is ranked by. */
static char *
describe_result (const SpScore *score)
{
  g_autofree char *points = sp_format_count (score->score);

  if (score->kind == SP_KIND_ARENA)
    return g_strdup (_ ("Match"));
  if (score->won && score->kind == SP_KIND_TRIAL && score->time_us > 0)
    return sp_describe_time (score->time_us);
  if (score->won && has_goal (score))
    return sp_describe_moves (score->ticks);
  if (has_goal (score))
    return g_strdup_printf (ngettext ("%s point", "%s points", score->score), points);
  return g_steal_pointer (&points);
}

static char *
describe_details (const SpScoreItem *item)
{
  const SpScore *score = item->score;
  gboolean alone = score->kind != SP_KIND_ARENA;
  /* On a leaderboard the heading has the labels, and a loss needs telling only among wins. */
  gboolean ranked = item->rank > 0;
  gboolean tell_cause =
      alone && !score->won && score->cause != SP_CAUSE_NONE && (!ranked || has_goal (score));
  /* Translators: how many segments the snake had. */
  g_autofree char *length = alone ? g_strdup_printf (_ ("Length %u"), score->length) : NULL;
  const char *cause = tell_cause ? sp_cause_get_label (score->cause) : NULL;
  g_autofree char *date =
      g_date_time_to_unix (score->date) != 0 ? sp_format_moment (score->date) : NULL;

  return SP_JOIN_PARTS (sp_name_difficulty (score->difficulty_name),
                        !ranked && score->modified ? _ ("Modified") : NULL,
                        !ranked && score->assisted ? _ ("Assisted") : NULL, length, cause, date);
}

/* Lets lines break only between the parts, so that no date is cut in two. A long name must still
 * break, or it would set the width of the window. */
static void
show_details (SpScoreRow *self, const char *details)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *part = details; *part != '\0';)
    {
      const char *dot = strstr (part, SP_PART_SEPARATOR);
      const char *next = dot != NULL ? dot + strlen (SP_PART_SEPARATOR) : part + strlen (part);
      PangoAttribute *breaks =
          pango_attr_allow_breaks_new (g_utf8_strlen (part, next - part) > LONGEST_UNBROKEN_PART);

      breaks->start_index = part - details;
      breaks->end_index = next - details - (dot != NULL);
      pango_attr_list_insert (attributes, breaks);
      part = next;
    }
  gtk_label_set_text (self->details, details);
  gtk_label_set_attributes (self->details, attributes);
}

static void
show_rank (SpScoreRow *self, const SpScoreItem *item)
{
  static const char *const podium[] = { "gold", "silver", "bronze" };
  const SpScore *score = item->score;
  gboolean earns_medal = score->won || (!has_goal (score) && score->score > 0);

  sp_label_take_text (self->rank, item->rank > 0 ? sp_format_count (item->rank) : NULL);
  for (guint i = 0; i < G_N_ELEMENTS (podium); i++)
    sp_widget_set_css_class (GTK_WIDGET (self->rank), podium[i],
                             earns_medal && item->rank == i + 1);

  gtk_widget_set_visible (GTK_WIDGET (self->outcome), item->rank == 0);
  sp_widget_set_css_class (GTK_WIDGET (self->outcome), "gold",
                           score->won && score->kind != SP_KIND_ARENA);
  if (score->kind == SP_KIND_ARENA)
    gtk_image_set_from_icon_name (self->outcome, "sp-achievement-swords-symbolic");
  else
    gtk_image_set_from_icon_name (self->outcome, score->won ? "sp-achievement-crown-symbolic"
                                                            : "sp-achievement-snake-symbolic");
}

static void
set_action (GtkWidget *button, const char *action, const SpScore *score, gboolean possible)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", score->run_id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), possible ? action : NULL);
  gtk_widget_set_sensitive (button, possible);
}

char *
sp_score_row_show (GtkWidget *row, gconstpointer data, gpointer unused)
{
  SpScoreRow *self = SP_SCORE_ROW (row);
  const SpScoreItem *item = data;
  const SpScore *score = item->score;
  const char *name = score->name != NULL && *score->name != '\0' ? score->name : _ ("Anonymous");
  /* Translators: a place on a leaderboard. */
  g_autofree char *rank = item->rank > 0 ? g_strdup_printf (_ ("Rank %u"), item->rank) : NULL;
  g_autofree char *result = describe_result (score);
  g_autofree char *details = describe_details (item);

  show_rank (self, item);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->result, result);
  show_details (self, details);
  gtk_widget_set_visible (self->mark, item->marked);
  sp_widget_set_css_class (row, "marked", item->marked);
  set_action (self->watch, "scores.watch", score, score->replay_path != NULL);
  set_action (self->race, "scores.race", score,
              score->replay_path != NULL && score->kind != SP_KIND_ARENA);
  return SP_JOIN_PARTS (rank, name, result, details,
                        item->marked ? C_ ("leaderboard entry", "New") : NULL);
}
