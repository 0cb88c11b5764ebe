/* Looks for the last tick at which a lost run could still have been saved. */

#pragma once

#include "bot/sp-job.h"
#include "bot/sp-rescue.h"

/* Its question is a reference to the run's SpReplay, and its answer an SpRescue or NULL. */
extern const SpJob sp_way_out_job;
