#include "app/sound/sp-sound-player.h"

#include "app/sound/sp-sound-thread-private.h"
#include "config.h"

struct _SpSoundPlayer
{
  GObject parent_instance;

  char *folder;
  gboolean enabled;
  SpSoundThread *thread; /* NULL until the first sound */
};

enum
{
  PROP_ENABLED = 1,
};

G_DEFINE_FINAL_TYPE (SpSoundPlayer, sp_sound_player, G_TYPE_OBJECT)

static void
sp_sound_player_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENABLED)
    g_value_set_boolean (value, SP_SOUND_PLAYER (object)->enabled);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sp_sound_player_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_ENABLED)
    SP_SOUND_PLAYER (object)->enabled = g_value_get_boolean (value);
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
}

static void
sp_sound_player_finalize (GObject *object)
{
  SpSoundPlayer *self = SP_SOUND_PLAYER (object);

#if SP_HAVE_SOUND
  g_clear_pointer (&self->thread, sp_sound_thread_dismiss);
#endif
  g_free (self->folder);

  G_OBJECT_CLASS (sp_sound_player_parent_class)->finalize (object);
}

static void
sp_sound_player_class_init (SpSoundPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = sp_sound_player_get_property;
  object_class->set_property = sp_sound_player_set_property;
  object_class->finalize = sp_sound_player_finalize;

  g_object_class_install_property (
      object_class, PROP_ENABLED,
      g_param_spec_boolean ("enabled", NULL, NULL, TRUE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
}

static void
sp_sound_player_init (SpSoundPlayer *self)
{
  self->enabled = TRUE;
}

SpSoundPlayer *
sp_sound_player_new (const char *folder)
{
  SpSoundPlayer *self = g_object_new (SP_TYPE_SOUND_PLAYER, NULL);

  self->folder = g_strdup (folder);
  return self;
}

void
sp_sound_player_play (SpSoundPlayer *self, const char *name)
{
  g_return_if_fail (SP_IS_SOUND_PLAYER (self));
  g_return_if_fail (name != NULL);

#if SP_HAVE_SOUND
  if (self->enabled)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s.wav", self->folder, name);

      if (self->thread == NULL)
        self->thread = sp_sound_thread_start ();
      sp_sound_thread_play (self->thread, path);
    }
#endif
}
