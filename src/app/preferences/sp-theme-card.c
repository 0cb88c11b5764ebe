#include "app/preferences/sp-theme-card.h"

#include "app/board/sp-board-picture.h"
#include "app/common/sp-widgets.h"
#include "app/preferences/sp-condition-words.h"
#include "content/sp-translate.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

struct _SpThemeCard
{
  GtkToggleButton parent_instance;

  SpBoardPicture *picture;
  GtkWidget *lock;
  GtkLabel *title;
  GtkLabel *detail;
  GtkWidget *progress;
  GtkProgressBar *bar;
  GtkLabel *count;
};

G_DEFINE_FINAL_TYPE (SpThemeCard, sp_theme_card, GTK_TYPE_TOGGLE_BUTTON)

/* Stands in the list for no theme at all. */
static SpTheme follow_system;

static void
list (SpContext *context, GPtrArray *items)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_context_get_catalog (context));

  g_ptr_array_add (items, &follow_system);
  for (guint i = 0; i < themes->len; i++)
    if (!((const SpTheme *) themes->pdata[i])->hidden)
      g_ptr_array_add (items, themes->pdata[i]);
}

static const char *
get_id (gconstpointer theme)
{
  return theme == &follow_system ? "" : ((const SpTheme *) theme)->id;
}

static const char *
get_name (gconstpointer theme)
{
  return theme == &follow_system ? _ ("Follow the System")
                                 : sp_translate_name (((const SpTheme *) theme)->name);
}

static SpUnlockState
get_state (SpContext *context, const SpTheme *theme)
{
  return sp_store_get_theme_state (sp_context_get_store (context), sp_context_get_catalog (context),
                                   theme);
}

static gboolean
is_locked (SpContext *context, gconstpointer theme)
{
  return !get_state (context, theme).unlocked;
}

static void
show_lock (SpThemeCard *self, const SpTheme *theme, SpUnlockState state)
{
  g_autofree char *condition = sp_describe_condition (theme->unlock);
  /* Translators: for a screen reader. %s is what unlocks a theme, such as "Reach level 4". */
  g_autofree char *spoken = g_strdup_printf (_ ("Locked: %s"), condition);

  sp_label_show_text (self->detail, condition);
  sp_label_take_text (self->count, g_strdup_printf ("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT,
                                                    state.current, state.target));
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) state.current / (double) MAX (state.target, 1));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

static void
show (GtkWidget *button, SpContext *context, gconstpointer item)
{
  SpThemeCard *self = SP_THEME_CARD (button);
  const SpTheme *theme = item;
  gboolean follows = theme == &follow_system;
  SpUnlockState state = get_state (context, theme);

  sp_board_picture_set_theme (self->picture,
                              follows ? sp_context_get_system_theme (context) : theme);
  gtk_label_set_text (self->title, get_name (theme));
  sp_label_show_text (self->detail, follows ? _ ("Light or dark, along with your desktop.")
                                            : sp_translate_content (theme->description));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->detail), -1);

  /* It stays sensitive when locked, so that the keyboard and a screen reader can reach it. */
  sp_widget_set_css_class (button, "locked", !state.unlocked);
  gtk_widget_set_visible (self->lock, !state.unlocked);
  gtk_widget_set_visible (self->progress, !state.unlocked && state.target > 0);
  if (!state.unlocked)
    show_lock (self, theme, state);
}

const SpPickerKind sp_theme_picker_kind = {
  .key = "theme",
  .get_button_type = sp_theme_card_get_type,
  .list = list,
  .get_id = get_id,
  .get_name = get_name,
  .is_locked = is_locked,
  .show = show,
};

static void
sp_theme_card_class_init (SpThemeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_BOARD_PICTURE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_RADIO);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/preferences/sp-theme-card.ui");
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, picture);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, lock);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, title);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, detail);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, progress);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, bar);
  gtk_widget_class_bind_template_child (widget_class, SpThemeCard, count);
}

static void
sp_theme_card_init (SpThemeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_board_picture_set_sample (self->picture);
}
