<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/editing">
    <file>editing.css</file>
    <file>sp-editing-bar.ui</file>
    <file>sp-mod-window.ui</file>
    <file>sp-problem-row.ui</file>
    <file>sp-problems-window.ui</file>
  </gresource>
</gresources>
