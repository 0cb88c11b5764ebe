/* Swipes and clicks on the board, and what they mean. */

#pragma once

#include "engine/sp-direction.h"

#include <gtk/gtk.h>

typedef void SpSwipeFunc (GtkWidget *widget, SpDirection direction);
typedef void SpClickFunc (GtkWidget *widget, double x, double y);

/* For as long as the widget lasts. A finger can draw turn after turn without being lifted. */
void sp_steering_watch (GtkWidget *widget, SpSwipeFunc *swiped, SpClickFunc *clicked);

/* For a click @dx, @dy cells from the middle of the head; FALSE if it means nothing. A snake that
 * moves by itself turns to the side that the click is on, however far ahead or behind that is. One
 * that @waits for each move can also be sent straight on. */
gboolean sp_steering_for_click (double dx, double dy, SpDirection facing, gboolean waits,
                                SpDirection *direction);
