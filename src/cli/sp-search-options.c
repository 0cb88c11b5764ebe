#include "cli/sp-search-options.h"

#include <glib/gi18n.h>

#define MAX_SECONDS 86400

gboolean
sp_parse_seconds (SpInvocation *invocation, const char *text, guint fallback, guint *milliseconds)
{
  char *end = NULL;
  double seconds = text != NULL ? g_ascii_strtod (text, &end) : fallback;

  if (seconds > 0 && seconds <= MAX_SECONDS && (end == NULL || *end == '\0'))
    {
      *milliseconds = MAX ((guint) (seconds * 1000), 1);
      return TRUE;
    }
  sp_invocation_fail (invocation, SP_EXIT_USAGE,
                      _ ("%s takes a number above 0 and up to %u, not “%s”."), "--seconds",
                      MAX_SECONDS, text);
  return FALSE;
}

const char *
sp_describe_no_line (SpVerdict verdict)
{
  return verdict == SP_VERDICT_UNSOLVABLE
             ? _ ("Cannot be won.")
             : _ ("Not known: no winning line was found in the time and memory allowed.");
}
