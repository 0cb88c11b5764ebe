#include "cli/sp-cli.h"

#include "cli/sp-command.h"
#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>

static const SpCommand *const commands[] = {
  &sp_command_list,   &sp_command_show,     &sp_command_check,   &sp_command_simulate,
  &sp_command_solve,  &sp_command_rate,     &sp_command_balance, &sp_command_verify,
  &sp_command_render, &sp_command_progress, &sp_command_share,   NULL,
};

static const SpCommand *
find_command (const char *name)
{
  for (gsize i = 0; commands[i] != NULL; i++)
    if (g_str_equal (commands[i]->name, name))
      return commands[i];
  return NULL;
}

gboolean
sp_cli_is_command (const char *name)
{
  return find_command (name) != NULL;
}

char *
sp_cli_list_commands (void)
{
  GString *names = g_string_new (NULL);

  for (gsize i = 0; commands[i] != NULL; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", commands[i]->name);
  return g_string_free (names, FALSE);
}

char *
sp_cli_describe_commands (void)
{
  GString *text = g_string_new (_ ("Commands, which need no display and each take --help:"));

  for (gsize i = 0; commands[i] != NULL; i++)
    g_string_append_printf (text, "\n  %-10s %s", commands[i]->name, _ (commands[i]->summary));
  return g_string_free (text, FALSE);
}

static void
clear_invocation (SpInvocation *invocation)
{
  g_clear_pointer (&invocation->catalog, sp_catalog_unref);
  g_clear_pointer (&invocation->content_paths, g_strfreev);
  g_clear_pointer (&invocation->operands, g_strfreev);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (SpInvocation, clear_invocation)

static SpExitStatus
check_and_run (SpInvocation *invocation)
{
  const SpCommand *command = invocation->command;
  guint n_operands = g_strv_length (invocation->operands);

  if (n_operands < command->min_operands)
    return sp_invocation_fail (invocation, SP_EXIT_USAGE, _ ("Missing %s. Try --help."),
                               _ (command->operands));
  if (n_operands > command->max_operands)
    return sp_invocation_fail (invocation, SP_EXIT_USAGE, _ ("Did not expect “%s”. Try --help."),
                               invocation->operands[command->max_operands]);
  for (GStrv path = invocation->content_paths; path != NULL && *path != NULL; path++)
    if (!g_file_test (*path, G_FILE_TEST_EXISTS))
      return sp_invocation_fail (invocation, SP_EXIT_FAILED, _ ("There is no file or folder “%s”."),
                                 *path);

  return command->run (invocation);
}

int
sp_cli_run (int argc, char **argv)
{
  const SpCommand *command = find_command (argv[1]);
  g_auto (SpInvocation) invocation = { .command = command };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *full_name = g_strconcat (SP_PROGRAM_NAME " ", command->name, NULL);
  g_autoptr (GError) error = NULL;
  SpExitStatus status = SP_EXIT_OK;
  gboolean version = FALSE;
  const GOptionEntry common_options[] = {
    { "content", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation.content_paths,
      N_ ("Lay this file or folder over the content"), N_ ("PATH") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &version, N_ ("Show the version"), NULL },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &invocation.operands, NULL,
      command->operands },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (full_name);
  g_option_context_set_summary (context, _ (command->summary));
  if (command->options != NULL)
    g_option_context_add_main_entries (context, command->options, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common_options, GETTEXT_PACKAGE);

  argc--;
  argv++;
  if (!g_option_context_parse (context, &argc, &argv, &error))
    return sp_invocation_fail (&invocation, SP_EXIT_USAGE, "%s", error->message);
  if (invocation.operands == NULL)
    invocation.operands = g_new0 (char *, 1);

  if (version)
    sp_print_line ("%s %s", SP_PROGRAM_NAME, SP_VERSION);
  else
    status = check_and_run (&invocation);
  if (ferror (stdout))
    return sp_invocation_fail (&invocation, SP_EXIT_FAILED, _ ("Could not write the output."));
  return status;
}
