#include "app/home/sp-profile-window.h"

#include "app/board/sp-board-picture.h"
#include "app/common/sp-ranks-bar.h"
#include "app/compat/sp-compat.h"
#include "app/preferences/sp-condition-words.h"
#include "app/records/sp-statistics-page.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"
#include "play/sp-rank-words.h"

#include <glib/gi18n.h>

#define PICTURE_SIZE 84

struct _SpProfileWindow
{
  AdwWindow parent_instance;

  SpContext *context;

  AdwViewStack *pages;
  GtkLabel *player;
  SpRanksBar *ranks;
  GtkListBox *list;
  SpStatisticsPage *statistics;
};

G_DEFINE_FINAL_TYPE (SpProfileWindow, sp_profile_window, ADW_TYPE_WINDOW)

static GtkWidget *
new_sample (const SpTheme *theme, const char *name, void (*set_sample) (SpBoardPicture *))
{
  GtkWidget *picture = sp_board_picture_new ();

  g_object_set (picture, "content-width", PICTURE_SIZE, "valign", GTK_ALIGN_CENTER, NULL);
  set_sample (SP_BOARD_PICTURE (picture));
  sp_board_picture_set_theme (SP_BOARD_PICTURE (picture), theme);
  sp_widget_set_accessible_name (picture, sp_translate_name (name));
  return picture;
}

/* @sample may be NULL. */
static void
add_row (SpProfileWindow *self, const SpRankWords *words, const char *icon_name, const char *style,
         GtkWidget *sample)
{
  g_autofree char *spoken = g_strjoin ("\n", words->purpose, words->next, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *lines = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   3, "hexpand", TRUE, NULL);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "icon-name", icon_name, "pixel-size", 32, "valign",
                    GTK_ALIGN_START, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

  gtk_widget_add_css_class (icon, style);
  gtk_box_append (GTK_BOX (lines), sp_label_new (words->title, "title-4"));
  gtk_box_append (GTK_BOX (lines), sp_label_new (words->purpose, "dim-label"));
  gtk_box_append (GTK_BOX (lines), sp_label_new (words->next, "heading"));
  gtk_box_append (GTK_BOX (box), icon);
  gtk_box_append (GTK_BOX (box), lines);
  if (sample != NULL)
    gtk_box_append (GTK_BOX (box), sample);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, words->title,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken, -1);
  gtk_list_box_append (self->list, row);
}

static void
add_rank (SpProfileWindow *self, SpFact rank, const char *icon_name, const char *style)
{
  g_auto (SpRankWords) words = sp_describe_rank (sp_context_get_store (self->context),
                                                 sp_context_get_catalog (self->context), rank);
  const SpTheme *next = words.next_theme;

  add_row (self, &words, icon_name, style,
           next != NULL ? new_sample (next, next->name, sp_board_picture_set_sample) : NULL);
}

static void
add_snake (SpProfileWindow *self)
{
  const SpCatalog *catalog = sp_context_get_catalog (self->context);
  const SpSnakeStyle *next =
      sp_find_next_snake_style (sp_context_get_store (self->context), catalog);
  g_auto (SpRankWords) words = {
    .title = g_strdup (_ ("Your Snake")),
    .purpose =
        g_strdup (_ ("Colors and patterns are won along the Path, and chosen in Preferences.")),
  };
  GtkWidget *sample = NULL;

  if (next != NULL)
    {
      g_autofree char *condition = sp_describe_condition (next->unlock, catalog);
      SpTheme theme = sp_context_try_snake_style (self->context, next->section, next);

      /* Translators: a color or pattern, and what wins it, as in "Next, Rose: Reach level 4". */
      words.next = g_strdup_printf (_ ("Next, %s: %s"), sp_translate_name (next->name), condition);
      sample = new_sample (&theme, next->name, sp_board_picture_set_snake_sample);
    }
  else
    words.next = g_strdup (_ ("You have them all"));
  add_row (self, &words, "sp-route-symbolic", "success", sample);
}

static void
update (SpProfileWindow *self)
{
  SpRanks ranks = sp_store_get_ranks (sp_context_get_store (self->context));

  sp_label_show_text (self->player, sp_context_get_player_name (self->context));
  sp_ranks_bar_show (self->ranks, &ranks, sp_context_get_catalog (self->context));
  sp_widget_remove_children (GTK_WIDGET (self->list));
  add_rank (self, SP_FACT_PLAYER_LEVEL, "sp-achievement-snake-symbolic", "accent");
  add_snake (self);
  add_rank (self, SP_FACT_PRESTIGE, "sp-achievement-crown-symbolic", "prestige");
  add_rank (self, SP_FACT_FISHING, "sp-achievement-fish-symbolic", "fishing");
}

static void
sp_profile_window_class_init (SpProfileWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (SP_TYPE_RANKS_BAR);
  g_type_ensure (SP_TYPE_STATISTICS_PAGE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/home/sp-profile-window.ui");
  gtk_widget_class_bind_template_child (widget_class, SpProfileWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, SpProfileWindow, player);
  gtk_widget_class_bind_template_child (widget_class, SpProfileWindow, ranks);
  gtk_widget_class_bind_template_child (widget_class, SpProfileWindow, list);
  gtk_widget_class_bind_template_child (widget_class, SpProfileWindow, statistics);
  sp_window_class_add_closing_keys (widget_class);
}

static void
sp_profile_window_init (SpProfileWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sp_view_stack_hide_covered_pages (self->pages);
  sp_view_switchers_take_clicks (GTK_WIDGET (self));
}

GtkWindow *
sp_profile_window_new (SpContext *context)
{
  SpProfileWindow *self = g_object_new (SP_TYPE_PROFILE_WINDOW, NULL);

  self->context = context;
  sp_statistics_page_set_store (self->statistics, sp_context_get_store (context));
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WINDOW (self);
}
