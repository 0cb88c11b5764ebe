/* Buttons for the entries of the catalogue that a setting can name, with the chosen one down.
 *
 * It follows the setting, the catalogue and the player's progress. With many entries, it shows
 * a page at a time and can be searched. Its focus goes to the chosen one.
 */

#pragma once

#include "app/common/sp-context.h"

/* What is picked. An item belongs to the catalogue. */
typedef struct
{
  const char *key; /* of the setting. If it names no item that can be chosen, the first is used. */
  GType (*get_button_type) (void); /* a GtkToggleButton with the role of a radio button */
  void (*list) (SpContext *context, GPtrArray *items);
  const char *(*get_id) (gconstpointer item);
  const char *(*get_name) (gconstpointer item);
  gboolean (*is_locked) (SpContext *context, gconstpointer item); /* may be NULL */
  void (*show) (GtkWidget *button, SpContext *context, gconstpointer item);
} SpPickerKind;

#define SP_TYPE_PICKER (sp_picker_get_type ())
G_DECLARE_FINAL_TYPE (SpPicker, sp_picker, SP, PICKER, GtkBox)

/* Before anything else. @kind is static. */
void sp_picker_set_up (SpPicker *self, SpContext *context, const SpPickerKind *kind);
/* One at first. */
void sp_picker_set_columns (SpPicker *self, guint columns);
