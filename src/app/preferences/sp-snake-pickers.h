/* The pickers of the snake's colour and pattern. Each card shows the snake as it would be. */

#pragma once

#include "app/preferences/sp-picker.h"

extern const SpPickerKind sp_snake_color_picker_kind;
extern const SpPickerKind sp_snake_pattern_picker_kind;
