<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/serpentspath/SerpentsPath/editor">
    <file>editor.css</file>
    <file preprocess="xml-stripblanks">sp-editor-page.ui</file>
    <file preprocess="xml-stripblanks">sp-level-canvas.ui</file>
    <file preprocess="xml-stripblanks">sp-level-chooser.ui</file>
    <file preprocess="xml-stripblanks">sp-level-form.ui</file>
    <file preprocess="xml-stripblanks">sp-number-row.ui</file>
    <file preprocess="xml-stripblanks">sp-random-food-row.ui</file>
    <file preprocess="xml-stripblanks">sp-ruling-bar.ui</file>
    <file preprocess="xml-stripblanks">sp-tool-palette.ui</file>
  </gresource>
  <gresource prefix="/org/serpentspath/SerpentsPath/icons/scalable/actions">
    <file alias="sp-box-symbolic.svg">icons/sp-box-symbolic.svg</file>
    <file alias="sp-eraser-symbolic.svg">icons/sp-eraser-symbolic.svg</file>
    <file alias="sp-mirror-symbolic.svg">icons/sp-mirror-symbolic.svg</file>
    <file alias="sp-route-symbolic.svg">icons/sp-route-symbolic.svg</file>
    <file alias="sp-rules-symbolic.svg">icons/sp-rules-symbolic.svg</file>
  </gresource>
</gresources>
