#include "json/sp-spelling.h"

#include <string.h>

#define LONGEST_COMPARED 48

char *
sp_trim (const char *text)
{
  const char *end = text + strlen (text);

  while (text < end && g_unichar_isspace (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);
  while (text < end && g_unichar_isspace (g_utf8_get_char (g_utf8_prev_char (end))))
    end = g_utf8_prev_char (end);
  return g_strndup (text, end - text);
}

static const char *
skip_separators (const char *text)
{
  while (!g_ascii_isalnum (*text)
         && (*text == '_' || *text == '-' || g_unichar_isspace (g_utf8_get_char (text))))
    text = g_utf8_next_char (text);
  return text;
}

gboolean
sp_spelling_matches (const char *typed, const char *word)
{
  for (;; typed = g_utf8_next_char (typed), word = g_utf8_next_char (word))
    {
      typed = skip_separators (typed);
      word = skip_separators (word);
      if (g_ascii_tolower (*typed) != g_ascii_tolower (*word)
          || ((guchar) *word >= 0x80 && g_utf8_get_char (typed) != g_utf8_get_char (word)))
        return FALSE;
      if (*word == '\0')
        return TRUE;
    }
}

static guint
fold (const char *text, char *folded)
{
  guint length = 0;

  for (; *text != '\0' && length < LONGEST_COMPARED; text++)
    if (strchr ("_- ", *text) == NULL)
      folded[length++] = g_ascii_tolower (*text);
  folded[length] = '\0';
  return length;
}

/* How many letters must be added, dropped, changed or swapped. */
static guint
measure_distance (const char *a, guint a_length, const char *b, guint b_length)
{
  guint8 costs[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];

  for (guint i = 0; i <= a_length; i++)
    for (guint j = 0; j <= b_length; j++)
      {
        guint cost = i + j;

        if (i > 0 && j > 0)
          {
            cost = MIN (costs[i - 1][j], costs[i][j - 1]) + 1u;
            cost = MIN (cost, costs[i - 1][j - 1] + (guint) (a[i - 1] != b[j - 1]));
          }
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
          cost = MIN (cost, costs[i - 2][j - 2] + 1u);
        costs[i][j] = cost;
      }
  return costs[a_length][b_length];
}

void
sp_suggestion_offer (SpSuggestion *suggestion, const char *word)
{
  char typed[LONGEST_COMPARED + 1];
  char right[LONGEST_COMPARED + 1];
  guint typed_length = fold (suggestion->typed, typed);
  guint right_length = fold (word, right);
  guint distance = measure_distance (typed, typed_length, right, right_length);

  /* "lifetime" is nearer to "lifetime_ticks" than its letters say. */
  if (typed_length >= 4 && right_length >= 4
      && (strstr (right, typed) != NULL || strstr (typed, right) != NULL))
    distance = MIN (distance, 2);

  if (suggestion->nearest == NULL || distance < suggestion->distance)
    {
      suggestion->nearest = word;
      suggestion->distance = distance;
    }
}

void
sp_suggestion_offer_named (SpSuggestion *suggestion, const char *word, const char *name)
{
  sp_suggestion_offer (suggestion, word);
  if (name != NULL && suggestion->distance > 0 && sp_spelling_matches (suggestion->typed, name))
    *suggestion = (SpSuggestion){ suggestion->typed, word, 0 };
}

gboolean
sp_suggestion_is_close (const SpSuggestion *suggestion)
{
  gsize length = strlen (suggestion->typed);

  return suggestion->nearest != NULL
         && suggestion->distance <= MAX (MIN (length / 2, 2), length / 3);
}
