/* The ways on from a result. Taking the focus gives it to the one that is most likely wanted. */

#pragma once

#include "play/sp-session.h"

#include <gtk/gtk.h>

#define SP_TYPE_RESULT_BUTTONS (sp_result_buttons_get_type ())
G_DECLARE_FINAL_TYPE (SpResultButtons, sp_result_buttons, SP, RESULT_BUTTONS, GtkBox)

/* For the session's finished run. A screen reader says @result when the focus comes. */
void sp_result_buttons_show (SpResultButtons *self, SpSession *session, const char *result);
/* Puts the lesser buttons in one row, with a word under each icon. */
void sp_result_buttons_set_compact (SpResultButtons *self, gboolean compact);
