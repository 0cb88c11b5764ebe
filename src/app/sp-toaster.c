#include "app/sp-toaster.h"

#include "app/compat/sp-compat.h"
#include "play/sp-result-words.h"

#define SHOWN_SECONDS 5

struct _SpToaster
{
  AdwBin parent_instance;

  SpSession *session;
  SpScreen screen; /* on which the toast came */
  guint timeout;

  GtkLabel *text;
  GtkWidget *view_button;
};

G_DEFINE_FINAL_TYPE (SpToaster, sp_toaster, ADW_TYPE_BIN)

static gboolean
shows_run (SpSession *session)
{
  return sp_session_get_run (session) != NULL && sp_session_get_playback (session) == NULL;
}

static void
dismiss (SpToaster *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
}

static gboolean
on_timeout (gpointer data)
{
  SpToaster *self = data;

  self->timeout = 0;
  dismiss (self);
  return G_SOURCE_REMOVE;
}

static void
start_timeout (SpToaster *self)
{
  g_clear_handle_id (&self->timeout, g_source_remove);
  if (gtk_widget_get_visible (GTK_WIDGET (self)))
    self->timeout = g_timeout_add_seconds (SHOWN_SECONDS, on_timeout, self);
}

/* @action, for the View button, may be NULL. */
static void
show (SpToaster *self, const char *text, const char *action)
{
  if (shows_run (self->session))
    return;

  self->screen = sp_session_get_screen (self->session);
  gtk_label_set_text (self->text, text);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->view_button), action);
  gtk_widget_set_visible (self->view_button, action != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  sp_announce (GTK_WIDGET (self), text);
  start_timeout (self);
}

static void
on_message (SpToaster *self, const char *text)
{
  show (self, text, NULL);
}

static void
on_rewarded (SpToaster *self, const SpOutcome *outcome)
{
  g_autofree char *unlocks = sp_describe_unlocks (outcome);

  if (unlocks != NULL)
    show (self, unlocks, outcome->achievements->len > 0 ? "win.achievements" : "win.preferences");
}

static void
follow_session (SpToaster *self)
{
  if (shows_run (self->session) || sp_session_get_screen (self->session) != self->screen)
    dismiss (self);
}

static void
sp_toaster_dispose (GObject *object)
{
  g_clear_handle_id (&SP_TOASTER (object)->timeout, g_source_remove);

  G_OBJECT_CLASS (sp_toaster_parent_class)->dispose (object);
}

static void
sp_toaster_class_init (SpToasterClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_toaster_dispose;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/sp-toaster.ui");
  gtk_widget_class_bind_template_child (widget_class, SpToaster, text);
  gtk_widget_class_bind_template_child (widget_class, SpToaster, view_button);
  gtk_widget_class_bind_template_callback (widget_class, dismiss);
}

static void
sp_toaster_init (SpToaster *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_toaster_set_context (SpToaster *self, SpContext *context)
{
  GtkEventController *pointer = gtk_event_controller_motion_new ();

  /* The page grows as the strip goes, which must not happen under a pointer that is taking aim. */
  g_signal_connect_object (pointer, "motion", G_CALLBACK (start_timeout), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (gtk_widget_get_parent (GTK_WIDGET (self)), pointer);

  self->session = sp_context_get_session (context);
  g_signal_connect_object (context, "message", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "rewarded", G_CALLBACK (on_rewarded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (follow_session), self,
                           G_CONNECT_SWAPPED);
}
