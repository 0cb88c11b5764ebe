/* Cells, and sets of them as bits in reading order. The caller owns the words. */

#pragma once

#include <glib.h>

/* y * width + x */
typedef guint16 SpCell;

#define SP_NO_CELL G_MAXUINT16

typedef guint64 SpCellWord;

#define SP_CELLS_A_WORD 64

static inline guint
sp_cell_set_count_words (guint n_cells)
{
  return (n_cells + SP_CELLS_A_WORD - 1) / SP_CELLS_A_WORD;
}

static inline gboolean
sp_cell_set_contains (const SpCellWord *set, SpCell cell)
{
  return (set[cell / SP_CELLS_A_WORD] >> (cell % SP_CELLS_A_WORD)) & 1;
}

static inline void
sp_cell_set_add (SpCellWord *set, SpCell cell)
{
  set[cell / SP_CELLS_A_WORD] |= (SpCellWord) 1 << (cell % SP_CELLS_A_WORD);
}

static inline void
sp_cell_set_remove (SpCellWord *set, SpCell cell)
{
  set[cell / SP_CELLS_A_WORD] &= ~((SpCellWord) 1 << (cell % SP_CELLS_A_WORD));
}

void sp_cell_set_clear (SpCellWord *set, guint n_words);
guint sp_cell_set_count (const SpCellWord *set, guint n_words);
/* The member that has this many before it; the set must hold more than that. */
SpCell sp_cell_set_get_nth (const SpCellWord *set, guint index);
