#include "app/run/sp-winnings.h"

#include "app/records/sp-achievement-badge.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-snake-style.h"
#include "content/sp-translate.h"
#include "play/sp-result-words.h"

#include <glib/gi18n.h>

/* Takes the title. @detail may be NULL. */
static void
add_line (GtkBox *box, GtkWidget *icon, char *title, const char *detail)
{
  GtkWidget *line = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, NULL);

  gtk_box_append (GTK_BOX (words), sp_label_new (title, "heading"));
  if (detail != NULL)
    gtk_box_append (GTK_BOX (words), sp_label_new (detail, "caption dim-label"));
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (icon, "mark");
  gtk_box_append (GTK_BOX (line), icon);
  gtk_box_append (GTK_BOX (line), words);
  gtk_box_append (box, line);
  g_free (title);
}

static GtkWidget *
new_icon (const char *name, const char *style)
{
  return g_object_new (GTK_TYPE_IMAGE, "icon-name", name, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ style, NULL }, NULL);
}

static char *
word_xp (const SpOutcome *outcome)
{
  return g_strdup_printf (_ ("+%u XP"), (guint) MIN (outcome->xp, G_MAXUINT));
}

static char *
word_new_level (const SpOutcome *outcome)
{
  return g_strdup_printf (_ ("You reach level %u!"), outcome->after.player_level);
}

static void
add_xp (GtkBox *box, const SpOutcome *outcome)
{
  guint needed =
      sp_get_xp_needed (sp_catalog_get_progression (outcome->catalog), outcome->after.player_level);
  g_autofree char *xp = word_xp (outcome);
  g_autofree char *level = g_strdup_printf (_ ("Level %u"), outcome->after.player_level);
  g_autofree char *new_level = word_new_level (outcome);
  GtkWidget *block = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 9);
  GtkWidget *xp_label = gtk_label_new (xp);
  GtkWidget *level_label = g_object_new (GTK_TYPE_LABEL, "label", level, "hexpand", TRUE, "xalign",
                                         1.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *bar = g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                 MIN ((double) outcome->after.xp / needed, 1), NULL);

  gtk_widget_add_css_class (xp_label, "amount");
  sp_widget_set_accessible_name (bar, level);
  gtk_widget_add_css_class (block, "xp");
  sp_widget_set_css_class (block, "level-up", outcome->player_levels > 0);

  if (outcome->player_levels > 0)
    gtk_box_append (GTK_BOX (block), sp_label_new (new_level, "new-level"));
  gtk_box_append (GTK_BOX (words), xp_label);
  gtk_box_append (GTK_BOX (words), level_label);
  gtk_box_append (GTK_BOX (block), words);
  gtk_box_append (GTK_BOX (block), bar);
  gtk_box_append (box, block);
}

static void
add_ranks (GtkBox *box, const SpOutcome *outcome)
{
  if (outcome->prestige > 0)
    add_line (
        box, new_icon ("sp-achievement-crown-symbolic", "prestige"),
        g_strdup_printf (ngettext ("+%u prestige rank", "+%u prestige ranks", outcome->prestige),
                         outcome->prestige),
        NULL);
  if (outcome->fishing > 0)
    add_line (box, new_icon ("sp-achievement-fish-symbolic", "fishing"),
              g_strdup_printf (ngettext ("+%u fishing rank", "+%u fishing ranks", outcome->fishing),
                               outcome->fishing),
              NULL);
}

static void
add_unlocks (GtkBox *box, const SpOutcome *outcome)
{
  for (guint i = 0; i < outcome->achievements->len; i++)
    {
      const SpAchievement *achievement = outcome->achievements->pdata[i];
      GtkWidget *badge = sp_achievement_badge_new (achievement, TRUE);

      gtk_widget_add_css_class (badge, "small");
      add_line (box, badge, g_strdup (sp_translate_name (achievement->name)),
                sp_translate_content (achievement->description));
    }
  for (guint i = 0; i < outcome->themes->len; i++)
    add_line (box, new_icon ("sp-achievement-gem-symbolic", "accent"),
              g_strdup (sp_translate_name (((SpTheme *) outcome->themes->pdata[i])->name)),
              _ ("A new theme, in Preferences"));
  for (guint i = 0; i < outcome->snake_styles->len; i++)
    {
      const SpSnakeStyle *style = outcome->snake_styles->pdata[i];

      add_line (box, new_icon ("sp-achievement-snake-symbolic", "accent"),
                g_strdup (sp_translate_name (style->name)),
                style->section == SP_SECTION_SNAKE_COLORS
                    ? _ ("A new snake color, in Preferences")
                    : _ ("A new snake pattern, in Preferences"));
    }
}

void
sp_fill_winnings (GtkBox *box, const SpOutcome *outcome)
{
  sp_widget_remove_children (GTK_WIDGET (box));
  if (outcome != NULL)
    {
      if (outcome->xp > 0)
        add_xp (box, outcome);
      add_ranks (box, outcome);
      add_unlocks (box, outcome);
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}

char *
sp_word_winnings (const SpOutcome *outcome)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (outcome == NULL)
    return g_strdup ("");

  if (outcome->xp > 0)
    g_ptr_array_add (parts, word_xp (outcome));
  if (outcome->player_levels > 0)
    g_ptr_array_add (parts, word_new_level (outcome));
  g_ptr_array_add (parts, sp_describe_unlocks (outcome));
  return g_strjoinv (". ", (char **) parts->pdata);
}
