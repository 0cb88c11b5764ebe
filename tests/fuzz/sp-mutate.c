#include "engine/sp-mechanic.h"
#include "fuzz/sp-fuzz.h"

#include <string.h>

static const char *const values[] = {
  "0",
  "1",
  "2",
  "-1",
  "5",
  "200",
  "0.5",
  "1000000",
  "4294967295",
  "4294967296",
  "9223372036854775807",
  "1e999",
  "null",
  "true",
  "[]",
  "{}",
  "[0, 1]",
  "\"\"",
  "\"..\"",
  "\"regular\"",
  "\"my-door\"",
  "\"gold\"",
  "\"path\"",
  "\"%s <b>é\"",
};

static gsize
pick (GRand *random, gsize bound)
{
  return (gsize) g_rand_int_range (random, 0, (gint32) MAX (bound, 1));
}

static void
replace_value (GString *text, gsize from, GRand *random)
{
  const char *colon = strchr (text->str + from, ':');
  gssize start = colon != NULL ? colon + 1 - text->str : -1;

  if (start < 0 || colon[1 + strspn (colon + 1, " ")] == '{')
    return;
  g_string_erase (text, start, (gssize) strcspn (colon + 1, ",}\n"));
  g_string_insert (text, start, values[pick (random, G_N_ELEMENTS (values))]);
}

static void
cut_or_copy_line (GString *text, gsize from, GRand *random)
{
  gsize start = from + strcspn (text->str + from, "\n");
  gsize length = start < text->len ? 1 + strcspn (text->str + start + 1, "\n") : 0;
  g_autofree char *line = g_strndup (text->str + start, length);
  gsize target = pick (random, text->len);

  if (g_rand_boolean (random))
    g_string_erase (text, (gssize) start, (gssize) length);
  else
    g_string_insert (text, (gssize) (target + strcspn (text->str + target, "\n")), line);
}

/* Adds a twist beside the others, or turns a tile into another. */
static void
change_mechanic (GString *text, gsize from, GRand *random)
{
  static const char twists[] = "\"twists\": {";
  static const char tile[] = "\"tile\": \"";
  SpMechanicId id = SP_FIRST_TILE + pick (random, SP_N_MECHANICS - SP_FIRST_TILE);
  const char *before = id < SP_FIRST_TWIST ? tile : twists;
  const char *found = strstr (text->str + from, before);
  gssize at = found != NULL ? found + strlen (before) - text->str : -1;
  g_autofree char *twist = g_strdup_printf ("\"%s\": true, ", sp_mechanics[id]->id);

  if (at < 0)
    replace_value (text, from, random);
  else if (before == twists)
    g_string_insert (text, at, twist);
  else
    g_string_insert (g_string_erase (text, at, (gssize) strcspn (text->str + at, "\"")), at,
                     sp_mechanics[id]->id);
}

void
sp_fuzz_mutate (GString *text, GRand *random)
{
  static const char bytes[] = "{}[]\",:\\/*.#>v1Xa9 \n\xff";
  gsize at = pick (random, text->len);
  gsize choice = pick (random, 10);

  if (choice < 5)
    replace_value (text, at, random);
  else if (choice < 7)
    cut_or_copy_line (text, at, random);
  else if (choice < 9)
    change_mechanic (text, at / 2, random);
  else
    g_string_overwrite_len (text, at, &bytes[pick (random, sizeof bytes)], 1);
}
