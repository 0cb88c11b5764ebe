/* Keyboard Shortcuts. GTK's own window for them does not fit a narrow screen. */

#include "app/preferences/sp-help.h"

#include "app/common/sp-keys.h"
#include "app/preferences/sp-guide-window.h"
#include "app/preferences/sp-keycaps.h"
#include "app/toolkit/sp-widgets.h"
#include "config.h"

#include <glib/gi18n.h>

/* Keys are as for sp_keycaps_fill(), with "|" between lines. Without any, it begins a section. */
typedef struct
{
  const char *title;
  const char *keys;
  gboolean is_contested;
  SpInputType meaning;
} Shortcut;

/* Steering and the player's own keys come first, so these keys are shown only if they mean @type.
 */
#define IF_IT_MEANS(type) .is_contested = TRUE, .meaning = SP_INPUT_##type

#define ARROWS "Up Left Down Right"

static const Shortcut shortcuts[] = {
  { .title = N_ ("A Run") },
  { N_ ("Steer, also with the keypad"), .keys = ARROWS "|" SP_WASD_PLACES "|k h j l",
    IF_IT_MEANS (STEER) },
  { N_ ("Start or resume"), .keys = "space", IF_IT_MEANS (START) },
  { N_ ("Pause or resume"), .keys = "p", IF_IT_MEANS (PAUSE) },
  { N_ ("Forfeit"), .keys = "Escape" },
  { N_ ("Restart"), .keys = "<Control>r" },
  { N_ ("Restart when paused or over"), .keys = "r F5", IF_IT_MEANS (RETRY) },

  { .title = N_ ("Challenges") },
  { N_ ("Undo a move in a puzzle"), .keys = "BackSpace z|<Control>z", IF_IT_MEANS (UNDO) },
  { N_ ("Show a hint in a puzzle"), .keys = "question|<Control>h", IF_IT_MEANS (HINT) },
  { N_ ("Choose another snake under gravity"), .keys = "Tab|<Shift>Tab" },
  { N_ ("Try the last challenge again in practice"), .keys = "r F5", IF_IT_MEANS (RETRY) },
  { N_ ("Show the solution after a failure"), .keys = "v", IF_IT_MEANS (OTHER) },

  { .title = N_ ("The Path") },
  { N_ ("Previous or next stop"), .keys = "Left Right" },
  { N_ ("Previous or next world"), .keys = "Page_Up|Page_Down" },
  { N_ ("Play the stop"), .keys = "Return space" },

  { .title = N_ ("Lists") },
  { N_ ("Previous row"), .keys = "Up k" },
  { N_ ("Next row"), .keys = "Down j" },
  { N_ ("Choose"), .keys = "Return" },
  { N_ ("Go back"), .keys = "Escape" },
  { N_ ("Search challenges or achievements"), .keys = "slash <Control>f" },
  { N_ ("Continue a run from the start screen"), .keys = "c", IF_IT_MEANS (OTHER) },
  { N_ ("Quit from the start screen"), .keys = "q", IF_IT_MEANS (OTHER) },

  { .title = N_ ("Create") },
  { N_ ("Paste a code on Home"), .keys = "<Control>v" },
  { N_ ("Play the mix in Custom Game"), .keys = "p" },
  { N_ ("Save the mix as a preset"), .keys = "<Control>s" },
  { N_ ("Share the mix"), .keys = "<Control>c" },
  { N_ ("Delete a preset or level"), .keys = "Delete" },
  { N_ ("Bring it back"), .keys = "<Control>z" },

  { .title = N_ ("Anywhere") },
  { N_ ("How to Play"), .keys = "F1" },
  { N_ ("Main Menu"), .keys = "F10" },
  { N_ ("Fullscreen"), .keys = "F11" },
  { N_ ("Achievements"), .keys = "<Control>t" },
  { N_ ("Leaderboards"), .keys = "<Control>l" },
  { N_ ("Open a replay"), .keys = "<Control>o" },
  { N_ ("Preferences"), .keys = "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), .keys = "<Control>question" },
  { N_ ("Close the window"), .keys = "<Control>w" },
  { N_ ("Quit"), .keys = "<Control>q" },

  { .title = N_ ("Versus") },
  { N_ ("Player on the arrows"), .keys = ARROWS },
  { N_ ("Player on the left"), .keys = SP_WASD_PLACES },
  { N_ ("Player in the middle"), .keys = SP_IJKL_PLACES },
  { N_ ("Player on the keypad"), .keys = "8 4 2 6" },

  { .title = N_ ("Replays") },
  { N_ ("Play or pause"), .keys = "space p" },
  { N_ ("One move back or on; with Shift, many"), .keys = "Left Right" },
  { N_ ("Slower"), .keys = "Down minus" },
  { N_ ("Faster"), .keys = "Up plus" },
  { N_ ("To the start or the end"), .keys = "Home End" },
  { N_ ("Previous or next round"), .keys = "Page_Up|Page_Down" },
  { N_ ("Race the ghost"), .keys = "g" },
  { N_ ("Take over from here"), .keys = "t" },
  { N_ ("Save a copy"), .keys = "<Control>s" },

  { .title = N_ ("Level Editor") },
  { N_ ("Move the cursor; with Shift, drag"), .keys = ARROWS },
  { N_ ("Move to an edge"), .keys = "Home End|Page_Up|Page_Down" },
  { N_ ("Use the tool"), .keys = "space Return" },
  { N_ ("Erase"), .keys = "Delete" },
  { N_ ("Wall tool"), .keys = "w 1" },
  { N_ ("Box tool"), .keys = "b 2" },
  { N_ ("Food tool"), .keys = "f 3" },
  { N_ ("Portal tool"), .keys = "p 4" },
  { N_ ("Snake tool"), .keys = "s 5" },
  { N_ ("Exit tool"), .keys = "x 6" },
  { N_ ("Eraser"), .keys = "e 7" },
  { N_ ("Tiles: the next, or the previous"), .keys = "i 8 <Shift>i" },
  { N_ ("Change a tile’s group or direction"), .keys = "r" },
  { N_ ("Pick up what is under the cursor"), .keys = "q" },
  { N_ ("Change the mirroring"), .keys = "m" },
  { N_ ("Undo"), .keys = "<Control>z" },
  { N_ ("Redo"), .keys = "<Control><Shift>z|<Control>y" },
  { N_ ("Test the level"), .keys = "t F5" },
  { N_ ("Show the solution"), .keys = "l" },
  { N_ ("Step through the solution"), .keys = "comma period" },
  { N_ ("Zoom in on a large board"), .keys = "z" },
  { N_ ("Start a new level"), .keys = "<Control>n" },
  { N_ ("Copy a challenge"), .keys = "<Control><Shift>n" },
  { N_ ("Open a saved level"), .keys = "<Control><Shift>o" },
  { N_ ("Save"), .keys = "<Control>s" },
  { N_ ("Copy a code to share"), .keys = "<Control><Shift>c" },
  { N_ ("Export a file to share"), .keys = "<Control>e" },
};

static void
add_row (SpGuideWindow *guide, const char *title, GtkWidget *caps, const char *spoken)
{
  AdwActionRow *row = sp_text_row_new (title, NULL);

  gtk_widget_set_valign (caps, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (row), "shortcut");
  adw_action_row_add_suffix (row, caps);
  sp_row_set_accessible_description (GTK_ACCESSIBLE (row), spoken);
  sp_guide_window_add (guide, GTK_WIDGET (row));
}

static void
add_keys (SpGuideWindow *guide, const char *title, const char *keys)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  g_auto (GStrv) lines = g_strsplit (keys, "|", -1);
  g_autoptr (GString) spoken = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 4, "halign", GTK_ALIGN_END, NULL);
      g_autofree char *names = sp_keycaps_fill (box, *line);

      g_string_append_printf (spoken, "%s%s", line == lines ? "" : "; ", names);
      gtk_box_append (GTK_BOX (column), GTK_WIDGET (box));
    }
  add_row (guide, title, column, spoken->str);
}

static void
add_chosen_keys (SpGuideWindow *guide, GSettings *settings)
{
  guint n_actions;
  const SpKeyAction *actions = sp_list_key_actions (&n_actions);
  guint n_chosen = 0;

  for (guint i = 0; i < n_actions; i++)
    {
      guint chosen = sp_get_chosen_key (settings, actions[i].name);
      g_autofree char *accelerator = NULL;

      if (chosen == 0)
        continue;
      if (n_chosen++ == 0)
        sp_guide_window_begin_section (guide, _ ("Your Keys"), NULL);
      accelerator = gtk_accelerator_name (chosen, 0);
      add_keys (guide, _ (actions[i].label), accelerator);
    }
}

static void
add_button (SpGuideWindow *guide, const char *title, const char *button)
{
  add_row (guide, title, sp_keycap_new (button), button);
}

static void
add_gamepad (SpGuideWindow *guide)
{
  sp_guide_window_begin_section (guide, _ ("Gamepad"), NULL);
  add_button (guide, _ ("Steer, or move in lists"), C_ ("gamepad", "Pad or Stick"));
  add_button (guide, _ ("Confirm, or undo a move in a puzzle"), "A");
  add_button (guide, _ ("Show a hint in a puzzle"), "Y");
  add_button (guide, _ ("Choose another snake under gravity"), C_ ("gamepad", "Shoulders"));
  add_button (guide, _ ("Turn the page, or change the editor’s tool"), C_ ("gamepad", "Shoulders"));
  add_button (guide, _ ("Take a seat in a match"), C_ ("gamepad", "Any Button"));
  add_button (guide, _ ("Go back"), "B");
  add_button (guide, _ ("Pause, or open the main menu"), C_ ("gamepad", "Start"));
}

static gboolean
works_as_shown (const Shortcut *shortcut, const char *name, guint place, GSettings *settings)
{
  static const SpDirection ways[] = { SP_DIRECTION_UP, SP_DIRECTION_LEFT, SP_DIRECTION_DOWN,
                                      SP_DIRECTION_RIGHT };
  SpKeyPress key = sp_key_find_on_layout (name);
  SpInput input = sp_key_read (&key, settings, NULL);

  return !shortcut->is_contested
         || (input.type == shortcut->meaning
             && (input.type != SP_INPUT_STEER || input.direction == ways[place]));
}

static void
add_shortcut (SpGuideWindow *guide, const Shortcut *shortcut, GSettings *settings)
{
  g_auto (GStrv) lines = g_strsplit (shortcut->keys, "|", -1);
  g_autoptr (GString) working = g_string_new (NULL);

  for (char **line = lines; *line != NULL; line++)
    {
      g_auto (GStrv) keys = g_strsplit (*line, " ", -1);
      const char *separator = working->len > 0 ? "|" : "";

      for (guint i = 0; keys[i] != NULL; i++)
        if (works_as_shown (shortcut, keys[i], i, settings))
          {
            g_string_append_printf (working, "%s%s", separator, keys[i]);
            separator = " ";
          }
    }
  if (working->len > 0)
    add_keys (guide, _ (shortcut->title), working->str);
}

static void
write_guide (SpGuideWindow *guide, SpContext *context)
{
  add_chosen_keys (guide, sp_context_get_settings (context));
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      sp_guide_window_begin_section (guide, _ (shortcuts[i].title), NULL);
    else
      add_shortcut (guide, &shortcuts[i], sp_context_get_settings (context));
  if (SP_HAVE_GAMEPAD)
    add_gamepad (guide);
}

GtkWindow *
sp_shortcuts_window_new (SpContext *context)
{
  return sp_guide_window_new (context, _ ("Keyboard Shortcuts"), write_guide);
}
