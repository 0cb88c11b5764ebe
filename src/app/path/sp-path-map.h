/* The Path as a map that scrolls, with one stop chosen. To a screen reader it is a list.
 *
 * It moves only after a key, a drag or a new journey, and then comes to rest.
 *
 * Signals:
 *   "chosen"     another stop was
 *   "activated"  the player wants to play the chosen stop
 *   "scrolled"   another world is in the middle of the view
 */

#pragma once

#include "progress/sp-journey.h"

#include <gtk/gtk.h>

#define SP_TYPE_PATH_MAP (sp_path_map_get_type ())
G_DECLARE_FINAL_TYPE (SpPathMap, sp_path_map, SP, PATH_MAP, GtkWidget)

/* Both are borrowed. @cover lies over the foot of the map, which keeps its trail clear of it. */
void sp_path_map_set_up (SpPathMap *self, GSettings *settings, GtkWidget *cover);

/* Takes @journey, which has stops, and shows @stop of it with no motion and no signal. */
void sp_path_map_take_journey (SpPathMap *self, SpJourney *journey, const SpStop *stop);
const SpJourney *sp_path_map_get_journey (SpPathMap *self);

/* The map and the snake slide there. */
void sp_path_map_choose (SpPathMap *self, const SpStop *stop);
/* Chooses where the player would go on in the world that is @step from the one in view. */
void sp_path_map_turn_world (SpPathMap *self, int step);
/* Plays the ending of the chosen stop's world from its beginning. */
void sp_path_map_play_ending (SpPathMap *self);
const SpStop *sp_path_map_get_chosen (SpPathMap *self);
const SpWorldProgress *sp_path_map_get_world_in_view (SpPathMap *self);

/* @theme, which is copied, is for the snake. */
void sp_path_map_set_look (SpPathMap *self, const SpTheme *theme, gboolean is_night);
