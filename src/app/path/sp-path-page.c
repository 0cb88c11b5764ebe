#include "app/path/sp-path-page.h"

#include "app/board/sp-still-bin.h"
#include "app/compat/sp-compat.h"
#include "app/path/sp-path-map.h"
#include "app/path/sp-stop-card.h"
#include "app/toolkit/sp-widgets.h"
#include "content/sp-translate.h"

#include <glib/gi18n.h>

/* Under this height the story would hide the trail. */
#define LEAST_HEIGHT_FOR_STORY 430
#define HEADING_WIDTH 420
#define CARD_WIDTH 660

struct _SpPathPage
{
  AdwBin parent_instance;

  SpContext *context;
  char *played_id; /* the stop of the last run on the Path, until the map shows again */
  gboolean played_was_won;

  GtkWidget *scene;
  GtkWidget *empty;
  SpPathMap *map;
  GtkWidget *heading;
  GtkLabel *world_name;
  GtkWidget *world_arrows;
  GtkLabel *story;
  GtkProgressBar *world_bar;
  GtkLabel *world_count;
  GtkWidget *foot;
  SpStopCard *card;
};

G_DEFINE_FINAL_TYPE (SpPathPage, sp_path_page, ADW_TYPE_BIN)

/* NULL while mods leave the Path with no stops. */
static const SpStop *
get_chosen (SpPathPage *self)
{
  return gtk_widget_get_visible (self->scene) ? sp_path_map_get_chosen (self->map) : NULL;
}

/* An ending is worth covering the trail for. */
static void
fit_story (SpPathPage *self)
{
  gboolean has_room = gtk_widget_get_height (self->scene) >= LEAST_HEIGHT_FOR_STORY
                      || gtk_widget_has_css_class (self->heading, "ending");

  gtk_widget_set_visible (GTK_WIDGET (self->story),
                          has_room && *gtk_label_get_text (self->story) != '\0');
}

static void
show_world (SpPathPage *self)
{
  const SpJourney *journey = sp_path_map_get_journey (self->map);
  const SpWorldProgress *world = sp_path_map_get_world_in_view (self->map);
  const SpStop *stop = sp_path_map_get_chosen (self->map);
  gboolean ends = stop->world == world && sp_stop_ends_world (stop);

  gtk_label_set_text (self->world_name, sp_translate_name (world->world->name));
  gtk_label_set_text (self->story,
                      sp_translate_content (ends ? world->world->ending : world->world->story));
  sp_widget_set_css_class (self->heading, "ending", ends);
  fit_story (self);
  gtk_progress_bar_set_fraction (self->world_bar, (double) world->n_won / world->n_stops);
  sp_label_take_text (self->world_count,
                      g_strdup_printf (_ ("%u of %u won"), world->n_won, world->n_stops));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "path.previous-world", world > journey->worlds);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "path.next-world",
                                 world + 1 < journey->worlds + journey->n_worlds);
}

static void
show_stop (SpPathPage *self)
{
  const SpStop *stop = get_chosen (self);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    sp_session_set_cursor (sp_context_get_session (self->context), SP_SCREEN_MENU,
                           stop != NULL ? stop->rules->id : NULL);
  if (stop == NULL)
    return;

  sp_stop_card_show (self->card, sp_path_map_get_journey (self->map), stop);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "path.play", stop->state != SP_STOP_LOCKED);
  show_world (self);
}

static void
show_look (SpPathPage *self)
{
  sp_path_map_set_look (self->map, sp_context_get_theme (self->context),
                        adw_style_manager_get_dark (adw_style_manager_get_default ()));
  show_stop (self);
}

static void
refresh (SpPathPage *self)
{
  g_autoptr (SpJourney) journey =
      sp_journey_new (sp_context_get_catalog (self->context), sp_context_get_store (self->context));
  const SpStop *before = sp_path_map_get_chosen (self->map);
  const SpStop *played = sp_journey_find_stop (journey, self->played_id);
  const SpStop *stop =
      played != NULL ? played
                     : sp_journey_find_stop (journey, before != NULL ? before->rules->id : NULL);
  const SpStop *next =
      played != NULL && self->played_was_won ? sp_journey_find_next (journey, played) : NULL;

  g_clear_pointer (&self->played_id, g_free);
  gtk_widget_set_visible (self->scene, journey->n_stops > 0);
  gtk_widget_set_visible (self->empty, journey->n_stops == 0);
  if (stop == NULL)
    stop = sp_journey_find_current (journey);
  if (stop != NULL)
    sp_path_map_take_journey (self->map, g_steal_pointer (&journey), stop);

  if (next != NULL)
    sp_path_map_choose (self->map, next);
  else if (played != NULL && self->played_was_won && sp_stop_ends_world (played))
    sp_path_map_play_ending (self->map);
  show_look (self);
}

static void
refresh_if_shown (SpPathPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    refresh (self);
}

static void
follow_run (SpPathPage *self)
{
  SpSession *session = sp_context_get_session (self->context);
  SpRun *run = sp_session_get_run (session);
  const SpGame *game = run != NULL ? sp_run_get_game (run) : NULL;

  if (game == NULL || sp_session_get_status (session).mode != &sp_path_mode)
    return;

  /* A second try at a stop that was just won does not take the win back. */
  if (g_strcmp0 (self->played_id, game->rules->id) != 0)
    {
      g_free (self->played_id);
      self->played_id = g_strdup (game->rules->id);
      self->played_was_won = FALSE;
    }
  self->played_was_won = self->played_was_won || game->status == SP_STATUS_WON;
}

static void
play (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpPathPage *self = SP_PATH_PAGE (widget);

  sp_context_start (self->context,
                    &(SpLaunch){ .mode = &sp_path_mode, .rules = get_chosen (self)->rules });
}

static void
on_activated (SpPathPage *self)
{
  if (get_chosen (self)->state == SP_STOP_LOCKED)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else
    play (GTK_WIDGET (self), NULL, NULL);
}

static void
turn_world (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpPathMap *map = SP_PATH_PAGE (widget)->map;

  sp_path_map_turn_world (map, g_str_equal (action, "path.next-world") ? 1 : -1);
}

static int
measure_height (GtkWidget *widget, int width)
{
  int height;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL, NULL);
  return height;
}

/* Text never widens a plate. Each is as wide as the window, up to a limit. */
static gboolean
place_plate (SpPathPage *self, GtkWidget *plate, GdkRectangle *place)
{
  int width = gtk_widget_get_width (self->scene);
  int height = gtk_widget_get_height (self->scene);
  gboolean is_card = plate == self->foot;
  int least;

  if (!is_card)
    fit_story (self);
  gtk_widget_measure (plate, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  place->width = MAX (least, MIN (width, is_card ? CARD_WIDTH : HEADING_WIDTH));
  place->height = measure_height (plate, place->width);
  place->x = is_card ? (width - place->width) / 2 : 0;
  place->y = is_card ? height - place->height : 0;
  return TRUE;
}

static void
sp_path_page_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_path_page_parent_class)->map (widget);

  refresh (SP_PATH_PAGE (widget));
}

static gboolean
sp_path_page_grab_focus (GtkWidget *widget)
{
  SpPathPage *self = SP_PATH_PAGE (widget);

  return gtk_widget_grab_focus (get_chosen (self) != NULL ? GTK_WIDGET (self->map) : self->empty);
}

static void
sp_path_page_finalize (GObject *object)
{
  g_free (SP_PATH_PAGE (object)->played_id);

  G_OBJECT_CLASS (sp_path_page_parent_class)->finalize (object);
}

static void
sp_path_page_class_init (SpPathPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_path_page_finalize;
  widget_class->map = sp_path_page_map;
  widget_class->grab_focus = sp_path_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  gtk_widget_class_install_action (widget_class, "path.play", NULL, play);
  gtk_widget_class_install_action (widget_class, "path.previous-world", NULL, turn_world);
  gtk_widget_class_install_action (widget_class, "path.next-world", NULL, turn_world);

  g_type_ensure (SP_TYPE_PATH_MAP);
  g_type_ensure (SP_TYPE_STILL_BIN);
  g_type_ensure (SP_TYPE_STOP_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/path/sp-path-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, scene);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, empty);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, map);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, heading);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, world_name);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, world_arrows);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, story);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, world_bar);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, world_count);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, foot);
  gtk_widget_class_bind_template_child (widget_class, SpPathPage, card);
  gtk_widget_class_bind_template_callback (widget_class, show_stop);
  gtk_widget_class_bind_template_callback (widget_class, show_world);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, place_plate);
}

static void
sp_path_page_init (SpPathPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* The trail runs to the right in every language, and they point along it. */
  sp_widget_keep_left_to_right (self->world_arrows);
}

static void
follow (SpPathPage *self, gpointer source, const char *signal, void (*callback) (SpPathPage *))
{
  g_signal_connect_object (source, signal, G_CALLBACK (callback), self, G_CONNECT_SWAPPED);
}

GtkWidget *
sp_path_page_new (SpContext *context)
{
  SpPathPage *self = g_object_new (SP_TYPE_PATH_PAGE, NULL);
  SpSession *session = sp_context_get_session (context);

  self->context = context;
  sp_stop_card_set_context (self->card, context);
  sp_path_map_set_up (self->map, sp_context_get_settings (context), self->foot);
  follow (self, session, "catalog-changed", refresh_if_shown);
  follow (self, session, "changed", follow_run);
  follow (self, sp_context_get_store (context), "changed", refresh_if_shown);
  follow (self, context, "theme-changed", show_look);
  follow (self, sp_context_get_settings (context), "changed::animations", show_look);
  follow (self, adw_style_manager_get_default (), "notify::dark", show_look);
  refresh (self);
  return GTK_WIDGET (self);
}
