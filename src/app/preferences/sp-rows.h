/* What Preferences and the guides share: their style, and rows of plain text. */

#pragma once

#include "app/common/sp-context.h"

/* Gives a class of window its template, the style sheet, and the keys that close it. */
void sp_set_up_window_class (GtkWidgetClass *window_class, const char *template_path);

/* Neither text is markup. @subtitle may be NULL. */
AdwActionRow *sp_text_row_new (const char *title, const char *subtitle);
