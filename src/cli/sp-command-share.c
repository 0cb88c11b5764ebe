#include "cli/sp-command.h"
#include "content/sp-share-code.h"

#include <glib/gi18n.h>

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpRules) rules = sp_invocation_find_rules (invocation, invocation->operands[0]);
  g_autofree char *code = NULL;

  if (rules == NULL)
    return SP_EXIT_FAILED;

  code = sp_rules_to_share_code (rules);
  sp_print_line ("%s", code);
  return SP_EXIT_OK;
}

const SpCommand sp_command_share = {
  .name = "share",
  .operands = N_ ("ID"),
  .summary = N_ ("Print a one-line code that gives someone a difficulty or challenge"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
