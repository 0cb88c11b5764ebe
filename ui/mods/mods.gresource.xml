<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/mods">
    <file>mods.css</file>
    <file preprocess="xml-stripblanks">sp-mod-bar.ui</file>
    <file preprocess="xml-stripblanks">sp-mod-window.ui</file>
    <file preprocess="xml-stripblanks">sp-problem-row.ui</file>
    <file preprocess="xml-stripblanks">sp-problems-window.ui</file>
  </gresource>
</gresources>
