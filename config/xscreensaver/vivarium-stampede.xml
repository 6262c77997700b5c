<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium-stampede" _label="Vivarium: Stampede" gl="yes">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
      <select id="stampede-preset">
        <option id="stampede-preset-0" _label="Preset: any"/>
        <option id="stampede-preset-1" _label="Preset: lamplight" arg-set="--stampede.preset lamplight"/>
        <option id="stampede-preset-2" _label="Preset: midnight" arg-set="--stampede.preset midnight"/>
        <option id="stampede-preset-3" _label="Preset: sunrise" arg-set="--stampede.preset sunrise"/>
        <option id="stampede-preset-4" _label="Preset: migration" arg-set="--stampede.preset migration"/>
      </select>
      <select id="stampede-pins">
        <option id="stampede-pins-preset" _label="Pins: as in the preset"/>
        <option id="stampede-pins-0" _label="Pins: 29" arg-set="--stampede.pins 29"/>
        <option id="stampede-pins-1" _label="Pins: 59" arg-set="--stampede.pins 59"/>
        <option id="stampede-pins-2" _label="Pins: 118" arg-set="--stampede.pins 118"/>
        <option id="stampede-pins-3" _label="Pins: 235" arg-set="--stampede.pins 235"/>
        <option id="stampede-pins-4" _label="Pins: 470" arg-set="--stampede.pins 470"/>
        <option id="stampede-pins-5" _label="Pins: 940" arg-set="--stampede.pins 940"/>
        <option id="stampede-pins-6" _label="Pins: 1880" arg-set="--stampede.pins 1880"/>
      </select>
      <select id="stampede-shape">
        <option id="stampede-shape-preset" _label="Shape: as in the preset"/>
        <option id="stampede-shape-0" _label="Shape: flags" arg-set="--stampede.shape flags"/>
        <option id="stampede-shape-1" _label="Shape: paperclips" arg-set="--stampede.shape paperclips"/>
        <option id="stampede-shape-2" _label="Shape: pencils" arg-set="--stampede.shape pencils"/>
      </select>
      <select id="stampede-light">
        <option id="stampede-light-preset" _label="Light: as in the preset"/>
        <option id="stampede-light-0" _label="Light: lamp" arg-set="--stampede.light lamp"/>
        <option id="stampede-light-1" _label="Light: moon" arg-set="--stampede.light moon"/>
        <option id="stampede-light-2" _label="Light: sunrise" arg-set="--stampede.light sunrise"/>
      </select>
      <select id="stampede-camera">
        <option id="stampede-camera-0" _label="Camera: tour"/>
        <option id="stampede-camera-1" _label="Camera: wide" arg-set="--stampede.camera wide"/>
        <option id="stampede-camera-2" _label="Camera: close" arg-set="--stampede.camera close"/>
      </select>
      <select id="stampede-predators">
        <option id="stampede-predators-preset" _label="Predators: as in the preset"/>
        <option id="stampede-predators-0" _label="Predators: 0" arg-set="--stampede.predators 0"/>
        <option id="stampede-predators-1" _label="Predators: 1" arg-set="--stampede.predators 1"/>
        <option id="stampede-predators-2" _label="Predators: 2" arg-set="--stampede.predators 2"/>
        <option id="stampede-predators-3" _label="Predators: 4" arg-set="--stampede.predators 4"/>
        <option id="stampede-predators-4" _label="Predators: 8" arg-set="--stampede.predators 8"/>
      </select>
    </vgroup>
    <vgroup>
      <select id="speed">
        <option id="speed-0" _label="Speed: 0.125 ×" arg-set="--speed 0.125"/>
        <option id="speed-1" _label="Speed: 0.25 ×" arg-set="--speed 0.25"/>
        <option id="speed-2" _label="Speed: 0.5 ×" arg-set="--speed 0.5"/>
        <option id="speed-3" _label="Speed: 1 ×"/>
        <option id="speed-4" _label="Speed: 2 ×" arg-set="--speed 2"/>
        <option id="speed-5" _label="Speed: 4 ×" arg-set="--speed 4"/>
        <option id="speed-6" _label="Speed: 8 ×" arg-set="--speed 8"/>
      </select>
      <select id="brightness">
        <option id="brightness-0" _label="Brightness: 0.125 ×" arg-set="--brightness 0.125"/>
        <option id="brightness-1" _label="Brightness: 0.25 ×" arg-set="--brightness 0.25"/>
        <option id="brightness-2" _label="Brightness: 0.5 ×" arg-set="--brightness 0.5"/>
        <option id="brightness-3" _label="Brightness: 1 ×"/>
        <option id="brightness-4" _label="Brightness: 2 ×" arg-set="--brightness 2"/>
        <option id="brightness-5" _label="Brightness: 4 ×" arg-set="--brightness 4"/>
      </select>
      <select id="max-fps">
        <option id="max-fps-0" _label="Frame rate limit: 0 frames/s" arg-set="--max-fps 0"/>
        <option id="max-fps-1" _label="Frame rate limit: 8 frames/s" arg-set="--max-fps 8"/>
        <option id="max-fps-2" _label="Frame rate limit: 15 frames/s" arg-set="--max-fps 15"/>
        <option id="max-fps-3" _label="Frame rate limit: 30 frames/s" arg-set="--max-fps 30"/>
        <option id="max-fps-4" _label="Frame rate limit: 60 frames/s"/>
        <option id="max-fps-5" _label="Frame rate limit: 120 frames/s" arg-set="--max-fps 120"/>
        <option id="max-fps-6" _label="Frame rate limit: 240 frames/s" arg-set="--max-fps 240"/>
        <option id="max-fps-7" _label="Frame rate limit: 480 frames/s" arg-set="--max-fps 480"/>
      </select>
      <boolean id="fps" _label="Show the frame rate" arg-set="--fps"/>
    </vgroup>
  </hgroup>
  <_description>
Flag pins leave their countries on a world map and stampede across a lamplit desk.

These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
