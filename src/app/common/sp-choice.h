/* One row of a chooser's list: some rules, or a mode. */

#pragma once

#include "progress/sp-rewards.h"

#include <glib-object.h>

#define SP_TYPE_CHOICE (sp_choice_get_type ())
G_DECLARE_FINAL_TYPE (SpChoice, sp_choice, SP, CHOICE, GObject)

struct _SpChoice
{
  GObject parent_instance;

  char *heading; /* of the group that begins with this row, or NULL */
  char *title;
  SpRules *rules;        /* NULL for a mode */
  const char *icon_name; /* static, and NULL for rules */
  guint mode;            /* whatever number its page gives a mode */
};

SpChoice *sp_choice_new_for_rules (const char *heading, const SpRules *rules);
SpChoice *sp_choice_new_for_mode (const char *heading, const char *title, const char *icon_name,
                                  guint mode);
