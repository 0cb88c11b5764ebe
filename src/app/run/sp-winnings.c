#include "app/run/sp-winnings.h"

#include "app/common/sp-badges.h"
#include "app/common/sp-widgets.h"
#include "app/records/sp-achievement-badge.h"
#include "content/sp-translate.h"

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

static void
add_ranks (GtkBox *box, const SpOutcome *outcome)
{
  g_autofree char *level =
      outcome->player_levels > 0
          ? g_strdup_printf (_ ("You reach level %u!"), outcome->after.player_level)
          : NULL;

  if (outcome->xp > 0)
    add_line (box, new_icon ("sp-star-symbolic", "accent"),
              g_strdup_printf (_ ("+%u XP"), (guint) MIN (outcome->xp, G_MAXUINT)), level);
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
      add_line (box, badge, g_strdup (sp_translate_content (achievement->name)),
                sp_translate_content (achievement->description));
    }
  for (guint i = 0; i < outcome->themes->len; i++)
    add_line (box, new_icon ("sp-achievement-gem-symbolic", "accent"),
              g_strdup (sp_translate_content (((SpTheme *) outcome->themes->pdata[i])->name)),
              _ ("A new theme, in Preferences"));
}

void
sp_fill_winnings (GtkBox *box, const SpOutcome *outcome)
{
  sp_widget_remove_children (GTK_WIDGET (box));
  if (outcome != NULL)
    {
      if (outcome->medal != SP_MEDAL_NONE)
        add_line (box, sp_medal_icon_new (outcome->medal),
                  g_strdup (sp_medal_get_label (outcome->medal)), NULL);
      add_ranks (box, outcome);
      add_unlocks (box, outcome);
    }
  gtk_widget_set_visible (GTK_WIDGET (box), gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL);
}
