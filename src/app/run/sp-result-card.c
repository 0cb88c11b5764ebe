#include "app/run/sp-result-card.h"

#include "app/common/sp-badges.h"
#include "app/compat/sp-compat.h"
#include "app/run/sp-daily-result.h"
#include "app/run/sp-result-buttons.h"
#include "app/run/sp-scoreboard.h"
#include "app/run/sp-winnings.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "engine/sp-line.h"
#include "play/sp-result-words.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

/* The most that the details take above the board. A loss leaves more of the board to be seen. */
#define WIN_DETAILS_HEIGHT 130
#define LOSS_DETAILS_HEIGHT 72
#define UNDO_DETAILS_HEIGHT 32
#define SPLITS_HEIGHT 48

struct _SpResultCard
{
  AdwBin parent_instance;

  SpContext *context;
  char *run_id;
  char *filed_name;

  GtkWidget *banner;
  SpMedalIcon *medal;
  GtkLabel *title;
  GtkLabel *cause;
  GtkLabel *score;
  GtkLabel *par;
  GtkScrolledWindow *scroller;
  GtkLabel *figures;
  SpSplitList *splits;
  GtkLabel *ghost;
  GtkWidget *unranked;
  SpScoreboard *scoreboard;
  GtkWidget *rank_box;
  GtkLabel *rank;
  GtkEditable *name;
  GtkBox *winnings;
  SpDailyResult *daily;
  GtkWidget *discovery;
  GtkLabel *discovery_name;
  GtkLabel *discovery_description;
  SpResultButtons *buttons;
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

static void
on_name_activated (SpResultCard *self)
{
  save_name (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->buttons));
}

static void
show_match_banner (SpResultCard *self, const SpMatch *match, const SpGame *game)
{
  int winner = sp_match_get_winner (match);
  g_autofree char *name = winner >= 0 ? sp_match_name_snake (match, winner) : NULL;

  sp_label_take_text (self->title, name != NULL ? g_strdup_printf (_ ("%s Wins the Match!"), name)
                                                : g_strdup (_ ("Nobody Wins the Match")));
  sp_label_take_text (
      self->cause,
      game->cause == SP_CAUSE_FORFEIT
          ? sp_describe_ending (game)
          : g_strdup_printf (ngettext ("After %u round", "After %u rounds", match->round),
                             match->round));
}

/* A challenge is measured in moves, and anything else by its score. */
static void
show_solo_banner (SpResultCard *self, const SpGame *game, SpMedal medal)
{
  guint par = sp_line_count_moves (game->rules->solution);

  gtk_label_set_text (self->title, sp_name_ending (game));
  sp_label_take_text (self->cause, medal != SP_MEDAL_NONE ? g_strdup (sp_medal_get_label (medal))
                                                          : sp_describe_ending (game));
  if (game->rules->kind != SP_KIND_CHALLENGE)
    sp_label_take_text (self->score, sp_describe_score (game->rules, game->snakes[0].score));
  else if (game->status == SP_STATUS_WON)
    {
      sp_label_take_text (self->score, sp_describe_moves (game->tick));
      sp_label_take_text (self->par, par > 0 ? g_strdup_printf (_ ("par %u"), par) : NULL);
    }
}

static void
show_banner (SpResultCard *self, SpRun *run, SpMedal medal)
{
  const SpGame *game = sp_run_get_game (run);

  sp_label_show_text (self->score, NULL);
  sp_label_show_text (self->par, NULL);
  if (sp_run_get_match (run) != NULL)
    show_match_banner (self, sp_run_get_match (run), game);
  else
    show_solo_banner (self, game, medal);

  sp_medal_icon_set_medal (self->medal, medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), medal != SP_MEDAL_NONE);
  sp_widget_set_css_class (self->banner, "won", sp_run_ended_well (run));
  sp_widget_set_css_class (self->banner, "in-moves", game->rules->kind == SP_KIND_CHALLENGE);
  sp_widget_set_css_class (
      self->banner, "animated",
      g_settings_get_boolean (sp_context_get_settings (self->context), "animations"));
}

static char *
word_figures (SpResultCard *self, SpRun *run, SpMedal medal)
{
  const SpGame *game = sp_run_get_game (run);
  const char *name = sp_translate_name (game->rules->name);
  g_autofree char *more = NULL;

  if (sp_run_get_match (run) != NULL)
    return NULL;
  if (game->rules->kind != SP_KIND_CHALLENGE)
    {
      more = game->elapsed_us == 0 ? sp_describe_moves (game->tick)
                                   : sp_describe_time (game->elapsed_us);
      /* Translators: a difficulty, the snake's length, and a time or a number of moves. */
      return g_strdup_printf (_ ("%s · Length %u · %s"), name, game->snakes[0].length, more);
    }

  if (game->status != SP_STATUS_WON)
    more = sp_describe_moves_and_par (game);
  else if (medal != SP_MEDAL_NONE && sp_run_was_hinted (run))
    more = g_strdup (_ ("With a hint, a win is bronze."));
  else
    more = sp_describe_next_medal (
        sp_catalog_get_progression (sp_context_get_catalog (self->context)), game->rules, medal);
  return g_strjoin (" · ", name, more, NULL);
}

static void
show_rank (SpResultCard *self, const SpRunReport *report, SpRun *run)
{
  const SpOutcome *outcome = report->outcome;
  gboolean ranked = outcome != NULL && outcome->rank > 0 && !sp_run_can_undo (run);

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

/* The focus goes to a button, so this is how the result reaches a screen reader. */
static char *
word_for_speech (SpResultCard *self, const SpOutcome *outcome)
{
  GtkLabel *const labels[] = { self->cause, self->score, self->par };
  GString *text = g_string_new (gtk_label_get_text (self->title));
  g_autofree char *winnings = sp_word_winnings (outcome);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      g_string_append_printf (text, ". %s", gtk_label_get_text (labels[i]));
  if (*winnings != '\0')
    g_string_append_printf (text, ". %s", winnings);
  return g_string_free (text, FALSE);
}

static void
show_discovery (SpResultCard *self, const SpRunReport *report)
{
  gtk_widget_set_visible (self->discovery, report->offer != NULL);
  if (report->offer != NULL)
    {
      gtk_label_set_text (self->discovery_name, sp_translate_name (report->offer->name));
      sp_label_show_text (self->discovery_description,
                          sp_translate_content (report->offer->description));
    }
}

/* Splits get room of their own, so that they push nothing out of view. */
static void
limit_details (SpResultCard *self, const SpRunReport *report, SpRun *run)
{
  int height = report->won             ? WIN_DETAILS_HEIGHT
               : sp_run_can_undo (run) ? UNDO_DETAILS_HEIGHT
                                       : LOSS_DETAILS_HEIGHT;

  if (gtk_widget_get_visible (GTK_WIDGET (self->splits)))
    height += SPLITS_HEIGHT;
  gtk_scrolled_window_set_max_content_height (self->scroller, height);
}

void
sp_result_card_show (SpResultCard *self, SpContext *context, SpSplitList *splits)
{
  SpSession *session = sp_context_get_session (context);
  const SpRunReport *report = sp_session_get_report (session);
  SpRun *run = sp_session_get_run (session);
  const char *ghost =
      sp_run_beat_ghost (run) ? _ ("You beat the ghost!") : _ ("The ghost stays unbeaten.");
  SpMedal medal = report->outcome != NULL ? report->outcome->medal : SP_MEDAL_NONE;
  g_autofree char *spoken = NULL;

  self->context = context;
  show_banner (self, run, medal);
  sp_label_take_text (self->figures, word_figures (self, run, medal));
  sp_split_list_show_reached (self->splits, splits);
  sp_label_show_text (self->ghost, sp_run_get_ghost (run) != NULL ? ghost : NULL);
  sp_scoreboard_show (self->scoreboard, run, sp_context_get_theme (context), FALSE);
  show_rank (self, report, run);
  gtk_widget_set_visible (self->unranked, sp_session_get_status (session).unranked);
  sp_fill_winnings (self->winnings, report->outcome);
  sp_daily_result_show (self->daily, context);
  show_discovery (self, report);
  spoken = word_for_speech (self, report->outcome);
  sp_result_buttons_show (self->buttons, session, spoken);
  limit_details (self, report, run);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

void
sp_result_card_set_compact (SpResultCard *self, gboolean compact)
{
  GtkOrientation along = compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL;
  GtkLabel *const words[] = { self->title, self->cause };

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->banner), along);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      gtk_label_set_xalign (words[i], compact ? 0 : 0.5F);
      gtk_label_set_justify (words[i], compact ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_CENTER);
    }
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->daily), along);
  gtk_scrolled_window_set_propagate_natural_height (self->scroller, compact);
  sp_result_buttons_set_compact (self->buttons, compact);
}

static gboolean
sp_result_card_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_RESULT_CARD (widget)->buttons));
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
  widget_class->focus = sp_bin_focus_in_order;

  g_type_ensure (SP_TYPE_DAILY_RESULT);
  g_type_ensure (SP_TYPE_MEDAL_ICON);
  g_type_ensure (SP_TYPE_RESULT_BUTTONS);
  g_type_ensure (SP_TYPE_SCOREBOARD);
  g_type_ensure (SP_TYPE_SPLIT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/run/sp-result-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, banner);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, title);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, cause);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, score);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, figures);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, splits);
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
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, medal);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, par);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, daily);
  gtk_widget_class_bind_template_child (widget_class, SpResultCard, buttons);
  gtk_widget_class_bind_template_callback (widget_class, save_name);
  gtk_widget_class_bind_template_callback (widget_class, on_name_activated);
}

static void
sp_result_card_init (SpResultCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_entry_set_max_length (GTK_ENTRY (self->name), SP_MAX_NAME_LENGTH);
}
