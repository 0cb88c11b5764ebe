#include "app/sp-header.h"

#include "app/common/sp-badges.h"
#include "app/compat/sp-pad-popover.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

/* Below this, the buttons leave one line too short for a cause. */
#define ROOMY_WIDTH 520

struct _SpHeader
{
  AdwBin parent_instance;

  SpContext *context;

  GtkWidget *bar;
  AdwViewSwitcherTitle *switcher;
  SpMedalIcon *medal;
  AdwWindowTitle *title;
  GtkLabel *narrow_notice;
  GtkWidget *back_button;
  GtkWidget *pause_button;
  GtkMenuButton *menu_button;
  GMenuModel *main_menu;
};

static guint menu_toggled_signal;

G_DEFINE_FINAL_TYPE (SpHeader, sp_header, ADW_TYPE_BIN)

static const char *const titles[SP_N_SCREENS] = {
  [SP_SCREEN_CHALLENGE_MODE] = N_ ("Challenge Mode"),
  [SP_SCREEN_CHALLENGE_SELECTION] = N_ ("Challenge Selection"),
  [SP_SCREEN_PRACTICE] = N_ ("Practice"),
  [SP_SCREEN_REPLAY] = N_ ("Replay"),
  [SP_SCREEN_VERSUS] = N_ ("Versus"),
  [SP_SCREEN_EDITOR] = N_ ("Level Editor"),
  [SP_SCREEN_CUSTOM_GAME] = N_ ("Custom Game"),
};

/* The medal is there as a picture, which leaves the second line to the moves. */
static char *
word_cramped_notice (const SpRunReport *notice)
{
  g_autofree char *moves =
      notice->won ? sp_describe_moves (sp_replay_get_result (notice->replay)->ticks) : NULL;

  return g_strjoin ("\n", notice->verdict, moves != NULL ? moves : notice->detail, NULL);
}

static void
update (SpHeader *self)
{
  SpSession *session = sp_context_get_session (self->context);
  SpScreen screen = sp_session_get_screen (session);
  SpRun *run = screen != SP_SCREEN_REPLAY ? sp_session_get_run (session) : NULL;
  SpRunStatus status = sp_session_get_status (session);
  const SpRunReport *notice = run != NULL ? status.notice : NULL;
  const char *title = titles[screen] != NULL ? _ (titles[screen]) : g_get_application_name ();
  g_autofree char *standing = NULL;
  SpPhase phase = run != NULL ? sp_run_get_phase (run) : SP_PHASE_OVER;
  gboolean cramped = notice != NULL && gtk_widget_get_width (GTK_WIDGET (self)) < ROOMY_WIDTH;
  SpMedal medal =
      notice != NULL && notice->outcome != NULL ? notice->outcome->medal : SP_MEDAL_NONE;

  /* A streak that goes on is what a win in Challenge Mode is about. */
  if (notice != NULL && notice->detail != NULL && !(status.mode->counts_streak && notice->won))
    standing = g_strdup (notice->detail);
  else if (run != NULL && status.mode->counts_streak)
    standing = g_strdup_printf (_ ("Streak: %u · Best: %u"), status.streak,
                                sp_store_get_best_streak (sp_context_get_store (self->context)));

  sp_medal_icon_set_medal (self->medal, medal);
  gtk_widget_set_visible (GTK_WIDGET (self->medal), medal != SP_MEDAL_NONE);
  sp_label_take_text (self->narrow_notice, cramped ? word_cramped_notice (notice) : NULL);
  gtk_label_set_wrap (self->narrow_notice, cramped && notice->detail == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !cramped && screen != SP_SCREEN_MENU);
  gtk_widget_set_visible (GTK_WIDGET (self->switcher), screen == SP_SCREEN_MENU);

  adw_window_title_set_title (self->title, notice != NULL ? notice->verdict : title);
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

/* Not before it first opens, which spares the launch. */
static void
fill_menu (GtkMenuButton *button, gpointer model)
{
  gtk_popover_menu_set_menu_model (GTK_POPOVER_MENU (gtk_menu_button_get_popover (button)), model);
}

static void
sp_header_class_init (SpHeaderClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  menu_toggled_signal = g_signal_new ("menu-toggled", SP_TYPE_HEADER, G_SIGNAL_RUN_LAST, 0, NULL,
                                      NULL, NULL, G_TYPE_NONE, 1, G_TYPE_BOOLEAN);

  g_type_ensure (SP_TYPE_MEDAL_ICON);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/sp-header.ui");
  gtk_widget_class_bind_template_child (widget_class, SpHeader, bar);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, switcher);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, medal);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, title);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, narrow_notice);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, back_button);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, pause_button);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, menu_button);
  gtk_widget_class_bind_template_child (widget_class, SpHeader, main_menu);
  gtk_widget_class_bind_template_callback (widget_class, on_menu_toggled);
}

static void
sp_header_init (SpHeader *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->menu_button, fill_menu, self->main_menu, NULL);
}

void
sp_header_open_menu (SpHeader *self)
{
  sp_prepare_popover_for_pad (GTK_WIDGET (self->menu_button));
  gtk_menu_button_popup (self->menu_button);
}

void
sp_header_set_home (SpHeader *self, SpHome *home)
{
  sp_home_attach_switcher (home, self->switcher);
}

void
sp_header_set_context (SpHeader *self, SpContext *context)
{
  self->context = context;
  g_signal_connect_object (sp_context_get_session (context), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
}
