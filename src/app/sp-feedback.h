/* Plays a sound for what happens in the session. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_FEEDBACK (sp_feedback_get_type ())
G_DECLARE_FINAL_TYPE (SpFeedback, sp_feedback, SP, FEEDBACK, GObject)

SpFeedback *sp_feedback_new (SpContext *context);
