/* One line of text that changes during a run. It takes the width that it is given, so a new text
 * does not have the whole window laid out again, as a label's does. */

#pragma once

#include <adwaita.h>

#define SP_TYPE_FIGURE (sp_figure_get_type ())
G_DECLARE_FINAL_TYPE (SpFigure, sp_figure, SP, FIGURE, AdwBin)

/* Takes @text over. */
void sp_figure_take_text (SpFigure *self, char *text);
