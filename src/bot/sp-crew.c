#include "bot/sp-crew.h"

/* Fewer are done sooner than a thread wakes. */
#define PARTS_A_MEMBER 2

struct SpCrew
{
  guint size;
  SpCrewFunc func;
  gpointer data;
  GPtrArray *threads;

  GMutex lock; /* guards the rest */
  GCond has_parts;
  GCond is_done;
  guint n_members;
  guint n_parts;
  guint n_begun;
  guint n_done;
  gboolean dismissed;
};

SpCrew *
sp_crew_new (guint size, SpCrewFunc func, gpointer data)
{
  SpCrew *crew = g_new (SpCrew, 1);

  *crew = (SpCrew){ size, func, data, g_ptr_array_new (), .n_members = 1 };
  g_mutex_init (&crew->lock);
  g_cond_init (&crew->has_parts);
  g_cond_init (&crew->is_done);
  return crew;
}

void
sp_crew_free (SpCrew *crew)
{
  g_mutex_lock (&crew->lock);
  crew->dismissed = TRUE;
  g_cond_broadcast (&crew->has_parts);
  g_mutex_unlock (&crew->lock);
  for (guint i = 0; i < crew->threads->len; i++)
    g_thread_join (crew->threads->pdata[i]);

  g_ptr_array_unref (crew->threads);
  g_mutex_clear (&crew->lock);
  g_cond_clear (&crew->has_parts);
  g_cond_clear (&crew->is_done);
  g_free (crew);
}

/* With the lock held. */
static void
do_parts (SpCrew *crew, guint member)
{
  while (crew->n_begun < crew->n_parts)
    {
      guint part = crew->n_begun++;

      g_mutex_unlock (&crew->lock);
      crew->func (part, member, crew->data);
      g_mutex_lock (&crew->lock);
      if (++crew->n_done == crew->n_parts)
        g_cond_signal (&crew->is_done);
    }
}

static gpointer
serve (gpointer data)
{
  SpCrew *crew = data;
  guint member;

  g_mutex_lock (&crew->lock);
  member = crew->n_members++;
  while (!crew->dismissed)
    {
      do_parts (crew, member);
      if (!crew->dismissed)
        g_cond_wait (&crew->has_parts, &crew->lock);
    }
  g_mutex_unlock (&crew->lock);
  return NULL;
}

void
sp_crew_run (SpCrew *crew, guint n_parts)
{
  guint n_wanted = MIN (crew->size, n_parts / PARTS_A_MEMBER);

  while (crew->threads->len + 1 < MIN (n_wanted, crew->size))
    {
      GThread *thread = g_thread_try_new ("solver", serve, crew, NULL);

      if (thread != NULL)
        g_ptr_array_add (crew->threads, thread);
      else
        crew->size = crew->threads->len + 1;
    }

  g_mutex_lock (&crew->lock);
  crew->n_parts = n_parts;
  crew->n_begun = 0;
  crew->n_done = 0;
  for (guint i = 1; i < n_wanted; i++)
    g_cond_signal (&crew->has_parts);
  do_parts (crew, 0);
  while (crew->n_done < n_parts)
    g_cond_wait (&crew->is_done, &crew->lock);
  g_mutex_unlock (&crew->lock);
}
