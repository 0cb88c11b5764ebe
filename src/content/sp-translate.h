/* Content keeps its names and descriptions in English; they are translated when shown. */

#pragma once

#include <glib.h>

/* The translation of a shipped text. Any other text, such as a player's, comes back as it is. */
const char *sp_translate_content (const char *text);
