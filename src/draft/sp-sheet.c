#include "draft/sp-sheet.h"

#include <stdlib.h>
#include <string.h>

static void
read_snake (SpSheet *sheet, const SpRules *rules, SpSheetSpot head, SpDirection direction)
{
  guint index = sheet->n_snakes;
  GArray *steps =
      sp_sheet_add_snake (sheet, head, direction, sp_rules_get_start_length (rules, index))->steps;

  if (rules->bodies != NULL && index < g_strv_length (rules->bodies))
    for (guint i = 0; i < steps->len; i++)
      sp_direction_from_letter (rules->bodies[index][i], &g_array_index (steps, SpDirection, i));
}

SpSheet *
sp_sheet_new (const SpRules *rules)
{
  SpSheet *sheet = g_new0 (SpSheet, 1);

  sheet->width = rules->width;
  sheet->height = rules->height;
  sheet->bodies_wrap = rules->edges == SP_EDGES_WRAP && rules->bodies != NULL;
  sheet->tiles = sp_map_read (rules);
  for (guint cell = 0; cell < sheet->width * sheet->height; cell++)
    if (sheet->tiles[cell].kind == SP_TILE_HEAD)
      {
        read_snake (sheet, rules, sp_sheet_spot_from_cell (rules, cell),
                    sheet->tiles[cell].direction);
        sheet->tiles[cell] = sp_tile_new (SP_TILE_FLOOR);
      }
  if (sheet->n_snakes == 0)
    read_snake (sheet, rules, (SpSheetSpot){ (int) rules->width / 2, (int) rules->height / 2 },
                SP_DIRECTION_RIGHT);
  return sheet;
}

void
sp_sheet_free (SpSheet *sheet)
{
  while (sheet->n_snakes > 0)
    sp_sheet_remove_snake (sheet, sheet->snakes);
  g_free (sheet->tiles);
  g_free (sheet);
}

/* Whether `start_length` alone would lay it. */
static gboolean
is_plain (const SpSheet *sheet, const SpSheetSnake *snake)
{
  SpSheetSpot spot = snake->head;

  for (guint i = 0; i < snake->steps->len; i++)
    {
      SpDirection step = g_array_index (snake->steps, SpDirection, i);
      SpMechanicId under;

      spot = sp_sheet_spot_move (spot, step, 1);
      if (step != sp_direction_opposite (snake->direction)
          || (sheet->bodies_wrap && !sp_sheet_contains (sheet, spot)))
        return FALSE;
      under = sp_sheet_contains (sheet, spot) ? sp_sheet_get_tile (sheet, spot)->kind : 0;
      if (under != SP_TILE_FLOOR && sp_mechanics[under]->bears_start)
        return FALSE;
    }
  return snake->steps->len == sheet->snakes[0].steps->len;
}

static int
compare_heads (const void *one, const void *other)
{
  SpSheetSpot first = ((const SpSheetSnake *) one)->head;
  SpSheetSpot second = ((const SpSheetSnake *) other)->head;

  return first.y != second.y ? first.y - second.y : first.x - second.x;
}

static char *
spell_steps (const GArray *steps)
{
  char *letters = g_malloc0 (steps->len + 1);

  for (guint i = 0; i < steps->len; i++)
    letters[i] = sp_direction_to_letter (g_array_index (steps, SpDirection, i));
  return letters;
}

gboolean
sp_sheet_write (const SpSheet *sheet, SpRules *rules)
{
  SpSheet whole = *sheet;
  g_autofree SpTile *tiles =
      g_memdup2 (sheet->tiles, sizeof (SpTile) * sheet->width * sheet->height);
  g_auto (GStrv) bodies = g_new0 (char *, sheet->n_snakes + 1);
  gboolean all_plain = TRUE;

  whole.tiles = tiles;
  qsort (whole.snakes, whole.n_snakes, sizeof (SpSheetSnake), compare_heads);
  for (guint i = 0; i < whole.n_snakes; i++)
    {
      const SpSheetSnake *snake = &whole.snakes[i];

      *sp_sheet_get_tile (&whole, snake->head) =
          (SpTile){ .kind = SP_TILE_HEAD, .settings = { snake->direction } };
      bodies[i] = spell_steps (snake->steps);
      all_plain &= is_plain (sheet, snake);
    }
  if (!sp_map_write (rules, tiles, sheet->width, sheet->height))
    return FALSE;

  rules->start_length = whole.snakes[0].steps->len + 1;
  g_strfreev (rules->bodies);
  rules->bodies = all_plain ? NULL : g_steal_pointer (&bodies);
  return TRUE;
}

SpSheetSnake *
sp_sheet_add_snake (SpSheet *sheet, SpSheetSpot head, SpDirection direction, guint length)
{
  SpSheetSnake *snake = &sheet->snakes[sheet->n_snakes++];
  SpDirection back = sp_direction_opposite (direction);

  *snake = (SpSheetSnake){ head, direction, g_array_new (FALSE, FALSE, sizeof (SpDirection)) };
  for (guint i = 1; i < length; i++)
    g_array_append_val (snake->steps, back);
  return snake;
}

void
sp_sheet_remove_snake (SpSheet *sheet, SpSheetSnake *snake)
{
  g_array_unref (snake->steps);
  sheet->n_snakes--;
  memmove (snake, snake + 1, (sheet->snakes + sheet->n_snakes - snake) * sizeof *snake);
}

GArray *
sp_sheet_trace_snake (const SpSheet *sheet, const SpSheetSnake *snake)
{
  GArray *spots = g_array_new (FALSE, FALSE, sizeof (SpSheetSpot));
  SpSheetSpot spot = snake->head;

  for (guint i = 0; sp_sheet_contains (sheet, spot); i++)
    {
      g_array_append_val (spots, spot);
      if (i == snake->steps->len)
        break;
      spot = sp_sheet_spot_move (spot, g_array_index (snake->steps, SpDirection, i), 1);
      if (sheet->bodies_wrap)
        spot = (SpSheetSpot){ (spot.x + (int) sheet->width) % (int) sheet->width,
                              (spot.y + (int) sheet->height) % (int) sheet->height };
    }
  return spots;
}

SpSheetSnake *
sp_sheet_find_snake (SpSheet *sheet, SpSheetSpot spot)
{
  SpSheetSnake *found = NULL;

  for (SpSheetSnake *snake = sheet->snakes; snake < sheet->snakes + sheet->n_snakes; snake++)
    {
      g_autoptr (GArray) spots = sp_sheet_trace_snake (sheet, snake);

      if (sp_sheet_spot_equal (snake->head, spot))
        return snake;
      for (guint i = 0; i < spots->len; i++)
        if (sp_sheet_spot_equal (g_array_index (spots, SpSheetSpot, i), spot))
          found = snake;
    }
  return found;
}

static guint
count_portal_ends (const SpSheet *sheet, guint digit, SpCell *last)
{
  guint count = 0;

  for (guint cell = 0; cell < sheet->width * sheet->height; cell++)
    if (sheet->tiles[cell].kind == SP_TILE_PORTAL && sheet->tiles[cell].digit == digit)
      {
        *last = cell;
        count++;
      }
  return count;
}

SpCell
sp_sheet_find_lone_portal (const SpSheet *sheet)
{
  SpCell end = SP_NO_CELL;

  for (guint digit = 0; digit < SP_MAX_PORTALS; digit++)
    if (count_portal_ends (sheet, digit, &end) == 1)
      return end;
  return SP_NO_CELL;
}

gboolean
sp_sheet_has_portal (const SpSheet *sheet, guint digit)
{
  SpCell end;

  return count_portal_ends (sheet, digit, &end) > 0;
}
