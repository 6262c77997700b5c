<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="vivarium-scenic" _label="Vivarium: Scenic" gl="yes">
  <command arg="--root"/>
  <command arg="--no-config"/>
  <hgroup>
    <vgroup>
      <select id="scenic-preset">
        <option id="scenic-preset-0" _label="Preset: any"/>
        <option id="scenic-preset-1" _label="Preset: summer" arg-set="--scenic.preset summer"/>
        <option id="scenic-preset-2" _label="Preset: autumn" arg-set="--scenic.preset autumn"/>
        <option id="scenic-preset-3" _label="Preset: winter" arg-set="--scenic.preset winter"/>
        <option id="scenic-preset-4" _label="Preset: spring" arg-set="--scenic.preset spring"/>
        <option id="scenic-preset-5" _label="Preset: midsummer-night" arg-set="--scenic.preset midsummer-night"/>
      </select>
      <select id="scenic-season">
        <option id="scenic-season-preset" _label="Season: as in the preset"/>
        <option id="scenic-season-0" _label="Season: summer" arg-set="--scenic.season summer"/>
        <option id="scenic-season-1" _label="Season: autumn" arg-set="--scenic.season autumn"/>
        <option id="scenic-season-2" _label="Season: winter" arg-set="--scenic.season winter"/>
        <option id="scenic-season-3" _label="Season: spring" arg-set="--scenic.season spring"/>
      </select>
      <select id="scenic-clock">
        <option id="scenic-clock-0" _label="Clock: simulated"/>
        <option id="scenic-clock-1" _label="Clock: real" arg-set="--scenic.clock real"/>
      </select>
      <select id="scenic-day-length">
        <option id="scenic-day-length-preset" _label="Length of a day: as in the preset"/>
        <option id="scenic-day-length-0" _label="Length of a day: 60 s" arg-set="--scenic.day-length 60"/>
        <option id="scenic-day-length-1" _label="Length of a day: 120 s" arg-set="--scenic.day-length 120"/>
        <option id="scenic-day-length-2" _label="Length of a day: 240 s" arg-set="--scenic.day-length 240"/>
        <option id="scenic-day-length-3" _label="Length of a day: 480 s" arg-set="--scenic.day-length 480"/>
        <option id="scenic-day-length-4" _label="Length of a day: 960 s" arg-set="--scenic.day-length 960"/>
        <option id="scenic-day-length-5" _label="Length of a day: 1920 s" arg-set="--scenic.day-length 1920"/>
        <option id="scenic-day-length-6" _label="Length of a day: 3840 s" arg-set="--scenic.day-length 3840"/>
      </select>
      <select id="scenic-wind">
        <option id="scenic-wind-preset" _label="Wind: as in the preset"/>
        <option id="scenic-wind-0" _label="Wind: 0" arg-set="--scenic.wind 0"/>
        <option id="scenic-wind-1" _label="Wind: 0.125" arg-set="--scenic.wind 0.125"/>
        <option id="scenic-wind-2" _label="Wind: 0.25" arg-set="--scenic.wind 0.25"/>
        <option id="scenic-wind-3" _label="Wind: 0.5" arg-set="--scenic.wind 0.5"/>
        <option id="scenic-wind-4" _label="Wind: 1" arg-set="--scenic.wind 1"/>
        <option id="scenic-wind-5" _label="Wind: 2" arg-set="--scenic.wind 2"/>
        <option id="scenic-wind-6" _label="Wind: 4" arg-set="--scenic.wind 4"/>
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
A tree and its tyre swing sway through sunset, starlight and fireflies.

These controls are all that this entry obeys. For every setting, choose the entry named Vivarium and run &quot;vivarium settings&quot;.

Written by the Vivarium authors; 2027.
  </_description>
</screensaver>
