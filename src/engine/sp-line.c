#include "engine/sp-line.h"

gboolean
sp_line_read (SpLineReader *reader)
{
  for (; *reader->rest >= '1' && *reader->rest < '1' + SP_MAX_PLAYERS; reader->rest++)
    reader->snake = *reader->rest - '1';
  if (!sp_direction_from_letter (*reader->rest, &reader->direction))
    return FALSE;

  reader->rest++;
  return TRUE;
}

gboolean
sp_line_play_move (SpLineReader *reader, SpGame *game)
{
  if (game->status != SP_STATUS_PLAYING || !sp_line_read (reader))
    return FALSE;

  if (reader->snake < game->n_snakes)
    sp_game_steer (game, reader->snake, reader->direction);
  sp_game_tick (game);
  return TRUE;
}

gboolean
sp_play_line (SpGame *game, const char *line)
{
  SpLineReader reader = { .rest = line };

  while (sp_line_play_move (&reader, game))
    continue;
  return game->status == SP_STATUS_WON;
}

guint
sp_line_count_moves (const char *line)
{
  SpLineReader reader = { .rest = line };
  guint n_moves = 0;

  while (line != NULL && sp_line_read (&reader))
    n_moves++;
  return n_moves;
}

char *
sp_line_copy_start (const char *line, guint n_moves)
{
  SpLineReader reader = { .rest = line };

  while (n_moves > 0 && sp_line_read (&reader))
    n_moves--;
  return g_strndup (line, reader.rest - line);
}

void
sp_line_append (GString *line, guint *current, guint snake, SpDirection direction)
{
  if (snake != *current)
    g_string_append_c (line, (char) ('1' + snake));
  *current = snake;
  g_string_append_c (line, sp_direction_to_letter (direction));
}
