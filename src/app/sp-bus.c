#include "app/sp-bus.h"

#define INTERFACE "org.serpentspath.Game1"

struct _SpBus
{
  GObject parent_instance;

  GDBusConnection *connection;
  char *object_path;
  guint registration;
  SpContext *context;
};

static guint summoned_signal;

G_DEFINE_FINAL_TYPE (SpBus, sp_bus, G_TYPE_OBJECT)

static GVariant *
get_state (SpSession *session)
{
  return g_variant_new ("(@s)", g_variant_new_take_string (sp_session_describe (session)));
}

static GVariant *
list_challenges (SpSession *session)
{
  const GPtrArray *challenges = sp_session_get_challenges (session);
  g_auto (GVariantBuilder) list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("a(sssu)"));

  for (guint i = 0; i < challenges->len; i++)
    {
      const SpRules *each = challenges->pdata[i];

      g_variant_builder_add (&list, "(sssu)", each->id, each->name, each->category, each->stars);
    }
  return g_variant_new ("(a(sssu))", &list);
}

static gboolean
start (SpSession *session, const char *method, GVariant *parameters, GError **error)
{
  const char *id;

  if (g_str_equal (method, "StartChallengeMode"))
    return sp_session_open (session, SP_SCREEN_CHALLENGE_MODE, error);
  if (g_str_equal (method, "StartChallengeSelection"))
    return sp_session_open (session, SP_SCREEN_CHALLENGE_SELECTION, error);

  g_variant_get (parameters, "(&s)", &id);
  if (g_str_equal (method, "SelectChallenge"))
    return sp_session_practise (session, id, error);
  return sp_session_play (session, id, NULL, error);
}

/* Leaving a screen that is not showing has nothing to do. */
static gboolean
leave (SpSession *session, const char *method, GError **error)
{
  SpScreen screen = sp_session_get_screen (session);
  gboolean is_there = g_str_equal (method, "ExitChallengeMode")
                          ? screen == SP_SCREEN_CHALLENGE_MODE
                          : screen == SP_SCREEN_CHALLENGE_SELECTION || screen == SP_SCREEN_PRACTICE;

  return !is_there || sp_session_open (session, SP_SCREEN_MENU, error);
}

static void
on_method_call (GDBusConnection *connection, const char *sender, const char *object_path,
                const char *interface, const char *method, GVariant *parameters,
                GDBusMethodInvocation *invocation, gpointer data)
{
  SpBus *self = data;
  SpSession *session = sp_context_get_session (self->context);
  g_autoptr (GError) error = NULL;
  GVariant *reply = NULL;

  if (g_str_equal (method, "GetState"))
    reply = get_state (session);
  else if (g_str_equal (method, "ListChallenges"))
    reply = list_challenges (session);
  else if (g_str_has_prefix (method, "Exit"))
    leave (session, method, &error);
  else
    {
      /* An editor saves and calls in one breath, before the file's change has been noticed. */
      sp_content_watcher_refresh (sp_context_get_watcher (self->context));
      if (start (session, method, parameters, &error))
        g_signal_emit (self, summoned_signal, 0);
    }

  if (error != NULL)
    g_dbus_method_invocation_return_gerror (invocation, error);
  else
    g_dbus_method_invocation_return_value (invocation, reply);
}

static void
emit (SpBus *self, const char *signal, GVariant *parameters)
{
  g_dbus_connection_emit_signal (self->connection, NULL, self->object_path, INTERFACE, signal,
                                 parameters, NULL);
}

static void
on_screen_entered (SpBus *self, SpScreen screen)
{
  if (screen == SP_SCREEN_CHALLENGE_MODE)
    emit (self, "ChallengeModeStarted", NULL);
  else if (screen == SP_SCREEN_CHALLENGE_SELECTION)
    emit (self, "ChallengeSelectionStarted", NULL);
}

static void
on_run_finished (SpBus *self, const SpReplay *replay)
{
  const SpResult *result = sp_replay_get_result (replay);

  emit (self, "RunFinished",
        g_variant_new ("(sbu)", replay->rules->id, result->winner == 0, result->snakes[0].score));
}

static void
sp_bus_finalize (GObject *object)
{
  SpBus *self = SP_BUS (object);

  if (self->registration != 0)
    g_dbus_connection_unregister_object (self->connection, self->registration);
  g_object_unref (self->connection);
  g_free (self->object_path);

  G_OBJECT_CLASS (sp_bus_parent_class)->finalize (object);
}

static void
sp_bus_class_init (SpBusClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_bus_finalize;
  summoned_signal = g_signal_new ("summoned", SP_TYPE_BUS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);

  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                               INTERFACE ".Error.UnknownId");
  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_BUSY,
                               INTERFACE ".Error.RunInProgress");
  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE,
                               INTERFACE ".Error.Unsuitable");
}

static void
sp_bus_init (SpBus *self)
{
}

SpBus *
sp_bus_new (GDBusConnection *connection, const char *object_path, GError **error)
{
  static const GDBusInterfaceVTable vtable = { .method_call = on_method_call };
  g_autoptr (GBytes) xml = g_resources_lookup_data (SP_RESOURCE_PATH "/" INTERFACE ".xml",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GDBusNodeInfo) node =
      g_dbus_node_info_new_for_xml (g_bytes_get_data (xml, NULL), NULL);
  g_autoptr (SpBus) self = g_object_new (SP_TYPE_BUS, NULL);

  self->connection = g_object_ref (connection);
  self->object_path = g_strdup (object_path);
  self->registration = g_dbus_connection_register_object (
      connection, object_path, node->interfaces[0], &vtable, self, NULL, error);
  return self->registration != 0 ? g_steal_pointer (&self) : NULL;
}

void
sp_bus_set_context (SpBus *self, SpContext *context)
{
  SpSession *session = sp_context_get_session (context);

  self->context = context;
  g_signal_connect_object (session, "entered", G_CALLBACK (on_screen_entered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "run-finished", G_CALLBACK (on_run_finished), self,
                           G_CONNECT_SWAPPED);
}
