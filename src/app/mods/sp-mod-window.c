#include "app/mods/sp-mod-window.h"

#include "app/board/sp-board-picture.h"
#include "app/board/sp-piece-icon.h"
#include "app/common/sp-context.h"
#include "app/mods/sp-problem-row.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

#define MAX_ROWS 100u
#define PICTURE_SIZE 56

struct _SpModWindow
{
  AdwWindow parent_instance;

  AdwWindowTitle *heading;
  GtkLabel *summary;
  GtkLabel *note;
  GtkListBox *entries;
  GtkLabel *more;
  GtkListBox *problems;
  GtkButton *keep;
  char *path;
  gboolean is_known;
};

G_DEFINE_FINAL_TYPE (SpModWindow, sp_mod_window, ADW_TYPE_WINDOW)

static const char *
describe (const SpContribution *entry)
{
  static const char *const words[SP_N_SECTIONS][2] = {
    [SP_SECTION_FOODS] = { N_ ("Changes this food"), N_ ("New food") },
    [SP_SECTION_DIFFICULTIES] = { N_ ("Changes this difficulty"), N_ ("New difficulty") },
    [SP_SECTION_CHALLENGES] = { N_ ("Changes this challenge"), N_ ("New challenge") },
    [SP_SECTION_ARENAS] = { N_ ("Changes this arena"), N_ ("New arena") },
    [SP_SECTION_CATEGORIES] = { N_ ("Changes this category"), N_ ("New category") },
    [SP_SECTION_WORLDS] = { N_ ("Changes this world"), N_ ("New world") },
    [SP_SECTION_ACHIEVEMENTS] = { N_ ("Changes this achievement"), N_ ("New achievement") },
    [SP_SECTION_THEMES] = { N_ ("Changes this theme"), N_ ("New theme") },
    [SP_SECTION_SNAKE_COLORS] = { N_ ("Changes this snake color"), N_ ("New snake color") },
    [SP_SECTION_SNAKE_PATTERNS] = { N_ ("Changes this snake pattern"), N_ ("New snake pattern") },
    [SP_SECTION_CUSTOM_GAME] = { N_ ("Changes this control of Custom Game"),
                                 N_ ("New control of Custom Game") },
    [SP_SECTION_PROGRESSION] = { N_ ("Changes these numbers"), N_ ("Changes these numbers") },
  };

  return entry->removes ? _ ("Removes this from the game")
                        : _ (words[entry->section][entry->is_new]);
}

static const SpRules *
find_rules (const SpCatalog *catalog, const SpContribution *entry)
{
  gboolean has_rules =
      entry->section >= SP_SECTION_DIFFICULTIES && entry->section <= SP_SECTION_ARENAS;

  return has_rules ? sp_catalog_find_rules (catalog, entry->id) : NULL;
}

static GtkWidget *
new_picture (const SpCatalog *catalog, const SpContribution *entry)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  const SpTheme *usual =
      sp_catalog_get_system_theme (catalog, dark ? SP_SYSTEM_LOOK_DARK : SP_SYSTEM_LOOK_LIGHT);
  const SpTheme *theme =
      entry->section == SP_SECTION_THEMES ? sp_catalog_find_theme (catalog, entry->id) : NULL;
  const SpFoodType *food =
      entry->section == SP_SECTION_FOODS ? sp_catalog_find_food (catalog, entry->id) : NULL;
  const SpRules *rules = find_rules (catalog, entry);
  GtkWidget *picture;

  if (food != NULL)
    return sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_FOOD, .food = &food->look }, usual);
  if (theme == NULL && rules == NULL)
    return gtk_image_new_from_icon_name (entry->removes ? "user-trash-symbolic"
                                         : entry->section == SP_SECTION_ACHIEVEMENTS
                                             ? "starred-symbolic"
                                             : "folder-symbolic");

  picture = sp_board_picture_new ();
  gtk_drawing_area_set_content_width (GTK_DRAWING_AREA (picture), PICTURE_SIZE);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (picture), PICTURE_SIZE);
  sp_board_picture_set_theme (SP_BOARD_PICTURE (picture), theme != NULL ? theme : usual);
  if (rules != NULL)
    sp_board_picture_set_rules (SP_BOARD_PICTURE (picture), rules);
  else
    sp_board_picture_set_sample (SP_BOARD_PICTURE (picture));
  return picture;
}

static GtkWidget *
new_row (SpModWindow *self, const SpCatalog *catalog, const SpContribution *entry)
{
  AdwActionRow *row =
      sp_text_row_new (sp_translate_name (entry->name), self->is_known ? "" : describe (entry));
  GtkWidget *picture = new_picture (catalog, entry);

  adw_action_row_set_title_lines (row, 2);
  gtk_widget_set_size_request (picture, PICTURE_SIZE, PICTURE_SIZE);
  g_object_set (picture, "hexpand", FALSE, "valign", GTK_ALIGN_CENTER, "margin-top", 6,
                "margin-bottom", 6, NULL);
  adw_action_row_add_prefix (row, picture);

  if (find_rules (catalog, entry) != NULL)
    {
      GtkWidget *play = g_object_new (
          GTK_TYPE_BUTTON, "label", _ ("Play"), "valign", GTK_ALIGN_CENTER, "action-target",
          g_variant_new_string (entry->id), "action-name", "mod.play", NULL);

      sp_widget_set_css_class (play, "suggested-action", self->is_known);
      adw_action_row_add_suffix (row, play);
      adw_action_row_set_activatable_widget (row, play);
    }
  return GTK_WIDGET (row);
}

static int
compare_playable_first (gconstpointer a, gconstpointer b, gpointer catalog)
{
  return (find_rules (catalog, b) != NULL) - (find_rules (catalog, a) != NULL);
}

static void
show_entries (SpModWindow *self, const SpCatalog *catalog)
{
  g_autoptr (GArray) entries = sp_catalog_list_contributions (catalog, self->path);
  guint n_more = entries->len - MIN (entries->len, MAX_ROWS);

  g_array_sort_with_data (entries, compare_playable_first, (gpointer) catalog);
  sp_widget_remove_children (GTK_WIDGET (self->entries));
  for (guint i = 0; i < entries->len - n_more; i++)
    gtk_list_box_append (self->entries,
                         new_row (self, catalog, &g_array_index (entries, SpContribution, i)));
  gtk_widget_set_visible (GTK_WIDGET (self->entries), entries->len > 0);

  gtk_label_set_text (self->summary,
                      entries->len > 0
                          ? _ ("This is in the game until you quit. Keep it to have it every time.")
                          : _ ("There is nothing in this file that the game can use."));
  sp_label_take_text (self->more, n_more > 0 ? g_strdup_printf (
                                      ngettext ("And %u more", "And %u more", n_more), n_more)
                                             : NULL);
}

static void
update (SpModWindow *self, SpContentWatcher *watcher)
{
  const SpCatalog *catalog = sp_content_watcher_get_catalog (watcher);
  const GPtrArray *all = sp_catalog_get_diagnostics (catalog);
  g_autoptr (GPtrArray) own = g_ptr_array_new ();

  for (guint i = 0; i < all->len; i++)
    if (g_str_equal (((const SpDiagnostic *) all->pdata[i])->path, self->path))
      g_ptr_array_add (own, all->pdata[i]);
  sp_problem_row_fill_list (self->problems, own);
  show_entries (self, catalog);
}

static void
sp_mod_window_finalize (GObject *object)
{
  g_free (SP_MOD_WINDOW (object)->path);
  G_OBJECT_CLASS (sp_mod_window_parent_class)->finalize (object);
}

static void
sp_mod_window_class_init (SpModWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_mod_window_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/mods/sp-mod-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, heading);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, summary);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, note);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, entries);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, more);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, problems);
  gtk_widget_class_bind_template_child (widget_class, SpModWindow, keep);
  sp_window_class_add_closing_keys (widget_class);
}

static void
sp_mod_window_init (SpModWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
sp_mod_window_new (GtkWindow *parent, SpContentWatcher *watcher, const char *path, const char *name,
                   const char *note, gboolean is_known)
{
  SpModWindow *self = g_object_new (SP_TYPE_MOD_WINDOW, "transient-for", parent, NULL);

  self->path = g_strdup (path);
  adw_window_title_set_subtitle (self->heading, name);
  sp_label_show_text (self->note, note);
  self->is_known = is_known;
  if (is_known)
    {
      gtk_widget_set_visible (GTK_WIDGET (self->summary), FALSE);
      gtk_button_set_label (self->keep, _ ("_Keep a Copy"));
      gtk_widget_remove_css_class (GTK_WIDGET (self->keep), "suggested-action");
    }
  g_signal_connect_object (watcher, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, watcher);
  return GTK_WINDOW (self);
}
