/* What a key means, on any layout and with any lock. */

#pragma once

#include "play/sp-match.h"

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

/* Its meaning in a run. @chosen is the "keys" setting. In a @match, which may be NULL, the keys of
 * a seat that is taken belong to that seat alone. */
SpInput sp_key_to_input (const SpKeyPress *key, GVariant *chosen, const SpMatch *match);
/* The same, with the keys that are chosen in @settings. */
SpInput sp_key_read (const SpKeyPress *key, GSettings *settings, const SpMatch *match);

/* Up, left, down and right. */
#define SP_WASD_PLACES "#25 #38 #39 #40"
#define SP_IJKL_PLACES "#31 #44 #45 #46"

/* The press that @name stands for on the player's layout: an accelerator, or a place as above. */
SpKeyPress sp_key_find_on_layout (const char *name);
/* "R", or another key where the layout or the player has given R something else to do. */
const char *sp_key_name_retry (GSettings *settings);
/* The same for "P". */
const char *sp_key_name_pause (GSettings *settings);
/* As sp_seat_get_label(), with the letters of the player's layout. The caller frees it. */
char *sp_key_name_seat (SpSeat seat);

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
