/* An arcade run's splits, against those of the player's best run. */

#pragma once

#include "play/sp-run.h"
#include "progress/sp-store.h"

#include <gtk/gtk.h>

#define SP_TYPE_SPLIT_LIST (sp_split_list_get_type ())
G_DECLARE_FINAL_TYPE (SpSplitList, sp_split_list, SP, SPLIT_LIST, GtkBox)

/* It hides itself for NULL, and for a run that has no splits. */
void sp_split_list_set_run (SpSplitList *self, SpRun *run, SpStore *store);
void sp_split_list_note_tick (SpSplitList *self, const SpGame *game);
/* Shows those that @other has reached, as they are now. It hides itself if there are none. */
void sp_split_list_show_reached (SpSplitList *self, SpSplitList *other);
