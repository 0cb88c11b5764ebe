#include "app/common/sp-demo-board.h"

#include "app/board/sp-board-view.h"
#include "app/common/sp-settings.h"
#include "paint/sp-motion.h"

#define LESSON_ROUNDS 3
#define BOT_PLAYS_US (30 * G_TIME_SPAN_SECOND)

struct _SpDemoBoard
{
  GtkWidget parent_instance;

  SpContext *context;
  SpBoardView *view;
  SpDemo *demo;
  SpDemoKind kind;
  guint n_finished;
  gint64 started;
  gint64 due;
  guint timeout;
};

G_DEFINE_FINAL_TYPE (SpDemoBoard, sp_demo_board, GTK_TYPE_WIDGET)

static void
start_demo (SpDemoBoard *self, const SpRules *rules)
{
  g_autoptr (SpDemo) old = self->demo;

  self->demo = sp_demo_new (rules, self->kind);
  sp_board_view_set_game (self->view, self->demo->game);
}

static void on_due (gpointer data);

static void
wait_for_next (SpDemoBoard *self)
{
  gint64 now = g_get_monotonic_time ();
  gint64 wait = sp_demo_get_wait (self->demo, sp_motion_get_move_us (self->demo->game));

  self->timeout = 0;
  if (self->kind == SP_DEMO_LESSON ? self->n_finished == LESSON_ROUNDS
                                   : now - self->started > BOT_PLAYS_US)
    {
      sp_board_view_set_running (self->view, FALSE);
      return;
    }

  self->due = MAX (self->due + wait, now);
  self->timeout = g_timeout_add_once ((guint) ((self->due - now) / 1000) + 1, on_due, self);
  /* On a slow machine the window's drawing and the player's clicks come first. */
  g_source_set_priority (g_main_context_find_source_by_id (NULL, self->timeout),
                         G_PRIORITY_DEFAULT_IDLE);
}

static void
on_due (gpointer data)
{
  SpDemoBoard *self = data;

  if (sp_demo_step (self->demo))
    sp_board_view_ticked (self->view, self->due);
  else
    {
      self->n_finished++;
      start_demo (self, self->demo->game->rules);
    }
  wait_for_next (self);
}

static void
update (SpDemoBoard *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean animates = sp_settings_want_animations (sp_context_get_settings (self->context));
  gboolean moves = self->demo != NULL && animates && gtk_widget_get_mapped (widget)
                   && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (widget)));

  sp_board_view_set_animate (self->view, animates);
  sp_board_view_set_running (self->view, moves && self->kind == SP_DEMO_BOT);
  g_clear_handle_id (&self->timeout, g_source_remove);
  self->started = self->due = g_get_monotonic_time ();
  if (moves)
    wait_for_next (self);
}

static void
show_theme (SpDemoBoard *self)
{
  const SpRules *rules = self->demo != NULL ? self->demo->game->rules : NULL;

  sp_board_view_set_theme (self->view, sp_context_get_theme_for (self->context, rules));
}

static void
sp_demo_board_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_demo_board_parent_class)->map (widget);

  g_signal_connect_swapped (gtk_widget_get_settings (widget), "notify::gtk-enable-animations",
                            G_CALLBACK (update), widget);
  g_signal_connect_swapped (gtk_widget_get_root (widget), "notify::is-active", G_CALLBACK (update),
                            widget);
  update (SP_DEMO_BOARD (widget));
}

static void
sp_demo_board_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_demo_board_parent_class)->unmap (widget);

  g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (widget), widget);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_root (widget), widget);
  update (SP_DEMO_BOARD (widget));
}

/* It asks for no more than the board needs, and takes what the page gives it. */
static void
sp_demo_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (GTK_WIDGET (SP_DEMO_BOARD (widget)->view), orientation, -1, minimum, NULL,
                      NULL, NULL);
  *natural = *minimum;
}

static void
sp_demo_board_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (GTK_WIDGET (SP_DEMO_BOARD (widget)->view), width, height, -1, NULL);
}

static void
sp_demo_board_dispose (GObject *object)
{
  SpDemoBoard *self = SP_DEMO_BOARD (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  if (self->view != NULL)
    gtk_widget_unparent (GTK_WIDGET (g_steal_pointer (&self->view)));
  g_clear_pointer (&self->demo, sp_demo_free);

  G_OBJECT_CLASS (sp_demo_board_parent_class)->dispose (object);
}

static void
sp_demo_board_class_init (SpDemoBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_demo_board_dispose;
  widget_class->map = sp_demo_board_map;
  widget_class->unmap = sp_demo_board_unmap;
  widget_class->measure = sp_demo_board_measure;
  widget_class->size_allocate = sp_demo_board_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "demo");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
sp_demo_board_init (SpDemoBoard *self)
{
  GtkWidget *view = sp_board_view_new ();

  self->view = SP_BOARD_VIEW (view);
  g_object_set (view, "can-focus", FALSE, "can-target", FALSE, NULL);
  gtk_accessible_update_state (GTK_ACCESSIBLE (view), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_widget_set_parent (view, GTK_WIDGET (self));
}

void
sp_demo_board_set_context (SpDemoBoard *self, SpContext *context)
{
  self->context = context;
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_theme), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::animations",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

void
sp_demo_board_set_rules (SpDemoBoard *self, const SpRules *rules, SpDemoKind kind)
{
  self->kind = kind;
  self->n_finished = 0;
  start_demo (self, rules);
  show_theme (self);
  update (self);
}
