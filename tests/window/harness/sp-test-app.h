/* The real program, with a home folder of its own, seen from outside and through D-Bus.
 *
 * Its warnings are fatal, and the test fails as soon as it crashes or exits with an error.
 */

#pragma once

#include <json-glib/json-glib.h>

typedef struct _SpTestApp SpTestApp;

/* Makes the home folder, which every launch then shares. Only one app may run at a time. It opens
 * on Quick Play: set "home-page" to "''" for what a new player sees. */
SpTestApp *sp_test_app_new (void);
/* Quits the program if it is running. */
void sp_test_app_free (SpTestApp *app);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTestApp, sp_test_app_free)

/* For later launches: a copy other than the one in the build folder. */
void sp_test_app_set_program (SpTestApp *app, const char *path);
/* For later launches. A NULL @value unsets it. */
void sp_test_app_setenv (SpTestApp *app, const char *name, const char *value);

/* For later launches that open GTK's file chooser, which leaks: all sanitizers but that one. */
void sp_test_app_excuse_leaks (SpTestApp *app);

/* The player's own content, and their progress. Neither exists at first. */
const char *sp_test_app_get_content_folder (SpTestApp *app);
const char *sp_test_app_get_data_folder (SpTestApp *app);
const char *sp_test_app_get_home (SpTestApp *app);

/* GSettings, as GVariant text such as "false" or "'easy'". A key that was never set reads NULL. */
void sp_test_app_set_setting (SpTestApp *app, const char *key, const char *value);
char *sp_test_app_get_setting (SpTestApp *app, const char *key);

/* Starts it with these arguments, and waits until its window takes keys. */
void sp_test_app_launch (SpTestApp *app, ...) G_GNUC_NULL_TERMINATED;
/* Runs a command, or a second instance, to its end. Returns its exit status. */
int sp_test_app_run (SpTestApp *app, char **output, ...) G_GNUC_NULL_TERMINATED;

/* Activates app.quit and waits for the exit. */
void sp_test_app_quit (SpTestApp *app);
void sp_test_app_send_signal (SpTestApp *app, int signal_number);
/* Only after SIGKILL may it end other than with status 0. */
void sp_test_app_wait_for_exit (SpTestApp *app);
int sp_test_app_get_pid (SpTestApp *app);

/* Calls a method of org.serpentspath.Game1. With a NULL @error, an error fails the test. */
GVariant *sp_test_app_call (SpTestApp *app, const char *method, GVariant *parameters,
                            GError **error);
/* The same for one that returns nothing, and takes an id or, with NULL, nothing. */
void sp_test_app_command (SpTestApp *app, const char *method, const char *id);

/* Takes the oldest signal of that name, waiting for one, and returns its parameters. */
GVariant *sp_test_app_take_signal (SpTestApp *app, const char *name);
/* How many it has sent that have not been taken. */
guint sp_test_app_count_signals (SpTestApp *app, const char *name);

/* What GetState returns. */
JsonNode *sp_test_app_get_state (SpTestApp *app);

/* A value of the state by its path, such as "phase" or "game.snakes.0.body.0". A string comes as it
 * is and all else as compact JSON, with "null" for what is absent. It lasts until the next query.
 *
 *   sp_test_wait_until (sp_test_app_query_int (app, "game.tick") >= 5);
 */
const char *sp_test_app_query (SpTestApp *app, const char *path);
gint64 sp_test_app_query_int (SpTestApp *app, const char *path);
void sp_test_app_wait_for (SpTestApp *app, const char *path, const char *value);

/* The node at such a path, or NULL. */
JsonNode *sp_test_json_find (JsonNode *node, const char *path);
