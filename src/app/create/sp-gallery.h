/* The cards of all that the player has made, and the way to delete one and take that back.
 *
 * It reads the player's folder only while it shows.
 *
 * Signal: "deleted" (const char *name), of what Undo would now bring back; NULL for nothing.
 */

#pragma once

#include "app/common/sp-context.h"

#define SP_TYPE_GALLERY (sp_gallery_get_type ())
G_DECLARE_FINAL_TYPE (SpGallery, sp_gallery, SP, GALLERY, GtkBox)

/* Once, before it shows. */
void sp_gallery_set_context (SpGallery *self, SpContext *context);

/* FALSE if no card has this id, which may be NULL. */
gboolean sp_gallery_focus_card (SpGallery *self, const char *id);
/* Brings back what was last deleted, if anything. */
void sp_gallery_undo (SpGallery *self);
