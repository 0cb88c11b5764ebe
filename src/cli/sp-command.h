/* What a command declares, and what it is given when it runs. */

#pragma once

#include "content/sp-catalog.h"
#include "replay/sp-replay.h"

#include <json-glib/json-glib.h>

typedef enum
{
  SP_EXIT_OK = 0,
  SP_EXIT_FAILED = 1, /* an error in what was named */
  SP_EXIT_USAGE = 2,  /* a wrong call */
} SpExitStatus;

typedef struct _SpInvocation SpInvocation;

typedef struct
{
  const char *name;
  const char *operands; /* for --help, marked with N_(); or NULL */
  const char *summary;  /* marked with N_() */
  guint min_operands;
  guint max_operands;
  const GOptionEntry *options; /* besides --content, --help and --version; or NULL */
  SpExitStatus (*run) (SpInvocation *invocation);
} SpCommand;

struct _SpInvocation
{
  const SpCommand *command;
  GStrv operands;      /* never NULL */
  GStrv content_paths; /* from --content; may be NULL */
  SpCatalog *catalog;  /* see sp_invocation_get_catalog() */
};

extern const SpCommand sp_command_balance;
extern const SpCommand sp_command_check;
extern const SpCommand sp_command_list;
extern const SpCommand sp_command_progress;
extern const SpCommand sp_command_rate;
extern const SpCommand sp_command_render;
extern const SpCommand sp_command_share;
extern const SpCommand sp_command_show;
extern const SpCommand sp_command_simulate;
extern const SpCommand sp_command_solve;
extern const SpCommand sp_command_verify;

/* Loads the content on first use, and prints its problems on standard error. */
const SpCatalog *sp_invocation_get_catalog (SpInvocation *invocation);

/* The rules with this id, or in this share code, for the caller to unref; or NULL, after saying
 * why. */
SpRules *sp_invocation_find_rules (SpInvocation *invocation, const char *id);
/* The same, but rules for several snakes are refused. */
SpRules *sp_invocation_find_solo_rules (SpInvocation *invocation, const char *id);
/* For the caller to unref; or NULL, after saying why. */
SpReplay *sp_invocation_load_replay (SpInvocation *invocation, const char *path);

/* Reads an option's whole number. Leaves @value alone if @text is NULL; FALSE after saying why. */
gboolean sp_invocation_parse_number (SpInvocation *invocation, const char *option, const char *text,
                                     guint min, guint max, guint *value);

/* Prints "serpents-path COMMAND: MESSAGE" on standard error and returns @status. */
SpExitStatus sp_invocation_fail (SpInvocation *invocation, SpExitStatus status, const char *format,
                                 ...) G_GNUC_PRINTF (3, 4);

/* Writes a line of UTF-8 to standard output, whatever the locale, and flushes it. */
void sp_print_line (const char *format, ...) G_GNUC_PRINTF (1, 2);
/* On one line unless @pretty. */
void sp_print_json (JsonNode *node, gboolean pretty);
