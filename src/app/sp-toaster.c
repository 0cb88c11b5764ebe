#include "app/sp-toaster.h"

#include "app/compat/sp-compat.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

struct _SpToaster
{
  AdwBin parent_instance;

  SpSession *session;
  GQueue unlocks;    /* of AdwToast, waiting their turn */
  AdwToast *message; /* answers what the player has just done, so it goes first */
  AdwToast *shown;   /* weak */
  gint64 slide_ends_at;
  guint frame_callback;
};

G_DEFINE_FINAL_TYPE (SpToaster, sp_toaster, ADW_TYPE_BIN)

static gboolean
is_board_moving (SpSession *session)
{
  SpRun *run = sp_session_get_run (session);

  return run != NULL
         && (sp_run_get_phase (run) == SP_PHASE_PLAYING
             || sp_run_get_phase (run) == SP_PHASE_RESUMING);
}

static void update (SpToaster *self);

static gboolean
on_frame (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  SpToaster *self = SP_TOASTER (widget);

  if (gdk_frame_clock_get_frame_time (clock) < self->slide_ends_at)
    return G_SOURCE_CONTINUE;

  self->frame_callback = 0;
  update (self);
  return G_SOURCE_REMOVE;
}

/* No toast is added or dismissed while another slides in or out. */
static void
wait_for_slide (SpToaster *self)
{
  self->slide_ends_at = g_get_monotonic_time () + SP_TOAST_SLIDE_TIME;
  if (self->frame_callback == 0)
    self->frame_callback = gtk_widget_add_tick_callback (GTK_WIDGET (self), on_frame, NULL, NULL);
}

static void
on_dismissed (SpToaster *self)
{
  g_clear_weak_pointer (&self->shown);
  wait_for_slide (self);
}

static void
update (SpToaster *self)
{
  gboolean must_clear = is_board_moving (self->session);
  AdwToast *next;

  if (self->frame_callback != 0)
    return;

  if (self->shown != NULL && (must_clear || self->message != NULL))
    adw_toast_dismiss (self->shown);
  else if (self->shown == NULL && !must_clear)
    {
      next = self->message != NULL ? g_steal_pointer (&self->message)
                                   : g_queue_pop_head (&self->unlocks);
      if (next == NULL)
        return;

      g_set_weak_pointer (&self->shown, next);
      g_signal_connect_object (next, "dismissed", G_CALLBACK (on_dismissed), self,
                               G_CONNECT_SWAPPED);
      adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))), next);
      wait_for_slide (self);
    }
}

static AdwToast *
new_toast (const char *text)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

static void
add_unlock (SpToaster *self, const char *text, const char *action)
{
  AdwToast *toast = new_toast (text);

  adw_toast_set_button_label (toast, _ ("_View"));
  adw_toast_set_action_name (toast, action);
  g_queue_push_tail (&self->unlocks, toast);
  update (self);
}

static void
on_message (SpToaster *self, const char *text)
{
  g_clear_object (&self->message);
  self->message = new_toast (text);
  update (self);
}

static void
on_rewarded (SpToaster *self, const SpOutcome *outcome)
{
  guint n_won = outcome->achievements->len;

  if (n_won > 0)
    {
      const SpAchievement *first = outcome->achievements->pdata[0];
      g_autofree char *text =
          n_won == 1
              ? g_strdup_printf (_ ("Achievement won: %s"), sp_translate_content (first->name))
              : g_strdup_printf (ngettext ("%u achievement won", "%u achievements won", n_won),
                                 n_won);

      add_unlock (self, text, "win.achievements");
    }
  for (guint i = 0; i < outcome->themes->len; i++)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Theme unlocked: %s"),
                           sp_translate_content (((SpTheme *) outcome->themes->pdata[i])->name));

      add_unlock (self, text, "win.preferences");
    }
}

static void
sp_toaster_dispose (GObject *object)
{
  SpToaster *self = SP_TOASTER (object);

  g_queue_clear_full (&self->unlocks, g_object_unref);
  g_clear_object (&self->message);
  /* The overlay dismisses its toast as it goes. */
  if (self->shown != NULL)
    g_signal_handlers_disconnect_by_data (self->shown, self);
  g_clear_weak_pointer (&self->shown);

  G_OBJECT_CLASS (sp_toaster_parent_class)->dispose (object);
}

static void
sp_toaster_class_init (SpToasterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = sp_toaster_dispose;
}

static void
sp_toaster_init (SpToaster *self)
{
}

void
sp_toaster_set_context (SpToaster *self, SpContext *context)
{
  self->session = sp_context_get_session (context);
  g_signal_connect_object (context, "message", G_CALLBACK (on_message), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "rewarded", G_CALLBACK (on_rewarded), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}
