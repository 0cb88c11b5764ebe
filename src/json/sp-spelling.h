/* Words as people type them, and the nearest right word to a wrong one. All text is UTF-8. */

#pragma once

#include <glib.h>

/* A copy without the spaces, of any kind, around it. */
char *sp_trim (const char *text);

/* Whether they are the same but for letter case, spaces, hyphens and underscores. */
gboolean sp_spelling_matches (const char *typed, const char *word);

/* Start with only the first field set, and offer each right word in turn. */
typedef struct
{
  const char *typed;
  const char *nearest; /* NULL until a word is offered */
  guint distance;
} SpSuggestion;

void sp_suggestion_offer (SpSuggestion *suggestion, const char *word);
/* The same for a word that people also know by a @name, which may be NULL. */
void sp_suggestion_offer_named (SpSuggestion *suggestion, const char *word, const char *name);
/* Whether the nearest is so near that it is probably what was meant. */
gboolean sp_suggestion_is_close (const SpSuggestion *suggestion);
