/* The words of content, as the player sees them: translated, and cut to what a widget can show.
 * Each takes NULL, and what it returns lasts as long as @text does. */

#pragma once

#include <glib.h>

/* A name or a heading: one short line. */
const char *sp_translate_name (const char *text);
/* A description or a story: a few lines. */
const char *sp_translate_content (const char *text);
/* Uncut, for a copy that the player will own. Never for a widget. */
const char *sp_translate_whole (const char *text);
