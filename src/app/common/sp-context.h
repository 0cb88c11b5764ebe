/* What every page and window shares: settings, content, progress, the session and the theme.
 *
 * It keeps them in step with each other. The application owns it and it outlives every widget, so
 * widgets borrow it and what it returns.
 *
 * Signals:
 *   "theme-changed"               also after new content: the old theme holds until this returns
 *   "message" (const char *text)  for the main window to show in passing
 */

#pragma once

#include "content/sp-content-watcher.h"
#include "content/sp-snake-style.h"
#include "play/sp-session.h"

#include <adwaita.h>

#define SP_RESOURCE_PATH "/org/serpentspath/SerpentsPath"

#define SP_TYPE_CONTEXT (sp_context_get_type ())
G_DECLARE_FINAL_TYPE (SpContext, sp_context, SP, CONTEXT, GObject)

/* @content_paths, from --content, ends in NULL or is NULL. It needs no GTK, and any thread will do.
 */
SpContentWatcher *sp_watch_content (const char *const *content_paths);
SpContext *sp_context_new (SpContentWatcher *watcher, GError **error);

GSettings *sp_context_get_settings (SpContext *self);
SpContentWatcher *sp_context_get_watcher (SpContext *self);
SpSession *sp_context_get_session (SpContext *self);
SpStore *sp_context_get_store (SpContext *self);
/* Replaced when the session emits "catalog-changed". */
const SpCatalog *sp_context_get_catalog (SpContext *self);
/* Its first snake has the colour and pattern that the player chose. */
const SpTheme *sp_context_get_theme (SpContext *self);
/* The same for a board of these rules, which may be NULL: their world's, unless one was chosen. */
const SpTheme *sp_context_get_theme_for (SpContext *self, const SpRules *rules);
/* The one that applies while the player has chosen none. */
const SpTheme *sp_context_get_system_theme (SpContext *self);
/* The theme as it would be with @style, which may be NULL, as the choice from that section. Where
 * the theme could not show it, that is the system's. */
SpTheme sp_context_try_snake_style (SpContext *self, SpSection section, const SpSnakeStyle *style);
/* The one from the settings, or else the account's. */
const char *sp_context_get_player_name (SpContext *self);

void sp_context_say (SpContext *self, const char *text);
/* Hands the session an input that has no direction. */
void sp_context_send (SpContext *self, SpInputType type);
/* These ask the session, and tell the player why if it refuses. */
void sp_context_start (SpContext *self, const SpLaunch *launch);
void sp_context_play (SpContext *self, const char *id);
void sp_context_open (SpContext *self, SpScreen screen);
/* Makes these rules the selected difficulty, if they are one that the start screen lists. */
void sp_context_choose_difficulty (SpContext *self, const SpRules *rules);
