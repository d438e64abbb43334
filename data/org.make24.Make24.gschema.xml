<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="make24">
  <schema id="org.make24.Make24" path="/org/make24/Make24/">
    <key name="window-width" type="i">
      <default>900</default>
      <summary>Window width</summary>
    </key>
    <key name="window-height" type="i">
      <default>700</default>
      <summary>Window height</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
