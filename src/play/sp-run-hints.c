/* A puzzle's hint: asked for, found on another thread, and kept true as the player moves. */

#include "play/sp-run-private.h"

/* Leaves part of a second for starting the search, clearing it away and drawing the answer. */
#define SEARCH_MILLISECONDS 600

typedef struct
{
  SpReplay *played;
  char *known;
} Question;

static void
free_question (gpointer data)
{
  Question *question = data;

  sp_replay_unref (question->played);
  g_free (question->known);
  g_free (question);
}

static gpointer
find (gconstpointer data, const SpWatcher *watcher)
{
  const Question *question = data;

  return sp_hint_find (question->played, question->known, SEARCH_MILLISECONDS, watcher);
}

static void
on_found (gpointer run, gpointer answer)
{
  SpRun *self = run;
  SpHint *hint = answer;

  self->hint_state = hint != NULL ? SP_HINT_SHOWN : SP_HINT_NOT_FOUND;
  if (hint != NULL)
    {
      g_clear_pointer (&self->hint, sp_hint_free);
      self->hint = hint;
      self->was_hinted = TRUE;
      if (hint->n_undos == 0)
        sp_run_choose_snake (self, hint->snake);
    }
  sp_run_emit (self, SP_RUN_HINT_CHANGED);
}

void
sp_run_ask_for_hint (SpRun *self)
{
  static const SpJob job = { find, free_question, (GDestroyNotify) sp_hint_free };
  Question *question;

  if (self->hint_state == SP_HINT_SEEKING || sp_run_is_sliding (self))
    return;

  question = g_new (Question, 1);
  question->played = sp_run_to_replay (self, NULL);
  question->known = self->hint != NULL ? g_strdup (self->hint->line) : NULL;
  self->hint_state = SP_HINT_SEEKING;
  sp_job_start (&self->hint_search, &job, question, on_found, self);
  sp_run_emit (self, SP_RUN_HINT_CHANGED);
}

void
sp_run_count_undo_toward_hint (SpRun *self)
{
  if (self->hint_state != SP_HINT_SHOWN || self->hint->n_undos == 0)
    sp_run_drop_hint (self);
  else if (--self->hint->n_undos == 0)
    self->chosen = self->hint->snake;
  else
    self->hint->is_lost = FALSE;
}

gboolean
sp_run_can_hint (SpRun *self)
{
  return sp_run_is_puzzle (self)
         && (self->phase == SP_PHASE_READY || self->phase == SP_PHASE_PLAYING
             || sp_run_can_undo (self));
}

SpHintState
sp_run_get_hint_state (SpRun *self)
{
  return self->hint_state;
}

const SpHint *
sp_run_get_hint (SpRun *self)
{
  return self->hint_state == SP_HINT_SHOWN ? self->hint : NULL;
}

gboolean
sp_run_was_hinted (SpRun *self)
{
  return self->was_hinted;
}
