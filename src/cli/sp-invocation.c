#include "cli/sp-command.h"
#include "config.h"
#include "content/sp-locations.h"
#include "content/sp-share-code.h"
#include "play/sp-lookup.h"
#include "json/sp-json-io.h"

#include <glib/gi18n.h>
#include <stdio.h>

const SpCatalog *
sp_invocation_get_catalog (SpInvocation *invocation)
{
  if (invocation->catalog == NULL)
    {
      g_autofree char *shipped = sp_locate_shipped ("content");
      g_autofree char *player = sp_locate_player_content ();
      const SpContentSources sources = { shipped, player,
                                         (const char *const *) invocation->content_paths };
      const GPtrArray *diagnostics;

      invocation->catalog = sp_catalog_load (&sources, NULL);
      diagnostics = sp_catalog_get_diagnostics (invocation->catalog);
      for (guint i = 0; i < diagnostics->len; i++)
        {
          g_autofree char *line = sp_diagnostic_to_string (diagnostics->pdata[i]);

          fprintf (stderr, "%s\n", line);
        }
    }
  return invocation->catalog;
}

SpRules *
sp_invocation_find_rules (SpInvocation *invocation, const char *id)
{
  g_autoptr (GError) error = NULL;
  SpRules *rules = sp_is_share_code (id)
                       ? sp_rules_from_share_code (id, &error)
                       : sp_look_up_rules (sp_invocation_get_catalog (invocation), id, &error);

  if (rules == NULL)
    sp_invocation_fail (invocation, SP_EXIT_FAILED, "%s", error->message);
  return rules;
}

SpRules *
sp_invocation_find_solo_rules (SpInvocation *invocation, const char *id)
{
  g_autoptr (SpRules) rules = sp_invocation_find_rules (invocation, id);

  if (rules == NULL || sp_rules_count_snakes (rules) == 1)
    return g_steal_pointer (&rules);

  sp_invocation_fail (invocation, SP_EXIT_FAILED,
                      _ ("“%s” is for several snakes, and this command plays one."), rules->id);
  return NULL;
}

SpReplay *
sp_invocation_load_replay (SpInvocation *invocation, const char *path)
{
  g_autoptr (GError) error = NULL;
  SpReplay *replay = sp_replay_load (path, &error);

  if (replay == NULL)
    sp_invocation_fail (invocation, SP_EXIT_FAILED, "%s: %s", path, error->message);
  return replay;
}

gboolean
sp_invocation_parse_number (SpInvocation *invocation, const char *option, const char *text,
                            guint min, guint max, guint *value)
{
  guint64 number;

  if (text == NULL)
    return TRUE;
  if (!g_ascii_string_to_unsigned (text, 10, min, max, &number, NULL))
    {
      sp_invocation_fail (invocation, SP_EXIT_USAGE,
                          _ ("%s takes a whole number from %u to %u, not “%s”."), option, min, max,
                          text);
      return FALSE;
    }
  *value = (guint) number;
  return TRUE;
}

SpExitStatus
sp_invocation_fail (SpInvocation *invocation, SpExitStatus status, const char *format, ...)
{
  g_autofree char *message = NULL;
  va_list arguments;

  va_start (arguments, format);
  message = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  fprintf (stderr, "%s %s: %s\n", SP_PROGRAM_NAME, invocation->command->name, message);
  return status;
}

void
sp_print_line (const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  vprintf (format, arguments);
  va_end (arguments);
  putchar ('\n');
  fflush (stdout);
}

void
sp_print_json (JsonNode *node, gboolean pretty)
{
  g_autofree char *text = sp_json_to_string (node, pretty);

  sp_print_line ("%s", text);
}
