/* What is showing, as a screen reader finds it through AT-SPI.
 *
 * A thing is named by its role, or SP_TEST_ANY_ROLE, and a pattern for its accessible name in which
 * "*" and "?" are wildcards. A label's name is its text. The first match counts, and each function
 * but the first waits for there to be one. The roles of toggles and switches differ between
 * releases of GTK, so ask for those by name alone.
 */

#pragma once

#include <atspi/atspi-constants.h>
#include <glib.h>

#define SP_TEST_ANY_ROLE ATSPI_ROLE_INVALID

gboolean sp_test_a11y_exists (AtspiRole role, const char *name);
void sp_test_a11y_wait_for (AtspiRole role, const char *name);

char *sp_test_a11y_get_description (AtspiRole role, const char *name);
/* What an entry or a text view holds. */
char *sp_test_a11y_get_text (AtspiRole role, const char *name);
gboolean sp_test_a11y_has_state (AtspiRole role, const char *name, AtspiStateType state);

typedef struct
{
  int x, y, width, height;
} SpTestBounds;

/* Where it is in its window. */
SpTestBounds sp_test_a11y_get_bounds (AtspiRole role, const char *name);
/* The same once it has stopped moving, as what has just appeared may not have. */
SpTestBounds sp_test_a11y_wait_for_rest (AtspiRole role, const char *name);

/* Does its first action, as a screen reader would: presses a button, flips a switch. */
void sp_test_a11y_press (AtspiRole role, const char *name);
/* Clicks its middle with the real pointer. It must be in the window with the focus. */
void sp_test_a11y_click (AtspiRole role, const char *name);

/* A line for each control that has no accessible name; empty when all have one. */
char *sp_test_a11y_list_unnamed (void);
/* The whole tree, with roles and names: for finding out what to ask for. */
char *sp_test_a11y_dump (void);
