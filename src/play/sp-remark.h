/* What is worth telling the player of a run just now. It is shown, and said to a screen reader. */

#pragma once

#include "play/sp-run.h"

/* Translated, and the caller's. NULL when there is nothing to say. */
char *sp_remark_on_run (SpRun *run);
