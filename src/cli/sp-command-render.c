/* render ID|REPLAY --output FILE.png: a picture, by the window's own painter. */

#include "cli/sp-command.h"
#include "engine/sp-line.h"
#include "paint/sp-ink.h"
#include "paint/sp-paint.h"
#include "replay/sp-cursor.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>

#define USUAL_SIZE 800
#define SMALLEST_SIZE 16
#define LARGEST_SIZE 8192

static char *output;
static char *theme_id;
static char *tick_text;
static char *size_text;
static char *seed_text;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The PNG file to write"), N_ ("FILE") },
  { "tick", 0, 0, G_OPTION_ARG_STRING, &tick_text,
    N_ ("The tick to show; by default a board’s first, or a replay’s last"), N_ ("N") },
  { "theme", 0, 0, G_OPTION_ARG_STRING, &theme_id, N_ ("The theme to paint in"), N_ ("ID") },
  { "size", 0, 0, G_OPTION_ARG_STRING, &size_text, N_ ("The picture’s longer side"),
    N_ ("PIXELS") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The seed that places the food"), N_ ("N") },
  G_OPTION_ENTRY_NULL,
};

static const SpTheme *
find_theme (SpInvocation *invocation)
{
  const SpCatalog *catalog = sp_invocation_get_catalog (invocation);
  const GPtrArray *themes = sp_catalog_get_themes (catalog);
  const SpTheme *theme;
  g_autoptr (GString) ids = g_string_new (NULL);

  if (theme_id == NULL)
    return sp_catalog_get_system_theme (catalog, SP_SYSTEM_LOOK_LIGHT);
  theme = sp_catalog_find_theme (catalog, theme_id);
  if (theme != NULL)
    return theme;

  for (guint i = 0; i < themes->len; i++)
    g_string_append_printf (ids, "%s%s", i > 0 ? ", " : "",
                            ((const SpTheme *) themes->pdata[i])->id);
  /* Translators: the second %s is a list of ids. */
  sp_invocation_fail (invocation, SP_EXIT_FAILED,
                      _ ("There is no theme “%s”. These are the themes: %s"), theme_id, ids->str);
  return NULL;
}

/* With the stored solution for as long as it lasts, and then with no keys. */
static SpGame *
play_rules (SpInvocation *invocation, guint tick, guint seed)
{
  g_autoptr (SpRules) rules = sp_invocation_find_rules (invocation, invocation->operands[0]);
  SpLineReader reader = { 0 };
  SpGame *game;

  if (rules == NULL)
    return NULL;

  if (seed_text == NULL && rules->kind == SP_KIND_CHALLENGE)
    seed = rules->seed;
  game = sp_game_new (rules, seed, SP_ASSIST_NONE);
  reader.rest = rules->solution != NULL ? rules->solution : "";
  while (game->tick < tick && sp_line_play_move (&reader, game))
    continue;
  while (game->tick < tick && game->status == SP_STATUS_PLAYING && game->gravity == NULL)
    sp_game_tick (game);
  return game;
}

/* Of a match, the last round. */
static SpGame *
play_replay (SpInvocation *invocation, guint tick)
{
  g_autoptr (SpReplay) replay = sp_invocation_load_replay (invocation, invocation->operands[0]);
  g_autoptr (SpCursor) cursor = NULL;

  if (replay == NULL)
    return NULL;

  cursor = sp_cursor_new (replay, replay->n_rounds - 1);
  sp_cursor_seek (cursor, tick_text != NULL ? tick : sp_cursor_get_length (cursor));
  return sp_game_copy (sp_cursor_get_game (cursor));
}

/* An id has neither a dot nor a slash, and wins over a file of the same name. */
static gboolean
names_a_file (SpInvocation *invocation)
{
  const char *operand = invocation->operands[0];

  return sp_catalog_find_rules (sp_invocation_get_catalog (invocation), operand) == NULL
         && (strpbrk (operand, "./") != NULL || g_file_test (operand, G_FILE_TEST_IS_REGULAR));
}

static cairo_surface_t *
paint (const SpGame *game, const SpTheme *theme, guint size)
{
  const SpBoard *board = game->board;
  double aspect = sp_layout_get_aspect (board->width, board->height);
  int width = (int) ceil (size * MIN (1, aspect));
  int height = (int) ceil (size * MIN (1, 1 / aspect));
  SpLayout layout = sp_layout_fit (board->width, board->height, width, height, 1);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  sp_paint_game (cr, &layout, theme, game);
  return image;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static SpExitStatus
save (SpInvocation *invocation, cairo_surface_t *image)
{
  g_autoptr (GByteArray) png = g_byte_array_new ();
  g_autoptr (GFile) file = g_file_new_for_path (output);
  g_autoptr (GError) error = NULL;
  cairo_status_t status = cairo_surface_write_to_png_stream (image, append_bytes, png);

  if (status != CAIRO_STATUS_SUCCESS)
    return sp_invocation_fail (invocation, SP_EXIT_FAILED, "%s: %s", output,
                               cairo_status_to_string (status));
  if (!g_file_replace_contents (file, (const char *) png->data, png->len, NULL, FALSE,
                                G_FILE_CREATE_NONE, NULL, NULL, &error))
    return sp_invocation_fail (invocation, SP_EXIT_FAILED, "%s", error->message);
  return SP_EXIT_OK;
}

static SpExitStatus
run (SpInvocation *invocation)
{
  g_autoptr (SpGame) game = NULL;
  g_autoptr (cairo_surface_t) image = NULL;
  const SpTheme *theme;
  guint size = USUAL_SIZE;
  guint tick = 0;
  guint seed = 1;

  if (output == NULL || *output == '\0')
    return sp_invocation_fail (invocation, SP_EXIT_USAGE,
                               _ ("Name the picture to write with --output FILE.png."));
  if (!sp_invocation_parse_number (invocation, "--tick", tick_text, 0, SP_REPLAY_MAX_TICKS, &tick)
      || !sp_invocation_parse_number (invocation, "--size", size_text, SMALLEST_SIZE, LARGEST_SIZE,
                                      &size)
      || !sp_invocation_parse_number (invocation, "--seed", seed_text, 0, G_MAXUINT32, &seed))
    return SP_EXIT_USAGE;

  theme = find_theme (invocation);
  if (theme == NULL)
    return SP_EXIT_FAILED;
  game = names_a_file (invocation) ? play_replay (invocation, tick)
                                   : play_rules (invocation, tick, seed);
  if (game == NULL)
    return SP_EXIT_FAILED;

  image = paint (game, theme, size);
  return save (invocation, image);
}

const SpCommand sp_command_render = {
  .name = "render",
  .operands = N_ ("ID|REPLAY"),
  .summary = N_ ("Paint a board or a replay as a PNG picture"),
  .min_operands = 1,
  .max_operands = 1,
  .options = options,
  .run = run,
};
