#include "app/sp-header.h"

#include "app/common/sp-widgets.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

/* Below this, the buttons leave one line too short for a cause. */
#define ROOMY_WIDTH 520

struct _SpHeader
{
  AdwBin parent_instance;

  SpSession *session;

  GtkWidget *bar;
  AdwWindowTitle *title;
  GtkLabel *narrow_notice;
  GtkWidget *back_button;
  GtkWidget *pause_button;
  GtkMenuButton *menu_button;
};

static guint menu_toggled_signal;

G_DEFINE_FINAL_TYPE (SpHeader, sp_header, ADW_TYPE_BIN)

static const char *
get_title (SpScreen screen)
{
  switch (screen)
    {
    case SP_SCREEN_CHALLENGE_MODE:
      return _ ("Challenge Mode");
    case SP_SCREEN_CHALLENGE_SELECTION:
      return _ ("Challenge Selection");
    case SP_SCREEN_PRACTICE:
      return _ ("Practice");
    case SP_SCREEN_REPLAY:
      return _ ("Replay");
    case SP_SCREEN_VERSUS:
      return _ ("Versus");
    case SP_SCREEN_EDITOR:
      return _ ("Level Editor");
    default:
      return g_get_application_name ();
    }
}

static char *
describe_standing (SpSession *session)
{
  if (sp_session_get_screen (session) != SP_SCREEN_CHALLENGE_MODE)
    return NULL;
  return g_strdup_printf (_ ("Streak: %u · Best: %u"), sp_session_get_streak (session),
                          sp_store_get_best_streak (sp_session_get_store (session)));
}

static void
update (SpHeader *self)
{
  SpScreen screen = sp_session_get_screen (self->session);
  SpRun *run = screen != SP_SCREEN_REPLAY ? sp_session_get_run (self->session) : NULL;
  const SpRunReport *notice = run != NULL ? sp_session_get_notice (self->session) : NULL;
  g_autofree char *standing = describe_standing (self->session);
  SpPhase phase = run != NULL ? sp_run_get_phase (run) : SP_PHASE_OVER;
  gboolean cramped = notice != NULL && gtk_widget_get_width (GTK_WIDGET (self)) < ROOMY_WIDTH;

  sp_label_show_text (self->narrow_notice, cramped ? notice->verdict : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !cramped);

  adw_window_title_set_title (self->title, notice != NULL ? notice->verdict : get_title (screen));
  adw_window_title_set_subtitle (self->title, standing);
  sp_widget_set_css_class (self->bar, "won", notice != NULL && notice->won);
  sp_widget_set_css_class (self->bar, "lost", notice != NULL && !notice->won);

  gtk_widget_set_visible (self->back_button, screen != SP_SCREEN_MENU);
  gtk_widget_set_visible (self->pause_button,
                          phase == SP_PHASE_PLAYING || phase == SP_PHASE_RESUMING);
}

static void
on_menu_toggled (SpHeader *self, GParamSpec *pspec, GtkWidget *popover)
{
  g_signal_emit (self, menu_toggled_signal, 0, gtk_widget_get_visible (popover));
}

static void
sp_header_class_init (SpHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  menu_toggled_signal = g_signal_new ("menu-toggled", SP_TYPE_HEADER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/sp-header.ui");
  gtk_widget_class_bind_template_child (widget_class, SpHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, title);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, narrow_notice);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, back_button);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, menu_button);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_toggled);
}

static void
sp_header_init (SpHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_header_open_menu (SpHeader *self)
{
  gtk_menu_button_popup (self->menu_button);
}

void
sp_header_set_context (SpHeader *self, SpContext *context)
{
  self->session = sp_context_get_session (context);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
