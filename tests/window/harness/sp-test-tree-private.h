/* A copy of the desktop's tree of accessible things, as it is at one moment. */

#pragma once

#include <atspi/atspi-constants.h>
#include <glib.h>

#define SP_TEST_ACCESSIBLE "org.a11y.atspi.Accessible"

typedef struct _SpTestElement SpTestElement;

struct _SpTestElement
{
  GVariant *reference; /* "(so)": a bus name and a path */
  const SpTestElement *parent;
  GPtrArray *children;
  AtspiRole role; /* invalid if the thing went while it was being read */
  char *name;
};

/* Returns the desktop, whose children are the programs. */
SpTestElement *sp_test_tree_read (void);
void sp_test_element_free (SpTestElement *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (SpTestElement, sp_test_element_free)
