/* Every position before a winnable one is winnable too. So the known lines give a last winnable
 * position at once, and searches then try to move that up to the present. */

#include "play/sp-hint.h"

#include "bot/sp-solver.h"
#include "engine/sp-line.h"
#include "engine/sp-probe.h"
#include "replay/sp-cursor.h"

#define PRESENT_SHARE 0.6 /* of the time */
#define EARLIER_SHARE 0.1 /* for each earlier position */

/* A position at which the player had a choice. One undo goes back by one of these. */
typedef struct
{
  guint tick;
  guint outline;
} Stop;

typedef struct
{
  SpCursor *cursor;
  GArray *stops;
  const SpWatcher *watcher;
  gint64 deadline;

  guint n_winnable; /* the first stops that are known to be */
  char *rest;       /* wins from the last of those */
} Search;

gboolean
sp_game_is_led (const SpGame *game)
{
  const SpSnake *snake = &game->snakes[0];
  SpDirection heading = snake->direction;

  return game->status == SP_STATUS_PLAYING && snake->length > 0
         && sp_game_leads (game, sp_snake_get_head (snake), &heading);
}

/* Equal for equal positions. It only spares work: a line counts once it has been played to a win.
 */
static guint
get_outline (const SpGame *game)
{
  guint hash = game->n_foods;

  for (const SpSnake *snake = game->snakes; snake < game->snakes + game->n_snakes; snake++)
    for (guint i = 0; i < snake->length; i++)
      hash = hash * 131 + sp_snake_get_segment (snake, i)->cell;
  return hash;
}

static GArray *
list_stops (SpCursor *cursor)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (Stop));
  const SpGame *game = sp_cursor_get_game (cursor);

  do
    {
      Stop stop = { game->tick, get_outline (game) };

      if (game->tick == 0 || !sp_game_is_led (game))
        g_array_append_val (stops, stop);
    }
  while (sp_cursor_step (cursor));
  return stops;
}

static const SpGame *
go_to_stop (Search *search, guint index)
{
  sp_cursor_seek (search->cursor, g_array_index (search->stops, Stop, index).tick);
  return sp_cursor_get_game (search->cursor);
}

/* Takes @rest. */
static void
note_winnable (Search *search, guint index, char *rest)
{
  search->n_winnable = index + 1;
  g_free (search->rest);
  search->rest = rest;
}

/* What is still to be read, as a line of its own. */
static char *
copy_rest (SpLineReader reader)
{
  GString *line = g_string_new (NULL);
  guint snake = 0;

  while (sp_line_read (&reader))
    sp_line_append (line, &snake, reader.snake, reader.direction);
  return g_string_free (line, FALSE);
}

static gboolean
wins_from_stop (Search *search, guint index, const char *line)
{
  g_autoptr (SpGame) game = sp_game_copy (go_to_stop (search, index));

  return game->status == SP_STATUS_PLAYING && sp_play_line (game, line);
}

/* Finds the latest stop that lies on the line, however the player came to it. */
static void
join_line (Search *search, const char *line)
{
  g_autoptr (SpGame) game = sp_game_copy (go_to_stop (search, 0));
  g_autoptr (GArray) outlines = g_array_new (FALSE, FALSE, sizeof (guint));
  g_autoptr (GArray) readers = g_array_new (FALSE, FALSE, sizeof (SpLineReader));
  SpLineReader reader = { .rest = line };

  do
    {
      guint outline = get_outline (game);

      g_array_append_val (outlines, outline);
      g_array_append_val (readers, reader);
    }
  while (sp_line_play_move (&reader, game));

  for (guint stop = search->stops->len; stop-- > search->n_winnable;)
    for (guint i = outlines->len; i-- > 0;)
      if (g_array_index (outlines, guint, i) == g_array_index (search->stops, Stop, stop).outline)
        {
          g_autofree char *rest = copy_rest (g_array_index (readers, SpLineReader, i));

          if (wins_from_stop (search, stop, rest))
            {
              note_winnable (search, stop, g_steal_pointer (&rest));
              return;
            }
        }
}

static SpVerdict
solve_stop (Search *search, guint index, double milliseconds)
{
  gint64 left = (search->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_MILLISECOND;
  SpSolverBudget budget = { .milliseconds = (guint) MAX (MIN ((double) left, milliseconds), 0),
                            .watcher = search->watcher };
  g_autoptr (SpSolution) solution = NULL;

  if (budget.milliseconds == 0)
    return SP_VERDICT_UNKNOWN;

  solution = sp_solve (go_to_stop (search, index), &budget);
  if (solution->verdict == SP_VERDICT_SOLVED)
    note_winnable (search, index, g_steal_pointer (&solution->moves));
  return solution->verdict;
}

/* Halves the stops before @end that are not known to be winnable, until none is left. */
static void
solve_earlier_stops (Search *search, guint end, double milliseconds_each)
{
  while (search->n_winnable < end)
    {
      guint middle = (search->n_winnable + end) / 2;

      if (solve_stop (search, middle, milliseconds_each) != SP_VERDICT_SOLVED)
        end = middle;
    }
}

static char *
write_whole_line (const SpReplay *played, guint tick, const char *rest)
{
  g_autofree char *moves = sp_replay_get_moves (played);
  GString *line = g_string_new (NULL);
  SpLineReader reader = { .rest = moves };
  guint snake = 0;

  for (guint i = 0; i < tick && sp_line_read (&reader); i++)
    sp_line_append (line, &snake, reader.snake, reader.direction);
  for (reader = (SpLineReader){ .rest = rest }; sp_line_read (&reader);)
    sp_line_append (line, &snake, reader.snake, reader.direction);
  return g_string_free (line, FALSE);
}

static SpHint *
make_hint (Search *search, const SpReplay *played)
{
  const SpGame *game = go_to_stop (search, search->n_winnable - 1);
  gboolean ends_in_a_slide = g_array_index (search->stops, Stop, search->stops->len - 1).tick
                             < sp_cursor_get_length (search->cursor);
  SpLineReader reader = { .rest = search->rest };
  SpHint *hint = g_new0 (SpHint, 1);

  sp_line_read (&reader);
  hint->line = write_whole_line (played, game->tick, search->rest);
  hint->n_undos = search->stops->len - search->n_winnable + ends_in_a_slide;
  hint->snake = reader.snake;
  hint->way = sp_game_get_key (game, reader.snake, reader.direction);
  return hint;
}

SpHint *
sp_hint_find (const SpReplay *played, const char *known, guint milliseconds,
              const SpWatcher *watcher)
{
  gint64 deadline = g_get_monotonic_time () + milliseconds * G_TIME_SPAN_MILLISECOND;
  g_autoptr (SpCursor) cursor = sp_cursor_new (played, 0);
  g_autoptr (GArray) stops = list_stops (cursor);
  Search search = { .cursor = cursor, .stops = stops, .watcher = watcher, .deadline = deadline };
  guint last = stops->len - 1;
  SpVerdict verdict = SP_VERDICT_SOLVED;
  SpHint *hint;

  if (played->rules->solution != NULL)
    join_line (&search, played->rules->solution);
  if (known != NULL)
    join_line (&search, known);
  if (search.n_winnable <= last)
    verdict = solve_stop (&search, last, milliseconds * PRESENT_SHARE);
  solve_earlier_stops (&search, last, milliseconds * EARLIER_SHARE);
  if (search.rest == NULL)
    return NULL;

  hint = make_hint (&search, played);
  hint->is_lost = hint->n_undos > 0 && verdict != SP_VERDICT_UNKNOWN;
  g_free (search.rest);
  return hint;
}

void
sp_hint_free (SpHint *hint)
{
  g_free (hint->line);
  g_free (hint);
}
