<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/preferences">
    <file>preferences.css</file>
    <file preprocess="xml-stripblanks">difficulty-segment.ui</file>
    <file preprocess="xml-stripblanks">guide-window.ui</file>
    <file preprocess="xml-stripblanks">key-group.ui</file>
    <file preprocess="xml-stripblanks">picker.ui</file>
    <file preprocess="xml-stripblanks">preferences-window.ui</file>
    <file preprocess="xml-stripblanks">theme-tile.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-lock-symbolic.svg">icons/sp-lock-symbolic.svg</file>
  </gresource>
</gresources>
