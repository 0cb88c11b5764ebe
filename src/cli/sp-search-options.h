/* What the commands that run the solver share. */

#pragma once

#include "bot/sp-solver.h"
#include "cli/sp-command.h"

/* Reads --seconds, whose @text may be NULL. FALSE after saying why. */
gboolean sp_parse_seconds (SpInvocation *invocation, const char *text, guint fallback,
                           guint *milliseconds);
/* A sentence for a verdict other than solved. */
const char *sp_describe_no_line (SpVerdict verdict);
