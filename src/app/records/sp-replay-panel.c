#include "app/records/sp-replay-panel.h"

#include "app/board/sp-piece-icon.h"
#include "app/records/sp-records.h"
#include "app/records/sp-replay-words.h"
#include "app/toolkit/sp-widgets.h"
#include "engine/sp-map.h"
#include "play/sp-mix.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>

struct _SpReplayPanel
{
  GtkBox parent_instance;

  GtkLabel *title;
  GtkLabel *byline;
  GtkLabel *summary;
  GtkWidget *figures;
  GtkLabel *score;
  GtkLabel *length;
  GtkLabel *moves;
  GtkLabel *round;
  GtkGrid *standings;

  gboolean compact;
  GtkWidget *seats[SP_MAX_PLAYERS];
  GtkLabel *wins[SP_MAX_PLAYERS];
  guint n_seats;
};

G_DEFINE_FINAL_TYPE (SpReplayPanel, sp_replay_panel, GTK_TYPE_BOX)

static void
sp_replay_panel_class_init (SpReplayPanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/records/sp-replay-panel.ui");
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, title);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, byline);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, summary);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, figures);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, score);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, length);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, moves);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, round);
  gtk_widget_class_bind_template_child (widget_class, SpReplayPanel, standings);
}

static void
sp_replay_panel_init (SpReplayPanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
place_seats (SpReplayPanel *self)
{
  GtkLayoutManager *layout = gtk_widget_get_layout_manager (GTK_WIDGET (self->standings));
  int columns = self->compact ? 2 : 1;

  for (int i = 0; i < (int) self->n_seats; i++)
    g_object_set (gtk_layout_manager_get_layout_child (layout, self->seats[i]), "column",
                  i % columns, "row", i / columns, NULL);
}

static void
add_seat (SpReplayPanel *self, const SpReplay *replay, const SpTheme *theme)
{
  guint snake = self->n_seats++;
  g_autofree char *name = sp_name_replay_player (replay, snake);
  GtkBox *seat = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  self->seats[snake] = GTK_WIDGET (seat);
  self->wins[snake] = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->wins[snake]), "heading");
  gtk_widget_add_css_class (GTK_WIDGET (seat), "replay-figure");
  gtk_box_append (seat,
                  sp_piece_icon_new (&(SpPiece){ .kind = SP_PIECE_HEAD, .number = snake }, theme));
  gtk_box_append (seat,
                  g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, "hexpand", TRUE,
                                "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars", 1, NULL));
  gtk_box_append (seat, GTK_WIDGET (self->wins[snake]));
  gtk_grid_attach (self->standings, GTK_WIDGET (seat), 0, (int) snake, 1, 1);
}

void
sp_replay_panel_introduce (SpReplayPanel *self, const SpReplay *replay, const SpCatalog *catalog,
                           const SpTheme *theme)
{
  gboolean is_match = replay->n_snakes > 1;
  gboolean modified =
      !is_match && sp_catalog_get_origin (catalog, replay->rules) == SP_ORIGIN_MODIFIED;
  g_autofree char *date = replay->date != NULL ? sp_format_moment (replay->date) : NULL;
  g_autofree char *summary = sp_describe_summary (replay->rules);
  g_autofree char *twists = sp_describe_twist_set (sp_rules_get_twists (replay->rules));

  gtk_label_set_text (self->title, sp_name_difficulty (replay->rules->name));
  sp_label_take_text (self->byline,
                      SP_JOIN_PARTS (is_match ? NULL : replay->players[0], date,
                                     modified ? _ ("Modified") : NULL,
                                     replay->assists != SP_ASSIST_NONE ? _ ("Assisted") : NULL));
  sp_label_take_text (self->summary, SP_JOIN_PARTS (summary, twists));

  while (self->n_seats > 0)
    gtk_grid_remove (self->standings, self->seats[--self->n_seats]);
  while (is_match && self->n_seats < replay->n_snakes)
    add_seat (self, replay, theme);
  gtk_widget_set_visible (self->figures, !is_match);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->score)),
                          sp_rules_has_points (replay->rules));
  gtk_widget_set_visible (GTK_WIDGET (self->standings), is_match);
  gtk_widget_set_visible (GTK_WIDGET (self->round), replay->n_rounds > 1);
  sp_replay_panel_set_compact (self, self->compact);
}

/* Counts only the rounds that the viewer has seen end, so as not to give the match away. */
static void
show_standings (SpReplayPanel *self, SpPlayback *playback)
{
  const SpReplay *replay = sp_playback_get_replay (playback);
  const SpGame *game = sp_playback_get_game (playback);
  guint round = sp_playback_get_round (playback);
  guint n_ended = round + (game->status != SP_STATUS_PLAYING);

  for (guint snake = 0; snake < self->n_seats; snake++)
    {
      guint wins = 0;

      for (guint i = 0; i < n_ended; i++)
        wins += replay->rounds[i].result.winner == (int) snake;
      /* Translators: the rounds of a match that a player has won. */
      sp_label_take_text (self->wins[snake],
                          g_strdup_printf (ngettext ("%u win", "%u wins", wins), wins));
      sp_widget_set_css_class (self->seats[snake], "dim-label", !game->snakes[snake].alive);
    }
  if (replay->n_rounds > 1)
    sp_label_take_text (self->round,
                        g_strdup_printf (_ ("Round %u of %u"), round + 1, replay->n_rounds));
}

void
sp_replay_panel_follow (SpReplayPanel *self, SpPlayback *playback)
{
  const SpGame *game = sp_playback_get_game (playback);

  sp_label_take_text (self->score, sp_format_count (game->snakes[0].score));
  sp_label_take_text (self->length, sp_format_count (game->snakes[0].length));
  sp_label_take_text (self->moves, sp_format_count (game->tick));
  /* Under gravity there may be several lengths, and each ends as 0. */
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->length)), game->gravity == NULL);
  show_standings (self, playback);
}

void
sp_replay_panel_set_compact (SpReplayPanel *self, gboolean compact)
{
  self->compact = compact;
  gtk_label_set_wrap (self->byline, !compact);
  gtk_label_set_lines (self->byline, compact ? 1 : 4);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), !compact);
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self->figures),
                                  compact ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL);
  place_seats (self);
}
