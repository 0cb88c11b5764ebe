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

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
find_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const SpWatcher watcher = { .is_cancelled = is_cancelled, .data = cancellable };
  const Question *question = data;
  SpHint *hint = sp_hint_find (question->played, question->known, SEARCH_MILLISECONDS, &watcher);

  g_task_return_pointer (task, hint, hint != NULL ? (GDestroyNotify) sp_hint_free : NULL);
}

static void
on_found (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) cancelled = NULL;
  SpHint *hint = g_task_propagate_pointer (G_TASK (result), &cancelled);
  SpRun *self = data;

  /* The run may be gone. */
  if (cancelled != NULL)
    return;

  g_clear_object (&self->hint_search);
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
  g_autoptr (GTask) task = NULL;
  Question *question;

  if (self->hint_state == SP_HINT_SEEKING || sp_run_is_sliding (self))
    return;

  question = g_new (Question, 1);
  question->played = sp_run_to_replay (self, NULL);
  question->known = self->hint != NULL ? g_strdup (self->hint->line) : NULL;
  self->hint_search = g_cancellable_new ();
  self->hint_state = SP_HINT_SEEKING;

  task = g_task_new (NULL, self->hint_search, on_found, self);
  g_task_set_task_data (task, question, free_question);
  g_task_run_in_thread (task, find_in_thread);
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
