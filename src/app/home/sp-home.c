#include "app/home/sp-home.h"

#include "app/common/sp-keys.h"
#include "app/common/sp-ranks-bar.h"
#include "app/compat/sp-compat.h"
#include "app/compat/sp-width-bin.h"
#include "app/create/sp-create-page.h"
#include "app/path/sp-path-page.h"
#include "app/records/sp-replay-checks.h"
#include "app/start/sp-start-page.h"
#include "app/toolkit/sp-widgets.h"
#include "play/sp-words.h"
#include "progress/sp-standing.h"

#include <glib/gi18n.h>

/* A new player starts on the first. The names are the values of the setting "home-page". */
static const struct
{
  const char *name;
  const char *title;
  const char *icon;
  GtkWidget *(*make) (SpContext *context);
} pages[] = {
  { "path", N_ ("Path"), "sp-route-symbolic", sp_path_page_new },
  { "quick-play", N_ ("Quick Play"), "sp-achievement-bolt-symbolic", sp_start_page_new },
  { "create", N_ ("Create"), "sp-achievement-pencil-symbolic", sp_create_page_new },
};

#define N_PAGES ((int) G_N_ELEMENTS (pages))

struct _SpHome
{
  AdwBin parent_instance;

  SpContext *context;
  int current;
  GtkWidget *slots[N_PAGES]; /* each an AdwBin, which is empty until its page is first shown */

  SpWidthBin *width_bin;
  AdwViewStack *stack;
  GtkWidget *switcher_bar;
  GtkWidget *continue_button;
  GtkLabel *continue_detail;
  SpRanksBar *ranks;
};

G_DEFINE_FINAL_TYPE (SpHome, sp_home, ADW_TYPE_BIN)

static gboolean
sp_home_grab_focus (GtkWidget *widget)
{
  SpHome *self = SP_HOME (widget);

  return gtk_widget_grab_focus (adw_bin_get_child (ADW_BIN (self->slots[self->current])));
}

static void
fill_current_slot (SpHome *self)
{
  AdwBin *slot = ADW_BIN (self->slots[self->current]);

  if (adw_bin_get_child (slot) == NULL)
    adw_bin_set_child (slot, pages[self->current].make (self->context));
}

static void
on_page_changed (SpHome *self)
{
  for (int i = 0; i < N_PAGES; i++)
    if (self->slots[i] == adw_view_stack_get_visible_child (self->stack) && i != self->current)
      {
        self->current = i;
        fill_current_slot (self);
        g_settings_set_string (sp_context_get_settings (self->context), "home-page", pages[i].name);
        gtk_widget_grab_focus (GTK_WIDGET (self));
      }
}

static void
show_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  SpHome *self = SP_HOME (widget);
  int number = g_variant_get_int32 (parameter);

  if (g_str_equal (action, "home.turn-page"))
    number += self->current + N_PAGES;
  adw_view_stack_set_visible_child (self->stack, self->slots[number % N_PAGES]);
}

static void
show_progress (SpHome *self)
{
  SpStore *store = sp_context_get_store (self->context);
  g_autoptr (SpSuspendedRun) kept = NULL;
  SpRanks ranks;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  ranks = sp_store_get_ranks (store);
  sp_ranks_bar_show (self->ranks, &ranks, sp_context_get_catalog (self->context));

  kept = sp_store_get_suspended_run (store);
  gtk_widget_set_visible (self->continue_button, kept != NULL);
  if (kept != NULL)
    sp_label_take_text (self->continue_detail, sp_describe_suspended_run (kept));
}

static void
on_continue (SpHome *self)
{
  sp_continue_suspended_run (self->context, GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
}

static gboolean
on_key_pressed (SpHome *self, guint keyval, guint keycode, GdkModifierType state)
{
  const SpKeyPress key = { keyval, keycode, state };
  /* On some layouts Q steers, and must not quit when the focus has left the map. */
  SpInput input = sp_key_read (&key, sp_context_get_settings (self->context), NULL);
  guint letter =
      sp_key_is_chord (&key) || input.type == SP_INPUT_STEER ? 0 : sp_key_get_letter (&key);

  if ((state & GDK_CONTROL_MASK) != 0 && sp_key_get_letter (&key) == GDK_KEY_v)
    gtk_widget_activate_action (GTK_WIDGET (self), "win.paste-code", NULL);
  else if (letter == GDK_KEY_q)
    gtk_widget_activate_action (GTK_WIDGET (self), "app.quit", NULL);
  else if (letter == GDK_KEY_c && gtk_widget_get_visible (self->continue_button))
    on_continue (self);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
sp_home_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_home_parent_class)->map (widget);

  show_progress (SP_HOME (widget));
}

static void
sp_home_class_init (SpHomeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = sp_home_map;
  widget_class->grab_focus = sp_home_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;

  gtk_widget_class_install_action (widget_class, "home.show-page", "i", show_page);
  gtk_widget_class_install_action (widget_class, "home.turn-page", "i", show_page);
  for (int i = 0; i < N_PAGES; i++)
    gtk_widget_class_add_binding_action (widget_class, (guint) (GDK_KEY_1 + i), GDK_ALT_MASK,
                                         "home.show-page", "i", i);

  g_type_ensure (SP_TYPE_RANKS_BAR);
  g_type_ensure (SP_TYPE_WIDTH_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, SP_RESOURCE_PATH "/home/sp-home.ui");
  gtk_widget_class_bind_template_child (widget_class, SpHome, width_bin);
  gtk_widget_class_bind_template_child (widget_class, SpHome, stack);
  gtk_widget_class_bind_template_child (widget_class, SpHome, switcher_bar);
  gtk_widget_class_bind_template_child (widget_class, SpHome, continue_button);
  gtk_widget_class_bind_template_child (widget_class, SpHome, continue_detail);
  gtk_widget_class_bind_template_child (widget_class, SpHome, ranks);
  gtk_widget_class_bind_template_callback (widget_class, on_continue);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
}

static void
sp_home_init (SpHome *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (int i = 0; i < N_PAGES; i++)
    {
      self->slots[i] = adw_bin_new ();
      adw_view_stack_add_titled_with_icon (self->stack, self->slots[i], pages[i].name,
                                           _ (pages[i].title), pages[i].icon);
    }
  sp_view_stack_hide_covered_pages (self->stack);
  sp_view_switchers_take_clicks (self->switcher_bar);
}

void
sp_home_attach_switcher (SpHome *self, AdwViewSwitcherTitle *switcher)
{
  adw_view_switcher_title_set_stack (switcher, self->stack);
  sp_view_switchers_take_clicks (GTK_WIDGET (switcher));
  sp_view_switcher_title_take_over (switcher, g_object_bind_property (self->width_bin, "narrow",
                                                                      self->switcher_bar, "reveal",
                                                                      G_BINDING_SYNC_CREATE));
}

GtkWidget *
sp_home_new (SpContext *context)
{
  SpHome *self = g_object_new (SP_TYPE_HOME, NULL);
  g_autofree char *last = g_settings_get_string (sp_context_get_settings (context), "home-page");

  self->context = context;
  for (int i = 0; i < N_PAGES; i++)
    if (g_str_equal (pages[i].name, last))
      self->current = i;
  fill_current_slot (self);
  adw_view_stack_set_visible_child (self->stack, self->slots[self->current]);

  g_signal_connect_object (self->stack, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed",
                           G_CALLBACK (show_progress), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (sp_context_get_store (context), "changed", G_CALLBACK (show_progress),
                           self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
