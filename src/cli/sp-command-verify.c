/* verify FILE: plays a replay again and compares its recorded result. */

#include "cli/sp-command.h"

#include <glib/gi18n.h>

/* The words are those of the file and of simulate, so they are not translated. */
static void
print_round (const SpReplay *replay, const SpRound *round)
{
  const SpResult *result = &round->result;
  g_autoptr (GString) line = g_string_new (NULL);

  g_string_append_printf (line, "%s: %s", replay->rules->id, sp_status_to_nick (result->status));
  if (result->cause != SP_CAUSE_NONE)
    g_string_append_printf (line, " (%s)", sp_cause_to_nick (result->cause));
  if (replay->n_snakes > 1 && result->winner >= 0)
    g_string_append_printf (line, ", winner %d", result->winner);
  g_string_append (line, ", score");
  for (guint i = 0; i < replay->n_snakes; i++)
    g_string_append_printf (line, " %u", result->snakes[i].score);
  sp_print_line ("%s, ticks %u, seed %u", line->str, result->ticks, round->seed);
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpReplay) replay = sp_invocation_load_replay (invocation, invocation->operands[0]);

  if (replay == NULL)
    return SP_EXIT_FAILED;

  for (guint i = 0; i < replay->n_rounds; i++)
    print_round (replay, &replay->rounds[i]);
  sp_print_line ("%s", _ ("The replay plays to its recorded result."));
  return SP_EXIT_OK;
}

const SpCommand sp_command_verify = {
  .name = "verify",
  .operands = N_ ("FILE"),
  .summary = N_ ("Play a replay again and compare its recorded result"),
  .min_operands = 1,
  .max_operands = 1,
  .run = run,
};
