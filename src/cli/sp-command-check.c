#include "cli/sp-command.h"
#include "content/sp-file-search.h"
#include "content/sp-locations.h"

#include <glib/gi18n.h>
#include <stdio.h>

static void
print_diagnostic (const SpDiagnostic *diagnostic)
{
  g_autofree char *heading = sp_diagnostic_to_string (diagnostic);
  g_autofree char *quote = sp_diagnostic_quote_line (diagnostic);

  fprintf (stderr, "%s\n", heading);
  if (quote != NULL)
    fprintf (stderr, "%s\n", quote);
}

static void
print_summary (const SpContentSources *sources, guint n_problems)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func (g_free);

  sp_find_player_files (sources, files, NULL);
  if (n_problems > 0)
    sp_print_line (ngettext ("Found %u problem.", "Found %u problems.", n_problems), n_problems);
  else if (files->len > 0)
    sp_print_line (ngettext ("No problems in %u file.", "No problems in %u files.", files->len),
                   files->len);
  else if (sources->player != NULL)
    sp_print_line (_ ("There are no content files in “%s” yet."), sources->player);
  else
    sp_print_line ("%s", _ ("There are no content files there. Their names end in .json."));
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autofree char *shipped = sp_locate_shipped ("content");
  g_autofree char *player = invocation->operands[0] == NULL ? sp_locate_player_content () : NULL;
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) paths = NULL;
  g_autoptr (SpCatalog) catalog = NULL;
  g_autoptr (GPtrArray) diagnostics = NULL;
  SpContentSources sources;

  if (invocation->content_paths != NULL)
    g_strv_builder_addv (builder, (const char **) invocation->content_paths);
  g_strv_builder_addv (builder, (const char **) invocation->operands);
  paths = g_strv_builder_end (builder);
  sources = (SpContentSources){ shipped, player, (const char *const *) paths };

  catalog = sp_catalog_load (&sources, NULL);
  diagnostics = sp_catalog_check (catalog);
  for (guint i = 0; i < diagnostics->len; i++)
    print_diagnostic (diagnostics->pdata[i]);
  print_summary (&sources, diagnostics->len);
  return sp_diagnostics_count_errors (diagnostics) > 0 ? SP_EXIT_FAILED : SP_EXIT_OK;
}

const SpCommand sp_command_check = {
  .name = "check",
  .operands = N_ ("[PATH…]"),
  .summary = N_ ("Find the problems in content files; by default, in your own"),
  .max_operands = G_MAXUINT,
  .run = run,
};
