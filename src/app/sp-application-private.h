/* Shared by sp-application.c and sp-command-line.c. */

#pragma once

#include "app/sp-bus.h"
#include "app/sp-ticker.h"
#include "app/sp-window.h"

#define SP_N_ENDING_SIGNALS 3
#define SP_WRONG_CALL 2

#define SP_TYPE_APPLICATION (sp_application_get_type ())
G_DECLARE_FINAL_TYPE (SpApplication, sp_application, SP, APPLICATION, AdwApplication)

struct _SpApplication
{
  AdwApplication parent_instance;

  const char *command_names;
  gboolean call_was_understood;
  int replay_status;   /* of the replay on this process's own command line */
  GStrv content_paths; /* of this process's own command line, made absolute */

  SpContext *context; /* NULL if starting up failed */
  SpTicker *ticker;
  SpBus *bus;
  SpWindow *window; /* weak */
  guint logout_cookie;
  guint signal_sources[SP_N_ENDING_SIGNALS];
};

/* Opens the window, or raises it. */
SpWindow *sp_application_present (SpApplication *self);

void sp_application_add_options (GApplication *application, const char *command_help);
/* In the process that was started. -1 to go on. */
int sp_application_check_options (GApplication *application, GVariantDict *options);
/* In the instance that has the window. */
int sp_application_obey (GApplication *application, GApplicationCommandLine *command_line);
