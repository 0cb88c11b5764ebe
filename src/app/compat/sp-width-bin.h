/* Tells its child when there is too little width for a side-by-side layout. It stands in for
 * AdwBreakpointBin, which needs libadwaita 1.4.
 *
 * "narrow" is TRUE, and the bin has the style class of that name, while it is under "threshold"
 * pixels wide at the normal size of text. It asks for the width of a phone and for no height,
 * so it belongs where it is given the whole of a window.
 */

#pragma once

#include <adwaita.h>

#define SP_TYPE_WIDTH_BIN (sp_width_bin_get_type ())
G_DECLARE_FINAL_TYPE (SpWidthBin, sp_width_bin, SP, WIDTH_BIN, AdwBin)

gboolean sp_width_bin_is_narrow (SpWidthBin *self);
