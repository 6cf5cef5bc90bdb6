<TextureAtlas imagePath="page.png">
 <SubTexture name="a0001" x="0" y="0" width="4" height="6" rotated="true" frameX="-1" frameY="-2" frameWidth="9" frameHeight="9" pivotX="2" pivotY="3"/>
 <SubTexture name="a0002" x="8" y="0" width="4" height="4"/>
</TextureAtlas>
