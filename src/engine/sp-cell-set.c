#include "engine/sp-cell-set.h"

#include <string.h>

void
sp_cell_set_clear (SpCellWord *set, guint n_words)
{
  memset (set, 0, n_words * sizeof (SpCellWord));
}

guint
sp_cell_set_count (const SpCellWord *set, guint n_words)
{
  guint count = 0;

  for (guint i = 0; i < n_words; i++)
    count += __builtin_popcountll (set[i]);
  return count;
}

SpCell
sp_cell_set_get_nth (const SpCellWord *set, guint index)
{
  for (guint i = 0;; i++)
    {
      SpCellWord word = set[i];
      guint count = __builtin_popcountll (word);

      if (index < count)
        {
          for (; index > 0; index--)
            word &= word - 1;
          return (SpCell) (i * SP_CELLS_A_WORD + __builtin_ctzll (word));
        }
      index -= count;
    }
}
