#include "app/common/sp-context.h"

#include "app/common/sp-settings.h"
#include "content/sp-locations.h"
#include "paint/sp-dress.h"
#include "progress/sp-standing.h"
#include "json/sp-text.h"

#include <string.h>

/* All that decides how a board looks. */
typedef struct
{
  const SpTheme *theme;
  const SpSnakeStyle *color;
  const SpSnakeStyle *pattern;
  gboolean is_fixed; /* by the player's choice or need, so that worlds do not change the theme */
  gboolean is_dark;
} Look;

struct _SpContext
{
  GObject parent_instance;

  GSettings *settings;
  SpContentWatcher *watcher;
  SpStore *store;
  SpSession *session;
  Look look;
  GHashTable *dressed; /* from the catalogue's themes to those with the player's snake */
  char *player_name;
};

enum
{
  THEME_CHANGED,
  MESSAGE,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (SpContext, sp_context, G_TYPE_OBJECT)

static void
sp_context_finalize (GObject *object)
{
  SpContext *self = SP_CONTEXT (object);

  g_clear_object (&self->session);
  g_clear_object (&self->store);
  g_clear_object (&self->watcher);
  g_clear_object (&self->settings);
  g_clear_pointer (&self->dressed, g_hash_table_unref);
  g_free (self->player_name);

  G_OBJECT_CLASS (sp_context_parent_class)->finalize (object);
}

static void
sp_context_class_init (SpContextClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sp_context_finalize;

  signals[THEME_CHANGED] = g_signal_new ("theme-changed", SP_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[MESSAGE] = g_signal_new ("message", SP_TYPE_CONTEXT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
sp_context_init (SpContext *self)
{
}

static void
apply_options (SpContext *self)
{
  g_free (self->player_name);
  self->player_name = sp_settings_get_player_name (self->settings);
  sp_session_set_options (
      self->session,
      &(SpPlayerOptions){ self->player_name, sp_settings_get_assists (self->settings),
                          g_settings_get_boolean (self->settings, "steering-starts") });
}

const SpTheme *
sp_context_get_system_theme (SpContext *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  SpSystemLook look =
      adw_style_manager_get_dark (style) ? SP_SYSTEM_LOOK_DARK : SP_SYSTEM_LOOK_LIGHT;

  return sp_catalog_get_system_theme (
      sp_context_get_catalog (self),
      adw_style_manager_get_high_contrast (style) ? SP_SYSTEM_LOOK_HIGH_CONTRAST : look);
}

static gboolean
can_wear (SpContext *self, const SpSnakeStyle *style)
{
  return style != NULL
         && sp_store_get_snake_style_state (self->store, sp_context_get_catalog (self), style)
                .unlocked;
}

static const SpSnakeStyle *
find_snake_style (SpContext *self, SpSection section, const char *key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);
  const SpSnakeStyle *style =
      sp_catalog_find_snake_style (sp_context_get_catalog (self), section, id);

  return can_wear (self, style) ? style : NULL;
}

static const SpSnakeStyle *
find_pattern (SpContext *self)
{
  const SpSnakeStyle *chosen = find_snake_style (self, SP_SECTION_SNAKE_PATTERNS, "snake-pattern");
  const GPtrArray *all =
      sp_catalog_get_snake_styles (sp_context_get_catalog (self), SP_SECTION_SNAKE_PATTERNS);

  return chosen == NULL && all->len > 0 && can_wear (self, all->pdata[0]) ? all->pdata[0] : chosen;
}

static void
choose_theme (SpContext *self)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const SpCatalog *catalog = sp_context_get_catalog (self);
  g_autofree char *id = g_settings_get_string (self->settings, "theme");
  const SpTheme *theme = sp_catalog_find_theme (catalog, id);
  gboolean is_chosen =
      theme != NULL && sp_store_get_theme_state (self->store, catalog, theme).unlocked;
  Look look = { is_chosen ? theme : sp_context_get_system_theme (self),
                find_snake_style (self, SP_SECTION_SNAKE_COLORS, "snake-color"),
                find_pattern (self), is_chosen || adw_style_manager_get_high_contrast (style),
                adw_style_manager_get_dark (style) };
  GHashTable *old = self->dressed;

  if (memcmp (&look, &self->look, sizeof look) == 0)
    return;

  self->look = look;
  self->dressed = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_signal_emit (self, signals[THEME_CHANGED], 0);
  g_clear_pointer (&old, g_hash_table_unref);
}

static void
on_settings_changed (SpContext *self)
{
  apply_options (self);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      sp_settings_get_color_scheme (self->settings));
  choose_theme (self);
}

static void
on_content_changed (SpContext *self)
{
  sp_session_set_catalog (self->session, sp_content_watcher_get_catalog (self->watcher));
}

void
sp_context_choose_difficulty (SpContext *self, const SpRules *rules)
{
  g_autofree char *chosen = g_settings_get_string (self->settings, "difficulty");
  gboolean is_preset = rules->kind == SP_KIND_TRIAL || rules->kind == SP_KIND_ARCADE;

  if (is_preset && !rules->hidden && !g_str_equal (chosen, rules->id)
      && sp_catalog_find_rules (sp_context_get_catalog (self), rules->id) != NULL)
    g_settings_set_string (self->settings, "difficulty", rules->id);
}

static void
on_screen_entered (SpContext *self, SpScreen screen)
{
  if (screen == SP_SCREEN_GAME)
    sp_context_choose_difficulty (self,
                                  sp_run_get_game (sp_session_get_run (self->session))->rules);
}

static void
follow (SpContext *self, gpointer source, const char *signal, GCallback callback)
{
  g_signal_connect_object (source, signal, callback, self, G_CONNECT_SWAPPED);
}

SpContentWatcher *
sp_watch_content (const char *const *content_paths)
{
  g_autofree char *shipped = sp_locate_shipped ("content");
  g_autofree char *player = sp_locate_player_content ();

  return sp_content_watcher_new (&(SpContentSources){ shipped, player, content_paths });
}

SpContext *
sp_context_new (SpContentWatcher *watcher, GError **error)
{
  g_autofree char *progress = sp_locate_player_data ();
  GSettings *settings = sp_settings_open (error);
  SpContext *self;

  if (settings == NULL)
    return NULL;

  self = g_object_new (SP_TYPE_CONTEXT, NULL);
  self->settings = settings;
  self->watcher = g_object_ref (watcher);
  self->store = sp_store_new (progress);
  self->session =
      sp_session_new (sp_content_watcher_get_catalog (self->watcher), self->store, g_random_int ());

  follow (self, self->settings, "changed", G_CALLBACK (on_settings_changed));
  follow (self, self->watcher, "changed", G_CALLBACK (on_content_changed));
  follow (self, self->store, "changed", G_CALLBACK (choose_theme));
  follow (self, self->session, "catalog-changed", G_CALLBACK (choose_theme));
  follow (self, self->session, "entered", G_CALLBACK (on_screen_entered));
  follow (self, adw_style_manager_get_default (), "notify", G_CALLBACK (choose_theme));
  on_settings_changed (self);
  return self;
}

GSettings *
sp_context_get_settings (SpContext *self)
{
  return self->settings;
}

SpContentWatcher *
sp_context_get_watcher (SpContext *self)
{
  return self->watcher;
}

SpSession *
sp_context_get_session (SpContext *self)
{
  return self->session;
}

SpStore *
sp_context_get_store (SpContext *self)
{
  return self->store;
}

const SpCatalog *
sp_context_get_catalog (SpContext *self)
{
  return sp_session_get_catalog (self->session);
}

static const SpTheme *
dress (SpContext *self, const SpTheme *theme)
{
  SpTheme *dressed = g_hash_table_lookup (self->dressed, theme);

  if (dressed == NULL)
    {
      dressed = g_new (SpTheme, 1);
      *dressed = sp_theme_dress (theme, self->look.color, self->look.pattern);
      g_hash_table_insert (self->dressed, (gpointer) theme, dressed);
    }
  return dressed;
}

const SpTheme *
sp_context_get_theme (SpContext *self)
{
  return dress (self, self->look.theme);
}

const SpTheme *
sp_context_get_theme_for (SpContext *self, const SpRules *rules)
{
  const SpWorld *world =
      sp_catalog_find_world_of (sp_context_get_catalog (self), rules != NULL ? rules->id : NULL);
  const SpTheme *theme = world == NULL        ? NULL
                         : self->look.is_dark ? world->dark_theme
                                              : world->theme;

  return dress (self, theme != NULL && !self->look.is_fixed ? theme : self->look.theme);
}

SpTheme
sp_context_try_snake_style (SpContext *self, SpSection section, const SpSnakeStyle *style)
{
  const Look *look = &self->look;
  gboolean is_color = section == SP_SECTION_SNAKE_COLORS;

  return sp_theme_dress (look->theme->style == SP_THEME_STYLE_PIXELS
                             ? sp_context_get_system_theme (self)
                             : look->theme,
                         is_color ? style : look->color, is_color ? look->pattern : style);
}

const char *
sp_context_get_player_name (SpContext *self)
{
  return self->player_name;
}

void
sp_context_say (SpContext *self, const char *text)
{
  g_autofree char *fit = sp_fit_text (text, SP_LONGEST_SHOWN_PROSE, 1);

  g_signal_emit (self, signals[MESSAGE], 0, fit);
}

void
sp_context_send (SpContext *self, SpInputType type)
{
  sp_session_handle_input (self->session, &(SpInput){ .type = type }, g_get_monotonic_time ());
}

void
sp_context_start (SpContext *self, const SpLaunch *launch)
{
  g_autoptr (GError) error = NULL;

  if (!sp_session_start (self->session, launch, &error))
    sp_context_say (self, error->message);
}

void
sp_context_play (SpContext *self, const char *id)
{
  g_autoptr (GError) error = NULL;

  if (!sp_session_play (self->session, id, NULL, &error))
    sp_context_say (self, error->message);
}

void
sp_context_open (SpContext *self, SpScreen screen)
{
  g_autoptr (GError) error = NULL;

  if (!sp_session_open (self->session, screen, &error))
    sp_context_say (self, error->message);
}
