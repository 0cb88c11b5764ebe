/* One segment of the control for the difficulty: a name, a description and stars. */

#pragma once

#include "app/preferences/sp-picker.h"

#define SP_TYPE_DIFFICULTY_SEGMENT (sp_difficulty_segment_get_type ())
G_DECLARE_FINAL_TYPE (SpDifficultySegment, sp_difficulty_segment, SP, DIFFICULTY_SEGMENT,
                      GtkToggleButton)

/* The presets of the start screen, in its order. */
extern const SpPickerKind sp_difficulty_picker_kind;
