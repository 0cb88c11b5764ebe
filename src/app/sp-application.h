/* The program with a window: its command line, its one instance, and its life from start to end. */

#pragma once

/* Returns the exit status. @command_names and @command_help tell of the commands that need no
 * display: in a line, and for --help. */
int sp_application_run (int argc, char **argv, const char *command_names, const char *command_help);
