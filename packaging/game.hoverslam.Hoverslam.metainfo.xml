<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.hoverslam.Hoverslam</id>
  <name>Hoverslam</name>
  <summary>Land a rocket on a boat that sails and rolls on the sea</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <description>
    <p>
      Hoverslam is a lander game with 42 missions on the Earth, the Moon, Mars and Europa. When you crash, a coach shows
      where the flight was lost and rewinds to just before it. There is also an endless voyage, a daily race, and an
      editor for worlds of your own.
    </p>
  </description>
  <launchable type="desktop-id">hoverslam.desktop</launchable>
  <provides><binary>hoverslam</binary></provides>
  <supports><control>keyboard</control><control>pointing</control><control>gamepad</control></supports>
  <content_rating type="oars-1.1"/>
</component>
