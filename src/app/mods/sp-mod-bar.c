#include "app/mods/sp-mod-bar.h"

#include "app/common/sp-context.h"
#include "app/common/sp-dialogs.h"
#include "app/common/sp-long-check.h"
#include "app/mods/sp-mod-files.h"
#include "app/mods/sp-mod-window.h"
#include "app/mods/sp-problems-window.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-authoring.h"
#include "content/sp-share-code.h"
#include "content/sp-translate.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

struct _SpModBar
{
  GtkBox parent_instance;

  GtkWidget *problems_strip;
  GtkLabel *problems_label;
  GtkLabel *mod_label;

  SpContentWatcher *watcher;
  GSimpleActionGroup *mod_actions;
  char *mod_path;
  char *temp_folder; /* holds a mod from a code, or one that was given new ids */
  char *mod_name;
  char *mod_note;
  char *own_id;               /* if the mod is a code for rules that the player has */
  GtkWindow *problems_window; /* weak, as is the next */
  GtkWindow *mod_window;
};

G_DEFINE_FINAL_TYPE (SpModBar, sp_mod_bar, GTK_TYPE_BOX)

static guint play_signal;
static guint message_signal;

static GtkWindow *
get_window (SpModBar *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static void
close_window (GtkWindow **slot)
{
  GtkWindow *window = *slot;

  g_clear_weak_pointer (slot);
  if (window != NULL)
    gtk_window_destroy (window);
}

/* A window that was closed can outlive that, so the slot is emptied at once. */
static gboolean
on_close_request (GtkWindow *window, GtkWindow **slot)
{
  g_clear_weak_pointer (slot);
  return GDK_EVENT_PROPAGATE;
}

static void
keep_window (GtkWindow **slot, GtkWindow *window)
{
  /* The shortcuts that work anywhere, such as the one that quits, are the application's. */
  gtk_window_set_application (window,
                              gtk_window_get_application (gtk_window_get_transient_for (window)));
  g_set_weak_pointer (slot, window);
  g_signal_connect (window, "close-request", G_CALLBACK (on_close_request), slot);
}

static gboolean
mod_has_entries (SpModBar *self)
{
  g_autoptr (GArray) entries = sp_catalog_list_contributions (
      sp_content_watcher_get_catalog (self->watcher), self->mod_path);

  return entries->len > 0;
}

static void
update (SpModBar *self)
{
  const GPtrArray *diagnostics =
      sp_catalog_get_diagnostics (sp_content_watcher_get_catalog (self->watcher));
  const char *name = self->mod_name;
  GAction *keep = g_action_map_lookup_action (G_ACTION_MAP (self->mod_actions), "keep");

  sp_label_take_text (self->problems_label, sp_count_problems_in_words (diagnostics->len));
  sp_widget_set_css_class (self->problems_strip, "has-errors",
                           sp_diagnostics_count_errors (diagnostics) > 0);
  gtk_widget_set_visible (self->problems_strip, diagnostics->len > 0);

  /* Translators: %s is the name of a mod's file, or of a level or preset. */
  sp_label_take_text (self->mod_label,
                      name != NULL ? g_strdup_printf (_ ("Trying “%s”"), name) : NULL);
  g_simple_action_set_enabled (G_SIMPLE_ACTION (keep), name != NULL && mod_has_entries (self));
}

static void
show_problems (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpModBar *self = SP_MOD_BAR (widget);

  if (self->problems_window == NULL)
    keep_window (&self->problems_window, sp_problems_window_new (get_window (self), self->watcher));
  gtk_window_present (self->problems_window);
}

static void
remove_temp_folder (SpModBar *self, const char *path)
{
  if (self->temp_folder != NULL)
    {
      if (path != NULL)
        g_remove (path);
      g_rmdir (self->temp_folder);
    }
  g_clear_pointer (&self->temp_folder, g_free);
}

static void
let_go_of_mod (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpModBar *self = data;
  g_autofree char *path = g_steal_pointer (&self->mod_path);

  g_clear_pointer (&self->mod_name, g_free);
  close_window (&self->mod_window);
  if (path != NULL)
    sp_content_watcher_remove_path (self->watcher, path);
  remove_temp_folder (self, path);
  g_clear_pointer (&self->mod_note, g_free);
  g_clear_pointer (&self->own_id, g_free);
  update (self);
}

/* Closing goes on trying the mod, if there is anything new to try. */
static gboolean
on_mod_window_closed (SpModBar *self)
{
  if (!mod_has_entries (self) || self->own_id != NULL)
    let_go_of_mod (NULL, NULL, self);
  return GDK_EVENT_PROPAGATE;
}

static void
show_mod (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpModBar *self = data;

  if (self->mod_window == NULL)
    {
      keep_window (&self->mod_window,
                   sp_mod_window_new (get_window (self), self->watcher, self->mod_path,
                                      self->mod_name, self->mod_note, self->own_id != NULL));
      g_signal_connect_swapped (self->mod_window, "close-request",
                                G_CALLBACK (on_mod_window_closed), self);
      gtk_widget_insert_action_group (GTK_WIDGET (self->mod_window), "mod",
                                      G_ACTION_GROUP (self->mod_actions));
    }
  gtk_window_present (self->mod_window);
}

static void
play_mod (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpModBar *self = data;
  g_autofree char *id =
      g_strdup (self->own_id != NULL ? self->own_id : g_variant_get_string (parameter, NULL));

  /* The player's own is played, since that is where their scores are. */
  if (self->own_id != NULL)
    let_go_of_mod (NULL, NULL, self);
  close_window (&self->mod_window);
  g_signal_emit (self, play_signal, 0, id);
}

static void
keep_mod (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  SpModBar *self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *path =
      sp_keep_content_file (self->mod_path, sp_content_watcher_get_catalog (self->watcher),
                            sp_content_watcher_get_player_folder (self->watcher), &error);
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  if (path == NULL)
    {
      sp_show_failure (self->mod_window != NULL ? self->mod_window : get_window (self),
                       _ ("Could Not Keep the Mod"), error->message);
      return;
    }

  let_go_of_mod (NULL, NULL, self);
  name = sp_fit_file_name (path);
  message = g_strdup_printf (_ ("Kept in your files as “%s”"), name);
  g_signal_emit (self, message_signal, 0, message);
}

/* Takes @path and @name. */
static void
try_file (SpModBar *self, char *path, char *name)
{
  self->mod_path = path;
  self->mod_name = name;
  sp_content_watcher_add_path (self->watcher, path);
  update (self);
  show_mod (NULL, NULL, self);
}

void
sp_mod_bar_try_mod (SpModBar *self, const char *path)
{
  char *copy;

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    {
      g_signal_emit (self, message_signal, 0, _ ("That is a folder. A mod is one .json file."));
      return;
    }

  let_go_of_mod (NULL, NULL, self);
  copy = sp_copy_if_ids_are_taken (path, sp_content_watcher_get_catalog (self->watcher),
                                   sp_content_watcher_get_player_folder (self->watcher));
  if (copy != NULL)
    {
      self->temp_folder = g_path_get_dirname (copy);
      self->mod_note = g_strdup (
          _ ("It uses ids that you have too, so it gets new ones and yours stay as they are."));
    }
  try_file (self, copy != NULL ? copy : g_strdup (path), sp_fit_file_name (path));
}

/* A code whose proof is being played. */
typedef struct
{
  SpModBar *bar;
  SpRules *rules;
  SpCatalog *catalog;
  SpSharedFile file;
} Arrival;

static void
free_arrival (gpointer data)
{
  Arrival *arrival = data;

  sp_shared_file_clear (&arrival->file);
  sp_catalog_unref (arrival->catalog);
  sp_rules_unref (arrival->rules);
  g_free (arrival);
}

static gboolean
make_shared_file (gpointer data, SpChecking *checking, GError **error)
{
  Arrival *arrival = data;

  arrival->file = sp_shared_file_make (arrival->rules, arrival->catalog, checking);
  return TRUE;
}

static void
try_shared_file (gpointer data, GtkWindow *window, const GError *unused)
{
  Arrival *arrival = data;
  SpModBar *self = arrival->bar;
  SpSharedFile *file = &arrival->file;
  g_autoptr (GError) error = NULL;
  char *path = NULL;

  let_go_of_mod (NULL, NULL, self);
  self->mod_note = g_steal_pointer (&file->note);
  self->own_id = file->is_known ? g_strdup (arrival->rules->id) : NULL;
  self->temp_folder = g_dir_make_tmp ("serpents-path-XXXXXX", &error);
  if (self->temp_folder != NULL)
    path = sp_create_content_file (self->temp_folder, file->id, file->text, strlen (file->text),
                                   &error);
  if (path != NULL)
    try_file (self, path, g_strdup (sp_translate_name (arrival->rules->name)));
  else
    sp_show_failure (window, _ ("Could Not Open the Code"), error->message);
}

void
sp_mod_bar_try_code (SpModBar *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  Arrival arrival = { self, .rules = sp_rules_from_share_code (text, &error) };

  if (arrival.rules == NULL)
    {
      sp_show_failure (get_window (self), _ ("Could Not Open the Code"), error->message);
      return;
    }

  /* First, or the mod on trial would count as something that the player has. */
  let_go_of_mod (NULL, NULL, self);
  arrival.catalog = sp_catalog_ref (sp_content_watcher_get_catalog (self->watcher));
  sp_long_check_start (get_window (self),
                       &(SpLongCheck){ _ ("Checking the Proof"), make_shared_file, try_shared_file,
                                       g_memdup2 (&arrival, sizeof arrival), free_arrival });
}

static void
sp_mod_bar_dispose (GObject *object)
{
  SpModBar *self = SP_MOD_BAR (object);

  close_window (&self->problems_window);
  close_window (&self->mod_window);
  g_clear_object (&self->watcher);
  g_clear_object (&self->mod_actions);
  remove_temp_folder (self, self->mod_path);
  g_clear_pointer (&self->mod_path, g_free);
  g_clear_pointer (&self->mod_name, g_free);
  g_clear_pointer (&self->mod_note, g_free);
  g_clear_pointer (&self->own_id, g_free);
  G_OBJECT_CLASS (sp_mod_bar_parent_class)->dispose (object);
}

static guint
new_text_signal (const char *name)
{
  return g_signal_new (name, SP_TYPE_MOD_BAR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                       1, G_TYPE_STRING);
}

static void
sp_mod_bar_class_init (SpModBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sp_mod_bar_dispose;
  play_signal = new_text_signal ("play");
  message_signal = new_text_signal ("message");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/mods/sp-mod-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, SpModBar, problems_strip);
  gtk_widget_class_bind_template_child (widget_class, SpModBar, problems_label);
  gtk_widget_class_bind_template_child (widget_class, SpModBar, mod_label);
  gtk_widget_class_install_action (widget_class, "problems.show", NULL, show_problems);
}

static void
sp_mod_bar_init (SpModBar *self)
{
  static const GActionEntry actions[] = {
    { .name = "show", .activate = show_mod },
    { .name = "play", .activate = play_mod, .parameter_type = "s" },
    { .name = "keep", .activate = keep_mod },
    { .name = "let-go", .activate = let_go_of_mod },
  };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->mod_actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->mod_actions), actions,
                                   G_N_ELEMENTS (actions), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "mod", G_ACTION_GROUP (self->mod_actions));
}

GtkWidget *
sp_mod_bar_new (SpContentWatcher *watcher)
{
  SpModBar *self = g_object_new (SP_TYPE_MOD_BAR, NULL);

  self->watcher = g_object_ref (watcher);
  g_signal_connect_object (watcher, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
