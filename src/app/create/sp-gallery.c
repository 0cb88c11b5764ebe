#include "app/create/sp-gallery.h"

#include "app/common/sp-dialogs.h"
#include "app/create/sp-creation-card.h"
#include "app/mods/sp-mod-files.h"
#include "app/toolkit/sp-widgets.h"
#include "app/toolkit/sp-wrap-box.h"
#include "content/sp-translate.h"
#include "json/sp-text.h"

#include <glib/gi18n.h>

/* A mod may have thousands of levels. */
#define CARDS_AT_A_TIME 24u

typedef struct
{
  SpBinnedFile *file;
  SpRules *rules;
} Deletion;

struct _SpGallery
{
  GtkBox parent_instance;

  SpContext *context;
  GPtrArray *creations; /* the cards borrow them */
  gboolean is_stale;
  guint n_shown;
  GPtrArray *deletions; /* the last comes back first */
  char *asked_path;     /* while a dialog asks about deleting it, as is the next */
  SpRules *asked_rules;

  SpWrapBox *cards;
  GtkWidget *empty;
  GtkWidget *more_button;
};

G_DEFINE_FINAL_TYPE (SpGallery, sp_gallery, GTK_TYPE_BOX)

static guint deleted_signal;

static void on_delete (SpGallery *self, SpCreationCard *card);

static void
free_deletion (gpointer data)
{
  Deletion *deletion = data;

  sp_binned_file_free (deletion->file);
  sp_rules_unref (deletion->rules);
  g_free (deletion);
}

static GtkWindow *
get_window (SpGallery *self)
{
  return GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));
}

static const char *
get_card_id (GtkWidget *card)
{
  return sp_creation_card_get_creation (SP_CREATION_CARD (card))->rules->id;
}

gboolean
sp_gallery_focus_card (SpGallery *self, const char *id)
{
  for (GtkWidget *card = gtk_widget_get_first_child (GTK_WIDGET (self->cards)); card != NULL;
       card = gtk_widget_get_next_sibling (card))
    if (g_strcmp0 (get_card_id (card), id) == 0)
      return gtk_widget_grab_focus (card);
  return FALSE;
}

/* The card from @card on that shows these very rules, or NULL. */
static GtkWidget *
find_card (GtkWidget *card, const SpRules *rules)
{
  while (card != NULL && sp_creation_card_get_creation (SP_CREATION_CARD (card))->rules != rules)
    card = gtk_widget_get_next_sibling (card);
  return card;
}

/* Keeps the cards whose rules have not changed, since making and painting one is slow. */
static void
show_cards (SpGallery *self)
{
  GtkWidget *box = GTK_WIDGET (self->cards);
  GtkWidget *rest = gtk_widget_get_first_child (box);

  for (guint i = 0; i < MIN (self->creations->len, self->n_shown); i++)
    {
      const SpCreation *creation = self->creations->pdata[i];
      GtkWidget *card = find_card (rest, creation->rules);

      if (card == NULL)
        {
          card = sp_creation_card_new (self->context, creation);
          g_signal_connect_swapped (card, "delete", G_CALLBACK (on_delete), self);
        }
      sp_creation_card_set_creation (SP_CREATION_CARD (card), creation);
      if (card == rest)
        rest = gtk_widget_get_next_sibling (rest);
      else
        gtk_widget_insert_before (card, box, rest);
    }
  while (rest != NULL)
    {
      GtkWidget *gone = rest;

      rest = gtk_widget_get_next_sibling (rest);
      gtk_widget_unparent (gone);
    }
  gtk_widget_set_visible (self->more_button, self->creations->len > self->n_shown);
  gtk_widget_set_visible (self->empty, self->creations->len == 0);
}

static void
on_show_more (SpGallery *self)
{
  GtkWidget *last = gtk_widget_get_last_child (GTK_WIDGET (self->cards));

  gtk_widget_grab_focus (last);
  self->n_shown += CARDS_AT_A_TIME;
  show_cards (self);
}

static void
fill (SpGallery *self)
{
  GtkWidget *focused = gtk_widget_get_focus_child (GTK_WIDGET (self->cards));
  g_autofree char *id = focused != NULL ? g_strdup (get_card_id (focused)) : NULL;
  GtkWidget *page = gtk_widget_get_ancestor (GTK_WIDGET (self), ADW_TYPE_BIN);
  g_autoptr (GPtrArray) old_creations = NULL;

  self->is_stale = !gtk_widget_get_mapped (GTK_WIDGET (self));
  if (self->is_stale)
    return;

  if (id != NULL)
    gtk_window_set_focus (get_window (self), NULL);
  old_creations = self->creations;
  self->creations = sp_list_creations (
      sp_context_get_catalog (self->context),
      sp_content_watcher_get_player_folder (sp_context_get_watcher (self->context)));
  show_cards (self);
  if (id != NULL && !sp_gallery_focus_card (self, id))
    gtk_widget_grab_focus (page);
}

static void
tell_of_last_deletion (SpGallery *self)
{
  guint count = self->deletions->len;
  const Deletion *last = count > 0 ? self->deletions->pdata[count - 1] : NULL;

  g_signal_emit (self, deleted_signal, 0,
                 last != NULL ? sp_translate_name (last->rules->name) : NULL);
}

static void
delete_file (SpGallery *self, const char *path, const SpRules *rules)
{
  g_autoptr (GError) error = NULL;
  SpBinnedFile *file = sp_bin_file (path, &error);
  Deletion *deletion;

  if (file == NULL)
    {
      sp_show_failure (get_window (self), _ ("Could Not Move It to the Trash"), error->message);
      return;
    }

  deletion = g_new (Deletion, 1);
  *deletion = (Deletion){ file, sp_rules_ref (rules) };
  g_ptr_array_add (self->deletions, deletion);
  tell_of_last_deletion (self);
  sp_content_watcher_refresh (sp_context_get_watcher (self->context));
}

static void
on_answered (SpGallery *self, const char *response)
{
  g_autofree char *path = g_steal_pointer (&self->asked_path);
  g_autoptr (SpRules) rules = g_steal_pointer (&self->asked_rules);

  if (path != NULL && g_str_equal (response, "delete"))
    delete_file (self, path, rules);
  else if (path != NULL && g_str_equal (response, "open"))
    sp_open_in_editor (get_window (self), path);
}

/* Taking one entry out would mean rewriting the player's file. */
static void
ask_about_shared_file (SpGallery *self, const SpCreation *creation)
{
  g_autofree char *name = sp_fit_file_name (creation->path);
  g_autofree char *body = g_strdup_printf (
      ngettext ("“%s” holds %u other thing as well. To delete only this one, open the file and "
                "remove its lines.",
                "“%s” holds %u other things as well. To delete only this one, open the file and "
                "remove its lines.",
                creation->n_others),
      name, creation->n_others);
  AdwMessageDialog *dialog = sp_dialog_new (get_window (self), _ ("Delete the Whole File?"), body);

  self->asked_path = g_strdup (creation->path);
  self->asked_rules = sp_rules_ref (creation->rules);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "open", _ ("_Open File"),
                                    "delete", _ ("_Delete File"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "delete", ADW_RESPONSE_DESTRUCTIVE);
  adw_message_dialog_set_close_response (dialog, "cancel");
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_delete (SpGallery *self, SpCreationCard *card)
{
  const SpCreation *creation = sp_creation_card_get_creation (card);

  if (creation->n_others == 0)
    delete_file (self, creation->path, creation->rules);
  else if (self->asked_path == NULL)
    ask_about_shared_file (self, creation);
}

void
sp_gallery_undo (SpGallery *self)
{
  guint count = self->deletions->len;
  const Deletion *last = count > 0 ? self->deletions->pdata[count - 1] : NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = NULL;

  if (last == NULL)
    return;
  if (!sp_binned_file_restore (last->file, &error))
    {
      sp_show_failure (get_window (self), _ ("Could Not Bring It Back"), error->message);
      return;
    }

  sp_content_watcher_refresh (sp_context_get_watcher (self->context));
  id = g_strdup (last->rules->id);
  g_ptr_array_remove_index (self->deletions, count - 1);
  tell_of_last_deletion (self);
  sp_gallery_focus_card (self, id);
}

static void
sp_gallery_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_gallery_parent_class)->map (widget);

  if (SP_GALLERY (widget)->is_stale)
    fill (SP_GALLERY (widget));
}

/* Undo lasts as long as the page shows. After that the file is still in the bin. */
static void
sp_gallery_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (sp_gallery_parent_class)->unmap (widget);

  if (SP_GALLERY (widget)->deletions->len == 0)
    return;
  g_ptr_array_set_size (SP_GALLERY (widget)->deletions, 0);
  tell_of_last_deletion (SP_GALLERY (widget));
}

static void
sp_gallery_finalize (GObject *object)
{
  SpGallery *self = SP_GALLERY (object);

  g_clear_pointer (&self->creations, g_ptr_array_unref);
  g_clear_pointer (&self->asked_rules, sp_rules_unref);
  g_free (self->asked_path);
  g_ptr_array_unref (self->deletions);

  G_OBJECT_CLASS (sp_gallery_parent_class)->finalize (object);
}

static void
sp_gallery_class_init (SpGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_gallery_finalize;
  widget_class->map = sp_gallery_map;
  widget_class->unmap = sp_gallery_unmap;

  deleted_signal = g_signal_new ("deleted", SP_TYPE_GALLERY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);

  g_type_ensure (SP_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/create/sp-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, SpGallery, cards);
  gtk_widget_class_bind_template_child (widget_class, SpGallery, empty);
  gtk_widget_class_bind_template_child (widget_class, SpGallery, more_button);
  gtk_widget_class_bind_template_callback (widget_class, on_show_more);
}

static void
sp_gallery_init (SpGallery *self)
{
  self->is_stale = TRUE;
  self->n_shown = CARDS_AT_A_TIME;
  self->deletions = g_ptr_array_new_with_free_func (free_deletion);
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
sp_gallery_set_context (SpGallery *self, SpContext *context)
{
  self->context = context;
  g_signal_connect_object (sp_context_get_session (context), "catalog-changed", G_CALLBACK (fill),
                           self, G_CONNECT_SWAPPED);
}
