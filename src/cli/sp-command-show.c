#include "cli/sp-command.h"
#include "codec/sp-rules-codec.h"

#include <glib/gi18n.h>

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpRules) rules = sp_invocation_find_rules (invocation, invocation->operands[0]);
  g_autoptr (JsonNode) entry = NULL;

  if (rules == NULL)
    return SP_EXIT_FAILED;

  entry = sp_rules_to_json (rules);
  sp_print_json (entry, TRUE);
  return SP_EXIT_OK;
}

const SpCommand sp_command_show = {
  .name = "show",
  .operands = N_ ("ID"),
  .summary = N_ ("Print the rules of a difficulty or challenge, after layers and defaults"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
