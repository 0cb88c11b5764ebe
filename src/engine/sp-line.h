/* A line of moves, as in a challenge's solution: one of U D L R a move. It starts with snake 1, and
 * a digit switches to that snake, so RR2UL1D is five moves. Only gravity has a use for digits. */

#pragma once

#include "engine/sp-game.h"

/* Start one as { .rest = line }. */
typedef struct
{
  const char *rest;
  guint snake; /* from 0; this and the next are of the move last read */
  SpDirection direction;
} SpLineReader;

/* FALSE at the end, or at anything that is neither a move nor a snake. */
gboolean sp_line_read (SpLineReader *reader);
/* Reads a move, and plays it as one tick. FALSE if the line or the run had ended. */
gboolean sp_line_play_move (SpLineReader *reader, SpGame *game);

/* Plays a line until it or the run ends. Returns whether the run is then won. */
gboolean sp_play_line (SpGame *game, const char *line);
/* 0 for NULL. */
guint sp_line_count_moves (const char *line);
/* A new line of its first @n_moves, or of all if it has fewer. */
char *sp_line_copy_start (const char *line, guint n_moves);
/* @current is the snake that the line has so far ended with: 0 at first. */
void sp_line_append (GString *line, guint *current, guint snake, SpDirection direction);
