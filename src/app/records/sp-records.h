/* What the widgets of this folder share: their keys and their wording. */

#pragma once

#include "app/common/sp-context.h"

#define SP_PART_SEPARATOR " · "

/* While @widget shows, j and k call @move with an int32 of 1 or -1, unless text is being typed. */
void sp_records_add_list_keys (GtkWidget *widget, GtkShortcutFunc move);

/* These return translated plain text, for the caller to free. */

char *sp_format_count (guint64 count);
/* "12 of 40". */
char *sp_format_share (guint64 part, guint64 whole);
char *sp_format_day (GDateTime *date);
char *sp_format_moment (GDateTime *date);
/* For seconds since 1970, in the local time zone. Empty for a time that no calendar has. */
char *sp_format_time (gint64 time, char *(*format) (GDateTime *date));
/* Joins those of the parts that are neither NULL nor empty with a dot. */
char *sp_join_parts (const char *const *parts, gsize n_parts);

#define SP_JOIN_PARTS(...)                                                                         \
  sp_join_parts ((const char *[]){ __VA_ARGS__ }, G_N_ELEMENTS (((const char *[]){ __VA_ARGS__ })))

/* The translated name of rules, or a dash for NULL. Not to be freed. */
const char *sp_name_difficulty (const char *name);
