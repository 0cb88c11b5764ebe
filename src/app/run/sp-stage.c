#include "app/run/sp-stage.h"

#include "app/board/sp-board-view.h"
#include "app/run/sp-clear-place.h"
#include "app/run/sp-hint-mark.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-narration.h"
#include "play/sp-remark.h"

#include <glib/gi18n.h>

struct _SpStage
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  SpRun *run; /* borrowed from the session */
  GSignalGroup *run_signals;

  SpBoardView *board;
  SpHintMark *hint_mark;
  GtkWidget *prompts;
  GtkWidget *start_button;
  GtkLabel *start_label;
  GtkLabel *count;
  GtkWidget *question;
};

G_DEFINE_FINAL_TYPE (SpStage, sp_stage, ADW_TYPE_BIN)

static char *
name_board (SpStage *self)
{
  const SpRunReport *notice = sp_session_get_status (self->session).notice;
  char *remark = NULL;

  /* What is written over the board never has the focus. */
  if (gtk_widget_get_visible (self->question))
    return g_strdup (_ ("Forfeit game? · Esc Confirm · any key Cancel"));
  if (gtk_widget_get_visible (GTK_WIDGET (self->count)))
    return g_strdup (gtk_label_get_text (self->count));

  remark = sp_remark_on_run (self->run);
  if (remark != NULL)
    return remark;
  if (notice != NULL)
    return g_strjoin (". ", notice->verdict, notice->detail, NULL);
  if (gtk_widget_get_visible (self->start_button))
    /* Translators: %s is such as "Press Space to Start". */
    return g_strdup_printf (_ ("Board. %s"), gtk_label_get_text (self->start_label));
  if (sp_run_has_choice_of_snakes (self->run))
    return g_strdup_printf (_ ("Board, snake %u"), sp_run_get_chosen_snake (self->run) + 1);
  return g_strdup (_ ("Board"));
}

/* The board keeps the focus, so a screen reader speaks its new name. */
void
sp_stage_say (SpStage *self, const char *text)
{
  sp_widget_set_accessible_name (GTK_WIDGET (self->board), text);
}

static void
narrate (SpStage *self)
{
  g_autofree char *name = name_board (self);
  g_autofree char *description =
      sp_narrate_board (sp_run_get_game (self->run), sp_run_get_chosen_snake (self->run));

  sp_stage_say (self, name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);
}

static void
show_chosen_snake (SpStage *self)
{
  const SpMatch *match = sp_run_get_match (self->run);
  int snake = match != NULL ? sp_match_find_snake (match, &(SpInput){ .source = SP_SEAT_EMPTY })
                            : (int) sp_run_get_chosen_snake (self->run);

  sp_board_view_set_pointer_snake (self->board, MAX (snake, 0));
  sp_board_view_set_chosen_snake (self->board, sp_run_get_chosen_snake (self->run));
}

static void
show_hint (SpStage *self)
{
  const SpHint *hint = sp_run_get_hint (self->run);
  gboolean is_a_move = hint != NULL && hint->n_undos == 0;

  if (is_a_move)
    sp_hint_mark_point (self->hint_mark,
                        sp_snake_get_head (&sp_run_get_game (self->run)->snakes[hint->snake]),
                        hint->way);
  gtk_widget_set_visible (GTK_WIDGET (self->hint_mark), is_a_move);
}

static void
on_ticked (SpStage *self, gint64 due)
{
  const SpGame *game = sp_run_get_game (self->run);

  sp_board_view_set_pace (self->board, sp_run_get_pace (self->run));
  sp_board_view_ticked (self->board, due);
  show_chosen_snake (self);
  show_hint (self);
  /* Not on every tick of a clock, which would be more than anyone could listen to. */
  if (game->n_events > 0 || !sp_game_has_clock (game))
    narrate (self);
}

static void
on_chose (SpStage *self)
{
  show_chosen_snake (self);
  narrate (self);
}

static void
on_bumped (SpStage *self, guint way)
{
  sp_board_view_bump (self->board, sp_run_get_chosen_snake (self->run), way);
  sp_stage_say (self, _ ("Blocked"));
}

static void
show_game (SpStage *self)
{
  sp_board_view_set_ghost (self->board, NULL);
  sp_board_view_set_game (self->board, self->run != NULL ? sp_run_get_game (self->run) : NULL);
  if (self->run != NULL)
    {
      sp_board_view_set_ghost (self->board, sp_run_get_ghost (self->run));
      show_chosen_snake (self);
      sp_board_view_set_pace (self->board, sp_run_get_pace (self->run));
    }
}

static char *
word_start_prompt (SpStage *self, SpPhase phase)
{
  const SpGame *game = sp_run_get_game (self->run);
  g_autofree char *winner = NULL;

  /* A puzzle is studied before it is played, and starts with its first move. */
  if (phase == SP_PHASE_READY && !sp_run_is_puzzle (self->run))
    return g_strdup (_ ("Press Space to Start"));
  if (phase != SP_PHASE_OVER || !sp_run_is_in_progress (self->run))
    return NULL;
  if (game->winner < 0)
    return g_strdup (_ ("The round is a draw\nPress Space for the Next"));

  winner = sp_match_name_snake (sp_run_get_match (self->run), game->winner);
  return g_strdup_printf (_ ("%s takes the round\nPress Space for the Next"), winner);
}

static void
show_phase (SpStage *self)
{
  SpPhase phase = sp_run_get_phase (self->run);
  const SpGame *game = sp_run_get_game (self->run);
  g_autofree char *start_prompt = word_start_prompt (self, phase);

  sp_board_view_set_running (self->board, phase == SP_PHASE_PLAYING
                                              && !sp_run_is_sliding (self->run)
                                              && sp_run_get_deadline (self->run) != SP_NO_DEADLINE);
  sp_board_view_set_mark_head (self->board, phase == SP_PHASE_RESUMING
                                                || (phase == SP_PHASE_READY && game->tick > 0));

  sp_label_show_text (self->start_label, start_prompt);
  gtk_widget_set_visible (self->start_button, start_prompt != NULL);
  sp_label_take_text (self->count, phase == SP_PHASE_RESUMING
                                       ? g_strdup_printf ("%u", sp_run_get_count (self->run))
                                       : NULL);
  gtk_widget_set_visible (self->question, phase == SP_PHASE_CONFIRM_FORFEIT);
  gtk_widget_set_visible (self->prompts, start_prompt != NULL || phase == SP_PHASE_RESUMING
                                             || phase == SP_PHASE_CONFIRM_FORFEIT);
  gtk_widget_queue_resize (self->prompts);
  show_hint (self);
  narrate (self);
}

static void
show_theme (SpStage *self)
{
  const SpRules *rules = self->run != NULL ? sp_run_get_game (self->run)->rules : NULL;

  sp_board_view_set_theme (self->board, sp_context_get_theme_for (self->context, rules));
}

static void
follow_session (SpStage *self)
{
  SpRun *run = sp_session_get_run (self->session);

  if (run != self->run)
    {
      self->run = run;
      g_signal_group_set_target (self->run_signals, run);
      show_game (self);
      show_theme (self);
    }
  if (run != NULL)
    show_phase (self);
  else
    sp_board_view_set_running (self->board, FALSE);
}

static void
follow_settings (SpStage *self)
{
  sp_board_view_set_animate (
      self->board, g_settings_get_boolean (sp_context_get_settings (self->context), "animations"));
}

static void
on_steer (SpStage *self, guint direction)
{
  sp_session_handle_input (self->session,
                           &(SpInput){ .type = SP_INPUT_STEER, .direction = direction },
                           g_get_monotonic_time ());
}

static void
on_start (SpStage *self)
{
  sp_context_send (self->context, SP_INPUT_START);
}

static gboolean
choose_snake_at (SpStage *self, const graphene_point_t *point)
{
  const SpGame *game = sp_run_get_game (self->run);
  graphene_rect_t bounds;

  for (guint i = 0; i < game->n_snakes; i++)
    for (guint j = 0; j < game->snakes[i].length; j++)
      if (sp_board_view_get_cell_bounds (self->board,
                                         sp_snake_get_segment (&game->snakes[i], j)->cell, &bounds)
          && graphene_rect_contains_point (&bounds, point))
        return sp_run_choose_snake (self->run, i);
  return FALSE;
}

static gboolean
on_clicked (SpStage *self, double x, double y)
{
  if (self->run == NULL
      || (sp_run_has_choice_of_snakes (self->run)
          && choose_snake_at (self, &GRAPHENE_POINT_INIT ((float) x, (float) y))))
    return TRUE;
  if (sp_run_get_phase (self->run) != SP_PHASE_READY)
    return FALSE;

  /* In a puzzle the click is also the first move. */
  on_start (self);
  return !sp_run_is_puzzle (self->run);
}

static void
place_prompts (SpStage *self, GtkWidget *prompts, GdkRectangle *place)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int least_width;

  gtk_widget_measure (prompts, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, &place->width, NULL,
                      NULL);
  place->width = MAX (least_width, MIN (place->width, width));
  gtk_widget_measure (prompts, GTK_ORIENTATION_VERTICAL, place->width, NULL, &place->height, NULL,
                      NULL);
  place->x = (width - place->width) / 2;
  place->y =
      self->run != NULL ? sp_find_clear_place (self->board, sp_run_get_game (self->run), place) : 0;
}

static gboolean
place_overlay (SpStage *self, GtkWidget *child, GdkRectangle *place)
{
  if (child != self->prompts)
    return sp_hint_mark_find_place (self->hint_mark, self->board, place);

  place_prompts (self, child, place);
  return TRUE;
}

static gboolean
sp_stage_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_STAGE (widget)->board));
}

static void
sp_stage_dispose (GObject *object)
{
  g_clear_object (&SP_STAGE (object)->run_signals);

  G_OBJECT_CLASS (sp_stage_parent_class)->dispose (object);
}

static void
sp_stage_class_init (SpStageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_stage_dispose;
  widget_class->grab_focus = sp_stage_grab_focus;

  g_type_ensure (SP_TYPE_BOARD_VIEW);
  g_type_ensure (SP_TYPE_HINT_MARK);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/run/sp-stage.ui");
  gtk_widget_class_bind_template_child (widget_class, SpStage, board);
  gtk_widget_class_bind_template_child (widget_class, SpStage, hint_mark);
  gtk_widget_class_bind_template_child (widget_class, SpStage, prompts);
  gtk_widget_class_bind_template_child (widget_class, SpStage, start_button);
  gtk_widget_class_bind_template_child (widget_class, SpStage, start_label);
  gtk_widget_class_bind_template_child (widget_class, SpStage, count);
  gtk_widget_class_bind_template_child (widget_class, SpStage, question);
  gtk_widget_class_bind_template_callback (widget_class, on_steer);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
  gtk_widget_class_bind_template_callback (widget_class, place_overlay);
}

static void
sp_stage_init (SpStage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->run_signals = g_signal_group_new (SP_TYPE_RUN);
  g_signal_group_connect_swapped (self->run_signals, "ticked", G_CALLBACK (on_ticked), self);
  g_signal_group_connect_swapped (self->run_signals, "chose", G_CALLBACK (on_chose), self);
  g_signal_group_connect_swapped (self->run_signals, "bumped", G_CALLBACK (on_bumped), self);
  g_signal_group_connect_swapped (self->run_signals, "jumped", G_CALLBACK (show_game), self);
  g_signal_group_connect_swapped (self->run_signals, "steered", G_CALLBACK (sp_board_view_steered),
                                  self->board);
}

void
sp_stage_set_context (SpStage *self, SpContext *context)
{
  self->context = context;
  self->session = sp_context_get_session (context);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::animations",
                           G_CALLBACK (follow_settings), self, G_CONNECT_SWAPPED);
  show_theme (self);
  follow_settings (self);
  follow_session (self);
}

void
sp_stage_show_path (SpStage *self, const char *moves)
{
  sp_board_view_set_path (self->board, moves);
}
