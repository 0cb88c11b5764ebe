/* The loader's keys, written out for editors and for people. */

#pragma once

#include "content/sp-content-keys.h"

char *sp_describe_as_schema (void);

/* The page with a new table between each <!-- keys: NAME --> and the <!-- end --> after it. */
char *sp_describe_in_page (const char *page);
