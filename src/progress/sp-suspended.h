#pragma once

#include "progress/sp-folder.h"

/* Drops an unfinished run and its replays. FALSE if there was no such run. */
gboolean sp_folder_remove_suspended (SpFolder *folder, const char *id);
