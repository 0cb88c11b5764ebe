#include "app/sp-application.h"
#include "cli/sp-cli.h"
#include "content/sp-locations.h"

#include <glib/gi18n.h>
#include <locale.h>

static void
set_up_translations (void)
{
  g_autofree char *folder = sp_locate_translations ();

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

static int
run_application (int argc, char **argv)
{
  g_autofree char *names = sp_cli_list_commands ();
  g_autofree char *help = sp_cli_describe_commands ();

  return sp_application_run (argc, argv, names, help);
}

int
main (int argc, char **argv)
{
  set_up_translations ();

  if (argc > 1 && sp_cli_is_command (argv[1]))
    return sp_cli_run (argc, argv);
  return run_application (argc, argv);
}
