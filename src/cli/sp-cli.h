/* The commands that need no display. */

#pragma once

#include <glib.h>

gboolean sp_cli_is_command (const char *name);

/* Runs the command named by argv[1] and returns the exit status. */
int sp_cli_run (int argc, char **argv);

/* Their names, separated by commas. */
char *sp_cli_list_commands (void);
/* A line for each, for --help. */
char *sp_cli_describe_commands (void);
