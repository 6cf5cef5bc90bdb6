<?xml version="1.0" encoding="UTF-8"?>
<tileset name="stone" tilewidth="16" tileheight="16" tilecount="8" columns="4">
 <transformations hflip="1" vflip="0" rotate="1"/>
 <image source="../art/tiles.png" width="64" height="32"/>
 <tile id="1" type="Slug" probability="0.25">
  <properties><property name="slimy" type="bool" value="true"/></properties>
  <objectgroup>
   <object id="1" x="2" y="4" width="12" height="10"/>
   <object id="2" x="0" y="16"><polygon points="0,0 16,0 16,-16"/></object>
  </objectgroup>
  <animation><frame tileid="1" duration="100"/><frame tileid="2" duration="300"/></animation>
 </tile>
 <wangsets>
  <wangset name="Ground" type="corner" tile="-1">
   <wangcolor name="Grass" color="#00ff00" tile="0" probability="1"/>
   <wangcolor name="Sand" color="#ffff00" tile="-1" probability="0.5"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1"/>
  </wangset>
 </wangsets>
</tileset>
