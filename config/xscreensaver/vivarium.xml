<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium" _label="Vivarium" gl="yes">
  <command arg="--root"/>
  <_description>
Living worlds, one after another.

To choose the scenes and tune them, run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
