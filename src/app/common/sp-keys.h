/* What a key means, on any layout and with any lock. */

#pragma once

#include "play/sp-input.h"

#include <gtk/gtk.h>

typedef struct
{
  guint keyval;
  guint keycode;
  GdkModifierType state;
} SpKeyPress;

/* The key's Latin letter in lower case: its own, or on a layout of another script the one that is
 * printed beside it. Otherwise its symbol. */
guint sp_key_get_letter (const SpKeyPress *key);
/* Whether Ctrl, Alt or Super is down. */
gboolean sp_key_is_chord (const SpKeyPress *key);

/* Its meaning in a run. @chosen is the "keys" setting. With @ijkl, those four steer as a block of
 * their own, in place of h j k l. */
SpInput sp_key_to_input (const SpKeyPress *key, GVariant *chosen, gboolean ijkl);

/* What the player can choose a key for. */
typedef struct
{
  const char *name;     /* in the setting */
  const char *label;    /* marked with N_() */
  const char *standard; /* an accelerator that does it anyway */
  SpInputType type;
  SpDirection direction;
} SpKeyAction;

const SpKeyAction *sp_list_key_actions (guint *n_actions);
