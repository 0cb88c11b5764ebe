#pragma once

#include "app/common/sp-context.h"
#include "engine/sp-mechanic.h"

/* An SpPieceIcon that follows the player's theme. */
GtkWidget *sp_twist_icon_new (SpContext *context, SpMechanicId twist, int size);
