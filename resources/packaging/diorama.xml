<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-diorama-scene">
    <comment>Diorama scene</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.scene.json" weight="60"/>
    <glob pattern="*.prefab.json" weight="60"/>
  </mime-type>
  <mime-type type="application/x-diorama-project">
    <comment>Diorama project</comment>
    <sub-class-of type="application/json"/>
    <icon name="diorama"/>
    <glob pattern="*.project.json" weight="60"/>
  </mime-type>
</mime-info>
