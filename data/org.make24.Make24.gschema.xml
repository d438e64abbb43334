<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="make24">
  <!-- The values are those of AdwColorScheme. -->
  <enum id="org.make24.Make24.ColorScheme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="4"/>
  </enum>
  <schema id="org.make24.Make24" path="/org/make24/Make24/">
    <key name="window-width" type="i">
      <range min="1" max="32767"/>
      <default>900</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <range min="1" max="32767"/>
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="color-scheme" enum="org.make24.Make24.ColorScheme">
      <default>'system'</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="small-talk" type="b">
      <default>true</default>
      <summary>Whether Ada makes small talk</summary>
    </key>
    <key name="show-keys" type="b">
      <default>true</default>
      <summary>Whether each card shows the key that picks it</summary>
    </key>
    <key name="older-screen-reader" type="b">
      <default>false</default>
      <summary>Whether to speak in the way that Orca before 45 understands</summary>
    </key>
  </schema>
</schemalist>
