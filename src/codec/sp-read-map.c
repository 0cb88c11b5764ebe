/* Reads a map, and checks all that can be told from the map alone. */

#include "codec/sp-reading.h"
#include "engine/sp-board.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <string.h>

/* Web pages and word processors turn a run of spaces into no-break ones. */
static gboolean
is_blank (gunichar character)
{
  return character == ' ' || character == 0xa0 || character == 0x2007 || character == 0x202f;
}

static void
report_character (const char *at, SpPlace place, SpReport *report)
{
  gunichar character = g_utf8_get_char (at);
  g_autofree char *name =
      sp_character_is_invisible (character)
          ? sp_name_invisible_character (character)
          : g_strdup_printf (_ ("“%.*s”"), (int) (g_utf8_next_char (at) - at), at);

  sp_report_error (report, place,
                   /* Translators: %s is a character in quotes, or such as "a tab (U+0009)". */
                   _ ("A map cannot have %s. Use . for floor, # for a wall, one of > < ^ v for a "
                      "head, a digit for a portal, X for the exit or a letter from the legend."),
                   name);
}

/* Adds a byte to @cells for each character, or reports the first that a map cannot have. */
static gboolean
read_cells (const char *row, SpPlace start, SpReport *report, GString *cells)
{
  for (const char *at = row; *at != '\0'; at = g_utf8_next_char (at))
    if (*at == SP_MAP_FLOOR || *at == SP_MAP_WALL || g_ascii_isalnum (*at)
        || strchr ("<>^", *at) != NULL)
      g_string_append_c (cells, *at);
    else if (is_blank (g_utf8_get_char (at)))
      g_string_append_c (cells, SP_MAP_FLOOR);
    else
      {
        report_character (at, sp_place_advance (start, g_utf8_pointer_to_offset (row, at)), report);
        return FALSE;
      }
  return TRUE;
}

/* The length that most rows have, so that the odd one is blamed even when it is the first. */
static guint
find_width (const SpValue *rows)
{
  guint n_rows_of[SP_MAX_BOARD_SIDE + 1] = { 0 };
  guint width = 0;
  SpValueIter iter;
  SpValue row;

  for (sp_value_iter_init (&iter, rows); sp_value_iter_next (&iter, &row);)
    {
      const char *text = sp_value_get_text (&row);
      glong length = text != NULL ? g_utf8_strlen (text, -1) : 0;

      if (length > 0 && length <= SP_MAX_BOARD_SIDE && ++n_rows_of[length] > n_rows_of[width])
        width = length;
    }
  return width;
}

static void
read_row (const SpReading *reading, const SpValue *row, GString *cells)
{
  SpSetting *map = reading->setting;
  const char *text = sp_value_get_text (row);
  SpPlace place = sp_value_get_place (row);
  SpPlace start = { place.source, place.offset + 1 };
  guint length = text != NULL ? g_utf8_strlen (text, -1) : 0;

  map->row_offsets[map->second++] = start.offset;
  if (text == NULL)
    sp_report_error (reading->report, place,
                     _ ("Each row of a map must be text, in double quotes."));
  else if (!read_cells (text, start, reading->report, cells))
    return;
  else if (length == 0 || length > SP_MAX_BOARD_SIDE)
    sp_report_error (reading->report, place, _ ("A row of a map must be from 1 to %d cells long."),
                     SP_MAX_BOARD_SIDE);
  else if (length != map->number)
    sp_report_error (reading->report, place,
                     _ ("The length of this row is %u, but that of the others is %u. Make every "
                        "row of the map the same length."),
                     length, map->number);
}

static void
check_cells (const SpSetting *map, SpReport *report)
{
  guint n_ends[SP_MAX_PORTALS] = { 0 };
  guint n_heads = 0;
  guint n_exits = 0;

  for (guint cell = 0; map->text[cell] != '\0'; cell++)
    {
      SpTile tile;

      if (map->text[cell] == SP_MAP_FLOOR || map->text[cell] == SP_MAP_WALL)
        continue;
      tile = sp_map_read_character (NULL, map->text[cell]);
      if (tile.kind == SP_TILE_PORTAL && ++n_ends[tile.digit] == 3)
        sp_report_error (report, sp_setting_get_cell_place (map, cell),
                         _ ("Portal %c has more than two ends. Use each digit exactly twice."),
                         map->text[cell]);
      else if (tile.kind == SP_TILE_EXIT && ++n_exits == 2)
        sp_report_error (report, sp_setting_get_cell_place (map, cell),
                         _ ("A map can have only one exit. Remove this X."));
      else if (tile.kind == SP_TILE_HEAD && ++n_heads == SP_MAX_PLAYERS + 1)
        sp_report_error (report, sp_setting_get_cell_place (map, cell),
                         _ ("A map can have at most %d heads. Remove this one."), SP_MAX_PLAYERS);
    }
  for (int digit = 0; digit < SP_MAX_PORTALS; digit++)
    if (n_ends[digit] == 1)
      sp_report_error (
          report, sp_setting_get_cell_place (map, strchr (map->text, '0' + digit) - map->text),
          _ ("Portal %c has only one end. Use each digit exactly twice."), '0' + digit);
}

void
sp_read_map (const SpReading *reading)
{
  SpSetting *map = reading->setting;
  guint height = sp_value_get_type (reading->value) == SP_VALUE_LIST
                     ? sp_value_count_items (reading->value)
                     : 0;
  g_autoptr (GString) cells = g_string_new (NULL);
  SpValueIter iter;
  SpValue row;
  guint n_errors = sp_report_count_errors (reading->report);

  if (height == 0 || height > SP_MAX_BOARD_SIDE)
    {
      sp_reading_fail (
          reading,
          _ ("A map must be a list of 1 to %d rows, as in [\"#####\", \"..>..\", \"#####\"]."),
          SP_MAX_BOARD_SIDE);
      return;
    }

  map->number = find_width (reading->value);
  map->row_offsets = g_new (guint, height);
  for (sp_value_iter_init (&iter, reading->value); sp_value_iter_next (&iter, &row);)
    read_row (reading, &row, cells);
  if (sp_report_count_errors (reading->report) > n_errors)
    return;

  map->text = g_ref_string_new (cells->str);
  check_cells (map, reading->report);
}
