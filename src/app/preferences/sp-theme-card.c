#include "app/preferences/sp-theme-card.h"

#include "app/board/sp-board-picture.h"
#include "app/preferences/sp-condition-words.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

#define BOARD_HEIGHT 96
#define SNAKE_HEIGHT 72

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
static SpTheme worlds_own;

static void
list (SpContext *context, GPtrArray *items)
{
  const GPtrArray *themes = sp_catalog_get_themes (sp_context_get_catalog (context));

  g_ptr_array_add (items, &worlds_own);
  for (guint i = 0; i < themes->len; i++)
    if (!((const SpTheme *) themes->pdata[i])->hidden)
      g_ptr_array_add (items, themes->pdata[i]);
}

static const char *
get_id (gconstpointer theme)
{
  return theme == &worlds_own ? "" : ((const SpTheme *) theme)->id;
}

static const char *
get_name (gconstpointer theme)
{
  return theme == &worlds_own ? _ ("Each World’s Own")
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

/* A bar says enough about those, and "20/50" would be taken for stops. */
static gboolean
counts_percent (const SpCondition *unlock)
{
  return unlock->tests->len == 1
         && g_array_index (unlock->tests, SpConditionTest, 0).fact == SP_FACT_WORLD_WON;
}

static void
show_lock (SpThemeCard *self, const SpCatalog *catalog, const SpThemeOffer *offer)
{
  SpUnlockState state = offer->state;
  g_autofree char *condition = sp_describe_condition (offer->unlock, catalog);
  /* Translators: for a screen reader. %s is what unlocks a theme, such as "Reach level 4". */
  g_autofree char *spoken = g_strdup_printf (_ ("Locked: %s"), condition);

  sp_label_show_text (self->detail, condition);
  sp_label_take_text (self->count,
                      counts_percent (offer->unlock)
                          ? NULL
                          : g_strdup_printf ("%" G_GUINT64_FORMAT "/%" G_GUINT64_FORMAT,
                                             state.current, state.target));
  gtk_progress_bar_set_fraction (self->bar,
                                 (double) state.current / (double) MAX (state.target, 1));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  spoken, -1);
}

void
sp_theme_card_show (SpThemeCard *self, SpContext *context, const SpThemeOffer *offer)
{
  gboolean locked = !offer->state.unlocked;

  (offer->is_of_snake ? sp_board_picture_set_snake_sample
                      : sp_board_picture_set_sample) (self->picture);
  gtk_drawing_area_set_content_height (GTK_DRAWING_AREA (self->picture),
                                       offer->is_of_snake ? SNAKE_HEIGHT : BOARD_HEIGHT);
  sp_board_picture_set_theme (self->picture, offer->theme);
  gtk_label_set_text (self->title, offer->name);
  sp_label_show_text (self->detail, offer->description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  gtk_label_get_text (self->detail), -1);

  /* It stays sensitive when locked, so that the keyboard and a screen reader can reach it. */
  sp_widget_set_css_class (GTK_WIDGET (self), "locked", locked);
  gtk_widget_set_visible (self->lock, locked);
  gtk_widget_set_visible (self->progress, locked && offer->state.target > 0);
  if (locked)
    show_lock (self, sp_context_get_catalog (context), offer);
}

/* The first world stands for them all. */
static const SpTheme *
get_first_world_theme (SpContext *context)
{
  AdwStyleManager *style = adw_style_manager_get_default ();
  const GPtrArray *worlds = sp_catalog_get_worlds (sp_context_get_catalog (context));
  const SpWorld *world = worlds->len > 0 ? worlds->pdata[0] : NULL;
  const SpTheme *theme = NULL;

  if (world != NULL && !adw_style_manager_get_high_contrast (style))
    theme = adw_style_manager_get_dark (style) ? world->dark_theme : world->theme;
  return theme != NULL ? theme : sp_context_get_system_theme (context);
}

static void
show (GtkWidget *button, SpContext *context, gconstpointer item)
{
  const SpTheme *theme = item;
  gboolean follows = theme == &worlds_own;

  sp_theme_card_show (
      SP_THEME_CARD (button), context,
      &(SpThemeOffer){ .theme = follows ? get_first_world_theme (context) : theme,
                       .name = get_name (theme),
                       .description = follows
                                          ? _ ("Boards change along the Path, by day and by night.")
                                          : sp_translate_content (theme->description),
                       .unlock = theme->unlock,
                       .state = get_state (context, theme) });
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
}
