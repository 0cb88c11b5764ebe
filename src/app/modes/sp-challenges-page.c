#include "app/modes/sp-challenges-page.h"

#include "app/common/sp-chooser.h"
#include "app/compat/sp-compat.h"
#include "content/sp-translate.h"
#include "play/sp-words.h"

#include <glib/gi18n.h>
#include <string.h>

struct _SpChallengesPage
{
  AdwBin parent_instance;

  SpContext *context;
  SpSession *session;
  SpChoiceList *list;
  char *searched; /* what the list was last filled for */

  SpChooser *chooser;
  GtkEditable *search;
};

G_DEFINE_FINAL_TYPE (SpChallengesPage, sp_challenges_page, ADW_TYPE_BIN)

static gboolean
starts_a_word (const char *text, const char *term)
{
  for (const char *found = strstr (text, term); found != NULL; found = strstr (found + 1, term))
    if (found == text || !g_ascii_isalnum (found[-1]))
      return TRUE;
  return FALSE;
}

static gboolean
matches (const SpCatalog *catalog, const SpRules *challenge, const char *search, GStrv folded_terms)
{
  g_autofree char *words = NULL;
  g_autofree char *lower = NULL;

  if (*search == '\0')
    return TRUE;

  words = g_strjoin (" ", sp_translate_whole (challenge->name), challenge->id,
                     sp_name_category (catalog, challenge),
                     sp_translate_whole (challenge->description), NULL);
  /* GLib's matching is too slow for thousands of rows, and ASCII does not need it. */
  lower = g_str_is_ascii (words) ? g_ascii_strdown (words, -1) : NULL;
  for (GStrv term = folded_terms; lower != NULL && *term != NULL; term++)
    if (!starts_a_word (lower, *term))
      return FALSE;
  return lower != NULL || g_str_match_string (search, words, TRUE);
}

/* Gives the first row of each category its heading, such as "Mazes (12)". */
static void
add_headings (const SpCatalog *catalog, GPtrArray *choices)
{
  guint end;

  for (guint start = 0; start < choices->len; start = end)
    {
      SpChoice *first = choices->pdata[start];

      end = start + 1;
      while (
          end < choices->len
          && g_str_equal (SP_CHOICE (choices->pdata[end])->rules->category, first->rules->category))
        end++;
      first->heading =
          g_strdup_printf ("%s (%u)", sp_name_category (catalog, first->rules), end - start);
    }
}

static void
fill (SpChallengesPage *self)
{
  const SpCatalog *catalog = sp_context_get_catalog (self->context);
  const GPtrArray *challenges = sp_session_get_challenges (self->session);
  const char *search = gtk_editable_get_text (self->search);
  g_auto (GStrv) terms = g_str_tokenize_and_fold (search, NULL, NULL);
  g_autoptr (GPtrArray) choices = g_ptr_array_new_with_free_func (g_object_unref);
  g_autofree char *id =
      g_strdup (sp_session_get_cursor (self->session, SP_SCREEN_CHALLENGE_SELECTION));

  for (guint i = 0; i < challenges->len; i++)
    if (matches (catalog, challenges->pdata[i], search, terms))
      g_ptr_array_add (choices, sp_choice_new_for_rules (NULL, challenges->pdata[i]));
  add_headings (catalog, choices);
  g_free (self->searched);
  self->searched = g_strdup (search);
  sp_choice_list_set_choices (self->list, choices, id);
}

static void
on_search_changed (SpChallengesPage *self)
{
  if (g_strcmp0 (self->searched, gtk_editable_get_text (self->search)) == 0)
    return;

  fill (self);
  if (*gtk_editable_get_text (self->search) != '\0'
      && sp_choice_list_get_choice (self->list) != NULL)
    sp_choice_list_move_to_position (self->list, 0);
}

static void
on_moved (SpChallengesPage *self)
{
  const SpChoice *choice = sp_choice_list_get_choice (self->list);
  SpRulesPreview *preview = sp_chooser_get_preview (self->chooser);

  sp_session_set_cursor (self->session, SP_SCREEN_CHALLENGE_SELECTION,
                         choice != NULL ? choice->rules->id : NULL);
  if (choice != NULL)
    sp_rules_preview_show_rules (preview, choice->rules, _ ("Practise"));
  else
    sp_rules_preview_show_words (preview, NULL, _ ("No Challenges Found"), NULL,
                                 _ ("Try other words, or press Esc to see them all."), NULL);
}

static void
on_activated (SpChallengesPage *self)
{
  g_autoptr (GError) error = NULL;
  const SpChoice *choice;

  /* The entry waits a moment before it reports a change, and Enter may come sooner. */
  on_search_changed (self);
  choice = sp_choice_list_get_choice (self->list);

  if (choice != NULL && !sp_session_practise (self->session, choice->rules->id, &error))
    sp_context_say (self->context, error->message);
}

static void
on_edit_level (SpChallengesPage *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.edit-level", "s",
                              sp_choice_list_get_choice (self->list)->rules->id);
}

static void
on_stop_search (SpChallengesPage *self)
{
  if (sp_session_get_challenges (self->session)->len == 0)
    sp_session_leave (self->session);
  gtk_editable_set_text (self->search, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

static gboolean
start_search (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  return gtk_widget_grab_focus (GTK_WIDGET (SP_CHALLENGES_PAGE (widget)->search));
}

/* A program may have chosen another challenge since, and one that the search leaves out. */
static gboolean
sp_challenges_page_grab_focus (GtkWidget *widget)
{
  SpChallengesPage *self = SP_CHALLENGES_PAGE (widget);
  g_autofree char *id =
      g_strdup (sp_session_get_cursor (self->session, SP_SCREEN_CHALLENGE_SELECTION));

  if (!sp_choice_list_move_to (self->list, id))
    {
      gtk_editable_set_text (self->search, "");
      if (!sp_choice_list_move_to (self->list, id))
        on_moved (self);
    }
  return gtk_widget_grab_focus (GTK_WIDGET (self->list));
}

/* A search lasts through practice, but would hide most of the list from a new visit. */
static void
on_screen_entered (SpChallengesPage *self, SpScreen screen)
{
  if (screen != SP_SCREEN_CHALLENGE_SELECTION)
    return;

  gtk_editable_set_text (self->search, "");
  on_search_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
sp_challenges_page_finalize (GObject *object)
{
  g_free (SP_CHALLENGES_PAGE (object)->searched);

  G_OBJECT_CLASS (sp_challenges_page_parent_class)->finalize (object);
}

static void
sp_challenges_page_class_init (SpChallengesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sp_challenges_page_finalize;
  widget_class->grab_focus = sp_challenges_page_grab_focus;
  widget_class->focus = sp_bin_focus_in_order;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_slash, 0, start_search, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_KP_Divide, 0, start_search, NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, start_search, NULL);

  g_type_ensure (SP_TYPE_CHOOSER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               SP_RESOURCE_PATH "/modes/sp-challenges-page.ui");
  gtk_widget_class_bind_template_child (widget_class, SpChallengesPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, SpChallengesPage, search);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_stop_search);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_edit_level);
}

static void
sp_challenges_page_init (SpChallengesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
sp_challenges_page_new (SpContext *context)
{
  SpChallengesPage *self = g_object_new (SP_TYPE_CHALLENGES_PAGE, NULL);

  self->context = context;
  self->session = sp_context_get_session (context);
  self->list = sp_chooser_get_list (self->chooser);
  sp_chooser_set_up (self->chooser, context, _ ("Challenges"));

  g_signal_connect_swapped (self->list, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->list, "activated", G_CALLBACK (on_activated), self);
  g_signal_connect_object (self->session, "catalog-changed", G_CALLBACK (fill), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "entered", G_CALLBACK (on_screen_entered), self,
                           G_CONNECT_SWAPPED);
  fill (self);
  return GTK_WIDGET (self);
}
