#include "app/run/sp-result-card.h"

#include "app/common/sp-widgets.h"
#include "app/run/sp-scoreboard.h"
#include "app/run/sp-winnings.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

#define COMPACT_DETAILS_HEIGHT 104

struct _SpResultCard
{
  AdwBin parent_instance;

  SpContext *context;
  char *run_id;
  char *filed_name;

  GtkWidget *banner;
  GtkLabel *title;
  GtkLabel *cause;
  GtkLabel *score;
  GtkScrolledWindow *scroller;
  GtkLabel *figures;
  GtkLabel *ghost;
  GtkWidget *unranked;
  SpScoreboard *scoreboard;
  GtkWidget *rank_box;
  GtkLabel *rank;
  GtkEditable *name;
  GtkBox *winnings;
  GtkWidget *discovery;
  GtkLabel *discovery_name;
  GtkLabel *discovery_description;
  GtkWidget *undo_button;
  GtkWidget *again_button;
  GtkWidget *buttons;
  GtkLabel *rewind_label;
  GtkLabel *leave_label;
};

G_DEFINE_FINAL_TYPE (SpResultCard, sp_result_card, ADW_TYPE_BIN)

static void
save_name (SpResultCard *self)
{
  g_autofree char *name = sp_clean_player_name (gtk_editable_get_text (self->name));

  if (self->run_id == NULL || *name == '\0' || g_str_equal (name, self->filed_name))
    return;

  sp_store_rename_run (sp_context_get_store (self->context), self->run_id, name);
  g_settings_set_string (sp_context_get_settings (self->context), "player-name", name);
  g_free (self->filed_name);
  self->filed_name = g_steal_pointer (&name);
}

static GtkWidget *
get_first_button (SpResultCard *self)
{
  return gtk_widget_get_visible (self->undo_button) ? self->undo_button : self->again_button;
}

static void
on_name_activated (SpResultCard *self)
{
  save_name (self);
  gtk_widget_grab_focus (get_first_button (self));
}

static void
show_banner (SpResultCard *self, SpRun *run)
{
  const SpGame *game = sp_run_get_game (run);
  const SpMatch *match = sp_run_get_match (run);
  int winner = match != NULL ? sp_match_get_winner (match) : game->winner;

  if (match == NULL)
    gtk_label_set_text (self->title, sp_name_ending (game));
  else if (winner < 0)
    gtk_label_set_text (self->title, _ ("Nobody Wins the Match"));
  else
    {
      g_autofree char *name = sp_match_name_snake (match, winner);

      sp_label_take_text (self->title, g_strdup_printf (_ ("%s Wins the Match!"), name));
    }
  sp_label_take_text (
      self->cause,
      match == NULL || game->cause == SP_CAUSE_FORFEIT
          ? sp_describe_ending (game)
          : g_strdup_printf (ngettext ("After %u round", "After %u rounds", match->round),
                             match->round));
  sp_label_take_text (
      self->score, match == NULL ? sp_describe_score (game->rules, game->snakes[0].score) : NULL);
  sp_widget_set_css_class (self->banner, "won", sp_run_ended_well (run));
}

static char *
word_figures (const SpGame *game)
{
  g_autofree char *time = game->rules->kind == SP_KIND_CHALLENGE || game->elapsed_us == 0
                              ? sp_describe_moves (game->tick)
                              : sp_describe_time (game->elapsed_us);

  /* Translators: a difficulty, the snake's length, and a time or a number of moves. */
  return g_strdup_printf (_ ("%s · Length %u · %s"), sp_translate_content (game->rules->name),
                          game->snakes[0].length, time);
}

static void
show_rank (SpResultCard *self, const SpRunReport *report)
{
  const SpOutcome *outcome = report->outcome;
  gboolean ranked = outcome != NULL && outcome->rank > 0;

  g_free (self->run_id);
  g_free (self->filed_name);
  self->run_id = ranked ? g_strdup (outcome->run_id) : NULL;
  self->filed_name = g_strdup (report->replay->players[0]);
  gtk_editable_set_text (self->name, self->filed_name);
  gtk_widget_set_visible (self->rank_box, ranked);
  if (ranked)
    {
      sp_label_take_text (self->rank, outcome->new_best
                                          ? g_strdup (_ ("New best!"))
                                          : g_strdup_printf (_ ("Rank %u"), outcome->rank));
      sp_widget_set_css_class (GTK_WIDGET (self->rank), "accent", outcome->new_best);
    }
}

static void
show_buttons (SpResultCard *self, SpSession *session, const SpRunReport *report)
{
  SpScreen back = sp_session_get_status (session).mode->back_screen;
  gboolean has_clock = sp_game_has_clock (sp_run_get_game (sp_session_get_run (session)));
  gboolean can_undo = sp_session_get_status (session).can_undo;
  const char *leave = back == SP_SCREEN_EDITOR   ? _ ("Back to the Editor")
                      : back == SP_SCREEN_VERSUS ? _ ("Back")
                                                 : _ ("Menu");
  g_autofree char *spoken =
      g_strjoin (". ", gtk_label_get_text (self->title), gtk_label_get_text (self->cause),
                 gtk_label_get_text (self->score), NULL);

  gtk_label_set_text (self->rewind_label,
                      has_clock ? _ ("Rewind Three Seconds") : _ ("Rewind a Few Moves"));
  gtk_label_set_text (self->leave_label, leave);
  gtk_widget_set_visible (self->undo_button, can_undo);
  sp_widget_set_css_class (self->again_button, "suggested-action", !can_undo);
  /* The focus lands here, so this is how the result reaches a screen reader. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (get_first_button (self)),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);

  gtk_widget_set_visible (self->discovery, report->offer != NULL);
  if (report->offer != NULL)
    {
      gtk_label_set_text (self->discovery_name, sp_translate_content (report->offer->name));
      sp_label_show_text (self->discovery_description,
                          sp_translate_content (report->offer->description));
    }
}

void
sp_result_card_show (SpResultCard *self, SpContext *context)
{
  SpSession *session = sp_context_get_session (context);
  const SpRunReport *report = sp_session_get_report (session);
  SpRun *run = sp_session_get_run (session);
  const char *ghost =
      sp_run_beat_ghost (run) ? _ ("You beat the ghost!") : _ ("The ghost stays unbeaten.");

  self->context = context;
  show_banner (self, run);
  sp_label_take_text (self->figures,
                      sp_run_get_match (run) == NULL ? word_figures (sp_run_get_game (run)) : NULL);
  sp_label_show_text (self->ghost, sp_run_get_ghost (run) != NULL ? ghost : NULL);
  sp_scoreboard_show (self->scoreboard, run, sp_context_get_theme (context), FALSE);
  show_rank (self, report);
  gtk_widget_set_visible (self->unranked, sp_session_get_status (session).unranked);
  sp_fill_winnings (self->winnings, report->outcome);
  show_buttons (self, session, report);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
sp_result_card_set_compact (SpResultCard *self, gboolean compact)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->buttons),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->banner),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);

  gtk_scrolled_window_set_min_content_height (self->scroller,
                                              compact ? COMPACT_DETAILS_HEIGHT : -1);

  for (GtkWidget *button = gtk_widget_get_first_child (self->buttons); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    {
      GtkWidget *content = gtk_button_get_child (GTK_BUTTON (button));

      gtk_widget_set_halign (content, compact ? GTK_ALIGN_CENTER : GTK_ALIGN_START);
      gtk_widget_set_visible (gtk_widget_get_last_child (content), !compact);
    }
}

static gboolean
sp_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (get_first_button (SP_RESULT_CARD (widget)));
}

static void
sp_result_card_finalize (GObject *object)
{
  SpResultCard *self = SP_RESULT_CARD (object);

  g_free (self->filed_name);
  g_free (self->run_id);

  G_OBJECT_CLASS (sp_result_card_parent_class)->finalize (object);
}

static void
sp_result_card_class_init (SpResultCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_result_card_finalize;
  widget_class->grab_focus = sp_result_card_grab_focus;

  g_type_ensure (SP_TYPE_SCOREBOARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, banner);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, cause);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, score);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, figures);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, ghost);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, unranked);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, scoreboard);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, rank_box);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, rank);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, name);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, winnings);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, discovery);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, discovery_name);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, discovery_description);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, undo_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, again_button);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, buttons);
  gtk_widget_class_bind_template_callback (widget_class, save_name);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

/* It shows only when its action applies, and keeps its name when the compact card hides its label.
 */
static GtkLabel *
add_button (SpResultCard *self, const char *action, const char *icon_name, const char *text)
{
  GtkWidget *content = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "action-name", action, "child", content,
                                    "has-frame", FALSE, NULL);

  gtk_box_append (GTK_BOX (content),
                  g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (content), label);
  gtk_box_append (GTK_BOX (self->buttons), button);
  g_object_bind_property (button, "sensitive", button, "visible", G_BINDING_SYNC_CREATE);
  g_object_bind_property (label, "label", button, "tooltip-text", G_BINDING_SYNC_CREATE);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, -1);
  return GTK_LABEL (label);
}

static void
sp_result_card_init (SpResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), SP_MAX_NAME_LENGTH);

  self->rewind_label = add_button (self, "run.rewind", "sp-achievement-rewind-symbolic", "");
  add_button (self, "run.way-out", "sp-achievement-compass-symbolic", _ ("Show the Way Out"));
  add_button (self, "run.solution", "sp-achievement-scroll-symbolic", _ ("Show Solution"));
  add_button (self, "run.watch", "sp-achievement-film-symbolic", _ ("Watch Replay"));
  add_button (self, "run.race", "sp-achievement-ghost-symbolic", _ ("Race This Ghost"));
  add_button (self, "run.leaderboards", "sp-podium-symbolic", _ ("Leaderboard"));
  self->leave_label = add_button (self, "run.leave", "go-previous-symbolic", "");
}
