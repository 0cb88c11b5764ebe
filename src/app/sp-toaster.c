#include "app/sp-toaster.h"

#include "content/sp-translate.h"

#include <glib/gi18n.h>

struct _SpToaster
{
  AdwBin parent_instance;

  SpSession *session;
  GQueue waiting;  /* of AdwToast */
  AdwToast *shown; /* weak */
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

static void
on_dismissed (SpToaster *self)
{
  g_clear_weak_pointer (&self->shown);
  update (self);
}

static void
update (SpToaster *self)
{
  if (is_board_moving (self->session))
    {
      if (self->shown != NULL)
        adw_toast_dismiss (self->shown);
    }
  else if (self->shown == NULL && !g_queue_is_empty (&self->waiting))
    {
      g_set_weak_pointer (&self->shown, g_queue_pop_head (&self->waiting));
      g_signal_connect_object (self->shown, "dismissed", G_CALLBACK (on_dismissed), self,
                               G_CONNECT_SWAPPED);
      adw_toast_overlay_add_toast (ADW_TOAST_OVERLAY (adw_bin_get_child (ADW_BIN (self))),
                                   self->shown);
    }
}

static void
add (SpToaster *self, const char *text, const char *action)
{
  g_autofree char *markup = g_markup_escape_text (text, -1);
  AdwToast *toast = adw_toast_new (markup);

  if (action != NULL)
    {
      adw_toast_set_button_label (toast, _ ("_View"));
      adw_toast_set_action_name (toast, action);
    }
  g_queue_push_tail (&self->waiting, toast);
  update (self);
}

static void
on_message (SpToaster *self, const char *text)
{
  add (self, text, NULL);
  /* It answers something that the player has just done, so it does not wait its turn. */
  if (self->shown != NULL && !g_queue_is_empty (&self->waiting))
    adw_toast_dismiss (self->shown);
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

      add (self, text, "win.achievements");
    }
  for (guint i = 0; i < outcome->themes->len; i++)
    {
      g_autofree char *text =
          g_strdup_printf (_ ("Theme unlocked: %s"),
                           sp_translate_content (((SpTheme *) outcome->themes->pdata[i])->name));

      add (self, text, "win.preferences");
    }
}

static void
sp_toaster_dispose (GObject *object)
{
  SpToaster *self = SP_TOASTER (object);

  g_queue_clear_full (&self->waiting, g_object_unref);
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
