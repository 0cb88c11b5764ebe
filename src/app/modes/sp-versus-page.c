#include "app/modes/sp-versus-page.h"

#include "app/board/sp-piece-icon.h"
#include "app/common/sp-chooser.h"
#include "app/common/sp-keys.h"
#include "app/compat/sp-compat.h"
#include "app/custom/sp-twists-window.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-mix.h"

#include <glib/gi18n.h>

struct _SpVersusPage
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  SpChoiceList *list;
  GtkDropDown *seats[SP_MAX_PLAYERS];
  SpPieceIcon *icons[SP_MAX_PLAYERS];

  SpChooser *chooser;
  GtkGrid *grid;
  GtkLabel *twists;
  GtkLabel *fault;
};

G_DEFINE_FINAL_TYPE (SpVersusPage, sp_versus_page, ADW_TYPE_BIN)

static void
read_seats (SpVersusPage *self, SpSeat seats[SP_MAX_PLAYERS])
{
  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    seats[i] = gtk_drop_down_get_selected (self->seats[i]);
}

/* Empty seats are skipped, so a snake's looks depend on how many are taken before it. */
static void
show_snakes (SpVersusPage *self)
{
  guint snake = 0;

  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    {
      gboolean taken = gtk_drop_down_get_selected (self->seats[i]) != SP_SEAT_EMPTY;

      sp_piece_icon_set_theme (self->icons[i], sp_context_get_theme (self->context));
      sp_piece_icon_set_piece (
          self->icons[i],
          &(SpPiece){ .kind = taken ? SP_PIECE_HEAD : SP_PIECE_FLOOR, .number = snake });
      snake += taken;
    }
}

/* The one under the cursor, with the twists that were chosen. */
static SpRules *
make_arena (SpVersusPage *self, GError **error)
{
  return sp_arena_add_twists (sp_choice_list_get_choice (self->list)->rules,
                              sp_get_versus_twists (self->context), error);
}

static void
show_arena (SpVersusPage *self)
{
  const SpChoice *choice = sp_choice_list_get_choice (self->list);
  SpRulesPreview *preview = sp_chooser_get_preview (self->chooser);
  g_autofree char *twists = sp_describe_twist_set (sp_get_versus_twists (self->context));
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) arena = NULL;
  g_autoptr (SpRules) seated = NULL;
  SpSeat seats[SP_MAX_PLAYERS];
  const char *fault;
  SpMatch match;

  gtk_label_set_text (self->twists, twists != NULL ? twists : _ ("No twists"));
  sp_session_set_cursor (self->session, SP_SCREEN_VERSUS,
                         choice != NULL ? choice->rules->id : NULL);
  if (choice == NULL)
    {
      sp_rules_preview_show_words (preview, NULL, _ ("No Arenas"), NULL,
                                   _ ("Your content hides them all."), NULL);
      return;
    }

  read_seats (self, seats);
  sp_match_init (&match, seats);
  arena = make_arena (self, &error);
  fault = arena != NULL ? sp_seats_find_fault (seats, arena) : error->message;
  seated = fault == NULL ? sp_arena_seat (arena, sp_match_count_snakes (&match))
                         : sp_rules_ref (choice->rules);
  sp_rules_preview_show_rules (preview, seated, _ ("Start the Match"));
  sp_label_show_text (self->fault, fault);
}

static void
on_seat_changed (SpVersusPage *self)
{
  const char *nicks[SP_MAX_PLAYERS + 1] = { NULL };

  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    nicks[i] = sp_seat_to_nick (gtk_drop_down_get_selected (self->seats[i]));
  g_settings_set_strv (sp_context_get_settings (self->context), "versus-seats", nicks);
  show_snakes (self);
  show_arena (self);
}

static void
on_activated (SpVersusPage *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (SpRules) arena = make_arena (self, &error);
  SpLaunch launch = { .mode = &sp_versus_mode, .rules = arena };

  read_seats (self, launch.seats);
  if (arena == NULL || !sp_session_start (self->session, &launch, &error))
    sp_context_say (self->context, error->message);
}

static void
fill (SpVersusPage *self)
{
  const GPtrArray *arenas = sp_catalog_get_arenas (sp_context_get_catalog (self->context));
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *id = g_strdup (sp_session_get_cursor (self->session, SP_SCREEN_VERSUS));

  for (guint i = 0; i < arenas->len; i++)
    if (!((SpRules *) arenas->pdata[i])->hidden)
      g_ptr_array_add (choices, sp_choice_new_for_rules (choices->len == 0 ? _ ("Arenas") : NULL,
                                                         arenas->pdata[i]));
  sp_choice_list_set_choices (self->list, choices, id);
}

static void
on_setup_label (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  GtkExpression *string = gtk_property_expression_new (
      GTK_TYPE_STRING_OBJECT, gtk_property_expression_new (GTK_TYPE_LIST_ITEM, NULL, "item"),
      "string");

  gtk_expression_bind (string, label, "label", item);
  gtk_list_item_set_child (item, label);
}

static void
add_seat (SpVersusPage *self, guint index, SpSeat seat)
{
  g_autofree char *name = g_strdup_printf (_ ("Snake %u"), index + 1);
  g_autoptr (GtkListItemFactory) shrinkable = gtk_signal_list_item_factory_new ();
  g_auto (GStrv) labels = g_new0 (char *, SP_N_SEATS + 1);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *drop_down;

  for (SpSeat each = 0; each < SP_N_SEATS; each++)
    labels[each] = sp_key_name_seat (each);
  drop_down = gtk_drop_down_new_from_strings ((const char *const *) labels);
  self->seats[index] = GTK_DROP_DOWN (drop_down);
  self->icons[index] = SP_PIECE_ICON (sp_piece_icon_new (NULL, NULL));

  /* The list keeps GTK's own rows; the button must fit half of a narrow window. */
  g_signal_connect (shrinkable, "setup", G_CALLBACK (on_setup_label), NULL);
  gtk_drop_down_set_list_factory (self->seats[index],
                                  gtk_drop_down_get_factory (self->seats[index]));
  gtk_drop_down_set_factory (self->seats[index], shrinkable);
  gtk_drop_down_set_selected (self->seats[index], seat);
  gtk_widget_set_hexpand (drop_down, TRUE);
  gtk_widget_set_tooltip_text (drop_down, name);
  sp_widget_set_accessible_name (drop_down, name);
  sp_drop_down_keep_named (self->seats[index]);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_seat_changed), self);

  gtk_widget_set_valign (GTK_WIDGET (self->icons[index]), GTK_ALIGN_CENTER);
  gtk_box_append (GTK_BOX (row), GTK_WIDGET (self->icons[index]));
  gtk_box_append (GTK_BOX (row), drop_down);
  gtk_grid_attach (self->grid, row, (int) index % 2, (int) index / 2, 1, 1);
}

static gboolean
sp_versus_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_VERSUS_PAGE (widget)->chooser));
}

static void
sp_versus_page_class_init (SpVersusPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = sp_versus_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  g_type_ensure (SP_TYPE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/modes/sp-versus-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpVersusPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, SpVersusPage, grid);
  gtk_widget_class_bind_template_child (widget_class, SpVersusPage, twists);
  gtk_widget_class_bind_template_child (widget_class, SpVersusPage, fault);
}

static void
sp_versus_page_init (SpVersusPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_versus_page_new (SpContext *context)
{
  SpVersusPage *self = g_object_new (SP_TYPE_VERSUS_PAGE, NULL);
  g_auto (GStrv) nicks = g_settings_get_strv (sp_context_get_settings (context), "versus-seats");

  self->context = context;
  self->session = sp_context_get_session (context);
  self->list = sp_chooser_get_list (self->chooser);
  sp_chooser_set_up (self->chooser, context, _ ("Arenas"));
  for (guint i = 0; i < SP_MAX_PLAYERS; i++)
    add_seat (self, i, i < g_strv_length (nicks) ? sp_seat_from_nick (nicks[i]) : SP_SEAT_EMPTY);

  g_signal_connect_swapped (self->list, "moved", G_CALLBACK (show_arena), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_object (self->session, "catalog-changed", G_CALLBACK (fill), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (context, "theme-changed", G_CALLBACK (show_snakes), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_settings (context), "changed::versus-twists",
                           G_CALLBACK (show_arena), self, G_CONNECT_SWAPPED);
  show_snakes (self);
  fill (self);
  return GTK_WIDGET (self);
}
