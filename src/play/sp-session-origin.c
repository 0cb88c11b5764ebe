/* Keeps what a run was taken over from, so that leaving it can lead back there. */

#include "play/sp-session-private.h"

void
sp_session_origin_free (SpSessionOrigin *origin)
{
  sp_run_report_clear (&origin->report);
  sp_launch_clear (&origin->launch);
  g_clear_object (&origin->run);
  g_clear_object (&origin->playback);
  g_free (origin);
}

/* Once a rewound run has a result of its own, the loss that it came from is of no more interest. */
static GSList *
get_origins_in_force (SpSession *self)
{
  const SpSessionOrigin *latest = self->origins != NULL ? self->origins->data : NULL;
  gboolean is_replaced = latest != NULL && latest->playback == NULL && self->run != NULL
                         && sp_run_get_phase (self->run) == SP_PHASE_OVER;

  return is_replaced ? self->origins->next : self->origins;
}

static SpSessionOrigin *
take_latest (SpSession *self)
{
  SpSessionOrigin *origin = self->origins->data;

  self->origins = g_slist_delete_link (self->origins, self->origins);
  return origin;
}

void
sp_session_push_origin (SpSession *self)
{
  SpSessionOrigin *origin = g_new0 (SpSessionOrigin, 1);

  origin->screen = self->screen;
  g_set_object (&origin->playback, self->playback);
  if (g_set_object (&origin->run, self->run))
    {
      origin->launch = sp_launch_copy (&self->launch);
      origin->report = self->report;
      origin->next_challenge_at = self->next_challenge_at;
      self->report = (SpRunReport){ 0 };
    }
  if (get_origins_in_force (self) != self->origins)
    sp_session_origin_free (take_latest (self));
  self->origins = g_slist_prepend (self->origins, origin);
}

gboolean
sp_session_has_origin (SpSession *self)
{
  return get_origins_in_force (self) != NULL;
}

SpSessionOrigin *
sp_session_pop_origin (SpSession *self)
{
  if (get_origins_in_force (self) != self->origins)
    sp_session_origin_free (take_latest (self));
  return self->origins != NULL ? take_latest (self) : NULL;
}

void
sp_session_forget_origins (SpSession *self)
{
  g_clear_slist (&self->origins, (GDestroyNotify) sp_session_origin_free);
}
