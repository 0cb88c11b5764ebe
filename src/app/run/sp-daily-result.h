/* What a daily challenge adds to its result: the streak, tomorrow's board, and a line to copy. */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_DAILY_RESULT (sp_daily_result_get_type ())
G_DECLARE_FINAL_TYPE (SpDailyResult, sp_daily_result, SP, DAILY_RESULT, GtkBox)

/* For the session's finished run. It hides itself if that is no daily challenge. */
void sp_daily_result_show (SpDailyResult *self, SpContext *context);
