#include "app/path/sp-lesson-board.h"

#include "app/board/sp-board-view.h"
#include "engine/sp-line.h"
#include "paint/sp-ink.h"
#include "paint/sp-motion.h"

#define MOST_ROUNDS 3
/* A long solution is cut short, which also keeps its end a secret. */
#define MOST_MOVES 60
#define PAUSE_MS 900
#define BETWEEN_MOVES_MS 170

struct _SpLessonBoard
{
  AdwBin parent_instance;

  SpBoardView *view;
  SpTheme theme;
  SpGame *game;
  SpLineReader line;
  guint rounds_left;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (SpLessonBoard, sp_lesson_board, ADW_TYPE_BIN)

static void
lay_out (SpLessonBoard *self, const SpRules *rules)
{
  g_autoptr (SpGame) old = self->game;

  self->game = sp_game_new (rules, rules->seed, SP_ASSIST_NONE);
  self->line = (SpLineReader){ .rest = self->game->rules->solution };
  sp_board_view_set_game (self->view, self->game);
}

static gboolean
is_round_over (SpLessonBoard *self)
{
  return self->game->status != SP_STATUS_PLAYING || *self->line.rest == '\0'
         || self->game->tick >= MOST_MOVES;
}

static guint
get_wait_ms (SpLessonBoard *self)
{
  if (self->game->tick == 0 || is_round_over (self))
    return PAUSE_MS;
  if (sp_game_has_clock (self->game))
    return sp_game_get_interval_us (self->game) / G_TIME_SPAN_MILLISECOND;
  return BETWEEN_MOVES_MS + (guint) (sp_motion_get_move_us (self->game) / G_TIME_SPAN_MILLISECOND);
}

static void
go_on (gpointer data)
{
  SpLessonBoard *self = data;

  if (!is_round_over (self) && sp_line_play_move (&self->line, self->game))
    {
      sp_board_view_set_chosen_snake (self->view, self->line.snake);
      sp_board_view_ticked (self->view, g_get_monotonic_time ());
    }
  else
    {
      lay_out (self, self->game->rules);
      self->rounds_left--;
    }
  self->timeout = self->rounds_left > 0 ? g_timeout_add_once (get_wait_ms (self), go_on, self) : 0;
}

static void
start (SpLessonBoard *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->rounds_left = MOST_ROUNDS;
  if (self->game != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->timeout = g_timeout_add_once (PAUSE_MS, go_on, self);
}

void
sp_lesson_board_play (SpLessonBoard *self, const SpRules *rules, const SpTheme *theme)
{
  sp_board_view_set_theme (self->view, NULL);
  self->theme = sp_theme_copy_look (theme);
  lay_out (self, rules);
  sp_board_view_set_theme (self->view, &self->theme);
  start (self);
}

static void
sp_lesson_board_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_lesson_board_parent_class)->map (widget);

  start (SP_LESSON_BOARD (widget));
}

static void
sp_lesson_board_unmap (GtkWidget *widget)
{
  g_clear_handle_id (&SP_LESSON_BOARD (widget)->timeout, g_source_remove);

  GTK_WIDGET_CLASS (sp_lesson_board_parent_class)->unmap (widget);
}

static void
sp_lesson_board_finalize (GObject *object)
{
  g_clear_pointer (&SP_LESSON_BOARD (object)->game, sp_game_free);

  G_OBJECT_CLASS (sp_lesson_board_parent_class)->finalize (object);
}

static void
sp_lesson_board_class_init (SpLessonBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_lesson_board_finalize;
  GTK_WIDGET_CLASS (klass)->map = sp_lesson_board_map;
  GTK_WIDGET_CLASS (klass)->unmap = sp_lesson_board_unmap;
}

static void
sp_lesson_board_init (SpLessonBoard *self)
{
  self->view = g_object_new (SP_TYPE_BOARD_VIEW, "can-focus", FALSE, "can-target", FALSE, NULL);
  sp_board_view_set_animate (self->view, TRUE);
  /* It is a picture, and the card says in words what it shows. */
  gtk_accessible_update_state (GTK_ACCESSIBLE (self->view), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->view));
}
