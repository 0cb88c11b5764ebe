/* One control of Custom Game: a heading, and a button with a picture for each choice.
 *
 * Signal: "chosen" (const SpControlChoice *choice). It changes nothing by itself.
 */

#pragma once

#include "app/common/sp-context.h"
#include "content/sp-control.h"

#define SP_TYPE_CONTROL_ROW (sp_control_row_get_type ())
G_DECLARE_FINAL_TYPE (SpControlRow, sp_control_row, SP, CONTROL_ROW, GtkBox)

/* @control is borrowed from the context's catalogue, so the row goes when that does. */
GtkWidget *sp_control_row_new (SpContext *context, const SpControl *control);

void sp_control_row_show (SpControlRow *self, const SpRules *mix);
