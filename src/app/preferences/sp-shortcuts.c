/* Keyboard Shortcuts. GTK's own window for them does not fit a narrow screen. */

#include "app/preferences/sp-help.h"

#include "app/common/sp-keys.h"
#include "app/common/sp-widgets.h"
#include "app/preferences/sp-guide-window.h"
#include "app/preferences/sp-keycaps.h"
#include "config.h"

#include <glib/gi18n.h>

/* Keys are as for sp_keycaps_fill(), with "|" between lines. Without any, it begins a section. */
typedef struct
{
  const char *title;
  const char *keys;
} Shortcut;

#define ARROWS "Up Left Down Right"
#define WASD_PLACES "#25 #38 #39 #40"
#define IJKL_PLACES "#31 #44 #45 #46"

static const Shortcut shortcuts[] = {
  { N_ ("A Run"), NULL },
  { N_ ("Steer, also with the keypad"), ARROWS "|" WASD_PLACES "|k h j l" },
  { N_ ("Start or resume"), "space" },
  { N_ ("Pause or resume"), "p" },
  { N_ ("Forfeit"), "Escape" },
  { N_ ("Restart"), "<Control>r" },
  { N_ ("Restart when paused or over"), "r" },

  { N_ ("Challenges"), NULL },
  { N_ ("Undo a move in a puzzle"), "BackSpace z|<Control>z" },
  { N_ ("Show a hint in a puzzle"), "question|<Control>h" },
  { N_ ("Choose another snake under gravity"), "Tab|<Shift>Tab" },
  { N_ ("Try the last challenge again in practice"), "r" },
  { N_ ("Show the solution after a failure"), "v" },

  { N_ ("The Path"), NULL },
  { N_ ("Previous or next stop"), "Left Right" },
  { N_ ("Previous or next world"), "Page_Up|Page_Down" },
  { N_ ("Play the stop"), "Return space" },

  { N_ ("Lists"), NULL },
  { N_ ("Previous row"), "Up k" },
  { N_ ("Next row"), "Down j" },
  { N_ ("Choose"), "Return" },
  { N_ ("Go back"), "Escape" },
  { N_ ("Search challenges or achievements"), "slash <Control>f" },
  { N_ ("Continue a run from the start screen"), "c" },
  { N_ ("Quit from the start screen"), "q" },

  { N_ ("Create"), NULL },
  { N_ ("Paste a code on Home"), "<Control>v" },
  { N_ ("Play the mix in Custom Game"), "p" },
  { N_ ("Save the mix as a preset"), "<Control>s" },
  { N_ ("Share the mix"), "<Control>c" },
  { N_ ("Delete a preset or level"), "Delete" },
  { N_ ("Bring it back"), "<Control>z" },

  { N_ ("Anywhere"), NULL },
  { N_ ("How to Play"), "F1" },
  { N_ ("Main Menu"), "F10" },
  { N_ ("Fullscreen"), "F11" },
  { N_ ("Achievements"), "<Control>t" },
  { N_ ("Leaderboards"), "<Control>l" },
  { N_ ("Open a replay"), "<Control>o" },
  { N_ ("Preferences"), "<Control>comma" },
  { N_ ("Keyboard Shortcuts"), "<Control>question" },
  { N_ ("Close the window"), "<Control>w" },
  { N_ ("Quit"), "<Control>q" },

  { N_ ("Versus"), NULL },
  { N_ ("Player on the arrows"), ARROWS },
  { N_ ("Player on the left"), WASD_PLACES },
  { N_ ("Player in the middle"), IJKL_PLACES },
  { N_ ("Player on the keypad"), "8 4 2 6" },

  { N_ ("Replays"), NULL },
  { N_ ("Play or pause"), "space p" },
  { N_ ("One move back or on; with Shift, many"), "Left Right" },
  { N_ ("Slower"), "Down minus" },
  { N_ ("Faster"), "Up plus" },
  { N_ ("To the start or the end"), "Home End" },
  { N_ ("Previous or next round"), "Page_Up|Page_Down" },
  { N_ ("Race the ghost"), "g" },
  { N_ ("Take over from here"), "t" },
  { N_ ("Save a copy"), "<Control>s" },

  { N_ ("Level Editor"), NULL },
  { N_ ("Move the cursor; with Shift, drag"), ARROWS },
  { N_ ("Move to an edge"), "Home End|Page_Up|Page_Down" },
  { N_ ("Use the tool"), "space Return" },
  { N_ ("Erase"), "Delete" },
  { N_ ("Wall tool"), "w 1" },
  { N_ ("Box tool"), "b 2" },
  { N_ ("Food tool"), "f 3" },
  { N_ ("Portal tool"), "p 4" },
  { N_ ("Snake tool"), "s 5" },
  { N_ ("Exit tool"), "x 6" },
  { N_ ("Eraser"), "e 7" },
  { N_ ("Tiles: the next, or the previous"), "i 8 <Shift>i" },
  { N_ ("Change a tile’s group or direction"), "r" },
  { N_ ("Pick up what is under the cursor"), "q" },
  { N_ ("Change the mirroring"), "m" },
  { N_ ("Undo"), "<Control>z" },
  { N_ ("Redo"), "<Control><Shift>z|<Control>y" },
  { N_ ("Test the level"), "t F5" },
  { N_ ("Show the solution"), "l" },
  { N_ ("Step through the solution"), "comma period" },
  { N_ ("Zoom in on a large board"), "z" },
  { N_ ("Start a new level"), "<Control>n" },
  { N_ ("Copy a challenge"), "<Control><Shift>n" },
  { N_ ("Open a saved level"), "<Control><Shift>o" },
  { N_ ("Save"), "<Control>s" },
  { N_ ("Copy a code to share"), "<Control><Shift>c" },
  { N_ ("Export a file to share"), "<Control>e" },
};

static void
add_row (SpGuideWindow *guide, const char *title, GtkWidget *caps, const char *spoken)
{
  AdwActionRow *row = sp_text_row_new (title, NULL);

  gtk_widget_set_valign (caps, GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (row), "shortcut");
  adw_action_row_add_suffix (row, caps);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, spoken,
                                  -1);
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
  add_button (guide, _ ("Go back"), "B");
  add_button (guide, _ ("Pause, or open the main menu"), C_ ("gamepad", "Start"));
}

static void
write_guide (SpGuideWindow *guide, SpContext *context)
{
  add_chosen_keys (guide, sp_context_get_settings (context));
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    if (shortcuts[i].keys == NULL)
      sp_guide_window_begin_section (guide, _ (shortcuts[i].title), NULL);
    else
      add_keys (guide, _ (shortcuts[i].title), shortcuts[i].keys);
  if (SP_HAVE_GAMEPAD)
    add_gamepad (guide);
}

GtkWindow *
sp_shortcuts_window_new (SpContext *context)
{
  return sp_guide_window_new (context, _ ("Keyboard Shortcuts"), write_guide);
}
