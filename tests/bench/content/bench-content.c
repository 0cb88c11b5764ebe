/* bench-content SHIPPED: the CPU time and memory that loading content takes. */

#include "content/sp-catalog.h"
#include "json/sp-json-io.h"

#include <glib/gstdio.h>
#include <malloc.h>
#include <string.h>
#include <time.h>

#define MAP_WIDTH 20
#define MAP_HEIGHT 12

static void
measure (const char *name, const SpContentSources *sources, guint n_runs, guint n_problems)
{
  double best = G_MAXDOUBLE;
  gsize bytes = 0;

  for (guint i = 0; i < n_runs; i++)
    {
      struct mallinfo2 before = mallinfo2 ();
      clock_t start = clock ();
      g_autoptr (SpCatalog) catalog = sp_catalog_load (sources, NULL);
      double milliseconds = (double) (clock () - start) * 1000 / CLOCKS_PER_SEC;
      struct mallinfo2 after = mallinfo2 ();

      g_assert_cmpuint (sp_catalog_get_diagnostics (catalog)->len, ==, n_problems);
      best = MIN (best, milliseconds);
      bytes = after.uordblks + after.hblkhd - before.uordblks - before.hblkhd;
    }
  g_print ("%-30s %8.2f ms of CPU  %7.2f MiB kept  (best of %u)\n", name, best,
           (double) bytes / 1024 / 1024, n_runs);
}

/* Takes the text. */
static void
measure_text (const char *name, const char *shipped, GString *text, guint n_problems)
{
  g_autofree char *folder = g_dir_make_tmp ("sp-bench-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "bench.json", NULL);

  g_file_set_contents (path, text->str, (gssize) text->len, NULL);
  g_string_free (text, TRUE);
  measure (name, &(SpContentSources){ shipped, folder, NULL }, 3, n_problems);
  g_remove (path);
  g_remove (folder);
}

/* Each has a map of its own, with scattered walls around a clear top row. */
static GString *
make_challenges (guint count)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  GString *text = g_string_new ("{\"challenges\": {\n");

  for (guint i = 0; i < count; i++)
    {
      g_string_append_printf (
          text,
          "\"my-%u\": {\"name\": \"Level %u\", \"description\": \"Eat both apples, then leave.\", "
          "\"category\": \"group-%u\", \"stars\": 2,\n  \"board\": {\"legend\": {\"a\": "
          "\"regular\"}, \"map\": [\"..>....a.....a.....X\"",
          i, i, i % 20);
      for (guint y = 1; y < MAP_HEIGHT; y++)
        {
          g_string_append (text, ",\n    \"");
          for (guint x = 0; x < MAP_WIDTH; x++)
            g_string_append_c (text, g_rand_int_range (random, 0, 5) == 0 ? '#' : '.');
          g_string_append_c (text, '"');
        }
      g_string_append (
          text, "]},\n  \"speed\": {\"interval_ms\": 150}, \"goal\": {\"clear\": true, \"exit\": "
                "true}, \"limit\": {\"ticks\": 99}, \"solution\": \"RRRRRRRRRRRRRRRRR\"},\n");
    }
  return g_string_append (text, "}}\n");
}

/* Presets that say only their name, and with @n_foods also extend one that lists so many. */
static GString *
make_presets (guint count, guint n_foods)
{
  GString *text = g_string_new ("{\"foods\": {");

  for (guint i = 0; i < n_foods; i++)
    g_string_append_printf (text, "\"food-%u\": {\"points\": %u},\n", i, i);
  g_string_append (text, "}, \"difficulties\": {\"my-feast\": {\"foods\": {");
  for (guint i = 0; i < n_foods; i++)
    g_string_append_printf (text, "\"food-%u\": {\"count\": 1},\n", i);
  g_string_append (text, "}},\n");
  for (guint i = 0; i < count; i++)
    g_string_append_printf (text, "\"my-%u\": {%s\"name\": \"Preset %u\"},\n", i,
                            n_foods > 0 ? "\"extends\": \"my-feast\", " : "", i);
  return g_string_append (text, "}}\n");
}

static GString *
make_filled (char character, gsize length)
{
  GString *text = g_string_set_size (g_string_new (NULL), length);

  memset (text->str, character, length);
  return text;
}

int
main (int argc, char **argv)
{
  g_assert_cmpint (argc, ==, 2);
  measure ("shipped content", &(SpContentSources){ .shipped = argv[1] }, 30, 0);
  measure_text ("and 1,000 challenges", argv[1], make_challenges (1000), 0);
  measure_text ("and 10,000 challenges", argv[1], make_challenges (10000), 0);
  measure_text ("10,000 plain presets", argv[1], make_presets (10000, 0), 0);
  measure_text ("10,000 that inherit 199 foods", argv[1], make_presets (10000, 199), 0);
  measure_text ("refusing 20,001 entries", argv[1], make_challenges (SP_MAX_ENTRIES + 1), 1);
  measure_text ("refusing over 16 MiB", argv[1], make_filled (' ', SP_MAX_FILE_SIZE + 1), 1);
  measure_text ("refusing deep nesting", argv[1], make_filled ('[', SP_MAX_FILE_SIZE), 1);
  return 0;
}
