/* Makes text of any length and content fit to be shown. All text is UTF-8.
 *
 * Laying out thousands of letters without a space, or of accents on one letter, takes Pango many
 * seconds. So whatever a player wrote comes through here before it reaches a widget.
 */

#pragma once

#include <glib.h>

#define SP_LONGEST_SHOWN_NAME 80
#define SP_LONGEST_SHOWN_PROSE 400
#define SP_MOST_SHOWN_LINES 4

/* A copy of at most so many characters and lines, and an ellipsis if it was cut. Further line
 * breaks become a space. Piles of accents go, as does what would turn the words around it. */
char *sp_fit_text (const char *text, guint max_length, guint max_lines);
/* Whether sp_fit_text() is sure to change nothing. Quick, and FALSE for some text that fits. */
gboolean sp_text_fits (const char *text, guint max_length);
/* The last part of a path, in any encoding, as one short line. */
char *sp_fit_file_name (const char *path);

/* A copy to quote in a message: short, and with the code of each character that cannot be seen. */
char *sp_shorten (const char *text);

gboolean sp_character_is_invisible (gunichar character);
/* Translated words for one that is, such as "a zero-width space (U+200B)". */
char *sp_name_invisible_character (gunichar character);
