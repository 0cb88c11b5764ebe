<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/preferences">
    <file>preferences.css</file>
    <file preprocess="xml-stripblanks">sp-difficulty-segment.ui</file>
    <file preprocess="xml-stripblanks">sp-guide-window.ui</file>
    <file preprocess="xml-stripblanks">sp-key-group.ui</file>
    <file preprocess="xml-stripblanks">sp-picker.ui</file>
    <file preprocess="xml-stripblanks">sp-preferences-window.ui</file>
    <file preprocess="xml-stripblanks">sp-theme-card.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-lock-symbolic.svg">icons/sp-lock-symbolic.svg</file>
  </gresource>
</gresources>
