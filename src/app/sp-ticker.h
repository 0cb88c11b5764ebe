/* The one timeout of the game. It wakes the session when that asks, and otherwise never. */

#pragma once

#include "play/sp-session.h"

typedef struct _SpTicker SpTicker;

SpTicker *sp_ticker_new (SpSession *session);
void sp_ticker_free (SpTicker *ticker);
