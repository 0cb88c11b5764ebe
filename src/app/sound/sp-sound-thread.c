#include "app/sound/sp-sound-thread-private.h"

#include <dlfcn.h>
#include <gsound.h>

/* A sound that is later than this no longer belongs to what the player sees. */
#define LONGEST_DELAY_US (G_USEC_PER_SEC / 2)
#define MOST_WAITING 8

struct _SpSoundThread
{
  GAsyncQueue *requests;
  GSoundContext *context; /* NULL while there is no server */
};

typedef struct
{
  char *path; /* NULL ends the thread */
  gint64 asked_at;
} Request;

typedef void (*AlsaErrorHandler) (const char *file, int line, const char *function, int code,
                                  const char *format, ...);

static void
free_request (Request *request)
{
  g_free (request->path);
  g_free (request);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Request, free_request)

static void
ignore_alsa_error (const char *file, int line, const char *function, int code, const char *format,
                   ...)
{
}

/* With no sound card, ALSA prints eight lines for every sound. GSound loads it as a plug-in, if at
 * all, so it is looked up, and stays loaded to keep the handler. */
static void
silence_alsa (void)
{
  void *alsa = dlopen ("libasound.so.2", RTLD_LAZY);
  int (*set_handler) (AlsaErrorHandler) =
      alsa != NULL ? dlsym (alsa, "snd_lib_error_set_handler") : NULL;

  if (set_handler != NULL)
    set_handler (ignore_alsa_error);
}

static void
play (SpSoundThread *self, const char *path)
{
  g_autoptr (GError) error = NULL;

  if (self->context == NULL)
    self->context = gsound_context_new (NULL, &error);
  if (self->context != NULL
      && gsound_context_play_simple (self->context, NULL, &error, GSOUND_ATTR_MEDIA_FILENAME, path,
                                     GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    return;

  /* The next sound connects afresh: a server may have started by then. */
  g_clear_object (&self->context);
  g_debug ("Could not play %s: %s", path, error->message);
}

static gpointer
run (gpointer data)
{
  SpSoundThread *self = data;

  silence_alsa ();
  for (gint64 ready_at = g_get_monotonic_time ();;)
    {
      g_autoptr (Request) request = g_async_queue_pop (self->requests);

      if (request->path == NULL)
        break;
      if (g_get_monotonic_time () - MAX (request->asked_at, ready_at) < LONGEST_DELAY_US)
        play (self, request->path);
    }

  g_clear_object (&self->context);
  g_async_queue_unref (self->requests);
  g_free (self);
  return NULL;
}

static void
push_request (SpSoundThread *self, const char *path)
{
  /* The thread may free itself before the push returns. */
  g_autoptr (GAsyncQueue) requests = g_async_queue_ref (self->requests);
  Request *request = g_new (Request, 1);

  *request = (Request){ g_strdup (path), g_get_monotonic_time () };
  g_async_queue_push (requests, request);
}

SpSoundThread *
sp_sound_thread_start (void)
{
  SpSoundThread *self = g_new0 (SpSoundThread, 1);

  self->requests = g_async_queue_new ();
  g_thread_unref (g_thread_new ("sound", run, self));
  return self;
}

void
sp_sound_thread_play (SpSoundThread *self, const char *path)
{
  if (g_async_queue_length (self->requests) < MOST_WAITING)
    push_request (self, path);
}

void
sp_sound_thread_dismiss (SpSoundThread *self)
{
  push_request (self, NULL);
}
