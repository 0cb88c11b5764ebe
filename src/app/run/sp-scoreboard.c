#include "app/run/sp-scoreboard.h"

#include "app/board/sp-piece-icon.h"
#include "app/common/sp-keys.h"
#include "app/toolkit/sp-widgets.h"

#include <glib/gi18n.h>

struct _SpScoreboard
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (SpScoreboard, sp_scoreboard, GTK_TYPE_GRID)

static void
sp_scoreboard_class_init (SpScoreboardClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "scoreboard");
}

static void
sp_scoreboard_init (SpScoreboard *self)
{
  gtk_grid_set_column_homogeneous (GTK_GRID (self), TRUE);
}

static GtkWidget *
new_line (const char *text, const char *styles)
{
  GtkWidget *label = sp_label_new (text, styles);

  g_object_set (label, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1,
                NULL);
  return label;
}

static GtkWidget *
new_wins (guint wins)
{
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%u round won", "%u rounds won", wins), wins);
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                 "spacing", 3, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; i < SP_ROUNDS_TO_WIN; i++)
    gtk_box_append (GTK_BOX (box),
                    g_object_new (GTK_TYPE_BOX, "css-classes",
                                  (const char *[]){ "pip", i < wins ? "lit" : NULL, NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (box), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  return box;
}

static GtkWidget *
new_row (const SpMatch *match, guint snake, const SpTheme *theme, gboolean compact)
{
  g_autofree char *name = sp_match_name_snake (match, snake);
  g_autofree char *seat = sp_key_name_seat (match->seats[snake]);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                   GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  GtkWidget *icon = sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_HEAD, .number = snake }, theme);

  gtk_box_append (GTK_BOX (words), new_line (name, compact ? "caption-heading" : "heading"));
  if (!compact && !sp_seat_is_bot (match->seats[snake]))
    gtk_box_append (GTK_BOX (words), new_line (seat, "caption dim-label"));
  gtk_widget_set_valign (icon, GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), icon);
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), new_wins (match->wins[snake]));
  return row;
}

void
sp_scoreboard_show (SpScoreboard *self, SpRun *run, const SpTheme *theme, gboolean compact)
{
  const SpMatch *match = sp_run_get_match (run);
  const SpGame *game = sp_run_get_game (run);
  guint n_columns = compact ? 2 : 1;
  GtkWidget *row;

  while ((row = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_grid_remove (GTK_GRID (self), row);
  gtk_widget_set_visible (GTK_WIDGET (self), match != NULL);

  for (guint i = 0; match != NULL && i < game->n_players; i++)
    {
      row = new_row (match, i, theme, compact);
      sp_widget_set_css_class (row, "dim-label", !game->snakes[i].alive);
      gtk_grid_attach (GTK_GRID (self), row, (int) (i % n_columns), (int) (i / n_columns), 1, 1);
    }
}
