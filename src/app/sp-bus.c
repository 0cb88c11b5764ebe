#include "app/sp-bus.h"

#define INTERFACE "org.serpentspath.Game1"

struct _SpBus
{
  GApplication *application;
  GDBusConnection *connection;
  char *object_path;
  guint registration;
  SpContext *context;
};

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
        g_application_activate (self->application);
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

void
sp_bus_free (SpBus *self)
{
  if (self->context != NULL)
    g_signal_handlers_disconnect_by_data (sp_context_get_session (self->context), self);
  if (self->registration != 0)
    g_dbus_connection_unregister_object (self->connection, self->registration);
  g_object_unref (self->connection);
  g_free (self->object_path);
  g_free (self);
}

SpBus *
sp_bus_new (GApplication *application, GDBusConnection *connection, const char *object_path,
            GError **error)
{
  static const GDBusInterfaceVTable vtable = { .method_call = on_method_call };
  g_autoptr (GBytes) xml = g_resources_lookup_data (SP_RESOURCE_PATH "/" INTERFACE ".xml",
                                                    G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GDBusNodeInfo) node =
      g_dbus_node_info_new_for_xml (g_bytes_get_data (xml, NULL), NULL);
  SpBus *self = g_new0 (SpBus, 1);

  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_UNKNOWN_ID,
                               INTERFACE ".Error.UnknownId");
  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_BUSY,
                               INTERFACE ".Error.RunInProgress");
  g_dbus_error_register_error (SP_SESSION_ERROR, SP_SESSION_ERROR_UNSUITABLE,
                               INTERFACE ".Error.Unsuitable");

  self->application = application;
  self->connection = g_object_ref (connection);
  self->object_path = g_strdup (object_path);
  self->registration = g_dbus_connection_register_object (
      connection, object_path, node->interfaces[0], &vtable, self, NULL, error);
  if (self->registration == 0)
    g_clear_pointer (&self, sp_bus_free);
  return self;
}

void
sp_bus_set_context (SpBus *self, SpContext *context)
{
  SpSession *session = sp_context_get_session (context);

  self->context = context;
  g_signal_connect_swapped (session, "entered", G_CALLBACK (on_screen_entered), self);
  g_signal_connect_swapped (session, "run-finished", G_CALLBACK (on_run_finished), self);
}
