/* The keys of a whole content file. Those of foods and rules are codec/'s. */

#pragma once

#include "codec/sp-key.h"
#include "content/sp-catalog.h"
#include "content/sp-facts.h"

#define SP_CONTENT_VERSION 1

const SpKey *sp_content_get_file_key (void);
/* A table, whose one child describes an entry; the progression is a group. */
const SpKey *sp_section_get_key (SpSection section);

/* A group with a key for each fact, in their order, and then "any". */
const SpKey *sp_condition_get_key (void);
