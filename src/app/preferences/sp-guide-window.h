/* A window of rows to read, in sections. It is rebuilt when the content, the theme or the player's
 * keys change. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_GUIDE_WINDOW (sp_guide_window_get_type ())
G_DECLARE_FINAL_TYPE (SpGuideWindow, sp_guide_window, SP, GUIDE_WINDOW, AdwWindow)

typedef void (*SpGuideWriter) (SpGuideWindow *guide, SpContext *context);

GtkWindow *sp_guide_window_new (SpContext *context, const char *title, SpGuideWriter writer);

/* For the writer. Both texts are the program's own, and may be NULL. */
void sp_guide_window_begin_section (SpGuideWindow *self, const char *title,
                                    const char *description);
/* To the section that was begun last. */
void sp_guide_window_add (SpGuideWindow *self, GtkWidget *widget);
