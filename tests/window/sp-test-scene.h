/* What the tests of the main window share: their own content, and one program for many cases. */

#pragma once

#include "window/sp-test-playing.h"

#define SP_BUTTON ATSPI_ROLE_PUSH_BUTTON
#define SP_LABEL ATSPI_ROLE_LABEL

/* Not yet launched. Its content is content/rules.json, whose challenges alone are listed. */
SpTestApp *sp_test_scene_new_app (void);

/* Adds a case that finds such a program on its start screen. Launches cost seconds under the
 * sanitizers, so it is the one that the case before left running, if there was one. */
void sp_test_scene_add (const char *path, void (*play) (SpTestApp *app));
/* In place of g_test_run(). Cases with a program of their own must be added before the others. */
int sp_test_scene_run (void);

/* Gives up any run, and presses Esc until the start screen shows. */
void sp_test_scene_leave (SpTestApp *app);
/* From anywhere, to these rules in "ready". */
void sp_test_scene_open (SpTestApp *app, const char *id);
/* Resumes a run that paused itself because the machine kept it waiting. */
void sp_test_scene_wait_for_tick (SpTestApp *app, gint64 tick);

/* What the progress command has at such a path, as compact JSON. It lasts until the next call. */
const char *sp_test_scene_read_progress (SpTestApp *app, const char *path);

#define sp_assert_state(app, path, value) g_assert_cmpstr (sp_test_app_query (app, path), ==, value)

/* The oldest such signal, against GVariant text without types, such as "('novice', true, 10)". */
#define sp_assert_signal(app, name, expected)                                                      \
  G_STMT_START                                                                                     \
  {                                                                                                \
    g_autoptr (GVariant) sent = sp_test_app_take_signal (app, name);                               \
    g_autofree char *sent_text = g_variant_print (sent, FALSE);                                    \
    g_assert_cmpstr (sent_text, ==, expected);                                                     \
  }                                                                                                \
  G_STMT_END
